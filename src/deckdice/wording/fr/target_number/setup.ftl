target-deal-impossible = Ce tirage n’a pas de solution avec ces règles. { $remedy }
target-deal-allow = Il en a une si on active { $rules }. On peut aussi jouer un autre tirage.
target-deal-allow-times = ×
target-deal-allow-divide = ÷
target-deal-allow-junior = « Junior : trois cartes ou plus »
target-deal-allow-fractions = « Avec fractions »
target-deal-allow-advanced = « Puissances et factorielles »
target-deal-allow-nothing = Aucune autre règle n’y change rien : il faut jouer un autre tirage.
target-deal-not_in_deck =
    { $count ->
        [one] Ce paquet n’a qu’un seul { $number } : ce tirage est impossible.
       *[other] Ce paquet n’a que { $count } fois le nombre { $number } : ce tirage est impossible.
    }
target-deal-card_count = Avec ce paquet, un tirage a { $needed } cartes, et celui-ci en a { $count }.
target-deal-no_card = Il n’y a pas de { $number } dans ce paquet.
target-deal-no_target = Avec ce paquet, la cible va de { $lowest } à { $highest }.
target-deal-one_target = Avec ce paquet, la cible est toujours { $target }.
target-link-no_card = Il n’y a pas de carte « { $card } » dans ce paquet.
target-link-no_target = Ce paquet n’a pas de cible « { $target } ».

target-typed_deal-cards =
    { $count ->
        [4] Quatre cartes au choix
        [6] Six plaques au choix
       *[other] Cinq cartes au choix
    }
target-typed_deal-target = Cible
target-typed_deal-how =
    { $deck ->
        [first] Saisir quatre nombres de 1 à 5, comme 1 2 4 5, et une cible de 1 à 10.
        [make_24] Saisir quatre nombres de 1 à 10, comme 2 3 4 9.
        [full] Saisir cinq nombres de 1 à 25, comme 2 7 9 12 20, et une cible de 1 à 25.
        [big_numbers] Saisir six nombres parmi 1 à 10, 25, 50, 75 et 100, comme 75 50 2 3 7 8, et une cible de 101 à 999.
       *[other] Saisir cinq nombres de 1 à 10, comme 2 3 8 8 9, et une cible de 1 à 10.
    }
target-typed_deal-optional = Pour la première manche. Laisser vide pour un tirage au hasard.

setup-link-no_deal = Il manque les cartes.
setup-link-card_count = Un tirage doit avoir { $needed } cartes, et celui-ci en a { $count }.
setup-link-no_card = Il n’y a pas de carte « { $card } ». Les cartes vont de 1 à 10.
setup-link-no_target = Il ne dit pas quel nombre atteindre.
setup-link-no_rule = Il n’y a pas de règle « { $rule } ».

target-preset-1 = Quatre cartes avec des points à compter. Ajoute ou enlève pour faire un nombre jusqu’à 10.
target-preset-2 = Additions et soustractions, avec trois cartes ou plus.
target-preset-3 = Cinq cartes et les quatre opérations, avec des nombres entiers.
target-preset-4 = Fais 24 avec les quatre cartes, en nombres entiers.
target-preset-5 = Tu peux passer par des fractions et des nombres négatifs.
target-preset-6 = Choisis parmi six plaques pour atteindre une cible à trois chiffres.
target-preset_name-1 = Premiers nombres
target-preset_name-2 = Junior
target-preset_name-3 = Cinq cartes
target-preset_name-4 = Objectif 24
target-preset_name-5 = Avec fractions
target-preset_name-6 = Grands nombres
target-option-deck = Paquet
target-option-deck-primary = 1 à 10
target-option-deck-primary-tip = Cinq cartes et une cible, toutes de 1 à 10.
target-option-deck-first = Premiers nombres
target-option-deck-first-tip = Quatre cartes de 1 à 5, avec des points. On en utilise deux ou plus pour faire un nombre jusqu’à 10. Toujours + et −, jamais en dessous de zéro.
target-option-deck-make_24 = Objectif 24
target-option-deck-make_24-tip = Quatre cartes de 1 à 10. On utilise les quatre pour faire 24.
target-option-deck-full = 1 à 25
target-option-deck-full-tip = Cinq cartes et une cible, tirées d’un paquet de 56 cartes qui va jusqu’à 25.
target-option-deck-big_numbers = Grands nombres
target-option-deck-big_numbers-tip = Six plaques parmi 1 à 10, 25, 50, 75 et 100. On utilise celles qu’on veut pour faire un nombre de 101 à 999. Toujours + − × ÷, en nombres entiers.
target-option-difficulty = Tirages
target-option-difficulty-any = Tous
target-option-difficulty-easy = Faciles
target-option-difficulty-medium = Moyens
target-option-difficulty-hard = Difficiles
target-option-difficulty-adaptive = Sur mesure
target-option-difficulty-adaptive-tip = Ça devient plus difficile quand tu trouves sans indice, et plus facile quand tu bloques.
target-option-winning = Gagner une manche
target-option-winning-race = Course
target-option-winning-together = Ensemble
target-option-operations = Opérations
target-option-numbers = Nombres en chemin
target-option-numbers-whole = Entiers
target-option-numbers-integers = Avec négatifs
target-option-numbers-fractions = Avec fractions
target-option-minutes = Minutes par tirage
target-option-minutes-null = Sans chrono
target-option-junior = Junior : trois cartes ou plus
target-option-advanced = Puissances et factorielles
target-option-hints = Indices
target-option-results = Résultat des étapes
target-option-results-shown = Les cartes calculent
target-option-results-asked = Les enfants calculent
target-badge-own_way = Sans aide
target-badge-own_way-how = Atteins une cible sans indice.
target-badge-second_way = Coup double
target-badge-second_way-how = Trouve une deuxième solution au tirage du jour.
target-badge-five_ways = Exploration
target-badge-five_ways-how = Trouve cinq solutions pour une même cible.
target-badge-four_signs = Tous les signes
target-badge-four_signs-how = Utilise +, −, × et ÷ dans une même réponse.
target-badge-zero_or_one = Tour de magie
target-badge-zero_or_one-how = En route vers une cible, fais 0 ou 1 avec deux nombres égaux.
target-badge-below_zero = Grand plongeon
target-badge-below_zero-how = En route vers une cible, descends en dessous de zéro.
target-badge-through_fractions = Pont des fractions
target-badge-through_fractions-how = En route vers une cible, passe par une fraction.
paper-sheet-target-number = Le Nombre cible
paper-sheet-target-number-tip = Des fiches de nouveaux tirages, avec leur corrigé.
paper-difficulty = Difficulté
paper-pages = Pages
