practice-title = Ćwiczenia
practice-this = Poćwicz to
practice-this_named = Poćwicz to: { $what }
practice-choose = Wybierz, co poćwiczyć
practice-next_for = { $name } – do poćwiczenia: { $what }
practice-about = Dziesięć zadań dobranych do tego tematu. Na ekranie ich trudność dopasowuje się do dziecka.
practice-about_set = Dziesięć zadań, których trudność dopasowuje się do każdego dziecka. Dzieci mogą je zrobić, kiedy tylko wejdą, a wyniki trafią do dziennika.
practice-everyone = Zaznacz wszystkich
practice-set =
    { $count ->
        [0] Wybierz, dla kogo
        [one] Zadaj ćwiczenia { $count } dziecku
        [few] Zadaj ćwiczenia { $count } dzieciom
        [many] Zadaj ćwiczenia { $count } dzieciom
       *[other] Zadaj ćwiczenia { $count } dzieciom
    }
practice-is_set = Ćwiczenia zadane: { $names }.
practice-start = Zacznij teraz
practice-worksheet = Karta pracy
practice-key_apart = Odpowiedzi są na osobnej stronie.
practice-name = Imię
practice-key = Odpowiedzi: { $what }
practice-finished = Zrobione!
practice-stars =
    { $count ->
        [0] To było trudne, a ty się nie poddajesz. Tak właśnie się uczymy!
        [one] Zdobywasz gwiazdkę i się nie poddajesz. Brawo!
        [few] Zdobywasz { $count } gwiazdki. Brawo!
        [many] Zdobywasz { $count } gwiazdek. Brawo!
       *[other] Zdobywasz { $count } gwiazdek. Brawo!
    }
practice-more = Jeszcze 10
practice-play = Zagraj w grę

own-lesson = Idź do gry mojej klasy
own-game_on = Twoja klasa gra. Dołącz!
own-practise = Poćwicz: { $what }
own-carry_on = Dokończ: { $what } ({ $done } z { $count })
own-practice_of = Ćwiczenia: { $name }
own-nothing = Na razie nie ma nic do zrobienia. Poczekaj tu na nauczyciela.
own-finished = Kończę
