nasty-name = 数字捣蛋鬼
nasty-tagline = 组成最棒的数，把不要的数字送给别人！
nasty-topic = 认识数位 · 5～12 岁

nasty-roll = 掷骰子
nasty-die_shows = 骰子掷出了 { $digit }

nasty-tagline_nice = 掷骰子，组成最棒的数！
