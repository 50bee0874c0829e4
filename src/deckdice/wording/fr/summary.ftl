report-private = Ce bilan n’est que pour vous. Veillez à ne pas le projeter.
report-show = Afficher le bilan
report-download = Télécharger pour Excel
report-turn_on = Il se remplit au fil des réponses des élèves. Pour Mini Score et Le Jeu des filous, il faut activer l’option « Les enfants calculent ».
report-turn_on_home = Pour Mini Score et Le Jeu des filous, activez les calculs dans « Plus d’options » afin de voir les compétences acquises.
report-by_skill = Par élève et par compétence
report-caption = Réponses justes du premier coup. La chance aux dés et aux cartes n’entre pas en compte.
report-pupil = Prénom
report-hints = Indices
report-slips = Erreurs récurrentes
report-everyone = Tout le monde
report-right_of = { $right } sur { $answers }
report-dated = Qui aider · salle { $code } · { $date }
report-watch = Ce ne sont peut-être que des étourderies. Une autre partie le dira.
report-skipped = Passés

summary-headline-empty = Pas encore de réponses.
summary-headline-too_few = Il y a encore trop peu de réponses pour dire qui a besoin d’aide.
summary-headline-nobody = Personne ne semble avoir particulièrement besoin d’aide.
summary-headline-needs =
    { $count ->
        [one] { $count } enfant aurait besoin d’aide.
       *[other] { $count } enfants auraient besoin d’aide.
    }

summary-evidence-seen =
    { $count ->
        [one] dans { $count } réponse
       *[other] dans { $count } réponses
    }
summary-evidence-right = { $right } sur { $answers } du premier coup
summary-evidence-lately = récemment, { $right } sur { $answers } du premier coup
summary-evidence-skipped =
    { $count ->
        [one] { $count } calcul passé
       *[other] { $count } calculs passés
    }

summary-standing-too_few = Trop peu de réponses
summary-standing-secure = Acquis
summary-standing-getting_there = En bonne voie
summary-standing-watch = À surveiller
summary-standing-needs_help = Besoin d’aide

summary-level-digits =
    { $count ->
        [one] nombres à { $count } chiffre
       *[other] nombres à { $count } chiffres
    }
summary-level-places =
    { $count ->
        [one] { $count } décimale
       *[other] { $count } décimales
    }
summary-level-like =
    { $count ->
        [1] demis
       *[other] tiers, quarts et parts plus petites
    }
summary-level-unlike =
    { $count ->
        [1] un dénominateur à changer
       *[other] un dénominateur commun à trouver
    }
summary-level-forms =
    { $count ->
        [one] { $count } écriture par main
       *[other] { $count } écritures par main
    }
summary-level-cards = cartes jusqu’à { $count }

summary-unlabelled = { $name }

summary-advice = Faites un calcul ensemble, en demandant à l’élève de raisonner à voix haute.
summary-skill-add_wholes = Additionner des entiers
summary-advice-add_wholes = Entraînez l’élève à commencer par le plus grand nombre et à repérer les compléments à dix.
summary-skill-add_like_fractions = Additionner des demis et des fractions de même dénominateur
summary-advice-add_like_fractions = Additionnez d’abord les entiers, puis regroupez les parts en unités avec des bandes de fractions.
summary-skill-add_unlike_fractions = Additionner des fractions de dénominateurs différents
summary-advice-add_unlike_fractions = Convertissez les fractions en huitièmes ou en douzièmes avec des bandes de fractions, ou revenez aux demis le temps d’une partie.
summary-skill-place_value = Valeur des chiffres
summary-advice-place_value = Construisez des nombres avec des cartes-nombres superposables ou du matériel de base dix, et jouez avec moins de cases.
summary-skill-decimal_place_value = Valeur des chiffres dans les décimaux
summary-advice-decimal_place_value = Utilisez un tableau de numération avec de la monnaie ou des carrés de cent cases, et jouez avec un seul chiffre après la virgule.
summary-skill-order_wholes = Ranger des entiers
summary-advice-order_wholes = Écrivez les nombres les uns sous les autres, et comparez colonne par colonne en partant de la gauche.
summary-skill-order_decimals = Ranger des décimaux
summary-advice-order_decimals = Alignez les virgules, complétez avec des zéros et comparez en partant de la gauche.
summary-skill-add_columns = Addition posée
summary-advice-add_columns = Travaillez sur papier quadrillé avec du matériel de base dix, et cherchez d’abord un ordre de grandeur.
summary-skill-add_decimals = Additionner des décimaux
summary-advice-add_decimals = Alignez les virgules sur papier quadrillé, et estimez d’abord le résultat avec les parties entières.
summary-skill-add_equivalents = Additionner fractions, décimaux et pourcentages
summary-advice-add_equivalents = Triez les figures en tas de même valeur, puis convertissez chacune en quarts avant d’additionner.
summary-skill-subtract_columns = Soustraction posée
summary-advice-subtract_columns = Construisez le plus grand nombre avec du matériel de base dix et retirez le plus petit, en faisant les échanges nécessaires. Vérifiez par une addition.
summary-skill-subtract_decimals = Soustraire des décimaux
summary-advice-subtract_decimals = Calculez comme avec de la monnaie, à l’aide de jetons de numération, et vérifiez en avançant sur une droite graduée.
summary-skill-working_back = Raisonner à partir de la cible
summary-advice-working_back = Cachez une carte et demandez ce qu’elle doit valoir. Remontez les étapes en partant de la dernière.

summary-misconception-added_denominators = Additionne les dénominateurs
summary-advice-added_denominators = Posez deux demis sur une bande unité, puis deux quarts. Le dénominateur indique la taille des parts ; on n’additionne que le nombre de parts.
summary-misconception-unlike_parts = Additionne des fractions sans les mettre au même dénominateur
summary-advice-unlike_parts = Recouvrez des tiers et des quarts avec les douzièmes des bandes de fractions, et notez chaque échange avant d’additionner.
summary-misconception-lost_whole = Oublie l’unité formée par les fractions
summary-advice-lost_whole = Faites échanger chaque bande complète de parts contre une unité, à placer avec les entiers avant de les additionner.
summary-misconception-fractions_left_out = Laisse les fractions de côté
summary-advice-fractions_left_out = Séparez les cartes en entiers et en fractions, faites le total de chaque tas, puis réunissez les deux.
summary-misconception-fraction_as_whole = Compte une fraction comme une unité
summary-advice-fraction_as_whole = Posez une bande de fraction sur chaque figure, et demandez combien il en faut pour égaler un as.
summary-misconception-fraction_as_decimal = Met les chiffres d’une fraction après la virgule
summary-advice-fraction_as_decimal = Pliez en deux une bande de dix carreaux pour montrer qu’un demi vaut cinq dixièmes, puis comparez avec 0.2 et 0.12.
summary-misconception-percentage_as_whole = Compte un pourcentage comme un entier
summary-advice-percentage_as_whole = Coloriez 25, 50 et 75 cases d’un carré de cent cases, et comparez chaque fois à l’unité.
summary-misconception-digits_as_denominator = Lit 0.5 comme un cinquième, ou 25% comme 1/25
summary-advice-digits_as_denominator = Coloriez 0.5 et un cinquième sur deux carrés de cent cases, et lisez chaque décimal en dixièmes ou en centièmes.
summary-misconception-face_as_ten = Compte 10 pour une figure
summary-advice-face_as_ten = Cette habitude vient d’autres jeux de cartes. Faites dire à voix haute la valeur de chaque carte avant d’additionner.
summary-misconception-face_as_rank = Compte 11, 12 et 13 pour les figures
summary-advice-face_as_rank = Rangez les cartes par valeur, avec les figures entre le joker et l’as.
summary-misconception-ace_high = Compte 11 ou 14 pour un as
summary-advice-ace_high = Montrez l’unique symbole de l’as, et faites dire à voix haute la valeur de chaque carte avant d’additionner.
summary-misconception-forgot_carry = Oublie la retenue
summary-advice-forgot_carry = Additionnez avec du matériel de base dix, en échangeant dix contre un, et notez aussitôt chaque retenue.
summary-misconception-carry_written = Écrit deux chiffres dans une colonne
summary-advice-carry_written = Cherchez un ordre de grandeur, puis posez l’addition avec un chiffre par carreau, en faisant les échanges avec du matériel de base dix.
summary-misconception-misaligned = Aligne les nombres à gauche
summary-advice-misaligned = Écrivez les deux nombres dans un tableau de numération, en commençant par les unités, et estimez le total avant d’additionner.
summary-misconception-lined_up_right = Aligne les décimaux sur leur dernier chiffre
summary-advice-lined_up_right = Écrivez les nombres comme des prix, en complétant avec des zéros, et estimez d’abord le résultat avec les parties entières.
summary-misconception-counted_places = Place la virgule comme dans une multiplication
summary-advice-counted_places = Estimez d’abord : une somme ne peut pas être plus petite que ses termes. Puis additionnez dans un tableau de numération où figure la virgule.
summary-misconception-ignored_point = Ne tient pas compte de la virgule
summary-advice-ignored_point = Lisez les nombres en euros ou en mètres, et demandez l’ordre de grandeur du résultat.
summary-misconception-decimals_apart = Additionne séparément parties entières et parties décimales
summary-advice-decimals_apart = Comptez de dixième en dixième au-delà de l’unité sur une droite graduée (0.8 ; 0.9 ; 1.0 ; 1.1), et échangez dix dixièmes contre une unité.
summary-misconception-smaller_from_larger = Soustrait le petit chiffre du grand, quel que soit celui du haut
summary-advice-smaller_from_larger = Ne construisez que le nombre du haut avec le matériel de base dix, puis demandez d’en retirer celui du bas : l’échange devient nécessaire.
summary-misconception-forgot_exchange = Fait l’échange sans diminuer la colonne voisine
summary-advice-forgot_exchange = Faites barrer et réécrire les deux colonnes à chaque échange de matériel, et vérifiez par une addition.
summary-misconception-face_value = Donne le chiffre au lieu de sa valeur
summary-advice-face_value = Construisez le nombre avec des cartes-nombres superposables, puis séparez-les pour voir ce que vaut chaque chiffre.
summary-misconception-wrong_column = Confond les colonnes
summary-advice-wrong_column = Faites nommer chaque colonne en partant des unités, puis lire le nombre à voix haute avant de répondre.
summary-misconception-tenths_as_tens = Confond dixièmes et dizaines, ou centièmes et centaines
summary-advice-tenths_as_tens = Montrez côte à côte une dizaine et un dixième de la même unité, et insistez sur « -aine » et « -ième » en lisant les colonnes.
summary-misconception-longer_is_larger = Pense que le décimal le plus long est le plus grand
summary-advice-longer_is_larger = Coloriez 0.4 et 0.34 sur des carrés de cent cases, et comparez colonne par colonne, en commençant par les dixièmes.
summary-misconception-shorter_is_larger = Pense que le décimal le plus court est le plus grand
summary-advice-shorter_is_larger = Placez 0.3 et 0.34 sur une droite graduée, pour montrer que les centièmes s’ajoutent aux dixièmes.
summary-misconception-first_digit = Compare les premiers chiffres, quel que soit leur rang
summary-advice-first_digit = Écrivez les nombres dans un tableau de numération, et demandez ce que vaut le premier chiffre de chacun.
summary-skill-several = Calculs de plusieurs types
summary-skill-skipping = Calculs passés
summary-advice-skipping = Demandez pourquoi. Les calculs sont peut-être trop difficiles, ou l’élève se dépêche pour suivre sa table.
summary-advice-several = Restez à ses côtés le temps d’une manche, en lui demandant de raisonner à voix haute. La difficulté vient peut-être de la lecture ou de la présentation, et non des maths.

summary-skill-addition = Addition
summary-advice-addition = Travaillez les compléments à 10 et à 20, et vérifiez chaque étape sur une droite graduée.
summary-skill-subtraction = Soustraction
summary-advice-subtraction = Avancez à partir du plus petit nombre sur une droite graduée, et vérifiez par une addition.
summary-skill-multiplication = Multiplication
summary-advice-multiplication = Représentez les produits manqués en lignes et en colonnes, et laissez une table de Pythagore à disposition.
summary-skill-division = Division
summary-advice-division = Transformez chaque division en multiplication à trou, et vérifiez en multipliant.
summary-skill-powers = Puissances
summary-advice-powers = Écrivez chaque puissance comme une multiplication répétée avant de la calculer.
summary-skill-factorials = Factorielles
summary-advice-factorials = Écrivez chaque factorielle comme un produit, en descendant jusqu’à 1.
summary-skill-longer-expressions = Effectuer de longs calculs en ligne
summary-advice-longer-expressions = Faites écrire une étape par ligne avant de réunir les étapes en un seul calcul.
summary-skill-equals-sign = Utiliser le signe égal
summary-advice-equals-sign = Lisez = comme « vaut autant que », et vérifiez à chaque ligne que les deux côtés ont la même valeur.
summary-skill-using-every-card = Utiliser chaque carte une fois
summary-advice-using-every-card = Étalez de vraies cartes et retournez chacune dès qu’elle est utilisée. Montrez que faire 0 ou 1 permet d’utiliser les cartes en trop.
summary-skill-using-enough-cards = Utiliser assez de cartes
summary-advice-using-enough-cards = Étalez de vraies cartes, retournez chacune dès qu’elle est utilisée, et comptez-les à la fin.
summary-skill-solving-deals = Trouver comment atteindre la cible
summary-advice-solving-deals = Proposez des tirages plus faciles ou le mode junior, et résolvez-en un ensemble avec de vraies cartes, en partant de la cible.
summary-misconception-order-of-operations = Calcule de gauche à droite, quelles que soient les opérations
summary-advice-order-of-operations = Comparez 2 + 3 × 4 et (2 + 3) × 4, et faites mettre entre parenthèses l’étape à effectuer en premier.
summary-misconception-equals-as-next-step = Utilise = pour dire « et ensuite »
summary-advice-equals-as-next-step = Demandez si l’égalité 9 − 3 = 6 − 2 est vraie, puis réécrivez la suite de calculs avec une étape par ligne.
summary-misconception-subtraction-reversed = Soustrait le petit nombre du grand, quel que soit l’ordre
summary-advice-subtraction-reversed = Faites représenter 3 − 5 et 5 − 3 par des bonds sur une droite graduée qui descend sous zéro.
summary-misconception-division-reversed = Divise le grand nombre par le petit, quel que soit l’ordre
summary-advice-division-reversed = Partagez 8 gâteaux entre 2 enfants, puis 2 gâteaux entre 8, et écrivez chaque division.
summary-misconception-divided-by-itself-is-zero = Pense qu’un nombre divisé par lui-même donne 0
summary-advice-divided-by-itself-is-zero = Partagez 6 jetons entre 6 enfants, et comparez avec 6 − 6.
summary-misconception-times-zero-changes-nothing = Pense que multiplier par 0 ne change rien
summary-advice-times-zero-changes-nothing = Disposez 5 assiettes vides, et comparez 5 × 0 avec 5 + 0 et 5 × 1.
summary-misconception-power-as-multiplication = Multiplie un nombre par son exposant
summary-advice-power-as-multiplication = Formez un carré de jetons pour 3 au carré, à côté de 3 × 2, et écrivez les puissances sous forme de produits.
