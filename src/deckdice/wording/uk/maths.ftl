fraction-mixed = { $whole } і { $part }
fraction-over = дріб { $top } на { $bottom }
fraction-2 =
    { $count ->
        [1] одна друга
        [2] дві других
        [one] { $count } друга
        [few] { $count } других
        [many] { $count } других
       *[other] { $count } других
    }
fraction-3 =
    { $count ->
        [1] одна третя
        [2] дві третіх
        [one] { $count } третя
        [few] { $count } третіх
        [many] { $count } третіх
       *[other] { $count } третіх
    }
fraction-4 =
    { $count ->
        [1] одна четверта
        [2] дві четвертих
        [one] { $count } четверта
        [few] { $count } четвертих
        [many] { $count } четвертих
       *[other] { $count } четвертих
    }
fraction-5 =
    { $count ->
        [1] одна п’ята
        [2] дві п’ятих
        [one] { $count } п’ята
        [few] { $count } п’ятих
        [many] { $count } п’ятих
       *[other] { $count } п’ятих
    }
fraction-6 =
    { $count ->
        [1] одна шоста
        [2] дві шостих
        [one] { $count } шоста
        [few] { $count } шостих
        [many] { $count } шостих
       *[other] { $count } шостих
    }
fraction-8 =
    { $count ->
        [1] одна восьма
        [2] дві восьмих
        [one] { $count } восьма
        [few] { $count } восьмих
        [many] { $count } восьмих
       *[other] { $count } восьмих
    }
fraction-10 =
    { $count ->
        [1] одна десята
        [2] дві десятих
        [one] { $count } десята
        [few] { $count } десятих
        [many] { $count } десятих
       *[other] { $count } десятих
    }
fraction-12 =
    { $count ->
        [1] одна дванадцята
        [2] дві дванадцятих
        [one] { $count } дванадцята
        [few] { $count } дванадцятих
        [many] { $count } дванадцятих
       *[other] { $count } дванадцятих
    }

sign-plus = плюс
sign-minus = мінус
sign-times = помножити на
sign-divide = поділити на
sign-equals = дорівнює
sign-power = у степені
sign-factorial = факторіал
sign-open = відкрити дужку
sign-close = закрити дужку

card-face_down = закрита карта
card-A = туз
card-J = валет
card-Q = дама
card-K = король
card-letter-A = Т
card-letter-J = В
card-letter-Q = Д
card-letter-K = К
card-joker = джокер
card-joker_face = Джокер
card-worth = { $name }, значення { $worth }
card-shaded = { $name }, круг із рівних частин, зафарбовано { $shaded } з { $parts }

sum-heading--3 = т-х
sum-heading--2 = с-х
sum-heading--1 = д-х
sum-heading-0 = О
sum-heading-1 = Д
sum-heading-2 = С
sum-heading-3 = Т
sum-heading-4 = ДТ
sum-heading-5 = СТ
sum-heading-6 = М
sum-heading-7 = ДМ
sums-place--3 = тисячні
    .of = тисячних
sums-place--2 = соті
    .of = сотих
sums-place--1 = десяті
    .of = десятих
sums-place-0 = одиниці
    .of = одиниць
sums-place-1 = десятки
    .of = десятків
sums-place-2 = сотні
    .of = сотень
sums-place-3 = тисячі
    .of = тисяч
sums-place-4 = десятки тисяч
    .of = десятків тисяч
sums-place-5 = сотні тисяч
    .of = сотень тисяч
sums-place-6 = мільйони
    .of = мільйонів
sums-place-7 = десятки мільйонів
    .of = десятків мільйонів
sums-unit--3 =
    { $count ->
        [one] тисячна
        [few] тисячних
        [many] тисячних
       *[other] тисячних
    }
    .object =
        { $count ->
            [one] тисячну
            [few] тисячних
            [many] тисячних
           *[other] тисячних
        }
sums-unit--2 =
    { $count ->
        [one] сота
        [few] сотих
        [many] сотих
       *[other] сотих
    }
    .object =
        { $count ->
            [one] соту
            [few] сотих
            [many] сотих
           *[other] сотих
        }
sums-unit--1 =
    { $count ->
        [one] десята
        [few] десятих
        [many] десятих
       *[other] десятих
    }
    .object =
        { $count ->
            [one] десяту
            [few] десятих
            [many] десятих
           *[other] десятих
        }
sums-unit-0 =
    { $count ->
        [one] одиниця
        [few] одиниці
        [many] одиниць
       *[other] одиниць
    }
    .object =
        { $count ->
            [one] одиницю
            [few] одиниці
            [many] одиниць
           *[other] одиниць
        }
sums-unit-1 =
    { $count ->
        [one] десяток
        [few] десятки
        [many] десятків
       *[other] десятків
    }
    .object =
        { $count ->
            [one] десяток
            [few] десятки
            [many] десятків
           *[other] десятків
        }
sums-unit-2 =
    { $count ->
        [one] сотня
        [few] сотні
        [many] сотень
       *[other] сотень
    }
    .object =
        { $count ->
            [one] сотню
            [few] сотні
            [many] сотень
           *[other] сотень
        }
sums-unit-3 =
    { $count ->
        [one] тисяча
        [few] тисячі
        [many] тисяч
       *[other] тисяч
    }
    .object =
        { $count ->
            [one] тисячу
            [few] тисячі
            [many] тисяч
           *[other] тисяч
        }
sums-unit-4 =
    { $count ->
        [one] десяток тисяч
        [few] десятки тисяч
        [many] десятків тисяч
       *[other] десятків тисяч
    }
    .object =
        { $count ->
            [one] десяток тисяч
            [few] десятки тисяч
            [many] десятків тисяч
           *[other] десятків тисяч
        }
sums-unit-5 =
    { $count ->
        [one] сотня тисяч
        [few] сотні тисяч
        [many] сотень тисяч
       *[other] сотень тисяч
    }
    .object =
        { $count ->
            [one] сотню тисяч
            [few] сотні тисяч
            [many] сотень тисяч
           *[other] сотень тисяч
        }
sums-unit-6 =
    { $count ->
        [one] мільйон
        [few] мільйони
        [many] мільйонів
       *[other] мільйонів
    }
    .object =
        { $count ->
            [one] мільйон
            [few] мільйони
            [many] мільйонів
           *[other] мільйонів
        }
sums-unit-7 =
    { $count ->
        [one] десяток мільйонів
        [few] десятки мільйонів
        [many] десятків мільйонів
       *[other] десятків мільйонів
    }
    .object =
        { $count ->
            [one] десяток мільйонів
            [few] десятки мільйонів
            [many] десятків мільйонів
           *[other] десятків мільйонів
        }
sums-counted = { $count } { $unit }
    .object = { $count } { $unit-object }

sums-read-empty = Спершу запиши відповідь.
sums-read-unreadable = Не можу це прочитати. Запишеш одним числом?
sums-read-how_many = А скільки їх? Запиши й число.
sums-read-zero_denominator = Під рискою дробу не може стояти 0. Зі скількох частин складається ціле?
