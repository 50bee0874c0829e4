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
card-letter-A = A
card-letter-J = J
card-letter-Q = Q
card-letter-K = K
card-joker = joker
card-joker_face = Joker
card-worth = { $name }, worth { $worth }
card-shaded = { $name }, a circle with { $shaded } of { $parts } equal parts coloured

sum-heading--3 = th
sum-heading--2 = h
sum-heading--1 = t
sum-heading-0 = O
sum-heading-1 = T
sum-heading-2 = H
sum-heading-3 = Th
sum-heading-4 = TTh
sum-heading-5 = HTh
sum-heading-6 = M
sum-heading-7 = TM
sums-place--3 = thousandths
sums-place--2 = hundredths
sums-place--1 = tenths
sums-place-0 = ones
sums-place-1 = tens
sums-place-2 = hundreds
sums-place-3 = thousands
sums-place-4 = ten thousands
sums-place-5 = hundred thousands
sums-place-6 = millions
sums-place-7 = ten millions
sums-unit--3 =
    { $count ->
        [one] thousandth
       *[other] thousandths
    }
sums-unit--2 =
    { $count ->
        [one] hundredth
       *[other] hundredths
    }
sums-unit--1 =
    { $count ->
        [one] tenth
       *[other] tenths
    }
sums-unit-0 =
    { $count ->
        [one] one
       *[other] ones
    }
sums-unit-1 =
    { $count ->
        [one] ten
       *[other] tens
    }
sums-unit-2 =
    { $count ->
        [one] hundred
       *[other] hundreds
    }
sums-unit-3 =
    { $count ->
        [one] thousand
       *[other] thousands
    }
sums-unit-4 =
    { $count ->
        [one] ten thousand
       *[other] ten thousands
    }
sums-unit-5 =
    { $count ->
        [one] hundred thousand
       *[other] hundred thousands
    }
sums-unit-6 =
    { $count ->
        [one] million
       *[other] millions
    }
sums-unit-7 =
    { $count ->
        [one] ten million
       *[other] ten millions
    }
sums-counted = { $count } { $unit }

sums-read-empty = Write your answer first.
sums-read-unreadable = I can't read that. Can you write it as just one number?
sums-read-how_many = How many of them? Write the number too.
sums-read-zero_denominator = A fraction can't have 0 at the bottom. How many parts make the whole?
