# Between the thousands of a long number. Voices are given it too.
number-separator = ,

fraction-mixed = { $whole } and { $part }
fraction-over = { $top } over { $bottom }
fraction-2 =
    { $count ->
        [one] one half
       *[other] { $count } halves
    }
fraction-3 =
    { $count ->
        [one] one third
       *[other] { $count } thirds
    }
fraction-4 =
    { $count ->
        [one] one quarter
       *[other] { $count } quarters
    }
fraction-5 =
    { $count ->
        [one] one fifth
       *[other] { $count } fifths
    }
fraction-6 =
    { $count ->
        [one] one sixth
       *[other] { $count } sixths
    }
fraction-8 =
    { $count ->
        [one] one eighth
       *[other] { $count } eighths
    }
fraction-10 =
    { $count ->
        [one] one tenth
       *[other] { $count } tenths
    }
fraction-12 =
    { $count ->
        [one] one twelfth
       *[other] { $count } twelfths
    }

sign-plus = plus
sign-minus = minus
sign-times = times
sign-divide = divided by
sign-equals = equals
sign-power = to the power of
sign-factorial = factorial
sign-open = open bracket
sign-close = close bracket

card-face_down = face down
card-A = ace
card-J = jack
card-Q = queen
card-K = king
card-joker = joker
card-joker_face = Joker
card-worth = { $name }, worth { $worth }
card-shaded = { $name }, a circle with { $shaded } of { $parts } equal parts coloured
