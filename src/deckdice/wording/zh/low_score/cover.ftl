low-name = 比比谁最小
low-tagline = 让你的四张牌加起来最小。
low-topic = 加法和分数 · 6～12 岁
