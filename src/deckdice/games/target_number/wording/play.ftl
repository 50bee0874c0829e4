target-make = Make
target-steps = Your steps
target-undo = Undo
target-hint_button = Hint
target-solution_title = That was the last hint. See the answer?
target-solution_text = If you look, you can't win this round.
target-solution_yes = Show me
target-type_instead = Type
target-tap_instead = Tap
target-type_label = Your answer, as one sum or as steps
target-type_example = Like (9 − 3) × 2, or one step to a line
target-pass = Pass
target-all_pass = We all pass
target-pass_title = Pass this one?
target-pass_text = You won't win this round, but you will see a way to do it.
target-claim = I've got it!
target-who = Who has an answer?
target-release = Let others try
target-cards_won =
    { $deck ->
        [big_numbers] tiles
       *[other] cards
    }
target-progress = { $solved } solved it, { $thinking } still thinking
target-solved_by = { $count } solved it. How did they do it?
target-one_way = One way to do it
target-other_ways = Other ways
target-share = Share
target-share_text = Anyone who opens this link can try the same numbers.
target-copy = Copy the link
target-copied = Copied.
target-solution_for_all = Everyone here will see it, so none of you can win this round.
target-right = Yes! That makes { $target }.
target-no_answer = There is no answer here yet. Have a go!
target-too_long = That is too long for me to read. Keep it to { $count } characters.
target-too_deep = That has too many layers for me to read. Try writing it as steps.
target-unknown = I don't know what “{ $text }” means. Use numbers, brackets and signs like + and −.
target-unreadable = There is something here that I can't read. Use numbers, brackets and signs like + and −.
target-not_closed = A bracket is not closed. Add a ) where it should end.
target-not_opened = A bracket is closed that was never opened. Add a ( where it should start.
target-empty_brackets = There is nothing inside one pair of brackets.
target-number_after = A number is missing after the { $sign } sign.
target-number_before = A number is missing before the { $sign } sign.
target-sign_before = A sign is missing before the { $number }.
target-two_ways = I can read that ÷ in two ways. Add × or more brackets to show which you mean.
target-not_whole = { $step } is not a whole number, and this game has no fractions.
target-below_zero = { $step } goes below zero. In this game, start with the bigger number.
target-divide_by_zero = That comes to { $step }, and we can't divide by zero.
target-no_value = { $step } has no value.
target-not_exact = { $step } does not come out exactly.
target-factorial_of = Only a whole number has a factorial, so { $number } has none.
target-too_large = That number is too large.
target-no_card = There is no card { $number }.
target-joined = There is no card { $number }. Cards can't be joined to make a longer number.
target-target_used = There is no card { $number } to use. The target card is the one to make.
target-negated = There is no { $number } to use. A minus sign can't turn a card negative: take the card away from something.
target-negated_bracket = A minus sign needs a number in front of it, to take the bracket away from.
target-overused =
    { $count ->
        [one] The { $number } is used twice, but there is only one.
       *[other] The { $number } is used too often: there are only { $count } of them.
    }
target-overused_and_unused =
    { $count ->
        [one] The { $number } is used twice, and you have not used { $cards }.
       *[other] The { $number } is used too often: there are only { $count } of them. You have not used { $cards }.
    }
target-result_reused = You made { $number } and used it already. Each number that you make can be used once.
target-result_unused = You made { $number } but did not use it. Every card has to help make the target.
target-unused = Nearly! You still need to use { $cards }.
target-too_few = That makes the target! Now find a way that uses at least { $count } cards.
target-makes = This makes { $value }, not { $target }.
target-unfinished = Your sums are right so far. Keep going! You have { $numbers } left to make { $target }.
target-number = { $number }
target-not_begun = Join your cards with signs like + and − to make { $target }.
target-is_not = { $step } is not { $claim }. Have another look.
target-keep_going = You made { $target }! Can you use the other numbers too, and still have { $target }?
target-too_many_steps = That is a lot of steps. Undo some and try another way.
target-what_is = What is { $step }?
target-result_is = { $step } is { $value }. Put in { $value } and keep going.
target-another-new = A really new way! That makes { $count } different ways.
target-another-enough = That works too! { $count } ways is as many as I can count.
target-another-same = That works! But it is the same idea as one you found already. Can you find a really different way?
target-no_tile = Pick from the numbers that you have left.
target-claim_first = First say who has the answer.
target-claimed = Someone else is having a go.
target-invitation = You keep finding them! Are you ready to try using all five cards?
target-step_up = Play with all five
target-step_up_text = This starts a new game with all five cards. This one will wait for you on the home page.
target-ask_teacher = Ask your teacher for a game with all five.
target-claimed_alone = It's yours! The computer will wait a minute for you.

target-option-winning-race-tip = The first right answer wins the round.
target-option-winning-together-tip = Everyone with a right answer wins the round.
target-option-numbers-whole-tip = Every step must make a whole number, 0 or more.
target-option-numbers-integers-tip = You may go below zero, but not into fractions.
target-option-numbers-fractions-tip = You may go below zero, and use fractions.

target-reminder-all =
    { $count ->
        [4] Use all four cards, once each.
       *[other] Use all five cards, once each.
    }
target-reminder-junior = Use three cards or more, once each.
target-reminder-first = Use 2 cards or more.
target-reminder-first_signs = Tap + to add. Tap − to take away.
target-reminder-tiles = Use any of the tiles, once each.

target-prompt-all =
    { $who ->
        [you] Use all { $count ->
            [4] four
           *[other] five
        } cards to make { $target }.
       *[other] { $name }, use all { $count ->
            [4] four
           *[other] five
        } cards to make { $target }.
    }
target-prompt-junior =
    { $who ->
        [you] Use { $count } cards or more to make { $target }.
       *[other] { $name }, use { $count } cards or more to make { $target }.
    }
target-prompt-first =
    { $who ->
        [you] Can you make { $target }?
       *[other] { $name }, can you make { $target }?
    }
target-prompt-tiles =
    { $who ->
        [you] Use any of the tiles to make { $target }.
       *[other] { $name }, use any of the tiles to make { $target }.
    }
target-prompt-claim_all =
    { $count ->
        [4] Who can make { $target } with all four cards?
       *[other] Who can make { $target } with all five cards?
    }
target-prompt-claim_junior = Who can make { $target } with { $count } cards or more?
target-prompt-claim_first = Who can make { $target }?
target-prompt-claim_tiles = Who can make { $target } with any of the tiles?
target-prompt-solved = You made it! The others are still thinking.
target-prompt-another = You made it! Can you find another way to make { $target }?
target-prompt-passed = You passed. The others are still thinking.

target-status-solved = solved
target-status-passed = passed

target-event-dealt = The numbers are { $cards }.
target-event-solved = { $name } has solved it.
target-event-passed = { $name } has passed.

target-guide-start =
    { $deck ->
        [first] Tap a card. Tap + or −. Tap one more card.
        [big_numbers] Tap a tile, a sign and another tile. They join up into a new number.
       *[other] Tap a card, a sign and another card. They join up into a new number.
    }
target-guide-more =
    { $deck ->
        [first] You made a new card! Use it, or tap “Undo” to go back.
        [big_numbers] Your new number works just like a tile. Keep joining until you make the target.
       *[other] Your new number works just like a card. Keep joining until you make the target.
    }
target-guide-dead_end = Not this way. Tap “Undo” and try again!
target-guide-type = Type one long sum, or one step to a line, like 9 − 3 = 6. Then tap “Check”.
target-guide-claim = Everyone thinks at once. When you can see a way, tap “I've got it!”.
target-guide-asked =
    { $deck ->
        [first] Count the dots. Tap how many. Then tap “Check”.
       *[other] Work it out, tap the numbers, and then tap “Check”.
    }
target-guide-another =
    { $deck ->
        [first] Well done! Now try with other cards.
       *[other] You have won this round. The same sum in another order is not a new way.
    }

target-result-won =
    { $who ->
        [you] You win the { $prize }!
       *[other] { $name } wins the { $prize }!
    }
target-result-many = { $names } win { $prize } each!
target-result-prize =
    { $count ->
        [4] four
       *[other] six
    } { $deck ->
        [big_numbers] tiles
       *[other] cards
    }
target-result-nobody = That was a tricky one.
target-result-time = Time is up!

target-how-1 = The number in the gold box is the target. Make it from the other cards. An ace (A) is 1.
target-how-2 = Tap a card, a sign and another card. They join up into a new number.
target-how-3 = Use each card only once. The words by the target say how many cards you need.
target-how-4 = There is always a way. If you are stuck, tap “Undo”, “Hint” or “Pass”. It is fine to get it wrong!
target-how-5 = A right answer wins the cards. Whoever has the most after six rounds wins.

target-tips-1 = For a small target, keep your numbers small. For a big one, get close first.
target-tips-2 = A number take away itself is 0. Adding 0 changes nothing, and anything times 0 is 0.
target-tips-3 = A number divided by itself is 1. Multiplying by 1 changes nothing.
target-tips-4 = Going below zero is allowed, unless your game has whole numbers only.

target-right-chained = Yes! That makes { $target }. A tip: = means “is the same as”, so each step is better on its own line.

target-off-times = Multiplying is off in this game.
target-off-divide = Dividing is off in this game.
target-off-powers = Powers are off in this game.
target-off-factorials = Factorials (the ! sign) are off in this game.

target-cards-all =
    { $count ->
        [one] the { $number }
       *[other] all the { $number }s
    }
target-cards-both = both { $number }s
target-cards-some =
    { $count ->
        [one] one of the { $number }s
       *[other] { $count } of the { $number }s
    }

target-makes-order = This makes { $value }, not { $target }, because × and ÷ are done before + and −. Brackets can show what to do first.

target-is_not-longer = { $step } makes { $value }, not { $claim }.
target-is_not-order = { $step } makes { $value }, not { $claim }, because × and ÷ are done before + and −. Brackets can show what to do first.
target-is_not-exactly = { $step } is not exactly { $claim }. Write it as { $value }.
target-is_not-subtraction_reversed = { $step } is not { $claim }. The order matters when you take away: try it the other way round.
target-is_not-division_reversed = { $step } is not { $claim }. The order matters when you divide: try it the other way round.
target-is_not-divided_by_itself_is_zero = { $step } is not { $claim }. A number divided by itself is 1.
target-is_not-times_zero_changes_nothing = { $step } is not { $claim }. Any number times 0 is 0.
target-is_not-power_as_multiplication = { $step } is not { $claim }. A power multiplies a number by itself.

target-hint-off = Hints are off in this game.
target-hint-too_soon = Try a smaller hint first.
target-hint-on_track = Good so far! You can still make { $target } from here.
target-hint-undo = You can't make { $target } from here. Go back to before { $step }.
target-hint-undo_bounded = I can't find a way to { $target } from here. Go back to before { $step }.
target-hint-step = Try { $step } next.
target-hint-solution = Here is one way: { $solution } = { $target }.

target-tip-times_zero = Look for a 0 to wipe out numbers you don't need. Any number times 0 is 0. That is called the zero property of multiplication.
target-tip-make_zero = Can you make a 0? Adding 0 changes nothing. That is called the identity property of addition.
target-tip-have_zero = You have a 0, and adding 0 changes nothing. That is the identity property of addition.
target-tip-divide_to_one = Can you make a 1 by dividing a number by itself? Multiplying or dividing by 1 changes nothing. Those are called the identity properties of multiplication and division.
target-tip-make_one = Can you make a 1? Multiplying by 1 changes nothing. That is called the identity property of multiplication.
target-tip-have_one = You have a 1, and multiplying or dividing by 1 changes nothing. Those are the identity properties of multiplication and division.
target-tip-young-times_zero = Look for a 0 to wipe out numbers you don't need. Any number times 0 is 0.
target-tip-young-make_zero = Can you make a 0? Adding 0 changes nothing.
target-tip-young-have_zero = You have a 0. Adding 0 changes nothing.
target-tip-young-make_one = Can you make a 1? A number times 1 stays the same.
target-tip-young-have_one = You have a 1. A number times 1 stays the same.
target-tip-below_zero = Going below zero is allowed, and here it helps.
target-tip-fraction = This one needs a fraction on the way.
target-tip-power = A power will help here.
target-tip-factorial = A factorial will help here: 3! is 3 × 2 × 1.
target-tip-one_step = You are just one step away from { $target }. Try each sign.
target-tip-small = Keep your numbers small. You could finish with { $step }.
target-tip-backwards = Think about the last step first. You could make { $target } with { $step }.
target-tip-first-add = Find 2 cards that add up to { $target }. Count the dots.
target-tip-first-take_away = Take one card away from another, so that { $target } is left.
target-tip-first-begin = Can you make { $number } first?
target-tip-big-near = Get close first. Can you make { $number }? It is not far from { $target }.
target-tip-big-multiple = { $target } is a multiple of { $number }. What do you multiply { $number } by to get there?

target-daily-found =
    { $count ->
        [one] Your way
       *[other] Your { $count } ways
    }
target-daily-finish = I have finished
target-daily-result =
    { $count ->
        [0] That was a tricky one. There is a new deal tomorrow!
        [one] You found a way!
       *[other] You found { $count } ways!
    }
target-daily-pass_text = You will see a way to do it. There is a new deal tomorrow.
target-daily-tip =
    { $deck ->
        [first] Each new way wins a star. Try other cards!
       *[other] Each new way wins a star. The same sum in another order is not a new way.
    }

target-solo =
    { $count ->
        [0] Those were tricky. Hints can help next time!
        [one] You solved a deal!
       *[other] You solved { $count } deals!
    }
target-solo-perfect = A perfect game! You solved them all.

target-puzzle = Make { $target } from { $cards }
