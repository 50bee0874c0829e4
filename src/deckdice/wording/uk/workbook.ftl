book-sheet-grid = Клас за вміннями
book-sheet-now = За учнями та вміннями
book-sheet-months = За місяцями

summary-column-pupil = Ім’я
summary-column-skill = Уміння
summary-column-answers = Відповіді
summary-column-first_tries = Правильно з першої спроби
summary-column-accuracy = Правильно з першої спроби (%)
summary-column-hints = Підказки
summary-column-standing = Стан
summary-column-misconceptions = Помічені хибні уявлення
summary-column-skipped = Усього пропущено прикладів
summary-column-needs = У чому потрібна допомога
summary-column-watch = На що звернути увагу
summary-column-advice = Що спробувати
summary-sheet-pupils = Кому потрібна допомога
summary-sheet-skills = За учнями та вміннями
summary-reason = { $need }: { $evidence }

book-column-pupil = Ім’я
book-column-standing = Стан
book-column-level = Рівень
book-column-answers = Відповіді
book-column-right = Правильно з першої спроби
book-column-day = Останнє заняття
book-column-month = Місяць
book-column-misconceptions = Хибні уявлення
