book-about = Paste your register once. Children then come in with a card or three pictures, and every lesson adds to their progress. There is no account.
book-way-new = New
book-way-key = I have a key
book-way-import = Import
book-class_name = Class name
book-register = Register
book-register_tip = Paste it from a spreadsheet, or type one name to a line. Only the names shown below are kept.
book-names = Names, one to a line
book-make = Make the class book
book-holds = What a class book holds
book-holds_text = The class's name, its groups and its last lesson's settings. For each child: a name, an animal, a picture password and card, any extra help, their practice, and dated counts of right and wrong answers, with some of the wrong ones as they were written. For a guest: the name that they typed, and their work. It stays on this server, and only the key opens it.
book-kept_for = A class book that nobody uses for 13 months is deleted. For its last two months, the home page of each device that has the key gives a warning.
book-key = Your key
book-key_tip = It is on the sheet that you printed. You can scan the sheet's code instead.
book-open = Open the class book
book-open_with_key = Open it with its key
book-no_key = This device does not have the key to that class book.
book-file = Exported file
book-file_tip = It becomes a class book on this server, with a new key. Picture passwords stay the same.
book-importing = Importing…
book-subtitle =
    { $count ->
        [one] Class book · 1 pupil
       *[other] Class book · { $count } pupils
    }
book-tab-lesson = Lesson
book-tab-pupils = Pupils
book-tab-groups = Groups
book-tab-progress = Progress
book-tab-settings = Settings

book-open_lesson = Open the lesson
book-first_lesson = Each child needs their three pictures to come in. Print their cards from the Pupils tab first.
book-lesson_open = This class has a lesson open.
book-to_lesson = Go back to the lesson
book-new_lesson = Open a new lesson
book-closes_last = This closes the lesson that is open. Its work is in the book already.

book-print_cards = Print their cards
book-print_card = Print this card
book-add = Add pupils
book-tap_a_name = Tap a name to change it, to give extra help, or to see their pictures.
book-their_pictures = Their pictures and card
book-locked_out = Too many wrong pictures were tried today for { $names }. Their cards still work.
book-allow_tries = Let them try again
book-new_card = New card and pictures
book-new_card-title = Give { $name } a new card?
book-new_card-text = The old card and the old pictures will stop working.
book-delete_pupil = Delete this pupil
book-delete_pupil-title = Delete { $name }?
book-delete_pupil-text = Their name and all of their work will be deleted for good.

book-show_key = Show or print it
book-new_key = Replace the key
book-new_key-title = Replace the key to { $name }?
book-new_key-text = The old key will stop working, on paper and on every other device. Anybody who is in a lesson that is open now stays in it until it closes.
book-forget = Take it off this device
book-forget-title = Take { $name } off this device?
book-forget-text = The class book stays on the server. You will need its printed key to open it again.
book-class_code = Class code
book-class_code_is = { $code } shows the children's names, for them to find their own. Give it only to the class and their families.
book-new_code = Change the code
book-new_code-title = Change the class code of { $name }?
book-new_code-text = The old code and every card will stop working, so you will need to print the cards again. Pictures stay the same.
book-export = Export everything
book-delete = Delete the class book
book-delete-title = Delete { $name }?
book-delete-text = Every child's name and work will be deleted for good. Export it first if you may want it again.

key-of = The key to the class book “{ $name }”
key-why = Print this or write it down, and keep it where children will not find it. It is the only way in from another device, and nobody can recover it for you.
key-how = Scan the code. Or go to { $address }, choose “Run a class”, then “Class book” and “I have a key”.
key-qr = A QR code that opens the class book
key-kept = I have kept it

cards-title = Pupils' cards
cards-about = Cut them out, one for each child. If this computer's address changes, the pictures still work, but the QR codes need printing again.
cards-other_address = Use another address
cards-qr = The QR code on { $name }'s card
cards-or_type = Or go to { $address }, tap “Join a class” and type { $code }

group-about = Children in a group sit together, at that group's level. A large group is shared between tables, and anybody in no group is seated at random.
group-add = Add a group
group-change = Change { $name }
group-numbered = Group { $number }
group-none = In no group
group-name = Name of the group
group-level = Level
group-level_tip = A group with an age plays each game with that age's settings. No child is shown it. When the whole class plays together, everyone has the same.
group-as_class = As the class
group-age = Age { $age }
group-save = Save the group
group-break_up = Break up the group
group-suggest = Suggest groups
group-too_soon = Suggestions come from the children's work, so they begin after your first lesson.
group-by = Go by
group-by_all = Every skill
group-band-needs_help = To give more help
group-band-getting_on = Getting on
group-band-ready = Ready for more
group-replaces = These will take the place of your groups and their levels.
group-use = Use these groups

progress-none = No answers yet.
progress-needs = Who needs help now
progress-how = From each child's latest answers, at the level shown. Tap a box to set practice, or a name for their page.
progress-set_practice = Set practice
progress-reports = Pages for parents
progress-waiting = Practice still to do: { $count }
progress-waiting_one = { $name }: { $what } ({ $done } of { $count })
progress-take_back = Take it back
progress-cell = { $name }: { $what }
progress-lately = Lately { $right } of { $answers } right first time. Last worked on { $date }.

guest-worked =
    { $count ->
        [one] A guest called { $name } gave 1 answer on { $date }.
       *[other] A guest called { $name } gave { $count } answers on { $date }.
    }
guest-whose = Whose work is it?
guest-title = Who was the guest called { $name }?
guest-new_pupil = If they are new to the class, add them in the Pupils tab first.
guest-give = Give it to { $name }
guest-delete = Delete the work
guest-delete-title = Delete the work of { $name }?
guest-delete-text = It will be deleted for good.

child-from =
    From their own maths in games on { $days ->
        [one] one day
       *[other] { $days } days
    }{ $practised ->
        [0] {""}
       *[other] , with { $practised } answers in practice
    }. Luck with dice and cards plays no part. The mistakes shown are their own, and are there to talk about.
child-nothing = There is no work in the class book yet.
child-month = { $month }: { $right } of { $answers } right first time
child-try = To try together:
child-wrong-sum = For { $asked } they wrote { $given }. It is { $right }.
child-wrong-digit = For the worth of the { $digit } in { $asked } they wrote { $given }. It is { $right }.
child-wrong-order = They put these in the order { $given }. It is { $right }.

book-standing-too_few = Too few answers
book-standing-needs_help = Needs help
book-standing-watch = Keep an eye on
book-standing-getting_there = Getting there
book-standing-improving = Improving
book-standing-secure = Secure
book-standing-ready = Ready for more

book-column-skill = Skill

book-wrong_key = That key does not open this class book. It may have been mistyped, or replaced.
book-name = Give the class a name of up to { $longest } letters.
book-full = A class book holds up to { $most } pupils.
book-groups_changed = The groups have just been changed in another tab or on another device. Check them, and save again.
book-no_such_guest = That guest's work has been dealt with already.
book-too_many_lessons = A class book holds up to { $most } lessons. Export this one, and make a new one.
book-too_much_practice = { $name } has { $most } sets of practice waiting already. Take one back first.
book-too_many_entries = { $name } has { $most } pieces of work in this book, which is as many as it holds.
book-not_an_export = That file is not a class book that Deck & Dice has exported, or it has been damaged.
book-newer_export = That file is from a newer Deck & Dice. Update this one, and try again.
