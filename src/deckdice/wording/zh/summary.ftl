report-private = 此页仅供您查看，请注意不要投到大屏幕上。
report-show = 查看学情小结
report-download = 下载 Excel 表格
report-turn_on = 学生答题后，这里就会有内容。在“比比谁最小”和“数字捣蛋鬼”中，需要打开“孩子自己算”选项。
report-turn_on_home = 玩“比比谁最小”和“数字捣蛋鬼”时，在“更多选项”里打开“孩子自己算”，就能看到哪些技能已经掌握。
report-by_skill = 按学生和技能查看
report-caption = 一次做对的题数，与掷骰子、摸牌的运气无关。
report-pupil = 姓名
report-hints = 提示
report-slips = 发现的误区
report-everyone = 全体
report-right_of = { $answers } 题对 { $right } 题
report-dated = 谁需要帮助 · 教室 { $code } · { $date }
report-watch = 这些可能只是偶然失误，再玩一局就能看出来。
report-skipped = 跳过

summary-headline-empty = 还没有答题记录。
summary-headline-too_few = 目前答题太少，还看不出谁需要帮助。
summary-headline-nobody = 没有发现明显需要帮助的孩子。
summary-headline-needs = 有 { $count } 个孩子需要一些帮助。

summary-evidence-seen = 出现在 { $count } 次作答中
summary-evidence-right = { $answers } 题中有 { $right } 题一次做对
summary-evidence-lately = 最近 { $answers } 题中有 { $right } 题一次做对
summary-evidence-skipped = 跳过 { $count } 题

summary-standing-too_few = 答题太少
summary-standing-secure = 已掌握
summary-standing-getting_there = 基本掌握
summary-standing-watch = 需要留意
summary-standing-needs_help = 需要帮助

summary-level-digits = { $count } 位数
summary-level-places = { $count } 位小数
summary-level-like =
    { $count ->
        [1] 二分之一
       *[other] 三分之一、四分之一及更小的分数单位
    }
summary-level-unlike =
    { $count ->
        [1] 只需改一个分母
       *[other] 需要另找公分母
    }
summary-level-forms = 一手牌有 { $count } 种形式
summary-level-cards = { $count } 以内的牌

summary-unlabelled = { $name }

summary-advice = 一起做一道题，请孩子边做边说出想法。
summary-skill-add_wholes = 整数加法
summary-advice-add_wholes = 练习从最大的数加起，并找出能凑十的两个数。
summary-skill-add_like_fractions = 二分之一和同分母分数加法
summary-advice-add_like_fractions = 先加整数，再用分数条把分数凑成整体。
summary-skill-add_unlike_fractions = 异分母分数加法
summary-advice-add_unlike_fractions = 借助分数条，把分数化成八分之几或十二分之几；或者退回去玩一局二分之一。
summary-skill-place_value = 数位与数值
summary-advice-place_value = 用数位卡片或计数方块摆数，玩的时候少用几个格子。
summary-skill-decimal_place_value = 小数的数位与数值
summary-advice-decimal_place_value = 用数位顺序表配合元角分或百格图，先玩一位小数。
summary-skill-order_wholes = 整数比大小
summary-advice-order_wholes = 把各数上下对齐写好，从左边起一位一位地比。
summary-skill-order_decimals = 小数比大小
summary-advice-order_decimals = 对齐小数点，空位补 0，再从左边比起。
summary-skill-add_columns = 竖式加法
summary-advice-add_columns = 先估算，再一边摆计数方块，一边在方格纸上计算。
summary-skill-add_decimals = 小数加法
summary-advice-add_decimals = 在方格纸上对齐小数点，先用整数部分估算。
summary-skill-add_equivalents = 分数、小数和百分数相加
summary-advice-add_equivalents = 把大小相等的花牌放在一堆，每张都化成四分之几后再加。
summary-skill-subtract_columns = 竖式减法
summary-advice-subtract_columns = 用计数方块摆出较大的数，再拿走较小的数，不够减就退位。用加法验算。
summary-skill-subtract_decimals = 小数减法
summary-advice-subtract_decimals = 用数位圆片当作元角分来算，再在数轴上从减数数到被减数来验算。
summary-skill-working_back = 从目标数倒推
summary-advice-working_back = 盖住一张牌，问它应该是几。从最后一步起，一步一步倒推。

summary-misconception-added_denominators = 把分母也相加
summary-advice-added_denominators = 在整条上摆两个二分之一条，再换两个四分之一条。分母表示每份的大小，相加的只是份数。
summary-misconception-unlike_parts = 异分母分数不通分就相加
summary-advice-unlike_parts = 用十二分之一的分数条盖住三分之一和四分之一，先写下每次通分的结果再相加。
summary-misconception-lost_whole = 漏加分数凑成的整数
summary-advice-lost_whole = 让孩子每凑满一条就换成一个整体，移到整数那边，再加整数。
summary-misconception-fractions_left_out = 漏加分数
summary-advice-fractions_left_out = 把牌分成整数和分数两堆，分别求和，再合起来。
summary-misconception-fraction_as_whole = 把分数当作整数
summary-advice-fraction_as_whole = 在每张花牌上放一个分数条，问几个才抵得上一张 A。
summary-misconception-fraction_as_decimal = 把分数里的数字直接写成小数
summary-advice-fraction_as_decimal = 把十格纸条对折，说明二分之一就是十分之五，再与 0.2 和 0.12 比较。
summary-misconception-percentage_as_whole = 把百分数当作整数
summary-advice-percentage_as_whole = 在百格图上分别涂 25、50 和 75 格，逐一与一个整体比较。
summary-misconception-digits_as_denominator = 把 0.5 当作五分之一，或把 25% 当作 1/25
summary-advice-digits_as_denominator = 在两张百格图上分别涂出 0.5 和五分之一，并把小数说成十分之几或百分之几。
summary-misconception-face_as_ten = 把花牌当作 10
summary-advice-face_as_ten = 这是其他纸牌游戏带来的习惯。让孩子先说出每张牌表示多少，再相加。
summary-misconception-face_as_rank = 把花牌当作 11、12 和 13
summary-advice-face_as_rank = 把牌按大小排好，花牌应排在王牌和 A 之间。
summary-misconception-ace_high = 把 A 当作 11 或 14
summary-advice-ace_high = 指出 A 上只有一个花色图案，让孩子先说出每张牌表示多少，再相加。
summary-misconception-forgot_carry = 忘记进位
summary-advice-forgot_carry = 用计数方块做加法，满十换一，每进一次位就马上记下来。
summary-misconception-carry_written = 一个数位上写两个数字
summary-advice-carry_written = 先估算，再在方格纸上计算，一格只写一个数字，同时用计数方块演示满十进一。
summary-misconception-misaligned = 把数从左边对齐
summary-advice-misaligned = 把两个数从个位起写进数位顺序表，先估算再相加。
summary-misconception-lined_up_right = 把小数按末位对齐
summary-advice-lined_up_right = 把数写成钱数，空位补 0，先用整数部分估算。
summary-misconception-counted_places = 像做乘法那样数小数位数
summary-advice-counted_places = 先估算：和不会比加数小。再在标好小数点的数位顺序表里相加。
summary-misconception-ignored_point = 忽略小数点
summary-advice-ignored_point = 把数读成多少元或多少米，问问结果大约该有多大。
summary-misconception-decimals_apart = 小数点两边各加各的
summary-advice-decimals_apart = 在数轴上十分之一、十分之一地数，跨过整数（0.8、0.9、1.0、1.1），再把 10 个十分之一换成 1 个一。
summary-misconception-smaller_from_larger = 不管上下，总用大的数字减小的数字
summary-advice-smaller_from_larger = 只用计数方块摆出被减数，再请孩子从中拿出减数，体会为什么要退位。
summary-misconception-forgot_exchange = 退位后前一位没有减 1
summary-advice-forgot_exchange = 让孩子一边换方块，一边把两个数位上的数字都划掉重写，再用加法验算。
summary-misconception-face_value = 只看数字，不看数位
summary-advice-face_value = 用数位卡片叠出这个数，再拆开，看每个数字表示多少。
summary-misconception-wrong_column = 混淆数位
summary-advice-wrong_column = 让孩子从个位起标出各个数位，先读出这个数再回答。
summary-misconception-tenths_as_tens = 混淆十分位与十位，或百分位与百位
summary-advice-tenths_as_tens = 用同一个整体，并排摆出十和十分之一，读数位时重读“分”字。
summary-misconception-longer_is_larger = 认为位数多的小数更大
summary-advice-longer_is_larger = 在百格图上涂出 0.4 和 0.34，从十分位起逐位比较。
summary-misconception-shorter_is_larger = 认为位数少的小数更大
summary-advice-shorter_is_larger = 在数轴上标出 0.3 和 0.34，说明百分之几是在十分之几的基础上再添的。
summary-misconception-first_digit = 不管数位，只比第一个数字
summary-advice-first_digit = 把各数写进数位顺序表，问每个数的第一个数字表示多少。
summary-skill-several = 多种计算题
summary-skill-skipping = 跳过计算题
summary-advice-skipping = 问问原因。可能是题太难，也可能是急着跟上这一桌的其他同学。
summary-advice-several = 陪孩子玩一轮，请孩子边做边说出想法。困难也许在读题或看版面上，而不在数学上。

summary-skill-addition = 加法
summary-advice-addition = 练习 10 和 20 的分与合，并在数轴上检查每一步。
summary-skill-subtraction = 减法
summary-advice-subtraction = 在数轴上从较小的数数到较大的数，再用加法验算。
summary-skill-multiplication = 乘法
summary-advice-multiplication = 把算错的乘法摆成点子图，手边放一张乘法口诀表。
summary-skill-division = 除法
summary-advice-division = 用乘法口诀求商，再用乘法验算。
summary-skill-powers = 乘方
summary-advice-powers = 先把乘方写成连乘，再计算。
summary-skill-factorials = 阶乘
summary-advice-factorials = 把阶乘写成连乘，从大到小一直乘到 1。
summary-skill-longer-expressions = 计算综合算式
summary-advice-longer-expressions = 让孩子先分步列式，一行一步，再合成综合算式。
summary-skill-equals-sign = 等号的用法
summary-advice-equals-sign = 把 = 读作“和……一样多”，检查每一行的两边是否相等。
summary-skill-using-every-card = 每张牌各用一次
summary-advice-using-every-card = 摆出真的纸牌，用一张翻一张。演示怎样凑出 0 或 1 来用掉多余的牌。
summary-skill-using-enough-cards = 用够牌数
summary-advice-using-enough-cards = 摆出真的纸牌，用一张翻一张，最后数一数。
summary-skill-solving-deals = 找到算出目标数的方法
summary-advice-solving-deals = 换简单些的题或初级玩法，用真的纸牌一起从目标数倒推一题。
summary-misconception-order-of-operations = 不管什么运算都从左往右算
summary-advice-order-of-operations = 比较 2 + 3 × 4 和 (2 + 3) × 4，让孩子给想先算的那一步加上括号。
summary-misconception-equals-as-next-step = 把 = 当作“然后”
summary-advice-equals-as-next-step = 问问 9 − 3 = 6 − 2 两边是否相等，再把连等式改写成一行一步。
summary-misconception-subtraction-reversed = 不管先后，总用较大数减较小数
summary-advice-subtraction-reversed = 在带负数的数轴上演示 3 − 5 和 5 − 3。
summary-misconception-division-reversed = 不管先后，总用较大数除以较小数
summary-advice-division-reversed = 把 8 块蛋糕平均分给 2 人，再把 2 块平均分给 8 人，分别写出除法算式。
summary-misconception-divided-by-itself-is-zero = 认为一个数除以它本身得 0
summary-advice-divided-by-itself-is-zero = 把 6 个圆片平均分给 6 个孩子，再与 6 − 6 对比。
summary-misconception-times-zero-changes-nothing = 认为乘 0 还得原数
summary-advice-times-zero-changes-nothing = 摆出 5 个空盘子，把 5 × 0 与 5 + 0、5 × 1 作比较。
summary-misconception-power-as-multiplication = 把乘方算成底数乘指数
summary-advice-power-as-multiplication = 用圆片把 3 的平方摆成正方形，旁边摆出 3 × 2，并把乘方写成连乘。
