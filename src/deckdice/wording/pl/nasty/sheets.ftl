print-title-nasty = Psotne cyfry
print-nasty-aim-nasty = Ułóż najlepszą liczbę, a cyfry, których nie chcesz, oddaj komuś innemu.
print-nasty-aim-nice = Ułóż najlepszą liczbę. W tej miłej grze zatrzymujesz każdą wyrzuconą cyfrę.
print-nasty-aim-same_roll = Ułóż najlepszą liczbę. Wszyscy dostają te same cyfry.
print-nasty-need-0-9 = Potrzebne są plansze dla każdego oraz kostka lub bączek z cyframi od 0 do 9.
print-nasty-need-1-6 = Potrzebne są plansze dla każdego i zwykła kostka.
print-nasty-roll-nasty = W swojej kolejce rzuć kostką. Wpisz cyfrę w puste pole w wierszu tej rundy albo oddaj ją graczowi, który ma puste pole.
print-nasty-roll-nice = W swojej kolejce rzuć kostką. Wpisz cyfrę w puste pole w wierszu tej rundy. Nie wolno jej potem przenosić.
print-nasty-roll-same_roll = Jedna osoba rzuca kostką za wszystkich. Zasłoń planszę i wpisz cyfrę w puste pole w wierszu tej rundy. Potem pokażcie plansze i rzućcie znowu.
print-nasty-target = Cel to { $target }. Ułóż liczbę jak najbliższą celu.
print-nasty-roll_target = Na początku rundy rzućcie kostką raz na każde pole. Te cyfry tworzą cel. Każdy go zapisuje i układa liczbę jak najbliższą celu.
print-nasty-passed = Gdy dostajesz cyfrę, musisz ją wziąć, ale pole wybierasz ty. Potem gra osoba następna po tej, która rzucała.
print-nasty-full = Jeśli twój wiersz jest pełny, nadal rzucasz i musisz oddać cyfrę. Jeśli miejsce jest tylko u ciebie, musisz ją zatrzymać.
print-nasty-limit = W jednej rundzie każdy może dostać najwyżej { $count ->
        [one] jedną cyfrę
        [few] { $count } cyfry
        [many] { $count } cyfr
       *[other] { $count } cyfr
    }, chyba że nie ma innego ruchu.
print-nasty-score = Gdy wszystkie wiersze są pełne, twoja liczba to twoje punkty. Może zaczynać się od 0.
print-nasty-score_distance = Gdy wszystkie wiersze są pełne, oblicz, o ile twoja liczba różni się od celu. To twoje punkty, nieważne, czy jest większa, czy mniejsza.
print-nasty-take_turns = Rundy zaczynajcie na zmianę.
print-nasty-win-largest =
    { $count ->
        [1] Wygrywa największa liczba.
       *[other] Po { $count } rundach wygrywa największa suma.
    }
print-nasty-win-smallest =
    { $count ->
        [1] Wygrywa najmniejsza liczba.
       *[other] Po { $count } rundach wygrywa najmniejsza suma.
    }
print-nasty-win-average =
    { $count ->
        [1] Dodajcie wszystkie liczby i podzielcie przez liczbę graczy. Wygrywa liczba najbliższa tej średniej.
       *[other] Po { $count } rundach dodajcie wszystkie sumy i podzielcie przez liczbę graczy. Wygrywa suma najbliższa tej średniej.
    } Potrzeba co najmniej trzech graczy.
print-nasty-win-target =
    { $count ->
        [1] Wygrywa liczba najbliższa celu.
       *[other] Po { $count } rundach wygrywa najmniejsza suma.
    }
print-nasty-tip-largest = Rada: duże cyfry zatrzymuj na pola po lewej, a małe { $style ->
        [nasty] oddawaj.
       *[other] wpisuj po prawej.
    }
print-nasty-tip-smallest = Rada: małe cyfry zatrzymuj na pola po lewej, a duże { $style ->
        [nasty] oddawaj.
       *[other] wpisuj po prawej.
    }
print-nasty-tip-average = Rada: średnie cyfry zatrzymuj na pola po lewej, a bardzo duże i bardzo małe { $style ->
        [nasty] oddawaj.
       *[other] wpisuj po prawej.
    }
print-nasty-tip-target = Rada: zostaw pole po lewej na cyfrę bliską pierwszej cyfrze celu.
print-nasty-goal-largest = Wygrywa największa
print-nasty-goal-smallest = Wygrywa najmniejsza
print-nasty-goal-average = Wygrywa najbliższa średniej
print-nasty-goal-target = Wygrywa najbliższa celu
print-nasty-target_column = Cel
print-nasty-distance = Ile od celu?
