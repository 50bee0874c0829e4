question-title = Що обереш ти?
question-choose = Натисни на свій варіант.
question-chosen = Дякуємо! Ще можна передумати.
question-voted = Проголосували: { $count } з { $pupils }.
question-votes = { $count } { $count ->
        [one] голос
        [few] голоси
        [many] голосів
       *[other] голосів
    }
question-exact = Це точне значення.
question-estimate = Це приблизне значення.
question-in_ten = Перемог приблизно { $count } з 10
question-percent = { $percent }%
question-about_percent = близько { $percent }%
question-best = Найкращий вибір
question-works = Ще може вийти
question-dead_end = Глухий кут
