final-winner =
    { $who ->
        [you] Wygrywasz!
       *[other] Wygrywa { $name }!
    }
final-tie = { $names } wygrywają razem!
final-again = Zagraj znowu
final-again_carry = Graj dalej z tymi punktami
final-other_game = Inna gra
final-grown_ups = Dla dorosłych: jak poszło liczenie
final-teacher_next = Nauczyciel zdecyduje, co dalej.
final-others_playing = Inne stoliki jeszcze grają.
final-friendly = Zagraj dla zabawy
final-friendly_tip = Twój wynik w klasie się nie zmieni.
