nasty-square_taken = Обери одну зі своїх порожніх клітинок.
nasty-must_take = Цю цифру віддали тобі, тож її треба поставити на своє поле.
nasty-cannot_pass = Цьому гравцеві зараз не можна віддати цифру.
nasty-no_passing = У цій грі всі цифри залишаєш собі. Обери одну зі своїх порожніх клітинок.
nasty-average = Середнє — { $average }.
nasty-average_about = Середнє — приблизно { $average }.
nasty-give = Віддати
nasty-give_to = Віддати цифру { $digit }. Її отримає { $name }
nasty-board = Поле: { $name }
nasty-board_in_play = Поле: { $name }, зараз у грі
nasty-point = кома
nasty-digit_value = { $digit } у розряді { $place-of } означає { $value }
nasty-target = Ціль
nasty-distance = до цілі { $distance }
nasty-bullseye = Точно в ціль!

nasty-option-style-same_roll-tip = Усі отримують ту саму цифру. Твоя клітинка — таємниця, доки не оберуть усі.
nasty-option-goal-largest-tip = Великі цифри став у клітинки ліворуч, а малі { $style ->
        [nasty] віддавай.
       *[other] став праворуч.
    }
nasty-option-goal-smallest-tip = Малі цифри став у клітинки ліворуч, а великі { $style ->
        [nasty] віддавай.
       *[other] став праворуч.
    }
nasty-option-goal-average-tip = Середні цифри став ліворуч, а дуже великі чи дуже малі { $style ->
        [nasty] віддавай.
       *[other] став праворуч.
    }
nasty-option-goal-target-tip = Бережи ліву клітинку для цифри, близької до першої цифри цілі.

nasty-goal-largest = Перемагає найбільша сума.
nasty-goal-smallest = Перемагає найменша сума.
nasty-goal-average = Перемагає сума, найближча до середнього всіх сум.
nasty-goal-target = Твої очки — це відстань до цілі. Перемагає найменша сума.

nasty-reminder-turn = Кинь кубик, а тоді залиш цифру собі або віддай.
nasty-reminder-nice = Кинь кубик, а тоді обери клітинку.
nasty-reminder-passed = Якщо тобі віддали цифру, її треба взяти, але клітинку обираєш ти.
nasty-reminder-limit = За раунд одному гравцеві можна віддати щонайбільше { $count } { $count ->
        [one] цифру
        [few] цифри
        [many] цифр
       *[other] цифр
    }.

nasty-square-empty = { $place }: порожньо
nasty-square-digit = { $place }: { $digit }
nasty-square-passed = { $place }: { $digit }, від іншого гравця

nasty-prompt-roll =
    { $who ->
        [you] Твій хід. Кидай кубик!
       *[other] { $name }: кидай кубик!
    }
nasty-prompt-decide =
    { $who ->
        [you] Залишиш { $digit } собі чи віддаси?
       *[other] { $name }: залишиш { $digit } собі чи віддаси?
    }
nasty-prompt-must_keep =
    { $who ->
        [you] Куди поставиш цифру { $digit }?
       *[other] { $name }: куди поставиш цифру { $digit }?
    }
nasty-prompt-must_pass =
    { $who ->
        [you] Твоє поле заповнене. Кому віддаси { $digit }?
       *[other] { $name }: твоє поле заповнене. Кому віддаси { $digit }?
    }
nasty-prompt-passed =
    { $who ->
        [you] { $giver } віддає тобі цифру { $digit }! Обери клітинку.
       *[other] { $name }: { $giver } віддає тобі цифру { $digit }! Обери клітинку.
    }

nasty-watch-roll = Ходить { $name }.
nasty-watch-decide = { $name }: випало { $digit }.
nasty-watch-passed = { $name } отримує цифру { $digit }.
nasty-watch-place = Усі отримують цифру { $digit }.
nasty-placed_so_far = Уже обрали: { $placed } з { $count }.
nasty-with_this_board = Нас { $count }

nasty-event-rolled = { $name }: випало { $digit }.
nasty-event-gave =
    { $who ->
        [you] Ти віддаєш цифру { $digit }. Її отримує { $to }.
       *[other] { $name } віддає цифру { $digit }. Її отримує { $to }.
    }
nasty-event-placed =
    { $who ->
        [you] Ти ставиш { $digit } у розряд { $place-of }.
       *[other] { $name } ставить { $digit } у розряд { $place-of }.
    }

nasty-guide-roll = Натисни на кубик. Кожна цифра потрапляє в клітинку: твою або чужу.
nasty-guide-nice_roll = Натисни на кубик, щоб кинути його.
nasty-guide-nice_watch = Стеж за полем суперника. Куди, на твою думку, краще поставити цю цифру?
nasty-guide-decide = Натисни на порожню клітинку, щоб залишити цифру собі, або натисни { $give } на чужому полі. { $tip }
nasty-guide-must_keep = Ніхто інший не може взяти цю цифру. Натисни на свою порожню клітинку.
nasty-guide-must_pass = У тебе немає вільних клітинок, тож натисни { $give } на чужому полі.
nasty-guide-passed = Цю цифру треба взяти. { $where }
nasty-guide-where-largest = Великим цифрам найкраще ліворуч. Малі став праворуч.
nasty-guide-where-smallest = Малим цифрам найкраще ліворуч. Великі став праворуч.
nasty-guide-where-average = Твоя сума мала? Став великі цифри ліворуч. Велика? Став їх праворуч.
nasty-guide-where-target = Близька до першої цифри цілі? Став її ліворуч. Якщо ні — праворуч.
nasty-guide-watch = Стеж за чужими полями. Яка цифра зіпсувала б їхні числа?
nasty-guide-same_roll = Натисни на порожню клітинку. { $where }
nasty-guide-give = «Віддати»
nasty-guide-gift = на подарунок

nasty-how-1 = У кожного є поле з порожніх клітинок. Ліворуч цифра має найбільше значення.
nasty-how-2 = У свій хід кинь кубик. Натисни на свою клітинку, щоб залишити цифру собі, або віддай її іншому гравцеві.
nasty-how-3 = Якщо тобі віддали цифру, її треба взяти, але клітинку обираєш ти. Свого ходу ти не втрачаєш.
nasty-how-4 = Твоє поле заповнене? Усе одно кидай і віддавай цифру. Заповнені всі інші? Тоді цифра залишається тобі.
nasty-how-5 = Коли всі поля заповнені, твоє число — це твої очки.
nasty-how-6 = Після останнього раунду перемагає найбільша сума. Можна обрати й інші умови перемоги.
nasty-how-7 = У дружній грі цифр ніхто не віддає. А якщо кидок один на всіх, усі отримують однакові цифри.
nasty-how-8 = Якщо є ціль, твої очки — це відстань від твого числа до неї. Тоді перемагає найменша сума.

nasty-tips-1 = Ліва клітинка важить більше, ніж усі інші разом.
nasty-tips-2 = Невдала цифра найбільше шкодить тому, у кого вільна лише найкраща клітинка.
nasty-tips-3 = Близьким до цілі може бути і менше, і більше число. 49 ближче до 50, ніж 56.

nasty-settings-headings = Назви розрядів
nasty-settings-headings-auto = Автоматично
nasty-settings-headings-words = Словами
nasty-settings-headings-numbers = Числами
nasty-settings-headings-none = Без назв
nasty-settings-digitValues = Показувати значення цифр
nasty-settings-markPassed = Позначати отримані цифри
nasty-settings-largeDie = Великий кубик

coach-nasty-too_high = Ти ставиш { $digit } у розряд { $place-of }. Але кращих цифр на кубику — { $count } з { $sides }. Спробуй ставити таку в розряд { $better-of }, а старший розряд берегти.
coach-nasty-too_low = Ти ставиш { $digit } у розряд { $place-of }. Гірших цифр на кубику — { $count } з { $sides }, тож вона годилася й для розряду { $better-of }.
coach-nasty-should_pass = Ти ставиш { $digit } у розряд { $place-of }. Але кращих цифр на кубику — { $count } з { $sides }. Можна було віддати її й зачекати на кращу.
coach-nasty-should_keep = Твою цифру { $digit } отримує { $given_to }. Гірших цифр на кубику — { $count } з { $sides }, тож її варто було залишити для свого розряду { $better-of }.
coach-nasty-cunning_pass = Ти ставиш { $digit } у розряд { $place-of }. А якщо її отримає { $player }, чужа клітинка заповниться, а твоя залишиться вільною. Якщо грати багато разів, це дає перевагу в середньому приблизно на { $points }.
coach-nasty-cunning_keep = Твою цифру { $digit } отримує { $given_to }. А якщо поставити її у свій розряд { $better-of }, цю клітинку вже ніхто не зіпсує. Якщо грати багато разів, це дає перевагу в середньому приблизно на { $points }.
coach-nasty-other_player = Твою цифру { $digit } отримує { $given_to }, а краще, коли її отримає { $player }. Дивися, які клітинки вільні в кожного. Якщо грати багато разів, це дає перевагу в середньому приблизно на { $points }.
coach-nasty-aim_place = Ти ставиш { $digit } у розряд { $place-of }. Розряд { $better-of } підійшов би їй краще. { $forecast }
coach-nasty-aim_pass = Ти ставиш { $digit } у розряд { $place-of }. Краще було віддати: хай її отримає { $player }. { $forecast }
coach-nasty-aim_keep = Твою цифру { $digit } отримує { $given_to }. Краще було залишити її для свого розряду { $better-of }. { $forecast }
coach-nasty-good_place = Вдале місце! Гірших за { $digit } цифр на кубику — { $count } з { $sides }, тож вона годилася для розряду { $place-of }.
coach-nasty-good_wait = Слушна думка! Кращих за { $digit } цифр на кубику — { $count } з { $sides }, тож ти ставиш її в розряд { $place-of } і бережеш старший розряд.
coach-nasty-good_pass = Вдало віддано! Кращих за { $digit } цифр на кубику — { $count } з { $sides }, тож варто було зачекати.
coach-nasty-good_cunning_pass = Хитро! Твою цифру { $digit } отримує { $given_to }. Якщо грати багато разів, це краще за найгірший вибір у середньому приблизно на { $points }.
coach-nasty-good_choice = Гарний вибір! Ти ставиш { $digit } у розряд { $place-of }. Якщо грати багато разів, це краще за найгірший вибір у середньому приблизно на { $points }.
coach-nasty-good_aim = Влучно! Твоя цифра { $digit } добре підійшла до розряду { $place-of }. { $forecast }
coach-nasty-no_slip = У цьому раунді твої ходи були вдалі. Грай так і далі!
coach-nasty-forecast = Тоді найкраще було цілитися приблизно в { $wanted }. Це лише припущення, бо кожен кидок змінює середнє.
coach-nasty-forecast_low = Тоді скидалося на те, що твоя сума буде більшою за середнє, тож найкращими були малі цифри.
coach-nasty-forecast_high = Тоді скидалося на те, що твоя сума буде меншою за середнє, тож найкращими були великі цифри.
coach-nasty-target = Ціллю було число { $wanted }.
coach-nasty-target_digit = Ціллю було число { $wanted }, а в ньому { $has }.
coach-nasty-target_near = Там вона наближає тебе до числа { $wanted }.
coach-nasty-target_wait = Так старший розряд залишається для цифри, яка більше наблизить тебе до числа { $wanted }.
coach-nasty-target_over = Твоє число виходило більшим за { $wanted }, тож треба було робити його якомога меншим.
coach-nasty-target_under = Твоє число виходило меншим за { $wanted }, тож треба було робити його якомога більшим.

nasty-die-largest = Склади якомога більше число
nasty-die-smallest = Склади якомога менше число
nasty-die-target = Склади число, якомога ближче до { $target }
nasty-die-draw = Накресли ці клітинки на своїй дощечці.
nasty-die-rolls =
    { $count ->
        [0] Випали цифри: { $rolls }. Підніміть дощечки!
       *[other] Уже випало: { $rolls }. Залишилося кидків: { $count }.
    }
