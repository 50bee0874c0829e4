print-title-deck = 扑克牌
print-title-low-score = 比比谁最小
print-title-fractions = 分数条和分数圆
print-deck-note = 请用厚卡纸打印，以免透出牌面。沿虚线剪开。
print-low-aim = 让你的四张牌加起来最小。
print-low-need = 用一副带王牌的扑克牌，9 人或以上用两副。
print-low-need-whole = 用一副带两张王牌的扑克牌，去掉所有的 J、Q、K。7 人或以上用两副。
print-low-forms = 不同的花色分别用分数、小数、百分数或图形表示同一个数。
print-low-values = 每张牌表示多少
print-low-example = 这手牌一共是
print-low-deal = 每人发四张牌，背面朝上。看其中两张，再把四张按任意顺序扣着摆好。要记住哟：之后不能再看，也不能移动！
print-low-start = 把剩下的牌背面朝上叠成一堆。翻开最上面一张放在旁边，作为明牌堆。
print-low-turn = 轮到你时，可以拿最上面的明牌，换掉自己的一张牌。也可以摸一张背面朝上的牌，再决定换牌还是弃牌。换之前不能偷看！新牌扣着放好，旧牌放到明牌堆上。如果连续三圈没人摸牌，下一个人就必须摸牌。
print-low-call-any_time = 觉得自己的牌最小？随时可以喊“我最小！”。正拿着牌的人先走完这个回合，然后大家亮牌，各自加起来。
print-low-call-after_circuit = 觉得自己的牌最小？每人都轮过一次后，随时可以喊“我最小！”。正拿着牌的人先走完这个回合，然后大家亮牌，各自加起来。
print-low-score = 如果你喊了，而且你的牌加起来比别人的都小，就记 0 分。不然就把你的牌加起来，再加 10 分。其他人只要把自己的牌加起来。
print-low-run_out = 如果牌堆摸完了还没人喊，就走完这个回合，然后大家各自把牌加起来。
print-low-win =
    { $count ->
        [1] 得分最小的人获胜。
       *[other] 每轮换一个人先开始。{ $count } 轮后，总分最小的人获胜。
    }
print-fractions-bars = 分数条
print-fractions-bars-try = 沿线剪开。{ $cards ->
        [quarters] 几个四分之一能盖住二分之一？一整条呢？一条半呢？
        [eighths] 几个八分之一能盖住四分之一？二分之一呢？四分之三呢？
        [decimals] 哪几片能盖住 0.7？0.25 和 0.5 哪个长？
        [equivalents] 哪几片一样大？你有几种方法拼出 75%？
       *[other] 几个十二分之一能盖住二分之一？三分之一呢？四分之一呢？
    }
print-fractions-circles = 分数圆
print-fractions-circles-try = 先剪下圆，再剪开每一份。你能找到几种不同的方法，拼出一个整圆？
