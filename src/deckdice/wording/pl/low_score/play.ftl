low-call_too_early = Możesz zawołać, gdy każdy zrobi już jeden ruch.
low-must_draw = Od dawna nikt nie dobiera, więc tym razem musisz dobrać kartę.
low-must_swap = Bierzesz odkrytą kartę, więc wymień na nią jedną ze swoich.
low-position = Karta { $position }: { $card }
low-ready = Gotowe: zakryj
low-draw = Dobierz
low-draw_label = kartę. Zostało: { $count }
low-left = Zostało: { $count }
low-take = Weź
low-discard = Odrzuć
low-discards = Odkryte
low-empty = brak
low-top_card = karta z wierzchu
low-you_drew = Dobrana karta: { $card }
low-call = Mam najmniej!
low-who_called = Kto woła „Mam najmniej!”?
low-no_call = Nikt: to pomyłka
low-called =
    { $who ->
        [you] Wołasz „Mam najmniej!”. Runda skończy się po tym ruchu.
       *[other] { $name } woła „Mam najmniej!”. Runda skończy się po tym ruchu.
    }
low-curtain = Teraz ekran dostaje { $name }.
low-curtain_others = Reszta nie podgląda!
low-curtain_lift = To ja, { $name }
low-on_top = . Odkryta karta: { $card }
low-ran_out = Karty się skończyły.

low-option-cards-whole-tip = Joker to 0, a as to 1. Nie ma figur.
low-option-cards-halves-tip = Joker to 0, a as to 1. Karty W, D i K są warte po 1/2.
low-option-cards-quarters-tip = Joker to 0, a as to 1. W to 1/4, D to 1/2, a K to 3/4.
low-option-cards-eighths-tip = Joker to 0, a as to 1. W to 1/8, D to 1/4, a K to 3/8.
low-option-cards-decimals-tip = Joker to 0, a as to 1. W to 0.25, D to 0.5, a K to 0.7.
low-option-cards-equivalents-tip = Joker to 0, a as to 1. W to 1/4, D to 1/2, a K to 3/4, w postaci ułamka zwykłego, dziesiętnego, procentu lub rysunku.
low-option-cards-mixed-tip = Joker to 0, a as to 1. W to 1/4, D to 1/3, a K to 1/2.

low-reminder-aim = Wymieniaj duże karty na małe.
low-reminder-any_time = Myślisz, że masz najmniej? Zawołaj „Mam najmniej!” w dowolnej chwili.
low-reminder-after_circuit = Myślisz, że masz najmniej? Zawołaj „Mam najmniej!”, gdy każdy zrobi już jeden ruch.
low-reminder-risk = Jeśli masz najmniej, dostajesz 0. Jeśli nie masz albo jest remis, dodajesz 10.

low-prompt-pick =
    { $who ->
        [you] Wybierz dwie karty do podejrzenia.
       *[other] { $name }, wybierz dwie karty do podejrzenia.
    }
low-prompt-pick_another = Wybierz jeszcze jedną.
low-prompt-remember = Zapamiętaj te dwie!
low-prompt-wait = Na kogo czekamy: { $names }…
low-prompt-watch = Teraz gra { $name }.
low-prompt-choose =
    { $who ->
        [you] Twoja kolej. Dobierz kartę albo weź odkrytą.
       *[other] { $name }, dobierz kartę albo weź odkrytą.
    }
low-prompt-must_draw =
    { $who ->
        [you] Twoja kolej. Tym razem musisz dobrać kartę.
       *[other] { $name }, tym razem musisz dobrać kartę.
    }
low-prompt-drawn = Wymień albo odrzuć.
low-prompt-taken = Którą swoją kartę na nią wymienisz?

low-guide-pick = Zbierasz małe karty. Kliknij dwie ze swoich czterech, żeby je zobaczyć. Możesz to zrobić tylko raz!
low-guide-remember = Żeby przełożyć karty, kliknij jedną, a potem drugą. Połóż mniejszą po lewej.
low-guide-wait = Czekając, powtarzaj sobie w myślach swoje dwie karty.
low-guide-choose = Odkryta karta jest mała? Weź ją. Jeśli nie, kliknij zakryty stos i dobierz.
low-guide-must_draw = Od dawna nikt nie dobiera, więc kliknij zakryty stos.
low-guide-drawn = Jest mała? Kliknij swoją dużą kartę, żeby ją wymienić. Jeśli nie, kliknij „Odrzuć”.
low-guide-taken = Kliknij swoją największą kartę albo taką, której nie znasz.
low-guide-watch = Patrz, które karty inni biorą, a które odrzucają.
low-guide-call = Twoje karty mają najmniejszą sumę? Kliknij „Mam najmniej!”, a dostaniesz 0. Ale jeśli się mylisz albo jest remis, dodajesz 10.

low-event-turned_up = Odkryta karta: { $card }.
low-event-drew =
    { $who ->
        [you] Dobierasz kartę.
       *[other] { $name } dobiera kartę.
    }
low-event-took =
    { $who ->
        [you] Bierzesz kartę: { $card }.
       *[other] { $name } bierze kartę: { $card }.
    }
low-event-swapped =
    { $who ->
        [you] Wymieniasz kartę numer { $position }. Odpada: { $card }.
       *[other] { $name } wymienia kartę numer { $position }. Odpada: { $card }.
    }
low-event-discarded =
    { $who ->
        [you] Odrzucasz kartę: { $card }.
       *[other] { $name } odrzuca kartę: { $card }.
    }
low-event-called =
    { $who ->
        [you] Wołasz „Mam najmniej!”
       *[other] { $name } woła „Mam najmniej!”
    }

low-result-won =
    { $who ->
        [you] Wołasz i naprawdę masz najmniej!
       *[other] { $name } woła i naprawdę ma najmniej!
    }
low-result-lost =
    { $who ->
        [you] Wołasz, ale ktoś ma tyle samo albo mniej.
       *[other] { $name } woła, ale ktoś ma tyle samo albo mniej.
    }
low-result-ran_out = Karty się skończyły, więc każdy dodaje swoje.

low-score-hand = razem { $hand }
low-score-won = Udane zawołanie daje 0!
low-score-lost = Plus 10 za zawołanie: { $score }

low-how-1 = Dostajesz cztery zakryte karty. Podejrzyj dwie z nich, tylko raz, i zapamiętaj je.
low-how-2 = Joker to 0, a as to 1. Figury (W, D i K) są warte mniej niż 1, więc dobrze je mieć.
low-how-3 = W swojej kolejce weź odkrytą kartę i wymień na nią jedną ze swoich. Albo dobierz kartę ze stosu, a potem wymień lub odrzuć.
low-how-4 = Nie wolno podglądać swojej zakrytej karty przed wymianą.
low-how-5 = Gdy myślisz, że twoje cztery karty mają najmniejszą sumę, zawołaj „Mam najmniej!”, nawet poza swoją kolejką. Runda się kończy.
low-how-6 = Jeśli masz mniej niż wszyscy, dostajesz 0. Jeśli nie, dodaj swoje karty i jeszcze 10. Pozostali po prostu dodają swoje karty.
low-how-7 = Po ostatniej rundzie wygrywa najmniejsza suma.
low-how-8 = Można grać z liczbami naturalnymi, ułamkami zwykłymi lub dziesiętnymi. Na każdej figurze widać jej wartość.

low-tips-1 = Zawsze układaj karty w tej samej kolejności. Łatwiej je wtedy zapamiętać.
low-tips-2 = Dodawanie zacznij od największej karty. Szukaj części, które tworzą całość.
low-tips-3 = Więcej cyfr to nie zawsze więcej: 0.25 to mniej niż 0.7.

coach-low-should_draw = Bierzesz odkrytą kartę o wartości { $card }. Spośród { $unseen } nieznanych ci kart { $count ->
        [one] { $count } była mniejsza
        [few] { $count } były mniejsze
        [many] { $count } było mniejszych
       *[other] { $count } było mniejszych
    }, więc lepiej było dobrać.
coach-low-no_gain = Bierzesz odkrytą kartę o wartości { $card }, ale ona raczej nie zmniejszy twojego wyniku. Kartę dobraną ze stosu można odrzucić.
coach-low-should_take = Zostawiasz odkrytą kartę o wartości { $card }. Spośród { $unseen } nieznanych ci kart tylko { $count ->
        [one] { $count } była mniejsza
        [few] { $count } były mniejsze
        [many] { $count } było mniejszych
       *[other] { $count } było mniejszych
    }, więc warto było ją wziąć.
coach-low-should_take_lowest = Zostawiasz odkrytą kartę o wartości { $card }. Spośród { $unseen } nieznanych ci kart żadna nie była mniejsza, więc trzeba było ją wziąć.
coach-low-good_take = Dobre oko! Bierzesz odkrytą kartę o wartości { $card }. Spośród { $unseen } nieznanych ci kart tylko { $count ->
        [one] { $count } była mniejsza
        [few] { $count } były mniejsze
        [many] { $count } było mniejszych
       *[other] { $count } było mniejszych
    }.
coach-low-good_take_lowest = Dobre oko! Bierzesz odkrytą kartę o wartości { $card }. Spośród { $unseen } nieznanych ci kart żadna nie była mniejsza.
coach-low-good_draw = Dobry wybór! Zostawiasz odkrytą kartę o wartości { $card } i dobierasz. Spośród { $unseen } nieznanych ci kart { $count ->
        [one] { $count } była mniejsza
        [few] { $count } były mniejsze
        [many] { $count } było mniejszych
       *[other] { $count } było mniejszych
    }.
coach-low-swapped_up = Wymieniasz kartę o wartości { $other } na kartę o wartości { $card }, więc twoja suma rośnie o { $points }. Tamta karta była ci już znana. Powtarzaj karty w myślach, a łatwiej je zapamiętasz.
coach-low-should_swap = Odrzucasz kartę o wartości { $card }, choć masz kartę o wartości { $other }. Wymiana zmniejszyłaby twoją sumę o { $points }.
coach-low-wrong_card = Kładziesz u siebie kartę o wartości { $card }, ale zostawiasz sobie kartę o wartości { $other }. Wymiana tej drugiej zmniejszyłaby twoją sumę o { $points }.
coach-low-blind_swap = Kładziesz kartę o wartości { $card } w miejsce karty, której nie znasz. Spośród { $unseen } nieznanych ci kart tylko { $count ->
        [one] { $count } była większa
        [few] { $count } były większe
        [many] { $count } było większych
       *[other] { $count } było większych
    }, więc to ryzykowna wymiana.
coach-low-should_try_unknown = Trafia ci się karta o wartości { $card }. Spośród { $unseen } nieznanych ci kart { $count ->
        [one] { $count } była większa
        [few] { $count } były większe
        [many] { $count } było większych
       *[other] { $count } było większych
    }, więc spróbuj położyć ją w miejsce karty, której nie znasz.
coach-low-good_swap = Dobra pamięć! Wymieniasz kartę o wartości { $other } na kartę o wartości { $card } i twoja suma maleje o { $points }.
coach-low-good_try = Dobry pomysł! Kładziesz kartę o wartości { $card } w miejsce karty, której nie znasz. Spośród { $unseen } nieznanych ci kart { $count ->
        [one] { $count } była większa
        [few] { $count } były większe
        [many] { $count } było większych
       *[other] { $count } było większych
    }.
coach-low-good_discard = Dobry wybór! Odrzucasz kartę o wartości { $card }. Była za duża, żeby ci pomóc.
coach-low-risky_call = To było ryzykowne zawołanie. Sądząc po znanych ci kartach, masz najmniejszą sumę tylko { $count ->
        [one] raz na 10 albo rzadziej
        [few] około { $count } razy na 10
        [many] około { $count } razy na 10
       *[other] około { $count } razy na 10
    }. Za nieudane zawołanie dodajesz 10.
coach-low-bold_call = To było odważne zawołanie! Sądząc po znanych ci kartach, masz najmniejszą sumę { $count ->
        [one] raz na 10 albo rzadziej
        [few] około { $count } razy na 10
        [many] około { $count } razy na 10
       *[other] około { $count } razy na 10
    }.
coach-low-good_call = To była dobra chwila, żeby zawołać. Sądząc po znanych ci kartach, masz najmniejszą sumę około { $count ->
        [9] 9 razy na 10 albo częściej
       *[other] { $count } razy na 10
    }.
coach-low-missed_call = Po kolejce numer { $turn } można było zawołać „Mam najmniej!”. Sądząc po znanych ci kartach, masz wtedy najmniejszą sumę około { $count ->
        [9] 9 razy na 10 albo częściej
       *[other] { $count } razy na 10
    }.
