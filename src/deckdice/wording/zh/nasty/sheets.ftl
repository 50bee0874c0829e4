print-title-nasty = 数字捣蛋鬼
print-nasty-aim-nasty = 组成最棒的数，把不想要的数字送给别人。
print-nasty-aim-nice = 组成最棒的数。这是友好玩法，掷出的数字都自己留下。
print-nasty-aim-same_roll = 组成最棒的数。大家拿到的数字都一样。
print-nasty-need-0-9 = 每人一张数字板，再准备一个标有 0 到 9 的骰子或转盘。
print-nasty-need-1-6 = 每人一张数字板，再准备一个普通骰子。
print-nasty-roll-nasty = 轮到你就掷骰子。把数字写进本轮那一行的空格子里，或者送给还有空格子的人。
print-nasty-roll-nice = 轮到你就掷骰子。把数字写进本轮那一行的空格子里，写好就不能再移动。
print-nasty-roll-same_roll = 由一个人替大家掷骰子。遮住数字板，把数字写进本轮那一行的空格子里。然后一起亮出来，再掷下一次。
print-nasty-target = 目标数是 { $target }。试着组成一个接近它的数。
print-nasty-roll_target = 每轮开始时，有几个格子就掷几次骰子，用这些数字组成目标数。大家把它记下来，试着组成一个接近它的数。
print-nasty-passed = 别人送的数字必须收下，放哪一格由你选。接着轮到掷骰子那个人的下一位。
print-nasty-full = 你这一行满了也要掷，而且必须把数字送人。如果只有你还有空格子，就必须自己留下。
print-nasty-limit = 每人每轮最多收到 { $count } 个数字，除非没有别的走法。
print-nasty-score = 每个人的一行都填满后，你组成的数就是你的得分。开头可以是 0。
print-nasty-score_distance = 每个人的一行都填满后，算一算你的数和目标数相差多少。不管比它大还是小，相差的数就是你的得分。
print-nasty-take_turns = 每轮换一个人先开始。
print-nasty-win-largest =
    { $count ->
        [1] 数最大的人获胜。
       *[other] { $count } 轮后，总分最大的人获胜。
    }
print-nasty-win-smallest =
    { $count ->
        [1] 数最小的人获胜。
       *[other] { $count } 轮后，总分最小的人获胜。
    }
print-nasty-win-average =
    { $count ->
        [1] 把所有的数加起来，再除以人数。谁的数最接近这个平均数，谁就获胜。至少要三个人玩。
       *[other] { $count } 轮后，把所有人的总分加起来，再除以人数。谁的总分最接近这个平均数，谁就获胜。至少要三个人玩。
    }
print-nasty-win-target =
    { $count ->
        [1] 最接近的人获胜。
       *[other] { $count } 轮后，总分最小的人获胜。
    }
print-nasty-tip-largest = 小窍门：大的数字留给左边的格子，{ $style ->
        [nasty] 小的送给别人。
       *[other] 小的放在右边。
    }
print-nasty-tip-smallest = 小窍门：小的数字留给左边的格子，{ $style ->
        [nasty] 大的送给别人。
       *[other] 大的放在右边。
    }
print-nasty-tip-average = 小窍门：不大不小的数字留给左边的格子，{ $style ->
        [nasty] 很大或很小的送给别人。
       *[other] 很大或很小的放在右边。
    }
print-nasty-tip-target = 小窍门：留着最左边的格子，等一个和目标数第一位接近的数字。
print-nasty-goal-largest = 最大的获胜
print-nasty-goal-smallest = 最小的获胜
print-nasty-goal-average = 最接近平均数的获胜
print-nasty-goal-target = 最接近目标数的获胜
print-nasty-target_column = 目标数
print-nasty-distance = 相差多少？
