front-title = Lekcja przy tablicy
front-way = Kto gra
front-way-class = Klasa
front-way-class-tip = Klasa podaje ruchy, a Ty je klikasz. W grze dla dwojga klasa gra przeciwko Tobie.
front-way-teams = Dwie drużyny
front-way-teams-tip = Każda połowa klasy podaje swoje ruchy.
front-way-die = Tabliczki
front-way-die-tip = Jedna duża kostka. Każdy wypełnia własną planszę.
front-set_up = Ustaw sytuację
front-start = Pokaż na tablicy
front-new = Nowa gra lub sytuacja
front-undo = Cofnij
front-leave = Wróć do klasy

question-show-votes = Pokaż głosy
question-show-truth = Pokaż szanse
question-working = Obliczanie…
question-done = Wróć do gry

methods-none = Sposoby dzieci pojawią się tu po zakończeniu rozdania. Jeśli nie ma urządzeń, niech dzieci zapiszą je na tabliczkach, a Ty wprowadź jeden przy tablicy.
methods-how = Kliknij jeden sposób, aby go pokazać, albo najwyżej { $count }, aby je porównać.
methods-count = Tak { $count ->
        [one] liczy { $count } osoba
        [few] liczą { $count } osoby
        [many] liczy { $count } osób
       *[other] liczy { $count } osób
    }
methods-slip_count = Pomyłka u { $count ->
        [one] { $count } osoby
        [few] { $count } osób
        [many] { $count } osób
       *[other] { $count } osób
    }
methods-named = Pokaż imiona
methods-show = Pokaż na tablicy
methods-other_deals = Inne rozdania
methods-deal = Rozdanie
methods-way = Sposób { $number }
methods-slip = Co tu poszło nie tak?

lesson-ready = Gotowe lekcje
lesson-teach = Poprowadź tę lekcję
lesson-steps = Przebieg lekcji
lesson-starter = Wstęp
lesson-game = Gra
lesson-discussion = Omówienie
lesson-codes = { $topic }. Anglia: { $england }. Common Core (USA): { $usa }. Australia: { $australia }.
lesson-codes_note = Kody programów nauczania obejmują dany temat w kolejnych latach nauki. Dopasował je model AI, więc warto porównać je z własnym programem.
lesson-topic-place_value = Wartość pozycyjna w liczbach naturalnych
lesson-topic-decimal_places = Wartość pozycyjna w ułamkach dziesiętnych
lesson-topic-ordering = Porządkowanie liczb naturalnych
lesson-topic-ordering_decimals = Porządkowanie ułamków dziesiętnych
lesson-topic-columns = Dodawanie pisemne
lesson-topic-like_fractions = Dodawanie ułamków o jednakowych mianownikach
lesson-topic-unlike_fractions = Dodawanie ułamków o różnych mianownikach
lesson-topic-order_of_operations = Wstęp do kolejności wykonywania działań
