setup-who = Kto gra?
setup-way-computer = Ja i komputer
setup-way-alone = Tylko ja
setup-way-together = Razem na tym ekranie
setup-name = Twoje imię (jeśli chcesz)
setup-people = Osoby lub drużyny
setup-names = Imiona, po jednym w wierszu (jeśli chcesz)
setup-list-count =
    { $count ->
        [one] { $count } imię:
        [few] { $count } imiona:
        [many] { $count } imion:
       *[other] { $count } imion:
    }
setup-list-too_many = To za dużo. Liczba miejsc: { $most }.
setup-computers = Gracze komputerowi
setup-level = Poziom komputera
setup-age = Wiek
setup-ages = { $youngest }–{ $oldest }
setup-ages_up = od { $youngest } lat
setup-more = Więcej opcji
setup-sounds = Graj z dźwiękami
setup-shared = Ktoś przysłał ci to rozdanie. Rozwiążesz je?
setup-new_deal = Nowe rozdanie
setup-link-mistake = W tym linku jest błąd. { $what }
setup-passphrase = Hasło tego serwera

paper-sheet = Co wydrukować
paper-players = Gracze
paper-names = Imiona, po jednym w wierszu (jeśli chcesz)
paper-blank = linia do wpisania
paper-unprintable =
    { $count ->
        [one] Imię { $names } zawiera litery, których nie da się wydrukować. Zamiast niego będzie linia do wpisania.
        [few] Imiona { $names } zawierają litery, których nie da się wydrukować. Zamiast nich będą linie do wpisania.
        [many] Imiona { $names } zawierają litery, których nie da się wydrukować. Zamiast nich będą linie do wpisania.
       *[other] Imiona { $names } zawierają litery, których nie da się wydrukować. Zamiast nich będą linie do wpisania.
    }
paper-in_english = Tych arkuszy nie da się wydrukować w tym języku, więc będą po angielsku.
paper-size = Papier
paper-size-a4 = A4
paper-size-letter = Letter
paper-make = Pobierz PDF
paper-making = Tworzenie pliku PDF…

how-short = Zasady

name-list_too_long = Ta lista jest za długa. Może mieć do { $most } znaków. Spróbuj skopiować same imiona.
name-too_many = Ta lista jest za długa. Może mieć do { $most } imion.

notes-title = Dla nauczyciela
notes-link = Dla nauczyciela: { $game }

level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
level-expert = Mistrz

print-no_sheet = Nie ma takiego arkusza. Do wyboru: { $sheets }.
print-no_paper = Nie ma takiego formatu papieru. Do wyboru: { $papers }.
print-no_setting = Żaden arkusz nie ma ustawienia „{ $name }”.
print-bad_settings = Z tymi ustawieniami nie da się drukować.
print-too_many_players = Ten arkusz jest najwyżej dla { $most } graczy.
print-long_name = Imię może mieć do { $most } liter.
print-no_fonts = Brakuje czcionek do drukowania. Aby je uzyskać, zainstaluj Deck & Dice ponownie.
