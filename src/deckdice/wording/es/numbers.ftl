words-0 = cero
words-1 =
    { $counting ->
        [1000] un
        [1000000] un
       *[other] uno
    }
words-2 = dos
words-3 = tres
words-4 = cuatro
words-5 = cinco
words-6 = seis
words-7 = siete
words-8 = ocho
words-9 = nueve
words-10 =
    { $left ->
        [0] diez
       *[other] dieci{ $rest }
    }
words-11 = once
words-12 = doce
words-13 = trece
words-14 = catorce
words-15 = quince
words-16 = dieciséis
words-20 =
    { $left ->
        [0] veinte
       *[other] veinti{ $rest }
    }
words-21 =
    { $counting ->
        [1000] veintiún
        [1000000] veintiún
       *[other] veintiuno
    }
words-22 = veintidós
words-23 = veintitrés
words-26 = veintiséis
words-30 =
    { $left ->
        [0] treinta
       *[other] treinta y { $rest }
    }
words-40 =
    { $left ->
        [0] cuarenta
       *[other] cuarenta y { $rest }
    }
words-50 =
    { $left ->
        [0] cincuenta
       *[other] cincuenta y { $rest }
    }
words-60 =
    { $left ->
        [0] sesenta
       *[other] sesenta y { $rest }
    }
words-70 =
    { $left ->
        [0] setenta
       *[other] setenta y { $rest }
    }
words-80 =
    { $left ->
        [0] ochenta
       *[other] ochenta y { $rest }
    }
words-90 =
    { $left ->
        [0] noventa
       *[other] noventa y { $rest }
    }
words-100 =
    { $left ->
        [0] { $count ->
            [1] cien
           *[other] { $many }cientos
        }
       *[other] { $count ->
            [1] ciento
           *[other] { $many }cientos
        } { $rest }
    }
words-500 =
    { $left ->
        [0] quinientos
       *[other] quinientos { $rest }
    }
words-700 =
    { $left ->
        [0] setecientos
       *[other] setecientos { $rest }
    }
words-900 =
    { $left ->
        [0] novecientos
       *[other] novecientos { $rest }
    }
words-1000 =
    { $count ->
        [1] mil
       *[other] { $many } mil
    }{ $left ->
        [0] { "" }
       *[other] { " " }{ $rest }
    }
words-1000000 =
    { $count ->
        [1] un millón
       *[other] { $many } millones
    }{ $left ->
        [0] { "" }
       *[other] { " " }{ $rest }
    }

words-decimal = { $whole } coma { $padded }
words-in_turn = { $some } { $next }
