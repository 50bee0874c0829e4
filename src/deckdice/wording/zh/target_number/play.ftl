target-make = 算出
target-steps = 你的步骤
target-undo = 撤销
target-hint_button = 提示
target-solution_title = 提示用完了。要看答案吗？
target-solution_text = 看了答案，这一轮就不能赢了。
target-solution_yes = 看答案
target-type_instead = 打字
target-tap_instead = 点牌
target-type_label = 你的答案：写一个算式，或者分步写
target-type_example = 比如 (9 − 3) × 2，或者一行写一步
target-pass = 跳过
target-all_pass = 我们都跳过
target-pass_title = 跳过这道题？
target-pass_text = 这一轮你就不能赢了，不过能看到一种方法。
target-claim = 我想到了！
target-who = 谁想到答案了？
target-release = 让别人试试
target-cards_won =
    { $deck ->
        [big_numbers] 个数字块
       *[other] 张牌
    }
target-progress = { $solved } 人算出来了，{ $thinking } 人还在想
target-solved_by = { $count } 人算出来了。是怎么算的呢？
target-one_way = 一种方法
target-other_ways = 其他方法
target-share = 分享
target-share_text = 打开这个链接的人，都能试试同样的数。
target-copy = 复制链接
target-copied = 已复制。
target-solution_for_all = 这里的人都会看到答案，这一轮你们就都不能赢了。
target-right = 对啦！正好是 { $target }。
target-no_answer = 还没有写答案呢。试一试吧！
target-too_long = 太长了，我读不完。不要超过 { $count } 个字符。
target-too_deep = 层数太多，我看不懂。试试分步写。
target-unknown = 我不明白“{ $text }”是什么意思。请用数、括号和 +、− 这样的运算符号。
target-unreadable = 这里有我看不懂的地方。请用数、括号和 +、− 这样的运算符号。
target-not_closed = 少了右括号。在该结束的地方加上 )。
target-not_opened = 少了左括号。在该开始的地方加上 (。
target-empty_brackets = 有一对括号里面是空的。
target-number_after = { $sign } 后面少了一个数。
target-number_before = { $sign } 前面少了一个数。
target-sign_before = { $number } 前面少了一个运算符号。
target-two_ways = 这个 ÷ 有两种理解。加上 × 或括号，告诉我是哪一种。
target-not_whole = { $step } 的得数不是整数，这一局不能用分数。
target-below_zero = { $step } 的得数比 0 小。这一局要把大的数放在前面。
target-divide_by_zero = 这样就成了 { $step }，可 0 不能作除数。
target-no_value = { $step } 没有意义。
target-not_exact = { $step } 算不出准确的得数。
target-factorial_of = 只有自然数才有阶乘，{ $number } 没有。
target-too_large = 这个数太大了。
target-no_card = 没有 { $number } 这张牌。
target-joined = 没有 { $number } 这张牌。不能把几张牌拼成一个多位数。
target-target_used = 没有 { $number } 这张牌可用。目标牌是要算出来的数。
target-negated = 没有 { $number } 可用。不能添个负号就把牌变成负数，要用别的数减去这张牌。
target-negated_bracket = 减号前面要有一个数，才能减去括号里的得数。
target-overused =
    { $count ->
        [1] { $number } 用了两次，可它只有一个。
       *[other] { $number } 用得太多了，它只有 { $count } 个。
    }
target-overused_and_unused =
    { $count ->
        [1] { $number } 用了两次。还没用到的有：{ $cards }。
       *[other] { $number } 用得太多了，它只有 { $count } 个。还没用到的有：{ $cards }。
    }
target-result_reused = 你算出的 { $number } 已经用过了。每个得数只能用一次。
target-result_unused = 你算出了 { $number }，却没有用它。每张牌都要用来算目标数。
target-unused = 就差一点！还要用上：{ $cards }。
target-too_few = 算出目标数啦！再找一种至少用 { $count } 张牌的方法。
target-makes = 这样算得 { $value }，不是 { $target }。
target-unfinished = 前面都算对了，继续！再用剩下的 { $numbers } 算出 { $target }。
target-number = { $number }
target-not_begun = 用 +、− 这样的运算符号把牌连起来，算出 { $target }。
target-is_not = { $step } 不等于 { $claim }。再看一看。
target-keep_going = 你算出了 { $target }！能把其他数也用上，让得数还是 { $target } 吗？
target-too_many_steps = 步骤太多啦。撤销几步，换个方法试试。
target-what_is = { $step } 等于多少？
target-result_is = { $step } 等于 { $value }。填上 { $value }，接着算。
target-another-new = 真是个新方法！你已经有 { $count } 种不同的方法了。
target-another-enough = 这样也行！我最多只能数到 { $count } 种方法。
target-another-same = 这样可以！不过和你找到过的一种思路一样。能找到真正不同的方法吗？
target-no_tile = 从剩下的数里选。
target-claim_first = 先选一选是谁想到了答案。
target-claimed = 别人正在试。
target-invitation = 你总能算出来！想试试把五张牌都用上吗？
target-step_up = 五张牌都用上
target-step_up_text = 这会新开一局，五张牌都要用上。现在这局会在首页等你。
target-ask_teacher = 请老师开一局五张牌都用的吧。
target-claimed_alone = 你来答！电脑会等你一分钟。

target-option-winning-race-tip = 第一个答对的人赢得这一轮。
target-option-winning-together-tip = 答对的人都能赢得这一轮。
target-option-numbers-whole-tip = 每一步的得数都必须是整数，而且不小于 0。
target-option-numbers-integers-tip = 可以出现负数，但不能出现分数。
target-option-numbers-fractions-tip = 可以出现负数，也可以用分数。

target-reminder-all =
    { $count ->
        [4] 四张牌都要用，每张用一次。
       *[other] 五张牌都要用，每张用一次。
    }
target-reminder-junior = 至少用三张牌，每张只用一次。
target-reminder-first = 至少用 2 张牌。
target-reminder-first_signs = 点 + 做加法，点 − 做减法。
target-reminder-tiles = 数字块任你选，每个只用一次。

target-prompt-all =
    { $who ->
        [you] 用上全部{ $count ->
            [4] 四
           *[other] 五
        }张牌，算出 { $target }。
       *[other] { $name }，用上全部{ $count ->
            [4] 四
           *[other] 五
        }张牌，算出 { $target }。
    }
target-prompt-junior =
    { $who ->
        [you] 至少用 { $count } 张牌，算出 { $target }。
       *[other] { $name }，至少用 { $count } 张牌，算出 { $target }。
    }
target-prompt-first =
    { $who ->
        [you] 你能算出 { $target } 吗？
       *[other] { $name }，你能算出 { $target } 吗？
    }
target-prompt-tiles =
    { $who ->
        [you] 任选数字块，算出 { $target }。
       *[other] { $name }，任选数字块，算出 { $target }。
    }
target-prompt-claim_all =
    { $count ->
        [4] 谁能用上全部四张牌，算出 { $target }？
       *[other] 谁能用上全部五张牌，算出 { $target }？
    }
target-prompt-claim_junior = 谁能用至少 { $count } 张牌算出 { $target }？
target-prompt-claim_first = 谁能算出 { $target }？
target-prompt-claim_tiles = 谁能任选数字块，算出 { $target }？
target-prompt-solved = 你算出来了！其他人还在想。
target-prompt-another = 你算出来了！还能用别的方法算出 { $target } 吗？
target-prompt-passed = 你跳过了这道题。其他人还在想。

target-status-solved = 已算出
target-status-passed = 已跳过

target-event-dealt = 这些数是 { $cards }。
target-event-solved = { $name }算出来了。
target-event-passed = { $name }跳过了。

target-guide-start =
    { $deck ->
        [first] 点一张牌，点 + 或 −，再点一张牌。
        [big_numbers] 点一个数字块、一个运算符号，再点一个数字块。它们会合成一个新的数。
       *[other] 点一张牌、一个运算符号，再点一张牌。它们会合成一个新的数。
    }
target-guide-more =
    { $deck ->
        [first] 你变出了一张新牌！用它接着算，或者点“撤销”退回去。
        [big_numbers] 新的数可以像数字块一样用。接着算，直到算出目标数。
       *[other] 新的数可以像牌一样用。接着算，直到算出目标数。
    }
target-guide-dead_end = 这样走不通。点“撤销”，再试一次！
target-guide-type = 写一个长算式，或者一行写一步，比如 9 − 3 = 6。然后点“检查”。
target-guide-claim = 大家一起想。想到方法就点“我想到了！”。
target-guide-asked =
    { $deck ->
        [first] 数一数圆点，有几个就点几，再点“检查”。
       *[other] 算一算，点出得数，再点“检查”。
    }
target-guide-another =
    { $deck ->
        [first] 真棒！再用别的牌试试。
       *[other] 这一轮你已经赢了。同一个算式只换顺序，不算新方法。
    }

target-result-won =
    { $who ->
        [you] 你赢得了{ $prize }！
       *[other] { $name }赢得了{ $prize }！
    }
target-result-many = { $names }每人赢得{ $prize }！
target-result-prize =
    { $count ->
        [4] 四
       *[other] 六
    }{ $deck ->
        [big_numbers] 个数字块
       *[other] 张牌
    }
target-result-nobody = 这道题有点难。
target-result-time = 时间到！

target-how-1 = 金色框里的是目标数。用其他的牌把它算出来。A 是 1。
target-how-2 = 点一张牌、一个运算符号，再点一张牌。它们会合成一个新的数。
target-how-3 = 每张牌只能用一次。目标数旁边写着要用几张牌。
target-how-4 = 每道题都有办法。想不出来，就点“撤销”“提示”或“跳过”。算错了也没关系！
target-how-5 = 答对就能赢得这些牌。六轮后，牌最多的人获胜。

target-tips-1 = 目标数小，就让得数一直小一些。目标数大，就先想办法靠近它。
target-tips-2 = 一个数减它自己得 0。加 0 还得原数，任何数乘 0 都得 0。
target-tips-3 = 一个不是 0 的数除以它自己得 1。乘 1 还得原数。
target-tips-4 = 得数可以比 0 小，除非这一局只能用自然数。

target-right-chained = 对啦！正好是 { $target }。小窍门：= 表示“一样多”，所以最好一行只写一步。

target-off-times = 这一局不能用乘法。
target-off-divide = 这一局不能用除法。
target-off-powers = 这一局不能用乘方。
target-off-factorials = 这一局不能用阶乘（符号 !）。

target-cards-all =
    { $count ->
        [1] { $number }
       *[other] 所有的 { $number }
    }
target-cards-both = 两个 { $number }
target-cards-some = { $count } 个 { $number }

target-makes-order = 这样算得 { $value }，不是 { $target }，因为要先算 × 和 ÷，再算 + 和 −。想先算哪一步，可以加括号。

target-is_not-longer = { $step } 等于 { $value }，不是 { $claim }。
target-is_not-order = { $step } 等于 { $value }，不是 { $claim }，因为要先算 × 和 ÷，再算 + 和 −。想先算哪一步，可以加括号。
target-is_not-exactly = { $step } 并不正好等于 { $claim }。请写成 { $value }。
target-is_not-subtraction_reversed = { $step } 不等于 { $claim }。减法要注意顺序，把两个数调换一下试试。
target-is_not-division_reversed = { $step } 不等于 { $claim }。除法要注意顺序，把两个数调换一下试试。
target-is_not-divided_by_itself_is_zero = { $step } 不等于 { $claim }。一个不是 0 的数除以它自己得 1。
target-is_not-times_zero_changes_nothing = { $step } 不等于 { $claim }。任何数乘 0 都得 0。
target-is_not-power_as_multiplication = { $step } 不等于 { $claim }。乘方是几个相同的数相乘。

target-hint-off = 这一局没有提示。
target-hint-too_soon = 先看一个小一点的提示吧。
target-hint-on_track = 不错！接着算，还能得到 { $target }。
target-hint-undo = 这样下去算不出 { $target }。退回到 { $step } 之前吧。
target-hint-undo_bounded = 这样下去，我找不到算出 { $target } 的方法。退回到 { $step } 之前吧。
target-hint-step = 下一步试试 { $step }。
target-hint-solution = 可以这样算：{ $solution } = { $target }。

target-tip-times_zero = 找一个 0，把用不着的数消掉。任何数乘 0 都得 0。这是 0 在乘法中的特性。
target-tip-make_zero = 你能算出一个 0 吗？加 0 还得原数。这是 0 在加法中的特性。
target-tip-have_zero = 你有一个 0，加 0 还得原数。这是 0 在加法中的特性。
target-tip-divide_to_one = 你能用两个相同的数相除，算出 1 吗？乘 1 或除以 1 还得原数。这是 1 在乘法和除法中的特性。
target-tip-make_one = 你能算出一个 1 吗？乘 1 还得原数。这是 1 在乘法中的特性。
target-tip-have_one = 你有一个 1，乘 1 或除以 1 还得原数。这是 1 在乘法和除法中的特性。
target-tip-young-times_zero = 找一个 0，把用不着的数消掉。任何数乘 0 都得 0。
target-tip-young-make_zero = 你能算出一个 0 吗？加上 0，数不变。
target-tip-young-have_zero = 你有一个 0。加上 0，数不变。
target-tip-young-make_one = 你能算出一个 1 吗？一个数乘 1，还是它自己。
target-tip-young-have_one = 你有一个 1。一个数乘 1，还是它自己。
target-tip-below_zero = 得数可以比 0 小，这道题正好用得上。
target-tip-fraction = 这道题中间要用到分数。
target-tip-power = 这里用得上乘方。
target-tip-factorial = 这里用得上阶乘：3! 就是 3 × 2 × 1。
target-tip-one_step = 只差一步就能算出 { $target } 了。每个运算符号都试试。
target-tip-small = 让得数小一些。最后一步可以是 { $step }。
target-tip-backwards = 先想最后一步。可以用 { $step } 算出 { $target }。
target-tip-first-add = 找 2 张加起来是 { $target } 的牌。数一数圆点。
target-tip-first-take_away = 用一张牌减去另一张，让它还剩 { $target }。
target-tip-first-begin = 你能先算出 { $number } 吗？
target-tip-big-near = 先靠近目标数。你能算出 { $number } 吗？它离 { $target } 不远。
target-tip-big-multiple = { $target } 是 { $number } 的倍数。{ $number } 乘几能得到它？

target-daily-found =
    { $count ->
        [1] 你的方法
       *[other] 你的 { $count } 种方法
    }
target-daily-finish = 我做完了
target-daily-result =
    { $count ->
        [0] 这道题有点难。明天还有新题！
       *[other] 你找到了 { $count } 种方法！
    }
target-daily-pass_text = 你会看到一种方法。明天还有新题。
target-daily-tip =
    { $deck ->
        [first] 每找到一种新方法，就得一颗星。用别的牌试试！
       *[other] 每找到一种新方法，就得一颗星。同一个算式只换顺序，不算新方法。
    }

target-solo =
    { $count ->
        [0] 这些题有点难。下次可以看看提示！
       *[other] 你解出了 { $count } 道题！
    }
target-solo-perfect = 太完美了！你全都解出来了。

target-puzzle = 用 { $cards } 算出 { $target }
