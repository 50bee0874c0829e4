stall-thinking = Комп’ютер не може грати за того, хто ще думає.
stall-too_soon = Зачекаймо ще трохи.
stall-waiting = Ще чекаємо: { $names }.
stall-one_move = Хай цей хід зробить комп’ютер
stall-move_on = Грати далі, не чекаючи
stall-until_back = Хай грає комп’ютер, доки гравця немає
stall-call_time = Завершити цю задачу
stall-covered = За тебе грає комп’ютер.
stall-back = Я тут!

lobby-hello = Привіт! Ти — { $name }.
lobby-lobby = Ти в кімнаті. Гру розпочне вчитель.
lobby-playing = Шукаємо тобі стіл…
lobby-finished = Ця гра закінчилася. Ти гратимеш у наступній.
lobby-removed = Поки що ти поза грою. Учитель може тебе повернути.
lobby-game = На нас чекає «{ $game }». { $aim }
lobby-here = Тут { $count } { $count ->
        [one] гравець
        [few] гравці
        [many] гравців
       *[other] гравців
    }

seat-you = ти
seat-offline = не в мережі
seat-stand_in = комп’ютер

table-round = Раунд { $round } з { $rounds }
table-friendly_round = Просто так: раунд { $round } з { $rounds }
table-total = Разом
table-reminder = Пам’ятай
table-reminder_more = Більше правил
table-reminder_less = Менше правил
table-paused = Пауза. Поглянь на вчителя!
table-round_over = Раунд закінчено!

clock-left = Залишилося часу
clock-nearly = Час майже вичерпано.

results-round = Очки за раунд { $round }
results-won =
    { $who ->
        [you] Раунд { $round } — твій!
       *[other] У раунді { $round } перемагає { $name }!
    }
results-shared = У раунді { $round } перемагають { $names }!
results-next = Наступний раунд
results-final = Підсумки
results-waiting = Чекаємо: { $names }…
results-leading = Поки що попереду
results-coach = Тренер
results-coach_says = Тренер каже
results-coach_thinking = Дай-но подумати…

final-solo = Гарна гра!
final-no_rounds = Гру зупинено, коли перший раунд ще тривав.

board-so_far = Клас на цю мить
board-final = Результати класу
board-not_yet = Хто попереду, буде видно після першого раунду.
board-after = Після { $count } { $count ->
        [one] раунду
        [few] раундів
        [many] раундів
       *[other] раундів
    } з { $rounds }
board-after_earlier = Разом із { $count } { $count ->
        [one] попереднім раундом
        [few] попередніми раундами
        [many] попередніми раундами
       *[other] попередніми раундами
    }
board-by_table = Хто попереду за кожним столом
board-won_by_table = Переможці за кожним столом
board-no_leaders = Попереду ще нікого немає.
board-place = Місце
board-like_with_like = У кожному списку — гравці, які зіграли ті самі раунди.
board-more = …і ще { $count }
board-no_round_yet = Ще без жодного завершеного раунду: { $names }

damaged-tell = Скажи, будь ласка, вчителеві.
damaged-restart = Почати знову
damaged-title = Почати гру за цим столом знову?
damaged-text = Гра може повернутися до першого раунду. Якщо залишити її чекати, новіша версія Deck & Dice, можливо, зуміє її продовжити.

coach-seat = гравець { $number }

corner-character = Обери свою тваринку
animal-cat = Кіт
animal-dog = Пес
animal-rabbit = Кролик
animal-bear = Ведмідь
animal-frog = Жабка
animal-pig = Порося
animal-fox = Лисиця
animal-panda = Панда
animal-lion = Лев
animal-mouse = Мишка
animal-owl = Сова
animal-monkey = Мавпочка
daily-title = Задача дня

sum-check = Перевірити
sum-rub_out = Стерти

teach-doing_sums = Ще рахують
teach-table = Стіл { $number }
teach-awaited = На цей хід чекають
teach-stalled = Затримує стіл
teach-resume = Продовжити
teach-move_on = Перевести всіх далі

front-side_to_play = Сторона, що ходить
front-other_side = Інша сторона
