name-list_too_long = That list is too long. It can have up to { $most } characters. Try copying only the names.
name-too_many = That list is too long. It can have up to { $most } names.
name-player = Player { $number }
# The first four are the opponents, from easy to expert.
name-computers = Pixel, Bolt, Gizmo, Sprocket, Widget, Blip, Cog, Ziggy, Beep, Nano, Turbo, Dot
name-adjectives = Brave, Bright, Calm, Cheery, Clever, Cosmic, Daring, Eager, Gentle, Golden, Happy, Jolly, Kind, Lively, Lucky, Merry, Mighty, Nimble, Speedy, Sunny
name-animals = Badger, Dolphin, Eagle, Falcon, Fox, Gecko, Hare, Heron, Koala, Lemur, Lion, Llama, Lynx, Otter, Owl, Panda, Penguin, Puffin, Robin, Seal, Tiger, Turtle, Wolf, Zebra
