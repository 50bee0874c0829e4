stall-thinking = Komputer nie może grać za kogoś, kto jeszcze myśli.
stall-too_soon = Poczekaj jeszcze chwilę.
stall-waiting = Na kogo wciąż czekamy: { $names }.
stall-one_move = Niech komputer zrobi ten ruch
stall-move_on = Graj dalej bez czekania
stall-until_back = Niech komputer gra do powrotu gracza
stall-call_time = Zakończ rozdanie
stall-covered = Komputer gra za ciebie.
stall-back = Jestem!

lobby-hello = Cześć, { $name }!
lobby-lobby = Jesteś w pokoju. Nauczyciel rozpocznie grę.
lobby-playing = Szukam dla ciebie stolika…
lobby-finished = Ta gra już się skończyła. Zagrasz w następnej.
lobby-removed = Na razie jesteś poza grą. Nauczyciel może cię znowu wpuścić.
lobby-game = Zagramy w grę „{ $game }”. { $aim }
lobby-here =
    { $count ->
        [one] Jest { $count } osoba
        [few] Są { $count } osoby
        [many] Jest { $count } osób
       *[other] Jest { $count } osób
    }

seat-you = ty
seat-offline = offline
seat-stand_in = komputer

table-round = Runda { $round } z { $rounds }
table-friendly_round = Dla zabawy: runda { $round } z { $rounds }
table-total = Razem
table-reminder = Pamiętaj
table-reminder_more = Więcej zasad
table-reminder_less = Mniej zasad
table-paused = Pauza. Spójrz na nauczyciela!
table-round_over = Koniec rundy!

clock-left = Pozostały czas
clock-nearly = Czas się kończy.

results-round = Wyniki rundy { $round }
results-won =
    { $who ->
        [you] Wygrywasz rundę { $round }!
       *[other] { $name } wygrywa rundę { $round }!
    }
results-shared = { $names } wygrywają razem rundę { $round }!
results-next = Następna runda
results-final = Wyniki końcowe
results-waiting = Na kogo czekamy: { $names }…
results-leading = Na prowadzeniu
results-coach = Trener
results-coach_says = Trener mówi
results-coach_thinking = Niech pomyślę…

final-solo = Dobra gra!
final-no_rounds = Gra została przerwana przed końcem pierwszej rundy.

board-so_far = Aktualne wyniki klasy
board-final = Wyniki klasy
board-not_yet = Po pierwszej rundzie będzie widać, kto prowadzi.
board-after = Po { $count ->
        [one] { $count } rundzie
        [few] { $count } rundach
        [many] { $count } rundach
       *[other] { $count } rundach
    } z { $rounds }
board-after_earlier = W tym { $count ->
        [one] { $count } wcześniejsza runda
        [few] { $count } wcześniejsze rundy
        [many] { $count } wcześniejszych rund
       *[other] { $count } wcześniejszych rund
    }
board-by_table = Kto prowadzi przy stolikach
board-won_by_table = Zwycięzcy przy stolikach
board-no_leaders = Nikt jeszcze nie prowadzi.
board-place = Miejsce
board-like_with_like = Na każdej liście są gracze, którzy mają za sobą te same rundy.
board-more = …i jeszcze { $count }
board-no_round_yet = Jeszcze bez ukończonej rundy: { $names }

damaged-tell = Powiedz o tym nauczycielowi.
damaged-restart = Uruchom od nowa
damaged-title = Uruchomić ten stolik od nowa?
damaged-text = Gra może wrócić do pierwszej rundy. Jeśli ją zostawisz, być może wznowi ją nowsza wersja Deck & Dice.

coach-seat = gracz { $number }

corner-character = Wybierz zwierzątko
animal-cat = Kot
animal-dog = Pies
animal-rabbit = Królik
animal-bear = Miś
animal-frog = Żabka
animal-pig = Świnka
animal-fox = Lis
animal-panda = Panda
animal-lion = Lew
animal-mouse = Myszka
animal-owl = Sowa
animal-monkey = Małpka
daily-title = Rozdanie dnia

sum-check = Sprawdź
sum-rub_out = Zmaż

teach-doing_sums = Jeszcze liczy
teach-table = Stolik { $number }
teach-awaited = Czekamy na ruch
teach-stalled = Wstrzymuje stolik
teach-resume = Wznów
teach-move_on = Wszyscy dalej

front-side_to_play = Strona, która ma ruch
front-other_side = Druga strona
