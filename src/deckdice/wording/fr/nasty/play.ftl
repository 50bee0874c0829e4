nasty-square_taken = Choisis une de tes cases vides.
nasty-must_take = On t’a donné ce chiffre : il doit aller dans ta grille.
nasty-cannot_pass = Tu ne peux pas lui donner de chiffre pour l’instant.
nasty-no_passing = Dans cette partie, tu gardes tous tes chiffres. Choisis une de tes cases vides.
nasty-average = La moyenne est { $average }.
nasty-average_about = La moyenne est d’environ { $average }.
nasty-give = Donner
nasty-give_to = Donner le { $digit } à { $name }
nasty-board = Grille : { $name }
nasty-board_in_play = Grille : { $name }, en jeu
nasty-point = virgule
nasty-digit_value = { $digit } dans les { $place } vaut { $value }
nasty-target = Cible
nasty-distance = Écart : { $distance }
nasty-bullseye = Pile dessus !

nasty-option-style-same_roll-tip = Tout le monde a le même chiffre. Ta case reste secrète jusqu’à ce que tout le monde ait choisi.
nasty-option-goal-largest-tip = Garde les grands chiffres pour les cases de gauche, et { $style ->
        [nasty] donne les petits.
       *[other] mets les petits à droite.
    }
nasty-option-goal-smallest-tip = Garde les petits chiffres pour les cases de gauche, et { $style ->
        [nasty] donne les grands.
       *[other] mets les grands à droite.
    }
nasty-option-goal-average-tip = Garde les chiffres moyens pour la gauche, et { $style ->
        [nasty] donne les très grands et les très petits.
       *[other] mets les très grands et les très petits à droite.
    }
nasty-option-goal-target-tip = Garde la case de gauche pour un chiffre proche du premier chiffre de la cible.

nasty-goal-largest = Le plus grand total gagne.
nasty-goal-smallest = Le plus petit total gagne.
nasty-goal-average = Le total le plus proche de la moyenne des joueurs gagne.
nasty-goal-target = Ton score, c’est ton écart avec la cible. Le plus petit total gagne.

nasty-reminder-turn = Lance le dé, puis garde le chiffre ou donne-le.
nasty-reminder-nice = Lance le dé, puis choisis une case.
nasty-reminder-passed = Si on te donne un chiffre, tu dois le prendre, mais tu choisis sa case.
nasty-reminder-limit =
    { $count ->
        [one] Personne ne peut recevoir plus de { $count } chiffre par manche.
       *[other] Personne ne peut recevoir plus de { $count } chiffres par manche.
    }

nasty-square-empty = { $place } : case vide
nasty-square-digit = { $place } : { $digit }
nasty-square-passed = { $place } : { $digit }, donné par quelqu’un d’autre

nasty-prompt-roll =
    { $who ->
        [you] À toi. Lance le dé !
       *[other] { $name }, lance le dé !
    }
nasty-prompt-decide =
    { $who ->
        [you] Tu gardes le { $digit } ou tu le donnes ?
       *[other] { $name }, tu gardes le { $digit } ou tu le donnes ?
    }
nasty-prompt-must_keep =
    { $who ->
        [you] Où mets-tu ton { $digit } ?
       *[other] { $name }, où mets-tu ton { $digit } ?
    }
nasty-prompt-must_pass =
    { $who ->
        [you] Ta grille est pleine. À qui donnes-tu le { $digit } ?
       *[other] { $name }, ta grille est pleine. À qui donnes-tu le { $digit } ?
    }
nasty-prompt-passed =
    { $who ->
        [you] { $giver } te donne le { $digit } ! Choisis une case.
       *[other] { $giver } donne le { $digit } à { $name } ! Choisis une case.
    }

nasty-watch-roll = C’est à { $name } de jouer.
nasty-watch-decide = { $name } a fait { $digit }.
nasty-watch-passed = { $name } a reçu le { $digit }.
nasty-watch-place = Tout le monde a le { $digit }.
nasty-placed_so_far =
    { $placed ->
        [one] { $placed } sur { $count } a choisi.
       *[other] { $placed } sur { $count } ont choisi.
    }
nasty-with_this_board = Nous sommes { $count }

nasty-event-rolled = { $name } a fait { $digit }.
nasty-event-gave =
    { $who ->
        [you] Tu as donné le { $digit } à { $to }.
       *[other] { $name } a donné le { $digit } à { $to }.
    }
nasty-event-placed =
    { $who ->
        [you] Tu as mis le { $digit } dans les { $place }.
       *[other] { $name } a mis le { $digit } dans les { $place }.
    }

nasty-guide-roll = Touche le dé. Chaque chiffre va dans une case : chez toi, ou chez quelqu’un d’autre.
nasty-guide-nice_roll = Touche le dé pour le lancer.
nasty-guide-nice_watch = Regarde sa grille. Et toi, où mettrais-tu ce chiffre ?
nasty-guide-decide = Touche une case vide pour le garder, ou touche { $give } sur une autre grille. { $tip }
nasty-guide-must_keep = Personne d’autre ne peut le prendre. Touche une de tes cases vides.
nasty-guide-must_pass = Tu n’as plus de case vide : touche { $give } sur une autre grille.
nasty-guide-passed = Tu dois le prendre. { $where }
nasty-guide-where-largest = Les grands chiffres sont mieux à gauche. Mets les petits à droite.
nasty-guide-where-smallest = Les petits chiffres sont mieux à gauche. Mets les grands à droite.
nasty-guide-where-average = Ton total est bas ? Mets les grands chiffres à gauche. Il est haut ? Mets-les à droite.
nasty-guide-where-target = Il est proche du premier chiffre de la cible ? Mets-le à gauche. Sinon, à droite.
nasty-guide-watch = Regarde les autres grilles. Quel chiffre gâcherait leurs nombres ?
nasty-guide-same_roll = Touche une case vide. { $where }
nasty-guide-give = « Donner »
nasty-guide-gift = le cadeau

nasty-how-1 = Tout le monde a une grille de cases vides. C’est à gauche qu’un chiffre vaut le plus.
nasty-how-2 = À ton tour, lance le dé. Touche une de tes cases pour garder le chiffre, ou donne-le à quelqu’un d’autre.
nasty-how-3 = Si on te donne un chiffre, tu dois le prendre, mais tu choisis sa case. Tu ne perds pas ton tour.
nasty-how-4 = Ta grille est pleine ? Tu lances quand même le dé, et tu donnes le chiffre. Toutes les autres sont pleines ? Alors tu dois le garder.
nasty-how-5 = Quand toutes les grilles sont pleines, ton nombre devient ton score.
nasty-how-6 = Après la dernière manche, le plus grand total gagne. Tu peux aussi choisir d’autres façons de gagner.
nasty-how-7 = En mode gentil, personne ne donne de chiffres. Avec le même dé pour tous, tout le monde a les mêmes chiffres.
nasty-how-8 = Avec une cible, ton score est l’écart entre ton nombre et la cible. C’est alors le plus petit total qui gagne.

nasty-tips-1 = La case de gauche compte plus que toutes les autres réunies.
nasty-tips-2 = Un mauvais chiffre gêne surtout quand il ne reste à quelqu’un que sa meilleure case.
nasty-tips-3 = On peut s’approcher d’une cible par en dessous ou par au-dessus. Pour viser 50, 49 est plus proche que 56.

nasty-settings-headings = Noms des colonnes
nasty-settings-headings-auto = Automatique
nasty-settings-headings-words = Mots
nasty-settings-headings-numbers = Nombres
nasty-settings-headings-none = Aucun
nasty-settings-digitValues = Voir la valeur des chiffres
nasty-settings-markPassed = Marquer les chiffres reçus
nasty-settings-largeDie = Grand dé

coach-nasty-too_high =
    { $count ->
        [one] Tu as mis ton { $digit } dans les { $place }. Mais { $count } face du dé sur { $sides } fait mieux. Essaie plutôt les { $better }, et garde libre la case qui vaut plus.
       *[other] Tu as mis ton { $digit } dans les { $place }. Mais { $count } faces du dé sur { $sides } font mieux. Essaie plutôt les { $better }, et garde libre la case qui vaut plus.
    }
coach-nasty-too_low =
    { $count ->
        [one] Tu as mis ton { $digit } dans les { $place }. Il bat { $count } face du dé sur { $sides } : il était assez bon pour les { $better }.
       *[other] Tu as mis ton { $digit } dans les { $place }. Il bat { $count } faces du dé sur { $sides } : il était assez bon pour les { $better }.
    }
coach-nasty-should_pass =
    { $count ->
        [one] Tu as mis ton { $digit } dans les { $place }. Mais { $count } face du dé sur { $sides } fait mieux. Tu pouvais le donner, et attendre qu’elle sorte.
       *[other] Tu as mis ton { $digit } dans les { $place }. Mais { $count } faces du dé sur { $sides } font mieux. Tu pouvais le donner, et attendre que l’une d’elles sorte.
    }
coach-nasty-should_keep =
    { $count ->
        [one] Tu as donné ton { $digit } à { $given_to }. Il bat { $count } face du dé sur { $sides } : il était bon à garder pour tes { $better }.
       *[other] Tu as donné ton { $digit } à { $given_to }. Il bat { $count } faces du dé sur { $sides } : il était bon à garder pour tes { $better }.
    }
coach-nasty-cunning_pass = Tu as mis ton { $digit } dans les { $place }. Si tu le donnes à { $player }, ce chiffre remplit sa case et laisse la tienne libre. Sur beaucoup de parties, tu y gagnes environ { $points } à chaque fois.
coach-nasty-cunning_keep = Tu as donné ton { $digit } à { $given_to }. Si tu le gardes pour tes { $better }, personne ne peut gâcher cette case. Sur beaucoup de parties, tu y gagnes environ { $points } à chaque fois.
coach-nasty-other_player = Tu as donné ton { $digit } à { $given_to }, mais il valait mieux le donner à { $player }. Regarde les cases qui restent dans chaque grille. Sur beaucoup de parties, tu y gagnes environ { $points } à chaque fois.
coach-nasty-aim_place = Tu as mis ton { $digit } dans les { $place }. Il aurait été mieux dans la case des { $better }. { $forecast }
coach-nasty-aim_pass = Tu as mis ton { $digit } dans les { $place }. Il valait mieux le donner à { $player }. { $forecast }
coach-nasty-aim_keep = Tu as donné ton { $digit } à { $given_to }. Il valait mieux le garder pour tes { $better }. { $forecast }
coach-nasty-good_place =
    { $count ->
        [one] Bien placé ! Ton { $digit } bat { $count } face du dé sur { $sides } : il était assez bon pour les { $place }.
       *[other] Bien placé ! Ton { $digit } bat { $count } faces du dé sur { $sides } : il était assez bon pour les { $place }.
    }
coach-nasty-good_wait =
    { $count ->
        [one] Bonne idée ! { $count } face du dé sur { $sides } fait mieux que ton { $digit } : tu l’as mis dans les { $place }, et tu as gardé libre une case qui vaut plus.
       *[other] Bonne idée ! { $count } faces du dé sur { $sides } font mieux que ton { $digit } : tu l’as mis dans les { $place }, et tu as gardé libre une case qui vaut plus.
    }
coach-nasty-good_pass =
    { $count ->
        [one] Bien donné ! { $count } face du dé sur { $sides } fait mieux que ton { $digit } : tu as eu raison d’attendre.
       *[other] Bien donné ! { $count } faces du dé sur { $sides } font mieux que ton { $digit } : tu as eu raison d’attendre.
    }
coach-nasty-good_cunning_pass = Bien vu ! Tu as donné ton { $digit } à { $given_to }. Sur beaucoup de parties, tu y gagnes environ { $points } à chaque fois, par rapport au pire choix.
coach-nasty-good_choice = Bon choix ! Tu as mis ton { $digit } dans les { $place }. Sur beaucoup de parties, tu y gagnes environ { $points } à chaque fois, par rapport au pire choix.
coach-nasty-good_aim = Bien visé ! Ton { $digit } allait bien dans les { $place }. { $forecast }
coach-nasty-no_slip = Tu as fait de bons choix dans cette manche. Continue !
coach-nasty-forecast = À ce moment-là, le mieux était de viser environ { $wanted }. Ce n’était qu’une estimation, car chaque lancer change la moyenne.
coach-nasty-forecast_low = À ce moment-là, ton total risquait de dépasser la moyenne : il valait mieux de petits chiffres.
coach-nasty-forecast_high = À ce moment-là, ton total risquait d’être sous la moyenne : il valait mieux de grands chiffres.
coach-nasty-target = La cible était { $wanted }.
coach-nasty-target_digit = La cible était { $wanted } : dans cette colonne, elle a { $has }.
coach-nasty-target_near = À cette place, il te rapproche de { $wanted }.
coach-nasty-target_wait = Une case qui vaut plus reste ainsi libre pour un chiffre qui te rapproche davantage de { $wanted }.
coach-nasty-target_over = Ton nombre allait dépasser { $wanted } : il fallait le garder petit.
coach-nasty-target_under = Ton nombre allait être plus petit que { $wanted } : il fallait le faire grandir.

nasty-die-largest = Fais le plus grand nombre possible
nasty-die-smallest = Fais le plus petit nombre possible
nasty-die-target = Approche-toi le plus possible de { $target }
nasty-die-draw = Dessine ces cases sur ton ardoise.
nasty-die-rolls =
    { $count ->
        [0] Le dé a donné { $rolls }. Levez les ardoises !
       *[other] Lancers : { $rolls }. Encore { $count }.
    }
