question-title = Co zrobisz?
question-choose = Kliknij swój wybór.
question-chosen = Dziękuję! Możesz jeszcze zmienić zdanie.
question-voted = Oddane głosy: { $count } z { $pupils }.
question-votes =
    { $count ->
        [one] { $count } głos
        [few] { $count } głosy
        [many] { $count } głosów
       *[other] { $count } głosów
    }
question-exact = To dokładny wynik.
question-estimate = To wynik przybliżony.
question-in_ten = Wygrywa około { $count } na 10
question-percent = { $percent }%
question-about_percent = około { $percent }%
question-best = Najlepszy wybór
question-works = Nadal się da
question-dead_end = Ślepa uliczka
