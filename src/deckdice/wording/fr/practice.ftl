practice-title = Entraînement
practice-this = S’entraîner
practice-this_named = S’entraîner : { $what }
practice-choose = Choisir un entraînement
practice-next_for = Pour { $name } : { $what }
practice-about = Dix questions choisies sur ce point. À l’écran, leur difficulté s’adapte à l’enfant.
practice-about_set = Dix questions, dont la difficulté s’adapte à chaque enfant. Les élèves peuvent y répondre dès qu’ils se connectent, et les résultats vont dans le carnet de classe.
practice-everyone = Tout le monde
practice-set =
    { $count ->
        [0] Choisir les élèves
        [one] Donner à { $count } élève
       *[other] Donner à { $count } élèves
    }
practice-is_set = Un entraînement attend { $names }.
practice-start = Commencer
practice-worksheet = Fiche d’exercices
practice-key_apart = Le corrigé est sur une page à part.
practice-name = Prénom
practice-key = Corrigé : { $what }
practice-finished = C’est fini !
practice-stars =
    { $count ->
        [0] C’était difficile, et tu as tenu bon. C’est comme ça qu’on apprend !
        [one] Tu as gagné une étoile, et tu as tenu bon. Bravo !
       *[other] Tu as gagné { $count } étoiles. Bravo !
    }
practice-more = Encore dix
practice-play = Faire un jeu

own-lesson = Aller au jeu de ma classe
own-game_on = Ta classe joue. Viens jouer aussi !
own-practise = M’entraîner : { $what }
own-carry_on = Continuer : { $what } ({ $done } sur { $count })
own-practice_of = Entraînement pour { $name }
own-nothing = Il n’y a rien à faire pour l’instant. Attends ici le maître ou la maîtresse.
own-finished = J’ai fini
