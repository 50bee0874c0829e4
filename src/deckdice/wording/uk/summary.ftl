report-private = Це лише для вас. Подбайте, щоб цього не було на проєкторі.
report-show = Показати звіт
report-download = Завантажити для Excel
report-turn_on = Звіт заповнюється, коли учні відповідають. В іграх «Менше за всіх» і «Капосна гра» для цього потрібно ввімкнути «Діти рахують самі».
report-turn_on_home = Щоб бачити, які вміння сформовано, в іграх «Менше за всіх» і «Капосна гра» відкрийте «Інші параметри» і ввімкніть «Діти рахують самі».
report-by_skill = За учнями та вміннями
report-caption = Правильно з першої спроби. Випадковість кубика й карт на це не впливає.
report-pupil = Ім’я
report-hints = Підказки
report-slips = Хибні уявлення
report-everyone = Усі
report-right_of = { $right } з { $answers }
report-dated = Кому потрібна допомога · кімната { $code } · { $date }
report-watch = Можливо, це лише випадкові помилки. Наступна гра покаже.
report-skipped = Пропущено

summary-headline-empty = Відповідей ще немає.
summary-headline-too_few = Відповідей поки замало, щоб сказати, кому потрібна допомога.
summary-headline-nobody = Не видно, щоб комусь була потрібна допомога.
summary-headline-needs =
    { $count ->
        [1] Одній дитині не завадить допомога.
        [one] { $count } дитині не завадить допомога.
        [few] { $count } дітям не завадить допомога.
        [many] { $count } дітям не завадить допомога.
       *[other] { $count } дітям не завадить допомога.
    }

summary-evidence-seen = у { $count } { $count ->
        [one] відповіді
        [few] відповідях
        [many] відповідях
       *[other] відповідях
    }
summary-evidence-right = { $right } з { $answers } правильно з першої спроби
summary-evidence-lately = останнім часом { $right } з { $answers } правильно з першої спроби
summary-evidence-skipped = пропущено: { $count }

summary-standing-too_few = Замало відповідей
summary-standing-secure = Сформовано
summary-standing-getting_there = Формується
summary-standing-watch = Потребує уваги
summary-standing-needs_help = Потребує допомоги

summary-level-digits = { $count }-цифрові числа
summary-level-places = { $count } { $count ->
        [one] знак
        [few] знаки
        [many] знаків
       *[other] знаків
    } після коми
summary-level-like =
    { $count ->
        [1] половини
       *[other] третини, чверті й дрібніші
    }
summary-level-unlike =
    { $count ->
        [1] змінити один знаменник
       *[other] знайти новий знаменник
    }
summary-level-forms = { $count } { $count ->
        [one] форма
        [few] форми
        [many] форм
       *[other] форм
    } запису в наборі
summary-level-cards = карти до { $count }

summary-unlabelled = { $name }

summary-advice = Розберіть один приклад разом і попросіть дитину міркувати вголос.
summary-skill-add_wholes = Додавання натуральних чисел
summary-advice-add_wholes = Вчіть починати з найбільшого числа й шукати пари, що дають десять.
summary-skill-add_like_fractions = Додавання половин і дробів з однаковими знаменниками
summary-advice-add_like_fractions = Спершу додайте цілі, а потім за допомогою смужок об’єднайте частини в цілі.
summary-skill-add_unlike_fractions = Додавання дробів із різними знаменниками
summary-advice-add_unlike_fractions = За допомогою смужок замініть дроби восьмими чи дванадцятими або поверніться на одну гру до половин.
summary-skill-place_value = Розрядний склад числа
summary-advice-place_value = Складайте числа з розрядних карток або розрядних блоків (кубиків, брусків і пластин) та грайте з меншою кількістю клітинок.
summary-skill-decimal_place_value = Розряди десяткових дробів
summary-advice-decimal_place_value = Працюйте з таблицею розрядів і грошима або сотенними квадратами та грайте з одним знаком після коми.
summary-skill-order_wholes = Упорядкування натуральних чисел
summary-advice-order_wholes = Запишіть числа одне під одним і порівнюйте порозрядно, починаючи зліва.
summary-skill-order_decimals = Упорядкування десяткових дробів
summary-advice-order_decimals = Запишіть кому під комою, допишіть нулі на порожніх місцях і порівнюйте, починаючи зліва.
summary-skill-add_columns = Додавання в стовпчик
summary-advice-add_columns = Працюйте в зошиті в клітинку, з розрядними блоками поруч, і спершу прикидайте результат.
summary-skill-add_decimals = Додавання десяткових дробів
summary-advice-add_decimals = Записуйте кому під комою в зошиті в клітинку та спершу прикидайте результат за цілими частинами.
summary-skill-add_equivalents = Додавання звичайних і десяткових дробів та відсотків
summary-advice-add_equivalents = Розкладіть карти-картинки на купки з однаковим значенням, а перед додаванням виразіть кожну у чвертях.
summary-skill-subtract_columns = Віднімання в стовпчик
summary-advice-subtract_columns = Викладіть більше число з розрядних блоків й заберіть менше, за потреби розмінюючи блоки. Перевірте додаванням.
summary-skill-subtract_decimals = Віднімання десяткових дробів
summary-advice-subtract_decimals = Рахуйте розрядними фішками, наче гроші, і перевіряйте долічуванням на числовому промені.
summary-skill-working_back = Міркування від цілі
summary-advice-working_back = Закрийте одну карту й запитайте, якою вона має бути. Виконайте обернені дії, починаючи з останньої.

summary-misconception-added_denominators = Додає знаменники
summary-advice-added_denominators = Накладіть на цілу смужку дві половини, а потім дві чверті. Знаменник називає розмір частини, а додають лише кількість частин.
summary-misconception-unlike_parts = Додає дроби, не зводячи до спільного знаменника
summary-advice-unlike_parts = Накрийте третини й чверті смужками-дванадцятими та запишіть кожну заміну, перш ніж додавати.
summary-misconception-lost_whole = Губить ціле, утворене з дробів
summary-advice-lost_whole = Нехай дитина замінює кожну заповнену смужку одним цілим і перекладає його до цілих, перш ніж їх додавати.
summary-misconception-fractions_left_out = Не враховує дробів
summary-advice-fractions_left_out = Розкладіть карти на цілі числа й дроби, знайдіть суму кожної купки, а тоді додайте ці дві суми.
summary-misconception-fraction_as_whole = Рахує дріб як ціле
summary-advice-fraction_as_whole = Покладіть на кожну карту-картинку відповідну частину смужки й запитайте, скільки таких потрібно, щоб зрівнятися з тузом.
summary-misconception-fraction_as_decimal = Записує цифри звичайного дробу після коми
summary-advice-fraction_as_decimal = Зігніть навпіл смужку з десяти клітинок, щоб показати, що половина — це п’ять десятих, і порівняйте її з 0.2 та 0.12.
summary-misconception-percentage_as_whole = Рахує відсотки як ціле число
summary-advice-percentage_as_whole = Зафарбуйте 25, 50 і 75 клітинок сотенного квадрата й порівняйте щоразу з одним цілим.
summary-misconception-digits_as_denominator = Читає 0.5 як одну п’яту, а 25% як 1/25
summary-advice-digits_as_denominator = Зафарбуйте 0.5 та одну п’яту на двох сотенних квадратах і читайте кожен десятковий дріб як десяті чи соті.
summary-misconception-face_as_ten = Рахує карту-картинку як 10
summary-advice-face_as_ten = Це звичка з інших карткових ігор. Нехай дитина перед додаванням називає значення кожної карти вголос.
summary-misconception-face_as_rank = Рахує карти-картинки як 11, 12 і 13
summary-advice-face_as_rank = Розкладіть карти за значенням так, щоб карти-картинки були між джокером і тузом.
summary-misconception-ace_high = Рахує туза як 11 або 14
summary-advice-ace_high = Покажіть, що на тузі лише один значок, і нехай дитина перед додаванням називає значення кожної карти вголос.
summary-misconception-forgot_carry = Забуває переносити в наступний розряд
summary-advice-forgot_carry = Додавайте з розрядними блоками, замінюючи десять блоків одним, і відразу записуйте кожне перенесення.
summary-misconception-carry_written = Пише дві цифри в одному розряді
summary-advice-carry_written = Спершу прикиньте результат, а тоді додавайте в зошиті, по одній цифрі в клітинці, показуючи заміну на розрядних блоках.
summary-misconception-misaligned = Вирівнює числа за лівим краєм
summary-advice-misaligned = Запишіть обидва числа в таблицю розрядів, починаючи з одиниць, і прикиньте суму перед додаванням.
summary-misconception-lined_up_right = Вирівнює десяткові дроби за останніми цифрами
summary-advice-lined_up_right = Запишіть числа як гривні й копійки, з нулями на порожніх місцях, і спершу прикиньте результат за цілими частинами.
summary-misconception-counted_places = Лічить знаки після коми, як у множенні
summary-advice-counted_places = Спершу прикиньте: сума не може бути меншою за доданок. Тоді додавайте в таблиці розрядів, де вже позначено кому.
summary-misconception-ignored_point = Не зважає на кому
summary-advice-ignored_point = Прочитайте числа як гривні чи метри й запитайте, якою приблизно має бути відповідь.
summary-misconception-decimals_apart = Додає цілу й дробову частини окремо
summary-advice-decimals_apart = Лічіть десятими на числовому промені з переходом через ціле (0.8; 0.9; 1.0; 1.1) і замінюйте десять десятих одиницею.
summary-misconception-smaller_from_larger = Віднімає меншу цифру від більшої, хоч яка з них угорі
summary-advice-smaller_from_larger = Викладіть з розрядних блоків лише верхнє число й попросіть віддати вам нижнє, щоб дитина відчула потребу розміняти блок.
summary-misconception-forgot_exchange = Позичає, але не зменшує сусідній розряд
summary-advice-forgot_exchange = Нехай дитина, розмінюючи блоки, закреслює й переписує цифри в обох розрядах і перевіряє додаванням.
summary-misconception-face_value = Називає цифру замість її розрядного значення
summary-advice-face_value = Складіть число з розрядних карток, а тоді розсуньте їх, щоб побачити, що означає кожна цифра.
summary-misconception-wrong_column = Плутає розряди
summary-advice-wrong_column = Нехай дитина підпише кожен розряд, починаючи з одиниць, і прочитає число вголос, перш ніж відповідати.
summary-misconception-tenths_as_tens = Плутає десяті з десятками або соті із сотнями
summary-advice-tenths_as_tens = Покажіть поруч десяток і десяту частину того самого цілого та чітко вимовляйте закінчення: «десятки» — «десяті», «сотні» — «соті».
summary-misconception-longer_is_larger = Вважає довший десятковий дріб більшим
summary-advice-longer_is_larger = Зафарбуйте 0.4 і 0.34 на сотенних квадратах і порівняйте порозрядно, починаючи з десятих.
summary-misconception-shorter_is_larger = Вважає коротший десятковий дріб більшим
summary-advice-shorter_is_larger = Позначте 0.3 і 0.34 на числовому промені, щоб показати, що соті додаються до десятих.
summary-misconception-first_digit = Порівнює перші цифри, не зважаючи на розряди
summary-advice-first_digit = Запишіть числа в таблицю розрядів і запитайте, яке значення має перша цифра кожного.
summary-skill-several = Приклади кількох видів
summary-skill-skipping = Пропускання прикладів
summary-advice-skipping = Запитайте чому. Можливо, приклади заскладні або дитина поспішає, щоб не відстати від свого столу.
summary-advice-several = Посидьте поруч один раунд і попросіть міркувати вголос. Можливо, річ у читанні чи записі, а не в математиці.

summary-skill-addition = Додавання
summary-advice-addition = Повторюйте склад чисел у межах 10 і 20 та перевіряйте кожну дію на числовому промені.
summary-skill-subtraction = Віднімання
summary-advice-subtraction = Долічуйте від меншого числа на числовому промені й перевіряйте додаванням.
summary-skill-multiplication = Множення
summary-advice-multiplication = Викладайте рівними рядами добутки, у яких дитина помиляється, і тримайте поруч таблицю Піфагора.
summary-skill-division = Ділення
summary-advice-division = Зводьте кожне ділення до запитання з таблиці множення й перевіряйте множенням.
summary-skill-powers = Степені
summary-advice-powers = Перш ніж обчислювати степінь, записуйте його як добуток однакових множників.
summary-skill-factorials = Факторіали
summary-advice-factorials = Записуйте кожен факторіал як добуток чисел у порядку спадання до 1.
summary-skill-longer-expressions = Обчислення виразів на кілька дій
summary-advice-longer-expressions = Нехай дитина записує кожну дію в окремому рядку, а вже потім об’єднує їх в один вираз.
summary-skill-equals-sign = Уживання знака рівності
summary-advice-equals-sign = Читайте = як «стільки ж, скільки» й перевіряйте в кожному рядку, чи рівні обидві частини.
summary-skill-using-every-card = Використання кожної карти по разу
summary-advice-using-every-card = Розкладіть справжні карти й перевертайте кожну використану. Покажіть, як позбутися зайвих карт, отримавши з них 0 або 1.
summary-skill-using-enough-cards = Використання достатньої кількості карт
summary-advice-using-enough-cards = Розкладіть справжні карти, перевертайте кожну використану, а наприкінці полічіть їх.
summary-skill-solving-deals = Пошук шляху до цілі
summary-advice-solving-deals = Дайте легші задачі або гру для молодших і розв’яжіть одну разом зі справжніми картами, міркуючи від цілі.
summary-misconception-order-of-operations = Виконує всі дії поспіль зліва направо
summary-advice-order-of-operations = Порівняйте 2 + 3 × 4 і (2 + 3) × 4. Нехай дитина бере в дужки дію, яку хоче виконати першою.
summary-misconception-equals-as-next-step = Уживає = у значенні «а потім»
summary-advice-equals-as-next-step = Запитайте, чи істинна рівність 9 − 3 = 6 − 2, а тоді перепишіть ланцюжок по одній дії в рядку.
summary-misconception-subtraction-reversed = Віднімає менше від більшого, не зважаючи на порядок
summary-advice-subtraction-reversed = Покажіть 3 − 5 і 5 − 3 на числовій прямій, де є числа, менші від нуля.
summary-misconception-division-reversed = Ділить більше на менше, не зважаючи на порядок
summary-advice-division-reversed = Розділіть 8 тістечок між 2 дітьми, потім 2 тістечка між 8 дітьми, і щоразу запишіть ділення.
summary-misconception-divided-by-itself-is-zero = Вважає, що число, поділене саме на себе, дає 0
summary-advice-divided-by-itself-is-zero = Роздайте 6 фішок порівну 6 дітям і порівняйте це з 6 − 6.
summary-misconception-times-zero-changes-nothing = Вважає, що множення на 0 нічого не змінює
summary-advice-times-zero-changes-nothing = Поставте 5 порожніх тарілок і порівняйте 5 × 0 з 5 + 0 та 5 × 1.
summary-misconception-power-as-multiplication = Множить число на показник степеня
summary-advice-power-as-multiplication = Викладіть із фішок 3 у квадраті як квадрат, а поруч 3 × 2, і розписуйте степені як добутки.
