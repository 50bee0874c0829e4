print-title-deck = Playing cards
print-title-low-score = Low Score
print-title-fractions = Fraction bars and circles
print-deck-note = Print on thick card, so that nothing shows through. Cut along the dashed lines.
print-low-aim = Hold the four cards with the smallest sum.
print-low-need = Use a deck with jokers, or two decks for 9 or more players.
print-low-need-whole = Use a deck with two jokers and take out every J, Q and K. For 7 or more players, use two decks.
print-low-values = What the cards are worth
print-low-example = This hand makes
print-low-deal = Deal four cards each, face down. Look at two of yours, then lay all four face down in any order. Remember them: you can't look again or move them!
print-low-start = The other cards are the draw pile. Turn its top card up to start the discard pile.
print-low-turn = On your turn, take the top discard and swap it for one of your four, or draw a card and then swap it in or discard it. No peeking before you swap. The new card goes face down, and the old one face up on the discard pile. If nobody draws for three times round the table, the next player must.
print-low-call-any_time = Think your cards are the lowest? Call “Low score!” at any time. Anyone holding a card finishes their turn, and then everyone shows their cards and adds them up.
print-low-call-after_circuit = Think your cards are the lowest? Once everyone has had a turn, you can call “Low score!” at any time. Anyone holding a card finishes their turn, and then everyone shows their cards and adds them up.
print-low-score = A caller who is lower than everyone else scores 0. A caller who is tied or beaten scores their hand plus 10. Everyone else scores their hand.
print-low-run_out = If the draw pile runs out before anyone calls, finish that turn. Then everyone scores their hand.
print-low-win =
    { $count ->
        [one] The smallest score wins.
       *[other] Take it in turns to start a round. After { $count } rounds, the smallest total wins.
    }
print-fractions-bars = Fraction bars
print-fractions-bars-try = Cut along the lines. How many twelfths cover a half? A third? A quarter?
print-fractions-circles = Fraction circles
print-fractions-circles-try = Cut out the circles, then their parts. How many different ways can you find to make a whole?
