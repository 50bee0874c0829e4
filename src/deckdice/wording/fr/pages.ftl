app-name = Deck & Dice

page-back = Retour
page-home = Accueil
page-close = Fermer
page-cancel = Annuler
page-done = Terminé
page-print = Imprimer
page-reload = Réessayer
page-broken = Oups, cette page s’est emmêlé les pinceaux. Ta partie n’est pas perdue.

net-unreachable = Les jeux ne répondent pas pour l’instant. Il faut vérifier le Wi-Fi, puis réessayer.
net-slow = Un instant…
net-waiting = Les jeux ne répondent pas pour l’instant. Nouvel essai…
net-offline = Pas de connexion. Nouvel essai… La partie n’est pas perdue.

list-and = { $some } et { $last }
list-comma = { $some }, { $next }
list-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

field-more = { $label } : plus
field-fewer = { $label } : moins
field-value = { $label } : { $value }
field-on = oui
field-off = non

home-delete = Supprimer

how-title = Comment jouer
how-tips = Astuces

settings-title = Réglages
settings-here = Enregistrés sur cet appareil
settings-language = Langue
settings-theme = Couleurs
settings-theme-auto = Comme l’appareil
settings-theme-table = Tapis vert
settings-theme-dark = Sombre
settings-theme-contrast = Fort contraste
settings-sounds = Sons
settings-readAloud = Lecture à voix haute
settings-no_voice = Cet appareil n’a pas de voix française. On peut en ajouter une dans ses réglages.
settings-voice_sample = Je vais te lire le jeu.
settings-quick = Ordinateurs rapides
settings-guide = Me guider pas à pas

join-title = Rejoindre une classe
join-code = Code de la salle
join-letters = Passe ton clavier en lettres ABC pour taper le code.
join-name = Ton prénom
join-button = Entrer
join-moved = Je jouais sur un autre appareil
join-new = J’arrive dans cette salle
join-seat_code = Code de place
join-seat_code_tip = Le maître ou la maîtresse peut t’en donner un, pour retrouver ta place sur cet appareil.

guide-off = Je sais jouer : masquer ces conseils
leave-button = Quitter
leave-title = Quitter la partie ?
leave-home = Elle t’attendra à l’accueil. Reviens dans moins d’une semaine, sinon cet appareil risque de l’oublier.
leave-class = Ta place est gardée. Tu peux revenir depuis l’accueil.
leave-not_me = Je ne suis pas { $name }

are_you-question = C’est bien toi, { $name } ?
are_you-yes = Oui, je suis { $name }
are_you-no = Non, ce n’est pas moi

way_back-open = Revenir à l’écran enseignant de la salle { $code }
way_back-lost = Cette page est réservée à l’enseignant. Une salle ne s’ouvre que dans le navigateur et à l’adresse où elle a été créée.
way_back-step-1 = Allez à l’adresse utilisée au départ, dans le même navigateur. Sur l’ordinateur qui fait tourner les jeux, c’est en général { $address }.
way_back-step-2 = Votre salle s’y ouvre, ou figure sur la page d’accueil.
way_back-step-3 = Pour l’utiliser plutôt ici, ouvrez là-bas « Réglages de la salle » et choisissez « Changer d’appareil ».

corner-title = Mon coin
corner-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }

setup-play = Jouer
paper-title = Imprimer

own-page = Ma page
own-while_waiting = M’entraîner

check-title = Tester la connexion

sign_in-leaving = Ta place est gardée. Tu peux revenir avec ta carte ou tes trois images.
