"""Ten questions aimed at one skill or misconception, made to look like the games' own."""
