home-tagline = Wybierz grę!
home-join = Dołącz do klasy
home-teach = Prowadź lekcję
home-carry_on = Graj dalej
home-carry_on_list = Gry do dokończenia
home-your_class = Pokój twojej klasy, { $code }
home-in_class = { $name }, w pokoju klasy { $code }
home-score = { $name }: { $total }
home-played = Ostatnia gra: { $date }
home-delete_label = Usuń tę grę: { $game }
home-delete_title = Usunąć tę grę?
home-delete_text = Jej wyniki znikną na zawsze.

book-title = Dziennik klasy
book-invitation = Zachowaj klasę z lekcji na lekcję, razem z grupami i postępami.
book-another = Inny dziennik
book-going = Dziennik klasy „{ $name }” od dawna nie był używany. Zostanie usunięty w dniu { $date }.
book-keep = Otwórz i zachowaj
