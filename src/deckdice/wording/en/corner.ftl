corner-unnamed = Me
corner-change = Change
corner-another = Add another child
corner-name_taken = That name has a corner already. Try another name.
corner-delete = Delete this corner
corner-delete_text = Its stars and badges will be gone for good.
corner-new_stars =
    { $count ->
        [one] 1 new star
       *[other] { $count } new stars
    }
corner-new_best = Your best ever!
corner-new_badges = New badges
corner-badges = Badges: { $count } of { $all }
corner-how = Get a sum right, or make a target, and you win a star!
corner-sums = Win stars with sums
corner-claim =
    { $count ->
        [one] I won the star here before
       *[other] I won the { $count } stars here before
    }
corner-beaten = You won!
corner-next = Next
corner-best = Your best: { $total }
corner-best_daily = Most ways in a day: { $total }

badge-to_get = Not yet. { $how }
badge-put_right = Fixer
badge-put_right-how = Try again after a mistake, and get it right.
badge-carrying = Carrier
badge-carrying-how = Add in columns, and carry.
badge-thousands = Big thinker
badge-thousands-how = Say what a digit in the thousands is worth.
badge-decimals = Point spotter
badge-decimals-how = Get a sum with decimals right.
badge-two_fractions = Perfect pair
badge-two_fractions-how = Make a whole from two fractions.
badge-three_fractions = Three in one
badge-three_fractions-how = Make a whole from three fractions.
badge-unlike_fractions = Mixer
badge-unlike_fractions-how = Add fractions with parts of different sizes.

daily-about = New cards every day. How many ways can you find?
daily-age = How old are you?
daily-done =
    { $count ->
        [0] You have had a go today. You can try again!
        [one] You found 1 way today. Can you find 2? There is a new deal tomorrow.
       *[other] You found { $count } ways today. Can you beat that? There is a new deal tomorrow.
    }

opponent-hello-easy = { $name } is new to this game, and loves to play.
opponent-hello-medium = { $name } knows a few tricks.
opponent-hello-hard = { $name } thinks hard about every go.
opponent-hello-expert = { $name } is the champion. Can you win?
opponent-next = { $name } wants to play you next!
opponent-all_beaten = You have beaten the champion!

opponent-round-you-1 = Wow! That round is yours.
opponent-round-you-2 = Ooh, clever! I must try that.
opponent-round-you-3 = Beep! You are good at this.
opponent-round-you-4 = You made my gears spin!
opponent-round-me-1 = I was lucky that time!
opponent-round-me-2 = That was fun. You made me think.
opponent-round-me-3 = Phew! I had to try hard.
opponent-round-me-4 = I like playing with you.
opponent-round-both-1 = We both won that one!
opponent-round-both-2 = We are a good match.
opponent-game-you-1 = You did it! What a good game.
opponent-game-you-2 = Hooray for you! Will you teach me?
opponent-game-you-3 = Well played! I am clapping my metal hands.
opponent-game-me-1 = Good game! Shall we play again?
opponent-game-me-2 = Thank you for playing. It could be you next time!
opponent-game-me-3 = You made me think hard. Another go?
opponent-game-both-1 = We both win! I like that best.
