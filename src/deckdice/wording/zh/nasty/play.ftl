nasty-square_taken = 选一个你的空格子。
nasty-must_take = 这是别人送你的数字，必须放到你的数字板上。
nasty-cannot_pass = 现在不能把数字送给这个人。
nasty-no_passing = 这一局每个数字都要自己留下。选一个你的空格子。
nasty-average = 平均数是 { $average }。
nasty-average_about = 平均数大约是 { $average }。
nasty-give = 送出
nasty-give_to = 送出 { $digit }，给{ $name }
nasty-board = { $name }的数字板
nasty-board_in_play = { $name }的数字板，正在玩
nasty-point = 小数点
nasty-digit_value = { $place }上的 { $digit } 表示 { $value }
nasty-target = 目标数
nasty-distance = 相差 { $distance }
nasty-bullseye = 正好命中！

nasty-option-style-same_roll-tip = 大家拿到同一个数字。所有人选好之前，你选的格子是保密的。
nasty-option-goal-largest-tip = 大的数字留给左边的格子，{ $style ->
        [nasty] 小的送给别人。
       *[other] 小的放在右边。
    }
nasty-option-goal-smallest-tip = 小的数字留给左边的格子，{ $style ->
        [nasty] 大的送给别人。
       *[other] 大的放在右边。
    }
nasty-option-goal-average-tip = 不大不小的数字留给左边，{ $style ->
        [nasty] 很大或很小的送给别人。
       *[other] 很大或很小的放在右边。
    }
nasty-option-goal-target-tip = 留着最左边的格子，等一个和目标数第一位差不多的数字。

nasty-goal-largest = 总分最大的人获胜。
nasty-goal-smallest = 总分最小的人获胜。
nasty-goal-average = 总分最接近大家平均数的人获胜。
nasty-goal-target = 和目标数相差多少，就记多少分。总分最小的人获胜。

nasty-reminder-turn = 掷骰子，数字可以留下，也可以送人。
nasty-reminder-nice = 掷骰子，再选一个格子。
nasty-reminder-passed = 别人送的数字必须收下，放哪一格由你选。
nasty-reminder-limit = 每人每轮最多收到 { $count } 个数字。

nasty-square-empty = { $place }：空
nasty-square-digit = { $place }：{ $digit }
nasty-square-passed = { $place }：{ $digit }，是别人送的

nasty-prompt-roll =
    { $who ->
        [you] 轮到你了，掷骰子吧！
       *[other] { $name }，掷骰子吧！
    }
nasty-prompt-decide =
    { $who ->
        [you] 这个 { $digit } 留下，还是送人？
       *[other] { $name }，这个 { $digit } 留下，还是送人？
    }
nasty-prompt-must_keep =
    { $who ->
        [you] 你的 { $digit } 放在哪里？
       *[other] { $name }，你的 { $digit } 放在哪里？
    }
nasty-prompt-must_pass =
    { $who ->
        [you] 你的数字板满了。把 { $digit } 送给谁？
       *[other] { $name }，你的数字板满了。把 { $digit } 送给谁？
    }
nasty-prompt-passed =
    { $who ->
        [you] { $giver }把 { $digit } 送给了你！选一个格子。
       *[other] { $giver }把 { $digit } 送给了{ $name }！选一个格子。
    }

nasty-watch-roll = 轮到{ $name }了。
nasty-watch-decide = { $name }掷出了 { $digit }。
nasty-watch-passed = { $name }收到了 { $digit }。
nasty-watch-place = 大家都拿到 { $digit }。
nasty-placed_so_far = 共 { $count } 人，{ $placed } 人已选好。
nasty-with_this_board = 我们 { $count } 人

nasty-event-rolled = { $name }掷出了 { $digit }。
nasty-event-gave =
    { $who ->
        [you] 你把 { $digit } 送给了{ $to }。
       *[other] { $name }把 { $digit } 送给了{ $to }。
    }
nasty-event-placed =
    { $who ->
        [you] 你把 { $digit } 放在了{ $place }。
       *[other] { $name }把 { $digit } 放在了{ $place }。
    }

nasty-guide-roll = 点一下骰子。每个数字都要放进格子：你的，或者别人的。
nasty-guide-nice_roll = 点一下骰子，掷一掷。
nasty-guide-nice_watch = 看看别人的数字板。你会把这个数字放在哪里？
nasty-guide-decide = 想留下就点一个空格子，想送人就点别人数字板上的{ $give }。{ $tip }
nasty-guide-must_keep = 别人都不能收这个数字了。点一个你的空格子。
nasty-guide-must_pass = 你没有空格子了，点别人数字板上的{ $give }吧。
nasty-guide-passed = 你必须收下它。{ $where }
nasty-guide-where-largest = 大的数字放左边最好，小的放右边。
nasty-guide-where-smallest = 小的数字放左边最好，大的放右边。
nasty-guide-where-average = 你的总分偏低？把大的数字放左边。偏高？就放右边。
nasty-guide-where-target = 和目标数的第一位接近吗？接近就放左边，不然就往右放。
nasty-guide-watch = 看看别人的数字板。哪个数字能给他们捣捣乱？
nasty-guide-same_roll = 点一个空格子。{ $where }
nasty-guide-give = “送出”
nasty-guide-gift = 礼物

nasty-how-1 = 每人有一块数字板，上面是空格子。数字越靠左，表示的数越大。
nasty-how-2 = 轮到你就掷骰子。点自己的格子留下数字，或者把它送给别人。
nasty-how-3 = 别人送的数字必须收下，放哪一格由你选。轮到你时，你照样掷骰子。
nasty-how-4 = 你的数字板满了？还是要掷，再把数字送人。别人的都满了？那就只能自己留下。
nasty-how-5 = 所有数字板都填满后，你组成的数就是你的得分。
nasty-how-6 = 最后一轮结束后，总分最大的人获胜。也可以选别的获胜方式。
nasty-how-7 = 玩“友好”时，谁也不送数字。玩“共用骰子”时，大家拿到的数字都一样。
nasty-how-8 = 有目标数时，你的数和它相差多少，就记多少分。总分最小的人获胜。

nasty-tips-1 = 最左边的格子，比其他格子加起来还重要。
nasty-tips-2 = 别人只剩最好的格子时，送个不好的数字最管用。
nasty-tips-3 = 比目标数小一点或大一点都算接近。49 就比 56 更接近 50。

nasty-settings-headings = 数位名称
nasty-settings-headings-auto = 自动
nasty-settings-headings-words = 文字
nasty-settings-headings-numbers = 数字
nasty-settings-headings-none = 不显示
nasty-settings-digitValues = 显示数字表示多少
nasty-settings-markPassed = 标出别人送的数字
nasty-settings-largeDie = 大骰子

coach-nasty-too_high = 你把 { $digit } 放在了{ $place }。可骰子的 { $sides } 个数字里，有 { $count } 个比它好。试试放在{ $better }，把更高的数位留着。
coach-nasty-too_low = 你把 { $digit } 放在了{ $place }。骰子的 { $sides } 个数字里，有 { $count } 个不如它，所以它可以放在{ $better }。
coach-nasty-should_pass = 你把 { $digit } 放在了{ $place }。可骰子的 { $sides } 个数字里，有 { $count } 个比它好。你可以把它送人，等更好的。
coach-nasty-should_keep = 你把 { $digit } 送给了{ $given_to }。骰子的 { $sides } 个数字里，有 { $count } 个不如它，所以值得留给你的{ $better }。
coach-nasty-cunning_pass = 你把 { $digit } 放在了{ $place }。要是送给{ $player }，就能占掉对方的格子，你的还空着。玩很多局的话，平均每次能多赢约 { $points } 分。
coach-nasty-cunning_keep = 你把 { $digit } 送给了{ $given_to }。要是留给你的{ $better }，别人就没法在这一格捣乱了。玩很多局的话，平均每次能多赢约 { $points } 分。
coach-nasty-other_player = 你把 { $digit } 送给了{ $given_to }，其实送给{ $player }更好。看看每个人还剩哪些格子。玩很多局的话，这样平均每次能多赢约 { $points } 分。
coach-nasty-aim_place = 你把 { $digit } 放在了{ $place }，其实放在{ $better }更好。{ $forecast }
coach-nasty-aim_pass = 你把 { $digit } 放在了{ $place }，其实送给{ $player }更好。{ $forecast }
coach-nasty-aim_keep = 你把 { $digit } 送给了{ $given_to }，其实留给你的{ $better }更好。{ $forecast }
coach-nasty-good_place = 放得好！骰子的 { $sides } 个数字里，有 { $count } 个不如你的 { $digit }，所以它可以放在{ $place }。
coach-nasty-good_wait = 想得好！骰子的 { $sides } 个数字里，有 { $count } 个比你的 { $digit } 好，所以你把它放在{ $place }，留着更高的数位。
coach-nasty-good_pass = 送得好！骰子的 { $sides } 个数字里，有 { $count } 个比你的 { $digit } 好，等一等是对的。
coach-nasty-good_cunning_pass = 真聪明！你把 { $digit } 送给了{ $given_to }。玩很多局的话，这比最差的选择平均每次多赢约 { $points } 分。
coach-nasty-good_choice = 选得好！你把 { $digit } 放在了{ $place }。玩很多局的话，这比最差的选择平均每次多赢约 { $points } 分。
coach-nasty-good_aim = 瞄得真准！你的 { $digit } 放在{ $place }正合适。{ $forecast }
coach-nasty-no_slip = 这一轮你选得很好，继续加油！
coach-nasty-forecast = 当时估计，组成 { $wanted } 左右的数最好。这只是估计，因为每掷一次，平均数都会变。
coach-nasty-forecast_low = 当时你的总分很可能比平均数高，所以小的数字最好。
coach-nasty-forecast_high = 当时你的总分很可能比平均数低，所以大的数字最好。
coach-nasty-target = 目标数是 { $wanted }。
coach-nasty-target_digit = 目标数是 { $wanted }，那一位上是 { $has }。
coach-nasty-target_near = 放在那里，你的数就接近 { $wanted } 了。
coach-nasty-target_wait = 这样能留着更高的数位，等一个让你更接近 { $wanted } 的数字。
coach-nasty-target_over = 你的数眼看要比 { $wanted } 大，所以要让它尽量小。
coach-nasty-target_under = 你的数眼看要比 { $wanted } 小，所以要让它尽量大。

nasty-die-largest = 组成一个尽量大的数
nasty-die-smallest = 组成一个尽量小的数
nasty-die-target = 尽量接近 { $target }
nasty-die-draw = 在小白板上画出这些格子。
nasty-die-rolls =
    { $count ->
        [0] 掷出的是 { $rolls }。举起小白板！
       *[other] 已掷出：{ $rolls }。还要掷 { $count } 次。
    }
