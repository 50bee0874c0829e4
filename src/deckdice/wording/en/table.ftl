stall-thinking = The computer can't play for someone who is still thinking.
stall-too_soon = Give them a little longer.
stall-waiting = Still waiting for { $names }.
stall-one_move = Let the computer take this go
stall-move_on = Carry on without them
stall-until_back = Let the computer play until they're back
stall-call_time = End this deal
stall-covered = A computer is playing for you.
stall-back = I'm here!

lobby-hello = Hello, { $name }!
lobby-lobby = You're in. Your teacher will start the game.
lobby-playing = Finding you a table…
lobby-finished = This game has ended. You'll be in the next one.
lobby-removed = You are out of the game for now. Your teacher can let you back in.
lobby-game = We will play { $game }. { $aim }
lobby-here =
    { $count ->
        [one] 1 player is here
       *[other] { $count } players are here
    }

seat-you = you
seat-offline = offline
seat-stand_in = computer

table-round = Round { $round } of { $rounds }
table-friendly_round = Just for fun: round { $round } of { $rounds }
table-total = Total
table-reminder = Remember
table-reminder_more = More rules
table-reminder_less = Fewer rules
table-paused = Paused. Look at your teacher!
table-round_over = The round is over!

clock-left = Time left
clock-nearly = Time is nearly up.

results-round = Round { $round } scores
results-won =
    { $who ->
        [you] You win round { $round }!
       *[other] { $name } wins round { $round }!
    }
results-shared = { $names } share round { $round }!
results-next = Next round
results-final = Final scores
results-waiting = Waiting for { $names }…
results-leading = Winning so far
results-coach = Coach
results-coach_says = The coach says
results-coach_thinking = Let me think…

final-solo = Well played!
final-no_rounds = The game stopped before the end of round 1.

board-so_far = The class so far
board-final = Class results
board-not_yet = You will see who is winning after round 1.
board-after =
    { $count ->
        [one] After 1 round of { $rounds }
       *[other] After { $count } rounds of { $rounds }
    }
board-after_earlier = With { $count ->
        [one] 1 round
       *[other] { $count } rounds
    } from before
board-by_table = Who is winning at each table
board-won_by_table = The winners at each table
board-no_leaders = Nobody is ahead yet.
board-place = Place
board-like_with_like = Each list has the players who have played the same rounds.
board-more = …and { $count } more
board-no_round_yet = No round finished yet: { $names }

damaged-tell = Please tell your teacher.
damaged-restart = Start it again
damaged-title = Start this table again?
damaged-text = Its game may go back to round 1. If you leave it waiting, a newer Deck & Dice may be able to carry it on.

coach-seat = player { $number }

corner-character = Pick your animal
animal-cat = Cat
animal-dog = Dog
animal-rabbit = Rabbit
animal-bear = Bear
animal-frog = Frog
animal-pig = Pig
animal-fox = Fox
animal-panda = Panda
animal-lion = Lion
animal-mouse = Mouse
animal-owl = Owl
animal-monkey = Monkey
daily-title = Today's deal

sum-check = Check
sum-rub_out = Rub out

teach-doing_sums = Still doing sums
teach-table = Table { $number }
teach-awaited = Being waited for
teach-stalled = Keeping the table waiting
teach-resume = Carry on
teach-move_on = Move everyone on

front-side_to_play = The side to play
front-other_side = The other side
