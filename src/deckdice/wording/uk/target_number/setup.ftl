target-deal-impossible = За такими правилами цю задачу розв’язати не можна. { $remedy }
target-deal-allow = Вийде, якщо ввімкнути { $rules }. Або візьми нову задачу.
target-deal-allow-times = множення
target-deal-allow-divide = ділення
target-deal-allow-junior = «Для молодших: будь-які три карти або більше»
target-deal-allow-fractions = «Також дроби»
target-deal-allow-advanced = «Степені й факторіали»
target-deal-allow-nothing = Інші правила теж не допоможуть, тож візьми нову задачу.
target-deal-not_in_deck =
    { $count ->
        [1] У цій колоді лише одна карта { $number }, тож так роздати не вийде.
       *[other] Карт із числом { $number } у цій колоді лише { $count }, тож так роздати не вийде.
    }
target-deal-card_count = Задача з цієї колоди має { $needed } { $needed ->
        [one] карту
        [few] карти
        [many] карт
       *[other] карт
    }, а тут їх { $count }.
target-deal-no_card = У цій колоді немає числа { $number }.
target-deal-no_target = З цією колодою ціль може бути від { $lowest } до { $highest }.
target-deal-one_target = З цією колодою ціль — завжди { $target }.
target-link-no_card = У цій колоді немає карти «{ $card }».
target-link-no_target = У цій колоді немає цілі «{ $target }».

target-typed_deal-cards =
    { $count ->
        [4] Чотири власні карти
        [6] Шість власних плиток
       *[other] П’ять власних карт
    }
target-typed_deal-target = Ціль
target-typed_deal-how =
    { $deck ->
        [first] Введи чотири числа від 1 до 5, як-от 1 2 4 5, і ціль від 1 до 10.
        [make_24] Введи чотири числа від 1 до 10, як-от 2 3 4 9.
        [full] Введи п’ять чисел від 1 до 25, як-от 2 7 9 12 20, і ціль від 1 до 25.
        [big_numbers] Введи шість чисел (від 1 до 10, а також 25, 50, 75 і 100), як-от 75 50 2 3 7 8, і ціль від 101 до 999.
       *[other] Введи п’ять чисел від 1 до 10, як-от 2 3 8 8 9, і ціль від 1 до 10.
    }
target-typed_deal-optional = Для першого раунду. Якщо нічого не вписати, карти будуть випадкові.

setup-link-no_deal = Бракує карт.
setup-link-card_count = Задача повинна мати { $needed } { $needed ->
        [one] карту
        [few] карти
        [many] карт
       *[other] карт
    }, а тут їх { $count }.
setup-link-no_card = Карти «{ $card }» немає. Карти бувають від 1 до 10.
setup-link-no_target = Не вказано, яке число треба отримати.
setup-link-no_rule = Правила «{ $rule }» немає.

target-preset-1 = Чотири карти з цятками для лічби. Додавай або віднімай, щоб отримати число до 10.
target-preset-2 = Додавання й віднімання з будь-якими трьома картами або більше.
target-preset-3 = П’ять карт і всі чотири дії з цілими числами.
target-preset-4 = Отримай 24 з усіх чотирьох карт, лише з цілими числами.
target-preset-5 = Дорогою до цілі дозволені дроби й від’ємні числа.
target-preset-6 = Отримай трицифрове число з будь-яких із шести плиток.
target-preset_name-1 = Перші числа
target-preset_name-2 = Для молодших
target-preset_name-3 = П’ять карт
target-preset_name-4 = Отримай 24
target-preset_name-5 = Також дроби
target-preset_name-6 = Великі числа
target-option-deck = Колода
target-option-deck-primary = Від 1 до 10
target-option-deck-primary-tip = П’ять карт і ціль, усі від 1 до 10.
target-option-deck-first = Перші числа
target-option-deck-first-tip = Чотири карти від 1 до 5, з цятками. З двох або більше отримай число до 10. Лише додавання й віднімання, без від’ємних чисел.
target-option-deck-make_24 = Отримай 24
target-option-deck-make_24-tip = Чотири карти від 1 до 10. Використай усі чотири, щоб отримати 24.
target-option-deck-full = Від 1 до 25
target-option-deck-full-tip = П’ять карт і ціль із колоди на 56 карт із числами до 25.
target-option-deck-big_numbers = Великі числа
target-option-deck-big_numbers-tip = Шість плиток: від 1 до 10, а також 25, 50, 75 і 100. З будь-яких отримай число від 101 до 999. Завжди всі чотири дії, у цілих числах.
target-option-difficulty = Задачі
target-option-difficulty-any = Будь-які
target-option-difficulty-easy = Легкі
target-option-difficulty-medium = Середні
target-option-difficulty-hard = Складні
target-option-difficulty-adaptive = Саме для мене
target-option-difficulty-adaptive-tip = Стає складніше, коли розв’язуєш без підказок, і легше, коли не виходить.
target-option-winning = Перемога в раунді
target-option-winning-race = Наввипередки
target-option-winning-together = Разом
target-option-operations = Дії
target-option-numbers = Проміжні числа
target-option-numbers-whole = Цілі від 0
target-option-numbers-integers = Також від’ємні
target-option-numbers-fractions = Також дроби
target-option-minutes = Хвилин на задачу
target-option-minutes-null = Без таймера
target-option-junior = Для молодших: будь-які три карти або більше
target-option-advanced = Степені й факторіали
target-option-hints = Підказки
target-option-results = Дії з картами
target-option-results-shown = Карти рахують самі
target-option-results-asked = Рахують діти
target-badge-own_way = Мій спосіб
target-badge-own_way-how = Отримай ціль без підказок.
target-badge-second_way = Два способи
target-badge-second_way-how = Знайди другий спосіб отримати ціль у задачі дня.
target-badge-five_ways = П’ять стежок
target-badge-five_ways-how = Знайди п’ять способів отримати одну ціль.
target-badge-four_signs = Усі знаки
target-badge-four_signs-how = Використай в одній відповіді додавання, віднімання, множення й ділення.
target-badge-zero_or_one = Фокус-покус
target-badge-zero_or_one-how = Дорогою до цілі отримай 0 або 1 з двох однакових чисел.
target-badge-below_zero = На глибині
target-badge-below_zero-how = Дорогою до цілі отримай число, менше від нуля.
target-badge-through_fractions = Місток із дробів
target-badge-through_fractions-how = Дорогою до цілі отримай дріб.
paper-sheet-target-number = Влуч у число
paper-sheet-target-number-tip = Робочі аркуші з новими задачами та відповідями.
paper-difficulty = Складність
paper-pages = Сторінки
