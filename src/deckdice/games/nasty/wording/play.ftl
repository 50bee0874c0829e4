nasty-too_many_decimals = Leave at least one square before the decimal point.
nasty-square_taken = Choose one of your empty squares.
nasty-must_take = A digit that is passed to you has to go on your board.
nasty-cannot_pass = That player can't be passed a digit now.
nasty-average = The average is { $average }.
nasty-average_about = The average is about { $average }.
nasty-name = The Nasty Game
nasty-tagline = Build the best number, and give the bad digits away!
nasty-topic = Place value · ages 7 to 12
nasty-roll = Roll
nasty-give = Give
nasty-give_to = Give the { $digit } to { $name }
nasty-die_shows = The die shows { $digit }
nasty-board = { $name }'s board
nasty-board_in_play = { $name }'s board, in play
nasty-point = decimal point
nasty-digit_value = { $digit } in the { $place } is worth { $value }

nasty-preset-1 = Hundreds, tens and ones, with kind computers.
nasty-preset-2 = Numbers up to the thousands.
nasty-preset-3 = Tenths and hundredths too.

nasty-option-style = Style
nasty-option-style-nasty = Nasty
nasty-option-style-nasty-tip = Take turns to roll, and keep each digit or give it away.
nasty-option-style-same_roll = Same roll for all
nasty-option-style-same_roll-tip = Everyone gets the same digit, and places it at once. Nobody sees where until all have.
nasty-option-goal = Winner
nasty-option-goal-largest = Largest total
nasty-option-goal-largest-tip = Keep big digits for the squares on the left, and give small ones away.
nasty-option-goal-smallest = Smallest total
nasty-option-goal-smallest-tip = Keep small digits for the squares on the left, and give big ones away.
nasty-option-goal-average = Closest to the average (3+ players)
nasty-option-goal-average-tip = Keep middling digits for the left, and give very big or very small ones away.
nasty-option-squares = Squares
nasty-option-decimals = Decimal places
nasty-option-rounds = Rounds
nasty-option-pass_limit = Pass limit
nasty-option-pass_limit-null = None
nasty-option-pass_limit-tip = The most digits that one player can be passed in a round.
nasty-option-die = Die
nasty-option-die-0-9 = 0 to 9
nasty-option-die-1-6 = 1 to 6
nasty-option-nastiness = Computer's nastiness
nasty-option-nastiness-level = As its level
nasty-option-nastiness-kind = Kind
nasty-option-nastiness-kind-tip = It passes a digit only when it must.
nasty-option-nastiness-mild = Mild
nasty-option-nastiness-nasty = Nasty
nasty-option-nastiness-nasty-tip = It goes after the leader.
nasty-option-sums = Children do the sums
nasty-option-sums-tip = After each round: what a digit is worth, the order of the numbers, and the new total.

nasty-goal-largest = The largest total wins.
nasty-goal-smallest = The smallest total wins.
nasty-goal-average = The total closest to everyone's average wins.

nasty-reminder-turn = Roll, then keep the digit or give it away.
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
        [you] Choose a square for your { $digit }.
       *[other] { $name }, choose a square for the { $digit }.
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

nasty-guide-roll = Tap the die. Each digit you roll goes in a square: yours, or somebody else's.
nasty-guide-decide = Tap an empty square to keep it, or tap { $give } on another board. { $tip }
nasty-guide-must_keep = Nobody else can take this one. Tap one of your empty squares.
nasty-guide-must_pass = You have no square left, so tap { $give } on somebody else's board.
nasty-guide-passed = You have to take it. { $where }
nasty-guide-where-largest = A big digit helps most on the left. A small one does least harm on the right.
nasty-guide-where-smallest = A small digit helps most on the left. A big one does least harm on the right.
nasty-guide-where-average = Is your total low? Put big digits on the left. Is it high? Put them on the right.
nasty-guide-watch = Watch the other boards. Which digit would spoil their numbers?
nasty-guide-same_roll = Tap an empty square. { $where }
nasty-guide-give = “Give”
nasty-guide-gift = the gift

nasty-how-1 = Everyone has a board of empty squares. A digit is worth more the further left it goes.
nasty-how-2 = On your turn, roll the die. Keep the digit by tapping one of your squares, or give it to another player.
nasty-how-3 = If you are given a digit you must take it, but you choose its square. That doesn't use up your turn.
nasty-how-4 = When your board is full you still roll, and must give the digit away. If only your board has room, you must keep it.
nasty-how-5 = When every board is full, you score the number on yours.
nasty-how-6 = After the last round, the largest total wins, unless you chose another way to win.

nasty-tips-1 = The square on the left matters more than all the others put together.
nasty-tips-2 = A bad digit hurts most when somebody has only their best square left.

nasty-settings-headings = Column headings
nasty-settings-headings-auto = Automatic
nasty-settings-headings-words = Words
nasty-settings-headings-numbers = Numbers
nasty-settings-headings-none = None
nasty-settings-digitValues = Show digit values
nasty-settings-markPassed = Mark passed digits
nasty-settings-largeDie = Large die

coach-nasty-too_high =
    { $count ->
        [one] You put your { $digit } in the { $place }. But 1 roll out of { $sides } is better, so that square was worth saving. The { $better } square was the place for it.
       *[other] You put your { $digit } in the { $place }. But { $count } rolls out of { $sides } are better, so that square was worth saving. The { $better } square was the place for it.
    }
coach-nasty-too_low =
    { $count ->
        [one] You put your { $digit } in the { $place }. It beats 1 roll out of { $sides }, so it was good enough for the { $better }.
       *[other] You put your { $digit } in the { $place }. It beats { $count } rolls out of { $sides }, so it was good enough for the { $better }.
    }
coach-nasty-should_pass =
    { $count ->
        [one] You kept your { $digit } and put it in the { $place }. But 1 roll out of { $sides } is better. You could have passed it on and waited for one of those.
       *[other] You kept your { $digit } and put it in the { $place }. But { $count } rolls out of { $sides } are better. You could have passed it on and waited for one of those.
    }
coach-nasty-should_keep =
    { $count ->
        [one] You passed your { $digit } to { $given_to }. It beats 1 roll out of { $sides }, so it was worth keeping for your { $better }.
       *[other] You passed your { $digit } to { $given_to }. It beats { $count } rolls out of { $sides }, so it was worth keeping for your { $better }.
    }
coach-nasty-cunning_pass = You kept your { $digit } and put it in the { $place }. Passing it to { $player } would have used up their square and left yours free. Over many games, that would gain you about { $points } each time.
coach-nasty-cunning_keep = You passed your { $digit } to { $given_to }. Keeping it for your { $better } would have filled a square before anyone else could spoil it. Over many games, that would gain you about { $points } each time.
coach-nasty-other_player = You passed your { $digit } to { $given_to }, but { $player } was the one to give it to. Over many games, that would gain you about { $points } each time. Look at which squares each player has left.
coach-nasty-aim_place = You put your { $digit } in the { $place }, but the { $better } square gave you a better chance. { $forecast }
coach-nasty-aim_pass = You put your { $digit } in the { $place }, but passing it to { $player } gave you a better chance. { $forecast }
coach-nasty-aim_keep = You passed your { $digit } to { $given_to }, but keeping it for your { $better } gave you a better chance. { $forecast }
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
        [one] Good pass! 1 roll out of { $sides } is better than your { $digit }, so it was worth waiting for one of those.
       *[other] Good pass! { $count } rolls out of { $sides } are better than your { $digit }, so it was worth waiting for one of those.
    }
coach-nasty-good_cunning_pass = Clever pass! You gave your { $digit } to { $given_to }. Over many games, that would beat the worst choice by about { $points } each time.
coach-nasty-good_choice = Good choice! You put your { $digit } in the { $place }. Over many games, that would beat the worst choice by about { $points } each time.
coach-nasty-good_aim = Good aim! Your { $digit } fitted well in the { $place }. { $forecast }
coach-nasty-no_slip = You made no clear slip this round. Keep it up!
coach-nasty-forecast = At that point, the best guess was to aim for about { $wanted }. It was only a guess, because later rolls move the average.
coach-nasty-forecast_low = At that point, your total looked likely to be above the average, so small digits were best.
coach-nasty-forecast_high = At that point, your total looked likely to be below the average, so big digits were best.
coach-seat = player { $number }
