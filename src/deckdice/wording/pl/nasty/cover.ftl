nasty-name = Psotne cyfry
nasty-tagline = Ułóż najlepszą liczbę, a kiepskie cyfry oddaj innym!
nasty-topic = Wartość cyfr w liczbie · 5–12 lat

nasty-roll = Rzuć
nasty-die_shows = Na kostce jest { $digit }

nasty-tagline_nice = Rzucaj kostką i ułóż najlepszą liczbę!
