low-call_too_early = You can call once everyone has had a turn.
low-must_draw = Nobody has drawn for a while, so this time you must draw.
low-must_swap = A card from the discard pile has to be swapped in.
low-name = Low Score
low-tagline = Hold the four cards with the smallest sum.
low-topic = Fractions · ages 9 to 12
low-position = Card { $position }: { $card }
low-ready = Ready: hide them
low-draw = Draw
low-draw_label = a card. { $count } left
low-left = { $count } left
low-take = Take
low-discard = Discard
low-discards = Discards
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
low-curtain = Pass the device to { $name }.
low-curtain_others = Everyone else, look away!
low-curtain_lift = I am { $name }
low-on_top = . On top of the discards: { $card }
low-ran_out = The cards ran out.

low-preset-1 = Whole numbers only, over three rounds.
low-preset-2 = Picture cards are halves.
low-preset-3 = Picture cards are quarters, thirds and halves.

low-option-cards = Cards
low-option-cards-whole = Whole numbers
low-option-cards-whole-tip = A joker is 0 and an ace is 1. There are no picture cards.
low-option-cards-halves = Halves
low-option-cards-halves-tip = A joker is 0 and an ace is 1. J, Q and K are 1/2 each.
low-option-cards-mixed = Mixed fractions
low-option-cards-mixed-tip = A joker is 0 and an ace is 1. J is 1/4, Q is 1/3 and K is 1/2.
low-option-rounds = Rounds
low-option-calls = Calling “Low score!”
low-option-calls-any_time = At any time
low-option-calls-after_circuit = After everyone's first turn
low-option-sums = Children do the sums
low-option-sums-off = No
low-option-sums-own = Their own hand
low-option-sums-all = Every hand

low-reminder-aim = Swap your big cards for small ones.
low-reminder-any_time = Think you are lowest? Call “Low score!” at any time.
low-reminder-after_circuit = Think you are lowest? Call “Low score!” once everyone has had a turn.
low-reminder-risk = Right, and you score 0. Wrong or tied, and you add 10.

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
        [you] Your turn. Draw a card, or take the discard.
       *[other] { $name }, draw a card or take the discard.
    }
low-prompt-must_draw =
    { $who ->
        [you] Your turn. This time you must draw.
       *[other] { $name }, this time you must draw.
    }
low-prompt-drawn = Swap it for one of your cards, or discard it.
low-prompt-taken = Which of your cards will it replace?

low-guide-pick = You want small cards. Tap two of your four to see them. This is your only look!
low-guide-remember = To move cards, tap one and then another. Try putting the smaller on the left.
low-guide-wait = Say your two cards to yourself while you wait.
low-guide-choose = Is the face-up card small? Take it. If not, tap the face-down pile to draw.
low-guide-must_draw = Nobody has drawn for a while, so tap the face-down pile.
low-guide-drawn = If it is small, tap a big card of yours to swap. If not, tap “Discard”.
low-guide-taken = Tap your biggest card, or one that you haven't seen.
low-guide-watch = Watch which cards the others take and throw away.
low-guide-call = Think your cards add up to the least? Tap “Low score!”. Right, and you score 0. Wrong or tied, and you add 10.

low-event-turned_up = The first discard is: { $card }.
low-event-drew =
    { $who ->
        [you] You drew a card.
       *[other] { $name } drew a card.
    }
low-event-took =
    { $who ->
        [you] You took the { $card } from the discards.
       *[other] { $name } took the { $card } from the discards.
    }
low-event-swapped =
    { $who ->
        [you] You swapped card { $position }. Out came: { $card }.
       *[other] { $name } swapped card { $position }. Out came: { $card }.
    }
low-event-discarded =
    { $who ->
        [you] You discarded: { $card }.
       *[other] { $name } discarded: { $card }.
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
low-result-ran_out = The cards ran out, so everyone scores their hand.

low-score-hand = makes { $hand }
low-score-won = A winning call scores 0.
low-score-lost = Add 10 for the call: { $score }

low-how-1 = You get four cards face down. Look at two of them, just once, and remember them.
low-how-2 = A joker is 0 and an ace is 1. Picture cards are fractions, so they are good to have.
low-how-3 = On your turn, take the top discard and swap it for one of your cards. Or draw a card, then swap it in or discard it.
low-how-4 = You can't peek at a card before you swap it out.
low-how-5 = When you think your four add up to the least, call “Low score!”, even if it isn't your turn. The round stops.
low-how-6 = If you are lower than everyone, you score 0. If not, you score your hand plus 10. The others score their hands.
low-how-7 = After the last round, the smallest total wins.

low-tips-1 = Always lay out your cards the same way, and they are easier to remember.
low-tips-2 = When you add up, start with the biggest card, and pair halves into wholes.

coach-low-should_draw =
    { $count ->
        [one] You took a card worth { $card } from the discard pile. Of the { $unseen } cards you hadn't seen, 1 was lower, so drawing was the better bet.
       *[other] You took a card worth { $card } from the discard pile. Of the { $unseen } cards you hadn't seen, { $count } were lower, so drawing was the better bet.
    }
coach-low-no_gain = You took a card worth { $card } from the discard pile, but it could hardly lower your hand. A card that you draw can be thrown away.
coach-low-should_take =
    { $count ->
        [one] You drew when a card worth { $card } was on the discard pile. Of the { $unseen } cards you hadn't seen, only 1 was lower, so taking it was the better bet.
       *[other] You drew when a card worth { $card } was on the discard pile. Of the { $unseen } cards you hadn't seen, only { $count } were lower, so taking it was the better bet.
    }
coach-low-should_take_lowest = You drew when a card worth { $card } was on the discard pile. None of the { $unseen } cards you hadn't seen was lower, so it was the one to take.
coach-low-good_take =
    { $count ->
        [one] Well spotted! You took a card worth { $card } from the discard pile. Of the { $unseen } cards you hadn't seen, only 1 was lower.
       *[other] Well spotted! You took a card worth { $card } from the discard pile. Of the { $unseen } cards you hadn't seen, only { $count } were lower.
    }
coach-low-good_take_lowest = Well spotted! You took a card worth { $card } from the discard pile. None of the { $unseen } cards you hadn't seen was lower.
coach-low-good_draw =
    { $count ->
        [one] Good choice! You left a card worth { $card } on the discard pile and drew instead. Of the { $unseen } cards you hadn't seen, 1 was lower.
       *[other] Good choice! You left a card worth { $card } on the discard pile and drew instead. Of the { $unseen } cards you hadn't seen, { $count } were lower.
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
        [one] You picked up a card worth { $card }. Of the { $unseen } cards you hadn't seen, 1 was higher, so its best place was instead of a card that you didn't know.
       *[other] You picked up a card worth { $card }. Of the { $unseen } cards you hadn't seen, { $count } were higher, so its best place was instead of a card that you didn't know.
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
        [one] That was a risky call. From what you had seen, your hand would be the lowest only about 1 time in 10 at best, and a wrong call costs 10 points.
       *[other] That was a risky call. From what you had seen, your hand would be the lowest only about { $count } times in 10, and a wrong call costs 10 points.
    }
coach-low-bold_call =
    { $count ->
        [one] That was a bold call! From what you had seen, your hand would be the lowest about 1 time in 10 at best.
       *[other] That was a bold call! From what you had seen, your hand would be the lowest about { $count } times in 10.
    }
coach-low-good_call =
    { $count ->
        [9] That was a good time to call. From what you had seen, your hand would be the lowest about 9 times in 10, or more.
       *[other] That was a good time to call. From what you had seen, your hand would be the lowest about { $count } times in 10.
    }
coach-low-missed_call =
    { $count ->
        [9] You could have called “Low score!” after your turn number { $turn }. From what you had seen, your hand would be the lowest about 9 times in 10, or more.
       *[other] You could have called “Low score!” after your turn number { $turn }. From what you had seen, your hand would be the lowest about { $count } times in 10.
    }
