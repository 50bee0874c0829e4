target-make = Fais
target-steps = Tes étapes
target-undo = Annuler
target-hint_button = Indice
target-solution_title = C’était le dernier indice. Voir la solution ?
target-solution_text = Si tu regardes, tu ne pourras pas gagner cette manche.
target-solution_yes = Montre-moi
target-type_instead = Écrire
target-tap_instead = Toucher
target-type_label = Ta réponse, en un seul calcul ou par étapes
target-type_example = Par exemple (9 − 3) × 2, ou une étape par ligne
target-pass = Passer
target-all_pass = On passe tous
target-pass_title = Passer ce tirage ?
target-pass_text = Tu ne gagneras pas cette manche, mais tu verras une solution.
target-claim = J’ai trouvé !
target-who = Qui a trouvé ?
target-release = Laisser aux autres
target-cards_won =
    { $deck ->
        [big_numbers] { $count ->
            [one] plaque
           *[other] plaques
        }
       *[other] { $count ->
            [one] carte
           *[other] cartes
        }
    }
target-progress =
    { $solved ->
        [one] { $solved } a trouvé
       *[other] { $solved } ont trouvé
    }, { $thinking ->
        [one] { $thinking } cherche encore
       *[other] { $thinking } cherchent encore
    }
target-solved_by =
    { $count ->
        [one] { $count } personne a trouvé. Comment a-t-elle fait ?
       *[other] { $count } personnes ont trouvé. Comment ont-elles fait ?
    }
target-one_way = Une solution
target-other_ways = Autres solutions
target-share = Partager
target-share_text = Avec ce lien, tout le monde peut essayer les mêmes nombres.
target-copy = Copier le lien
target-copied = Copié.
target-solution_for_all = Tout le monde ici la verra : personne d’entre vous ne pourra gagner cette manche.
target-right = Oui ! Ça fait { $target }.
target-no_answer = Il n’y a pas encore de réponse. Lance-toi !
target-too_long = C’est trop long pour moi. Ne dépasse pas { $count } caractères.
target-too_deep = Il y a trop de calculs emboîtés pour moi. Essaie d’écrire par étapes.
target-unknown = Je ne comprends pas « { $text } ». Utilise des nombres, des parenthèses et des signes comme + et −.
target-unreadable = Il y a quelque chose que je n’arrive pas à lire. Utilise des nombres, des parenthèses et des signes comme + et −.
target-not_closed = Une parenthèse n’est pas fermée. Ajoute ) là où elle doit finir.
target-not_opened = Une parenthèse est fermée sans avoir été ouverte. Ajoute ( là où elle doit commencer.
target-empty_brackets = Il y a des parenthèses sans rien dedans.
target-number_after = Il manque un nombre après le signe { $sign }.
target-number_before = Il manque un nombre avant le signe { $sign }.
target-sign_before = Il manque un signe avant le { $number }.
target-two_ways = Je peux lire ce ÷ de deux façons. Ajoute × ou des parenthèses pour montrer ce que tu veux dire.
target-not_whole = { $step } ne donne pas un nombre entier, et cette partie se joue sans fractions.
target-below_zero = { $step } descend en dessous de zéro. Dans cette partie, commence par le plus grand nombre.
target-divide_by_zero = Cela revient à { $step }, et on ne peut pas diviser par zéro.
target-no_value = { $step } n’a pas de résultat.
target-not_exact = { $step } ne tombe pas juste.
target-factorial_of = Seuls les entiers à partir de 0 ont une factorielle : { $number } n’en a pas.
target-too_large = Ce nombre est trop grand.
target-no_card = Il n’y a pas de carte { $number }.
target-joined = Il n’y a pas de carte { $number }. On ne peut pas coller des cartes pour faire un nombre plus long.
target-target_used = Il n’y a pas de carte { $number } à utiliser. La carte cible, c’est celle qu’il faut atteindre.
target-negated = Il n’y a pas de { $number } à utiliser. Le signe moins ne rend pas une carte négative : soustrais-la d’un autre nombre.
target-negated_bracket = Il faut un nombre devant le signe moins, pour lui soustraire la parenthèse.
target-overused =
    { $count ->
        [one] Le { $number } est utilisé deux fois, mais il n’y en a qu’un.
       *[other] Le { $number } est utilisé trop de fois : il n’y en a que { $count }.
    }
target-overused_and_unused =
    { $count ->
        [one] Le { $number } est utilisé deux fois, et il te reste à utiliser { $cards }.
       *[other] Le { $number } est utilisé trop de fois : il n’y en a que { $count }. Il te reste à utiliser { $cards }.
    }
target-result_reused = Tu as obtenu { $number } et tu l’as déjà utilisé. Chaque nombre obtenu ne sert qu’une fois.
target-result_unused = Tu as obtenu { $number }, mais tu ne l’as pas utilisé. Chaque carte doit servir à atteindre la cible.
target-unused = Presque ! Il te reste à utiliser { $cards }.
target-too_few = Tu atteins la cible ! Maintenant, trouve une solution avec au moins { $count } cartes.
target-makes = Ça fait { $value }, et pas { $target }.
target-unfinished = Tes calculs sont justes jusqu’ici. Continue ! Il te reste { $numbers } pour faire { $target }.
target-number = { $number }
target-not_begun = Combine tes cartes avec des signes comme + et − pour faire { $target }.
target-is_not = { $step } ne fait pas { $claim }. Regarde encore.
target-keep_going = Tu as fait { $target } ! Peux-tu utiliser aussi les autres nombres, et retomber sur { $target } ?
target-too_many_steps = Ça fait beaucoup d’étapes. Annules-en quelques-unes et essaie autrement.
target-what_is = Combien font { $step } ?
target-result_is = { $step }, ça fait { $value }. Écris { $value } et continue.
target-another-new = Une vraie nouvelle solution ! Ça fait { $count } solutions différentes.
target-another-enough = Ça marche aussi ! Je ne sais pas compter plus de { $count } solutions.
target-another-same = Ça marche ! Mais c’est la même idée qu’une de tes solutions. Peux-tu en trouver une vraiment différente ?
target-no_tile = Choisis parmi les nombres qui te restent.
target-claim_first = Dis d’abord qui a trouvé.
target-claimed = Quelqu’un d’autre est en train d’essayer.
target-invitation = Tu trouves à tous les coups ! Veux-tu essayer avec les cinq cartes ?
target-step_up = Jouer avec les cinq
target-step_up_text = Une nouvelle partie va commencer, avec les cinq cartes. Celle-ci t’attendra à l’accueil.
target-ask_teacher = Demande au maître ou à la maîtresse une partie avec les cinq cartes.
target-claimed_alone = À toi ! L’ordinateur t’attend pendant une minute.

target-option-winning-race-tip = La première bonne réponse gagne la manche.
target-option-winning-together-tip = Toutes les bonnes réponses gagnent la manche.
target-option-numbers-whole-tip = Chaque étape doit donner un nombre entier, 0 ou plus.
target-option-numbers-integers-tip = Tu peux descendre en dessous de zéro, mais sans fractions.
target-option-numbers-fractions-tip = Tu peux descendre en dessous de zéro et utiliser des fractions.

target-reminder-all =
    { $count ->
        [4] Utilise les quatre cartes, une fois chacune.
       *[other] Utilise les cinq cartes, une fois chacune.
    }
target-reminder-junior = Utilise trois cartes ou plus, une fois chacune.
target-reminder-first = Utilise 2 cartes ou plus.
target-reminder-first_signs = Touche + pour ajouter. Touche − pour enlever.
target-reminder-tiles = Utilise les plaques que tu veux, une fois chacune.

target-prompt-all =
    { $who ->
        [you] Fais { $target } avec les { $count ->
            [4] quatre
           *[other] cinq
        } cartes.
       *[other] { $name }, fais { $target } avec les { $count ->
            [4] quatre
           *[other] cinq
        } cartes.
    }
target-prompt-junior =
    { $who ->
        [you] Fais { $target } avec { $count } cartes ou plus.
       *[other] { $name }, fais { $target } avec { $count } cartes ou plus.
    }
target-prompt-first =
    { $who ->
        [you] Peux-tu faire { $target } ?
       *[other] { $name }, peux-tu faire { $target } ?
    }
target-prompt-tiles =
    { $who ->
        [you] Fais { $target } avec les plaques que tu veux.
       *[other] { $name }, fais { $target } avec les plaques que tu veux.
    }
target-prompt-claim_all =
    { $count ->
        [4] Qui peut faire { $target } avec les quatre cartes ?
       *[other] Qui peut faire { $target } avec les cinq cartes ?
    }
target-prompt-claim_junior = Qui peut faire { $target } avec { $count } cartes ou plus ?
target-prompt-claim_first = Qui peut faire { $target } ?
target-prompt-claim_tiles = Qui peut faire { $target } avec les plaques de son choix ?
target-prompt-solved = Tu as trouvé ! Les autres cherchent encore.
target-prompt-another = Tu as trouvé ! Peux-tu faire { $target } d’une autre façon ?
target-prompt-passed = Tu as passé. Les autres cherchent encore.

target-status-solved = a trouvé
target-status-passed = a passé

target-event-dealt = Les nombres sont { $cards }.
target-event-solved = { $name } a trouvé.
target-event-passed = { $name } a passé.

target-guide-start =
    { $deck ->
        [first] Touche une carte. Touche + ou −. Touche une autre carte.
        [big_numbers] Touche une plaque, un signe et une autre plaque. Ensemble, elles donnent un nouveau nombre.
       *[other] Touche une carte, un signe et une autre carte. Ensemble, elles donnent un nouveau nombre.
    }
target-guide-more =
    { $deck ->
        [first] Tu as fait une nouvelle carte ! Utilise-la, ou touche « Annuler » pour revenir en arrière.
        [big_numbers] Ton nouveau nombre s’utilise comme une plaque. Continue jusqu’à la cible.
       *[other] Ton nouveau nombre s’utilise comme une carte. Continue jusqu’à la cible.
    }
target-guide-dead_end = Pas par là. Touche « Annuler » et réessaie !
target-guide-type = Écris un seul long calcul, ou une étape par ligne, comme 9 − 3 = 6. Puis touche « Vérifier ».
target-guide-claim = Tout le monde cherche en même temps. Quand tu vois une solution, touche « J’ai trouvé ! ».
target-guide-asked =
    { $deck ->
        [first] Compte les points. Touche le bon nombre. Puis touche « Vérifier ».
       *[other] Calcule, touche les chiffres, puis touche « Vérifier ».
    }
target-guide-another =
    { $deck ->
        [first] Bravo ! Maintenant, essaie avec d’autres cartes.
       *[other] Tu as gagné cette manche. Le même calcul dans un autre ordre n’est pas une nouvelle solution.
    }

target-result-won =
    { $who ->
        [you] Tu gagnes les { $prize } !
       *[other] { $name } gagne les { $prize } !
    }
target-result-many = { $names } gagnent { $prize } par personne !
target-result-prize =
    { $count ->
        [4] quatre
       *[other] six
    } { $deck ->
        [big_numbers] plaques
       *[other] cartes
    }
target-result-nobody = Ce n’était pas facile.
target-result-time = Le temps est écoulé !

target-how-1 = Le nombre dans la case dorée est la cible. Atteins-le avec les autres cartes. L’as (A) vaut 1.
target-how-2 = Touche une carte, un signe et une autre carte. Ensemble, elles donnent un nouveau nombre.
target-how-3 = Chaque carte ne sert qu’une fois. La consigne près de la cible dit combien de cartes il faut.
target-how-4 = Il y a toujours une solution. Si tu bloques, touche « Annuler », « Indice » ou « Passer ». Tu as le droit de te tromper !
target-how-5 = Une bonne réponse fait gagner les cartes. Après six manches, la personne qui en a le plus gagne.

target-tips-1 = Pour une petite cible, garde de petits nombres. Pour une grande, commence par t’en approcher.
target-tips-2 = Un nombre moins lui-même donne 0. Ajouter 0 ne change rien, et un nombre multiplié par 0 donne toujours 0.
target-tips-3 = Un nombre divisé par lui-même donne 1. Multiplier par 1 ne change rien.
target-tips-4 = Tu peux descendre en dessous de zéro, sauf si ta partie se joue sans nombres négatifs.

target-right-chained = Oui ! Ça fait { $target }. Un conseil : = veut dire « vaut autant que », alors écris plutôt une étape par ligne.

target-off-times = Cette partie se joue sans multiplications.
target-off-divide = Cette partie se joue sans divisions.
target-off-powers = Cette partie se joue sans puissances.
target-off-factorials = Cette partie se joue sans factorielles (le signe !).

target-cards-all =
    { $count ->
        [one] le { $number }
       *[other] tous les { $number }
    }
target-cards-both = les deux { $number }
target-cards-some =
    { $count ->
        [one] un des { $number }
       *[other] { $count } des cartes { $number }
    }

target-makes-order = Ça fait { $value }, et pas { $target }, car on calcule × et ÷ avant + et −. Des parenthèses peuvent montrer par quoi commencer.

target-is_not-longer = { $step } fait { $value }, et pas { $claim }.
target-is_not-order = { $step } fait { $value }, et pas { $claim }, car on calcule × et ÷ avant + et −. Des parenthèses peuvent montrer par quoi commencer.
target-is_not-exactly = { $step } ne fait pas exactement { $claim }. Écris plutôt { $value }.
target-is_not-subtraction_reversed = { $step } ne fait pas { $claim }. Dans une soustraction, l’ordre compte : essaie dans l’autre sens.
target-is_not-division_reversed = { $step } ne fait pas { $claim }. Dans une division, l’ordre compte : essaie dans l’autre sens.
target-is_not-divided_by_itself_is_zero = { $step } ne fait pas { $claim }. Un nombre divisé par lui-même donne 1.
target-is_not-times_zero_changes_nothing = { $step } ne fait pas { $claim }. Un nombre multiplié par 0 donne toujours 0.
target-is_not-power_as_multiplication = { $step } ne fait pas { $claim }. Dans une puissance, on multiplie un nombre par lui-même.

target-hint-off = Cette partie se joue sans indices.
target-hint-too_soon = Essaie d’abord un plus petit indice.
target-hint-on_track = C’est bien parti ! Tu peux encore faire { $target }.
target-hint-undo = Comme ça, tu ne peux plus faire { $target }. Reviens avant { $step }.
target-hint-undo_bounded = À partir de là, je ne trouve pas comment faire { $target }. Reviens avant { $step }.
target-hint-step = Maintenant, essaie { $step }.
target-hint-solution = Voici une solution : { $solution } = { $target }.

target-tip-times_zero = Cherche un 0 pour effacer les nombres en trop. Un nombre multiplié par 0 donne toujours 0. On dit que 0 est absorbant pour la multiplication.
target-tip-make_zero = Peux-tu faire 0 ? Ajouter 0 ne change rien. On dit que 0 est neutre pour l’addition.
target-tip-have_zero = Tu as un 0, et ajouter 0 ne change rien. On dit que 0 est neutre pour l’addition.
target-tip-divide_to_one = Peux-tu faire 1 en divisant un nombre par lui-même ? Multiplier ou diviser par 1 ne change rien. On dit que 1 est neutre quand on multiplie ou qu’on divise par lui.
target-tip-make_one = Peux-tu faire 1 ? Multiplier par 1 ne change rien. On dit que 1 est neutre pour la multiplication.
target-tip-have_one = Tu as un 1, et multiplier ou diviser par 1 ne change rien. On dit que 1 est neutre quand on multiplie ou qu’on divise par lui.
target-tip-young-times_zero = Cherche un 0 pour effacer les nombres en trop. Un nombre fois 0, ça fait toujours 0.
target-tip-young-make_zero = Peux-tu faire 0 ? Ajouter 0 ne change rien.
target-tip-young-have_zero = Tu as un 0. Ajouter 0 ne change rien.
target-tip-young-make_one = Peux-tu faire 1 ? Un nombre fois 1 reste le même.
target-tip-young-have_one = Tu as un 1. Un nombre fois 1 reste le même.
target-tip-below_zero = Tu as le droit de descendre en dessous de zéro, et ici, c’est utile.
target-tip-fraction = Ici, il faut passer par une fraction.
target-tip-power = Ici, une puissance va t’aider.
target-tip-factorial = Ici, une factorielle va t’aider : 3! vaut 3 × 2 × 1.
target-tip-one_step = Plus qu’une étape pour faire { $target }. Essaie chaque signe.
target-tip-small = Garde de petits nombres. Tu pourrais finir par { $step }.
target-tip-backwards = Pense d’abord à la dernière étape. Tu pourrais faire { $target } avec { $step }.
target-tip-first-add = Trouve 2 cartes qui font { $target } ensemble. Compte les points.
target-tip-first-take_away = Fais une carte moins une autre, pour qu’il reste { $target }.
target-tip-first-begin = Peux-tu d’abord faire { $number } ?
target-tip-big-near = Commence par t’approcher. Peux-tu faire { $number } ? Ce n’est pas loin de { $target }.
target-tip-big-multiple = { $target } est un multiple de { $number }. Par combien faut-il multiplier { $number } pour y arriver ?

target-daily-found =
    { $count ->
        [one] Ta solution
       *[other] Tes { $count } solutions
    }
target-daily-finish = J’ai fini
target-daily-result =
    { $count ->
        [0] Ce n’était pas facile. Demain, nouveau tirage !
        [one] Tu as trouvé une solution !
       *[other] Tu as trouvé { $count } solutions !
    }
target-daily-pass_text = Tu vas voir une solution. Demain, il y aura un nouveau tirage.
target-daily-tip =
    { $deck ->
        [first] Chaque nouvelle solution fait gagner une étoile. Essaie d’autres cartes !
       *[other] Chaque nouvelle solution fait gagner une étoile. Le même calcul dans un autre ordre n’est pas une nouvelle solution.
    }

target-solo =
    { $count ->
        [0] Ce n’était pas facile. La prochaine fois, pense aux indices !
        [one] Tu as réussi un tirage !
       *[other] Tu as réussi { $count } tirages !
    }
target-solo-perfect = Un sans-faute ! Tu as réussi tous les tirages.

target-puzzle = Faire { $target } avec { $cards }
