report-private = To informacje tylko dla Ciebie. Upewnij się, że nie widać ich na projektorze.
report-show = Pokaż podsumowanie
report-download = Pobierz do Excela
report-turn_on = Podsumowanie uzupełnia się, gdy uczniowie odpowiadają. W grach „Mam najmniej” i „Psotne cyfry” wymaga to opcji „Dzieci liczą same”.
report-turn_on_home = W grach „Mam najmniej” i „Psotne cyfry” wybierz „Więcej opcji” i włącz „Dzieci liczą same”, aby zobaczyć, które umiejętności są opanowane.
report-by_skill = Według uczniów i umiejętności
report-caption = Dobrze za pierwszym razem. Szczęście w kościach i kartach nie ma tu znaczenia.
report-pupil = Imię
report-hints = Podpowiedzi
report-slips = Utrwalone błędy
report-everyone = Wszyscy
report-right_of = { $right } z { $answers }
report-dated = Komu pomóc · pokój { $code } · { $date }
report-watch = To mogą być tylko przypadkowe pomyłki. Pokaże to następna gra.
report-skipped = Pominięte

summary-headline-empty = Nie ma jeszcze odpowiedzi.
summary-headline-too_few = Na razie jest za mało odpowiedzi, by stwierdzić, kto potrzebuje pomocy.
summary-headline-nobody = Nie widać, by ktoś szczególnie potrzebował pomocy.
summary-headline-needs =
    { $count ->
        [one] Jednemu dziecku przyda się pomoc.
        [few] Pomoc przyda się { $count } dzieciom.
        [many] Pomoc przyda się { $count } dzieciom.
       *[other] Pomoc przyda się { $count } dzieciom.
    }

summary-evidence-seen = w { $count ->
        [one] { $count } odpowiedzi
        [few] { $count } odpowiedziach
        [many] { $count } odpowiedziach
       *[other] { $count } odpowiedziach
    }
summary-evidence-right = { $right } z { $answers } dobrze za pierwszym razem
summary-evidence-lately = ostatnio { $right } z { $answers } dobrze za pierwszym razem
summary-evidence-skipped = pominięte: { $count }

summary-standing-too_few = Mało odpowiedzi
summary-standing-secure = Opanowane
summary-standing-getting_there = Na dobrej drodze
summary-standing-watch = Do obserwacji
summary-standing-needs_help = Wymaga pomocy

summary-level-digits = liczby { $count }-cyfrowe
summary-level-places =
    { $count ->
        [one] { $count } miejsce
        [few] { $count } miejsca
        [many] { $count } miejsc
       *[other] { $count } miejsc
    } po przecinku
summary-level-like =
    { $count ->
        [1] połowy
       *[other] części trzecie, czwarte i mniejsze
    }
summary-level-unlike =
    { $count ->
        [1] zmiana jednego mianownika
       *[other] szukanie nowego mianownika
    }
summary-level-forms =
    { $count ->
        [one] { $count } postać
        [few] { $count } postacie
        [many] { $count } postaci
       *[other] { $count } postaci
    } w układzie
summary-level-cards = karty do { $count }

summary-unlabelled = { $name }

summary-advice = Rozwiążcie jeden przykład razem. Poproś dziecko, by myślało na głos.
summary-skill-add_wholes = Dodawanie liczb naturalnych
summary-advice-add_wholes = Ćwiczcie zaczynanie od największej liczby i szukanie par, które dają dziesięć.
summary-skill-add_like_fractions = Dodawanie połówek i ułamków o jednakowych mianownikach
summary-advice-add_like_fractions = Najpierw dodajcie całości, a potem łączcie części w całości na paskach ułamkowych.
summary-skill-add_unlike_fractions = Dodawanie ułamków o różnych mianownikach
summary-advice-add_unlike_fractions = Zamieniajcie ułamki na części ósme lub dwunaste na paskach ułamkowych albo wróćcie na jedną grę do połówek.
summary-skill-place_value = Wartość pozycyjna cyfry
summary-advice-place_value = Budujcie liczby z nakładanych kart liczbowych lub klocków Dienesa i grajcie z mniejszą liczbą pól.
summary-skill-decimal_place_value = Wartość pozycyjna w ułamkach dziesiętnych
summary-advice-decimal_place_value = Użyjcie tabeli pozycyjnej z pieniędzmi lub kwadratów ze stu kratek i grajcie z jednym miejscem po przecinku.
summary-skill-order_wholes = Porządkowanie liczb naturalnych
summary-advice-order_wholes = Zapiszcie liczby jedną pod drugą i porównujcie rząd po rzędzie, od lewej.
summary-skill-order_decimals = Porządkowanie ułamków dziesiętnych
summary-advice-order_decimals = Zapiszcie przecinek pod przecinkiem, uzupełnijcie luki zerami i porównujcie od lewej.
summary-skill-add_columns = Dodawanie pisemne
summary-advice-add_columns = Liczcie na papierze w kratkę, z klockami Dienesa obok, i najpierw szacujcie wynik.
summary-skill-add_decimals = Dodawanie ułamków dziesiętnych
summary-advice-add_decimals = Zapiszcie przecinek pod przecinkiem na papierze w kratkę i najpierw oszacujcie wynik na całościach.
summary-skill-add_equivalents = Dodawanie ułamków zwykłych, dziesiętnych i procentów
summary-advice-add_equivalents = Rozłóżcie figury na stosy o równej wartości, a przed dodawaniem zamieńcie każdą na części czwarte.
summary-skill-subtract_columns = Odejmowanie pisemne
summary-advice-subtract_columns = Zbudujcie większą liczbę z klocków Dienesa i zabierzcie mniejszą, w razie potrzeby rozmieniając klocki. Sprawdźcie dodawaniem.
summary-skill-subtract_decimals = Odejmowanie ułamków dziesiętnych
summary-advice-subtract_decimals = Liczcie jak na pieniądzach, z żetonami w tabeli pozycyjnej, i sprawdzajcie, doliczając na osi liczbowej.
summary-skill-working_back = Rozumowanie wstecz od celu
summary-advice-working_back = Zakryj jedną kartę i zapytaj, jaka musi być. Odwracajcie kolejne kroki, zaczynając od ostatniego.

summary-misconception-added_denominators = Dodaje mianowniki
summary-advice-added_denominators = Połóżcie na całym pasku dwie połówki, a potem dwie ćwiartki. Mianownik określa wielkość części; dodaje się tylko liczbę części.
summary-misconception-unlike_parts = Dodaje ułamki bez sprowadzenia do wspólnego mianownika
summary-advice-unlike_parts = Przykryjcie na paskach części trzecie i czwarte częściami dwunastymi, a przed dodawaniem zapiszcie każdą zamianę.
summary-misconception-lost_whole = Gubi całość powstałą z ułamków
summary-advice-lost_whole = Niech dziecko wymienia każdy pełny pasek części na całość i dokłada ją do pozostałych całości, zanim je doda.
summary-misconception-fractions_left_out = Pomija ułamki
summary-advice-fractions_left_out = Rozdzielcie karty na całości i ułamki, zsumujcie każdy stos, a potem dodajcie oba wyniki.
summary-misconception-fraction_as_whole = Liczy ułamek jako całość
summary-advice-fraction_as_whole = Połóż na każdej figurze pasek ułamkowy i zapytaj, ile takich potrzeba, by dorównać asowi.
summary-misconception-fraction_as_decimal = Zapisuje cyfry ułamka zwykłego po przecinku
summary-advice-fraction_as_decimal = Złóż na pół pasek z dziesięciu kratek, by pokazać, że połowa to pięć dziesiątych, i porównaj to z 0.2 oraz 0.12.
summary-misconception-percentage_as_whole = Liczy procenty jak całości
summary-advice-percentage_as_whole = Zamalujcie 25, 50 i 75 kratek ze stu i za każdym razem porównajcie to z jedną całością.
summary-misconception-digits_as_denominator = Czyta 0.5 jako jedną piątą lub 25% jako 1/25
summary-advice-digits_as_denominator = Zamalujcie 0.5 i jedną piątą na dwóch kwadratach ze stu kratek. Czytajcie ułamki dziesiętne jako części dziesiąte lub setne.
summary-misconception-face_as_ten = Liczy figurę jako 10
summary-advice-face_as_ten = To nawyk z innych gier karcianych. Niech dziecko przed dodawaniem mówi na głos wartość każdej karty.
summary-misconception-face_as_rank = Liczy figury jako 11, 12 i 13
summary-advice-face_as_rank = Ułóżcie karty według wartości, z figurami między jokerem a asem.
summary-misconception-ace_high = Liczy asa jako 11 lub 14
summary-advice-ace_high = Pokaż, że na asie jest jeden znaczek. Niech dziecko przed dodawaniem mówi na głos wartość każdej karty.
summary-misconception-forgot_carry = Zapomina o przeniesieniu
summary-advice-forgot_carry = Dodawajcie na klockach Dienesa, zamieniając dziesięć na jeden, i od razu zapisujcie każde przeniesienie.
summary-misconception-carry_written = Pisze dwie cyfry w jednej kolumnie
summary-advice-carry_written = Najpierw oszacujcie wynik, a potem dodawajcie na papierze w kratkę, po jednej cyfrze w kratce, pokazując zamiany na klockach Dienesa.
summary-misconception-misaligned = Wyrównuje liczby do lewej
summary-advice-misaligned = Wpiszcie obie liczby do tabeli pozycyjnej, zaczynając od jedności, i przed dodawaniem oszacujcie sumę.
summary-misconception-lined_up_right = Wyrównuje ułamki dziesiętne do ostatniej cyfry
summary-advice-lined_up_right = Zapiszcie liczby jak kwoty, z zerami w lukach, i najpierw oszacujcie wynik na całościach.
summary-misconception-counted_places = Liczy miejsca po przecinku jak przy mnożeniu
summary-advice-counted_places = Najpierw oszacujcie: suma nie może być mniejsza od składników. Potem dodajcie w tabeli pozycyjnej z zaznaczonym przecinkiem.
summary-misconception-ignored_point = Pomija przecinek
summary-advice-ignored_point = Odczytajcie liczby jako złote lub metry. Zapytaj, ile mniej więcej powinno wyjść.
summary-misconception-decimals_apart = Dodaje osobno to, co przed przecinkiem i po nim
summary-advice-decimals_apart = Liczcie na osi liczbowej co jedną dziesiątą, przekraczając całość (0.8; 0.9; 1.0; 1.1), i zamieńcie dziesięć części dziesiątych na jedność.
summary-misconception-smaller_from_larger = Odejmuje mniejszą cyfrę od większej, bez względu na to, która jest na górze
summary-advice-smaller_from_larger = Zbudujcie z klocków Dienesa tylko górną liczbę. Poproś o oddanie dolnej, aby dziecko poczuło potrzebę zamiany.
summary-misconception-forgot_exchange = Po zamianie nie zmniejsza sąsiedniego rzędu
summary-advice-forgot_exchange = Niech dziecko przy zamianie klocków skreśla i poprawia cyfry w obu kolumnach, a wynik sprawdza dodawaniem.
summary-misconception-face_value = Podaje samą cyfrę zamiast jej wartości
summary-advice-face_value = Zbudujcie liczbę z nakładanych kart liczbowych, a potem rozsuńcie je, by zobaczyć, co oznacza każda cyfra.
summary-misconception-wrong_column = Myli rzędy
summary-advice-wrong_column = Niech dziecko podpisze rzędy, zaczynając od jedności, i przed odpowiedzią przeczyta liczbę na głos.
summary-misconception-tenths_as_tens = Myli części dziesiąte z dziesiątkami lub setne z setkami
summary-advice-tenths_as_tens = Pokaż obok siebie dziesięć całości i jedną dziesiątą takiej całości. Wyraźnie odróżniaj nazwy „dziesiątki” i „części dziesiąte”.
summary-misconception-longer_is_larger = Uważa, że dłuższy ułamek dziesiętny jest większy
summary-advice-longer_is_larger = Zamalujcie 0.4 i 0.34 na kwadratach ze stu kratek i porównujcie rząd po rzędzie, zaczynając od części dziesiątych.
summary-misconception-shorter_is_larger = Uważa, że krótszy ułamek dziesiętny jest większy
summary-advice-shorter_is_larger = Zaznacz 0.3 i 0.34 na osi liczbowej, by pokazać, że części setne dokłada się do dziesiątych.
summary-misconception-first_digit = Porównuje pierwsze cyfry bez względu na ich rząd
summary-advice-first_digit = Wpiszcie liczby do tabeli pozycyjnej. Zapytaj o wartość pierwszej cyfry każdej z nich.
summary-skill-several = Zadania różnego typu
summary-skill-skipping = Pomijanie zadań
summary-advice-skipping = Zapytaj o powód. Zadania mogą być za trudne albo dziecko spieszy się, by nadążyć za swoim stolikiem.
summary-advice-several = Usiądź z dzieckiem na jedną rundę i poproś, by myślało na głos. Kłopotem może być czytanie lub układ ekranu, a nie matematyka.

summary-skill-addition = Dodawanie
summary-advice-addition = Ćwiczcie dopełnianie do 10 i 20 i sprawdzajcie każdy krok na osi liczbowej.
summary-skill-subtraction = Odejmowanie
summary-advice-subtraction = Doliczajcie od mniejszej liczby na osi liczbowej i sprawdzajcie dodawaniem.
summary-skill-multiplication = Mnożenie
summary-advice-multiplication = Układajcie mylone iloczyny jako prostokąty z żetonów. Niech dziecko ma pod ręką tabliczkę mnożenia.
summary-skill-division = Dzielenie
summary-advice-division = Zamieniajcie każde dzielenie na pytanie z tabliczki mnożenia i sprawdzajcie mnożeniem.
summary-skill-powers = Potęgi
summary-advice-powers = Przed obliczeniem rozpisujcie każdą potęgę jako iloczyn jednakowych czynników.
summary-skill-factorials = Silnie
summary-advice-factorials = Rozpisujcie każdą silnię jako iloczyn coraz mniejszych liczb, aż do 1.
summary-skill-longer-expressions = Obliczanie dłuższych wyrażeń
summary-advice-longer-expressions = Niech dziecko zapisze każdy krok w osobnym wierszu, zanim połączy je w jedno wyrażenie.
summary-skill-equals-sign = Używanie znaku równości
summary-advice-equals-sign = Czytajcie znak = jako „to tyle samo co” i sprawdzajcie w każdym wierszu, czy obie strony są równe.
summary-skill-using-every-card = Używanie każdej karty raz
summary-advice-using-every-card = Rozłóżcie prawdziwe karty i odwracajcie każdą po użyciu. Pokaż, jak zużyć zbędne karty, tworząc 0 lub 1.
summary-skill-using-enough-cards = Używanie wymaganej liczby kart
summary-advice-using-enough-cards = Rozłóżcie prawdziwe karty, odwracajcie każdą po użyciu, a na końcu je policzcie.
summary-skill-solving-deals = Szukanie drogi do celu
summary-advice-solving-deals = Wybierz łatwiejsze rozdania lub tryb „Junior” i rozwiążcie jedno razem na prawdziwych kartach, idąc wstecz od celu.
summary-misconception-order-of-operations = Liczy od lewej do prawej, bez względu na działania
summary-advice-order-of-operations = Porównajcie 2 + 3 × 4 oraz (2 + 3) × 4. Niech dziecko bierze w nawias krok, który chce wykonać najpierw.
summary-misconception-equals-as-next-step = Używa znaku = w znaczeniu „a potem”
summary-advice-equals-as-next-step = Zapytaj, czy w zapisie 9 − 3 = 6 − 2 obie strony są równe. Potem przepiszcie każdy krok w osobnym wierszu.
summary-misconception-subtraction-reversed = Odejmuje mniejszą liczbę od większej, bez względu na kolejność
summary-advice-subtraction-reversed = Pokażcie 3 − 5 i 5 − 3 na osi liczbowej sięgającej poniżej zera.
summary-misconception-division-reversed = Dzieli większą liczbę przez mniejszą, bez względu na kolejność
summary-advice-division-reversed = Podzielcie 8 ciastek między 2 osoby, potem 2 ciastka między 8 osób, i zapiszcie oba dzielenia.
summary-misconception-divided-by-itself-is-zero = Uważa, że liczba podzielona przez samą siebie daje 0
summary-advice-divided-by-itself-is-zero = Rozdaj 6 żetonów po równo 6 dzieciom i porównaj to z działaniem 6 − 6.
summary-misconception-times-zero-changes-nothing = Uważa, że mnożenie przez 0 nic nie zmienia
summary-advice-times-zero-changes-nothing = Ustaw 5 pustych talerzy i porównaj 5 × 0 z działaniami 5 + 0 i 5 × 1.
summary-misconception-power-as-multiplication = Mnoży podstawę przez wykładnik
summary-advice-power-as-multiplication = Ułóżcie z żetonów 3 do kwadratu, a obok 3 × 2, i rozpisujcie potęgi jako iloczyny.
