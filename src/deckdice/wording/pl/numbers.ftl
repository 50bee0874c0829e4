words-0 = zero
words-1 =
    { $counting ->
        [decimal] { $first ->
            [yes] jedna
           *[no] jeden
        }
       *[other] jeden
    }
words-2 =
    { $counting ->
        [decimal] dwie
       *[other] dwa
    }
words-3 = trzy
words-4 = cztery
words-5 = pięć
words-6 = sześć
words-7 = siedem
words-8 = osiem
words-9 = dziewięć
words-10 = dziesięć
words-11 = jedenaście
words-12 = dwanaście
words-13 = trzynaście
words-14 = czternaście
words-15 = piętnaście
words-16 = szesnaście
words-17 = siedemnaście
words-18 = osiemnaście
words-19 = dziewiętnaście
words-20 =
    { $left ->
        [0] dwadzieścia
       *[other] dwadzieścia { $rest }
    }
words-30 =
    { $left ->
        [0] trzydzieści
       *[other] trzydzieści { $rest }
    }
words-40 =
    { $left ->
        [0] czterdzieści
       *[other] czterdzieści { $rest }
    }
words-50 =
    { $left ->
        [0] pięćdziesiąt
       *[other] pięćdziesiąt { $rest }
    }
words-60 =
    { $left ->
        [0] sześćdziesiąt
       *[other] sześćdziesiąt { $rest }
    }
words-70 =
    { $left ->
        [0] siedemdziesiąt
       *[other] siedemdziesiąt { $rest }
    }
words-80 =
    { $left ->
        [0] osiemdziesiąt
       *[other] osiemdziesiąt { $rest }
    }
words-90 =
    { $left ->
        [0] dziewięćdziesiąt
       *[other] dziewięćdziesiąt { $rest }
    }
words-100 =
    { $left ->
        [0] sto
       *[other] sto { $rest }
    }
words-200 =
    { $left ->
        [0] dwieście
       *[other] dwieście { $rest }
    }
words-300 =
    { $left ->
        [0] trzysta
       *[other] trzysta { $rest }
    }
words-400 =
    { $left ->
        [0] czterysta
       *[other] czterysta { $rest }
    }
words-500 =
    { $left ->
        [0] pięćset
       *[other] pięćset { $rest }
    }
words-600 =
    { $left ->
        [0] sześćset
       *[other] sześćset { $rest }
    }
words-700 =
    { $left ->
        [0] siedemset
       *[other] siedemset { $rest }
    }
words-800 =
    { $left ->
        [0] osiemset
       *[other] osiemset { $rest }
    }
words-900 =
    { $left ->
        [0] dziewięćset
       *[other] dziewięćset { $rest }
    }
words-1000 =
    { $count ->
        [one] tysiąc
        [few] { $many } tysiące
        [many] { $many } tysięcy
       *[other] { $many } tysięcy
    }{ $left ->
        [0] {""}
       *[other] {" "}{ $rest }
    }
words-1000000 =
    { $count ->
        [one] milion
        [few] { $many } miliony
        [many] { $many } milionów
       *[other] { $many } milionów
    }{ $left ->
        [0] {""}
       *[other] {" "}{ $rest }
    }

words-decimal =
    { $wholes ->
        [0] { $part }
        [one] { $whole } cała i { $part }
        [few] { $whole } całe i { $part }
        [many] { $whole } całych i { $part }
       *[other] { $whole } całych i { $part }
    } { $places ->
        [1] { $count ->
            [one] dziesiąta
            [few] dziesiąte
            [many] dziesiątych
           *[other] dziesiątych
        }
        [2] { $count ->
            [one] setna
            [few] setne
            [many] setnych
           *[other] setnych
        }
       *[other] { $count ->
            [one] tysięczna
            [few] tysięczne
            [many] tysięcznych
           *[other] tysięcznych
        }
    }
words-in_turn = { $some } { $next }
