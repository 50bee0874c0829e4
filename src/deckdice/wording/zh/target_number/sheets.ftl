print-title-target-number = 巧算目标数
print-target-first = 算出目标数。至少用 2 张牌，可以用加法（+）和减法（−）。
print-target-all =
    { $deck ->
        [make_24] 算出 24。四张牌都要用，每张用一次，顺序不限。
        [big_numbers] 算出目标数。数字块任你选，每个只用一次，顺序不限。
       *[other] 算出目标数。五张牌都要用，每张用一次，顺序不限。
    }可以用 { $signs } 和括号。
print-target-junior = 算出目标数。至少用三张牌，每张只用一次，顺序不限。可以用 { $signs } 和括号。
print-target-numbers-whole = 得数都要是整数，而且不能小于 0。
print-target-numbers-integers = 中间可以出现负数。
print-target-numbers-fractions = 中间可以出现分数和负数。
print-target-target = 目标数
print-target-makes = 目标数 { $target }
print-target-level-any = 混合
print-target-level-easy = 简单
print-target-level-medium = 中等
print-target-level-hard = 困难
print-target-set = 第 { $seed } 套
print-target-key = 参考答案
print-target-key_note = 每题只列出一种方法。多数题还有别的方法，算对的都可以。
