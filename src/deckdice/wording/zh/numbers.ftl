words-0 = 零
words-1 = 一
words-2 = 二
words-3 = 三
words-4 = 四
words-5 = 五
words-6 = 六
words-7 = 七
words-8 = 八
words-9 = 九
words-10 =
    { $count ->
        [1] { $first ->
            [yes] 十
           *[no] 一十
        }
       *[other] { $many }十
    }{ $rest }
words-100 =
    { $left ->
        [1] { $many }百零{ $rest }
       *[other] { $many }百{ $rest }
    }
words-1000 =
    { $left ->
        [0] { $many }千
        [3] { $many }千{ $rest }
       *[other] { $many }千零{ $rest }
    }
words-10000 =
    { $left ->
        [0] { $many }万
        [4] { $many }万{ $rest }
       *[other] { $many }万零{ $rest }
    }

words-decimal = { $whole }点{ $digits }
words-in_turn = { $some }{ $next }
