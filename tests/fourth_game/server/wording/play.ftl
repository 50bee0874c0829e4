seven-name = Seven or Under
seven-tagline = Roll high, but not over seven.
seven-topic = Chance · ages 5 and up
seven-how-1 = Roll one die or two, and score the spots. Over seven scores nothing.
seven-notes-ages = Ages 5 and up, in pairs.
seven-option-rounds = Rounds

seven-prompt =
    { $who ->
        [you] One die or two?
       *[other] It is { $name }'s turn.
    }
seven-roll =
    { $count ->
        [one] Roll one die
       *[other] Roll { $count } dice
    }

paper-sheet-seven = Seven or Under
paper-sheet-seven-tip = Lines to keep your rolls on.
print-title-seven = Seven or Under
seven-line = I rolled:
