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
net-slow = Just a moment…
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

home-delete = Delete

how-title = How to play
how-tips = Tips

settings-title = Settings
settings-here = Kept on this device
settings-language = Language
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
join-letters = Switch your keyboard to ABC letters to type the code.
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

are_you-question = Are you { $name }?
are_you-yes = Yes, I am { $name }
are_you-no = No, I am someone else

way_back-open = Back to the teacher's screen for { $code }
way_back-lost = This is a teacher's page. A room opens only in the browser, and at the address, where it was made.
way_back-step-1 = Go to the address that you first used, in the same browser. On the computer that runs the games, that is usually { $address }.
way_back-step-2 = Your room opens there, or is listed on the home page.
way_back-step-3 = To use it here instead, open Room settings there and choose Move to another device.

corner-title = My corner
corner-stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    }

setup-play = Play
paper-title = Print

own-page = My page
own-while_waiting = Do my practice

check-title = Check the connection

sign_in-leaving = Your seat is kept. You can come back with your card or your three pictures.
