corner-unnamed = Moi
corner-change = Changer
corner-another = Ajouter un enfant
corner-name_taken = Ce prénom a déjà son coin. Essaie un autre prénom.
corner-delete = Supprimer ce coin
corner-delete_text = Ses étoiles et ses badges disparaîtront pour toujours.
corner-new_stars =
    { $count ->
        [one] { $count } nouvelle étoile
       *[other] { $count } nouvelles étoiles
    }
corner-new_best = Nouveau record !
corner-new_badges = Nouveaux badges
corner-badges = Badges : { $count } sur { $all }
corner-how = Réussis un calcul ou atteins une cible, et tu gagnes une étoile !
corner-sums = Calcule et gagne des étoiles
corner-claim =
    { $count ->
        [one] C’est moi qui ai gagné cette étoile
       *[other] C’est moi qui ai gagné ces { $count } étoiles
    }
corner-beaten = Gagné !
corner-next = Suivant
corner-best = Ton record : { $total }
corner-best_daily = Record de solutions en un jour : { $total }

badge-to_get = Pas encore. { $how }
badge-put_right = Deuxième essai
badge-put_right-how = Réessaie après une erreur, et trouve la bonne réponse.
badge-carrying = As des retenues
badge-carrying-how = Fais une addition posée avec une retenue.
badge-thousands = Dans le mille
badge-thousands-how = Dis ce que vaut un chiffre des milliers.
badge-decimals = As de la virgule
badge-decimals-how = Réussis un calcul avec des nombres décimaux.
badge-two_fractions = Duo parfait
badge-two_fractions-how = Fais une unité avec deux fractions.
badge-three_fractions = Trois en un
badge-three_fractions-how = Fais une unité avec trois fractions.
badge-unlike_fractions = Méli-mélo
badge-unlike_fractions-how = Additionne des fractions dont les parts n’ont pas la même taille.

daily-about = De nouvelles cartes chaque jour. Combien de solutions vas-tu trouver ?
daily-age = Quel âge as-tu ?
daily-done =
    { $count ->
        [0] Tu as déjà essayé aujourd’hui. Tu peux recommencer !
        [one] Tu as trouvé 1 solution aujourd’hui. Peux-tu en trouver 2 ? Demain, nouveau tirage.
       *[other] Tu as trouvé { $count } solutions aujourd’hui. Peux-tu faire mieux ? Demain, nouveau tirage.
    }

opponent-hello-easy = { $name } découvre ce jeu et adore jouer.
opponent-hello-medium = { $name } connaît quelques astuces.
opponent-hello-hard = { $name } réfléchit bien à chaque coup.
opponent-hello-expert = { $name } est le champion. Peux-tu le battre ?
opponent-next = Maintenant, { $name } veut jouer contre toi !
opponent-all_beaten = Tu as battu le champion !

opponent-round-you-1 = Waouh ! Cette manche est pour toi.
opponent-round-you-2 = Oh, bien vu ! Il faudra que j’essaie.
opponent-round-you-3 = Bip ! Tu joues drôlement bien.
opponent-round-you-4 = Tu fais chauffer mes circuits !
opponent-round-me-1 = Cette fois, j’ai eu de la chance !
opponent-round-me-2 = C’était amusant. Tu m’as fait réfléchir.
opponent-round-me-3 = Ouf ! Ce n’était pas facile.
opponent-round-me-4 = J’aime bien jouer avec toi.
opponent-round-both-1 = Celle-là, on l’a gagnée toi et moi !
opponent-round-both-2 = On est de la même force.
opponent-game-you-1 = Tu as réussi ! Quelle belle partie.
opponent-game-you-2 = Hourra pour toi ! Tu m’apprendras ?
opponent-game-you-3 = Bien joué ! J’applaudis avec mes mains en métal.
opponent-game-me-1 = Belle partie ! On rejoue ?
opponent-game-me-2 = Merci d’avoir joué. La prochaine fois, ce sera peut-être toi !
opponent-game-me-3 = Tu m’as bien fait réfléchir. Encore une ?
opponent-game-both-1 = On gagne ensemble ! C’est ce que je préfère.
