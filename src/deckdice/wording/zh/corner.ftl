corner-unnamed = 我
corner-change = 修改
corner-another = 再加一个小朋友
corner-name_taken = 这个名字已经有小天地了，换一个吧。
corner-delete = 删除这个小天地
corner-delete_text = 里面的星星和徽章就再也找不回来了。
corner-new_stars = 新得 { $count } 颗星
corner-new_best = 你的新纪录！
corner-new_badges = 新徽章
corner-badges = 徽章：已得 { $count } 枚，共 { $all } 枚
corner-how = 算对一道题，或者算出目标数，就能得一颗星！
corner-sums = 做题赢星星
corner-claim = 这里的 { $count } 颗星是我以前赢的
corner-beaten = 你赢了！
corner-next = 下一个
corner-best = 你的最好成绩：{ $total }
corner-best_daily = 一天最多找到的方法：{ $total }

badge-to_get = 还没得到。{ $how }
badge-put_right = 改错小能手
badge-put_right-how = 做错以后再试一次，把它做对。
badge-carrying = 进位小能手
badge-carrying-how = 用竖式做一道进位加法。
badge-thousands = 大数小博士
badge-thousands-how = 说出千位上的数字表示多少。
badge-decimals = 小数小侦探
badge-decimals-how = 算对一道小数题。
badge-two_fractions = 最佳搭档
badge-two_fractions-how = 用两个分数凑成 1。
badge-three_fractions = 三合一
badge-three_fractions-how = 用三个分数凑成 1。
badge-unlike_fractions = 通分小达人
badge-unlike_fractions-how = 把分母不同的分数加起来。

daily-about = 每天都有新牌。你能找到几种方法？
daily-age = 你几岁了？
daily-done =
    { $count ->
        [0] 你今天试过啦，还可以再试试！
        [1] 你今天找到了 1 种方法。能找到 2 种吗？明天还有新题。
       *[other] 你今天找到了 { $count } 种方法。还能更多吗？明天还有新题。
    }

opponent-hello-easy = { $name }刚学会这个游戏，特别喜欢玩。
opponent-hello-medium = { $name }会几个小妙招。
opponent-hello-hard = { $name }每一步都想得很认真。
opponent-hello-expert = { $name }是冠军。你能赢吗？
opponent-next = 接下来，{ $name }想和你比一比！
opponent-all_beaten = 你战胜了冠军！

opponent-round-you-1 = 哇！这一轮你赢了。
opponent-round-you-2 = 真聪明！我也要试试这招。
opponent-round-you-3 = 嘀！你真厉害。
opponent-round-you-4 = 你让我的齿轮转得飞快！
opponent-round-me-1 = 这次是我运气好！
opponent-round-me-2 = 真好玩，你让我想了好久。
opponent-round-me-3 = 呼！我可费了好大劲。
opponent-round-me-4 = 我喜欢和你一起玩。
opponent-round-both-1 = 这一轮我们都赢了！
opponent-round-both-2 = 我们俩不相上下。
opponent-game-you-1 = 你做到了！这局真精彩。
opponent-game-you-2 = 为你欢呼！能教教我吗？
opponent-game-you-3 = 玩得真棒！我用铁手给你鼓掌。
opponent-game-me-1 = 真精彩！再来一局好吗？
opponent-game-me-2 = 谢谢你陪我玩。下次说不定就是你赢！
opponent-game-me-3 = 你让我动了好多脑筋。再来一局？
opponent-game-both-1 = 我们都赢了！我最喜欢这样。
