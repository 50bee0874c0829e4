app-name = Deck & Dice

page-back = 返回
page-home = 首页
page-close = 关闭
page-cancel = 取消
page-done = 完成
page-print = 打印
page-reload = 再试一次
page-broken = 哎呀，页面出了点问题。别担心，你的游戏还在。

net-unreachable = 现在连不上游戏。检查一下 Wi-Fi，再试一次。
net-slow = 请稍等…
net-waiting = 现在连不上游戏。正在重试…
net-offline = 网络断开了，正在重连…你的游戏还在。

list-and = { $some }、{ $last }
list-comma = { $some }、{ $next }
list-more = 另外 { $count } 人

field-more = { $label }：增加
field-fewer = { $label }：减少
field-value = { $label }：{ $value }
field-on = 开
field-off = 关

home-delete = 删除

how-title = 怎么玩
how-tips = 小窍门

settings-title = 设置
settings-here = 保存在这台设备上
settings-language = 语言
settings-theme = 颜色
settings-theme-auto = 跟随设备
settings-theme-table = 绿色桌面
settings-theme-dark = 深色
settings-theme-contrast = 高对比度
settings-sounds = 音效
settings-readAloud = 朗读
settings-no_voice = 这台设备没有自带中文语音，可以在设备的设置里添加。
settings-voice_sample = 我会把游戏内容读给你听。
settings-quick = 电脑快速出招
settings-guide = 一步一步教我玩

join-title = 加入课堂
join-code = 教室码
join-letters = 请把键盘切换成英文字母再输入。
join-name = 你的名字
join-button = 加入
join-moved = 我刚才在别的设备上玩
join-new = 我第一次进这个教室
join-seat_code = 座位码
join-seat_code_tip = 向老师要一个座位码，就能把座位换到这台设备上。

guide-off = 我会玩了，关掉这些提示
leave-button = 离开
leave-title = 要离开游戏吗？
leave-home = 游戏会在首页等你。记得一周内回来，不然这台设备可能会忘了它。
leave-class = 座位给你留着，可以从首页回来。
leave-not_me = 我不是{ $name }

are_you-question = 你是{ $name }吗？
are_you-yes = 对，我是{ $name }
are_you-no = 不，我是别人

way_back-open = 回到 { $code } 的教师页面
way_back-lost = 这是教师页面。教室只能用创建时的浏览器和地址打开。
way_back-step-1 = 用同一个浏览器访问您最初使用的地址。在运行游戏的电脑上，通常是 { $address }。
way_back-step-2 = 教室会在那里打开，或列在首页上。
way_back-step-3 = 如果想改在这里使用，请在那里打开“教室设置”，选择“换到其他设备”。

corner-title = 我的小天地
corner-stars = { $count } 颗星

setup-play = 开始玩
paper-title = 打印

own-page = 我的页面
own-while_waiting = 做我的练习

check-title = 检查网络连接

sign_in-leaving = 座位给你留着，用登录卡或你的三个图案就能回来。
