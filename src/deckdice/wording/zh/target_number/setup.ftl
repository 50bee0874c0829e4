target-deal-impossible = 按现在的规则，这道题无解。{ $remedy }
target-deal-allow = 打开 { $rules } 就能解了。也可以换一道新题。
target-deal-allow-times = ×
target-deal-allow-divide = ÷
target-deal-allow-junior = “初级：至少用三张牌”
target-deal-allow-fractions = “可用分数”
target-deal-allow-advanced = “乘方和阶乘”
target-deal-allow-nothing = 换别的规则也不行，换一道新题吧。
target-deal-not_in_deck = 这个牌组里只有 { $count } 个 { $number }，发不出这道题。
target-deal-card_count = 这个牌组每题要 { $needed } 张牌，这道题有 { $count } 张。
target-deal-no_card = 这个牌组里没有 { $number }。
target-deal-no_target = 这个牌组的目标数是 { $lowest } 到 { $highest }。
target-deal-one_target = 这个牌组的目标数总是 { $target }。
target-link-no_card = 这个牌组里没有“{ $card }”这张牌。
target-link-no_target = 这个牌组没有“{ $target }”这个目标数。

target-typed_deal-cards =
    { $count ->
        [4] 自选四张牌
        [6] 自选六个数字块
       *[other] 自选五张牌
    }
target-typed_deal-target = 目标数
target-typed_deal-how =
    { $deck ->
        [first] 输入四个 1 到 5 的数，比如 1 2 4 5，再输入一个 1 到 10 的目标数。
        [make_24] 输入四个 1 到 10 的数，比如 2 3 4 9。
        [full] 输入五个 1 到 25 的数，比如 2 7 9 12 20，再输入一个 1 到 25 的目标数。
        [big_numbers] 从 1 到 10 以及 25、50、75、100 中选六个数，比如 75 50 2 3 7 8，再输入一个 101 到 999 的目标数。
       *[other] 输入五个 1 到 10 的数，比如 2 3 8 8 9，再输入一个 1 到 10 的目标数。
    }
target-typed_deal-optional = 用于第一轮。不填就随机发牌。

setup-link-no_deal = 里面没有牌。
setup-link-card_count = 一道题要 { $needed } 张牌，里面有 { $count } 张。
setup-link-no_card = 没有“{ $card }”这张牌。牌只有 1 到 10。
setup-link-no_target = 里面没说要算出哪个数。
setup-link-no_rule = 没有“{ $rule }”这条规则。

target-preset-1 = 四张牌，上面有圆点可以数。用加减法算出 10 以内的数。
target-preset-2 = 只用加减法，至少用三张牌。
target-preset-3 = 五张牌，加减乘除，只用自然数。
target-preset-4 = 用上全部四张牌算出 24，只用自然数。
target-preset-5 = 中间可以出现分数和负数。
target-preset-6 = 从六个数字块中任选，算出一个三位数。
target-preset_name-1 = 数数起步
target-preset_name-2 = 初级
target-preset_name-3 = 五张牌
target-preset_name-4 = 算 24 点
target-preset_name-5 = 可用分数
target-preset_name-6 = 大数挑战
target-option-deck = 牌组
target-option-deck-primary = 1 到 10
target-option-deck-primary-tip = 五张牌和一个目标数，都是 1 到 10。
target-option-deck-first = 数数起步
target-option-deck-first-tip = 四张 1 到 5 的牌，带圆点。至少用两张，算出 10 以内的数。只用 + 和 −，得数不小于 0。
target-option-deck-make_24 = 算 24 点
target-option-deck-make_24-tip = 四张 1 到 10 的牌，全部用上，算出 24。
target-option-deck-full = 1 到 25
target-option-deck-full-tip = 五张牌和一个目标数。整副牌有 56 张，最大是 25。
target-option-deck-big_numbers = 大数挑战
target-option-deck-big_numbers-tip = 六个数字块，取自 1 到 10 以及 25、50、75、100。任选几个，算出 101 到 999 的数。+ − × ÷ 都可以用，只用自然数。
target-option-difficulty = 题目难度
target-option-difficulty-any = 不限
target-option-difficulty-easy = 简单
target-option-difficulty-medium = 中等
target-option-difficulty-hard = 困难
target-option-difficulty-adaptive = 刚刚好
target-option-difficulty-adaptive-tip = 不看提示就解出来，题会变难；想不出来，题会变简单。
target-option-winning = 每轮怎样算赢
target-option-winning-race = 抢答
target-option-winning-together = 一起赢
target-option-operations = 运算
target-option-numbers = 中间的得数
target-option-numbers-whole = 自然数
target-option-numbers-integers = 可用负数
target-option-numbers-fractions = 可用分数
target-option-minutes = 每题几分钟
target-option-minutes-null = 不计时
target-option-junior = 初级：至少用三张牌
target-option-advanced = 乘方和阶乘
target-option-hints = 提示
target-option-results = 点牌后的得数
target-option-results-shown = 自动算出
target-option-results-asked = 孩子自己算
target-badge-own_way = 自己想出来
target-badge-own_way-how = 不看提示，算出目标数。
target-badge-second_way = 一题两解
target-badge-second_way-how = 在“每日一题”里，找到算出目标数的第二种方法。
target-badge-five_ways = 小探险家
target-badge-five_ways-how = 用五种方法算出同一个目标数。
target-badge-four_signs = 四则全能
target-badge-four_signs-how = 在一个答案里用上 +、−、× 和 ÷。
target-badge-zero_or_one = 小魔术师
target-badge-zero_or_one-how = 算目标数时，用两个相同的数算出 0 或 1。
target-badge-below_zero = 深海潜水员
target-badge-below_zero-how = 算目标数时，中间用到比 0 小的数。
target-badge-through_fractions = 分数小桥
target-badge-through_fractions-how = 算目标数时，中间算出一个分数。
paper-sheet-target-number = 巧算目标数
paper-sheet-target-number-tip = 每次都是新题的练习纸，附答案。
paper-difficulty = 难度
paper-pages = 页数
