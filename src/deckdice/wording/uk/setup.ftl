setup-who = Хто грає?
setup-way-computer = Я і комп’ютер
setup-way-alone = Тільки я
setup-way-together = Друзі за цим екраном
setup-name = Твоє ім’я (якщо хочеш)
setup-people = Гравці чи команди
setup-names = Імена, по одному в рядку (за бажанням)
setup-list-count = { $count } { $count ->
        [one] ім’я
        [few] імені
        [many] імен
       *[other] імен
    }:
setup-list-too_many = Це забагато. Місць лише { $most }.
setup-computers = Гравці-комп’ютери
setup-level = Рівень комп’ютера
setup-age = Вік
setup-ages = { $youngest }–{ $oldest }
setup-ages_up = від { $youngest }
setup-more = Інші параметри
setup-sounds = Грати зі звуками
setup-shared = Тобі надіслали цю задачу. Зможеш її розв’язати?
setup-new_deal = Нова задача
setup-link-mistake = У цьому посиланні є помилка. { $what }
setup-passphrase = Пароль цього сервера

paper-sheet = Що надрукувати
paper-players = Гравці
paper-names = Імена, по одному в рядку (за бажанням)
paper-blank = рядок для імені
paper-unprintable =
    { $count ->
        [1] В імені { $names } є літери, які неможливо надрукувати. Замість нього буде рядок, щоб вписати від руки.
       *[other] В іменах { $names } є літери, які неможливо надрукувати. Замість них будуть рядки, щоб вписати від руки.
    }
paper-in_english = Ці аркуші неможливо надрукувати цією мовою, тому вони будуть англійською.
paper-size = Папір
paper-size-a4 = A4
paper-size-letter = Letter
paper-make = Завантажити PDF
paper-making = Створюємо PDF…

how-short = Правила

name-list_too_long = Список задовгий. У ньому може бути до { $most } { $most ->
        [one] символу
        [few] символів
        [many] символів
       *[other] символів
    }. Спробуйте скопіювати лише імена.
name-too_many = Список задовгий. У ньому може бути до { $most } { $most ->
        [one] імені
        [few] імен
        [many] імен
       *[other] імен
    }.

notes-title = Методичні поради
notes-link = Методичні поради: { $game }

level-easy = Легкий
level-medium = Середній
level-hard = Складний
level-expert = Експерт

print-no_sheet = Такого аркуша немає. Можна обрати: { $sheets }.
print-no_paper = Такого формату паперу немає. Можна обрати: { $papers }.
print-no_setting = Жоден аркуш не має налаштування «{ $name }».
print-bad_settings = З такими налаштуваннями надрукувати неможливо.
print-too_many_players = Цей аркуш розраховано щонайбільше на { $most } { $most ->
        [one] гравця
        [few] гравців
        [many] гравців
       *[other] гравців
    }.
print-long_name = В імені може бути до { $most } { $most ->
        [one] літери
        [few] літер
        [many] літер
       *[other] літер
    }.
print-no_fonts = Немає шрифтів для друку. Щоб отримати їх, установіть Deck & Dice ще раз.
