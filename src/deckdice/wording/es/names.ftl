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
        [eagle] feminine
        [hare] feminine
        [heron] feminine
        [llama] feminine
        [otter] feminine
        [zebra] feminine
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
name-animal-badger = Tejón
name-animal-dolphin = Delfín
name-animal-eagle = Águila
name-animal-falcon = Halcón
name-animal-fox = Jaguar
name-animal-gecko = Geco
name-animal-hare = Liebre
name-animal-heron = Garza
name-animal-koala = Koala
name-animal-lemur = Lémur
name-animal-lion = León
name-animal-llama = Ardilla
name-animal-lynx = Lince
name-animal-otter = Nutria
name-animal-owl = Búho
name-animal-panda = Panda
name-animal-penguin = Pingüino
name-animal-puffin = Tucán
name-animal-robin = Ruiseñor
name-animal-seal = Canguro
name-animal-tiger = Tigre
name-animal-turtle = Colibrí
name-animal-wolf = Lobo
name-animal-zebra = Cebra
