corner-unnamed = Ja
corner-change = Zmień
corner-another = Dodaj inne dziecko
corner-name_taken = To imię ma już swój kącik. Wpisz inne.
corner-delete = Usuń ten kącik
corner-delete_text = Jego gwiazdki i odznaki znikną na zawsze.
corner-new_stars =
    { $count ->
        [one] { $count } nowa gwiazdka
        [few] { $count } nowe gwiazdki
        [many] { $count } nowych gwiazdek
       *[other] { $count } nowych gwiazdek
    }
corner-new_best = Twój nowy rekord!
corner-new_badges = Nowe odznaki
corner-badges = Odznaki: { $count } z { $all }
corner-how = Rozwiąż dobrze zadanie albo traf w liczbę, a zdobędziesz gwiazdkę!
corner-sums = Licz i zbieraj gwiazdki
corner-claim =
    { $count ->
        [one] Gwiazdka zdobyta tu wcześniej jest moja
        [few] { $count } gwiazdki zdobyte tu wcześniej są moje
        [many] { $count } gwiazdek zdobytych tu wcześniej jest moich
       *[other] { $count } gwiazdek zdobytych tu wcześniej jest moich
    }
corner-beaten = Wygrana!
corner-next = Teraz
corner-best = Twój rekord: { $total }
corner-best_daily = Najwięcej sposobów w jeden dzień: { $total }

badge-to_get = Jeszcze nie. { $how }
badge-put_right = Złota rączka
badge-put_right-how = Po pomyłce spróbuj jeszcze raz i odpowiedz dobrze.
badge-carrying = Przeprowadzka
badge-carrying-how = Dodaj pisemnie z przenoszeniem.
badge-thousands = Tęga głowa
badge-thousands-how = Podaj wartość cyfry w rzędzie tysięcy.
badge-decimals = Sokole oko
badge-decimals-how = Rozwiąż dobrze zadanie z ułamkami dziesiętnymi.
badge-two_fractions = Dobrana para
badge-two_fractions-how = Złóż całość z dwóch ułamków.
badge-three_fractions = Trzy w jednym
badge-three_fractions-how = Złóż całość z trzech ułamków.
badge-unlike_fractions = Mikser
badge-unlike_fractions-how = Dodaj ułamki o różnych mianownikach.

daily-about = Codziennie nowe karty. Ile sposobów znajdziesz?
daily-age = Ile masz lat?
daily-done =
    { $count ->
        [0] Dzisiejsza próba już za tobą. Możesz spróbować jeszcze raz!
        [one] Masz dziś 1 sposób. Znajdziesz 2? Jutro nowe rozdanie.
        [few] Masz dziś { $count } sposoby. Znajdziesz więcej? Jutro nowe rozdanie.
        [many] Masz dziś { $count } sposobów. Znajdziesz więcej? Jutro nowe rozdanie.
       *[other] Masz dziś { $count } sposobów. Znajdziesz więcej? Jutro nowe rozdanie.
    }

opponent-hello-easy = { $name } dopiero się uczy i uwielbia grać.
opponent-hello-medium = { $name } zna kilka sztuczek.
opponent-hello-hard = { $name } obmyśla każdy ruch.
opponent-hello-expert = { $name } to mistrz. Dasz radę wygrać?
opponent-next = Teraz { $name } chce z tobą zagrać!
opponent-all_beaten = Mistrz pokonany!

opponent-round-you-1 = Ojej! Ta runda jest twoja.
opponent-round-you-2 = O, sprytnie! Też tak spróbuję.
opponent-round-you-3 = Bip! Świetnie ci idzie.
opponent-round-you-4 = Aż mi się trybiki zakręciły!
opponent-round-me-1 = Tym razem mi się poszczęściło!
opponent-round-me-2 = Fajnie było. Z tobą trzeba myśleć.
opponent-round-me-3 = Uff! Nie było łatwo.
opponent-round-me-4 = Lubię z tobą grać.
opponent-round-both-1 = Tę rundę wygrywamy razem!
opponent-round-both-2 = Idziemy łeb w łeb.
opponent-game-you-1 = Udało ci się! Świetna gra.
opponent-game-you-2 = Hura! Nauczysz mnie tak grać?
opponent-game-you-3 = Brawo! Klaszczę w metalowe dłonie.
opponent-game-me-1 = Dobra gra! Gramy jeszcze raz?
opponent-game-me-2 = Dziękuję za grę. Może następnym razem wygrasz ty!
opponent-game-me-3 = Trzeba się było nagłówkować. Jeszcze raz?
opponent-game-both-1 = Wygrywamy razem! Tak lubię najbardziej.
