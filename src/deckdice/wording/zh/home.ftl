home-tagline = 选个游戏吧！
home-join = 加入课堂
home-teach = 我是老师
home-carry_on = 继续
home-carry_on_list = 没玩完的游戏
home-your_class = 您的教室 { $code }
home-in_class = { $name }，在教室 { $code }
home-score = { $name }：{ $total }
home-played = 上次玩：{ $date }
home-delete_label = 删除这局“{ $game }”
home-delete_title = 删除这局游戏？
home-delete_text = 这局的得分就再也找不回来了。

book-title = 班级档案
book-invitation = 把班级的名单、分组和学习进展保存下来，下节课接着用。
book-another = 其他班级档案
book-going = 班级档案“{ $name }”已很久没有使用，将于 { $date } 删除。
book-keep = 打开并保留
