sum-count = 第 { $number } 题，共 { $count } 题
sum-for = { $name }：{ $prompt }
sum-next = 下一题
sum-show = 教教我
sum-skip = 跳过
sum-answer = 你的答案
sum-whole = 整数
sum-numerator = 分子，分数线上面的数
sum-denominator = 分母，分数线下面的数
sum-role-so_far = 已有
sum-role-round = 本轮
sum-role-penalty = 喊错加分
sum-role-target = 目标数
sum-role-yours = 你的数
sum-blank = 要填的数
sum-your_order = 你排的顺序
sum-largest = 最大
sum-smallest = 最小

sum-columns = { $terms } 的竖式
sum-columns_how = 从右边算起。
sum-columns_exchange = 从右边算起。不够减？点“退位”。
sum-column = { $column }：{ $terms }。
sum-column_spare = { $column }：没有数字。
sum-column_carried = 进上来的：{ $carry }。
sum-column_now = 上面的数现在是 { $count }。
sum-column_box = 你填的数字：{ $digit }。
sum-column_empty = 方框是空的。
sum-pad = 数字
sum-carry = 进位
sum-exchange = 退位
sum-left = 向左一格
sum-right = 向右一格

sum-tool-counters = 圆片
sum-tool-line = 数轴
sum-tool-pieces = 分数片
sum-again = 重新来

sum-chart = 数位顺序表
sum-counters-apart = 你的数用圆片摆出来啦。
sum-counters-wholes = 这里只摆了整数。
sum-counters-bigger = 这是较大的数。从里面拿走较小的数。
sum-counters-take = 拿走 { $these }
sum-counters-taken = 你拿走了 { $these }。
sum-counters-too_few = 现在还不够拿。
sum-counters-join = 合起来
sum-counters-full = 有一个数位满十了。
sum-counters-exchange = 把 { $these }换成 { $those }
sum-counters-exchanged = 你把 { $these }换成了 { $those }。
sum-counters-count = 现在数一数每个数位上有几个。
sum-counters-count_wholes = 现在数一数每个数位上有几个，再加上分数。
sum-counters-digit = 标出的数位上，圆片合起来是多少？
sum-counters-order = 从左边看起。哪个数的{ $column }上圆片更多？

sum-line-start = 从 { $start } 开始，接着数。
sum-line-start_back = 从 { $start } 开始，倒着数。
sum-line-jump = 跳 { $size }
sum-line-landing = { $start } + { $size }，会跳到哪里？
sum-line-more = 再加 { $size }，会跳到哪里？
sum-line-landing_back = { $start } − { $size }，会跳到哪里？
sum-line-less = 再减 { $size }，会跳到哪里？
sum-line-last = 最后一跳！{ $asked }
sum-line-note = 我跳到了
sum-line-unknown = ?
sum-line-dots = 每个点表示哪个数？
sum-line-scale = 一条从 { $first } 到 { $last } 的数轴。
sum-line-dot_on = 有一个点在 { $tick } 上。
sum-line-dot_between = 有一个点在 { $tick } 和 { $next } 之间。

sum-pieces_how = 点一点分数片，把它们拼起来。
sum-pieces_count = 现在数一数有几份。
sum-pieces_filled = 一个整体分成 { $parts } 份。已填的份数：{ $terms }。
sum-shape = 形状
sum-bars = 长条
sum-circles = 圆形

sums-ask-digit_repeated-shown = { $number } 中标出的 { $digit } 表示多少？
sums-ask-own_hand = 把你的牌加起来。
sums-ask-hand = 再把这些牌加起来。
sums-ask-imagined = 如果你拿到的是这些牌呢？加一加。
sums-ask-distance = 你的数和目标数相差多少？
sums-ask-total = 把这一轮的得分加到总分里。
sums-ask-penalty = 你喊了却没赢，要再加 10 分。现在总分是多少？
sums-ask-digit = { $number } 中的 { $digit } 表示多少？
sums-ask-digit_repeated = { $number } 中标出的 { $digit } 表示多少？它是从左数第 { $position } 个数字。
sums-ask-deal = 空里应该填几？
sums-ask-order-largest = 把这些数从大到小排一排。
sums-ask-order-smallest = 把这些数从小到大排一排。
sums-ask-close-largest = 看仔细！把这些数从大到小排一排。
sums-ask-close-smallest = 看仔细！把这些数从小到大排一排。

sums-right = 对啦！
sums-shown = 可以这样算。
sums-picture = 还不对。看看这幅图吧。
sums-together = 这道题有点难，我们一起来算。
sums-tried_that = 这个答案试过啦。换一个，或者点“教教我”。
sums-order_all = 每个数都要排进去，只排一次。

sums-parts-2 = 二分之一
sums-parts-3 = 三分之一
sums-parts-4 = 四分之一
sums-parts-6 = 六分之一
sums-parts-8 = 八分之一
sums-parts-12 = 十二分之一

sums-right-same_as = 对啦！它和 { $answer } 一样大。
sums-right-from_left = 对，就是 { $answer }！每个数字都有自己的数位。

sums-read-gap = 你漏了一个方框。那里填几？
sums-read-space = 你想写的是 { $meant } 吗？整数和分数之间要空一格。
sums-read-box_whole = 你想写的是 { $meant } 吗？把 { $whole } 填进大方框。
sums-read-box_empty =
    { $box ->
        [top] 上面的方框还空着。有几份？
       *[bottom] 下面的方框还空着。一个整体平均分成了几份？
    }
sums-read-box =
    { $box ->
        [top] 看看上面的方框。能只填一个整数吗？
        [bottom] 看看下面的方框。能只填一个整数吗？
       *[whole] 看看大方框。能只填整数部分吗？
    }
sums-read-rounded = 很接近了！能用分数写出准确的答案吗？

sums-nudge-every_card = 还不对。每张牌都算上了吗？
sums-nudge-wholes_first = 还不对。试试先加整数，再加分数。
sums-nudge-same_form = 还不对。试试先把每张花牌化成四分之几。
sums-nudge-largest = 还不对。从最大的牌开始，接着数。
sums-nudge-columns = 还不对。从右边起，一位一位地加。
sums-nudge-take_away = 还不对。从右边起，一位一位地减。
sums-nudge-added = 你把它们加起来了。求相差多少，要用减法。
sums-nudge-line_up = 还不对。个位和个位对齐，再一位一位地加。
sums-nudge-deal = 还不对。再看看每个运算符号。
sums-nudge-try_it = 还不对。把你的数填进空里，两边相等吗？
sums-nudge-digit = 还不对。只看 { $digit }，它在哪个数位上？
sums-nudge-backwards-largest = 顺序正好排反了。要从最大的开始。
sums-nudge-backwards-smallest = 顺序正好排反了。要从最小的开始。
sums-nudge-order-largest = 还不对。先看最左边的数位。哪个数最大？
sums-nudge-order-smallest = 还不对。先看最左边的数位。哪个数最小？

sums-slip-added_denominators = 你是不是把分母也加了？分母只表示每份有多大。把这几份拼起来，占一个整体的多少？
sums-slip-unlike_parts = 这几份大小不一样。先把它们分成同样大的小份，再数一数。
sums-slip-lost_whole = 这些分数合起来比 1 大。凑出的整数加上了吗？
sums-slip-fractions_left_out = 整数加好了。分数也要算上哟！
sums-slip-fraction_as_whole = 这里的分数只是整体的一部分，加上的不到 1。
sums-slip-fraction_as_decimal = 分数里的数字不能直接写到小数点后面。试试用分数写答案。
sums-slip-percentage_as_whole = % 表示“100 份中的几份”。100% 才是 1，所以这张牌不到 1。
sums-slip-digits_as_denominator = 这些数字不是分母。0.5 和 50% 都是二分之一。每张牌是四分之几？
sums-slip-face_as_ten = 在这个游戏里，{ $card } 不是 10，它表示 { $value }。
sums-slip-face_as_rank = 在这个游戏里，花牌不是 11、12 和 13。{ $card } 表示 { $value }。
sums-slip-ace_high = 在这个游戏里，A 只表示 1。
sums-slip-forgot_carry = 有一位相加满十了。你向前一位进位了吗？
sums-slip-carry_written = 每个数位上只能写一个数字。满十就要向前一位进位。
sums-slip-misaligned = 这些数的位数不一样。先把个位和个位对齐，再相加。
sums-slip-lined_up_right = 你好像把末位对齐了。要对齐小数点，个位才能对着个位。
sums-slip-counted_places = 看看你的小数点点在哪里。做加法时，它要和上面的小数点对齐。
sums-slip-ignored_point = 注意小数点。小数点左边第一位是个位。
sums-slip-decimals_apart = 10 个十分之一是 1，所以十分位满十也要向个位进位。
sums-slip-smaller_from_larger = 总是用上面的数字减下面的数字。不够减？就从左边一位退 1 当 10。
sums-slip-forgot_exchange = 你从左边一位退了 1，那一位就少了 1。你改过来了吗？
sums-slip-face_value = 这个数字是 { $digit }，可它表示多少要看数位。它在哪个数位上？
sums-slip-wrong_column = 数字对了，数位不对。先找到个位，再一位一位地数。
sums-slip-tenths_as_tens = 这个 { $digit } 在小数点后面，所以它表示的数比 1 小。
sums-slip-longer_is_larger = 位数多的不一定大。先比整数部分，再比十分位。
sums-slip-shorter_is_larger = 位数少的不一定大。十分位相同，就比百分位。
sums-slip-first_digit = 这些数的第一个数字不都在同一个数位上。把个位对齐，再看一看。

sums-slip-order-of-operations = 先算 × 和 ÷，再算 + 和 −。
sums-slip-equals-as-next-step = 等号 = 表示“一样多”，两边的得数必须相等。
sums-slip-subtraction-reversed = 减法不能颠倒顺序。要填的数是被减数。
sums-slip-division-reversed = 除法不能颠倒顺序。要填的数是被除数。
sums-slip-divided-by-itself-is-zero = 一个数里正好有 1 个它自己，所以这一步得 1。
sums-slip-times-zero-changes-nothing = 任何数乘 0 都得 0。
sums-slip-power-as-multiplication = 右上角的数表示有几个下面的数相乘。

sums-step-try = 把 { $number } 填进空里试试。
sums-step-calculation = { $terms } = { $result }
sums-step-wholes = 先加整数，从最大的加起：{ $terms } = { $result }。
sums-step-same_size = 把分数都分成{ $parts }大小的小份：{ $changes }。
sums-step-parts = 把分数相加：{ $terms } = { $result }。
sums-step-simplify = { $fraction } 等于 { $result }。
sums-step-picture = 图上表示的是 { $fraction }。
sums-step-together = 把整数和分数合起来：{ $terms } = { $result }。
sums-step-zeros = 王牌是 0，所以这些牌加起来是 { $result }。
sums-step-column = { $column }相加：{ $terms } = { $result }。
sums-step-column_alone = { $column }上只有 { $result }。
sums-step-carry = { $column }相加：{ $terms } = { $result }。写 { $digit }，向前一位进 { $carry }。
sums-step-too_few = { $held }减 { $wanted }，不够减。
sums-step-exchange = 把 { $one }换成 { $ten }。
sums-step-take = { $column }相减：{ $terms } = { $result }。
sums-step-so = 所以 { $terms } = { $result }。
sums-step-digit_column = { $digit } 在{ $column }上。
sums-step-digit_worth = 所以它表示 { $counted }，也就是 { $result }。
sums-step-line_up = 把个位对齐，再从左边起一位一位地比。
sums-step-largest = { $first } 比 { $second } 大，因为 { $this }比 { $that }多。
sums-step-smallest = { $first } 比 { $second } 小，因为 { $this }比 { $that }少。
sums-step-equal = { $first } 和 { $second } 相等，谁排在前面都可以。
