low-name = Mini Score
low-tagline = Réunis les quatre cartes qui font le plus petit total.
low-topic = Additions et fractions · de 6 à 12 ans
