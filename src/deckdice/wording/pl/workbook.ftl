book-sheet-grid = Klasa według umiejętności
book-sheet-now = Uczniowie i umiejętności
book-sheet-months = Miesiąc po miesiącu

summary-column-pupil = Uczeń
summary-column-skill = Umiejętność
summary-column-answers = Odpowiedzi
summary-column-first_tries = Dobrze od razu
summary-column-accuracy = Dobrze od razu (%)
summary-column-hints = Podpowiedzi
summary-column-standing = Jak idzie
summary-column-misconceptions = Utrwalone błędy
summary-column-skipped = Pominięte zadania łącznie
summary-column-needs = W czym pomóc
summary-column-watch = Do obserwacji
summary-column-advice = Czego spróbować
summary-sheet-pupils = Komu pomóc
summary-sheet-skills = Uczniowie i umiejętności
summary-reason = { $need }: { $evidence }

book-column-pupil = Uczeń
book-column-standing = Jak idzie
book-column-level = Poziom
book-column-answers = Odpowiedzi
book-column-right = Dobrze od razu
book-column-day = Ostatnia praca
book-column-month = Miesiąc
book-column-misconceptions = Utrwalone błędy
