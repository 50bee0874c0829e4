nasty-square_taken = Wybierz jedno ze swoich pustych pól.
nasty-must_take = Dostajesz tę cyfrę, więc musi trafić na twoją planszę.
nasty-cannot_pass = Temu graczowi nie możesz teraz oddać cyfry.
nasty-no_passing = W tej grze zatrzymujesz każdą cyfrę. Wybierz jedno ze swoich pustych pól.
nasty-average = Średnia to { $average }.
nasty-average_about = Średnia to około { $average }.
nasty-give = Oddaj
nasty-give_to = Oddaj cyfrę { $digit }: dostanie ją { $name }
nasty-board = Plansza: { $name }
nasty-board_in_play = Plansza: { $name }, teraz w grze
nasty-point = przecinek
nasty-digit_value = { $digit } w rzędzie { $place-of } to { $value }
nasty-target = Cel
nasty-distance = { $distance } od celu
nasty-bullseye = W sam cel!

nasty-option-style-same_roll-tip = Wszyscy dostają tę samą cyfrę. Twoje pole jest tajemnicą, aż wszyscy wybiorą.
nasty-option-goal-largest-tip = Duże cyfry zatrzymuj na pola po lewej, a małe { $style ->
        [nasty] oddawaj.
       *[other] wpisuj po prawej.
    }
nasty-option-goal-smallest-tip = Małe cyfry zatrzymuj na pola po lewej, a duże { $style ->
        [nasty] oddawaj.
       *[other] wpisuj po prawej.
    }
nasty-option-goal-average-tip = Średnie cyfry zatrzymuj na pola po lewej, a bardzo duże i bardzo małe { $style ->
        [nasty] oddawaj.
       *[other] wpisuj po prawej.
    }
nasty-option-goal-target-tip = Zostaw lewe pole na cyfrę bliską pierwszej cyfrze celu.

nasty-goal-largest = Wygrywa największa suma.
nasty-goal-smallest = Wygrywa najmniejsza suma.
nasty-goal-average = Wygrywa suma najbliższa średniej wszystkich graczy.
nasty-goal-target = Twoje punkty to odległość od celu. Wygrywa najmniejsza suma.

nasty-reminder-turn = Rzuć, a potem zatrzymaj cyfrę albo ją oddaj.
nasty-reminder-nice = Rzuć, a potem wybierz pole.
nasty-reminder-passed = Gdy dostajesz cyfrę, musisz ją wziąć, ale pole wybierasz ty.
nasty-reminder-limit = W jednej rundzie każdy może dostać najwyżej { $count ->
        [one] { $count } cyfrę
        [few] { $count } cyfry
        [many] { $count } cyfr
       *[other] { $count } cyfr
    }.

nasty-square-empty = { $place }: puste
nasty-square-digit = { $place }: { $digit }
nasty-square-passed = { $place }: { $digit }, od innego gracza

nasty-prompt-roll =
    { $who ->
        [you] Twoja kolej. Rzuć kostką!
       *[other] { $name }, rzuć kostką!
    }
nasty-prompt-decide =
    { $who ->
        [you] Zatrzymujesz { $digit } czy oddajesz?
       *[other] { $name }, zatrzymujesz { $digit } czy oddajesz?
    }
nasty-prompt-must_keep =
    { $who ->
        [you] Gdzie wpiszesz cyfrę { $digit }?
       *[other] { $name }, gdzie wpiszesz cyfrę { $digit }?
    }
nasty-prompt-must_pass =
    { $who ->
        [you] Twoja plansza jest pełna. Kto dostanie cyfrę { $digit }?
       *[other] { $name }, twoja plansza jest pełna. Kto dostanie cyfrę { $digit }?
    }
nasty-prompt-passed =
    { $who ->
        [you] { $giver } daje ci cyfrę { $digit }! Wybierz pole.
       *[other] { $name }, wybierz pole! { $giver } daje ci cyfrę { $digit }.
    }

nasty-watch-roll = Teraz gra { $name }.
nasty-watch-decide = { $name } wyrzuca { $digit }.
nasty-watch-passed = { $name } dostaje cyfrę { $digit }.
nasty-watch-place = Wszyscy dostają cyfrę { $digit }.
nasty-placed_so_far = Gotowi: { $placed } z { $count }.
nasty-with_this_board =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
        [many] { $count } osób
       *[other] { $count } osób
    }

nasty-event-rolled = { $name } wyrzuca { $digit }.
nasty-event-gave =
    { $who ->
        [you] Oddajesz cyfrę { $digit }. Dostaje ją { $to }.
       *[other] { $name } oddaje cyfrę { $digit }. Dostaje ją { $to }.
    }
nasty-event-placed =
    { $who ->
        [you] Wpisujesz { $digit } w rzędzie { $place-of }.
       *[other] { $name } wpisuje { $digit } w rzędzie { $place-of }.
    }

nasty-guide-roll = Kliknij kostkę. Każda cyfra trafia na pole: twoje albo cudze.
nasty-guide-nice_roll = Kliknij kostkę, żeby nią rzucić.
nasty-guide-nice_watch = Patrz na planszę gracza. Gdzie najlepiej wpisać tę cyfrę?
nasty-guide-decide = Kliknij puste pole, żeby zatrzymać cyfrę, albo { $give } na innej planszy. { $tip }
nasty-guide-must_keep = Nikt inny nie może jej wziąć. Kliknij jedno ze swoich pustych pól.
nasty-guide-must_pass = Nie masz już pustych pól, więc kliknij { $give } na cudzej planszy.
nasty-guide-passed = Musisz ją wziąć. { $where }
nasty-guide-where-largest = Duże cyfry najlepiej wpisywać po lewej. Małe wpisuj po prawej.
nasty-guide-where-smallest = Małe cyfry najlepiej wpisywać po lewej. Duże wpisuj po prawej.
nasty-guide-where-average = Masz małą sumę? Wpisuj duże cyfry po lewej. Masz dużą? Wpisuj je po prawej.
nasty-guide-where-target = Blisko pierwszej cyfry celu? Wpisz ją po lewej. Jeśli nie, to po prawej.
nasty-guide-watch = Patrz na inne plansze. Która cyfra zepsułaby tam liczbę?
nasty-guide-same_roll = Kliknij puste pole. { $where }
nasty-guide-give = „Oddaj”
nasty-guide-gift = prezent

nasty-how-1 = Każdy ma planszę z pustymi polami. Cyfra jest warta najwięcej po lewej stronie.
nasty-how-2 = W swojej kolejce rzuć kostką. Kliknij swoje pole, żeby zatrzymać cyfrę, albo oddaj ją innemu graczowi.
nasty-how-3 = Gdy dostajesz cyfrę, musisz ją wziąć, ale pole wybierasz ty. Nie tracisz przez to kolejki.
nasty-how-4 = Twoja plansza jest pełna? Nadal rzucasz i oddajesz cyfrę. Wszystkie inne są pełne? Wtedy musisz ją zatrzymać.
nasty-how-5 = Gdy wszystkie plansze są pełne, twoja liczba to twoje punkty.
nasty-how-6 = Po ostatniej rundzie wygrywa największa suma. Można też wybrać inne zasady wygranej.
nasty-how-7 = W miłej grze nikt nie oddaje cyfr. Przy wspólnym rzucie wszyscy dostają te same cyfry.
nasty-how-8 = W grze z celem twoje punkty to odległość twojej liczby od celu. Wtedy wygrywa najmniejsza suma.

nasty-tips-1 = Pole po lewej znaczy więcej niż wszystkie pozostałe razem.
nasty-tips-2 = Kiepska cyfra szkodzi najbardziej, gdy komuś zostało już tylko najlepsze pole.
nasty-tips-3 = Do celu można się zbliżyć z dołu albo z góry. Od 49 jest bliżej do 50 niż od 56.

nasty-settings-headings = Nazwy rzędów
nasty-settings-headings-auto = Automatycznie
nasty-settings-headings-words = Słowa
nasty-settings-headings-numbers = Liczby
nasty-settings-headings-none = Brak
nasty-settings-digitValues = Pokazuj wartości cyfr
nasty-settings-markPassed = Zaznaczaj cyfry od innych
nasty-settings-largeDie = Duża kostka

coach-nasty-too_high = Wpisujesz { $digit } w rzędzie { $place-of }. Ale { $count } z { $sides } cyfr na kostce { $count ->
        [one] jest lepsza
        [few] są lepsze
        [many] jest lepszych
       *[other] jest lepszych
    }. Spróbuj w rzędzie { $better-of }, a ważniejsze pole zostaw na później.
coach-nasty-too_low = Wpisujesz { $digit } w rzędzie { $place-of }. Ta cyfra jest lepsza niż { $count } z { $sides } cyfr na kostce, więc nadawała się do rzędu { $better-of }.
coach-nasty-should_pass = Wpisujesz { $digit } w rzędzie { $place-of }. Ale { $count } z { $sides } cyfr na kostce { $count ->
        [one] jest lepsza
        [few] są lepsze
        [many] jest lepszych
       *[other] jest lepszych
    }. Można było oddać swoją i poczekać na lepszą.
coach-nasty-should_keep = Twoją cyfrę { $digit } dostaje { $given_to }. Ta cyfra jest lepsza niż { $count } z { $sides } cyfr na kostce, więc warto było ją zatrzymać w rzędzie { $better-of }.
coach-nasty-cunning_pass = Wpisujesz { $digit } w rzędzie { $place-of }. Jeśli tę cyfrę dostanie { $player }, zapełni nią swoje pole, a twoje zostanie puste. Gdy grasz wiele razy, taki ruch daje ci średnio o około { $points } lepszy wynik.
coach-nasty-cunning_keep = Twoją cyfrę { $digit } dostaje { $given_to }. Zatrzymaj ją w rzędzie { $better-of }, a nikt nie zepsuje ci tego pola. Gdy grasz wiele razy, taki ruch daje ci średnio o około { $points } lepszy wynik.
coach-nasty-other_player = Twoją cyfrę { $digit } dostaje { $given_to }, ale lepszy wybór to { $player }. Patrz, które pola zostały każdemu z graczy. Gdy grasz wiele razy, taki ruch daje ci średnio o około { $points } lepszy wynik.
coach-nasty-aim_place = Wpisujesz { $digit } w rzędzie { $place-of }. Lepszym miejscem był rząd { $better-of }. { $forecast }
coach-nasty-aim_pass = Wpisujesz { $digit } w rzędzie { $place-of }. Lepiej było oddać tę cyfrę, a najlepszy wybór to { $player }. { $forecast }
coach-nasty-aim_keep = Twoją cyfrę { $digit } dostaje { $given_to }. Lepiej było zatrzymać ją w rzędzie { $better-of }. { $forecast }
coach-nasty-good_place = Dobre miejsce! Twoja cyfra { $digit } jest lepsza niż { $count } z { $sides } cyfr na kostce, więc nadaje się do rzędu { $place-of }.
coach-nasty-good_wait = Dobry pomysł! { $count } z { $sides } cyfr na kostce { $count ->
        [one] jest lepsza
        [few] są lepsze
        [many] jest lepszych
       *[other] jest lepszych
    } niż twoja cyfra { $digit }, więc wpisujesz ją w rzędzie { $place-of } i zostawiasz ważniejsze pole na później.
coach-nasty-good_pass = Dobrze oddane! { $count } z { $sides } cyfr na kostce { $count ->
        [one] jest lepsza
        [few] są lepsze
        [many] jest lepszych
       *[other] jest lepszych
    } niż twoja cyfra { $digit }, więc warto było poczekać.
coach-nasty-good_cunning_pass = Sprytnie! Twoją cyfrę { $digit } dostaje { $given_to }. Gdy grasz wiele razy, taki ruch daje średnio o około { $points } lepszy wynik niż najgorszy wybór.
coach-nasty-good_choice = Dobry wybór! Wpisujesz { $digit } w rzędzie { $place-of }. Gdy grasz wiele razy, taki ruch daje średnio o około { $points } lepszy wynik niż najgorszy wybór.
coach-nasty-good_aim = Celnie! Twoja cyfra { $digit } dobrze pasuje do rzędu { $place-of }. { $forecast }
coach-nasty-no_slip = Same dobre wybory w tej rundzie. Tak trzymaj!
coach-nasty-forecast = W tamtej chwili najlepiej było celować w około { $wanted }. To tylko przewidywanie, bo każdy rzut zmienia średnią.
coach-nasty-forecast_low = W tamtej chwili twoja suma zapowiadała się powyżej średniej, więc najlepsze były małe cyfry.
coach-nasty-forecast_high = W tamtej chwili twoja suma zapowiadała się poniżej średniej, więc najlepsze były duże cyfry.
coach-nasty-target = Celem była liczba { $wanted }.
coach-nasty-target_digit = Celem była liczba { $wanted }, która ma { $has-object }.
coach-nasty-target_near = Tam ta cyfra zbliża cię do { $wanted }.
coach-nasty-target_wait = Ważniejsze pole czeka wtedy na cyfrę, która bardziej zbliży cię do { $wanted }.
coach-nasty-target_over = Twoja liczba i tak miała wyjść większa niż { $wanted }, więc powinna być jak najmniejsza.
coach-nasty-target_under = Twoja liczba i tak miała wyjść mniejsza niż { $wanted }, więc powinna być jak największa.

nasty-die-largest = Ułóż jak największą liczbę
nasty-die-smallest = Ułóż jak najmniejszą liczbę
nasty-die-target = Ułóż liczbę jak najbliższą { $target }
nasty-die-draw = Narysuj te pola na swojej tabliczce.
nasty-die-rolls =
    { $count ->
        [0] Wypadły cyfry: { $rolls }. Tabliczki w górę!
       *[other] Dotąd wypadło: { $rolls }. Pozostałe rzuty: { $count }.
    }
