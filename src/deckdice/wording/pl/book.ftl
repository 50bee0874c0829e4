book-about = Wystarczy raz wkleić listę uczniów. Dzieci wchodzą potem za pomocą karty lub trzech obrazków, a każda lekcja uzupełnia zapis ich postępów. Konto nie jest potrzebne.
book-way-new = Nowy
book-way-key = Mam klucz
book-way-import = Import
book-class_name = Nazwa klasy
book-register = Lista uczniów
book-register_tip = Wklej ją z arkusza lub wpisz każde imię w osobnym wierszu. Zapisane zostaną tylko imiona widoczne poniżej.
book-names = Imiona, po jednym w wierszu
book-make = Załóż dziennik
book-holds = Co zawiera dziennik
book-holds_text = Nazwę klasy, jej grupy i ustawienia ostatniej lekcji. Dla każdego dziecka: imię, zwierzątko, hasło obrazkowe i kartę, ustawione ułatwienia, ćwiczenia oraz liczbę dobrych i złych odpowiedzi z datami, a także niektóre złe odpowiedzi w oryginalnym zapisie. Dla gościa: wpisane imię i jego pracę. Dziennik zostaje na tym serwerze i otwiera go tylko klucz.
book-kept_for = Dziennik nieużywany przez 13 miesięcy jest usuwany. Przez ostatnie dwa miesiące na stronie głównej każdego urządzenia z kluczem widać ostrzeżenie.
book-key = Twój klucz
book-key_tip = Jest na wydrukowanej kartce. Można też zeskanować z niej kod.
book-open = Otwórz dziennik
book-open_with_key = Otwórz go kluczem
book-no_key = To urządzenie nie ma klucza do tego dziennika.
book-file = Wyeksportowany plik
book-file_tip = Powstanie z niego dziennik na tym serwerze, z nowym kluczem. Hasła obrazkowe się nie zmienią.
book-importing = Importowanie…
book-subtitle = Dziennik klasy · { $count ->
        [one] { $count } uczeń
        [few] { $count } uczniów
        [many] { $count } uczniów
       *[other] { $count } uczniów
    }
book-tab-lesson = Lekcja
book-tab-pupils = Uczniowie
book-tab-groups = Grupy
book-tab-progress = Postępy
book-tab-settings = Opcje

book-open_lesson = Otwórz lekcję
book-first_lesson = Każde dziecko potrzebuje do wejścia swoich trzech obrazków. Najpierw wydrukuj karty z zakładki „Uczniowie”.
book-lesson_open = Ta klasa ma otwartą lekcję.
book-to_lesson = Wróć do lekcji
book-new_lesson = Otwórz nową lekcję
book-closes_last = Otwarta lekcja zostanie zamknięta. Praca z niej jest już w dzienniku.

book-print_cards = Drukuj karty uczniów
book-print_card = Drukuj tę kartę
book-add = Dodaj uczniów
book-tap_a_name = Kliknij imię, aby je zmienić, włączyć ułatwienia lub zobaczyć obrazki dziecka.
book-their_pictures = Obrazki i karta
book-locked_out = Za dużo błędnych prób z obrazkami dzisiaj: { $names }. Karty nadal działają.
book-allow_tries = Pozwól znów próbować
book-new_card = Nowa karta i obrazki
book-new_card-title = Czy { $name } ma dostać nową kartę?
book-new_card-text = Stara karta i stare obrazki przestaną działać.
book-delete_pupil = Usuń ucznia
book-delete_pupil-title = { $name }: usunąć z dziennika?
book-delete_pupil-text = Imię i cała praca dziecka zostaną usunięte na zawsze.

book-show_key = Pokaż lub drukuj
book-new_key = Wymień klucz
book-new_key-title = Wymienić klucz do dziennika „{ $name }”?
book-new_key-text = Stary klucz przestanie działać, na papierze i na wszystkich innych urządzeniach. Kto jest teraz na otwartej lekcji, zostanie na niej do jej zamknięcia.
book-forget = Usuń z tego urządzenia
book-forget-title = Usunąć dziennik „{ $name }” z tego urządzenia?
book-forget-text = Dziennik zostanie na serwerze. Do ponownego otwarcia potrzebny będzie wydrukowany klucz.
book-class_code = Kod klasy
book-class_code_is = Kod { $code } pokazuje imiona dzieci, aby każde mogło znaleźć swoje. Podawaj go tylko uczniom i ich rodzinom.
book-new_code = Zmień kod
book-new_code-title = Zmienić kod klasy „{ $name }”?
book-new_code-text = Stary kod i wszystkie karty przestaną działać, więc karty trzeba będzie wydrukować ponownie. Obrazki się nie zmienią.
book-export = Eksportuj wszystko
book-delete = Usuń dziennik
book-delete-title = Usunąć dziennik „{ $name }”?
book-delete-text = Imiona i praca wszystkich dzieci zostaną usunięte na zawsze. Jeśli mogą się jeszcze przydać, najpierw wyeksportuj dziennik.

key-of = Klucz do dziennika klasy „{ $name }”
key-why = Wydrukuj go lub przepisz i schowaj przed dziećmi. Tylko tak można wejść z innego urządzenia, a zgubionego klucza nikt nie odzyska.
key-how = Zeskanuj kod. Albo otwórz { $address } i wybierz „Prowadź lekcję”, a potem „Dziennik klasy” i „Mam klucz”.
key-qr = Kod QR otwierający dziennik
key-kept = Klucz zachowany

cards-title = Karty uczniów
cards-about = Wytnij po jednej dla każdego dziecka. Jeśli adres tego komputera się zmieni, obrazki nadal będą działać, ale kody QR trzeba będzie wydrukować ponownie.
cards-other_address = Użyj innego adresu
cards-qr = Kod QR na karcie: { $name }
cards-or_type = Albo otwórz { $address }, kliknij „Dołącz do klasy” i wpisz { $code }

group-about = Dzieci z jednej grupy siedzą razem i grają na jej poziomie. Duża grupa zajmuje kilka stolików, a dzieci bez grupy dostają miejsca losowo.
group-add = Dodaj grupę
group-change = Zmień: { $name }
group-numbered = Grupa { $number }
group-none = Bez grupy
group-name = Nazwa grupy
group-level = Poziom
group-level_tip = Grupa z podanym wiekiem gra w każdą grę z ustawieniami dla tego wieku. Dzieci tego nie widzą. Gdy cała klasa gra razem, wszyscy mają te same ustawienia.
group-as_class = Jak klasa
group-age = Wiek: { $age }
group-save = Zapisz grupę
group-break_up = Rozwiąż grupę
group-suggest = Zaproponuj grupy
group-too_soon = Propozycje wynikają z pracy dzieci, więc pojawią się po pierwszej lekcji.
group-by = Według
group-by_all = Wszystkie umiejętności
group-band-needs_help = Potrzebują pomocy
group-band-getting_on = Radzą sobie
group-band-ready = Mogą więcej
group-replaces = Zastąpią one obecne grupy i ich poziomy.
group-use = Użyj tych grup

progress-none = Nie ma jeszcze odpowiedzi.
progress-needs = Komu teraz pomóc
progress-how = Na podstawie ostatnich odpowiedzi każdego dziecka, na podanym poziomie. Kliknij pole, aby zadać ćwiczenia, lub imię, aby otworzyć stronę dziecka.
progress-set_practice = Zadaj ćwiczenia
progress-reports = Strony dla rodziców
progress-waiting = Ćwiczenia do zrobienia: { $count }
progress-waiting_one = { $name }: { $what } ({ $done } z { $count })
progress-take_back = Wycofaj
progress-cell = { $name }: { $what }
progress-lately = Ostatnio { $right } z { $answers } dobrze za pierwszym razem. Ostatnia praca: { $date }.

guest-worked = Gość „{ $name }”: { $count ->
        [one] { $count } odpowiedź
        [few] { $count } odpowiedzi
        [many] { $count } odpowiedzi
       *[other] { $count } odpowiedzi
    } w dniu { $date }.
guest-whose = Czyja to praca?
guest-title = Kim był gość „{ $name }”?
guest-new_pupil = Jeśli to nowe dziecko w klasie, najpierw dodaj je w zakładce „Uczniowie”.
guest-give = Przypisz dziecku: { $name }
guest-delete = Usuń pracę
guest-delete-title = Usunąć pracę gościa „{ $name }”?
guest-delete-text = Zostanie usunięta na zawsze.

child-from = Na podstawie własnych obliczeń dziecka w grach z { $days ->
        [one] jednego dnia
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dni
    }{ $practised ->
        [0] {""}
        [one] {" "}i { $practised } odpowiedzi w ćwiczeniach
        [few] {" "}i { $practised } odpowiedzi w ćwiczeniach
        [many] {" "}i { $practised } odpowiedzi w ćwiczeniach
       *[other] {" "}i { $practised } odpowiedzi w ćwiczeniach
    }. Szczęście w kościach i kartach nie ma tu znaczenia. Pokazane błędy pochodzą z pracy dziecka i warto o nich porozmawiać.
child-nothing = W dzienniku nie ma jeszcze żadnej pracy.
child-month = { $month }: { $right } z { $answers } dobrze za pierwszym razem
child-try = Do wspólnego ćwiczenia:
child-wrong-sum = W zadaniu { $asked } dziecko napisało { $given }. Poprawny wynik to { $right }.
child-wrong-digit = Jako wartość cyfry { $digit } w liczbie { $asked } dziecko podało { $given }. Poprawna wartość to { $right }.
child-wrong-order = Dziecko ułożyło liczby w kolejności { $given }. Poprawna kolejność to { $right }.

book-standing-too_few = Mało odpowiedzi
book-standing-needs_help = Wymaga pomocy
book-standing-watch = Do obserwacji
book-standing-getting_there = Na dobrej drodze
book-standing-improving = Robi postępy
book-standing-secure = Opanowane
book-standing-ready = Czas na więcej

book-column-skill = Umiejętność

book-wrong_key = Ten klucz nie otwiera tego dziennika. Mógł zostać źle wpisany albo wymieniony.
book-name = Podaj nazwę klasy, do { $longest } liter.
book-full = Dziennik mieści do { $most } uczniów.
book-groups_changed = Grupy właśnie zmieniono w innej karcie przeglądarki lub na innym urządzeniu. Sprawdź je i zapisz ponownie.
book-no_such_guest = Pracę tego gościa już przypisano lub usunięto.
book-too_many_lessons = Dziennik mieści do { $most } lekcji. Wyeksportuj go i załóż nowy.
book-too_much_practice = { $name } ma już do zrobienia { $most ->
        [one] { $most } zestaw
        [few] { $most } zestawy
        [many] { $most } zestawów
       *[other] { $most } zestawów
    } ćwiczeń. Najpierw wycofaj jeden.
book-too_many_entries = { $name } ma w tym dzienniku { $most ->
        [one] { $most } pracę
        [few] { $most } prace
        [many] { $most } prac
       *[other] { $most } prac
    }. Więcej się nie zmieści.
book-not_an_export = Ten plik nie jest dziennikiem wyeksportowanym z Deck & Dice albo jest uszkodzony.
book-newer_export = Ten plik pochodzi z nowszej wersji Deck & Dice. Zaktualizuj program i spróbuj ponownie.
