sum-count = Приклад { $number } з { $count }
sum-for = { $name }: { $prompt }
sum-next = Далі
sum-show = Покажи
sum-skip = Пропустити
sum-answer = Твоя відповідь
sum-whole = Ціла частина
sum-numerator = Чисельник, число над рискою дробу
sum-denominator = Знаменник, число під рискою дробу
sum-role-so_far = було
sum-role-round = цей раунд
sum-role-penalty = за вигук
sum-role-target = ціль
sum-role-yours = твоє
sum-blank = пропущене число
sum-your_order = Твій порядок
sum-largest = найбільше
sum-smallest = найменше

sum-columns = { $terms }, записано в стовпчик
sum-columns_how = Починай справа.
sum-columns_exchange = Починай справа. Не вистачає? Натисни «Взяти 10».
sum-column = Розряд { $column-of }: { $terms }.
sum-column_spare = Розряд { $column-of }: цифр немає.
sum-column_carried = Перенесено: { $carry }.
sum-column_now = Угорі тепер { $count }.
sum-column_box = Твоя цифра: { $digit }.
sum-column_empty = Віконце порожнє.
sum-pad = Цифри
sum-carry = Перенести
sum-exchange = Взяти 10
sum-left = На одне віконце ліворуч
sum-right = На одне віконце праворуч

sum-tool-counters = Фішки
sum-tool-line = Числовий промінь
sum-tool-pieces = Частини цілого
sum-again = Спочатку

sum-chart = Таблиця розрядів
sum-counters-apart = Ось твої числа, викладені фішками.
sum-counters-wholes = Тут лише цілі числа.
sum-counters-bigger = Ось більше число. Відніми від нього менше.
sum-counters-take = Забрати { $these-object }
sum-counters-taken = Забрано { $these-object }.
sum-counters-too_few = Фішок поки не вистачає, щоб відняти.
sum-counters-join = Об’єднати
sum-counters-full = В одному з розрядів десять фішок або більше.
sum-counters-exchange = Замінити { $these-object } на { $those-object }
sum-counters-exchanged = Замінено { $these-object } на { $those-object }.
sum-counters-count = Тепер полічи фішки в кожному розряді.
sum-counters-count_wholes = Тепер полічи фішки в кожному розряді й додай дроби.
sum-counters-digit = Яке число утворюють фішки в позначеному розряді?
sum-counters-order = Починай зліва. Де більше { $column-of }?

sum-line-start = Почни з числа { $start } і лічи вперед.
sum-line-start_back = Почни з числа { $start } і лічи назад.
sum-line-jump = Стрибок на { $size }
sum-line-landing = { $start } + { $size }. Куди потрапиш?
sum-line-more = На { $size } більше. Куди потрапиш?
sum-line-landing_back = { $start } − { $size }. Куди потрапиш?
sum-line-less = На { $size } менше. Куди потрапиш?
sum-line-last = Останній стрибок! { $asked }
sum-line-note = Я на числі
sum-line-unknown = ?
sum-line-dots = Яке число позначає кожна точка?
sum-line-scale = Числовий промінь від { $first } до { $last }.
sum-line-dot_on = Точка на позначці { $tick }.
sum-line-dot_between = Точка між позначками { $tick } і { $next }.

sum-pieces_how = Натискай на частини, щоб об’єднати їх.
sum-pieces_count = Тепер полічи частини.
sum-pieces_filled = Частин в одному цілому: { $parts }. Заповнено частин: { $terms }.
sum-shape = Форма
sum-bars = Смужки
sum-circles = Круги

sums-ask-digit_repeated-shown = Яке значення має позначена цифра { $digit } у числі { $number }?
sums-ask-own_hand = Знайди суму своїх карт.
sums-ask-hand = Тепер знайди суму цих карт.
sums-ask-imagined = А якби в тебе були ці карти? Знайди їхню суму.
sums-ask-distance = На скільки твоє число відрізняється від цілі?
sums-ask-total = Додай цей раунд до своєї суми.
sums-ask-penalty = Вигук не вдався, тож додай ще 10. Яка тепер твоя сума?
sums-ask-digit = Яке значення має цифра { $digit } у числі { $number }?
sums-ask-digit_repeated = Яке значення має позначена цифра { $digit } у числі { $number }? Це цифра номер { $position }, якщо лічити зліва.
sums-ask-deal = Яке число пропущено?
sums-ask-order-largest = Розстав числа від найбільшого до найменшого.
sums-ask-order-smallest = Розстав числа від найменшого до найбільшого.
sums-ask-close-largest = Придивися! Розстав їх від найбільшого до найменшого.
sums-ask-close-smallest = Придивися! Розстав їх від найменшого до найбільшого.

sums-right = Так, правильно!
sums-shown = Ось як це можна розв’язати.
sums-picture = Ще ні. Може, допоможе цей малюнок.
sums-together = Це непросто. Розв’яжімо разом.
sums-tried_that = Така відповідь уже була. Спробуй іншу або натисни «Покажи».
sums-order_all = Постав у ряд усі числа, кожне один раз.

sums-parts-2 =
    { $count ->
        [one] половина
        [few] половини
        [many] половини
       *[other] половини
    }
sums-parts-3 =
    { $count ->
        [one] третина
        [few] третини
        [many] третини
       *[other] третини
    }
sums-parts-4 =
    { $count ->
        [one] чверть
        [few] чверті
        [many] чверті
       *[other] чверті
    }
sums-parts-6 =
    { $count ->
        [one] шоста
        [few] шості
        [many] шості
       *[other] шості
    }
sums-parts-8 =
    { $count ->
        [one] восьма
        [few] восьмі
        [many] восьмі
       *[other] восьмі
    }
sums-parts-12 =
    { $count ->
        [one] дванадцята
        [few] дванадцяті
        [many] дванадцяті
       *[other] дванадцяті
    }

sums-right-same_as = Так, правильно! Це те саме, що { $answer }.
sums-right-from_left = Так, { $answer } — правильно! Кожна цифра має свій розряд.

sums-read-gap = Одне віконце пропущено. Яка цифра має там бути?
sums-read-space = Ти маєш на увазі { $meant }? Залиш пробіл між цілою частиною і дробом.
sums-read-box_whole = Ти маєш на увазі { $meant }? Запиши { $whole } у велике віконце.
sums-read-box_empty =
    { $box ->
        [top] Верхнє віконце порожнє. Скільки тут частин?
       *[bottom] Нижнє віконце порожнє. Зі скількох частин складається одне ціле?
    }
sums-read-box =
    { $box ->
        [top] Поглянь на верхнє віконце. Запиши там лише одне ціле число.
        [bottom] Поглянь на нижнє віконце. Запиши там лише одне ціле число.
       *[whole] Поглянь на велике віконце. Запиши там лише цілу частину.
    }
sums-read-rounded = Дуже близько! Запиши зі звичайним дробом, щоб вийшло точно.

sums-nudge-every_card = Не зовсім. Чи всі карти пораховано?
sums-nudge-wholes_first = Не зовсім. Спробуй спершу додати цілі числа, а потім дроби.
sums-nudge-same_form = Не зовсім. Спробуй спершу виразити кожну карту-картинку у чвертях.
sums-nudge-largest = Не зовсім. Почни з найбільшої карти й додавай до неї.
sums-nudge-columns = Не зовсім. Починай справа й додавай розряд за розрядом.
sums-nudge-take_away = Не зовсім. Починай справа й віднімай розряд за розрядом.
sums-nudge-added = Це їхня сума. Щоб дізнатися, на скільки числа відрізняються, від більшого відніми менше.
sums-nudge-line_up = Не зовсім. Запиши одиниці під одиницями й додавай розряд за розрядом.
sums-nudge-deal = Не зовсім. Поглянь ще раз на кожен знак.
sums-nudge-try_it = Не зовсім. Підстав своє число у віконце. Чи однаково виходить з обох боків?
sums-nudge-digit = Не зовсім. Дивися лише на цифру { $digit }. У якому вона розряді?
sums-nudge-backwards-largest = Порядок правильний, тільки навпаки. Почни з найбільшого.
sums-nudge-backwards-smallest = Порядок правильний, тільки навпаки. Почни з найменшого.
sums-nudge-order-largest = Не зовсім. Спершу поглянь на розряд ліворуч. Яке число найбільше?
sums-nudge-order-smallest = Не зовсім. Спершу поглянь на розряд ліворуч. Яке число найменше?

sums-slip-added_denominators = Здається, ти додаєш знаменники. Вони лише показують, якого розміру частини. Склади частини докупи. Скільки від цілого вони займають?
sums-slip-unlike_parts = Ці частини різного розміру. Спершу розріж їх на однакові частини, а тоді полічи.
sums-slip-lost_whole = Твої дроби разом дають більше, ніж одне ціле. Чи додано це ціле?
sums-slip-fractions_left_out = Цілі числа додано. Але дроби теж треба врахувати!
sums-slip-fraction_as_whole = Такий дріб — лише частина цілого, тож він додає менше, ніж 1.
sums-slip-fraction_as_decimal = Числа з дробу не можна просто записати після коми. Спробуй записати відповідь зі звичайним дробом.
sums-slip-percentage_as_whole = Знак % означає «зі 100». 100% — це лише одне ціле, тож ця карта додає менше, ніж 1.
sums-slip-digits_as_denominator = Ці цифри — не знаменник. І 0.5, і 50% — це половина. Скільки чвертей у кожній карті?
sums-slip-face_as_ten = У цій грі { $card } — це не 10, а { $value }.
sums-slip-face_as_rank = У цій грі карти-картинки — це не 11, 12 і 13. Тут { $card } — це { $value }.
sums-slip-ace_high = У цій грі туз — це лише 1.
sums-slip-forgot_carry = В одному з розрядів виходить десять або більше. Ти не забуваєш переносити в наступний розряд?
sums-slip-carry_written = У кожному розряді є місце лише для однієї цифри. Коли виходить десять або більше, перенось у наступний розряд.
sums-slip-misaligned = У цих числах різна кількість цифр. Перш ніж додавати, запиши одиниці під одиницями.
sums-slip-lined_up_right = Здається, числа вирівняно за останніми цифрами. Запиши кому під комою, щоб одиниці були під одиницями.
sums-slip-counted_places = Поглянь, де стоїть твоя кома. У сумі вона має бути під комами доданків.
sums-slip-ignored_point = Поглянь на кому. Розряд одиниць — одразу ліворуч від неї.
sums-slip-decimals_apart = Десять десятих — це одне ціле, тож переносити можна й через кому.
sums-slip-smaller_from_larger = Завжди віднімай нижню цифру від верхньої. Верхня замала? Позич десять у сусіднього розряду ліворуч.
sums-slip-forgot_exchange = Ти позичаєш із розряду ліворуч, тож там стає на один менше. Чи змінено цю цифру?
sums-slip-face_value = Це цифра { $digit }, але її значення залежить від розряду. У якому вона розряді?
sums-slip-wrong_column = Цифра та, а розряд не той. Знайди одиниці й лічи розряди від них.
sums-slip-tenths_as_tens = Ця цифра { $digit } стоїть після коми, тож її значення менше, ніж одне ціле.
sums-slip-longer_is_larger = Число, у якому більше цифр, не завжди більше. Спершу порівняй цілі частини, а потім десяті.
sums-slip-shorter_is_larger = Число, у якому менше цифр, не завжди більше. Якщо десяті однакові, порівняй соті.
sums-slip-first_digit = Перші цифри стоять у різних розрядах. Запиши одиниці під одиницями й поглянь ще раз.

sums-slip-order-of-operations = Спершу виконуй множення й ділення, а потім додавання й віднімання.
sums-slip-equals-as-next-step = Знак = означає «стільки ж, скільки». З обох боків має вийти те саме число.
sums-slip-subtraction-reversed = У відніманні порядок важливий. Пропущено число, від якого віднімають.
sums-slip-division-reversed = У діленні порядок важливий. Пропущено число, яке ділять.
sums-slip-divided-by-itself-is-zero = Число вміщується саме в собі один раз, тож у цій дії вийде 1.
sums-slip-times-zero-changes-nothing = Якщо будь-яке число помножити на 0, буде 0.
sums-slip-power-as-multiplication = Маленьке число показує, скільки разів узяти велике множником.

sums-step-try = Підставмо у віконце { $number }.
sums-step-calculation = { $terms } = { $result }
sums-step-wholes = Додаємо цілі числа, починаючи з найбільшого: { $terms } = { $result }.
sums-step-same_size = Розрізаємо дроби на однакові частини — { $parts }: { $changes }.
sums-step-parts = Додаємо дроби: { $terms } = { $result }.
sums-step-simplify = { $fraction } — це те саме, що { $result }.
sums-step-picture = На малюнку — { $fraction }.
sums-step-together = Об’єднуємо цілі й дроби: { $terms } = { $result }.
sums-step-zeros = Джокер — це 0, тож сума карт дорівнює { $result }.
sums-step-column = Додаємо { $column }: { $terms } = { $result }.
sums-step-column_alone = У розряді { $column-of } лише { $result }.
sums-step-carry = Додаємо { $column }: { $terms } = { $result }. Пишемо { $digit }, а { $carry-object } переносимо.
sums-step-too_few = Маємо { $held-object }, а відняти треба { $wanted-object }. Не вистачає.
sums-step-exchange = Позичаємо { $one-object } — це { $ten }.
sums-step-take = Віднімаємо { $column }: { $terms } = { $result }.
sums-step-so = Отже, { $terms } = { $result }.
sums-step-digit_column = Цифра { $digit } стоїть у розряді { $column-of }.
sums-step-digit_worth = Отже, вона означає { $counted-object }, тобто { $result }.
sums-step-line_up = Записуємо одиниці під одиницями. Порівнюємо розряд за розрядом, починаючи зліва.
sums-step-largest = { $first } більше за { $second }, бо { $this } — це більше, ніж { $that }.
sums-step-smallest = { $first } менше за { $second }, бо { $this } — це менше, ніж { $that }.
sums-step-equal = Числа { $first } і { $second } рівні, тож першим може бути будь-яке.
