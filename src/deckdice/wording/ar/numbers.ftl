words-0 = صفر
words-1 = واحد
words-2 = اثنان
words-3 = ثلاثة
words-4 = أربعة
words-5 = خمسة
words-6 = ستة
words-7 = سبعة
words-8 = ثمانية
words-9 = تسعة
words-10 = عشرة
words-11 = أحد عشر
words-12 = اثنا عشر
words-13 = ثلاثة عشر
words-14 = أربعة عشر
words-15 = خمسة عشر
words-16 = ستة عشر
words-17 = سبعة عشر
words-18 = ثمانية عشر
words-19 = تسعة عشر
words-20 =
    { $left ->
        [0] عشرون
       *[other] { $rest } وعشرون
    }
words-30 =
    { $left ->
        [0] ثلاثون
       *[other] { $rest } وثلاثون
    }
words-40 =
    { $left ->
        [0] أربعون
       *[other] { $rest } وأربعون
    }
words-50 =
    { $left ->
        [0] خمسون
       *[other] { $rest } وخمسون
    }
words-60 =
    { $left ->
        [0] ستون
       *[other] { $rest } وستون
    }
words-70 =
    { $left ->
        [0] سبعون
       *[other] { $rest } وسبعون
    }
words-80 =
    { $left ->
        [0] ثمانون
       *[other] { $rest } وثمانون
    }
words-90 =
    { $left ->
        [0] تسعون
       *[other] { $rest } وتسعون
    }
words-100 =
    { $left ->
        [0] مئة
       *[other] مئة و{ $rest }
    }
words-200 =
    { $left ->
        [0] { $counting ->
            [1000] مئتا
           *[other] مئتان
        }
       *[other] مئتان و{ $rest }
    }
words-300 =
    { $left ->
        [0] ثلاثمئة
       *[other] ثلاثمئة و{ $rest }
    }
words-400 =
    { $left ->
        [0] أربعمئة
       *[other] أربعمئة و{ $rest }
    }
words-500 =
    { $left ->
        [0] خمسمئة
       *[other] خمسمئة و{ $rest }
    }
words-600 =
    { $left ->
        [0] ستمئة
       *[other] ستمئة و{ $rest }
    }
words-700 =
    { $left ->
        [0] سبعمئة
       *[other] سبعمئة و{ $rest }
    }
words-800 =
    { $left ->
        [0] ثمانمئة
       *[other] ثمانمئة و{ $rest }
    }
words-900 =
    { $left ->
        [0] تسعمئة
       *[other] تسعمئة و{ $rest }
    }
words-1000 =
    { $count ->
        [one] ألف
        [two] ألفان
        [few] { $many } آلاف
        [many] { $many } ألفا
       *[other] { $many } ألف
    }{ $left ->
        [0] { "" }
       *[other] { " " }و{ $rest }
    }
words-1000000 =
    { $count ->
        [one] مليون
        [two] مليونان
        [few] { $many } ملايين
        [many] { $many } مليونا
       *[other] { $many } مليون
    }{ $left ->
        [0] { "" }
       *[other] { " " }و{ $rest }
    }

words-decimal =
    { $wholes ->
        [0] { $part }
       *[other] { $whole } صحيح و{ $part }
    } من { $places ->
        [1] عشرة
        [2] مئة
       *[3] ألف
    }
words-in_turn = { $some } { $next }
