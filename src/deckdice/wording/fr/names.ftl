name-player = Joueur { $number }
name-team = Équipe { $number }
name-class = Classe
name-teacher = Prof

name-computer-pixel = Pixel
name-computer-bolt = Boulon
name-computer-gizmo = Gadget
name-computer-sprocket = Ressort
name-computer-widget = Bidule
name-computer-blip = Blip
name-computer-cog = Rouage
name-computer-ziggy = Zigzag
name-computer-beep = Déclic
name-computer-nano = Nano
name-computer-turbo = Turbo
name-computer-dot = Octet

name-made_up = { $animal } { $adjective }
name-gender =
    { $animal ->
        [bee] feminine
       *[other] masculine
    }
name-adjective-brave =
    { $gender ->
        [feminine] courageuse
       *[masculine] courageux
    }
name-adjective-bright =
    { $gender ->
        [feminine] brillante
       *[masculine] brillant
    }
name-adjective-calm = calme
name-adjective-cheery =
    { $gender ->
        [feminine] souriante
       *[masculine] souriant
    }
name-adjective-clever =
    { $gender ->
        [feminine] astucieuse
       *[masculine] astucieux
    }
name-adjective-cosmic = cosmique
name-adjective-daring = intrépide
name-adjective-eager =
    { $gender ->
        [feminine] curieuse
       *[masculine] curieux
    }
name-adjective-gentle = paisible
name-adjective-golden =
    { $gender ->
        [feminine] dorée
       *[masculine] doré
    }
name-adjective-happy =
    { $gender ->
        [feminine] heureuse
       *[masculine] heureux
    }
name-adjective-jolly =
    { $gender ->
        [feminine] rieuse
       *[masculine] rieur
    }
name-adjective-kind = aimable
name-adjective-lively = dynamique
name-adjective-lucky =
    { $gender ->
        [feminine] chanceuse
       *[masculine] chanceux
    }
name-adjective-merry =
    { $gender ->
        [feminine] joyeuse
       *[masculine] joyeux
    }
name-adjective-mighty =
    { $gender ->
        [feminine] puissante
       *[masculine] puissant
    }
name-adjective-nimble = agile
name-adjective-speedy = rapide
name-adjective-sunny =
    { $gender ->
        [feminine] radieuse
       *[masculine] radieux
    }
name-animal-bee = Abeille
name-animal-dolphin = Dauphin
name-animal-eagle = Aigle
name-animal-hare = Lièvre
name-animal-hedgehog = Hérisson
name-animal-kangaroo = Kangourou
name-animal-koala = Koala
name-animal-leopard = Léopard
name-animal-lion = Lion
name-animal-panda = Panda
name-animal-penguin = Pingouin
name-animal-squirrel = Écureuil
name-animal-swan = Cygne
name-animal-tiger = Tigre
