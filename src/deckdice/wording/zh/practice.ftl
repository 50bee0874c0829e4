practice-title = 练习
practice-this = 练一练
practice-this_named = 练一练：{ $what }
practice-choose = 选择要练习的内容
practice-next_for = 给{ $name }：{ $what }
practice-about = 十道专项练习题。在屏幕上做时，难度会随孩子的表现调整。
practice-about_set = 十道题，难度会随每个孩子的表现调整。孩子登录后随时可以做，结果会记入班级档案。
practice-everyone = 全选
practice-set =
    { $count ->
        [0] 请选择学生
       *[other] 给 { $count } 个孩子布置练习
    }
practice-is_set = 已给{ $names }布置练习。
practice-start = 现在开始
practice-worksheet = 练习纸
practice-key_apart = 答案单独印在一页上。
practice-name = 姓名
practice-key = 答案：{ $what }
practice-finished = 全做完啦！
practice-stars =
    { $count ->
        [0] 这些题有点难，可你坚持下来了。本领就是这样学会的！
        [1] 你坚持下来了，还得了一颗星。真棒！
       *[other] 你得了 { $count } 颗星。真棒！
    }
practice-more = 再来十题
practice-play = 玩个游戏

own-lesson = 去玩班里的游戏
own-game_on = 同学们正在玩，快来加入吧！
own-practise = 练习：{ $what }
own-carry_on = 继续：{ $what }（共 { $count } 题，已做 { $done } 题）
own-practice_of = { $name }的练习
own-nothing = 现在没有要做的事，在这里等老师吧。
own-finished = 我做完了
