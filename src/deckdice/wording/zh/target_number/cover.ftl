target-name = 巧算目标数
target-tagline = 用牌上的数，算出目标数。
target-topic = + − × ÷ · 5 岁起
