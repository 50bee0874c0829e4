setup-who = Qui joue ?
setup-way-computer = L’ordinateur et moi
setup-way-alone = Juste moi
setup-way-together = Entre amis sur cet écran
setup-name = Ton prénom (si tu veux)
setup-people = Joueurs ou équipes
setup-names = Prénoms, un par ligne (si tu veux)
setup-list-count =
    { $count ->
        [one] { $count } nom :
       *[other] { $count } noms :
    }
setup-list-too_many = C’est trop. Il y a de la place pour { $most }.
setup-computers = Ordinateurs
setup-level = Niveau de l’ordinateur
setup-age = Âge
setup-ages = { $youngest } à { $oldest }
setup-ages_up = { $youngest } et plus
setup-more = Plus d’options
setup-sounds = Jouer avec le son
setup-shared = Quelqu’un t’a envoyé ce tirage. Vas-tu trouver une solution ?
setup-new_deal = Jouer un autre tirage
setup-link-mistake = Il y a une erreur dans ce lien. { $what }
setup-passphrase = Mot de passe du serveur

paper-sheet = À imprimer
paper-players = Joueurs
paper-names = Prénoms, un par ligne (facultatif)
paper-blank = une ligne à remplir
paper-unprintable =
    { $count ->
        [one] { $names } contient des lettres impossibles à imprimer. Il y aura une ligne pour écrire ce nom.
       *[other] { $names } contiennent des lettres impossibles à imprimer. Il y aura des lignes pour écrire ces noms.
    }
paper-in_english = Ces fiches ne peuvent pas être imprimées dans cette langue : elles seront en anglais.
paper-size = Papier
paper-size-a4 = A4
paper-size-letter = Lettre US
paper-make = Télécharger le PDF
paper-making = Création du PDF…

how-short = Règles

name-list_too_long = Cette liste est trop longue : { $most } caractères au plus. Essayez de ne copier que les noms.
name-too_many = Cette liste est trop longue : { $most } noms au plus.

notes-title = Fiche pédagogique
notes-link = Fiche pédagogique : { $game }

level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert

print-no_sheet = Cette fiche n’existe pas. Fiches possibles : { $sheets }.
print-no_paper = Ce format de papier n’existe pas. Formats possibles : { $papers }.
print-no_setting = Aucune fiche n’a de réglage nommé « { $name } ».
print-bad_settings = Impossible d’imprimer avec ces réglages.
print-too_many_players = Cette fiche est prévue pour { $most } joueurs au plus.
print-long_name = Un nom peut avoir jusqu’à { $most } lettres.
print-no_fonts = Il manque les polices d’impression. Réinstallez Deck & Dice pour les récupérer.
