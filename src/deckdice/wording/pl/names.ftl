name-player = Gracz { $number }
name-team = Drużyna { $number }
name-class = Klasa
name-teacher = Nauczyciel

name-computer-pixel = Piksel
name-computer-bolt = Śrubek
name-computer-gizmo = Gadżet
name-computer-sprocket = Zębatek
name-computer-widget = Guzik
name-computer-blip = Pstryk
name-computer-cog = Trybik
name-computer-ziggy = Zygzak
name-computer-beep = Bip
name-computer-nano = Nano
name-computer-turbo = Turbo
name-computer-dot = Kropek

name-made_up = { $adjective } { $animal }
name-gender =
    { $animal ->
        [bee] feminine
        [panda] feminine
        [squirrel] feminine
       *[other] masculine
    }
name-adjective-brave =
    { $gender ->
        [feminine] Dzielna
       *[masculine] Dzielny
    }
name-adjective-bright =
    { $gender ->
        [feminine] Bystra
       *[masculine] Bystry
    }
name-adjective-calm =
    { $gender ->
        [feminine] Spokojna
       *[masculine] Spokojny
    }
name-adjective-cheery =
    { $gender ->
        [feminine] Pogodna
       *[masculine] Pogodny
    }
name-adjective-clever =
    { $gender ->
        [feminine] Sprytna
       *[masculine] Sprytny
    }
name-adjective-cosmic =
    { $gender ->
        [feminine] Kosmiczna
       *[masculine] Kosmiczny
    }
name-adjective-daring =
    { $gender ->
        [feminine] Śmiała
       *[masculine] Śmiały
    }
name-adjective-eager =
    { $gender ->
        [feminine] Pilna
       *[masculine] Pilny
    }
name-adjective-gentle =
    { $gender ->
        [feminine] Łagodna
       *[masculine] Łagodny
    }
name-adjective-golden =
    { $gender ->
        [feminine] Złota
       *[masculine] Złoty
    }
name-adjective-happy =
    { $gender ->
        [feminine] Radosna
       *[masculine] Radosny
    }
name-adjective-jolly =
    { $gender ->
        [feminine] Wesoła
       *[masculine] Wesoły
    }
name-adjective-kind =
    { $gender ->
        [feminine] Miła
       *[masculine] Miły
    }
name-adjective-lively =
    { $gender ->
        [feminine] Żwawa
       *[masculine] Żwawy
    }
name-adjective-lucky =
    { $gender ->
        [feminine] Szczęśliwa
       *[masculine] Szczęśliwy
    }
name-adjective-merry =
    { $gender ->
        [feminine] Figlarna
       *[masculine] Figlarny
    }
name-adjective-mighty =
    { $gender ->
        [feminine] Silna
       *[masculine] Silny
    }
name-adjective-nimble =
    { $gender ->
        [feminine] Zwinna
       *[masculine] Zwinny
    }
name-adjective-speedy =
    { $gender ->
        [feminine] Szybka
       *[masculine] Szybki
    }
name-adjective-sunny =
    { $gender ->
        [feminine] Słoneczna
       *[masculine] Słoneczny
    }
name-animal-bee = Pszczółka
name-animal-dolphin = Delfin
name-animal-eagle = Orzeł
name-animal-hare = Zając
name-animal-hedgehog = Jeż
name-animal-kangaroo = Kangur
name-animal-koala = Koala
name-animal-leopard = Lampart
name-animal-lion = Lew
name-animal-panda = Panda
name-animal-penguin = Pingwin
name-animal-squirrel = Wiewiórka
name-animal-swan = Łabędź
name-animal-tiger = Tygrys
