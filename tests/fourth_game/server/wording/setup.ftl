seven-option-rounds = Rounds
paper-sheet-seven = Seven or Under
paper-sheet-seven-tip = Lines to keep your rolls on.
