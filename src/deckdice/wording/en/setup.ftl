level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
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
setup-play = Play
setup-shared = Somebody has sent you this deal. Can you solve it?
setup-new_deal = Play a new deal
setup-link-mistake = This link has a mistake in it. { $what }
setup-link-no_deal = The cards are missing.
setup-link-card_count = A deal needs { $needed } cards, and it has { $count }.
setup-link-no_card = There is no card “{ $card }”. Cards go from 1 to 10.
setup-link-no_target = It does not say what number to make.
setup-link-no_rule = There is no rule “{ $rule }”.
setup-passphrase = This server's passphrase

paper-title = Print
paper-sheet = What to print
paper-players = Players
paper-names = Names, one to a line (if you like)
paper-blank = a line to write on
paper-unprintable =
    { $count ->
        [one] { $names } has letters that can't be printed. There will be a line to write that name on.
       *[other] { $names } have letters that can't be printed. There will be lines to write those names on.
    }
paper-size = Paper
paper-size-a4 = A4
paper-size-letter = Letter
paper-make = Download the PDF
paper-making = Making the PDF…

name-empty = Please type your first name.
name-too_long = “{ $start }…” is too long. A name can have up to { $longest } letters.
