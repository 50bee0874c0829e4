corner-unnamed = Я
corner-change = Змінити
corner-another = Додати ще дитину
corner-name_taken = Куточок із таким ім’ям уже є. Спробуй інше ім’я.
corner-delete = Видалити цей куточок
corner-delete_text = Його зірки й відзнаки зникнуть назавжди.
corner-new_stars = { $count } { $count ->
        [one] нова зірка
        [few] нові зірки
        [many] нових зірок
       *[other] нових зірок
    }
corner-new_best = Твій новий рекорд!
corner-new_badges = Нові відзнаки
corner-badges = Відзнаки: { $count } з { $all }
corner-how = Розв’яжи приклад або влуч у ціль — і отримаєш зірку!
corner-sums = Здобувай зірки за приклади
corner-claim =
    { $count ->
        [1] Зірка, здобута тут раніше, — моя
       *[other] Зірки, здобуті тут раніше ({ $count }), — мої
    }
corner-beaten = Перемога!
corner-next = Далі
corner-best = Твій рекорд: { $total }
corner-best_daily = Найбільше способів за день: { $total }

badge-to_get = Ще попереду. { $how }
badge-put_right = Не здаюся
badge-put_right-how = Після помилки спробуй ще раз і дай правильну відповідь.
badge-carrying = Через розряд
badge-carrying-how = Додай у стовпчик із переходом через розряд.
badge-thousands = Знаю тисячі
badge-thousands-how = Назви значення цифри в розряді тисяч.
badge-decimals = Знаю, де кома
badge-decimals-how = Правильно розв’яжи приклад із десятковими дробами.
badge-two_fractions = Чудова пара
badge-two_fractions-how = Утвори ціле з двох дробів.
badge-three_fractions = Три в одному
badge-three_fractions-how = Утвори ціле з трьох дробів.
badge-unlike_fractions = Міксер
badge-unlike_fractions-how = Додай дроби з різними знаменниками.

daily-about = Щодня нові карти. Скільки способів ти знайдеш?
daily-age = Скільки тобі років?
daily-done =
    { $count ->
        [0] Сьогодні спроба вже була. Можна спробувати ще!
        [1] Сьогодні в тебе 1 спосіб. А знайдеш 2? Завтра буде нова задача.
        [one] Сьогодні в тебе { $count } спосіб. Знайдеш більше? Завтра буде нова задача.
        [few] Сьогодні в тебе { $count } способи. Знайдеш більше? Завтра буде нова задача.
        [many] Сьогодні в тебе { $count } способів. Знайдеш більше? Завтра буде нова задача.
       *[other] Сьогодні в тебе { $count } способів. Знайдеш більше? Завтра буде нова задача.
    }

opponent-hello-easy = { $name } тільки вчиться, але дуже любить грати.
opponent-hello-medium = { $name } знає кілька хитрощів.
opponent-hello-hard = { $name } добре обмірковує кожен хід.
opponent-hello-expert = { $name } — чемпіон. Зможеш перемогти?
opponent-next = Тепер із тобою хоче зіграти { $name }!
opponent-all_beaten = Тобі вдалося перемогти чемпіона!

opponent-round-you-1 = Оце так! Цей раунд твій.
opponent-round-you-2 = Ого, хитро! Треба й мені так спробувати.
opponent-round-you-3 = Біп! У тебе чудово виходить.
opponent-round-you-4 = У мене аж коліщатка закрутилися!
opponent-round-me-1 = Цього разу мені пощастило!
opponent-round-me-2 = Було весело. Довелося подумати.
opponent-round-me-3 = Хух! Це було непросто.
opponent-round-me-4 = Мені подобається з тобою грати.
opponent-round-both-1 = Цей раунд наш спільний!
opponent-round-both-2 = У нас рівні сили.
opponent-game-you-1 = Тобі вдалося! Яка гарна гра.
opponent-game-you-2 = Ура! Навчиш і мене так?
opponent-game-you-3 = Чудова гра! Плескаю в залізні долоні.
opponent-game-me-1 = Гарна гра! Зіграємо ще?
opponent-game-me-2 = Дякую за гру. Може, наступного разу переможеш ти!
opponent-game-me-3 = Довелося добре подумати. Ще разок?
opponent-game-both-1 = Перемога спільна! Таке я люблю найбільше.
