print-title-nasty = The Nasty Game
print-nasty-aim-nasty = Make the best number, and give the digits that you don't want to somebody else.
print-nasty-aim-nice = Make the best number. In this nice game, you keep every digit that you roll.
print-nasty-aim-same_roll = Make the best number. Everyone gets the same digits.
print-nasty-need-0-9 = You need a board each, and a die or spinner numbered 0 to 9.
print-nasty-need-1-6 = You need a board each, and an ordinary die.
print-nasty-roll-nasty = On your turn, roll the die. Write the digit in an empty square in this round's row, or give it to a player who has an empty square.
print-nasty-roll-nice = On your turn, roll the die. Write the digit in an empty square in this round's row. You can't move it later.
print-nasty-roll-same_roll = One person rolls the die for everyone. Hide your board, and write the digit in an empty square in this round's row. Then all show, and roll again.
print-nasty-target = The target is { $target }. Try to make a number near it.
print-nasty-roll_target = To start a round, roll the die once for each square. Those digits make the target. Everyone writes it down, and tries to make a number near it.
print-nasty-passed = If you are given a digit you must take it, but you choose the square. The next turn goes to the player after the one who rolled.
print-nasty-full = If your row is full, you still roll, and you must give the digit away. If only your row has room, you must keep it.
print-nasty-limit =
    { $count ->
        [one] Nobody can be given more than one digit in a round, unless there is no other move.
       *[other] Nobody can be given more than { $count } digits in a round, unless there is no other move.
    }
print-nasty-score = When every row is full, you score the number that yours makes. It can start with 0.
print-nasty-score_distance = When every row is full, work out how far your number is from the target. That is your score, whether you are above it or below it.
print-nasty-take_turns = Take it in turns to start a round.
print-nasty-win-largest =
    { $count ->
        [one] The biggest number wins.
       *[other] After { $count } rounds, the biggest total wins.
    }
print-nasty-win-smallest =
    { $count ->
        [one] The smallest number wins.
       *[other] After { $count } rounds, the smallest total wins.
    }
print-nasty-win-average =
    { $count ->
        [one] Add all the numbers and divide by the number of players. The number closest to that average wins. This needs three or more players.
       *[other] After { $count } rounds, add all the totals and divide by the number of players. The total closest to that average wins. This needs three or more players.
    }
print-nasty-win-target =
    { $count ->
        [one] The nearest number wins.
       *[other] After { $count } rounds, the smallest total wins.
    }
print-nasty-tip-largest = Tip: keep big digits for the squares on the left, and { $style ->
        [nasty] give small digits away.
       *[other] put small digits on the right.
    }
print-nasty-tip-smallest = Tip: keep small digits for the squares on the left, and { $style ->
        [nasty] give big digits away.
       *[other] put big digits on the right.
    }
print-nasty-tip-average = Tip: keep middle-sized digits for the squares on the left, and { $style ->
        [nasty] give very big or very small ones away.
       *[other] put very big or very small ones on the right.
    }
print-nasty-tip-target = Tip: save the square on the left for a digit that is close to the target's first digit.
print-nasty-goal-largest = Biggest wins
print-nasty-goal-smallest = Smallest wins
print-nasty-goal-average = Closest to the average wins
print-nasty-goal-target = Nearest the target wins
print-nasty-target_column = Target
print-nasty-distance = How far away?
