options-invalid = Those options do not fit this game. { $detail }

move-not_now = You can't do that just now.
move-not_your_turn = It isn't your turn yet.
move-stale = The game moved on before that arrived.
move-paused = The game is paused.
move-not_playing = There is no game going on just now.
move-sums_first = Finish or skip the sums first.

room-not_found = There is no room with that code. Check it and try again.
room-closed = This room has been closed.
room-unknown_token = This device has no seat in that room.
room-no_such_game = There is no such game. Choose one of: { $games }.
room-no_such_player = There is no such player in this room.
room-no_such_table = There is no such table.
room-not_your_seat = That is not your seat.
room-not_your_table = That is not your table.
room-only_watching = This screen can only watch.
room-teacher_only = Only the teacher can do that.
room-locked = This room is locked. Ask your teacher to unlock it.
room-class_code_needed = This class comes in with its cards, or its longer class code. Ask your teacher.
room-full = This room is full. It holds { $most } pupils.
room-table_full = That table is full. A table seats up to { $most }.
room-already_playing = A game is still going on.
room-lobby_only = That can only be changed before a game starts.
room-nobody_here = Nobody has joined yet.
room-no_tables = The whole class is playing together, so there are no tables to arrange.
room-not_whole_class = This game is played at small tables.
room-not_a_pupil = Only a pupil's seat can move to another device.
room-wrong_seat_code = That seat code doesn't work. Ask your teacher for a new one.
room-player_count = With these options the game needs { $fewest } to { $most } players, and you have { $count }.
room-no_coaching = The coach has nothing to add this time.
room-passphrase_needed = This server needs its passphrase to start a game.
room-passphrase_wrong = That is not the passphrase. Check it and try again.
room-damaged = This saved game can't be opened just now. It has not been deleted.
room-table_damaged = Something has gone wrong at this table. The game is saved, and is waiting.
room-over = This game has been put away.
room-not_here = That game isn't on this device.
room-seat_moved = Your seat has moved to another device.

http-not_found = There is nothing at this address.
http-wrong_method = This address does not take that kind of request.
http-too_large = That is too much to send at once.
http-unreadable = That request could not be read. { $detail }
http-cut_short = That request did not all arrive.
http-unavailable = The server can't save games just now. Please try again in a moment.
http-failed = Something went wrong on the server. Please try again.

limit-guesses = There have been too many wrong tries. Wait a minute, then try again.
limit-opening = Too many games have been started from this network. Wait a minute, then try again.
limit-rooms = This server holds as many games as it can. Try again later, or tell whoever runs it.
limit-books = This server holds as many class books as it can. Tell whoever runs it.
limit-pages = This seat is open in too many places. Close some of them.
limit-work = That is a lot to ask at once. Wait a moment, then try again.
limit-busy = The server is very busy. Please try again in a moment.
limit-nesting = That request could not be read. It is nested more than { $deepest } levels deep.

book-not_found = There is no class with that code or key. Check it and try again.
book-no_such_pupil = That pupil is not in this class any more.
book-no_such_practice = That practice is finished, or has been taken back.
book-no_lesson = Your teacher has not opened the lesson yet.
book-old_card = That card does not work any more. Ask your teacher for a new one.
book-wrong_password = Those are not your three pictures. Look at your card, and try again.
book-too_many_tries = That was a lot of tries. Scan your card, or ask your teacher to help.
book-signed_out = Find your name and tap your pictures again.

language-unknown = There is no such language. Choose from { $languages }.

name-empty = Please type your first name.
name-too_long = “{ $start }…” is too long. A name can have up to { $longest } letters.

front-votes_closed = The vote is over.

front-nothing_to_ask = There is nothing to choose just now. Ask when somebody has a move to make.
front-own_options = That table has a game of its own, which the class should not see.
