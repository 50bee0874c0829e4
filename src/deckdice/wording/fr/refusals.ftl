options-invalid = Ces options ne conviennent pas à ce jeu.

move-not_now = Tu ne peux pas faire ça pour l’instant.
move-not_your_turn = Ce n’est pas encore ton tour.
move-stale = La partie a avancé entre-temps.
move-paused = La partie est en pause.
move-not_playing = Il n’y a pas de partie en cours.
move-sums_first = Finis d’abord les calculs, ou passe-les.

room-not_found = Aucune salle n’a ce code. Vérifie-le et réessaie.
room-closed = Cette salle a été fermée.
room-unknown_token = Cet appareil n’a pas de place dans cette salle.
room-no_such_game = Ce jeu n’existe pas. Jeux possibles : { $games }.
room-no_such_player = Ce joueur n’est pas dans cette salle.
room-no_such_table = Cette table n’existe pas.
room-not_your_seat = Ce n’est pas ta place.
room-not_your_table = Ce n’est pas ta table.
room-only_watching = Cet écran sert seulement à regarder.
room-teacher_only = C’est réservé au maître ou à la maîtresse.
room-locked = Cette salle est verrouillée. Demande au maître ou à la maîtresse de l’ouvrir.
room-class_code_needed = Dans cette classe, on entre avec sa carte ou avec le code de la classe, qui est plus long. Demande au maître ou à la maîtresse.
room-full = Cette salle est pleine. Elle a { $most } places.
room-table_full = Cette table est complète. Une table a { $most } places au plus.
room-already_playing = Une partie est encore en cours.
room-lobby_only = On ne peut changer cela qu’avant le début d’une partie.
room-nobody_here = Personne n’est encore là.
room-no_tables = Toute la classe joue ensemble : il n’y a pas de tables à organiser.
room-not_whole_class = Ce jeu se joue par petites tables.
room-not_a_pupil = Seule une place d’élève peut passer sur un autre appareil.
room-wrong_seat_code = Ce code de place ne marche pas. Demandes-en un autre au maître ou à la maîtresse.
room-player_count = Avec ces options, il faut de { $fewest } à { $most } joueurs, et il y en a { $count }.
room-no_coaching = Le coach n’a rien à ajouter cette fois.
room-passphrase_needed = Il faut le mot de passe de ce serveur pour lancer une partie.
room-passphrase_wrong = Ce n’est pas le bon mot de passe. Vérifiez-le et réessayez.
room-damaged = Impossible d’ouvrir cette partie pour l’instant. Elle n’a pas été supprimée.
room-table_damaged = Il y a un problème à cette table. La partie est enregistrée et attend.
room-over = Cette partie a été rangée.
room-not_here = Cette partie n’est pas sur cet appareil.
room-seat_moved = Ta place est passée sur un autre appareil.

http-not_found = Il n’y a rien à cette adresse.
http-wrong_method = Cette adresse n’accepte pas ce type de requête.
http-too_large = C’est trop pour un seul envoi.
http-unreadable = Cette requête n’a pas pu être lue.
http-cut_short = Cette requête n’est pas arrivée en entier.
http-unavailable = Le serveur ne peut pas enregistrer les parties pour l’instant. Merci de réessayer dans un moment.
http-failed = Il y a eu un problème sur le serveur. Merci de réessayer.

limit-guesses = Il y a eu trop d’essais ratés. Il faut attendre une minute avant de réessayer.
limit-opening = Trop de parties ont été lancées depuis ce réseau. Il faut attendre une minute avant de réessayer.
limit-rooms = Ce serveur ne peut pas accueillir plus de parties. Il faut réessayer plus tard, ou prévenir la personne qui s’en occupe.
limit-books = Ce serveur ne peut pas accueillir plus de carnets de classe. Prévenez la personne qui s’en occupe.
limit-pages = Cette place est ouverte sur trop de pages. Il faut en fermer quelques-unes.
limit-work = Cela fait beaucoup à la fois. Il faut attendre un peu avant de réessayer.
limit-busy = Le serveur est très occupé. Merci de réessayer dans un moment.
limit-nesting = Cette requête n’a pas pu être lue. Elle a plus de { $deepest } niveaux d’imbrication.

book-not_found = Aucune classe n’a ce code ou cette clé. Il faut vérifier, puis réessayer.
book-no_such_pupil = L’élève ne fait plus partie de cette classe.
book-no_such_practice = Cet entraînement est terminé, ou il a été retiré.
book-no_lesson = Le maître ou la maîtresse n’a pas encore ouvert la séance.
book-old_card = Cette carte ne marche plus. Demandes-en une autre au maître ou à la maîtresse.
book-wrong_password = Ce ne sont pas tes trois images. Regarde ta carte et réessaie.
book-too_many_tries = Ça fait beaucoup d’essais. Scanne ta carte, ou demande de l’aide au maître ou à la maîtresse.
book-signed_out = Retrouve ton prénom et touche de nouveau tes images.

language-unknown = Cette langue n’est pas proposée. Langues possibles : { $languages }.

name-empty = Écris ton prénom, s’il te plaît.
name-too_long = « { $start }… » est trop long. Un nom peut avoir jusqu’à { $longest } lettres.

front-votes_closed = Le vote est terminé.

front-nothing_to_ask = Il n’y a rien à choisir pour l’instant. Posez la question quand quelqu’un a un coup à jouer.
front-own_options = Cette table a ses propres réglages, que la classe ne doit pas voir.
