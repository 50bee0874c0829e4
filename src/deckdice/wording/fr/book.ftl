book-about = Collez une seule fois votre liste d’élèves. Les enfants entrent ensuite avec une carte ou trois images, et chaque séance complète leur suivi. Aucun compte à créer.
book-way-new = Nouveau
book-way-key = J’ai une clé
book-way-import = Importer
book-class_name = Nom de la classe
book-register = Liste des élèves
book-register_tip = Collez-la depuis un tableur, ou tapez un prénom par ligne. Seuls les noms affichés ci-dessous sont conservés.
book-names = Prénoms, un par ligne
book-make = Créer le carnet de classe
book-holds = Ce que contient un carnet de classe
book-holds_text = Le nom de la classe, ses groupes et les réglages de sa dernière séance. Pour chaque enfant : un nom, un animal, un mot de passe en images et une carte, ses aides éventuelles, ses entraînements et le décompte daté de ses réponses justes et fausses, avec certaines réponses fausses telles qu’elles ont été écrites. Pour un invité : le nom saisi et son travail. Le carnet reste sur ce serveur, et seule la clé permet de l’ouvrir.
book-kept_for = Un carnet de classe inutilisé pendant 13 mois est supprimé. Les deux derniers mois, un avertissement s’affiche à l’accueil de chaque appareil qui en a la clé.
book-key = Votre clé
book-key_tip = Elle figure sur la feuille que vous avez imprimée. Vous pouvez aussi scanner le code de cette feuille.
book-open = Ouvrir le carnet de classe
book-open_with_key = L’ouvrir avec sa clé
book-no_key = Cet appareil n’a pas la clé de ce carnet de classe.
book-file = Fichier exporté
book-file_tip = Il devient un carnet de classe sur ce serveur, avec une nouvelle clé. Les mots de passe en images ne changent pas.
book-importing = Importation…
book-subtitle =
    { $count ->
        [one] Carnet de classe · { $count } élève
       *[other] Carnet de classe · { $count } élèves
    }
book-tab-lesson = Séance
book-tab-pupils = Élèves
book-tab-groups = Groupes
book-tab-progress = Progrès
book-tab-settings = Réglages

book-open_lesson = Ouvrir la séance
book-first_lesson = Chaque enfant a besoin de ses trois images pour entrer. Imprimez d’abord les cartes depuis l’onglet Élèves.
book-lesson_open = Une séance est ouverte pour cette classe.
book-to_lesson = Revenir à la séance
book-new_lesson = Ouvrir une autre séance
book-closes_last = La séance en cours sera fermée. Le travail est déjà dans le carnet.

book-print_cards = Imprimer les cartes
book-print_card = Imprimer cette carte
book-add = Ajouter des élèves
book-tap_a_name = Touchez un nom pour le modifier, ajouter des aides ou voir les images de l’élève.
book-their_pictures = Ses images et sa carte
book-locked_out = Trop d’essais avec de mauvaises images aujourd’hui pour { $names }. Les cartes fonctionnent toujours.
book-allow_tries = Permettre de réessayer
book-new_card = Changer carte et images
book-new_card-title = Donner une nouvelle carte à { $name } ?
book-new_card-text = L’ancienne carte et les anciennes images ne fonctionneront plus.
book-delete_pupil = Supprimer l’élève
book-delete_pupil-title = Supprimer { $name } ?
book-delete_pupil-text = Son nom et tout son travail seront supprimés définitivement.

book-show_key = L’afficher ou l’imprimer
book-new_key = Remplacer la clé
book-new_key-title = Remplacer la clé du carnet « { $name } » ?
book-new_key-text = L’ancienne clé ne fonctionnera plus, ni sur papier ni sur les autres appareils. Les participants d’une séance en cours y restent jusqu’à sa fermeture.
book-forget = Retirer de cet appareil
book-forget-title = Retirer « { $name } » de cet appareil ?
book-forget-text = Le carnet de classe reste sur le serveur. Il vous faudra sa clé imprimée pour le rouvrir.
book-class_code = Code de la classe
book-class_code_is = Le code { $code } affiche les noms des enfants, pour que chacun trouve le sien. Ne le donnez qu’aux élèves et à leurs familles.
book-new_code = Changer le code
book-new_code-title = Changer le code de la classe « { $name } » ?
book-new_code-text = L’ancien code et toutes les cartes ne fonctionneront plus : il faudra réimprimer les cartes. Les images ne changent pas.
book-export = Tout exporter
book-delete = Supprimer le carnet de classe
book-delete-title = Supprimer « { $name } » ?
book-delete-text = Le nom et le travail de chaque enfant seront supprimés définitivement. Exportez d’abord le carnet s’il peut encore vous servir.

key-of = La clé du carnet de classe « { $name } »
key-why = Imprimez-la ou recopiez-la, et rangez-la là où les enfants ne la trouveront pas. C’est le seul moyen d’entrer depuis un autre appareil, et personne ne pourra la retrouver pour vous.
key-how = Scannez le code. Ou bien allez sur { $address }, puis choisissez « Animer une classe », « Carnet de classe » et « J’ai une clé ».
key-qr = Un QR code qui ouvre le carnet de classe
key-kept = Je l’ai conservée

cards-title = Cartes des élèves
cards-about = Découpez-les : une par enfant. Si l’adresse de cet ordinateur change, les images fonctionneront toujours, mais il faudra réimprimer les QR codes.
cards-other_address = Utiliser une autre adresse
cards-qr = { $name } : le QR code de sa carte
cards-or_type = Ou va sur { $address }, touche « Rejoindre une classe » et tape { $code }

group-about = Les enfants d’un groupe jouent ensemble, au niveau de ce groupe. Un grand groupe est réparti sur plusieurs tables, et les élèves sans groupe sont placés au hasard.
group-add = Ajouter un groupe
group-change = Modifier { $name }
group-numbered = Groupe { $number }
group-none = Sans groupe
group-name = Nom du groupe
group-level = Niveau
group-level_tip = Un groupe associé à un âge joue à chaque jeu avec les réglages de cet âge. Les enfants ne le voient pas. En classe entière, les réglages sont les mêmes pour tous.
group-as_class = Comme la classe
group-age = { $age } ans
group-save = Enregistrer le groupe
group-break_up = Défaire le groupe
group-suggest = Proposer des groupes
group-too_soon = Les propositions s’appuient sur le travail des enfants : elles arrivent après votre première séance.
group-by = Critère
group-by_all = Toutes les compétences
group-band-needs_help = À aider davantage
group-band-getting_on = En bonne voie
group-band-ready = Pour aller plus loin
group-replaces = Ils remplaceront vos groupes et leurs niveaux.
group-use = Utiliser ces groupes

progress-none = Pas encore de réponses.
progress-needs = Qui aider en ce moment
progress-how = D’après les dernières réponses de chaque enfant, au niveau indiqué. Touchez une case pour donner un entraînement, ou un nom pour voir sa page.
progress-set_practice = Donner un entraînement
progress-reports = Fiches pour les parents
progress-waiting = Entraînements à faire : { $count }
progress-waiting_one = { $name } : { $what } ({ $done } sur { $count })
progress-take_back = Retirer
progress-cell = { $name } : { $what }
progress-lately = Récemment, { $right } sur { $answers } du premier coup (dernier travail le { $date }).

guest-worked =
    { $count ->
        [one] Le { $date }, un invité a donné { $count } réponse sous le nom « { $name } ».
       *[other] Le { $date }, un invité a donné { $count } réponses sous le nom « { $name } ».
    }
guest-whose = À qui est ce travail ?
guest-title = Qui a joué sous le nom « { $name } » ?
guest-new_pupil = Si l’élève vient d’arriver dans la classe, ajoutez d’abord son nom dans l’onglet Élèves.
guest-give = L’attribuer à { $name }
guest-delete = Supprimer ce travail
guest-delete-title = Supprimer le travail fait par { $name } ?
guest-delete-text = Il sera supprimé définitivement.

child-from =
    D’après ses propres calculs dans les jeux, sur { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }{ $practised ->
        [0] {""}
        [one] , avec { $practised } réponse en entraînement
       *[other] , avec { $practised } réponses en entraînement
    }. La chance aux dés et aux cartes n’entre pas en compte. Les erreurs présentées sont les siennes : elles sont là pour en parler ensemble.
child-nothing = Il n’y a pas encore de travail dans le carnet de classe.
child-month = { $month } : { $right } sur { $answers } du premier coup
child-try = À essayer ensemble :
child-wrong-sum = Pour { $asked }, l’enfant a écrit { $given }. La réponse est { $right }.
child-wrong-digit = Pour la valeur du { $digit } dans { $asked }, l’enfant a écrit { $given }. La réponse est { $right }.
child-wrong-order = L’enfant a rangé les nombres ainsi : { $given }. Le bon ordre est { $right }.

book-standing-too_few = Trop peu de réponses
book-standing-needs_help = Besoin d’aide
book-standing-watch = À surveiller
book-standing-getting_there = En bonne voie
book-standing-improving = En progrès
book-standing-secure = Acquis
book-standing-ready = Peut aller plus loin

book-column-skill = Compétence

book-wrong_key = Cette clé n’ouvre pas ce carnet de classe. Elle a peut-être été mal saisie, ou remplacée.
book-name = Donnez à la classe un nom de { $longest } lettres au plus.
book-full = Un carnet de classe contient { $most } élèves au plus.
book-groups_changed = Les groupes viennent d’être modifiés dans un autre onglet ou sur un autre appareil. Vérifiez-les, puis enregistrez de nouveau.
book-no_such_guest = Le travail de cet invité a déjà été traité.
book-too_many_lessons = Un carnet de classe contient { $most } séances au plus. Exportez celui-ci et créez-en un autre.
book-too_much_practice = { $name } a déjà { $most } entraînements en attente. Retirez-en un d’abord.
book-too_many_entries = { $name } a { $most } travaux dans ce carnet : c’est le maximum.
book-not_an_export = Ce fichier n’est pas un carnet de classe exporté par Deck & Dice, ou bien il est endommagé.
book-newer_export = Ce fichier vient d’une version plus récente de Deck & Dice. Faites la mise à jour, puis réessayez.
