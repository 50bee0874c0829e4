nasty-square_taken = Choose one of your empty squares.
nasty-must_take = You were given this digit, so it has to go on your board.
nasty-cannot_pass = You can't give that player a digit now.
nasty-no_passing = In this game you keep every digit. Choose one of your empty squares.
nasty-average = The average is { $average }.
nasty-average_about = The average is about { $average }.
nasty-give = Give
nasty-give_to = Give the { $digit } to { $name }
nasty-board = { $name }'s board
nasty-board_in_play = { $name }'s board, in play
nasty-point = decimal point
nasty-digit_value = { $digit } in the { $place } is worth { $value }
nasty-target = Target
nasty-distance = { $distance } away
nasty-bullseye = Spot on!

nasty-option-style-same_roll-tip = Everyone gets the same digit. Your square is a secret until all have chosen.
nasty-option-goal-largest-tip = Keep big digits for the squares on the left, and { $style ->
        [nasty] give small ones away.
       *[other] put small ones on the right.
    }
nasty-option-goal-smallest-tip = Keep small digits for the squares on the left, and { $style ->
        [nasty] give big ones away.
       *[other] put big ones on the right.
    }
nasty-option-goal-average-tip = Keep middle-sized digits for the left, and { $style ->
        [nasty] give very big or very small ones away.
       *[other] put very big or very small ones on the right.
    }
nasty-option-goal-target-tip = Save the left square for a digit like the target's first one.

nasty-goal-largest = The biggest total wins.
nasty-goal-smallest = The smallest total wins.
nasty-goal-average = The total closest to everyone's average wins.
nasty-goal-target = You score how far you are from the target. The smallest total wins.

nasty-reminder-turn = Roll, then keep the digit or give it away.
nasty-reminder-nice = Roll, then choose a square.
nasty-reminder-passed = If you are given a digit you must take it, but you choose its square.
nasty-reminder-limit =
    { $count ->
        [one] Nobody can be given more than 1 digit in a round.
       *[other] Nobody can be given more than { $count } digits in a round.
    }

nasty-square-empty = { $place }: empty
nasty-square-digit = { $place }: { $digit }
nasty-square-passed = { $place }: { $digit }, given by another player

nasty-prompt-roll =
    { $who ->
        [you] Your turn. Roll the die!
       *[other] { $name }, roll the die!
    }
nasty-prompt-decide =
    { $who ->
        [you] Keep the { $digit }, or give it away?
       *[other] { $name }, keep the { $digit } or give it away?
    }
nasty-prompt-must_keep =
    { $who ->
        [you] Where will your { $digit } go?
       *[other] { $name }, where will your { $digit } go?
    }
nasty-prompt-must_pass =
    { $who ->
        [you] Your board is full. Who gets the { $digit }?
       *[other] { $name }, your board is full. Who gets the { $digit }?
    }
nasty-prompt-passed =
    { $who ->
        [you] { $giver } gave you the { $digit }! Choose a square.
       *[other] { $giver } gave the { $digit } to { $name }! Choose a square.
    }

nasty-watch-roll = It is { $name }'s turn.
nasty-watch-decide = { $name } rolled { $digit }.
nasty-watch-passed = { $name } has been given the { $digit }.
nasty-watch-place = Everyone gets the { $digit }.
nasty-placed_so_far = { $placed } of { $count } have chosen.
nasty-with_this_board = { $count } of us

nasty-event-rolled = { $name } rolled { $digit }.
nasty-event-gave =
    { $who ->
        [you] You gave the { $digit } to { $to }.
       *[other] { $name } gave the { $digit } to { $to }.
    }
nasty-event-placed =
    { $who ->
        [you] You put { $digit } in the { $place }.
       *[other] { $name } put { $digit } in the { $place }.
    }

nasty-guide-roll = Tap the die. Each digit goes in a square: yours, or somebody else's.
nasty-guide-nice_roll = Tap the die to roll it.
nasty-guide-nice_watch = Watch their board. Where would you put that digit?
nasty-guide-decide = Tap an empty square to keep it, or tap { $give } on another board. { $tip }
nasty-guide-must_keep = Nobody else can take this one. Tap one of your empty squares.
nasty-guide-must_pass = You have no square left, so tap { $give } on somebody else's board.
nasty-guide-passed = You have to take it. { $where }
nasty-guide-where-largest = Big digits are best on the left. Put small ones on the right.
nasty-guide-where-smallest = Small digits are best on the left. Put big ones on the right.
nasty-guide-where-average = Is your total low? Put big digits on the left. Is it high? Put them on the right.
nasty-guide-where-target = Close to the target's first digit? Put it on the left. If not, go right.
nasty-guide-watch = Watch the other boards. Which digit would spoil their numbers?
nasty-guide-same_roll = Tap an empty square. { $where }
nasty-guide-give = “Give”
nasty-guide-gift = the gift

nasty-how-1 = Everyone has a board of empty squares. A digit is worth most on the left.
nasty-how-2 = On your turn, roll the die. Tap one of your squares to keep the digit, or give it to another player.
nasty-how-3 = If you are given a digit you must take it, but you choose its square. You still get your turn.
nasty-how-4 = Is your board full? You still roll, and give the digit away. Are all the others full? Then you must keep it.
nasty-how-5 = When every board is full, your number is your score.
nasty-how-6 = After the last round, the biggest total wins. You can choose other ways to win, too.
nasty-how-7 = In a nice game, nobody gives digits away. With the same roll for all, everyone gets the same digits.
nasty-how-8 = With a target, you score how far your number is from it. Then the smallest total wins.

nasty-tips-1 = The square on the left matters more than all the others put together.
nasty-tips-2 = A bad digit hurts most when somebody has only their best square left.
nasty-tips-3 = You can be near a target from below or above. 49 is nearer to 50 than 56 is.

nasty-settings-headings = Column headings
nasty-settings-headings-auto = Automatic
nasty-settings-headings-words = Words
nasty-settings-headings-numbers = Numbers
nasty-settings-headings-none = None
nasty-settings-digitValues = Show digit values
nasty-settings-markPassed = Mark digits you were given
nasty-settings-largeDie = Large die

coach-nasty-too_high =
    { $count ->
        [one] You put your { $digit } in the { $place }. But 1 roll out of { $sides } is better. Try it in the { $better }, and save the bigger square.
       *[other] You put your { $digit } in the { $place }. But { $count } rolls out of { $sides } are better. Try it in the { $better }, and save the bigger square.
    }
coach-nasty-too_low =
    { $count ->
        [one] You put your { $digit } in the { $place }. It beats 1 roll out of { $sides }, so it was good enough for the { $better }.
       *[other] You put your { $digit } in the { $place }. It beats { $count } rolls out of { $sides }, so it was good enough for the { $better }.
    }
coach-nasty-should_pass =
    { $count ->
        [one] You put your { $digit } in the { $place }. But 1 roll out of { $sides } is better. You could give it away, and wait for that one.
       *[other] You put your { $digit } in the { $place }. But { $count } rolls out of { $sides } are better. You could give it away, and wait for one of those.
    }
coach-nasty-should_keep =
    { $count ->
        [one] You gave your { $digit } to { $given_to }. It beats 1 roll out of { $sides }, so it was good to keep for your { $better }.
       *[other] You gave your { $digit } to { $given_to }. It beats { $count } rolls out of { $sides }, so it was good to keep for your { $better }.
    }
coach-nasty-cunning_pass = You put your { $digit } in the { $place }. Give it to { $player }, and it fills their square and leaves yours free. Over many games, that wins you about { $points } each time.
coach-nasty-cunning_keep = You gave your { $digit } to { $given_to }. Keep it for your { $better }, and nobody can spoil that square. Over many games, that wins you about { $points } each time.
coach-nasty-other_player = You gave your { $digit } to { $given_to }, but { $player } was the one to give it to. Look at which squares each player has left. Over many games, that wins you about { $points } each time.
coach-nasty-aim_place = You put your { $digit } in the { $place }. The { $better } square was a better place for it. { $forecast }
coach-nasty-aim_pass = You put your { $digit } in the { $place }. It was better to give it to { $player }. { $forecast }
coach-nasty-aim_keep = You gave your { $digit } to { $given_to }. It was better to keep it for your { $better }. { $forecast }
coach-nasty-good_place =
    { $count ->
        [one] Well placed! Your { $digit } beats 1 roll out of { $sides }, so it was good enough for the { $place }.
       *[other] Well placed! Your { $digit } beats { $count } rolls out of { $sides }, so it was good enough for the { $place }.
    }
coach-nasty-good_wait =
    { $count ->
        [one] Good thinking! 1 roll out of { $sides } is better than your { $digit }, so you put it in the { $place } and saved a bigger square.
       *[other] Good thinking! { $count } rolls out of { $sides } are better than your { $digit }, so you put it in the { $place } and saved a bigger square.
    }
coach-nasty-good_pass =
    { $count ->
        [one] Good giving! 1 roll out of { $sides } is better than your { $digit }, so you were right to wait.
       *[other] Good giving! { $count } rolls out of { $sides } are better than your { $digit }, so you were right to wait.
    }
coach-nasty-good_cunning_pass = Clever! You gave your { $digit } to { $given_to }. Over many games, that beats the worst choice by about { $points } each time.
coach-nasty-good_choice = Good choice! You put your { $digit } in the { $place }. Over many games, that beats the worst choice by about { $points } each time.
coach-nasty-good_aim = Good aim! Your { $digit } fitted well in the { $place }. { $forecast }
coach-nasty-no_slip = You chose well this round. Keep it up!
coach-nasty-forecast = Just then, the best guess was to aim for about { $wanted }. It was only a guess, because each roll moves the average.
coach-nasty-forecast_low = Just then, your total looked likely to be above the average, so small digits were best.
coach-nasty-forecast_high = Just then, your total looked likely to be below the average, so big digits were best.
coach-nasty-target = The target was { $wanted }.
coach-nasty-target_digit = The target was { $wanted }, which has { $has }.
coach-nasty-target_near = There, it takes you near to { $wanted }.
coach-nasty-target_wait = That saves a bigger square for a digit that takes you nearer to { $wanted }.
coach-nasty-target_over = Your number was going to be more than { $wanted }, so you needed to keep it small.
coach-nasty-target_under = Your number was going to be less than { $wanted }, so you needed to make it big.

nasty-die-largest = Make the biggest number you can
nasty-die-smallest = Make the smallest number you can
nasty-die-target = Get as near to { $target } as you can
nasty-die-draw = Draw these squares on your whiteboard.
nasty-die-rolls =
    { $count ->
        [0] The rolls were { $rolls }. Boards up!
       *[other] Rolls so far: { $rolls }. { $count } to go.
    }
