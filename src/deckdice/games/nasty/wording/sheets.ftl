print-title-nasty = The Nasty Game
print-nasty-aim = Build the best number, and give the digits that you don't want to somebody else.
print-nasty-need-0-9 = You need a board each, and a die or spinner numbered 0 to 9.
print-nasty-need-1-6 = You need a board each, and an ordinary die.
print-nasty-roll = On your turn, roll the die. Keep the digit by writing it in an empty square in this round's row, or pass it to a player who has an empty square.
print-nasty-passed = If you are passed a digit you must take it, but you choose the square. Play goes on with the player after the one who rolled.
print-nasty-full = If your row is full, you still roll, and you must pass the digit. If yours is the only row left to fill, you must keep it.
print-nasty-limit =
    { $count ->
        [one] Nobody can be passed more than one digit in a round, unless there is no other move.
       *[other] Nobody can be passed more than { $count } digits in a round, unless there is no other move.
    }
print-nasty-score = When every row is full, you score the number that yours makes. It can start with 0.
print-nasty-win-largest =
    { $count ->
        [one] The largest number wins.
       *[other] Take it in turns to start a round. After { $count } rounds, the largest total wins.
    }
print-nasty-win-smallest =
    { $count ->
        [one] The smallest number wins.
       *[other] Take it in turns to start a round. After { $count } rounds, the smallest total wins.
    }
print-nasty-win-average =
    { $count ->
        [one] Add all the numbers and divide by the number of players. The number closest to that average wins. This needs three or more players.
       *[other] Take it in turns to start a round. After { $count } rounds, add all the totals and divide by the number of players. The total closest to that average wins. This needs three or more players.
    }
print-nasty-tip-largest = Tip: keep big digits for the squares on the left, and give small digits away.
print-nasty-tip-smallest = Tip: keep small digits for the squares on the left, and give big digits away.
print-nasty-tip-average = Tip: keep middle-sized digits for the squares on the left, and give very big or very small ones away.
print-nasty-goal-largest = Largest wins
print-nasty-goal-smallest = Smallest wins
print-nasty-goal-average = Closest to the average wins
