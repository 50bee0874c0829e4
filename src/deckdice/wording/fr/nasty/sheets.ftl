print-title-nasty = Le Jeu des filous
print-nasty-aim-nasty = Fais le meilleur nombre, et donne aux autres les chiffres dont tu ne veux pas.
print-nasty-aim-nice = Fais le meilleur nombre. En mode gentil, tu gardes tous les chiffres que tu obtiens.
print-nasty-aim-same_roll = Fais le meilleur nombre. Tout le monde a les mêmes chiffres.
print-nasty-need-0-9 = Il faut une grille par joueur, et un dé ou une roue avec les chiffres de 0 à 9.
print-nasty-need-1-6 = Il faut une grille par joueur, et un dé ordinaire.
print-nasty-roll-nasty = À ton tour, lance le dé. Écris le chiffre dans une case vide, sur la ligne de la manche, ou donne-le à quelqu’un qui a une case vide.
print-nasty-roll-nice = À ton tour, lance le dé. Écris le chiffre dans une case vide, sur la ligne de la manche. Tu ne pourras plus le déplacer.
print-nasty-roll-same_roll = Une personne lance le dé pour tout le monde. Cache ta grille, et écris le chiffre dans une case vide, sur la ligne de la manche. Puis on montre les grilles, et on relance.
print-nasty-target = La cible est { $target }. Essaie de faire un nombre qui s’en approche.
print-nasty-roll_target = Au début d’une manche, lance le dé une fois par case. Ces chiffres forment la cible. Tout le monde la note, et essaie de faire un nombre qui s’en approche.
print-nasty-passed = Si on te donne un chiffre, tu dois le prendre, mais tu choisis la case. C’est ensuite au joueur qui suit celui qui a lancé le dé.
print-nasty-full = Si ta ligne est pleine, tu lances quand même le dé, et tu dois donner le chiffre. S’il ne reste de la place que sur ta ligne, tu dois le garder.
print-nasty-limit =
    { $count ->
        [one] Personne ne peut recevoir plus d’un chiffre par manche, sauf s’il n’y a pas d’autre coup possible.
       *[other] Personne ne peut recevoir plus de { $count } chiffres par manche, sauf s’il n’y a pas d’autre coup possible.
    }
print-nasty-score = Quand toutes les lignes sont pleines, ton score est le nombre écrit sur la tienne. Il peut commencer par 0.
print-nasty-score_distance = Quand toutes les lignes sont pleines, calcule l’écart entre ton nombre et la cible. C’est ton score, que tu sois au-dessus ou en dessous.
print-nasty-take_turns = On commence les manches à tour de rôle.
print-nasty-win-largest =
    { $count ->
        [one] Le plus grand nombre gagne.
       *[other] Après { $count } manches, le plus grand total gagne.
    }
print-nasty-win-smallest =
    { $count ->
        [one] Le plus petit nombre gagne.
       *[other] Après { $count } manches, le plus petit total gagne.
    }
print-nasty-win-average =
    { $count ->
        [one] Additionne tous les nombres et divise par le nombre de joueurs. Le nombre le plus proche de cette moyenne gagne. Il faut au moins trois joueurs.
       *[other] Après { $count } manches, additionne tous les totaux et divise par le nombre de joueurs. Le total le plus proche de cette moyenne gagne. Il faut au moins trois joueurs.
    }
print-nasty-win-target =
    { $count ->
        [one] Le nombre le plus proche gagne.
       *[other] Après { $count } manches, le plus petit total gagne.
    }
print-nasty-tip-largest = Astuce : garde les grands chiffres pour les cases de gauche, et { $style ->
        [nasty] donne les petits.
       *[other] mets les petits à droite.
    }
print-nasty-tip-smallest = Astuce : garde les petits chiffres pour les cases de gauche, et { $style ->
        [nasty] donne les grands.
       *[other] mets les grands à droite.
    }
print-nasty-tip-average = Astuce : garde les chiffres moyens pour les cases de gauche, et { $style ->
        [nasty] donne les très grands et les très petits.
       *[other] mets les très grands et les très petits à droite.
    }
print-nasty-tip-target = Astuce : garde la case de gauche pour un chiffre proche du premier chiffre de la cible.
print-nasty-goal-largest = Le plus grand gagne
print-nasty-goal-smallest = Le plus petit gagne
print-nasty-goal-average = Le plus près de la moyenne gagne
print-nasty-goal-target = Le plus près de la cible gagne
print-nasty-target_column = Cible
print-nasty-distance = Écart
