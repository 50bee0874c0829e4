target-name = Le Nombre cible
target-tagline = Combine les cartes pour atteindre le nombre cible.
target-topic = + − × ÷ · dès 5 ans
