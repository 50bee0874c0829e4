target-deal-impossible = Tego rozdania nie da się rozwiązać przy tych zasadach. { $remedy }
target-deal-allow = Da się, jeśli włączysz { $rules }. Możesz też wziąć nowe rozdanie.
target-deal-allow-times = mnożenie
target-deal-allow-divide = dzielenie
target-deal-allow-junior = „Junior: co najmniej trzy karty”
target-deal-allow-fractions = „Także ułamki”
target-deal-allow-advanced = „Potęgi i silnie”
target-deal-allow-nothing = Żadna inna zasada nie pomoże, więc weź nowe rozdanie.
target-deal-not_in_deck = W tej talii { $count ->
        [one] jest tylko jedna karta
        [few] są tylko { $count } karty
        [many] jest tylko { $count } kart
       *[other] jest tylko { $count } kart
    } z liczbą { $number }, więc takie rozdanie nie jest możliwe.
target-deal-card_count = Rozdanie z tej talii ma { $needed ->
        [one] { $needed } kartę
        [few] { $needed } karty
        [many] { $needed } kart
       *[other] { $needed } kart
    }, a to ma { $count }.
target-deal-no_card = W tej talii nie ma liczby { $number }.
target-deal-no_target = W tej talii cel to liczba od { $lowest } do { $highest }.
target-deal-one_target = W tej talii cel to zawsze { $target }.
target-link-no_card = W tej talii nie ma karty „{ $card }”.
target-link-no_target = W tej talii nie ma celu „{ $target }”.

target-typed_deal-cards =
    { $count ->
        [4] Cztery własne karty
        [6] Sześć własnych płytek
       *[other] Pięć własnych kart
    }
target-typed_deal-target = Cel
target-typed_deal-how =
    { $deck ->
        [first] Wpisz cztery liczby od 1 do 5, na przykład 1 2 4 5, i cel od 1 do 10.
        [make_24] Wpisz cztery liczby od 1 do 10, na przykład 2 3 4 9.
        [full] Wpisz pięć liczb od 1 do 25, na przykład 2 7 9 12 20, i cel od 1 do 25.
        [big_numbers] Wpisz sześć liczb spośród 1–10, 25, 50, 75 i 100, na przykład 75 50 2 3 7 8, i cel od 101 do 999.
       *[other] Wpisz pięć liczb od 1 do 10, na przykład 2 3 8 8 9, i cel od 1 do 10.
    }
target-typed_deal-optional = Na pierwszą rundę. Zostaw puste, aby rozdanie było losowe.

setup-link-no_deal = Brakuje kart.
setup-link-card_count = Rozdanie musi mieć { $needed ->
        [one] { $needed } kartę
        [few] { $needed } karty
        [many] { $needed } kart
       *[other] { $needed } kart
    }, a ma { $count }.
setup-link-no_card = Nie ma karty „{ $card }”. Karty są od 1 do 10.
setup-link-no_target = Nie wiadomo, jaką liczbę ułożyć.
setup-link-no_rule = Nie ma zasady „{ $rule }”.

target-preset-1 = Cztery karty z kropkami do liczenia. Dodawaj i odejmuj, żeby ułożyć liczbę do 10.
target-preset-2 = Dodawanie i odejmowanie, z co najmniej trzema kartami.
target-preset-3 = Pięć kart i wszystkie cztery działania, na liczbach naturalnych.
target-preset-4 = Ułóż 24 ze wszystkich czterech kart, na liczbach naturalnych.
target-preset-5 = Po drodze mogą być ułamki i liczby ujemne.
target-preset-6 = Z dowolnych spośród sześciu płytek ułóż liczbę trzycyfrową.
target-preset_name-1 = Pierwsze kroki
target-preset_name-2 = Junior
target-preset_name-3 = Pięć kart
target-preset_name-4 = Ułóż 24
target-preset_name-5 = Także ułamki
target-preset_name-6 = Duże liczby
target-option-deck = Talia
target-option-deck-primary = 1–10
target-option-deck-primary-tip = Pięć kart i cel, wszystko od 1 do 10.
target-option-deck-first = Pierwsze kroki
target-option-deck-first-tip = Cztery karty od 1 do 5, z kropkami. Z dwóch lub więcej ułóż liczbę do 10. Tylko dodawanie i odejmowanie, nigdy poniżej zera.
target-option-deck-make_24 = Ułóż 24
target-option-deck-make_24-tip = Cztery karty od 1 do 10. Ułóż 24 ze wszystkich czterech.
target-option-deck-full = 1–25
target-option-deck-full-tip = Pięć kart i cel, z talii 56 kart z liczbami do 25.
target-option-deck-big_numbers = Duże liczby
target-option-deck-big_numbers-tip = Sześć płytek spośród 1–10, 25, 50, 75 i 100. Z dowolnych ułóż liczbę od 101 do 999. Zawsze cztery działania, na liczbach naturalnych.
target-option-difficulty = Rozdania
target-option-difficulty-any = Dowolne
target-option-difficulty-easy = Łatwe
target-option-difficulty-medium = Średnie
target-option-difficulty-hard = Trudne
target-option-difficulty-adaptive = W sam raz
target-option-difficulty-adaptive-tip = Robi się trudniej, gdy rozwiązujesz bez podpowiedzi, a łatwiej, gdy utkniesz.
target-option-winning = Wygrana w rundzie
target-option-winning-race = Wyścig
target-option-winning-together = Razem
target-option-operations = Działania
target-option-numbers = Liczby po drodze
target-option-numbers-whole = Naturalne
target-option-numbers-integers = Także ujemne
target-option-numbers-fractions = Także ułamki
target-option-minutes = Minuty na rozdanie
target-option-minutes-null = Bez zegara
target-option-junior = Junior: co najmniej trzy karty
target-option-advanced = Potęgi i silnie
target-option-hints = Podpowiedzi
target-option-results = Klikane kroki
target-option-results-shown = Karty liczą same
target-option-results-asked = Dzieci liczą same
target-badge-own_way = Po swojemu
target-badge-own_way-how = Ułóż cel bez podpowiedzi.
target-badge-second_way = Dwa sposoby
target-badge-second_way-how = Znajdź drugi sposób w rozdaniu dnia.
target-badge-five_ways = Pięć ścieżek
target-badge-five_ways-how = Znajdź pięć sposobów na jeden cel.
target-badge-four_signs = Wszystkie znaki
target-badge-four_signs-how = Użyj dodawania, odejmowania, mnożenia i dzielenia w jednej odpowiedzi.
target-badge-zero_or_one = Czary-mary
target-badge-zero_or_one-how = W drodze do celu ułóż 0 lub 1 z dwóch jednakowych liczb.
target-badge-below_zero = Nurek
target-badge-below_zero-how = W drodze do celu zejdź poniżej zera.
target-badge-through_fractions = Most z ułamków
target-badge-through_fractions-how = W drodze do celu ułóż ułamek.
paper-sheet-target-number = Traf w liczbę
paper-sheet-target-number-tip = Karty pracy z nowymi rozdaniami i odpowiedziami.
paper-difficulty = Trudność
paper-pages = Strony
