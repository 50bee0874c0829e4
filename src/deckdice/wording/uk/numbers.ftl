words-0 = нуль
words-1 =
    { $counting ->
        [1000] одна
        [decimal] одна
       *[other] один
    }
words-2 =
    { $counting ->
        [1000] дві
        [decimal] дві
       *[other] два
    }
words-3 = три
words-4 = чотири
words-5 = п’ять
words-6 = шість
words-7 = сім
words-8 = вісім
words-9 = дев’ять
words-10 = десять
words-11 = одинадцять
words-12 = дванадцять
words-13 = тринадцять
words-14 = чотирнадцять
words-15 = п’ятнадцять
words-16 = шістнадцять
words-17 = сімнадцять
words-18 = вісімнадцять
words-19 = дев’ятнадцять
words-20 =
    { $left ->
        [0] двадцять
       *[other] двадцять { $rest }
    }
words-30 =
    { $left ->
        [0] тридцять
       *[other] тридцять { $rest }
    }
words-40 =
    { $left ->
        [0] сорок
       *[other] сорок { $rest }
    }
words-50 =
    { $left ->
        [0] п’ятдесят
       *[other] п’ятдесят { $rest }
    }
words-60 =
    { $left ->
        [0] шістдесят
       *[other] шістдесят { $rest }
    }
words-70 =
    { $left ->
        [0] сімдесят
       *[other] сімдесят { $rest }
    }
words-80 =
    { $left ->
        [0] вісімдесят
       *[other] вісімдесят { $rest }
    }
words-90 =
    { $left ->
        [0] дев’яносто
       *[other] дев’яносто { $rest }
    }
words-100 =
    { $left ->
        [0] сто
       *[other] сто { $rest }
    }
words-200 =
    { $left ->
        [0] двісті
       *[other] двісті { $rest }
    }
words-300 =
    { $left ->
        [0] триста
       *[other] триста { $rest }
    }
words-400 =
    { $left ->
        [0] чотириста
       *[other] чотириста { $rest }
    }
words-500 =
    { $left ->
        [0] п’ятсот
       *[other] п’ятсот { $rest }
    }
words-600 =
    { $left ->
        [0] шістсот
       *[other] шістсот { $rest }
    }
words-700 =
    { $left ->
        [0] сімсот
       *[other] сімсот { $rest }
    }
words-800 =
    { $left ->
        [0] вісімсот
       *[other] вісімсот { $rest }
    }
words-900 =
    { $left ->
        [0] дев’ятсот
       *[other] дев’ятсот { $rest }
    }
words-1000 = { $many } { $count ->
        [one] тисяча
        [few] тисячі
        [many] тисяч
       *[other] тисяч
    }{ $left ->
        [0] { "" }
       *[other] { " " }{ $rest }
    }
words-1000000 = { $many } { $count ->
        [one] мільйон
        [few] мільйони
        [many] мільйонів
       *[other] мільйонів
    }{ $left ->
        [0] { "" }
       *[other] { " " }{ $rest }
    }

words-decimal = { $whole } { $wholes ->
        [one] ціла
        [few] цілих
        [many] цілих
       *[other] цілих
    } { $part } { $places ->
        [1] { $count ->
            [one] десята
            [few] десятих
            [many] десятих
           *[other] десятих
        }
        [2] { $count ->
            [one] сота
            [few] сотих
            [many] сотих
           *[other] сотих
        }
       *[3] { $count ->
            [one] тисячна
            [few] тисячних
            [many] тисячних
           *[other] тисячних
        }
    }
words-in_turn = { $some } { $next }
