name-player = Jugador { $number }
name-team = Equipo { $number }
name-class = Clase
name-teacher = Profe

name-computer-pixel = Píxel
name-computer-bolt = Rayo
name-computer-gizmo = Chispa
name-computer-sprocket = Tornillo
name-computer-widget = Chip
name-computer-blip = Blip
name-computer-cog = Resorte
name-computer-ziggy = Zigzag
name-computer-beep = Bip
name-computer-nano = Átomo
name-computer-turbo = Turbo
name-computer-dot = Puntito

name-made_up = { $animal } { $adjective }
name-gender =
    { $animal ->
        [bee] feminine
        [eagle] feminine
        [hare] feminine
        [squirrel] feminine
       *[other] masculine
    }
name-adjective-brave = Valiente
name-adjective-bright = Brillante
name-adjective-calm =
    { $gender ->
        [feminine] Tranquila
       *[masculine] Tranquilo
    }
name-adjective-cheery =
    { $gender ->
        [feminine] Risueña
       *[masculine] Risueño
    }
name-adjective-clever = Genial
name-adjective-cosmic =
    { $gender ->
        [feminine] Cósmica
       *[masculine] Cósmico
    }
name-adjective-daring = Audaz
name-adjective-eager = Entusiasta
name-adjective-gentle = Gentil
name-adjective-golden =
    { $gender ->
        [feminine] Dorada
       *[masculine] Dorado
    }
name-adjective-happy = Feliz
name-adjective-jolly = Jovial
name-adjective-kind = Amable
name-adjective-lively = Vivaz
name-adjective-lucky =
    { $gender ->
        [feminine] Afortunada
       *[masculine] Afortunado
    }
name-adjective-merry = Alegre
name-adjective-mighty = Fuerte
name-adjective-nimble = Ágil
name-adjective-speedy = Veloz
name-adjective-sunny = Radiante
name-animal-bee = Abeja
name-animal-dolphin = Delfín
name-animal-eagle = Águila
name-animal-hare = Liebre
name-animal-hedgehog = Erizo
name-animal-kangaroo = Canguro
name-animal-koala = Koala
name-animal-leopard = Leopardo
name-animal-lion = León
name-animal-panda = Panda
name-animal-penguin = Pingüino
name-animal-squirrel = Ardilla
name-animal-swan = Cisne
name-animal-tiger = Tigre
