nasty-notes-ages = Ages 7 to 12, or from 5 with two squares and no passing. Two to four at a table, or the whole class in teams on one screen. About 15 minutes.
nasty-notes-skills-1 = Knowing what a digit is worth from its place, in whole numbers and decimals.
nasty-notes-skills-2 = Reading, comparing and ordering numbers, and writing them in expanded form.
nasty-notes-skills-3 = Column addition, subtraction as the distance from a target, and a first feel for chance.
nasty-notes-curriculum-1 = Number and place value: tens and ones from about 5, three-digit numbers at about 7, four-digit at 8, up to six digits from 9.
nasty-notes-curriculum-2 = Decimals: tenths and hundredths from about 8, thousandths from 9.
nasty-notes-curriculum-3 = Statistics: the mean, with “closest to the average”, from about 10.
nasty-notes-easier-1 = Two or three squares, the 1 to 6 die, and words as column headings.
nasty-notes-easier-2 = A pass limit of 1, so that nobody can be picked on.
nasty-notes-easier-3 = The nice style, in which nothing is passed. It comes from NRICH's Nice or Nasty, as does playing to a target.
nasty-notes-harder-1 = Six squares, or up to three decimal places. Turn off the headings and digit values.
nasty-notes-harder-2 = Play for the smallest total, for the one closest to the average, or to a target.
nasty-notes-talk-1 = You roll a 6 and your board is empty. Where would you put it, and why?
nasty-notes-talk-2 = Which digits do you keep, and which do you give away? What changes if the smallest total wins?
nasty-notes-talk-3 = Is it better to fill your best square early, or to wait for a better digit?
nasty-notes-talk-4 = Two boards are not full yet. When can you be sure which number will be larger?
nasty-notes-talk-5 = Which is larger, 12.4 or 12.37? How would you convince somebody?
nasty-notes-talk-6 = The target is 500. Which is nearer, 489 or 520? Does the first digit have to be a 5?

paper-sheet-nasty = The Nasty Game
paper-sheet-nasty-tip = Boards and a score sheet.

nasty-choose_roll = Choose the roll
nasty-setup-digit = Just rolled (if anything)
nasty-setup-digits = Each board needs { $count } squares, and the die has only the digits { $least } to { $most }.
nasty-setup-full = Leave at least one square empty.
nasty-setup-uneven = On the same roll, both boards need the same number of digits.
nasty-setup-out_of_turn = With no passing, the side to play needs as many digits as the other side, or one fewer.
nasty-option_decimal = { $place } ({ $figures })
nasty-option_give = Give it to { $player }
nasty-chance-exact = Stars show how many rounds in 10 would be won, if both sides play their best. A tie counts half.
nasty-chance-played_out = Stars show how many rounds in 10 would be won or tied. The computer played each choice out { $count } times.
nasty-chance-best = Stars show how many times in 10 you would end with the best number that you could still make.
nasty-chance-near = Stars show how many times in 10 you would end no more than { $near } from the target. The computer played each choice out { $count } times.
nasty-die-largest = Make the biggest number you can
nasty-die-smallest = Make the smallest number you can
nasty-die-target = Get as near to { $target } as you can
nasty-die-draw = Draw these squares on your whiteboard.
nasty-die-rolls =
    { $count ->
        [0] The rolls were { $rolls }. Boards up!
       *[other] Rolls so far: { $rolls }. { $count } to go.
    }
nasty-die-show_computer = Computer's number
nasty-die-computer = The computer made { $number }.
nasty-die-show_best = Best number
nasty-die-best = The best number with these digits is { $number }.

nasty-lesson-title-1 = Where does it go? (ages 7 to 8)
nasty-lesson-starter-1 = 10 minutes. Roll the big die three times for mini whiteboards. Have the boards held up, and put three of them in order.
nasty-lesson-game-1 = 20 minutes. The whole class plays three-digit numbers on the same roll, and says what a digit is worth after each round.
nasty-lesson-discussion-1 = 10 minutes. Vote on where a 7 should go. Draw out that it is worth 700 on the left, and that only two rolls beat it.
nasty-lesson-opening-1 = Once a digit is written, it stays. Which square matters most?
nasty-lesson-closing-1 = What is the 7 worth in each empty square?
nasty-lesson-title-2 = Keep it or give it? (ages 8 to 10)
nasty-lesson-starter-2 = 10 minutes. Play one round against the class. Give them a poor digit, so that they see how passing works.
nasty-lesson-game-2 = 25 minutes. Pairs play three rounds with four digits, and add their totals in columns.
nasty-lesson-discussion-2 = 10 minutes. Vote on a 3 when the other side has only its thousands left. Draw out that the thousands outweigh all the other squares.
nasty-lesson-opening-2 = Can the class beat the teacher?
nasty-lesson-closing-2 = Where would this 3 do you the most good?
nasty-lesson-title-3 = Tenths against hundredths (ages 9 to 11)
nasty-lesson-starter-3 = 10 minutes. Roll the big die for two decimal places. Ask who has the larger of two boards, and how they know.
nasty-lesson-game-3 = 25 minutes. Fours play on the same roll, then order the decimals and add their totals.
nasty-lesson-discussion-3 = 10 minutes. Vote on tenths or hundredths for a 6. Draw out that one tenth is more than nine hundredths.
nasty-lesson-opening-3 = Which square is worth ten times the hundredths square?
nasty-lesson-closing-3 = Which is more, 6 tenths or 9 hundredths? How could you show it?
