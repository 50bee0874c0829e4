print-title-target-number = Le Nombre cible
print-target-first = Atteins la cible. Utilise 2 cartes ou plus. Tu peux ajouter (+) et enlever (−).
print-target-all =
    { $deck ->
        [make_24] Fais 24. Utilise les quatre cartes, une fois chacune, dans l’ordre que tu veux.
        [big_numbers] Atteins la cible. Utilise les plaques de ton choix, une fois chacune, dans l’ordre que tu veux.
       *[other] Atteins la cible. Utilise les cinq cartes, une fois chacune, dans l’ordre que tu veux.
    } Tu as droit à { $signs } et aux parenthèses.
print-target-junior = Atteins la cible. Utilise trois cartes ou plus, une fois chacune, dans l’ordre que tu veux. Tu as droit à { $signs } et aux parenthèses.
print-target-numbers-whole = Garde des nombres entiers, et ne descends pas en dessous de zéro.
print-target-numbers-integers = Tu peux descendre en dessous de zéro en chemin.
print-target-numbers-fractions = En chemin, tu peux utiliser des fractions et descendre en dessous de zéro.
print-target-target = Cible
print-target-makes = Cible { $target }
print-target-level-any = Varié
print-target-level-easy = Facile
print-target-level-medium = Moyen
print-target-level-hard = Difficile
print-target-set = Série { $seed }
print-target-key = Corrigé
print-target-key_note = Voici une solution par tirage. La plupart en ont d’autres, et toute réponse juste compte.
