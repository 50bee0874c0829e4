low-name = Low Score
low-tagline = Get the four cards that add up to the least.
low-topic = Adding and fractions · ages 6 to 12
