options-invalid = Te opcje nie pasują do tej gry.

move-not_now = Teraz nie możesz tego zrobić.
move-not_your_turn = To jeszcze nie twoja kolej.
move-stale = Gra poszła dalej, zanim dotarł ten ruch.
move-paused = Gra jest wstrzymana.
move-not_playing = Teraz nie trwa żadna gra.
move-sums_first = Najpierw dokończ albo pomiń zadania.

room-not_found = Nie ma pokoju z takim kodem. Sprawdź go i spróbuj znowu.
room-closed = Ten pokój został zamknięty.
room-unknown_token = To urządzenie nie ma miejsca w tym pokoju.
room-no_such_game = Nie ma takiej gry. Do wyboru: { $games }.
room-no_such_player = W tym pokoju nie ma takiego gracza.
room-no_such_table = Nie ma takiego stolika.
room-not_your_seat = To nie twoje miejsce.
room-not_your_table = To nie twój stolik.
room-only_watching = Na tym ekranie można tylko oglądać.
room-teacher_only = To może zrobić tylko nauczyciel.
room-locked = Ten pokój jest zablokowany. Poproś nauczyciela, żeby go odblokował.
room-class_code_needed = Ta klasa wchodzi za pomocą kart albo dłuższego kodu klasy. Zapytaj nauczyciela.
room-full = Ten pokój jest pełny. Mieści { $most } uczniów.
room-table_full = Ten stolik jest pełny. Liczba miejsc: { $most }.
room-already_playing = Gra jeszcze trwa.
room-lobby_only = To można zmienić tylko przed rozpoczęciem gry.
room-nobody_here = Nikt jeszcze nie dołączył.
room-no_tables = Cała klasa gra razem, więc nie ma stolików do ustawienia.
room-not_whole_class = W tę grę gra się przy małych stolikach.
room-not_a_pupil = Na inne urządzenie można przenieść tylko miejsce ucznia.
room-wrong_seat_code = Ten kod miejsca nie działa. Poproś nauczyciela o nowy.
room-player_count = Przy tych opcjach potrzeba od { $fewest } do { $most } graczy, a masz { $count }.
room-no_coaching = Trener nie ma tym razem nic do dodania.
room-passphrase_needed = Aby zacząć grę na tym serwerze, trzeba podać hasło.
room-passphrase_wrong = To nie jest właściwe hasło. Sprawdź je i spróbuj znowu.
room-damaged = Tej zapisanej gry nie można teraz otworzyć. Nie została usunięta.
room-table_damaged = Przy tym stoliku coś poszło nie tak. Gra jest zapisana i czeka.
room-over = Ta gra została już schowana.
room-not_here = Tej gry nie ma na tym urządzeniu.
room-seat_moved = Twoje miejsce jest teraz na innym urządzeniu.

http-not_found = Pod tym adresem nic nie ma.
http-wrong_method = Ten adres nie przyjmuje takich żądań.
http-too_large = To za dużo, żeby wysłać naraz.
http-unreadable = Nie udało się odczytać żądania.
http-cut_short = Żądanie nie dotarło w całości.
http-unavailable = Serwer nie może teraz zapisywać gier. Spróbuj za chwilę.
http-failed = Na serwerze coś poszło nie tak. Spróbuj znowu.

limit-guesses = Za dużo błędnych prób. Poczekaj minutę i spróbuj znowu.
limit-opening = Z tej sieci rozpoczęto za dużo gier. Poczekaj minutę i spróbuj znowu.
limit-rooms = Ten serwer nie pomieści więcej gier. Spróbuj później albo powiedz osobie, która się nim opiekuje.
limit-books = Ten serwer nie pomieści więcej dzienników. Powiedz o tym osobie, która się nim opiekuje.
limit-pages = To miejsce jest otwarte w zbyt wielu oknach. Zamknij część z nich.
limit-work = To dużo naraz. Poczekaj chwilę i spróbuj znowu.
limit-busy = Serwer jest bardzo zajęty. Spróbuj za chwilę.
limit-nesting = Nie udało się odczytać żądania. Liczba poziomów zagnieżdżenia przekracza { $deepest }.

book-not_found = Nie ma klasy z takim kodem lub kluczem. Sprawdź go i spróbuj znowu.
book-no_such_pupil = Tego ucznia nie ma już w tej klasie.
book-no_such_practice = Te ćwiczenia są już zrobione albo zostały wycofane.
book-no_lesson = Lekcja nie jest jeszcze otwarta.
book-old_card = Ta karta już nie działa. Poproś nauczyciela o nową.
book-wrong_password = To nie są twoje trzy obrazki. Spójrz na swoją kartę i spróbuj znowu.
book-too_many_tries = To już dużo prób. Zeskanuj swoją kartę albo poproś nauczyciela o pomoc.
book-signed_out = Znajdź swoje imię i jeszcze raz kliknij swoje obrazki.

language-unknown = Nie ma takiego języka. Do wyboru: { $languages }.

name-empty = Wpisz swoje imię.
name-too_long = „{ $start }…” jest za długie. Imię może mieć do { $longest } liter.

front-votes_closed = Głosowanie się skończyło.

front-nothing_to_ask = Teraz nie ma czego wybierać. Zapytaj, gdy ktoś będzie miał ruch.
front-own_options = Ten stolik ma własną grę, której klasa nie powinna widzieć.
