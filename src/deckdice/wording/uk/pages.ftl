app-name = Deck & Dice

page-back = Назад
page-home = Головна
page-close = Закрити
page-cancel = Скасувати
page-done = Готово
page-print = Друк
page-reload = Ще раз
page-broken = Ой, ця сторінка заплуталася. Твою гру збережено.

net-unreachable = Зараз немає зв’язку з іграми. Перевір Wi-Fi і спробуй ще раз.
net-slow = Хвилинку…
net-waiting = Зараз немає зв’язку з іграми. Пробуємо ще раз…
net-offline = Немає зв’язку. Пробуємо ще раз… Твою гру збережено.

list-and = { $some } та { $last }
list-comma = { $some }, { $next }
list-more = ще { $count }

field-more = { $label }: більше
field-fewer = { $label }: менше
field-value = { $label }: { $value }
field-on = так
field-off = ні

home-delete = Видалити

how-title = Як грати
how-tips = Поради

settings-title = Налаштування
settings-here = Зберігаються на цьому пристрої
settings-language = Мова
settings-theme = Кольори
settings-theme-auto = Як на пристрої
settings-theme-table = Зелений стіл
settings-theme-dark = Темні
settings-theme-contrast = Контрастні
settings-sounds = Звуки
settings-readAloud = Читати вголос
settings-no_voice = На цьому пристрої немає українського голосу. Його можна додати в налаштуваннях пристрою.
settings-voice_sample = Я читатиму тобі гру вголос.
settings-quick = Швидкі комп’ютери
settings-guide = Пояснювати кожен хід

join-title = Увійти в клас
join-code = Код кімнати
join-letters = Щоб ввести код, перемкни клавіатуру на латинські літери ABC.
join-name = Твоє ім’я
join-button = Увійти
join-moved = Моя гра на іншому пристрої
join-new = Я в цій кімнаті вперше
join-seat_code = Код місця
join-seat_code_tip = Його дасть учитель, щоб перенести твоє місце на цей пристрій.

guide-off = Я вмію грати: вимкнути ці поради
leave-button = Вийти
leave-title = Вийти з гри?
leave-home = Вона чекатиме на тебе на головній сторінці. Повертайся протягом тижня, бо потім пристрій може її забути.
leave-class = Твоє місце збережеться. Повернутися можна з головної сторінки.
leave-not_me = Я не { $name }

are_you-question = Ти { $name }?
are_you-yes = Так, я { $name }
are_you-no = Ні, це не я

way_back-open = Назад до екрана вчителя: { $code }
way_back-lost = Це сторінка вчителя. Кімната відкривається лише в тому браузері й за тією адресою, де її створено.
way_back-step-1 = У тому самому браузері перейдіть за адресою, з якої починали. На комп’ютері, де запущено ігри, це зазвичай { $address }.
way_back-step-2 = Там кімната відкриється сама або буде в списку на головній сторінці.
way_back-step-3 = Щоб працювати з нею тут, відкрийте там «Параметри кімнати» й оберіть «Перенести на інший пристрій».

corner-title = Мій куточок
corner-stars = { $count } { $count ->
        [one] зірка
        [few] зірки
        [many] зірок
       *[other] зірок
    }

setup-play = Грати
paper-title = Друк

own-page = Моя сторінка
own-while_waiting = Потренуватися

check-title = Перевірка зв’язку

sign_in-leaving = Твоє місце збережеться. Повернутися можна за карткою або трьома малюнками.
