# Numbers in words. A language has as many of these entries as it needs.
#
# 345 is said by the first entry that exists of 345, 340, 300, 100 and 10. That entry is given:
#   $count     for 10, 100, 1000 and so on, how many of it there are
#   $many      that count in words
#   $rest      what is left over, in words
#   $left      how many digits that has, or 0 if nothing is left
#   $counting  what the number is a count of: 1000 for the 21 of 21000, decimal on either side of a point, or 0
#   $first     yes, or no if it is the rest of a longer number

words-0 = zero
words-1 = one
words-2 = two
words-3 = three
words-4 = four
words-5 = five
words-6 = six
words-7 = seven
words-8 = eight
words-9 = nine
words-10 = ten
words-11 = eleven
words-12 = twelve
words-13 = thirteen
words-14 = fourteen
words-15 = fifteen
words-16 = sixteen
words-17 = seventeen
words-18 = eighteen
words-19 = nineteen
words-20 =
    { $left ->
        [0] twenty
       *[other] twenty-{ $rest }
    }
words-30 =
    { $left ->
        [0] thirty
       *[other] thirty-{ $rest }
    }
words-40 =
    { $left ->
        [0] forty
       *[other] forty-{ $rest }
    }
words-50 =
    { $left ->
        [0] fifty
       *[other] fifty-{ $rest }
    }
words-60 =
    { $left ->
        [0] sixty
       *[other] sixty-{ $rest }
    }
words-70 =
    { $left ->
        [0] seventy
       *[other] seventy-{ $rest }
    }
words-80 =
    { $left ->
        [0] eighty
       *[other] eighty-{ $rest }
    }
words-90 =
    { $left ->
        [0] ninety
       *[other] ninety-{ $rest }
    }
words-100 =
    { $left ->
        [0] { $many } hundred
       *[other] { $many } hundred and { $rest }
    }
words-1000 =
    { $left ->
        [0] { $many } thousand
        [1] { $many } thousand and { $rest }
        [2] { $many } thousand and { $rest }
       *[other] { $many } thousand, { $rest }
    }
words-1000000 =
    { $left ->
        [0] { $many } million
        [1] { $many } million and { $rest }
        [2] { $many } million and { $rest }
       *[other] { $many } million, { $rest }
    }

# For 12.034, $whole is twelve and $wholes is 12; $part is thirty-four and $count is 34; $places is 3;
# $digits is zero three four; and $padded is zero thirty-four.
words-decimal = { $whole } point { $digits }
words-in_turn = { $some } { $next }
