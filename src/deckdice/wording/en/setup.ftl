setup-who = Who is playing?
setup-way-computer = Me and the computer
setup-way-alone = Just me
setup-way-together = Friends on this screen
setup-name = Your name (if you like)
setup-people = People or teams
setup-names = Names, one to a line (if you like)
setup-list-count =
    { $count ->
        [one] 1 name:
       *[other] { $count } names:
    }
setup-list-too_many = That is too many. There is room for { $most }.
setup-computers = Computer players
setup-level = Computer level
setup-age = Age
setup-ages = { $youngest } to { $oldest }
setup-ages_up = { $youngest } and up
setup-more = More options
setup-sounds = Play with sounds
setup-shared = Somebody has sent you this deal. Can you solve it?
setup-new_deal = Play a new deal
setup-link-mistake = This link has a mistake in it. { $what }
setup-passphrase = This server's passphrase

paper-sheet = What to print
paper-players = Players
paper-names = Names, one to a line (if you like)
paper-blank = a line to write on
paper-unprintable =
    { $count ->
        [one] { $names } has letters that can't be printed. There will be a line to write that name on.
       *[other] { $names } have letters that can't be printed. There will be lines to write those names on.
    }
paper-in_english = These sheets can't be printed in this language, so they will be in English.
paper-size = Paper
paper-size-a4 = A4
paper-size-letter = Letter
paper-make = Download the PDF
paper-making = Making the PDF…

how-short = Rules

name-list_too_long = That list is too long. It can have up to { $most } characters. Try copying only the names.
name-too_many = That list is too long. It can have up to { $most } names.

notes-title = Teaching notes
notes-link = Teaching notes: { $game }

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert

print-no_sheet = There is no such sheet. Choose from { $sheets }.
print-no_paper = There is no such paper size. Choose from { $papers }.
print-no_setting = No sheet has a setting called “{ $name }”.
print-bad_settings = Those settings can't be printed. { $detail }
print-too_many_players = This sheet is for up to { $most } players.
print-long_name = A name can have up to { $most } letters.
print-no_fonts = The fonts for printing are missing. Install Deck & Dice again to get them.
