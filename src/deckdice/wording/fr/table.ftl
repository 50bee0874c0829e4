stall-thinking = L’ordinateur ne peut pas jouer pour quelqu’un qui réfléchit encore.
stall-too_soon = Laissons-lui encore un peu de temps.
stall-waiting = On attend encore { $names }.
stall-one_move = Laisser l’ordinateur jouer ce tour
stall-move_on = Continuer sans attendre
stall-until_back = Laisser l’ordinateur jouer en attendant
stall-call_time = Arrêter ce tirage
stall-covered = Un ordinateur joue à ta place.
stall-back = Je suis là !

lobby-hello = Bonjour, { $name } !
lobby-lobby = Tu y es ! Le maître ou la maîtresse va lancer la partie.
lobby-playing = On te cherche une table…
lobby-finished = Cette partie est finie. Tu joueras la prochaine.
lobby-removed = Tu n’es plus dans la partie pour l’instant. Le maître ou la maîtresse peut te faire revenir.
lobby-game = Notre jeu : { $game }. { $aim }
lobby-here =
    { $count ->
        [one] { $count } joueur est là
       *[other] { $count } joueurs sont là
    }

seat-you = toi
seat-offline = hors ligne
seat-stand_in = ordinateur

table-round = Manche { $round } sur { $rounds }
table-friendly_round = Pour le plaisir : manche { $round } sur { $rounds }
table-total = Total
table-reminder = Rappel
table-reminder_more = Voir plus de règles
table-reminder_less = Voir moins de règles
table-paused = Pause. Regarde le maître ou la maîtresse !
table-round_over = La manche est finie !

clock-left = Temps restant
clock-nearly = Le temps est presque écoulé.

results-round = Scores de la manche { $round }
results-won =
    { $who ->
        [you] Tu gagnes la manche { $round } !
       *[other] { $name } gagne la manche { $round } !
    }
results-shared = { $names } gagnent la manche { $round } à égalité !
results-next = Manche suivante
results-final = Scores finaux
results-waiting = On attend { $names }…
results-leading = En tête
results-coach = Coach
results-coach_says = L’avis du coach
results-coach_thinking = Je réfléchis…

final-solo = Bien joué !
final-no_rounds = La partie s’est arrêtée avant la fin de la manche 1.

board-so_far = Où en est la classe
board-final = Résultats de la classe
board-not_yet = On verra qui est en tête après la manche 1.
board-after =
    { $count ->
        [one] Après { $count } manche sur { $rounds }
       *[other] Après { $count } manches sur { $rounds }
    }
board-after_earlier =
    { $count ->
        [one] Avec { $count } manche précédente
       *[other] Avec { $count } manches précédentes
    }
board-by_table = Qui est en tête à chaque table
board-won_by_table = Qui a gagné à chaque table
board-no_leaders = Personne n’est encore en tête.
board-place = Rang
board-like_with_like = Chaque liste réunit les joueurs qui ont joué les mêmes manches.
board-more =
    { $count ->
        [one] … et { $count } autre
       *[other] … et { $count } autres
    }
board-no_round_yet = Pas encore de manche finie : { $names }

damaged-tell = Préviens le maître ou la maîtresse.
damaged-restart = La relancer
damaged-title = Relancer cette table ?
damaged-text = Sa partie risque de repartir de la manche 1. Si vous la laissez en attente, une version plus récente de Deck & Dice pourra peut-être la reprendre.

coach-seat = Joueur { $number }

corner-character = Choisis ton animal
animal-cat = Chat
animal-dog = Chien
animal-rabbit = Lapin
animal-bear = Ours
animal-frog = Grenouille
animal-pig = Cochon
animal-fox = Renard
animal-panda = Panda
animal-lion = Lion
animal-mouse = Souris
animal-owl = Hibou
animal-monkey = Singe
daily-title = Tirage du jour

sum-check = Vérifier
sum-rub_out = Effacer

teach-doing_sums = Calculs en cours
teach-table = Table { $number }
teach-awaited = Doit jouer
teach-stalled = Fait attendre la table
teach-resume = Reprendre
teach-move_on = Passer à la suite

front-side_to_play = Le camp qui joue
front-other_side = L’autre camp
