target-make = Ułóż
target-steps = Twoje kroki
target-undo = Cofnij
target-hint_button = Pomóż
target-solution_title = To była ostatnia podpowiedź. Pokazać rozwiązanie?
target-solution_text = Jeśli je zobaczysz, nie wygrasz tej rundy.
target-solution_yes = Pokaż mi
target-type_instead = Pisz
target-tap_instead = Klikaj
target-type_label = Twoja odpowiedź: jedno wyrażenie albo kroki
target-type_example = Np. (9 − 3) × 2 albo każdy krok w nowym wierszu
target-pass = Pas
target-all_pass = Wszyscy pasujemy
target-pass_title = Pasujesz?
target-pass_text = Nie wygrasz tej rundy, ale zobaczysz rozwiązanie.
target-claim = Mam!
target-who = Kto ma rozwiązanie?
target-release = Daj szansę innym
target-cards_won =
    { $deck ->
        [big_numbers] { $count ->
            [one] płytka
            [few] płytki
            [many] płytek
           *[other] płytek
        }
       *[other] { $count ->
            [one] karta
            [few] karty
            [many] kart
           *[other] kart
        }
    }
target-progress = Gotowi: { $solved }, jeszcze myślą: { $thinking }
target-solved_by = Rozwiązanie { $count ->
        [one] ma { $count } osoba
        [few] mają { $count } osoby
        [many] ma { $count } osób
       *[other] ma { $count } osób
    }. Jak to zrobić?
target-one_way = Jeden ze sposobów
target-other_ways = Inne sposoby
target-share = Udostępnij
target-share_text = Każdy, kto otworzy ten link, może spróbować z tymi samymi liczbami.
target-copy = Kopiuj link
target-copied = Skopiowano.
target-solution_for_all = Wszyscy tutaj je zobaczą, więc nikt z was nie wygra tej rundy.
target-right = Tak! Wychodzi { $target }.
target-no_answer = Nie ma tu jeszcze odpowiedzi. Spróbuj!
target-too_long = To dla mnie za długie. Wpisz do { $count } znaków.
target-too_deep = To dla mnie zbyt zawiłe. Spróbuj zapisać to w krokach.
target-unknown = Nie wiem, co znaczy „{ $text }”. Używaj liczb, nawiasów i znaków takich jak + i −.
target-unreadable = Czegoś tu nie umiem odczytać. Używaj liczb, nawiasów i znaków takich jak + i −.
target-not_closed = Nawias nie jest zamknięty. Wstaw ) tam, gdzie ma się kończyć.
target-not_opened = Zamykasz nawias, który nie był otwarty. Wstaw ( tam, gdzie ma się zaczynać.
target-empty_brackets = W jednym z nawiasów nic nie ma.
target-number_after = Po znaku „{ $sign }” brakuje liczby.
target-number_before = Przed znakiem „{ $sign }” brakuje liczby.
target-sign_before = Przed liczbą { $number } brakuje znaku.
target-two_ways = To dzielenie można odczytać na dwa sposoby. Dopisz znak mnożenia albo nawiasy, żeby było wiadomo, o co chodzi.
target-not_whole = Wynik działania { $step } nie jest liczbą całkowitą, a w tej grze nie ma ułamków.
target-below_zero = { $step } daje mniej niż zero. W tej grze zaczynaj od większej liczby.
target-divide_by_zero = Wychodzi z tego { $step }, a przez zero nie wolno dzielić.
target-no_value = { $step } nie ma wartości.
target-not_exact = { $step } nie daje dokładnego wyniku.
target-factorial_of = Silnię mają tylko liczby naturalne, więc { $number } jej nie ma.
target-too_large = Ta liczba jest za duża.
target-no_card = Nie ma karty { $number }.
target-joined = Nie ma karty { $number }. Kart nie można sklejać w dłuższą liczbę.
target-target_used = Nie masz do użycia karty { $number }. Karta celu to liczba, którą trzeba ułożyć.
target-negated = Nie masz do użycia liczby { $number }. Minus nie zmienia karty w liczbę ujemną: odejmij tę kartę od czegoś.
target-negated_bracket = Przed minusem musi stać liczba, od której odejmujesz nawias.
target-overused =
    { $count ->
        [one] Używasz liczby { $number } dwa razy, a jest tylko jedna.
        [few] Używasz liczby { $number } za wiele razy: są tylko { $count } takie.
        [many] Używasz liczby { $number } za wiele razy: jest tylko { $count } takich.
       *[other] Używasz liczby { $number } za wiele razy: jest tylko { $count } takich.
    }
target-overused_and_unused =
    { $count ->
        [one] Używasz liczby { $number } dwa razy.
        [few] Używasz liczby { $number } za wiele razy: są tylko { $count } takie.
        [many] Używasz liczby { $number } za wiele razy: jest tylko { $count } takich.
       *[other] Używasz liczby { $number } za wiele razy: jest tylko { $count } takich.
    } Wykorzystaj za to { $cards }.
target-result_reused = Twój wynik { $number } jest już wykorzystany. Każdego wyniku można użyć tylko raz.
target-result_unused = Twój wynik { $number } nie jest wykorzystany. Każda karta musi pomóc w dojściu do celu.
target-unused = Prawie! Wykorzystaj jeszcze { $cards }.
target-too_few = Wychodzi dobra liczba! Teraz znajdź sposób z użyciem co najmniej { $count } kart.
target-makes = Wychodzi { $value }, a nie { $target }.
target-unfinished = Na razie liczysz dobrze. Tak trzymaj! Masz jeszcze { $numbers }, żeby ułożyć { $target }.
target-number = { $number }
target-not_begun = Połącz karty znakami takimi jak + i −, żeby ułożyć { $target }.
target-is_not = { $step } to nie { $claim }. Sprawdź jeszcze raz.
target-keep_going = Masz { $target }! Czy umiesz użyć też pozostałych liczb i nadal mieć { $target }?
target-too_many_steps = To bardzo dużo kroków. Cofnij kilka i spróbuj inaczej.
target-what_is = Ile to jest { $step }?
target-result_is = { $step } to { $value }. Wpisz { $value } i licz dalej.
target-another-new = Całkiem nowy sposób! Masz już { $count ->
        [one] { $count } sposób
        [few] { $count } różne sposoby
        [many] { $count } różnych sposobów
       *[other] { $count } różnych sposobów
    }.
target-another-enough = Tak też można! Umiem liczyć sposoby tylko do { $count }.
target-another-same = Tak można! Ale ten pomysł już masz. Znajdziesz całkiem inny sposób?
target-no_tile = Wybieraj spośród liczb, które ci zostały.
target-claim_first = Najpierw powiedzcie, kto ma rozwiązanie.
target-claimed = Teraz próbuje ktoś inny.
target-invitation = Świetnie ci idzie! Chcesz spróbować ze wszystkimi pięcioma kartami?
target-step_up = Graj pięcioma
target-step_up_text = Zacznie się nowa gra ze wszystkimi pięcioma kartami. Ta poczeka na stronie głównej.
target-ask_teacher = Poproś nauczyciela o grę ze wszystkimi pięcioma.
target-claimed_alone = Teraz ty! Komputer poczeka na ciebie minutę.

target-option-winning-race-tip = Rundę wygrywa pierwsza dobra odpowiedź.
target-option-winning-together-tip = Rundę wygrywa każdy, kto dobrze odpowie.
target-option-numbers-whole-tip = W każdym kroku musi wyjść liczba naturalna: 0 lub więcej, bez ułamków.
target-option-numbers-integers-tip = Wolno zejść poniżej zera, ale bez ułamków.
target-option-numbers-fractions-tip = Wolno zejść poniżej zera i używać ułamków.

target-reminder-all =
    { $count ->
        [4] Użyj wszystkich czterech kart, każdej raz.
       *[other] Użyj wszystkich pięciu kart, każdej raz.
    }
target-reminder-junior = Użyj co najmniej trzech kart, każdej raz.
target-reminder-first = Użyj 2 kart lub więcej.
target-reminder-first_signs = Kliknij +, żeby dodać. Kliknij −, żeby odjąć.
target-reminder-tiles = Użyj dowolnych płytek, każdej raz.

target-prompt-all =
    { $who ->
        [you] Ułóż
       *[other] { $name }, ułóż
    } { $target } ze wszystkich { $count ->
        [4] czterech
       *[other] pięciu
    } kart.
target-prompt-junior =
    { $who ->
        [you] Ułóż { $target } z co najmniej { $count } kart.
       *[other] { $name }, ułóż { $target } z co najmniej { $count } kart.
    }
target-prompt-first =
    { $who ->
        [you] Czy ułożysz { $target }?
       *[other] { $name }, czy ułożysz { $target }?
    }
target-prompt-tiles =
    { $who ->
        [you] Ułóż { $target } z dowolnych płytek.
       *[other] { $name }, ułóż { $target } z dowolnych płytek.
    }
target-prompt-claim_all =
    { $count ->
        [4] Kto ułoży { $target } ze wszystkich czterech kart?
       *[other] Kto ułoży { $target } ze wszystkich pięciu kart?
    }
target-prompt-claim_junior = Kto ułoży { $target } z co najmniej { $count } kart?
target-prompt-claim_first = Kto ułoży { $target }?
target-prompt-claim_tiles = Kto ułoży { $target } z dowolnych płytek?
target-prompt-solved = Udało się! Inni jeszcze myślą.
target-prompt-another = Udało się! Czy ułożysz { $target } innym sposobem?
target-prompt-passed = Pasujesz. Inni jeszcze myślą.

target-status-solved = gotowe
target-status-passed = pas

target-event-dealt = Liczby to { $cards }.
target-event-solved = { $name } ma rozwiązanie.
target-event-passed = { $name } pasuje.

target-guide-start =
    { $deck ->
        [first] Kliknij kartę. Kliknij + albo −. Kliknij drugą kartę.
        [big_numbers] Kliknij płytkę, znak i drugą płytkę. Połączą się w nową liczbę.
       *[other] Kliknij kartę, znak i drugą kartę. Połączą się w nową liczbę.
    }
target-guide-more =
    { $deck ->
        [first] Masz nową kartę! Użyj jej albo kliknij „Cofnij”.
        [big_numbers] Nowa liczba działa tak jak płytka. Łącz dalej, aż dojdziesz do celu.
       *[other] Nowa liczba działa tak jak karta. Łącz dalej, aż dojdziesz do celu.
    }
target-guide-dead_end = Nie tędy droga. Kliknij „Cofnij” i spróbuj znowu!
target-guide-type = Wpisz jedno długie wyrażenie albo każdy krok w nowym wierszu, na przykład 9 − 3 = 6. Potem kliknij „Sprawdź”.
target-guide-claim = Wszyscy myślą naraz. Gdy znajdziesz sposób, kliknij „Mam!”.
target-guide-asked =
    { $deck ->
        [first] Policz kropki. Kliknij, ile ich jest. Potem kliknij „Sprawdź”.
       *[other] Oblicz, wpisz wynik i kliknij „Sprawdź”.
    }
target-guide-another =
    { $deck ->
        [first] Brawo! Teraz spróbuj z innymi kartami.
       *[other] Ta runda jest twoja. To samo działanie w innej kolejności to nie jest nowy sposób.
    }

target-result-won =
    { $who ->
        [you] Wygrywasz { $prize }!
       *[other] { $name } wygrywa { $prize }!
    }
target-result-many = { $names } wygrywają po { $prize }!
target-result-prize =
    { $count ->
        [4] cztery { $deck ->
            [big_numbers] płytki
           *[other] karty
        }
       *[other] sześć { $deck ->
            [big_numbers] płytek
           *[other] kart
        }
    }
target-result-nobody = To było trudne.
target-result-time = Koniec czasu!

target-how-1 = Liczba w złotej ramce to cel. Ułóż ją z pozostałych kart. As (A) to 1.
target-how-2 = Kliknij kartę, znak i drugą kartę. Połączą się w nową liczbę.
target-how-3 = Każdej karty użyj tylko raz. Napis przy celu mówi, ilu kart potrzebujesz.
target-how-4 = Zawsze jest jakiś sposób. Gdy utkniesz, kliknij „Cofnij”, „Pomóż” albo „Pas”. Wolno się mylić!
target-how-5 = Za dobrą odpowiedź dostajesz karty. Wygrywa ten, kto po sześciu rundach ma ich najwięcej.

target-tips-1 = Gdy cel jest mały, trzymaj się małych liczb. Gdy jest duży, najpierw się do niego zbliż.
target-tips-2 = Liczba odjęta od samej siebie daje 0. Dodanie 0 nic nie zmienia, a każda liczba razy 0 to 0.
target-tips-3 = Liczba podzielona przez samą siebie daje 1. Mnożenie przez 1 nic nie zmienia.
target-tips-4 = Wolno zejść poniżej zera, chyba że grasz tylko na liczbach naturalnych.

target-right-chained = Tak! Wychodzi { $target }. Rada: znak = znaczy „to tyle samo co”, więc lepiej pisać każdy krok w nowym wierszu.

target-off-times = W tej grze nie ma mnożenia.
target-off-divide = W tej grze nie ma dzielenia.
target-off-powers = W tej grze nie ma potęg.
target-off-factorials = W tej grze nie ma silni (znaku !).

target-cards-all =
    { $count ->
        [1] kartę { $number }
       *[other] wszystkie karty z liczbą { $number }
    }
target-cards-both = obie karty z liczbą { $number }
target-cards-some =
    { $count ->
        [one] jedną kartę
        [few] { $count } karty
        [many] { $count } kart
       *[other] { $count } kart
    } z liczbą { $number }

target-makes-order = Wychodzi { $value }, a nie { $target }, bo mnożenie i dzielenie wykonujemy przed dodawaniem i odejmowaniem. Nawiasy pokażą, co liczyć najpierw.

target-is_not-longer = { $step } to { $value }, a nie { $claim }.
target-is_not-order = { $step } to { $value }, a nie { $claim }, bo mnożenie i dzielenie wykonujemy przed dodawaniem i odejmowaniem. Nawiasy pokażą, co liczyć najpierw.
target-is_not-exactly = { $step } to nie jest dokładnie { $claim }. Zapisz to jako { $value }.
target-is_not-subtraction_reversed = { $step } to nie { $claim }. W odejmowaniu kolejność jest ważna: spróbuj odwrotnie.
target-is_not-division_reversed = { $step } to nie { $claim }. W dzieleniu kolejność jest ważna: spróbuj odwrotnie.
target-is_not-divided_by_itself_is_zero = { $step } to nie { $claim }. Liczba podzielona przez samą siebie daje 1.
target-is_not-times_zero_changes_nothing = { $step } to nie { $claim }. Każda liczba razy 0 to 0.
target-is_not-power_as_multiplication = { $step } to nie { $claim }. Potęgowanie to mnożenie liczby przez samą siebie.

target-hint-off = W tej grze nie ma podpowiedzi.
target-hint-too_soon = Najpierw spróbuj z mniejszą podpowiedzią.
target-hint-on_track = Na razie dobrze! Nadal możesz ułożyć { $target }.
target-hint-undo = Tak nie ułożysz już { $target }. Cofnij się przed krok { $step }.
target-hint-undo_bounded = Nie widzę stąd drogi do { $target }. Cofnij się przed krok { $step }.
target-hint-step = Teraz spróbuj obliczyć { $step }.
target-hint-solution = Jeden ze sposobów to { $solution } = { $target }.

target-tip-times_zero = Poszukaj zera, żeby pozbyć się niepotrzebnych liczb. Każda liczba razy 0 to 0. To własność mnożenia przez zero.
target-tip-make_zero = Czy ułożysz 0? Dodanie 0 nic nie zmienia. Mówimy, że 0 jest elementem neutralnym dodawania.
target-tip-have_zero = Masz 0, a dodanie 0 nic nie zmienia. Zero jest elementem neutralnym dodawania.
target-tip-divide_to_one = Czy ułożysz 1, dzieląc liczbę przez samą siebie? Mnożenie i dzielenie przez 1 nic nie zmienia. Mówimy, że 1 jest elementem neutralnym mnożenia.
target-tip-make_one = Czy ułożysz 1? Mnożenie przez 1 nic nie zmienia. Mówimy, że 1 jest elementem neutralnym mnożenia.
target-tip-have_one = Masz 1, a mnożenie i dzielenie przez 1 nic nie zmienia. Jedynka jest elementem neutralnym mnożenia.
target-tip-young-times_zero = Poszukaj zera, żeby pozbyć się niepotrzebnych liczb. Każda liczba razy 0 to 0.
target-tip-young-make_zero = Czy ułożysz 0? Dodanie 0 nic nie zmienia.
target-tip-young-have_zero = Masz 0. Dodanie 0 nic nie zmienia.
target-tip-young-make_one = Czy ułożysz 1? Liczba razy 1 to ta sama liczba.
target-tip-young-have_one = Masz 1. Liczba razy 1 to ta sama liczba.
target-tip-below_zero = Wolno zejść poniżej zera, a tutaj to pomaga.
target-tip-fraction = Tu po drodze potrzebny jest ułamek.
target-tip-power = Tu pomoże potęga.
target-tip-factorial = Tu pomoże silnia: 3! to 3 × 2 × 1.
target-tip-one_step = Od liczby { $target } dzieli cię tylko jeden krok. Wypróbuj każdy znak.
target-tip-small = Trzymaj się małych liczb. Ostatnim krokiem może być { $step }.
target-tip-backwards = Pomyśl najpierw o ostatnim kroku. { $target } może wyjść z działania { $step }.
target-tip-first-add = Znajdź 2 karty, które dają razem { $target }. Policz kropki.
target-tip-first-take_away = Odejmij jedną kartę od drugiej tak, żeby zostało { $target }.
target-tip-first-begin = Czy ułożysz najpierw { $number }?
target-tip-big-near = Najpierw zbliż się do celu. Czy ułożysz { $number }? To niedaleko od { $target }.
target-tip-big-multiple = { $target } to wielokrotność liczby { $number }. Przez ile trzeba pomnożyć { $number }, żeby tyle wyszło?

target-daily-found =
    { $count ->
        [one] Twój sposób
        [few] Twoje { $count } sposoby
        [many] Twoje { $count } sposobów
       *[other] Twoje { $count } sposobów
    }
target-daily-finish = Kończę
target-daily-result =
    { $count ->
        [0] To było trudne. Jutro nowe rozdanie!
        [one] Masz sposób!
        [few] Masz { $count } sposoby!
        [many] Masz { $count } sposobów!
       *[other] Masz { $count } sposobów!
    }
target-daily-pass_text = Zobaczysz rozwiązanie. Jutro nowe rozdanie.
target-daily-tip =
    { $deck ->
        [first] Każdy nowy sposób to gwiazdka. Spróbuj z innymi kartami!
       *[other] Każdy nowy sposób to gwiazdka. To samo działanie w innej kolejności to nie jest nowy sposób.
    }

target-solo =
    { $count ->
        [0] To było trudne. Następnym razem mogą pomóc podpowiedzi!
        [one] Masz rozwiązane jedno rozdanie!
        [few] Masz rozwiązane { $count } rozdania!
        [many] Masz rozwiązanych { $count } rozdań!
       *[other] Masz rozwiązanych { $count } rozdań!
    }
target-solo-perfect = Wspaniała gra! Wszystko rozwiązane.

target-puzzle = Ułóż { $target } z liczb { $cards }
