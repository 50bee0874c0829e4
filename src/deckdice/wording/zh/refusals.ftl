options-invalid = 这些选项不适合这个游戏。

move-not_now = 现在还不能这样做。
move-not_your_turn = 还没轮到你呢。
move-stale = 这一步还没送到，游戏就已经往下走了。
move-paused = 游戏暂停了。
move-not_playing = 现在没有正在玩的游戏。
move-sums_first = 先做完或跳过计算题。

room-not_found = 找不到这个教室。检查一下教室码，再试一次。
room-closed = 这个教室已经关闭了。
room-unknown_token = 这台设备在那个教室里没有座位。
room-no_such_game = 没有这个游戏。可选的有：{ $games }。
room-no_such_player = 教室里没有这个玩家。
room-no_such_table = 没有这一桌。
room-not_your_seat = 这不是你的座位。
room-not_your_table = 这不是你那一桌。
room-only_watching = 这个屏幕只能观看。
room-teacher_only = 只有老师才能这样做。
room-locked = 教室锁上了，请老师打开吧。
room-class_code_needed = 这个班要用登录卡或更长的班级码才能进入。问问老师吧。
room-full = 教室满了，最多能坐 { $most } 名学生。
room-table_full = 这一桌满了，每桌最多坐 { $most } 人。
room-already_playing = 还有一局游戏没结束。
room-lobby_only = 这一项只能在游戏开始前修改。
room-nobody_here = 还没有人加入。
room-no_tables = 全班正在一起玩，不用分桌。
room-not_whole_class = 这个游戏要分成小桌来玩。
room-not_a_pupil = 只有学生的座位才能换到其他设备。
room-wrong_seat_code = 这个座位码不能用，请老师再给一个吧。
room-player_count = 按这些选项，游戏需要 { $fewest } 到 { $most } 人，现在有 { $count } 人。
room-no_coaching = 小教练这次没有要补充的。
room-passphrase_needed = 在这台服务器上开始游戏，需要输入口令。
room-passphrase_wrong = 口令不对。请检查后再试。
room-damaged = 这局保存的游戏暂时打不开，但没有被删除。
room-table_damaged = 这一桌出了点问题。游戏已经保存，正在等待处理。
room-over = 这局游戏已经收起来了。
room-not_here = 那局游戏不在这台设备上。
room-seat_moved = 你的座位已经换到别的设备上了。

http-not_found = 这个地址没有内容。
http-wrong_method = 这个地址不接受这种请求。
http-too_large = 一次发送的内容太多了。
http-unreadable = 无法读取这个请求。
http-cut_short = 这个请求没有完整送达。
http-unavailable = 服务器暂时无法保存游戏，请稍后再试。
http-failed = 服务器出了点问题，请再试一次。

limit-guesses = 输错的次数太多了。等一分钟再试吧。
limit-opening = 这个网络上开始的游戏太多了。请等一分钟再试。
limit-rooms = 这台服务器上的游戏已经满了。请稍后再试，或告诉管理员。
limit-books = 这台服务器上的班级档案已经满了。请告诉管理员。
limit-pages = 这个座位在太多地方打开了，请关掉一些。
limit-work = 一下子要做的事太多了。稍等一会儿再试吧。
limit-busy = 服务器很忙，请稍后再试。
limit-nesting = 无法读取这个请求，它的嵌套超过了 { $deepest } 层。

book-not_found = 找不到这个班级。请检查班级码或密钥，再试一次。
book-no_such_pupil = 这名学生已经不在这个班了。
book-no_such_practice = 这组练习已经做完，或者被撤回了。
book-no_lesson = 老师还没有开始上课。
book-old_card = 这张登录卡不能用了，向老师要一张新的吧。
book-wrong_password = 这不是你的三个图案。看看登录卡，再试一次。
book-too_many_tries = 已经试了好多次啦。扫一扫你的登录卡，或者请老师帮忙。
book-signed_out = 找到你的名字，再点一次你的图案。

language-unknown = 没有这种语言。可选的有：{ $languages }。

name-empty = 请输入你的名字。
name-too_long = “{ $start }…”太长了。名字最多 { $longest } 个字。

front-votes_closed = 投票结束了。

front-nothing_to_ask = 现在没有可选的。请等到有人要做选择时再提问。
front-own_options = 那一桌的游戏是单独设置的，不宜给全班看。
