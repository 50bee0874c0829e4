nasty-name = Капосна гра
nasty-tagline = Склади найкраще число, а невдалі цифри віддай!
nasty-topic = Розряди чисел · 5–12 років

nasty-roll = Кинути
nasty-die_shows = На кубику { $digit }

nasty-tagline_nice = Кидай кубик і складай найкраще число!
