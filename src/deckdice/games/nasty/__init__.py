"""The Nasty Game: build the best number from die rolls, and give the bad digits away."""
