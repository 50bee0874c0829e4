seven-how-1 = Roll one die or two, and score the spots. Over seven scores nothing.
seven-notes-ages = Ages 5 and up, in pairs.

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
