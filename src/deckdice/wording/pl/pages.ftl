app-name = Deck & Dice

page-back = Wróć
page-home = Start
page-close = Zamknij
page-cancel = Anuluj
page-done = Gotowe
page-print = Drukuj
page-reload = Spróbuj znowu
page-broken = Ups, na tej stronie coś się poplątało. Twoja gra jest bezpieczna.

net-unreachable = Nie można teraz połączyć się z grami. Sprawdź Wi-Fi i spróbuj znowu.
net-slow = Chwileczkę…
net-waiting = Nie można teraz połączyć się z grami. Próbuję znowu…
net-offline = Brak połączenia. Próbuję znowu… twoja gra jest bezpieczna.

list-and = { $some } i { $last }
list-comma = { $some }, { $next }
list-more = jeszcze { $count }

field-more = { $label }: więcej
field-fewer = { $label }: mniej
field-value = { $label }: { $value }
field-on = tak
field-off = nie

home-delete = Usuń

how-title = Jak grać
how-tips = Rady

settings-title = Ustawienia
settings-here = Zapisane na tym urządzeniu
settings-language = Język
settings-theme = Kolory
settings-theme-auto = Jak w urządzeniu
settings-theme-table = Zielony stół
settings-theme-dark = Ciemne
settings-theme-contrast = Wysoki kontrast
settings-sounds = Dźwięki
settings-readAloud = Czytaj na głos
settings-no_voice = To urządzenie nie ma własnego polskiego głosu. Można go dodać w ustawieniach urządzenia.
settings-voice_sample = Będę ci czytać podczas gry.
settings-quick = Szybkie komputery
settings-guide = Prowadź mnie krok po kroku

join-title = Dołącz do klasy
join-code = Kod pokoju
join-letters = Aby wpisać kod, przełącz klawiaturę na litery ABC.
join-name = Twoje imię
join-button = Dołącz
join-moved = Mam grę na innym urządzeniu
join-new = Jestem tu pierwszy raz
join-seat_code = Kod miejsca
join-seat_code_tip = Nauczyciel może dać ci kod, który przeniesie twoje miejsce na to urządzenie.

guide-off = Umiem grać: wyłącz te wskazówki
leave-button = Wyjdź
leave-title = Wyjść z gry?
leave-home = Gra poczeka na stronie głównej. Wróć w ciągu tygodnia, bo potem urządzenie może o niej zapomnieć.
leave-class = Twoje miejsce poczeka. Możesz wrócić ze strony głównej.
leave-not_me = { $name } to nie ja

are_you-question = { $name }, czy to ty?
are_you-yes = Tak, to ja, { $name }
are_you-no = Nie, jestem kimś innym

way_back-open = Wróć do ekranu nauczyciela pokoju { $code }
way_back-lost = To strona nauczyciela. Pokój otwiera się tylko w tej przeglądarce i pod tym adresem, gdzie go utworzono.
way_back-step-1 = W tej samej przeglądarce otwórz adres użyty na początku. Na komputerze, na którym działają gry, jest to zwykle { $address }.
way_back-step-2 = Pokój otworzy się tam sam albo będzie widoczny na stronie głównej.
way_back-step-3 = Aby używać go tutaj, otwórz tam „Ustawienia pokoju” i wybierz „Przenieś na inne urządzenie”.

corner-title = Mój kącik
corner-stars =
    { $count ->
        [one] { $count } gwiazdka
        [few] { $count } gwiazdki
        [many] { $count } gwiazdek
       *[other] { $count } gwiazdek
    }

setup-play = Graj
paper-title = Drukuj

own-page = Moja strona
own-while_waiting = Moje ćwiczenia

check-title = Sprawdź połączenie

sign_in-leaving = Twoje miejsce poczeka. Wrócisz za pomocą swojej karty albo trzech obrazków.
