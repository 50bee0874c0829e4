final-winner =
    { $who ->
        [you] 你赢了！
       *[other] { $name }赢了！
    }
final-tie = { $names }并列第一！
final-again = 再玩一局
final-again_carry = 保留得分，接着玩
final-other_game = 换个游戏
final-grown_ups = 给大人看：孩子算得怎么样
final-teacher_next = 接下来玩什么，由老师来选。
final-others_playing = 其他桌还在玩。
final-friendly = 来一局友谊赛
final-friendly_tip = 你在班里的得分不会变。
