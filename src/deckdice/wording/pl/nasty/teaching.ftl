nasty-notes-ages = Wiek 7–12 lat, a z dwoma polami i bez oddawania od 5 lat. Od dwóch do czterech osób przy stoliku albo cała klasa w drużynach na jednym ekranie. Około 15 minut.
nasty-notes-skills-1 = Określanie wartości cyfry na podstawie jej pozycji, w liczbach naturalnych i ułamkach dziesiętnych.
nasty-notes-skills-2 = Odczytywanie, porównywanie i porządkowanie liczb oraz rozkładanie ich na setki, dziesiątki, jedności i inne rzędy.
nasty-notes-skills-3 = Dodawanie pisemne, odejmowanie jako odległość od celu i pierwsze intuicje dotyczące szans.
nasty-notes-curriculum-1 = Dziesiątkowy system pozycyjny: dziesiątki i jedności od około 5 lat, liczby trzycyfrowe około 7 lat, czterocyfrowe w wieku 8 lat, do sześciu cyfr od 9 lat.
nasty-notes-curriculum-2 = Ułamki dziesiętne: części dziesiąte i setne od około 8 lat, tysięczne od 9 lat.
nasty-notes-curriculum-3 = Statystyka: średnia arytmetyczna, w wariancie „Najbliżej średniej”, od około 10 lat.
nasty-notes-easier-1 = Dwa lub trzy pola, kostka 1–6 i nazwy rzędów zapisane słowami.
nasty-notes-easier-2 = Limit oddawania równy 1, aby nikt nie stał się celem wszystkich.
nasty-notes-easier-3 = Gra miła, w której niczego się nie oddaje. Podobnie jak gra z celem, pochodzi z Nice or Nasty projektu NRICH.
nasty-notes-harder-1 = Sześć pól albo do trzech miejsc po przecinku. Wyłącz nazwy rzędów i wartości cyfr.
nasty-notes-harder-2 = Grajcie o najmniejszą sumę, o sumę najbliższą średniej albo z celem.
nasty-notes-talk-1 = Wyrzucasz 6, a twoja plansza jest pusta. Gdzie wpiszesz tę cyfrę i dlaczego?
nasty-notes-talk-2 = Które cyfry zatrzymujesz, a które oddajesz? Co się zmienia, gdy wygrywa najmniejsza suma?
nasty-notes-talk-3 = Lepiej szybko wypełnić najlepsze pole czy czekać na lepszą cyfrę?
nasty-notes-talk-4 = Dwie plansze nie są jeszcze pełne. Kiedy wiadomo już na pewno, która liczba będzie większa?
nasty-notes-talk-5 = Co jest większe: 12.4 czy 12.37? Jak kogoś o tym przekonasz?
nasty-notes-talk-6 = Cel to 500. Co jest bliżej: 489 czy 520? Czy pierwszą cyfrą musi być 5?

nasty-choose_roll = Wybierz wynik rzutu
nasty-setup-digit = Wyrzucona cyfra (jeśli jest)
nasty-setup-digits = Każda plansza musi mieć { $count ->
        [one] { $count } pole
        [few] { $count } pola
        [many] { $count } pól
       *[other] { $count } pól
    }, a na kostce są tylko cyfry od { $least } do { $most }.
nasty-setup-full = Zostaw co najmniej jedno puste pole.
nasty-setup-uneven = Przy wspólnym rzucie obie plansze muszą mieć tyle samo cyfr.
nasty-setup-out_of_turn = W grze bez oddawania strona, która ma ruch, musi mieć tyle samo cyfr co druga albo o jedną mniej.
nasty-option_decimal = { $place } ({ $figures })
nasty-option_give = Oddaj: dostanie ją { $player }
nasty-chance-exact = Gwiazdki pokazują, ile rund na 10 dałoby się wygrać przy najlepszej grze obu stron. Remis liczy się za pół.
nasty-chance-played_out = Gwiazdki pokazują, ile rund na 10 dałoby się wygrać lub zremisować. Komputer rozegrał każdy wariant { $count } razy.
nasty-chance-best = Gwiazdki pokazują, ile razy na 10 wyszłaby najlepsza liczba, jaką można jeszcze ułożyć.
nasty-chance-near = Gwiazdki pokazują, ile razy na 10 liczba różniłaby się od celu najwyżej o { $near }. Komputer rozegrał każdy wariant { $count } razy.
nasty-die-show_computer = Liczba komputera
nasty-die-computer = Komputer ułożył { $number }.
nasty-die-show_best = Najlepsza liczba
nasty-die-best = Najlepsza liczba z tych cyfr to { $number }.

nasty-lesson-title-1 = Gdzie ją wpisać? (7–8 lat)
nasty-lesson-starter-1 = 10 minut. Rzuć trzy razy dużą kostką, a dzieci niech piszą na tabliczkach. Potem podnoszą tabliczki i porządkujecie trzy z nich.
nasty-lesson-game-1 = 20 minut. Cała klasa układa liczby trzycyfrowe przy wspólnym rzucie, a po każdej rundzie podaje wartość jednej cyfry.
nasty-lesson-discussion-1 = 10 minut. Głosowanie: gdzie wpisać 7? Niech dzieci zauważą, że po lewej jest warta 700 i że tylko dwie cyfry na kostce są lepsze.
nasty-lesson-opening-1 = Wpisana cyfra zostaje na swoim miejscu. Które pole jest najważniejsze?
nasty-lesson-closing-1 = Ile jest warta cyfra 7 na każdym z pustych pól?
nasty-lesson-title-2 = Zatrzymać czy oddać? (8–10 lat)
nasty-lesson-starter-2 = 10 minut. Rozegraj z klasą jedną rundę. Oddaj dzieciom kiepską cyfrę, aby zobaczyły, jak to działa.
nasty-lesson-game-2 = 25 minut. Pary grają trzy rundy z czterema cyframi i dodają wyniki pisemnie.
nasty-lesson-discussion-2 = 10 minut. Głosowanie: co zrobić z cyfrą 3, gdy drugiej stronie zostały tylko tysiące? Niech dzieci zauważą, że tysiące znaczą więcej niż wszystkie pozostałe pola.
nasty-lesson-opening-2 = Czy klasa wygra z nauczycielem?
nasty-lesson-closing-2 = Gdzie ta trójka przyda się wam najbardziej?
nasty-lesson-title-3 = Części dziesiąte kontra setne (9–11 lat)
nasty-lesson-starter-3 = 10 minut. Rzucaj dużą kostką dla liczby z dwoma miejscami po przecinku. Zapytaj, na której z dwóch tabliczek jest większa liczba i skąd to wiadomo.
nasty-lesson-game-3 = 25 minut. Czwórki grają przy wspólnym rzucie, a potem porządkują ułamki dziesiętne i dodają wyniki.
nasty-lesson-discussion-3 = 10 minut. Głosowanie: 6 w rzędzie części dziesiątych czy setnych? Niech dzieci zauważą, że jedna dziesiąta to więcej niż dziewięć setnych.
nasty-lesson-opening-3 = Które pole jest warte dziesięć razy tyle co pole części setnych?
nasty-lesson-closing-3 = Co jest większe: 6 dziesiątych czy 9 setnych? Jak to pokazać?
