nasty-name = The Nasty Game
nasty-tagline = Make the best number, and give the bad digits away!
nasty-topic = Place value · ages 5 to 12

nasty-roll = Roll
nasty-die_shows = The die shows { $digit }

nasty-tagline_nice = Roll the die, and make the best number!
