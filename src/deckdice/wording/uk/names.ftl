name-player = Гравець { $number }
name-team = Команда { $number }
name-class = Клас
name-teacher = Учитель

name-computer-pixel = Піксель
name-computer-bolt = Болтик
name-computer-gizmo = Чипик
name-computer-sprocket = Гвинтик
name-computer-widget = Віджет
name-computer-blip = Блим
name-computer-cog = Зубчик
name-computer-ziggy = Дзиґа
name-computer-beep = Біп
name-computer-nano = Нано
name-computer-turbo = Турбо
name-computer-dot = Цятка

name-made_up = { $adjective } { $animal }
name-gender =
    { $animal ->
        [bee] feminine
        [koala] feminine
        [panda] feminine
        [squirrel] feminine
       *[other] masculine
    }
name-adjective-brave =
    { $gender ->
        [feminine] Хоробра
       *[masculine] Хоробрий
    }
name-adjective-bright =
    { $gender ->
        [feminine] Яскрава
       *[masculine] Яскравий
    }
name-adjective-calm =
    { $gender ->
        [feminine] Спокійна
       *[masculine] Спокійний
    }
name-adjective-cheery =
    { $gender ->
        [feminine] Бадьора
       *[masculine] Бадьорий
    }
name-adjective-clever =
    { $gender ->
        [feminine] Розумна
       *[masculine] Розумний
    }
name-adjective-cosmic =
    { $gender ->
        [feminine] Космічна
       *[masculine] Космічний
    }
name-adjective-daring =
    { $gender ->
        [feminine] Відважна
       *[masculine] Відважний
    }
name-adjective-eager =
    { $gender ->
        [feminine] Завзята
       *[masculine] Завзятий
    }
name-adjective-gentle =
    { $gender ->
        [feminine] Лагідна
       *[masculine] Лагідний
    }
name-adjective-golden =
    { $gender ->
        [feminine] Золота
       *[masculine] Золотий
    }
name-adjective-happy =
    { $gender ->
        [feminine] Щаслива
       *[masculine] Щасливий
    }
name-adjective-jolly =
    { $gender ->
        [feminine] Радісна
       *[masculine] Радісний
    }
name-adjective-kind =
    { $gender ->
        [feminine] Добра
       *[masculine] Добрий
    }
name-adjective-lively =
    { $gender ->
        [feminine] Жвава
       *[masculine] Жвавий
    }
name-adjective-lucky =
    { $gender ->
        [feminine] Чарівна
       *[masculine] Чарівний
    }
name-adjective-merry =
    { $gender ->
        [feminine] Весела
       *[masculine] Веселий
    }
name-adjective-mighty =
    { $gender ->
        [feminine] Могутня
       *[masculine] Могутній
    }
name-adjective-nimble =
    { $gender ->
        [feminine] Спритна
       *[masculine] Спритний
    }
name-adjective-speedy =
    { $gender ->
        [feminine] Прудка
       *[masculine] Прудкий
    }
name-adjective-sunny =
    { $gender ->
        [feminine] Сонячна
       *[masculine] Сонячний
    }
name-animal-bee = Бджілка
name-animal-dolphin = Дельфін
name-animal-eagle = Орел
name-animal-hare = Зайчик
name-animal-hedgehog = Їжачок
name-animal-kangaroo = Кенгуру
name-animal-koala = Коала
name-animal-leopard = Леопард
name-animal-lion = Лев
name-animal-panda = Панда
name-animal-penguin = Пінгвін
name-animal-squirrel = Білка
name-animal-swan = Лебідь
name-animal-tiger = Тигр
