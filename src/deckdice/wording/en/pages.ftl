app-name = Deck & Dice

page-back = Back
page-home = Home
page-close = Close
page-cancel = Cancel
page-done = Done
page-print = Print
page-reload = Try again
page-broken = Oops, this page got in a muddle. Your game is safe.

net-unreachable = The games can't be reached just now. Check the Wi-Fi and try again.
net-waiting = The games can't be reached just now. Trying again…
net-offline = No connection. Trying again… your game is safe.

list-and = { $some } and { $last }
list-comma = { $some }, { $next }
list-more = { $count } more

field-more = { $label }: more
field-fewer = { $label }: fewer
field-value = { $label }: { $value }
field-on = on
field-off = off

home-tagline = Pick a game!
home-join = Join a class
home-teach = Run a class
home-carry_on = Carry on
home-carry_on_list = Games to carry on with
home-your_class = Your class room, { $code }
home-in_class = { $name }, in class room { $code }
home-score = { $name }: { $total }
home-played = Last played { $date }
home-delete = Delete
home-delete_label = Delete this game of { $game }
home-delete_title = Delete this game?
home-delete_text = Its scores will be gone for good.

how-title = How to play
how-short = Rules
how-tips = Tips

settings-title = Settings
settings-here = Kept on this device
settings-theme = Colours
settings-theme-auto = Match this device
settings-theme-table = Green table
settings-theme-dark = Dark
settings-theme-contrast = High contrast
settings-sounds = Sounds
settings-readAloud = Read aloud
settings-no_voice = This device has no English voice of its own. One can be added in its own settings.
settings-voice_sample = I will read the game to you.
settings-quick = Quick computers
settings-guide = Guide me move by move

join-title = Join a class
join-code = Room code
join-name = Your first name
join-button = Join
join-moved = I was playing on another device
join-new = I am new to this room
join-seat_code = Seat code
join-seat_code_tip = Your teacher can give you one, to move your seat to this device.

guide-off = I know how to play: turn off these tips
leave-button = Leave
leave-title = Leave the game?
leave-home = It will wait for you on the home page. Come back within a week, or this device may forget it.
leave-class = Your seat is kept. You can come back from the home page.
leave-not_me = I am not { $name }

move_room-title = Move to another device
move_room-how = Open a private link on the other device. Anyone who has it can run this room and read its summary, so turn the projector off first.
move_room-only_here = Other devices cannot reach this server, so the link works only on this computer.
move_room-show = Show the link
move_room-hide = Hide the link
move_room-link = Private link to this room
move_room-several = This computer has several addresses. If one link does not open, try the next.
move_room-copy = Copy the link
move_room-copied = Copied. Send it only to yourself.
move_room-copy_by_hand = The link is selected, ready for you to copy.

are_you-question = Are you { $name }?
are_you-yes = Yes, I am { $name }
are_you-no = No, I am someone else

way_back-open = Back to the teacher's screen for { $code }
way_back-question = Already opened a room?
way_back-lost = This is a teacher's page. A room opens only in the browser, and at the address, where it was made.
way_back-step-1 = Go to the address that you first used, in the same browser. On the computer that runs the games, that is usually { $address }.
way_back-step-2 = Your room opens there, or is listed on the home page.
way_back-step-3 = To use it here instead, open Room settings there and choose Move to another device.

needs_server-join = To join a class, scan the QR code on your teacher's screen, or type in the address that it shows.
needs_server-teach = To run a class, you need the Deck & Dice download on a Windows, Mac or Linux computer, on the same Wi-Fi as your pupils. Ask your technician, or whoever gave you this address.
needs_server-play_here = Play on this device
needs_server-front = With only a projector, you can teach from here
