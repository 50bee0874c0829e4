print-title-deck = Cartes à jouer
print-title-low-score = Mini Score
print-title-fractions = Bandes et disques de fractions
print-deck-note = Imprimez sur du papier épais, pour ne rien voir au travers. Découpez suivant les pointillés.
print-low-aim = Réunis les quatre cartes qui font le plus petit total.
print-low-need = Il faut un paquet avec jokers, ou deux paquets à partir de 9 joueurs.
print-low-need-whole = Il faut un paquet avec deux jokers, sans les V, D et R. À partir de 7 joueurs, il faut deux paquets.
print-low-forms = Selon la couleur, la même valeur est donnée en fraction, en décimal, en pourcentage ou en dessin.
print-low-values = La valeur des cartes
print-low-example = Cette main fait
print-low-deal = Distribue quatre cartes par joueur, face cachée. Regarde deux des tiennes, puis pose les quatre face cachée, dans l’ordre que tu veux. Retiens-les : interdit de les revoir ou de les déplacer !
print-low-start = Les autres cartes, face cachée, forment la pioche. Retourne la première pour commencer la défausse.
print-low-turn = À ton tour, prends la carte visible de la défausse et échange-la contre une des tiennes. Ou bien pioche une carte, puis échange-la ou jette-la. Ne regarde pas avant d’échanger ! La nouvelle carte se pose face cachée, et l’ancienne sur la défausse. Si personne ne pioche pendant trois tours de table, le joueur suivant doit piocher.
print-low-call-any_time = Tu penses avoir le plus petit total ? Annonce « Mini score ! » quand tu veux. Si quelqu’un tient une carte, il finit son tour, puis tout le monde montre ses cartes et les additionne.
print-low-call-after_circuit = Tu penses avoir le plus petit total ? Après un tour de table, annonce « Mini score ! » quand tu veux. Si quelqu’un tient une carte, il finit son tour, puis tout le monde montre ses cartes et les additionne.
print-low-score = Si tu as annoncé et que tu as moins que tous les autres, tu marques 0. Sinon, additionne tes cartes et ajoute 10. Les autres additionnent simplement leurs cartes.
print-low-run_out = Si la pioche est vide avant une annonce, la personne qui a pioché la dernière carte finit son tour. Puis tout le monde additionne ses cartes.
print-low-win =
    { $count ->
        [one] Le plus petit score gagne.
       *[other] On commence les manches à tour de rôle. Après { $count } manches, le plus petit total gagne.
    }
print-fractions-bars = Bandes de fractions
print-fractions-bars-try = Découpe suivant les traits. { $cards ->
        [quarters] Combien faut-il de quarts pour couvrir un demi ? Une unité ? Une unité et demie ?
        [eighths] Combien faut-il de huitièmes pour couvrir un quart ? Un demi ? Trois quarts ?
        [decimals] Quelles parts couvrent 0.7 ? Quel est le plus long : 0.25 ou 0.5 ?
        [equivalents] Quelles parts ont la même taille ? De combien de façons peux-tu faire 75% ?
       *[other] Combien faut-il de douzièmes pour couvrir un demi ? Un tiers ? Un quart ?
    }
print-fractions-circles = Disques de fractions
print-fractions-circles-try = Découpe les disques, puis leurs parts. De combien de façons différentes peux-tu faire une unité ?
