fraction-mixed = { $whole } i { $part }
fraction-over = { $top } łamane przez { $bottom }
fraction-2 =
    { $count ->
        [2] dwie drugie
        [one] jedna druga
        [few] { $count } drugie
        [many] { $count } drugich
       *[other] { $count } drugich
    }
fraction-3 =
    { $count ->
        [2] dwie trzecie
        [one] jedna trzecia
        [few] { $count } trzecie
        [many] { $count } trzecich
       *[other] { $count } trzecich
    }
fraction-4 =
    { $count ->
        [2] dwie czwarte
        [one] jedna czwarta
        [few] { $count } czwarte
        [many] { $count } czwartych
       *[other] { $count } czwartych
    }
fraction-5 =
    { $count ->
        [2] dwie piąte
        [one] jedna piąta
        [few] { $count } piąte
        [many] { $count } piątych
       *[other] { $count } piątych
    }
fraction-6 =
    { $count ->
        [2] dwie szóste
        [one] jedna szósta
        [few] { $count } szóste
        [many] { $count } szóstych
       *[other] { $count } szóstych
    }
fraction-8 =
    { $count ->
        [2] dwie ósme
        [one] jedna ósma
        [few] { $count } ósme
        [many] { $count } ósmych
       *[other] { $count } ósmych
    }
fraction-10 =
    { $count ->
        [2] dwie dziesiąte
        [one] jedna dziesiąta
        [few] { $count } dziesiąte
        [many] { $count } dziesiątych
       *[other] { $count } dziesiątych
    }
fraction-12 =
    { $count ->
        [2] dwie dwunaste
        [one] jedna dwunasta
        [few] { $count } dwunaste
        [many] { $count } dwunastych
       *[other] { $count } dwunastych
    }

sign-plus = plus
sign-minus = minus
sign-times = razy
sign-divide = podzielić przez
sign-equals = równa się
sign-power = do potęgi
sign-factorial = silnia
sign-open = nawias otwierający
sign-close = nawias zamykający

card-face_down = zakryta
card-A = as
card-J = walet
card-Q = dama
card-K = król
card-letter-A = A
card-letter-J = W
card-letter-Q = D
card-letter-K = K
card-joker = joker
card-joker_face = Joker
card-worth = { $name }, wartość { $worth }
card-shaded = { $name }, koło z zamalowanymi częściami: { $shaded } z { $parts } równych części

sum-heading--3 = t
sum-heading--2 = s
sum-heading--1 = d
sum-heading-0 = J
sum-heading-1 = D
sum-heading-2 = S
sum-heading-3 = T
sum-heading-4 = DT
sum-heading-5 = ST
sum-heading-6 = M
sum-heading-7 = DM
sums-place--3 = części tysięczne
    .of = części tysięcznych
sums-place--2 = części setne
    .of = części setnych
sums-place--1 = części dziesiąte
    .of = części dziesiątych
sums-place-0 = jedności
    .of = jedności
sums-place-1 = dziesiątki
    .of = dziesiątek
sums-place-2 = setki
    .of = setek
sums-place-3 = tysiące
    .of = tysięcy
sums-place-4 = dziesiątki tysięcy
    .of = dziesiątek tysięcy
sums-place-5 = setki tysięcy
    .of = setek tysięcy
sums-place-6 = miliony
    .of = milionów
sums-place-7 = dziesiątki milionów
    .of = dziesiątek milionów
sums-unit--3 =
    { $count ->
        [one] część tysięczna
        [few] części tysięczne
        [many] części tysięcznych
       *[other] części tysięcznych
    }
    .object =
        { $count ->
            [one] część tysięczną
            [few] części tysięczne
            [many] części tysięcznych
           *[other] części tysięcznych
        }
sums-unit--2 =
    { $count ->
        [one] część setna
        [few] części setne
        [many] części setnych
       *[other] części setnych
    }
    .object =
        { $count ->
            [one] część setną
            [few] części setne
            [many] części setnych
           *[other] części setnych
        }
sums-unit--1 =
    { $count ->
        [one] część dziesiąta
        [few] części dziesiąte
        [many] części dziesiątych
       *[other] części dziesiątych
    }
    .object =
        { $count ->
            [one] część dziesiątą
            [few] części dziesiąte
            [many] części dziesiątych
           *[other] części dziesiątych
        }
sums-unit-0 =
    { $count ->
        [one] jedność
        [few] jedności
        [many] jedności
       *[other] jedności
    }
    .object =
        { $count ->
            [one] jedność
            [few] jedności
            [many] jedności
           *[other] jedności
        }
sums-unit-1 =
    { $count ->
        [one] dziesiątka
        [few] dziesiątki
        [many] dziesiątek
       *[other] dziesiątek
    }
    .object =
        { $count ->
            [one] dziesiątkę
            [few] dziesiątki
            [many] dziesiątek
           *[other] dziesiątek
        }
sums-unit-2 =
    { $count ->
        [one] setka
        [few] setki
        [many] setek
       *[other] setek
    }
    .object =
        { $count ->
            [one] setkę
            [few] setki
            [many] setek
           *[other] setek
        }
sums-unit-3 =
    { $count ->
        [one] tysiąc
        [few] tysiące
        [many] tysięcy
       *[other] tysięcy
    }
    .object =
        { $count ->
            [one] tysiąc
            [few] tysiące
            [many] tysięcy
           *[other] tysięcy
        }
sums-unit-4 =
    { $count ->
        [one] dziesiątka tysięcy
        [few] dziesiątki tysięcy
        [many] dziesiątek tysięcy
       *[other] dziesiątek tysięcy
    }
    .object =
        { $count ->
            [one] dziesiątkę tysięcy
            [few] dziesiątki tysięcy
            [many] dziesiątek tysięcy
           *[other] dziesiątek tysięcy
        }
sums-unit-5 =
    { $count ->
        [one] setka tysięcy
        [few] setki tysięcy
        [many] setek tysięcy
       *[other] setek tysięcy
    }
    .object =
        { $count ->
            [one] setkę tysięcy
            [few] setki tysięcy
            [many] setek tysięcy
           *[other] setek tysięcy
        }
sums-unit-6 =
    { $count ->
        [one] milion
        [few] miliony
        [many] milionów
       *[other] milionów
    }
    .object =
        { $count ->
            [one] milion
            [few] miliony
            [many] milionów
           *[other] milionów
        }
sums-unit-7 =
    { $count ->
        [one] dziesiątka milionów
        [few] dziesiątki milionów
        [many] dziesiątek milionów
       *[other] dziesiątek milionów
    }
    .object =
        { $count ->
            [one] dziesiątkę milionów
            [few] dziesiątki milionów
            [many] dziesiątek milionów
           *[other] dziesiątek milionów
        }
sums-counted = { $count } { $unit }
    .object = { $count } { $unit-object }

sums-read-empty = Najpierw wpisz odpowiedź.
sums-read-unreadable = Nie umiem tego odczytać. Zapiszesz to jako jedną liczbę?
sums-read-how_many = A ile ich jest? Dopisz liczbę.
sums-read-zero_denominator = Ułamek nie może mieć 0 na dole. Ile części tworzy całość?
