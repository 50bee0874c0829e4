nasty-name = Le Jeu des filous
nasty-tagline = Fais le meilleur nombre, et donne les mauvais chiffres aux autres !
nasty-topic = Numération · de 5 à 12 ans

nasty-roll = Lancer
nasty-die_shows = Le dé indique { $digit }

nasty-tagline_nice = Lance le dé, et fais le meilleur nombre !
