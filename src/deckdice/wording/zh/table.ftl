stall-thinking = 别人还在想的时候，电脑不能代玩。
stall-too_soon = 再等一小会儿吧。
stall-waiting = 还在等{ $names }。
stall-one_move = 这一步让电脑代玩
stall-move_on = 不等了，继续玩
stall-until_back = 回来之前让电脑代玩
stall-call_time = 结束这道题
stall-covered = 电脑正在替你玩。
stall-back = 我在呢！

lobby-hello = { $name }，你好！
lobby-lobby = 你进来啦。等老师开始游戏吧。
lobby-playing = 正在给你找座位…
lobby-finished = 这一局结束了，下一局就有你啦。
lobby-removed = 你暂时离开了游戏。老师可以让你回来。
lobby-game = 我们要玩“{ $game }”。{ $aim }
lobby-here = 已经来了 { $count } 人

seat-you = 你
seat-offline = 离线
seat-stand_in = 电脑

table-round = 第 { $round } 轮，共 { $rounds } 轮
table-friendly_round = 友谊赛：第 { $round } 轮，共 { $rounds } 轮
table-total = 总分
table-reminder = 记住
table-reminder_more = 更多规则
table-reminder_less = 收起规则
table-paused = 暂停啦，请看老师！
table-round_over = 这一轮结束！

clock-left = 剩余时间
clock-nearly = 时间快到了。

results-round = 第 { $round } 轮得分
results-won =
    { $who ->
        [you] 你赢了第 { $round } 轮！
       *[other] { $name }赢了第 { $round } 轮！
    }
results-shared = 第 { $round } 轮，{ $names }并列第一！
results-next = 下一轮
results-final = 最后得分
results-waiting = 正在等{ $names }…
results-leading = 暂时领先
results-coach = 小教练
results-coach_says = 小教练说
results-coach_thinking = 让我想一想…

final-solo = 玩得真棒！
final-no_rounds = 第 1 轮还没结束，游戏就停止了。

board-so_far = 全班当前成绩
board-final = 全班成绩
board-not_yet = 第 1 轮结束后，就能看到谁领先。
board-after = 已玩 { $count } 轮，共 { $rounds } 轮
board-after_earlier = 另含之前的 { $count } 轮
board-by_table = 每桌谁领先
board-won_by_table = 每桌的赢家
board-no_leaders = 还没有人领先。
board-place = 名次
board-like_with_like = 玩过相同轮次的人排在同一张榜上。
board-more = …还有 { $count } 人
board-no_round_yet = 还没玩完一轮：{ $names }

damaged-tell = 请告诉老师。
damaged-restart = 重新开始
damaged-title = 让这一桌重新开始？
damaged-text = 这局游戏可能会回到第 1 轮。如果先留着，新版的 Deck & Dice 也许能让它继续。

coach-seat = 玩家 { $number }

corner-character = 选一个小动物
animal-cat = 小猫
animal-dog = 小狗
animal-rabbit = 兔子
animal-bear = 小熊
animal-frog = 青蛙
animal-pig = 小猪
animal-fox = 狐狸
animal-panda = 熊猫
animal-lion = 狮子
animal-mouse = 老鼠
animal-owl = 猫头鹰
animal-monkey = 猴子
daily-title = 每日一题

sum-check = 检查
sum-rub_out = 擦掉

teach-doing_sums = 还在做题
teach-table = 第 { $number } 桌
teach-awaited = 等待操作
teach-stalled = 让全桌等了很久
teach-resume = 继续
teach-move_on = 全体进入下一步

front-side_to_play = 轮到的一方
front-other_side = 另一方
