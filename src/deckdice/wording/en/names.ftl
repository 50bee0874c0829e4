name-player = Player { $number }
# The first four are the opponents, from easy to expert.
name-computers = Pixel, Bolt, Gizmo, Sprocket, Widget, Blip, Cog, Ziggy, Beep, Nano, Turbo, Dot
name-adjectives = Brave, Bright, Calm, Cheery, Clever, Cosmic, Daring, Eager, Gentle, Golden, Happy, Jolly, Kind, Lively, Lucky, Merry, Mighty, Nimble, Speedy, Sunny
name-animals = Badger, Dolphin, Eagle, Falcon, Fox, Gecko, Hare, Heron, Koala, Lemur, Lion, Llama, Lynx, Otter, Owl, Panda, Penguin, Puffin, Robin, Seal, Tiger, Turtle, Wolf, Zebra

front-side-class = Class
front-side-teacher = Teacher
front-side-team = Team { $number }

sums-words-decimal = { $whole } point { $digits }
