low-call_too_early = 等每个人都轮过一次才能喊。
low-must_draw = 好久没人摸牌了，这次你必须摸牌。
low-must_swap = 你拿了明牌，要用它换掉自己的一张牌。
low-position = 第 { $position } 张：{ $card }
low-ready = 记好了，盖上
low-draw = 摸牌
low-draw_label = ，还剩 { $count } 张
low-left = 剩 { $count } 张
low-take = 拿牌
low-discard = 弃牌
low-discards = 明牌
low-empty = 没有牌
low-top_card = 最上面的牌
low-you_drew = 你摸到：{ $card }
low-call = 我最小！
low-who_called = 谁喊了“我最小！”？
low-no_call = 没人喊，点错了
low-called =
    { $who ->
        [you] 你喊了“我最小！”。这个回合过后，本轮结束。
       *[other] { $name }喊了“我最小！”。这个回合过后，本轮结束。
    }
low-curtain = 把屏幕交给{ $name }。
low-curtain_others = 其他人别看哟！
low-curtain_lift = 我是{ $name }
low-on_top = 。明牌是：{ $card }
low-ran_out = 牌摸完了。

low-option-cards-whole-tip = 王牌是 0，A 是 1。没有花牌。
low-option-cards-halves-tip = 王牌是 0，A 是 1。J、Q、K 都是 1/2。
low-option-cards-quarters-tip = 王牌是 0，A 是 1。J 是 1/4，Q 是 1/2，K 是 3/4。
low-option-cards-eighths-tip = 王牌是 0，A 是 1。J 是 1/8，Q 是 1/4，K 是 3/8。
low-option-cards-decimals-tip = 王牌是 0，A 是 1。J 是 0.25，Q 是 0.5，K 是 0.7。
low-option-cards-equivalents-tip = 王牌是 0，A 是 1。J 是 1/4，Q 是 1/2，K 是 3/4，用分数、小数、百分数或图形表示。
low-option-cards-mixed-tip = 王牌是 0，A 是 1。J 是 1/4，Q 是 1/3，K 是 1/2。

low-reminder-aim = 把大牌换成小牌。
low-reminder-any_time = 觉得自己最小？随时可以喊“我最小！”。
low-reminder-after_circuit = 觉得自己最小？每人都轮过一次后，就可以喊“我最小！”。
low-reminder-risk = 真的最小，就记 0 分。要是别人更小，或者和你一样小，你就要加 10 分。

low-prompt-pick =
    { $who ->
        [you] 选两张牌看一看。
       *[other] { $name }，选两张牌看一看。
    }
low-prompt-pick_another = 再选一张。
low-prompt-remember = 记住这两张！
low-prompt-wait = 正在等{ $names }…
low-prompt-watch = 轮到{ $name }了。
low-prompt-choose =
    { $who ->
        [you] 轮到你了。摸一张牌，或者拿明牌。
       *[other] { $name }，摸一张牌，或者拿明牌。
    }
low-prompt-must_draw =
    { $who ->
        [you] 轮到你了。这次必须摸牌。
       *[other] { $name }，这次必须摸牌。
    }
low-prompt-drawn = 换牌，还是弃牌？
low-prompt-taken = 用它换掉你的哪张牌？

low-guide-pick = 牌越小越好。点四张里的两张看一看。只能看这一次哟！
low-guide-remember = 先点一张，再点另一张，就能换位置。试试把小的放在左边。
low-guide-wait = 等的时候，在心里念一念你的两张牌。
low-guide-choose = 明牌小吗？小就拿走。不小就点背面朝上的牌堆，摸一张。
low-guide-must_draw = 好久没人摸牌了，点一下背面朝上的牌堆。
low-guide-drawn = 这张小吗？小就点你的一张大牌，换掉它。不小就点“弃牌”。
low-guide-taken = 点你最大的牌，或者没看过的牌。
low-guide-watch = 留心别人拿了什么牌，弃了什么牌。
low-guide-call = 你的牌加起来最小吗？点“我最小！”就能记 0 分。可要是喊错了或者打平，就要加 10 分。

low-event-turned_up = 明牌是：{ $card }。
low-event-drew =
    { $who ->
        [you] 你摸了一张牌。
       *[other] { $name }摸了一张牌。
    }
low-event-took =
    { $who ->
        [you] 你拿走了：{ $card }。
       *[other] { $name }拿走了：{ $card }。
    }
low-event-swapped =
    { $who ->
        [you] 你换了第 { $position } 张牌，换出来的是：{ $card }。
       *[other] { $name }换了第 { $position } 张牌，换出来的是：{ $card }。
    }
low-event-discarded =
    { $who ->
        [you] 你弃掉了：{ $card }。
       *[other] { $name }弃掉了：{ $card }。
    }
low-event-called =
    { $who ->
        [you] 你喊了“我最小！”
       *[other] { $name }喊了“我最小！”
    }

low-result-won =
    { $who ->
        [you] 你喊对了，你真的最小！
       *[other] { $name }喊对了，真的最小！
    }
low-result-lost =
    { $who ->
        [you] 你喊了，可是有人的牌更小，或者一样小。
       *[other] { $name }喊了，可是有人的牌更小，或者一样小。
    }
low-result-ran_out = 牌摸完了，大家各自把牌加起来。

low-score-hand = 一共 { $hand }
low-score-won = 喊对了，记 0 分！
low-score-lost = 喊错加 10 分：{ $score }

low-how-1 = 你有四张背面朝上的牌。选两张看一看，只能看一次，要记住哟。
low-how-2 = 王牌是 0，A 是 1。花牌（J、Q、K）都比 1 小，是好牌。
low-how-3 = 轮到你时，可以拿明牌，换掉自己的一张牌。也可以从牌堆摸一张，再决定换牌还是弃牌。
low-how-4 = 换牌之前，不能偷看要换掉的牌。
low-how-5 = 觉得自己的四张牌加起来最小，就喊“我最小！”，没轮到你也能喊。喊了以后，这一轮就结束。
low-how-6 = 如果你的牌加起来比别人的都小，就记 0 分。不然就把你的牌加起来，再加 10 分。其他人只要把自己的牌加起来。
low-how-7 = 最后一轮结束后，总分最小的人获胜。
low-how-8 = 可以玩整数、分数或小数。每张花牌上都写着它表示多少。

low-tips-1 = 每次都按同样的顺序摆牌，更容易记住。
low-tips-2 = 从最大的牌加起，再找找能凑成 1 的分数。
low-tips-3 = 位数多的不一定大：0.25 比 0.7 小。

coach-low-should_draw = 你拿了明牌 { $card }。你没见过的 { $unseen } 张牌里，有 { $count } 张比它小，所以摸牌更好。
coach-low-no_gain = 你拿了明牌 { $card }，可它很难让你的得分变小。如果摸牌，不想要还可以弃掉。
coach-low-should_take = 你没拿明牌 { $card }。你没见过的 { $unseen } 张牌里，只有 { $count } 张比它小，所以它值得拿。
coach-low-should_take_lowest = 你没拿明牌 { $card }。你没见过的 { $unseen } 张牌里，没有一张比它小，所以应该拿它。
coach-low-good_take = 好眼力！你拿了明牌 { $card }。你没见过的 { $unseen } 张牌里，只有 { $count } 张比它小。
coach-low-good_take_lowest = 好眼力！你拿了明牌 { $card }。你没见过的 { $unseen } 张牌里，没有一张比它小。
coach-low-good_draw = 选得好！你没拿明牌 { $card }，而是摸了一张。你没见过的 { $unseen } 张牌里，有 { $count } 张比那张明牌小。
coach-low-swapped_up = 你把 { $other } 换成了 { $card }，手牌多了 { $points } 分。换掉的那张你是见过的。在心里念一念自己的牌，就更容易记住。
coach-low-should_swap = 你弃掉了 { $card }，可手里还有一张 { $other }。换一下，手牌就能少 { $points } 分。
coach-low-wrong_card = 你换进了 { $card }，却留着 { $other }。要是换掉那一张，手牌就能少 { $points } 分。
coach-low-blind_swap = 你用 { $card } 换掉了一张没看过的牌。你没见过的 { $unseen } 张牌里，只有 { $count } 张比 { $card } 大，这样换有点冒险。
coach-low-should_try_unknown = 你拿到了 { $card }。你没见过的 { $unseen } 张牌里，有 { $count } 张比它大，可以试试用它换掉一张没看过的牌。
coach-low-good_swap = 记性真好！你把 { $other } 换成了 { $card }，手牌少了 { $points } 分。
coach-low-good_try = 想得好！你用 { $card } 换掉了一张没看过的牌。你没见过的 { $unseen } 张牌里，有 { $count } 张比 { $card } 大。
coach-low-good_discard = 选得好！你弃掉了 { $card }，它太大了，帮不上忙。
coach-low-risky_call =
    { $count ->
        [1] 这次喊得有点冒险。从你见过的牌来看，10 次里大约只有 1 次是你最小，甚至更少。喊错要加 10 分。
       *[other] 这次喊得有点冒险。从你见过的牌来看，10 次里大约只有 { $count } 次是你最小。喊错要加 10 分。
    }
coach-low-bold_call =
    { $count ->
        [1] 这次喊得真勇敢！从你见过的牌来看，10 次里大约有 1 次是你最小，甚至更少。
       *[other] 这次喊得真勇敢！从你见过的牌来看，10 次里大约有 { $count } 次是你最小。
    }
coach-low-good_call =
    { $count ->
        [9] 喊得正是时候。从你见过的牌来看，10 次里大约有 9 次是你最小，甚至更多。
       *[other] 喊得正是时候。从你见过的牌来看，10 次里大约有 { $count } 次是你最小。
    }
coach-low-missed_call =
    { $count ->
        [9] 第 { $turn } 回合后，你就可以喊“我最小！”了。从你见过的牌来看，10 次里大约有 9 次是你最小，甚至更多。
       *[other] 第 { $turn } 回合后，你就可以喊“我最小！”了。从你见过的牌来看，10 次里大约有 { $count } 次是你最小。
    }
