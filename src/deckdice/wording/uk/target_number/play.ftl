target-make = Отримай
target-steps = Твої дії
target-undo = Крок назад
target-hint_button = Підказка
target-solution_title = Це була остання підказка. Показати відповідь?
target-solution_text = Якщо подивишся, виграти цей раунд уже не зможеш.
target-solution_yes = Покажи
target-type_instead = Писати
target-tap_instead = Картами
target-type_label = Твоя відповідь: одним виразом або по діях
target-type_example = Наприклад, (9 − 3) × 2 або по одній дії в рядку
target-pass = Пас
target-all_pass = Усі пасуємо
target-pass_title = Пропустити цю задачу?
target-pass_text = Цей раунд ти не виграєш, зате побачиш розв’язання.
target-claim = Я знаю!
target-who = Хто має відповідь?
target-release = Хай спробують інші
target-cards_won =
    { $deck ->
        [big_numbers] { $count ->
            [one] плитка
            [few] плитки
            [many] плиток
           *[other] плиток
        }
       *[other] { $count ->
            [one] карта
            [few] карти
            [many] карт
           *[other] карт
        }
    }
target-progress = Розв’язали: { $solved }, ще думають: { $thinking }
target-solved_by = Розв’язали: { $count }. Як саме?
target-one_way = Один зі способів
target-other_ways = Інші способи
target-share = Поділитися
target-share_text = Кожен, хто відкриє це посилання, зможе спробувати з тими самими числами.
target-copy = Копіювати посилання
target-copied = Скопійовано.
target-solution_for_all = Відповідь побачать усі, тож ніхто з вас не зможе виграти цей раунд.
target-right = Так! Виходить { $target }.
target-no_answer = Тут ще немає відповіді. Спробуй!
target-too_long = Це задовго для мене. Має бути не більше { $count } { $count ->
        [one] символу
        [few] символів
        [many] символів
       *[other] символів
    }.
target-too_deep = Тут забагато дужок у дужках. Спробуй записати по діях.
target-unknown = Я не знаю, що означає «{ $text }». Пиши числа, дужки та знаки, як-от + і −.
target-unreadable = Тут є щось, чого я не можу прочитати. Пиши числа, дужки та знаки, як-от + і −.
target-not_closed = Дужку не закрито. Постав ) там, де вона має закінчитися.
target-not_opened = Закрито дужку, якої не відкривали. Постав ( там, де вона має початися.
target-empty_brackets = В одній парі дужок нічого немає.
target-number_after = Після знака «{ $sign }» бракує числа.
target-number_before = Перед знаком «{ $sign }» бракує числа.
target-sign_before = Перед { $number } бракує знака.
target-two_ways = Це ділення можна прочитати двома способами. Додай знак множення або ще дужки, щоб було зрозуміло.
target-not_whole = { $step } не дає цілого числа, а в цій грі дробів немає.
target-below_zero = { $step } дає менше від нуля. У цій грі починай із більшого числа.
target-divide_by_zero = Виходить { $step }, а на нуль ділити не можна.
target-no_value = Вираз { $step } не має змісту.
target-not_exact = { $step } не можна обчислити точно.
target-factorial_of = Факторіал мають лише 0 і натуральні числа, тож { $number } його не має.
target-too_large = Це число завелике.
target-no_card = Карти { $number } тут немає.
target-joined = Карти { $number } тут немає. Складати з карт довше число не можна.
target-target_used = Карти { $number } для дій немає. Карта-ціль показує, що треба отримати.
target-negated = Числа { $number } тут немає. Мінус не робить карту від’ємною: відніми її від чогось.
target-negated_bracket = Перед мінусом має стояти число, від якого віднімають вираз у дужках.
target-overused =
    { $count ->
        [1] Карту { $number } використано двічі, а вона лише одна.
       *[other] Карту { $number } використано забагато разів: таких лише { $count }.
    }
target-overused_and_unused =
    { $count ->
        [1] Карту { $number } використано двічі, і ще не використано { $cards }.
       *[other] Карту { $number } використано забагато разів: таких лише { $count }. Ще не використано { $cards }.
    }
target-result_reused = Отримане число { $number } уже використано. Кожен результат можна використати лише раз.
target-result_unused = Число { $number } отримано, але не використано. Кожна карта має допомогти дійти до цілі.
target-unused = Майже! Ще треба використати { $cards }.
target-too_few = Ціль отримано! Тепер знайди спосіб, у якому буде щонайменше { $count } { $count ->
        [one] карта
        [few] карти
        [many] карт
       *[other] карт
    }.
target-makes = Виходить { $value }, а не { $target }.
target-unfinished = Поки що все правильно. Продовжуй! У тебе ще є { $numbers }, щоб отримати { $target }.
target-number = { $number }
target-not_begun = Поєднай карти знаками, як-от + і −, щоб отримати { $target }.
target-is_not = { $step } не дорівнює { $claim }. Поглянь ще раз.
target-keep_going = Вийшло { $target }! А зможеш використати й інші числа так, щоб знову було { $target }?
target-too_many_steps = Уже дуже багато дій. Повернися на кілька кроків назад і спробуй інакше.
target-what_is = Скільки буде { $step }?
target-result_is = { $step } дорівнює { $value }. Введи { $value } і продовжуй.
target-another-new = Зовсім новий спосіб! Різних способів уже { $count }.
target-another-enough = Так теж виходить! Способів уже { $count }, а далі я лічити не вмію.
target-another-same = Так виходить! Але такий задум у тебе вже був. Знайдеш зовсім інший спосіб?
target-no_tile = Обирай із чисел, які в тебе залишилися.
target-claim_first = Спершу скажи, хто має відповідь.
target-claimed = Зараз пробує хтось інший.
target-invitation = У тебе щоразу виходить! Спробуєш використати всі п’ять карт?
target-step_up = Грати з усіма п’ятьма
target-step_up_text = Почнеться нова гра з усіма п’ятьма картами. Ця чекатиме на тебе на головній сторінці.
target-ask_teacher = Попроси в учителя гру з усіма п’ятьма картами.
target-claimed_alone = Задача твоя! Комп’ютер зачекає на тебе хвилину.

target-option-winning-race-tip = Раунд виграє перша правильна відповідь.
target-option-winning-together-tip = Раунд виграють усі, хто відповість правильно.
target-option-numbers-whole-tip = У кожній дії має виходити ціле число, 0 або більше.
target-option-numbers-integers-tip = Можна отримувати числа, менші від нуля, але не дроби.
target-option-numbers-fractions-tip = Можна отримувати числа, менші від нуля, і дроби.

target-reminder-all =
    { $count ->
        [4] Використай усі чотири карти, кожну один раз.
       *[other] Використай усі п’ять карт, кожну один раз.
    }
target-reminder-junior = Використай три карти або більше, кожну один раз.
target-reminder-first = Використай 2 карти або більше.
target-reminder-first_signs = Натисни +, щоб додати. Натисни −, щоб відняти.
target-reminder-tiles = Використовуй будь-які плитки, кожну один раз.

target-prompt-all =
    { $who ->
        [you] Отримай { $target } з усіх { $count ->
            [4] чотирьох
           *[other] п’яти
        } карт.
       *[other] { $name }: отримай { $target } з усіх { $count ->
            [4] чотирьох
           *[other] п’яти
        } карт.
    }
target-prompt-junior =
    { $who ->
        [you] Використай { $count } { $count ->
            [one] карту
            [few] карти
            [many] карт
           *[other] карт
        } або більше, щоб отримати { $target }.
       *[other] { $name }: використай { $count } { $count ->
            [one] карту
            [few] карти
            [many] карт
           *[other] карт
        } або більше, щоб отримати { $target }.
    }
target-prompt-first =
    { $who ->
        [you] Зможеш отримати { $target }?
       *[other] { $name }: зможеш отримати { $target }?
    }
target-prompt-tiles =
    { $who ->
        [you] Отримай { $target } з будь-яких плиток.
       *[other] { $name }: отримай { $target } з будь-яких плиток.
    }
target-prompt-claim_all =
    { $count ->
        [4] Хто отримає { $target } з усіх чотирьох карт?
       *[other] Хто отримає { $target } з усіх п’яти карт?
    }
target-prompt-claim_junior = Хто отримає { $target }, використавши { $count } { $count ->
        [one] карту
        [few] карти
        [many] карт
       *[other] карт
    } або більше?
target-prompt-claim_first = Хто зможе отримати { $target }?
target-prompt-claim_tiles = Хто отримає { $target } з будь-яких плиток?
target-prompt-solved = У тебе вийшло! Інші ще думають.
target-prompt-another = У тебе вийшло! Знайдеш інший спосіб отримати { $target }?
target-prompt-passed = Ти пасуєш. Інші ще думають.

target-status-solved = готово
target-status-passed = пас

target-event-dealt = Числа: { $cards }.
target-event-solved = { $name } має розв’язання.
target-event-passed = { $name } пасує.

target-guide-start =
    { $deck ->
        [first] Натисни на карту. Натисни + або −. Натисни ще на одну карту.
        [big_numbers] Натисни на плитку, на знак і ще на одну плитку. Вони поєднаються в нове число.
       *[other] Натисни на карту, на знак і ще на одну карту. Вони поєднаються в нове число.
    }
target-guide-more =
    { $deck ->
        [first] У тебе нова карта! Використай її або натисни «Крок назад».
        [big_numbers] Нове число працює так само, як плитка. Поєднуй далі, доки не отримаєш ціль.
       *[other] Нове число працює так само, як карта. Поєднуй далі, доки не отримаєш ціль.
    }
target-guide-dead_end = Так не вийде. Натисни «Крок назад» і спробуй ще!
target-guide-type = Запиши один довгий вираз або по одній дії в рядку, як-от 9 − 3 = 6. Тоді натисни «Перевірити».
target-guide-claim = Усі думають одночасно. Коли побачиш спосіб, натисни «Я знаю!».
target-guide-asked =
    { $deck ->
        [first] Полічи цятки. Натисни, скільки їх. Тоді натисни «Перевірити».
       *[other] Обчисли, набери число й натисни «Перевірити».
    }
target-guide-another =
    { $deck ->
        [first] Молодець! Тепер спробуй з іншими картами.
       *[other] Цей раунд твій. Ті самі дії в іншому порядку — це не новий спосіб.
    }

target-result-won =
    { $who ->
        [you] Ти здобуваєш { $prize }!
       *[other] { $name } здобуває { $prize }!
    }
target-result-many = { $names } здобувають по { $prize }!
target-result-prize =
    { $count ->
        [4] чотири { $deck ->
            [big_numbers] плитки
           *[other] карти
        }
       *[other] шість { $deck ->
            [big_numbers] плиток
           *[other] карт
        }
    }
target-result-nobody = Це була непроста задача.
target-result-time = Час вичерпано!

target-how-1 = Число в золотій рамці — це ціль. Отримай його з інших карт. Туз (Т) — це 1.
target-how-2 = Натисни на карту, на знак і ще на одну карту. Вони поєднаються в нове число.
target-how-3 = Кожну карту використовуй лише раз. Біля цілі написано, скільки карт потрібно.
target-how-4 = Спосіб є завжди. Якщо не виходить, натисни «Крок назад», «Підказка» або «Пас». Помилятися не страшно!
target-how-5 = Правильна відповідь виграє карти. Перемагає той, у кого їх найбільше після шести раундів.

target-tips-1 = Якщо ціль мала, тримайся малих чисел. Якщо велика, спершу наблизься до неї.
target-tips-2 = Якщо від числа відняти його саме, буде 0. Додавання 0 нічого не змінює, а множення на 0 завжди дає 0.
target-tips-3 = Якщо число поділити на нього саме, буде 1. Множення на 1 нічого не змінює.
target-tips-4 = Числа, менші від нуля, дозволені, якщо тільки у твоїй грі не обрано «Цілі від 0».

target-right-chained = Так! Виходить { $target }. Порада: знак = означає «стільки ж, скільки», тож кожну дію краще писати в окремому рядку.

target-off-times = У цій грі множення вимкнено.
target-off-divide = У цій грі ділення вимкнено.
target-off-powers = У цій грі степені вимкнено.
target-off-factorials = У цій грі факторіали (знак !) вимкнено.

target-cards-all =
    { $count ->
        [1] карту { $number }
       *[other] усі карти { $number }
    }
target-cards-both = обидві карти { $number }
target-cards-some =
    { $count ->
        [1] одну з карт { $number }
       *[other] { $count } з карт із числом { $number }
    }

target-makes-order = Виходить { $value }, а не { $target }, бо множення й ділення виконують раніше, ніж додавання й віднімання. Дужки покажуть, що робити спершу.

target-is_not-longer = { $step } дорівнює { $value }, а не { $claim }.
target-is_not-order = { $step } дорівнює { $value }, а не { $claim }, бо множення й ділення виконують раніше, ніж додавання й віднімання. Дужки покажуть, що робити спершу.
target-is_not-exactly = { $step } не дорівнює точно { $claim }. Запиши це як { $value }.
target-is_not-subtraction_reversed = { $step } не дорівнює { $claim }. У відніманні порядок важливий: спробуй навпаки.
target-is_not-division_reversed = { $step } не дорівнює { $claim }. У діленні порядок важливий: спробуй навпаки.
target-is_not-divided_by_itself_is_zero = { $step } не дорівнює { $claim }. Якщо число поділити на нього саме, буде 1.
target-is_not-times_zero_changes_nothing = { $step } не дорівнює { $claim }. Якщо будь-яке число помножити на 0, буде 0.
target-is_not-power_as_multiplication = { $step } не дорівнює { $claim }. У степені число множать саме на себе.

target-hint-off = У цій грі підказки вимкнено.
target-hint-too_soon = Спершу спробуй меншу підказку.
target-hint-on_track = Поки що добре! Звідси ще можна отримати { $target }.
target-hint-undo = Звідси { $target } отримати не можна. Повернися назад і скасуй дію { $step }.
target-hint-undo_bounded = Не бачу, як звідси отримати { $target }. Повернися назад і скасуй дію { $step }.
target-hint-step = Тепер спробуй { $step }.
target-hint-solution = Ось один зі способів: { $solution } = { $target }.

target-tip-times_zero = Пошукай 0, щоб позбутися зайвих чисел. Якщо будь-яке число помножити на 0, буде 0. Це властивість множення на нуль.
target-tip-make_zero = Зможеш отримати 0? Якщо додати 0, число не зміниться. Це властивість додавання нуля.
target-tip-have_zero = У тебе є 0, а якщо додати 0, число не зміниться. Це властивість додавання нуля.
target-tip-divide_to_one = Зможеш отримати 1, поділивши число на таке саме? Якщо помножити чи поділити на 1, число не зміниться. Це властивості множення й ділення на одиницю.
target-tip-make_one = Зможеш отримати 1? Якщо помножити на 1, число не зміниться. Це властивість множення на одиницю.
target-tip-have_one = У тебе є 1, а якщо помножити чи поділити на 1, число не зміниться. Це властивості множення й ділення на одиницю.
target-tip-young-times_zero = Пошукай 0, щоб позбутися зайвих чисел. Якщо будь-яке число помножити на 0, буде 0.
target-tip-young-make_zero = Зможеш отримати 0? Якщо додати 0, число не зміниться.
target-tip-young-have_zero = У тебе є 0. Якщо додати 0, число не зміниться.
target-tip-young-make_one = Зможеш отримати 1? Якщо помножити на 1, число не зміниться.
target-tip-young-have_one = У тебе є 1. Якщо помножити на 1, число не зміниться.
target-tip-below_zero = Числа, менші від нуля, дозволені, і тут вони допоможуть.
target-tip-fraction = Тут дорогою до цілі знадобиться дріб.
target-tip-power = Тут допоможе степінь.
target-tip-factorial = Тут допоможе факторіал: 3! — це 3 × 2 × 1.
target-tip-one_step = До числа { $target } лише одна дія. Спробуй кожен знак.
target-tip-small = Тримайся малих чисел. Останньою дією може бути { $step }.
target-tip-backwards = Спершу подумай про останню дію. Отримати { $target } можна так: { $step }.
target-tip-first-add = Знайди 2 карти, які разом дають { $target }. Полічи цятки.
target-tip-first-take_away = Відніми одну карту від іншої так, щоб залишилося { $target }.
target-tip-first-begin = Зможеш спершу отримати { $number }?
target-tip-big-near = Спершу наблизься. Зможеш отримати { $number }? Це недалеко від { $target }.
target-tip-big-multiple = { $target } ділиться на { $number } без остачі. На скільки треба помножити { $number }, щоб дійти до цілі?

target-daily-found =
    { $count ->
        [1] Твій спосіб
       *[other] Твої способи: { $count }
    }
target-daily-finish = У мене все
target-daily-result =
    { $count ->
        [0] Це була непроста задача. Завтра буде нова!
        [1] Тобі вдалося знайти спосіб!
        [one] Тобі вдалося знайти { $count } спосіб!
        [few] Тобі вдалося знайти { $count } способи!
        [many] Тобі вдалося знайти { $count } способів!
       *[other] Тобі вдалося знайти { $count } способів!
    }
target-daily-pass_text = Ти побачиш розв’язання. Завтра буде нова задача.
target-daily-tip =
    { $deck ->
        [first] За кожен новий спосіб — зірка. Спробуй інші карти!
       *[other] За кожен новий спосіб — зірка. Ті самі дії в іншому порядку — це не новий спосіб.
    }

target-solo =
    { $count ->
        [0] Задачі були непрості. Наступного разу допоможуть підказки!
        [1] Тобі вдалося розв’язати задачу!
        [one] Тобі вдалося розв’язати { $count } задачу!
        [few] Тобі вдалося розв’язати { $count } задачі!
        [many] Тобі вдалося розв’язати { $count } задач!
       *[other] Тобі вдалося розв’язати { $count } задач!
    }
target-solo-perfect = Бездоганна гра! Усі задачі розв’язано.

target-puzzle = Отримай { $target } з чисел { $cards }
