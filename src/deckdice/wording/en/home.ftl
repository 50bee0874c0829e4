home-tagline = Pick a game!
home-join = Join a class
home-teach = Run a class
home-carry_on = Carry on
home-carry_on_list = Games to carry on with
home-your_class = Your class room, { $code }
home-in_class = { $name }, in class room { $code }
home-score = { $name }: { $total }
home-played = Last played { $date }
home-delete_label = Delete this game of { $game }
home-delete_title = Delete this game?
home-delete_text = Its scores will be gone for good.

book-title = Class book
book-invitation = Keep your class from one lesson to the next, with its groups and its progress.
book-another = Another class book
book-going = The class book “{ $name }” has not been used for a long time. It will be deleted on { $date }.
book-keep = Open it and keep it
