fraction-mixed = { $whole } y { $part }
fraction-over = { $top } partido por { $bottom }
fraction-2 =
    { $count ->
        [one] un medio
       *[other] { $count } medios
    }
fraction-3 =
    { $count ->
        [one] un tercio
       *[other] { $count } tercios
    }
fraction-4 =
    { $count ->
        [one] un cuarto
       *[other] { $count } cuartos
    }
fraction-5 =
    { $count ->
        [one] un quinto
       *[other] { $count } quintos
    }
fraction-6 =
    { $count ->
        [one] un sexto
       *[other] { $count } sextos
    }
fraction-8 =
    { $count ->
        [one] un octavo
       *[other] { $count } octavos
    }
fraction-10 =
    { $count ->
        [one] un décimo
       *[other] { $count } décimos
    }
fraction-12 =
    { $count ->
        [one] un doceavo
       *[other] { $count } doceavos
    }

sign-plus = más
sign-minus = menos
sign-times = por
sign-divide = dividido entre
sign-equals = igual a
sign-power = elevado a
sign-factorial = factorial
sign-open = abrir paréntesis
sign-close = cerrar paréntesis

card-face_down = boca abajo
card-A = as
card-J = jota
card-Q = reina
card-K = rey
card-letter-A = A
card-letter-J = J
card-letter-Q = Q
card-letter-K = K
card-joker = comodín
card-joker_face = Joker
card-worth = { $name }, que vale { $worth }
card-shaded = { $name }, un círculo de { $parts } partes iguales con color en { $shaded }

sum-heading--3 = m
sum-heading--2 = c
sum-heading--1 = d
sum-heading-0 = U
sum-heading-1 = D
sum-heading-2 = C
sum-heading-3 = UM
sum-heading-4 = DM
sum-heading-5 = CM
sum-heading-6 = UMM
sum-heading-7 = DMM
sums-place--3 = milésimas
sums-place--2 = centésimas
sums-place--1 = décimas
sums-place-0 = unidades
sums-place-1 = decenas
sums-place-2 = centenas
sums-place-3 = unidades de millar
sums-place-4 = decenas de millar
sums-place-5 = centenas de millar
sums-place-6 = unidades de millón
sums-place-7 = decenas de millón
sums-unit--3 =
    { $count ->
        [one] milésima
       *[other] milésimas
    }
sums-unit--2 =
    { $count ->
        [one] centésima
       *[other] centésimas
    }
sums-unit--1 =
    { $count ->
        [one] décima
       *[other] décimas
    }
sums-unit-0 =
    { $count ->
        [one] unidad
       *[other] unidades
    }
sums-unit-1 =
    { $count ->
        [one] decena
       *[other] decenas
    }
sums-unit-2 =
    { $count ->
        [one] centena
       *[other] centenas
    }
sums-unit-3 =
    { $count ->
        [one] unidad de millar
       *[other] unidades de millar
    }
sums-unit-4 =
    { $count ->
        [one] decena de millar
       *[other] decenas de millar
    }
sums-unit-5 =
    { $count ->
        [one] centena de millar
       *[other] centenas de millar
    }
sums-unit-6 =
    { $count ->
        [one] unidad de millón
       *[other] unidades de millón
    }
sums-unit-7 =
    { $count ->
        [one] decena de millón
       *[other] decenas de millón
    }
sums-counted = { $count } { $unit }

sums-read-empty = Primero escribe tu respuesta.
sums-read-unreadable = No lo entiendo. ¿Puedes escribirlo como un solo número?
sums-read-how_many = ¿Qué cantidad? Escribe también el número.
sums-read-zero_denominator = Una fracción no puede tener un 0 abajo. ¿Cuántas partes forman la unidad?
