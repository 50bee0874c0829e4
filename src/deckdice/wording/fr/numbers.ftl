words-0 = zéro
words-1 = un
words-2 = deux
words-3 = trois
words-4 = quatre
words-5 = cinq
words-6 = six
words-7 = sept
words-8 = huit
words-9 = neuf
words-10 =
    { $left ->
        [0] dix
       *[other] dix-{ $rest }
    }
words-11 = onze
words-12 = douze
words-13 = treize
words-14 = quatorze
words-15 = quinze
words-16 = seize
words-20 =
    { $left ->
        [0] vingt
       *[other] vingt-{ $rest }
    }
words-21 = vingt et un
words-30 =
    { $left ->
        [0] trente
       *[other] trente-{ $rest }
    }
words-31 = trente et un
words-40 =
    { $left ->
        [0] quarante
       *[other] quarante-{ $rest }
    }
words-41 = quarante et un
words-50 =
    { $left ->
        [0] cinquante
       *[other] cinquante-{ $rest }
    }
words-51 = cinquante et un
words-60 =
    { $left ->
        [0] soixante
       *[other] soixante-{ $rest }
    }
words-61 = soixante et un
words-70 =
    { $left ->
        [0] soixante-dix
       *[other] soixante-dix-{ $rest }
    }
words-71 = soixante et onze
words-72 = soixante-douze
words-73 = soixante-treize
words-74 = soixante-quatorze
words-75 = soixante-quinze
words-76 = soixante-seize
words-80 =
    { $left ->
        [0] { $counting ->
            [1000] quatre-vingt
           *[other] quatre-vingts
        }
       *[other] quatre-vingt-{ $rest }
    }
words-90 =
    { $left ->
        [0] quatre-vingt-dix
       *[other] quatre-vingt-dix-{ $rest }
    }
words-91 = quatre-vingt-onze
words-92 = quatre-vingt-douze
words-93 = quatre-vingt-treize
words-94 = quatre-vingt-quatorze
words-95 = quatre-vingt-quinze
words-96 = quatre-vingt-seize
words-100 =
    { $count ->
        [1] { $left ->
            [0] cent
           *[other] cent { $rest }
        }
       *[other] { $left ->
            [0] { $counting ->
                [1000] { $many } cent
               *[other] { $many } cents
            }
           *[other] { $many } cent { $rest }
        }
    }
words-1000 =
    { $count ->
        [1] mille
       *[other] { $many } mille
    }{ $left ->
        [0] { "" }
       *[other] { " " }{ $rest }
    }
words-1000000 =
    { $count ->
        [1] un million
       *[other] { $many } millions
    }{ $left ->
        [0] { "" }
       *[other] { " " }{ $rest }
    }

words-decimal = { $whole } virgule { $padded }
words-in_turn = { $some } { $next }
