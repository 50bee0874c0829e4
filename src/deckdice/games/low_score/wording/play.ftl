low-call_too_early = You can call once everyone has had a turn.
low-must_draw = Nobody has drawn for a while, so this time you must draw.
low-must_swap = You took the face-up card, so swap it for one of yours.
low-position = Card { $position }: { $card }
low-ready = Ready: hide them
low-draw = Draw
low-draw_label = a card. { $count } left
low-left = { $count } left
low-take = Take
low-discard = Throw away
low-discards = Face up
low-empty = nothing
low-top_card = top card
low-you_drew = You drew: { $card }
low-call = Low score!
low-who_called = Who called “Low score!”?
low-no_call = Nobody: it was a mistake
low-called =
    { $who ->
        [you] You have called. The round ends after this turn.
       *[other] { $name } has called. The round ends after this turn.
    }
low-curtain = Pass the screen to { $name }.
low-curtain_others = Everyone else, look away!
low-curtain_lift = I am { $name }
low-on_top = . The face-up card is: { $card }
low-ran_out = The cards ran out.

low-option-cards-whole-tip = A joker is 0 and an ace is 1. There are no picture cards.
low-option-cards-halves-tip = A joker is 0 and an ace is 1. J, Q and K are 1/2 each.
low-option-cards-quarters-tip = A joker is 0 and an ace is 1. J is 1/4, Q is 1/2 and K is 3/4.
low-option-cards-eighths-tip = A joker is 0 and an ace is 1. J is 1/8, Q is 1/4 and K is 3/8.
low-option-cards-decimals-tip = A joker is 0 and an ace is 1. J is 0.25, Q is 0.5 and K is 0.7.
low-option-cards-equivalents-tip = A joker is 0 and an ace is 1. J is 1/4, Q is 1/2 and K is 3/4, shown as a fraction, a decimal, a percentage or a picture.
low-option-cards-mixed-tip = A joker is 0 and an ace is 1. J is 1/4, Q is 1/3 and K is 1/2.

low-reminder-aim = Swap your big cards for small ones.
low-reminder-any_time = Think you are lowest? Call “Low score!” at any time.
low-reminder-after_circuit = Think you are lowest? Call “Low score!” once everyone has had a turn.
low-reminder-risk = If you are lowest, you score 0. If not, or it is a tie, you add 10.

low-prompt-pick =
    { $who ->
        [you] Pick two cards to look at.
       *[other] { $name }, pick two cards to look at.
    }
low-prompt-pick_another = Now pick one more.
low-prompt-remember = Remember these two!
low-prompt-wait = Waiting for { $names }…
low-prompt-watch = It is { $name }'s turn.
low-prompt-choose =
    { $who ->
        [you] Your turn. Draw a card, or take the face-up one.
       *[other] { $name }, draw a card or take the face-up one.
    }
low-prompt-must_draw =
    { $who ->
        [you] Your turn. This time you must draw.
       *[other] { $name }, this time you must draw.
    }
low-prompt-drawn = Swap it, or throw it away.
low-prompt-taken = Which of your cards will you swap it for?

low-guide-pick = You want small cards. Tap two of your four to see them. This is your only look!
low-guide-remember = To move cards, tap one and then another. Try putting the smaller on the left.
low-guide-wait = Say your two cards to yourself while you wait.
low-guide-choose = Is the face-up card small? Take it. If not, tap the face-down pile to draw.
low-guide-must_draw = Nobody has drawn for a while, so tap the face-down pile.
low-guide-drawn = Is it small? Tap a big card of yours to swap. If not, tap “Throw away”.
low-guide-taken = Tap your biggest card, or one that you haven't seen.
low-guide-watch = Watch which cards the others take and throw away.
low-guide-call = Do your cards add up to the least? Tap “Low score!” to score 0. But if you are wrong, or it is a tie, you add 10.

low-event-turned_up = The face-up card is: { $card }.
low-event-drew =
    { $who ->
        [you] You drew a card.
       *[other] { $name } drew a card.
    }
low-event-took =
    { $who ->
        [you] You took the { $card }.
       *[other] { $name } took the { $card }.
    }
low-event-swapped =
    { $who ->
        [you] You swapped card { $position }. Out came: { $card }.
       *[other] { $name } swapped card { $position }. Out came: { $card }.
    }
low-event-discarded =
    { $who ->
        [you] You threw away: { $card }.
       *[other] { $name } threw away: { $card }.
    }
low-event-called =
    { $who ->
        [you] You called “Low score!”
       *[other] { $name } called “Low score!”
    }

low-result-won =
    { $who ->
        [you] You called, and you were lowest!
       *[other] { $name } called, and was lowest!
    }
low-result-lost =
    { $who ->
        [you] You called, but you were not lower than everyone.
       *[other] { $name } called, but was not lower than everyone.
    }
low-result-ran_out = The cards ran out, so everyone adds up their own.

low-score-hand = makes { $hand }
low-score-won = A good call scores 0!
low-score-lost = Add 10 for the call: { $score }

low-how-1 = You get four cards face down. Look at two of them, just once, and remember them.
low-how-2 = A joker is 0 and an ace is 1. Picture cards (J, Q and K) are worth less than 1, so they are good to have.
low-how-3 = On your turn, take the face-up card and swap it for one of yours. Or draw a card from the pile, then swap it or throw it away.
low-how-4 = You can't peek at a card before you swap it out.
low-how-5 = When you think your four add up to the least, call “Low score!”, even if it isn't your turn. The round stops.
low-how-6 = If you are lower than everyone, you score 0. If not, add up your cards and add 10 more. The others just add up their cards.
low-how-7 = After the last round, the smallest total wins.
low-how-8 = You can play with whole numbers, fractions or decimals. Each picture card shows what it is worth.

low-tips-1 = Always put your cards in the same order. Then they are easier to remember.
low-tips-2 = When you add up, start with the biggest card. Look for parts that make a whole.
low-tips-3 = More digits doesn't mean more: 0.25 is less than 0.7.

coach-low-should_draw =
    { $count ->
        [one] You took the face-up card, worth { $card }. Of the { $unseen } cards you hadn't seen, 1 was lower, so it was better to draw.
       *[other] You took the face-up card, worth { $card }. Of the { $unseen } cards you hadn't seen, { $count } were lower, so it was better to draw.
    }
coach-low-no_gain = You took the face-up card, worth { $card }, but it could hardly lower your score. If you draw a card, you can throw it away.
coach-low-should_take =
    { $count ->
        [one] You left the face-up card, worth { $card }. Of the { $unseen } cards you hadn't seen, only 1 was lower, so it was a good one to take.
       *[other] You left the face-up card, worth { $card }. Of the { $unseen } cards you hadn't seen, only { $count } were lower, so it was a good one to take.
    }
coach-low-should_take_lowest = You left the face-up card, worth { $card }. None of the { $unseen } cards you hadn't seen was lower, so it was the one to take.
coach-low-good_take =
    { $count ->
        [one] Well spotted! You took the face-up card, worth { $card }. Of the { $unseen } cards you hadn't seen, only 1 was lower.
       *[other] Well spotted! You took the face-up card, worth { $card }. Of the { $unseen } cards you hadn't seen, only { $count } were lower.
    }
coach-low-good_take_lowest = Well spotted! You took the face-up card, worth { $card }. None of the { $unseen } cards you hadn't seen was lower.
coach-low-good_draw =
    { $count ->
        [one] Good choice! You left the face-up card, worth { $card }, and drew. Of the { $unseen } cards you hadn't seen, 1 was lower.
       *[other] Good choice! You left the face-up card, worth { $card }, and drew. Of the { $unseen } cards you hadn't seen, { $count } were lower.
    }
coach-low-swapped_up = You swapped a card worth { $other } for one worth { $card }, so your hand went up by { $points }. You had seen that card before. Saying your cards in your head helps you to remember them.
coach-low-should_swap = You threw away a card worth { $card } while you had one worth { $other }. Swapping them would have taken { $points } off your hand.
coach-low-wrong_card = You swapped in a card worth { $card }, but kept one worth { $other }. Swapping that one out would have taken { $points } off your hand.
coach-low-blind_swap =
    { $count ->
        [one] You put a card worth { $card } in place of one that you had never seen. Of the { $unseen } cards you hadn't seen, only 1 was higher, so that was a risky swap.
       *[other] You put a card worth { $card } in place of one that you had never seen. Of the { $unseen } cards you hadn't seen, only { $count } were higher, so that was a risky swap.
    }
coach-low-should_try_unknown =
    { $count ->
        [one] You picked up a card worth { $card }. Of the { $unseen } cards you hadn't seen, 1 was higher, so try swapping it for a card that you don't know.
       *[other] You picked up a card worth { $card }. Of the { $unseen } cards you hadn't seen, { $count } were higher, so try swapping it for a card that you don't know.
    }
coach-low-good_swap = Well remembered! You swapped a card worth { $other } for one worth { $card }, which took { $points } off your hand.
coach-low-good_try =
    { $count ->
        [one] Good thinking! You put a card worth { $card } in place of one that you didn't know. Of the { $unseen } cards you hadn't seen, 1 was higher.
       *[other] Good thinking! You put a card worth { $card } in place of one that you didn't know. Of the { $unseen } cards you hadn't seen, { $count } were higher.
    }
coach-low-good_discard = Good choice! You threw away a card worth { $card }, which was too high to help your hand.
coach-low-risky_call =
    { $count ->
        [one] That was a risky call. With the cards you had seen, you would be lowest only about 1 time in 10, or less. A wrong call adds 10.
       *[other] That was a risky call. With the cards you had seen, you would be lowest only about { $count } times in 10. A wrong call adds 10.
    }
coach-low-bold_call =
    { $count ->
        [one] That was a brave call! With the cards you had seen, you would be lowest about 1 time in 10, or less.
       *[other] That was a brave call! With the cards you had seen, you would be lowest about { $count } times in 10.
    }
coach-low-good_call =
    { $count ->
        [9] That was a good time to call. With the cards you had seen, you would be lowest about 9 times in 10, or more.
       *[other] That was a good time to call. With the cards you had seen, you would be lowest about { $count } times in 10.
    }
coach-low-missed_call =
    { $count ->
        [9] You could have called “Low score!” after turn { $turn }. With the cards you had seen, you would be lowest about 9 times in 10, or more.
       *[other] You could have called “Low score!” after turn { $turn }. With the cards you had seen, you would be lowest about { $count } times in 10.
    }
