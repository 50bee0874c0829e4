print-title-target-number = Traf w liczbę
print-target-first = Ułóż cel. Użyj 2 kart lub więcej. Możesz dodawać (+) i odejmować (−).
print-target-all =
    { $deck ->
        [make_24] Ułóż 24. Użyj wszystkich czterech kart, każdej raz, w dowolnej kolejności.
        [big_numbers] Ułóż cel. Użyj dowolnych płytek, każdej raz, w dowolnej kolejności.
       *[other] Ułóż cel. Użyj wszystkich pięciu kart, każdej raz, w dowolnej kolejności.
    } Możesz używać znaków { $signs } oraz nawiasów.
print-target-junior = Ułóż cel. Użyj co najmniej trzech kart, każdej raz, w dowolnej kolejności. Możesz używać znaków { $signs } oraz nawiasów.
print-target-numbers-whole = Nie używaj ułamków i nie schodź poniżej zera.
print-target-numbers-integers = Po drodze wolno zejść poniżej zera.
print-target-numbers-fractions = Po drodze wolno używać ułamków i zejść poniżej zera.
print-target-target = Cel
print-target-makes = Cel { $target }
print-target-level-any = Różne
print-target-level-easy = Łatwe
print-target-level-medium = Średnie
print-target-level-hard = Trudne
print-target-set = Zestaw { $seed }
print-target-key = Odpowiedzi
print-target-key_note = Podano po jednym sposobie. Zwykle są też inne i liczy się każda poprawna odpowiedź.
