practice-title = Тренування
practice-this = Потренувати
practice-this_named = Потренувати: { $what }
practice-choose = Що потренуємо?
practice-next_for = { $name }: { $what }
practice-about = Десять завдань саме на цю тему. На екрані вони стають легшими чи складнішими відповідно до успіхів дитини.
practice-about_set = Десять завдань, які стають легшими чи складнішими відповідно до успіхів кожної дитини. Діти можуть виконати їх, коли ввійдуть, а результати потраплять у журнал класу.
practice-everyone = Обрати всіх
practice-set =
    { $count ->
        [0] Оберіть, кому задати
        [one] Задати { $count } дитині
        [few] Задати { $count } дітям
        [many] Задати { $count } дітям
       *[other] Задати { $count } дітям
    }
practice-is_set = Тренування задано: { $names }.
practice-start = Почати зараз
practice-worksheet = Робочий аркуш
practice-key_apart = Відповіді — на окремій сторінці.
practice-name = Ім’я
practice-key = Відповіді: { $what }
practice-finished = Усе виконано!
practice-stars =
    { $count ->
        [0] Було непросто, але ти не здаєшся. Саме так і вчаться!
        [1] У тебе є зірка, і ти не здаєшся. Молодець!
        [one] У тебе { $count } зірка. Молодець!
        [few] У тебе { $count } зірки. Молодець!
        [many] У тебе { $count } зірок. Молодець!
       *[other] У тебе { $count } зірок. Молодець!
    }
practice-more = Ще десять
practice-play = Зіграти в гру

own-lesson = До гри мого класу
own-game_on = Твій клас уже грає. Приєднуйся!
own-practise = Тренування: { $what }
own-carry_on = Продовжити: { $what } ({ $done } з { $count })
own-practice_of = Тренування: { $name }
own-nothing = Поки що завдань немає. Зачекай тут на вчителя.
own-finished = У мене все
