target-impossible = Z tych kart nie da się ułożyć { $target }.
target-none_found = Nie znaleziono rozwiązań w granicach przeszukiwania potęg i silni.
target-listing = Wypisywanie wszystkich rozwiązań. Przy sześciu kartach może to potrwać: Ctrl-C przerywa.
target-bad-no_target = Podaj liczbę do ułożenia opcją --target.
target-bad-not_whole = Karty i cel muszą być liczbami całkowitymi.
target-bad-card_count = Podaj od { $fewest } do { $most } kart.
target-bad-card_value = Karty mają wartości od 0 do { $highest }.
