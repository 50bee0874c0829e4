target-name = Target Number
target-tagline = Join the cards to make the target number.
target-topic = + − × ÷ · ages 5 and up
