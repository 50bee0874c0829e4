print-title-deck = Karty do gry
print-title-low-score = Mam najmniej
print-title-fractions = Paski i koła ułamkowe
print-deck-note = Drukuj na grubym kartonie, aby nic nie prześwitywało. Tnij wzdłuż linii przerywanych.
print-low-aim = Zbierz cztery karty o najmniejszej sumie.
print-low-need = Użyjcie talii z jokerami, a od 9 graczy dwóch talii.
print-low-need-whole = Użyjcie talii z dwoma jokerami i wyjmijcie wszystkie karty W, D i K. Od 7 graczy użyjcie dwóch talii.
print-low-forms = Kolory kart pokazują tę samą wartość jako ułamek zwykły, dziesiętny, procent lub rysunek.
print-low-values = Ile są warte karty
print-low-example = Te karty dają razem
print-low-deal = Rozdajcie po cztery zakryte karty. Podejrzyj dwie swoje, a potem połóż wszystkie cztery zakryte, w dowolnej kolejności. Zapamiętaj je: nie wolno ich już podglądać ani przekładać!
print-low-start = Pozostałe karty połóżcie w zakrytym stosie. Odwróćcie górną: to początek stosu odkrytego.
print-low-turn = W swojej kolejce weź górną odkrytą kartę i wymień na nią jedną ze swoich. Albo dobierz zakrytą, a potem wymień lub odrzuć. Nie podglądaj przed wymianą! Nową kartę połóż zakrytą, a starą na stosie odkrytym. Jeśli przez trzy okrążenia nikt nie dobiera, następny gracz musi dobrać.
print-low-call-any_time = Myślisz, że masz najmniej? Zawołaj „Mam najmniej!” w dowolnej chwili. Kto trzyma kartę, kończy ruch, a potem wszyscy odkrywają i dodają swoje karty.
print-low-call-after_circuit = Myślisz, że masz najmniej? Gdy każdy zrobi już jeden ruch, możesz w dowolnej chwili zawołać „Mam najmniej!”. Kto trzyma kartę, kończy ruch, a potem wszyscy odkrywają i dodają swoje karty.
print-low-score = Jeśli wołasz i masz mniej niż wszyscy, dostajesz 0. Jeśli nie masz, dodaj swoje karty i jeszcze 10. Pozostali po prostu dodają swoje karty.
print-low-run_out = Jeśli zakryty stos skończy się, zanim ktoś zawoła, dokończcie ten ruch. Potem każdy dodaje swoje karty.
print-low-win =
    { $count ->
        [1] Wygrywa najmniejszy wynik.
       *[other] Rundy zaczynajcie na zmianę. Po { $count } rundach wygrywa najmniejsza suma.
    }
print-fractions-bars = Paski ułamkowe
print-fractions-bars-try = Tnij wzdłuż linii. { $cards ->
        [quarters] Ile ćwiartek przykryje połowę? A całość? A półtorej całości?
        [eighths] Ile części ósmych przykryje ćwiartkę? A połowę? A trzy czwarte?
        [decimals] Które części przykryją 0.7? Co jest dłuższe: 0.25 czy 0.5?
        [equivalents] Które części są tej samej wielkości? Na ile sposobów ułożysz 75%?
       *[other] Ile części dwunastych przykryje połowę? A jedną trzecią? A jedną czwartą?
    }
print-fractions-circles = Koła ułamkowe
print-fractions-circles-try = Wytnij koła, a potem ich części. Na ile różnych sposobów złożysz całość?
