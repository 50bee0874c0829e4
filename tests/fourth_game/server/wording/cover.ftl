seven-name = Seven or Under
seven-tagline = Roll high, but not over seven.
seven-topic = Chance · ages 5 and up
