sum-count = Zadanie { $number } z { $count }
sum-for = { $name }: { $prompt }
sum-next = Dalej
sum-show = Pokaż mi
sum-skip = Pomiń
sum-answer = Twoja odpowiedź
sum-whole = Całości
sum-numerator = Licznik, na górze ułamka
sum-denominator = Mianownik, na dole ułamka
sum-role-so_far = dotąd
sum-role-round = ta runda
sum-role-penalty = za zawołanie
sum-role-target = cel
sum-role-yours = twoja
sum-blank = brakująca liczba
sum-your_order = Twoja kolejność
sum-largest = największa
sum-smallest = najmniejsza

sum-columns = { $terms }, sposobem pisemnym
sum-columns_how = Zacznij od prawej.
sum-columns_exchange = Zacznij od prawej. Za mało? Kliknij „Weź 10”.
sum-column = Rząd { $column-of }: { $terms }.
sum-column_spare = Rząd { $column-of }: nie ma cyfr.
sum-column_carried = Przeniesione: { $carry }.
sum-column_now = Na górze jest teraz { $count }.
sum-column_box = Twoja cyfra: { $digit }.
sum-column_empty = Okienko jest puste.
sum-pad = Cyfry
sum-carry = Przenieś
sum-exchange = Weź 10
sum-left = Jedno okienko w lewo
sum-right = Jedno okienko w prawo

sum-tool-counters = Żetony
sum-tool-line = Oś liczbowa
sum-tool-pieces = Modele ułamków
sum-again = Od nowa

sum-chart = Tabela pozycyjna
sum-counters-apart = Oto twoje liczby ułożone z żetonów.
sum-counters-wholes = Oto same całości.
sum-counters-bigger = Oto większa liczba. Odejmij od niej mniejszą.
sum-counters-take = Zabierz { $these-object }
sum-counters-taken = Zabierasz { $these-object }.
sum-counters-too_few = Na razie jest za mało, żeby tyle zabrać.
sum-counters-join = Połącz je
sum-counters-full = W jednej kolumnie jest dziesięć lub więcej.
sum-counters-exchange = Zamień { $these-object } na { $those-object }
sum-counters-exchanged = Zamieniasz { $these-object } na { $those-object }.
sum-counters-count = Teraz policz żetony w każdej kolumnie.
sum-counters-count_wholes = Teraz policz żetony w każdej kolumnie i dodaj ułamki.
sum-counters-digit = Ile są warte żetony w zaznaczonej kolumnie?
sum-counters-order = Zacznij od lewej. Która liczba ma więcej { $column-of }?

sum-line-start = Zacznij od { $start } i licz do przodu.
sum-line-start_back = Zacznij od { $start } i licz do tyłu.
sum-line-jump = Skocz o { $size }
sum-line-landing = { $start } + { $size }. Gdzie lądujesz?
sum-line-more = O { $size } więcej. Gdzie lądujesz?
sum-line-landing_back = { $start } − { $size }. Gdzie lądujesz?
sum-line-less = O { $size } mniej. Gdzie lądujesz?
sum-line-last = Ostatni skok! { $asked }
sum-line-note = Ląduję na
sum-line-unknown = ?
sum-line-dots = Którą liczbę oznacza każda kropka?
sum-line-scale = Oś liczbowa od { $first } do { $last }.
sum-line-dot_on = Kropka w punkcie { $tick }.
sum-line-dot_between = Kropka między { $tick } a { $next }.

sum-pieces_how = Klikaj części, żeby je połączyć.
sum-pieces_count = Teraz policz części.
sum-pieces_filled = Części w jednej całości: { $parts }. Części wypełnione: { $terms }.
sum-shape = Kształt
sum-bars = Paski
sum-circles = Koła

sums-ask-digit_repeated-shown = Jaką wartość ma zaznaczona cyfra { $digit } w liczbie { $number }?
sums-ask-own_hand = Dodaj swoje karty.
sums-ask-hand = Teraz dodaj te karty.
sums-ask-imagined = A gdyby to były twoje karty? Dodaj je.
sums-ask-distance = O ile twoja liczba różni się od celu?
sums-ask-total = Dodaj punkty z tej rundy do swojego wyniku.
sums-ask-penalty = Zawołanie się nie udało, więc dodaj jeszcze 10. Ile masz teraz razem?
sums-ask-digit = Jaką wartość ma cyfra { $digit } w liczbie { $number }?
sums-ask-digit_repeated = Jaką wartość ma zaznaczona cyfra { $digit } w liczbie { $number }? To cyfra numer { $position } od lewej.
sums-ask-deal = Jakiej liczby brakuje?
sums-ask-order-largest = Ułóż liczby od największej do najmniejszej.
sums-ask-order-smallest = Ułóż liczby od najmniejszej do największej.
sums-ask-close-largest = Przyjrzyj się dobrze! Ułóż je od największej.
sums-ask-close-smallest = Przyjrzyj się dobrze! Ułóż je od najmniejszej.

sums-right = Tak, dobrze!
sums-shown = Można to obliczyć na przykład tak.
sums-picture = Jeszcze nie. Może pomoże ten rysunek.
sums-together = To trudne zadanie. Rozwiążmy je razem.
sums-tried_that = Ta odpowiedź już była. Spróbuj innej albo kliknij „Pokaż mi”.
sums-order_all = Ustaw wszystkie liczby po kolei, każdą jeden raz.

sums-parts-2 =
    { $count ->
        [1] połowa
       *[other] połowy
    }
sums-parts-3 =
    { $count ->
        [1] część trzecia
       *[other] części trzecie
    }
sums-parts-4 =
    { $count ->
        [1] część czwarta
       *[other] części czwarte
    }
sums-parts-6 =
    { $count ->
        [1] część szósta
       *[other] części szóste
    }
sums-parts-8 =
    { $count ->
        [1] część ósma
       *[other] części ósme
    }
sums-parts-12 =
    { $count ->
        [1] część dwunasta
       *[other] części dwunaste
    }

sums-right-same_as = Tak, dobrze! To tyle samo co { $answer }.
sums-right-from_left = Tak, { $answer } to dobry wynik! Każda cyfra ma swoją kolumnę.

sums-read-gap = Jedno okienko jest puste. Jaka cyfra tam pasuje?
sums-read-space = Czy chodzi o { $meant }? Zostaw odstęp między całościami a ułamkiem.
sums-read-box_whole = Czy chodzi o { $meant }? Wpisz { $whole } w duże okienko.
sums-read-box_empty =
    { $box ->
        [top] Górne okienko jest puste. Ile jest części?
       *[bottom] Dolne okienko jest puste. Ile części tworzy jedną całość?
    }
sums-read-box =
    { $box ->
        [top] Spójrz na górne okienko. Wpisz tam tylko jedną liczbę, bez ułamka.
        [bottom] Spójrz na dolne okienko. Wpisz tam tylko jedną liczbę, bez ułamka.
       *[whole] Spójrz na duże okienko. Wpisz tam same całości.
    }
sums-read-rounded = Bardzo blisko! Zapiszesz to z ułamkiem zwykłym, żeby było dokładnie?

sums-nudge-every_card = Jeszcze nie. Czy każda karta jest policzona?
sums-nudge-wholes_first = Jeszcze nie. Dodaj najpierw całości, a potem ułamki.
sums-nudge-same_form = Jeszcze nie. Najpierw zamień każdą figurę na części czwarte.
sums-nudge-largest = Jeszcze nie. Zacznij od największej karty i doliczaj.
sums-nudge-columns = Jeszcze nie. Zacznij od prawej i dodawaj kolumna po kolumnie.
sums-nudge-take_away = Jeszcze nie. Zacznij od prawej i odejmuj kolumna po kolumnie.
sums-nudge-added = To jest ich suma. Żeby sprawdzić, o ile się różnią, odejmij jedną od drugiej.
sums-nudge-line_up = Jeszcze nie. Zapisz jedności pod jednościami i dodawaj kolumna po kolumnie.
sums-nudge-deal = Jeszcze nie. Przyjrzyj się każdemu znakowi.
sums-nudge-try_it = Jeszcze nie. Wstaw swoją liczbę w puste miejsce. Czy po obu stronach jest tyle samo?
sums-nudge-digit = Jeszcze nie. Spójrz tylko na cyfrę { $digit }. W którym rzędzie stoi?
sums-nudge-backwards-largest = Dobra kolejność, ale od końca. Zacznij od największej.
sums-nudge-backwards-smallest = Dobra kolejność, ale od końca. Zacznij od najmniejszej.
sums-nudge-order-largest = Jeszcze nie. Spójrz najpierw na kolumnę po lewej. Która liczba jest największa?
sums-nudge-order-smallest = Jeszcze nie. Spójrz najpierw na kolumnę po lewej. Która liczba jest najmniejsza?

sums-slip-added_denominators = Czy dodajesz mianowniki? One mówią tylko, jak duże są części. Połącz części. Jaką część całości wypełniają?
sums-slip-unlike_parts = Te części mają różną wielkość. Najpierw podziel je na jednakowe części. Potem je policz.
sums-slip-lost_whole = Twoje ułamki dają więcej niż jedną całość. Czy ta całość jest doliczona?
sums-slip-fractions_left_out = Całości są już dodane. Ułamki też się liczą!
sums-slip-fraction_as_whole = Ten ułamek to tylko część całości, więc dodajesz mniej niż 1.
sums-slip-fraction_as_decimal = Liczb z ułamka nie można po prostu wpisać po przecinku. Zapisz odpowiedź z ułamkiem zwykłym.
sums-slip-percentage_as_whole = Znak % oznacza „na sto”. 100% to tylko jedna całość, więc ta karta jest warta mniej niż 1.
sums-slip-digits_as_denominator = Te cyfry to nie mianownik. I 0.5, i 50% to połowa. Ile części czwartych ma każda karta?
sums-slip-face_as_ten = W tej grze { $card } nie ma wartości 10. Ma wartość { $value }.
sums-slip-face_as_rank = W tej grze figury to nie 11, 12 i 13. Tutaj { $card } ma wartość { $value }.
sums-slip-ace_high = W tej grze as to tylko 1.
sums-slip-forgot_carry = W jednej z kolumn wychodzi dziesięć lub więcej. Pamiętasz o przeniesieniu do następnej?
sums-slip-carry_written = W każdej kolumnie mieści się tylko jedna cyfra. Gdy wychodzi dziesięć lub więcej, przenieś do następnej.
sums-slip-misaligned = Te liczby mają różną długość. Zanim dodasz, zapisz jedności pod jednościami.
sums-slip-lined_up_right = Chyba wyrównujesz ostatnie cyfry. Zapisz przecinek pod przecinkiem, żeby jedności były pod jednościami.
sums-slip-counted_places = Spójrz, gdzie stoi twój przecinek. Przy dodawaniu zostaje pod pozostałymi przecinkami.
sums-slip-ignored_point = Spójrz na przecinek. Jedności stoją tuż przed nim, po lewej stronie.
sums-slip-decimals_apart = Dziesięć części dziesiątych to jedna całość, więc można przenosić przez przecinek.
sums-slip-smaller_from_larger = Zawsze odejmuj dolną cyfrę od górnej. Górna jest za mała? Weź dziesięć z kolumny po lewej.
sums-slip-forgot_exchange = Bierzesz dziesięć z kolumny po lewej, więc zostaje w niej o jeden mniej. Czy o tym pamiętasz?
sums-slip-face_value = Cyfra to { $digit }, ale jej wartość zależy od rzędu. W którym rzędzie stoi?
sums-slip-wrong_column = Dobra cyfra, ale nie ten rząd. Znajdź jedności i od nich licz rzędy.
sums-slip-tenths_as_tens = Ta cyfra { $digit } stoi po przecinku, więc jest warta mniej niż jedna całość.
sums-slip-longer_is_larger = Więcej cyfr to nie zawsze większa liczba. Porównaj najpierw całości, a potem części dziesiąte.
sums-slip-shorter_is_larger = Mniej cyfr to nie zawsze większa liczba. Jeśli części dziesiąte są równe, porównaj części setne.
sums-slip-first_digit = Nie wszystkie pierwsze cyfry są w tym samym rzędzie. Ustaw jedności pod jednościami i spójrz jeszcze raz.

sums-slip-order-of-operations = Najpierw mnożenie i dzielenie. Potem dodawanie i odejmowanie.
sums-slip-equals-as-next-step = Znak = znaczy „to tyle samo co”. Po obu stronach musi wyjść ta sama liczba.
sums-slip-subtraction-reversed = W odejmowaniu kolejność jest ważna. Brakuje liczby, od której odejmujesz.
sums-slip-division-reversed = W dzieleniu kolejność jest ważna. Brakuje liczby, którą dzielisz.
sums-slip-divided-by-itself-is-zero = Liczba mieści się w samej sobie jeden raz, więc tu wychodzi 1.
sums-slip-times-zero-changes-nothing = Każda liczba razy 0 to 0.
sums-slip-power-as-multiplication = Mała liczba u góry mówi, ile takich dużych liczb trzeba przez siebie pomnożyć.

sums-step-try = Wstaw { $number } w puste miejsce.
sums-step-calculation = { $terms } = { $result }
sums-step-wholes = Dodaj całości, od największej: { $terms } = { $result }.
sums-step-same_size = Zamień ułamki na { $parts }: { $changes }.
sums-step-parts = Dodaj ułamki: { $terms } = { $result }.
sums-step-simplify = { $fraction } to tyle samo co { $result }.
sums-step-picture = Rysunek pokazuje { $fraction }.
sums-step-together = Połącz całości i ułamki: { $terms } = { $result }.
sums-step-zeros = Joker to 0, więc karty dają razem { $result }.
sums-step-column = Dodaj { $column }: { $terms } = { $result }.
sums-step-column_alone = W rzędzie { $column-of } jest tylko { $result }.
sums-step-carry = Dodaj { $column }: { $terms } = { $result }. Zapisz { $digit } i przenieś { $carry-object }.
sums-step-too_few = Trzeba odjąć { $wanted-object }, a masz tylko { $held-object }.
sums-step-exchange = Zamień { $one-object } na { $ten-object }.
sums-step-take = Odejmij { $column }: { $terms } = { $result }.
sums-step-so = A więc { $terms } = { $result }.
sums-step-digit_column = Cyfra { $digit } stoi w rzędzie { $column-of }.
sums-step-digit_worth = Oznacza więc { $counted-object }, czyli { $result }.
sums-step-line_up = Ustaw jedności pod jednościami. Potem porównuj rząd po rzędzie, od lewej.
sums-step-largest = { $first } to więcej niż { $second }, bo { $this } to więcej niż { $that }.
sums-step-smallest = { $first } to mniej niż { $second }, bo { $this } to mniej niż { $that }.
sums-step-equal = Liczby { $first } i { $second } są równe, więc każda może być pierwsza.
