practice-title = Practice
practice-this = Practise this
practice-this_named = Practise this: { $what }
practice-choose = Choose something to practise
practice-next_for = For { $name }: { $what }
practice-about = Ten questions, chosen for this. On screen they get easier or harder to suit the child.
practice-about_set = Ten questions, which get easier or harder to suit each child. They can do them whenever they come in, and the results go into the class book.
practice-everyone = Pick everyone
practice-set =
    { $count ->
        [0] Pick who it is for
        [one] Set practice for 1 child
       *[other] Set practice for { $count } children
    }
practice-is_set = Practice is waiting for { $names }.
practice-start = Start now
practice-worksheet = Worksheet
practice-key_apart = The answers are on a page of their own.
practice-name = Name
practice-key = Answers: { $what }
practice-finished = All done!
practice-stars =
    { $count ->
        [0] Those were tricky, and you kept going. That is how you learn!
        [one] You won a star, and you kept going. Well done!
       *[other] You won { $count } stars. Well done!
    }
practice-more = Ten more
practice-play = Play a game

own-lesson = Go to my class's game
own-game_on = Your class is playing. Join in!
own-practise = Practise: { $what }
own-carry_on = Carry on: { $what } ({ $done } of { $count })
own-practice_of = { $name }'s practice
own-nothing = There is nothing to do just now. Wait here for your teacher.
own-finished = I have finished
