fraction-mixed = { $whole } et { $part }
fraction-over = { $top } sur { $bottom }
fraction-2 =
    { $count ->
        [one] { $count } demi
       *[other] { $count } demis
    }
fraction-3 = { $count } tiers
fraction-4 =
    { $count ->
        [one] { $count } quart
       *[other] { $count } quarts
    }
fraction-5 =
    { $count ->
        [one] { $count } cinquième
       *[other] { $count } cinquièmes
    }
fraction-6 =
    { $count ->
        [one] { $count } sixième
       *[other] { $count } sixièmes
    }
fraction-8 =
    { $count ->
        [one] { $count } huitième
       *[other] { $count } huitièmes
    }
fraction-10 =
    { $count ->
        [one] { $count } dixième
       *[other] { $count } dixièmes
    }
fraction-12 =
    { $count ->
        [one] { $count } douzième
       *[other] { $count } douzièmes
    }

sign-plus = plus
sign-minus = moins
sign-times = fois
sign-divide = divisé par
sign-equals = égale
sign-power = puissance
sign-factorial = factorielle
sign-open = parenthèse ouvrante
sign-close = parenthèse fermante

card-face_down = face cachée
card-A = as
card-J = valet
card-Q = dame
card-K = roi
card-letter-A = A
card-letter-J = V
card-letter-Q = D
card-letter-K = R
card-joker = joker
card-joker_face = Joker
card-worth = { $name }, qui vaut { $worth }
card-shaded = { $name }, un disque partagé en { $parts } parts égales, dont { $shaded } en couleur

sum-heading--3 = m
sum-heading--2 = c
sum-heading--1 = d
sum-heading-0 = U
sum-heading-1 = D
sum-heading-2 = C
sum-heading-3 = UM
sum-heading-4 = DM
sum-heading-5 = CM
sum-heading-6 = UMi
sum-heading-7 = DMi
sums-place--3 = millièmes
sums-place--2 = centièmes
sums-place--1 = dixièmes
sums-place-0 = unités
sums-place-1 = dizaines
sums-place-2 = centaines
sums-place-3 = milliers
sums-place-4 = dizaines de milliers
sums-place-5 = centaines de milliers
sums-place-6 = millions
sums-place-7 = dizaines de millions
sums-unit--3 =
    { $count ->
        [one] millième
       *[other] millièmes
    }
sums-unit--2 =
    { $count ->
        [one] centième
       *[other] centièmes
    }
sums-unit--1 =
    { $count ->
        [one] dixième
       *[other] dixièmes
    }
sums-unit-0 =
    { $count ->
        [one] unité
       *[other] unités
    }
sums-unit-1 =
    { $count ->
        [one] dizaine
       *[other] dizaines
    }
sums-unit-2 =
    { $count ->
        [one] centaine
       *[other] centaines
    }
sums-unit-3 =
    { $count ->
        [one] millier
       *[other] milliers
    }
sums-unit-4 =
    { $count ->
        [one] dizaine de milliers
       *[other] dizaines de milliers
    }
sums-unit-5 =
    { $count ->
        [one] centaine de milliers
       *[other] centaines de milliers
    }
sums-unit-6 =
    { $count ->
        [one] million
       *[other] millions
    }
sums-unit-7 =
    { $count ->
        [one] dizaine de millions
       *[other] dizaines de millions
    }
sums-counted = { $count } { $unit }

sums-read-empty = Écris d’abord ta réponse.
sums-read-unreadable = Je n’arrive pas à lire. Peux-tu écrire un seul nombre ?
sums-read-how_many = Combien y en a-t-il ? Écris aussi le nombre.
sums-read-zero_denominator = Une fraction ne peut pas avoir 0 en bas. Combien faut-il de parts pour faire une unité ?
