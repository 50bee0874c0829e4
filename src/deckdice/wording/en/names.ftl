# Names that the games make up. They are stored in English, and each device shows them in its own language.
name-player = Player { $number }
name-team = Team { $number }
name-class = Class
name-teacher = Teacher

name-computer-pixel = Pixel
name-computer-bolt = Bolt
name-computer-gizmo = Gizmo
name-computer-sprocket = Sprocket
name-computer-widget = Widget
name-computer-blip = Blip
name-computer-cog = Cog
name-computer-ziggy = Ziggy
name-computer-beep = Beep
name-computer-nano = Nano
name-computer-turbo = Turbo
name-computer-dot = Dot

# Where an adjective must agree, name-gender selects on $animal (such as bee) to give a word that it selects on.
name-made_up = { $adjective } { $animal }
name-gender = any
name-adjective-brave = Brave
name-adjective-bright = Bright
name-adjective-calm = Calm
name-adjective-cheery = Cheery
name-adjective-clever = Clever
name-adjective-cosmic = Cosmic
name-adjective-daring = Daring
name-adjective-eager = Eager
name-adjective-gentle = Gentle
name-adjective-golden = Golden
name-adjective-happy = Happy
name-adjective-jolly = Jolly
name-adjective-kind = Kind
name-adjective-lively = Lively
name-adjective-lucky = Lucky
name-adjective-merry = Merry
name-adjective-mighty = Mighty
name-adjective-nimble = Nimble
name-adjective-speedy = Speedy
name-adjective-sunny = Sunny
# Keep each animal, so that a teacher and a child know that they mean the same name. None is an insult in any language here.
name-animal-bee = Bee
name-animal-dolphin = Dolphin
name-animal-eagle = Eagle
name-animal-hare = Hare
name-animal-hedgehog = Hedgehog
name-animal-kangaroo = Kangaroo
name-animal-koala = Koala
name-animal-leopard = Leopard
name-animal-lion = Lion
name-animal-panda = Panda
name-animal-penguin = Penguin
name-animal-squirrel = Squirrel
name-animal-swan = Swan
name-animal-tiger = Tiger
