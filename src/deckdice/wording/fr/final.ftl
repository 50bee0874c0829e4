final-winner =
    { $who ->
        [you] Tu as gagné !
       *[other] { $name } a gagné !
    }
final-tie = { $names } gagnent à égalité !
final-again = Rejouer
final-again_carry = Rejouer en gardant les scores
final-other_game = Un autre jeu
final-grown_ups = Pour les adultes : le bilan en maths
final-teacher_next = Le maître ou la maîtresse va choisir la suite.
final-others_playing = D’autres tables jouent encore.
final-friendly = Jouer pour le plaisir
final-friendly_tip = Ton score pour la classe ne change pas.
