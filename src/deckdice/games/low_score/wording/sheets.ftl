print-title-deck = Playing cards
print-title-low-score = Low Score
print-title-fractions = Fraction bars and circles
print-deck-note = Print on thick card, so that nothing shows through. Cut along the dashed lines.
print-low-aim = Get the four cards that add up to the least.
print-low-need = Use a deck with jokers, or two decks for 9 or more players.
print-low-need-whole = Use a deck with two jokers and take out every J, Q and K. For 7 or more players, use two decks.
print-low-forms = The suits show the same worth as a fraction, a decimal, a percentage or a picture.
print-low-values = What the cards are worth
print-low-example = This hand makes
print-low-deal = Deal four cards each, face down. Look at two of yours, then lay all four face down in any order. Remember them: you can't look again or move them!
print-low-start = Put the other cards in a pile, face down. Turn the top one over to start a face-up pile.
print-low-turn = On your turn, take the top face-up card and swap it for one of yours. Or draw a face-down card, then swap it or throw it away. No peeking before you swap! The new card goes face down, and the old one on the face-up pile. If nobody draws for three times round the table, the next player must.
print-low-call-any_time = Think your cards are the lowest? Call “Low score!” at any time. Anyone holding a card finishes their turn, and then everyone shows their cards and adds them up.
print-low-call-after_circuit = Think your cards are the lowest? Once everyone has had a turn, you can call “Low score!” at any time. Anyone holding a card finishes their turn, and then everyone shows their cards and adds them up.
print-low-score = If you called and are lower than everyone, you score 0. If not, add up your cards and add 10 more. The others just add up their cards.
print-low-run_out = If the face-down pile runs out before anyone calls, finish that turn. Then everyone adds up their cards.
print-low-win =
    { $count ->
        [one] The smallest score wins.
       *[other] Take it in turns to start a round. After { $count } rounds, the smallest total wins.
    }
print-fractions-bars = Fraction bars
print-fractions-bars-try = Cut along the lines. { $cards ->
        [quarters] How many quarters cover a half? A whole? One and a half?
        [eighths] How many eighths cover a quarter? A half? Three quarters?
        [decimals] Which pieces cover 0.7? Which is longer, 0.25 or 0.5?
        [equivalents] Which pieces are the same size? How many ways can you make 75%?
       *[other] How many twelfths cover a half? A third? A quarter?
    }
print-fractions-circles = Fraction circles
print-fractions-circles-try = Cut out the circles, then their parts. How many different ways can you find to make a whole?
