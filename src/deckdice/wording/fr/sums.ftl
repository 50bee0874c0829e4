sum-count = Calcul { $number } sur { $count }
sum-for = { $name } : { $prompt }
sum-next = Suivant
sum-show = Montre-moi
sum-skip = Passer
sum-answer = Ta réponse
sum-whole = Nombre entier
sum-numerator = Numérateur, le haut de la fraction
sum-denominator = Dénominateur, le bas de la fraction
sum-role-so_far = jusqu’ici
sum-role-round = cette manche
sum-role-penalty = pour l’annonce
sum-role-target = cible
sum-role-yours = ton nombre
sum-blank = le nombre qui manque
sum-your_order = Ton rangement
sum-largest = plus grand
sum-smallest = plus petit

sum-columns = { $terms }, posé en colonnes
sum-columns_how = Commence à droite.
sum-columns_exchange = Commence à droite. Pas assez ? Touche « Prendre 10 ».
sum-column = Colonne des { $column } : { $terms }.
sum-column_spare = Colonne des { $column } : aucun chiffre.
sum-column_carried = Retenue : { $carry }.
sum-column_now = En haut, il y a maintenant { $count }.
sum-column_box = Ton chiffre : { $digit }.
sum-column_empty = La case est vide.
sum-pad = Chiffres
sum-carry = Retenue
sum-exchange = Prendre 10
sum-left = Une case à gauche
sum-right = Une case à droite

sum-tool-counters = Jetons
sum-tool-line = Droite graduée
sum-tool-pieces = Parts de fractions
sum-again = Recommencer

sum-chart = Tableau de numération
sum-counters-apart = Voici tes nombres en jetons.
sum-counters-wholes = Voici seulement les nombres entiers.
sum-counters-bigger = Voici le plus grand nombre. Enlève le plus petit.
sum-counters-take = Enlever { $these }
sum-counters-taken = Tu as enlevé { $these }.
sum-counters-too_few = Il n’y a pas encore assez de jetons à enlever.
sum-counters-join = Tout regrouper
sum-counters-full = Une colonne a dix jetons ou plus.
sum-counters-exchange = Échanger { $these } contre { $those }
sum-counters-exchanged = Tu as échangé { $these } contre { $those }.
sum-counters-count = Maintenant, compte chaque colonne.
sum-counters-count_wholes = Maintenant, compte chaque colonne, puis ajoute les fractions.
sum-counters-digit = Combien valent en tout les jetons de la colonne marquée ?
sum-counters-order = Commence à gauche. Regarde les { $column } : quel nombre en a le plus ?

sum-line-start = Pars de { $start } et avance.
sum-line-start_back = Pars de { $start } et recule.
sum-line-jump = Bond de { $size }
sum-line-landing = { $start } + { $size }. Où arrives-tu ?
sum-line-more = { $size } de plus. Où arrives-tu ?
sum-line-landing_back = { $start } − { $size }. Où arrives-tu ?
sum-line-less = { $size } de moins. Où arrives-tu ?
sum-line-last = Dernier bond ! { $asked }
sum-line-note = J’arrive à
sum-line-unknown = ?
sum-line-dots = À quel nombre correspond chaque point ?
sum-line-scale = Une droite graduée de { $first } à { $last }.
sum-line-dot_on = Un point sur { $tick }.
sum-line-dot_between = Un point entre { $tick } et { $next }.

sum-pieces_how = Touche les parts pour les regrouper.
sum-pieces_count = Maintenant, compte les parts.
sum-pieces_filled = Parts dans une unité : { $parts }. Parts remplies : { $terms }.
sum-shape = Forme
sum-bars = Bandes
sum-circles = Disques

sums-ask-digit_repeated-shown = Que vaut le { $digit } marqué dans { $number } ?
sums-ask-own_hand = Additionne tes cartes.
sums-ask-hand = Maintenant, additionne ces cartes.
sums-ask-imagined = Et si tu avais ces cartes ? Additionne-les.
sums-ask-distance = Quel est l’écart entre ton nombre et la cible ?
sums-ask-total = Ajoute cette manche à ton total.
sums-ask-penalty = Ton annonce est ratée, alors ajoute encore 10. Quel est ton total maintenant ?
sums-ask-digit = Que vaut le { $digit } dans { $number } ?
sums-ask-digit_repeated = Que vaut le { $digit } marqué dans { $number } ? C’est le chiffre numéro { $position } en partant de la gauche.
sums-ask-deal = Quel nombre manque ?
sums-ask-order-largest = Range les nombres du plus grand au plus petit.
sums-ask-order-smallest = Range les nombres du plus petit au plus grand.
sums-ask-close-largest = Regarde bien ! Range-les du plus grand au plus petit.
sums-ask-close-smallest = Regarde bien ! Range-les du plus petit au plus grand.

sums-right = Oui, c’est juste !
sums-shown = Voici une façon de trouver.
sums-picture = Pas encore. Ce dessin peut t’aider.
sums-together = Ce n’est pas facile. Cherchons ensemble.
sums-tried_that = Tu as déjà essayé ça. Essaie une autre réponse, ou choisis « Montre-moi ».
sums-order_all = Place tous les nombres sur la ligne, une fois chacun.

sums-parts-2 =
    { $count ->
        [one] demi
       *[other] demis
    }
sums-parts-3 = tiers
sums-parts-4 =
    { $count ->
        [one] quart
       *[other] quarts
    }
sums-parts-6 =
    { $count ->
        [one] sixième
       *[other] sixièmes
    }
sums-parts-8 =
    { $count ->
        [one] huitième
       *[other] huitièmes
    }
sums-parts-12 =
    { $count ->
        [one] douzième
       *[other] douzièmes
    }

sums-right-same_as = Oui, c’est juste ! C’est égal à { $answer }.
sums-right-from_left = Oui, c’est bien { $answer } ! Chaque chiffre a sa colonne.

sums-read-gap = Tu as oublié une case. Quel chiffre va dedans ?
sums-read-space = Tu veux dire { $meant } ? Laisse un espace entre le nombre entier et la fraction.
sums-read-box_whole = Tu veux dire { $meant } ? Écris le { $whole } dans la grande case.
sums-read-box_empty =
    { $box ->
        [top] La case du haut est vide. Combien y a-t-il de parts ?
       *[bottom] La case du bas est vide. Combien faut-il de parts pour faire une unité ?
    }
sums-read-box =
    { $box ->
        [top] Regarde la case du haut. Peux-tu y écrire un seul nombre entier ?
        [bottom] Regarde la case du bas. Peux-tu y écrire un seul nombre entier ?
       *[whole] Regarde la grande case. Peux-tu y écrire seulement le nombre entier ?
    }
sums-read-rounded = C’est tout près ! Peux-tu l’écrire avec une fraction, pour que ce soit exact ?

sums-nudge-every_card = Pas tout à fait. As-tu compté toutes les cartes ?
sums-nudge-wholes_first = Pas tout à fait. Additionne d’abord les nombres entiers, puis les fractions.
sums-nudge-same_form = Pas tout à fait. Transforme d’abord chaque figure en quarts.
sums-nudge-largest = Pas tout à fait. Pars de la plus grande carte et continue à compter.
sums-nudge-columns = Pas tout à fait. Commence à droite et additionne colonne par colonne.
sums-nudge-take_away = Pas tout à fait. Commence à droite et soustrais colonne par colonne.
sums-nudge-added = Tu les as additionnés. Pour trouver l’écart, il faut faire une soustraction.
sums-nudge-line_up = Pas tout à fait. Mets les unités sous les unités, puis additionne colonne par colonne.
sums-nudge-deal = Pas tout à fait. Regarde bien chaque signe.
sums-nudge-try_it = Pas tout à fait. Mets ton nombre dans la case vide. Trouves-tu le même résultat des deux côtés ?
sums-nudge-digit = Pas tout à fait. Regarde seulement le { $digit }. Dans quelle colonne est-il ?
sums-nudge-backwards-largest = C’est le bon ordre, mais à l’envers. Commence par le plus grand.
sums-nudge-backwards-smallest = C’est le bon ordre, mais à l’envers. Commence par le plus petit.
sums-nudge-order-largest = Pas tout à fait. Regarde d’abord la colonne de gauche. Quel est le plus grand nombre ?
sums-nudge-order-smallest = Pas tout à fait. Regarde d’abord la colonne de gauche. Quel est le plus petit nombre ?

sums-slip-added_denominators = As-tu additionné les nombres du bas ? Ils indiquent seulement la taille des parts. Regroupe les parts. Quelle partie de l’unité remplissent-elles ?
sums-slip-unlike_parts = Ces parts n’ont pas la même taille. Découpe-les d’abord pour que toutes les parts aient la même taille. Ensuite, compte-les.
sums-slip-lost_whole = Tes fractions font plus d’une unité. As-tu ajouté cette unité ?
sums-slip-fractions_left_out = Tu as additionné les nombres entiers. Les fractions comptent aussi !
sums-slip-fraction_as_whole = Ici, une fraction n’est qu’une partie de l’unité : elle ajoute moins de 1.
sums-slip-fraction_as_decimal = On ne peut pas recopier les nombres d’une fraction après la virgule. Essaie d’écrire ta réponse avec une fraction.
sums-slip-percentage_as_whole = % veut dire « sur 100 ». 100%, c’est une seule unité : cette carte ajoute donc moins de 1.
sums-slip-digits_as_denominator = Ces chiffres ne sont pas le bas d’une fraction. 0.5 et 50% valent tous les deux un demi. Combien de quarts vaut chaque carte ?
sums-slip-face_as_ten = Dans ce jeu, la carte « { $card } » ne vaut pas 10. Elle vaut { $value }.
sums-slip-face_as_rank = Dans ce jeu, les figures ne valent pas 11, 12 et 13. La carte « { $card } » vaut { $value }.
sums-slip-ace_high = Dans ce jeu, l’as vaut seulement 1.
sums-slip-forgot_carry = Une des colonnes fait dix ou plus. As-tu mis la retenue dans la colonne suivante ?
sums-slip-carry_written = On n’écrit qu’un chiffre par colonne. Quand ça fait dix ou plus, mets une retenue dans la colonne suivante.
sums-slip-misaligned = Ces nombres n’ont pas la même longueur. Mets les unités sous les unités avant d’additionner.
sums-slip-lined_up_right = On dirait que tu as aligné les derniers chiffres. Aligne les virgules, pour avoir les unités sous les unités.
sums-slip-counted_places = Regarde où est ta virgule. Dans une addition, elle reste alignée avec les autres virgules.
sums-slip-ignored_point = Regarde la virgule. Le chiffre des unités est juste à sa gauche.
sums-slip-decimals_apart = Dix dixièmes font une unité : la retenue peut donc passer de l’autre côté de la virgule.
sums-slip-smaller_from_larger = On enlève toujours le chiffre du bas à celui du haut. Celui du haut est trop petit ? Fais un échange avec la colonne à sa gauche pour en avoir dix de plus.
sums-slip-forgot_exchange = Tu as fait un échange avec la colonne de gauche pour avoir dix : elle a donc un de moins. As-tu changé son chiffre ?
sums-slip-face_value = Le chiffre est bien { $digit }, mais c’est sa colonne qui dit ce qu’il vaut. Dans quelle colonne est-il ?
sums-slip-wrong_column = C’est le bon chiffre, mais pas la bonne colonne. Trouve les unités, et compte les colonnes à partir de là.
sums-slip-tenths_as_tens = Ce { $digit } est après la virgule : il vaut donc moins d’une unité.
sums-slip-longer_is_larger = Un nombre qui a plus de chiffres n’est pas toujours plus grand. Regarde d’abord la partie entière, puis les dixièmes.
sums-slip-shorter_is_larger = Un nombre qui a moins de chiffres n’est pas toujours plus grand. Si les dixièmes sont les mêmes, regarde les centièmes.
sums-slip-first_digit = Les premiers chiffres ne sont pas tous dans la même colonne. Aligne les unités, puis regarde encore.

sums-slip-order-of-operations = Calcule d’abord × et ÷. Ensuite, + et −.
sums-slip-equals-as-next-step = Le signe = veut dire « vaut autant que ». Il faut trouver le même nombre des deux côtés.
sums-slip-subtraction-reversed = Dans une soustraction, l’ordre compte. Le nombre qui manque est celui du départ.
sums-slip-division-reversed = Dans une division, l’ordre compte. Le nombre qui manque est celui qu’on partage.
sums-slip-divided-by-itself-is-zero = Un nombre est contenu une fois dans lui-même : cette partie du calcul fait donc 1.
sums-slip-times-zero-changes-nothing = Un nombre multiplié par 0 donne toujours 0.
sums-slip-power-as-multiplication = Le nombre écrit en petit dit combien de fois l’autre apparaît dans la multiplication.

sums-step-try = Essaie { $number } dans la case vide.
sums-step-calculation = { $terms } = { $result }
sums-step-wholes = Additionne les nombres entiers, en commençant par le plus grand : { $terms } = { $result }.
sums-step-same_size = Découpe les fractions en { $parts } : { $changes }.
sums-step-parts = Additionne les fractions : { $terms } = { $result }.
sums-step-simplify = { $fraction }, c’est égal à { $result }.
sums-step-picture = Le dessin représente { $fraction }.
sums-step-together = Regroupe les entiers et les fractions : { $terms } = { $result }.
sums-step-zeros = Un joker vaut 0, donc les cartes font { $result }.
sums-step-column = Additionne les { $column } : { $terms } = { $result }.
sums-step-column_alone = Dans la colonne des { $column }, il y a seulement { $result }.
sums-step-carry = Additionne les { $column } : { $terms } = { $result }. Pose { $digit } et retiens { $carry }.
sums-step-too_few = Tu as { $held } : tu ne peux pas enlever { $wanted }.
sums-step-exchange = Échange { $one } contre { $ten }.
sums-step-take = Soustrais les { $column } : { $terms } = { $result }.
sums-step-so = Donc { $terms } = { $result }.
sums-step-digit_column = Le { $digit } est le chiffre des { $column }.
sums-step-digit_worth = Il vaut donc { $counted }, c’est-à-dire { $result }.
sums-step-line_up = Aligne les unités. Puis regarde chaque colonne, en commençant à gauche.
sums-step-largest = { $first } est plus grand que { $second }, car { $this }, c’est plus que { $that }.
sums-step-smallest = { $first } est plus petit que { $second }, car { $this }, c’est moins que { $that }.
sums-step-equal = { $first } et { $second } sont égaux : tu peux commencer par l’un ou par l’autre.
