book-about = 名单只需粘贴一次。以后孩子用登录卡或三个图案就能进入，每节课都会记入学习进展。无需注册账号。
book-way-new = 新建
book-way-key = 我有密钥
book-way-import = 导入
book-class_name = 班级名称
book-register = 名单
book-register_tip = 可从表格中粘贴，也可每行输入一个名字。只保存下面显示的名字。
book-names = 名字，每行一个
book-make = 建立班级档案
book-holds = 班级档案里存了什么
book-holds_text = 班级名称、分组和上一节课的设置。每个孩子的名字、动物头像、图案密码和登录卡、额外帮助、练习、按日期记录的答对和答错次数，以及部分错题的原始答案。访客输入的名字及其答题记录。档案只存放在这台服务器上，只有密钥才能打开。
book-kept_for = 班级档案 13 个月无人使用就会被删除。最后两个月，存有密钥的每台设备都会在首页提醒。
book-key = 您的密钥
book-key_tip = 密钥在您打印的那张纸上，也可以直接扫描纸上的二维码。
book-open = 打开班级档案
book-open_with_key = 用密钥打开
book-no_key = 这台设备上没有该班级档案的密钥。
book-file = 导出的文件
book-file_tip = 文件会成为这台服务器上的一份班级档案，并配有新密钥。图案密码不变。
book-importing = 正在导入…
book-subtitle = 班级档案 · { $count } 名学生
book-tab-lesson = 上课
book-tab-pupils = 学生
book-tab-groups = 小组
book-tab-progress = 进展
book-tab-settings = 设置

book-open_lesson = 开始上课
book-first_lesson = 每个孩子都要用自己的三个图案进入。请先在“学生”页打印登录卡。
book-lesson_open = 这个班正在上课。
book-to_lesson = 回到课堂
book-new_lesson = 开始一节新课
book-closes_last = 这会结束正在上的课。答题记录已存入档案。

book-print_cards = 打印登录卡
book-print_card = 打印这张卡
book-add = 添加学生
book-tap_a_name = 点名字可以改名、提供额外帮助或查看图案密码。
book-their_pictures = 图案和登录卡
book-locked_out = 今天{ $names }的图案输错次数过多。登录卡仍可使用。
book-allow_tries = 允许再试
book-new_card = 更换登录卡和图案
book-new_card-title = 给{ $name }换一张新卡？
book-new_card-text = 旧卡和旧图案都会失效。
book-delete_pupil = 删除这名学生
book-delete_pupil-title = 删除{ $name }？
book-delete_pupil-text = 名字和全部答题记录将被永久删除。

book-show_key = 查看或打印
book-new_key = 更换密钥
book-new_key-title = 更换“{ $name }”的密钥？
book-new_key-text = 纸上和其他所有设备上的旧密钥都会失效。已在当前课堂里的人可以留到下课。
book-forget = 从这台设备移除
book-forget-title = 从这台设备移除“{ $name }”？
book-forget-text = 班级档案仍保留在服务器上。再次打开时，需要用到打印的密钥。
book-class_code = 班级码
book-class_code_is = 输入 { $code } 会显示全班的名字，方便孩子找到自己。请只告诉本班学生和家长。
book-new_code = 更换班级码
book-new_code-title = 更换“{ $name }”的班级码？
book-new_code-text = 旧班级码和所有登录卡都会失效，需要重新打印登录卡。图案不变。
book-export = 全部导出
book-delete = 删除班级档案
book-delete-title = 删除“{ $name }”？
book-delete-text = 所有孩子的名字和答题记录将被永久删除。如果以后可能用到，请先导出。

key-of = 班级档案“{ $name }”的密钥
key-why = 请打印或抄写下来，放在孩子找不到的地方。在其他设备上只能凭它进入，丢失后谁也无法帮您找回。
key-how = 扫描二维码。或访问 { $address }，依次选择“我是老师”“班级档案”“我有密钥”。
key-qr = 打开班级档案的二维码
key-kept = 我已保存好

cards-title = 学生登录卡
cards-about = 剪开后每个孩子发一张。如果这台电脑的地址变了，图案仍可使用，但二维码需要重新打印。
cards-other_address = 换一个地址
cards-qr = { $name }的登录卡上的二维码
cards-or_type = 或访问 { $address }，点“加入课堂”，输入 { $code }

group-about = 同组的孩子坐在一起，按本组的难度玩。人多的小组会分成几桌，未分组的孩子随机入座。
group-add = 添加小组
group-change = 修改{ $name }
group-numbered = 第 { $number } 组
group-none = 未分组
group-name = 小组名称
group-level = 难度
group-level_tip = 设了年龄的小组，每个游戏都按该年龄的设置来玩。孩子看不到这一项。全班一起玩时，大家难度相同。
group-as_class = 与全班相同
group-age = { $age } 岁
group-save = 保存小组
group-break_up = 解散小组
group-suggest = 推荐分组
group-too_soon = 推荐依据的是孩子的答题情况，上完第一节课后才会有。
group-by = 依据
group-by_all = 所有技能
group-band-needs_help = 需多加辅导
group-band-getting_on = 稳步前进
group-band-ready = 可以提高
group-replaces = 这会替换您现有的小组及其难度。
group-use = 采用这个分组

progress-none = 还没有答题记录。
progress-needs = 现在谁需要帮助
progress-how = 依据每个孩子在所示难度下最近的答题情况。点格子可布置练习，点名字可查看个人页面。
progress-set_practice = 布置练习
progress-reports = 给家长的报告
progress-waiting = 待完成的练习：{ $count }
progress-waiting_one = { $name }：{ $what }（共 { $count } 题，已做 { $done } 题）
progress-take_back = 撤回
progress-cell = { $name }：{ $what }
progress-lately = 最近 { $answers } 题中有 { $right } 题一次做对。上次练习：{ $date }。

guest-worked = 访客“{ $name }”在 { $date } 答了 { $count } 题。
guest-whose = 这是谁做的？
guest-title = 访客“{ $name }”是谁？
guest-new_pupil = 如果是新同学，请先在“学生”页添加。
guest-give = 记到{ $name }名下
guest-delete = 删除答题记录
guest-delete-title = 删除{ $name }的答题记录？
guest-delete-text = 记录将被永久删除。

child-from =
    依据孩子 { $days } 天里在游戏中自己做的计算{ $practised ->
        [0] {""}
       *[other] ，以及练习中的 { $practised } 次作答
    }，与掷骰子、摸牌的运气无关。下面是孩子自己的错题，可以一起聊一聊。
child-nothing = 班级档案里还没有答题记录。
child-month = { $month }：{ $answers } 题中有 { $right } 题一次做对
child-try = 一起试一试：
child-wrong-sum = 计算 { $asked }，孩子写的是 { $given }，应为 { $right }。
child-wrong-digit = 问 { $asked } 中的 { $digit } 表示多少，孩子写的是 { $given }，应为 { $right }。
child-wrong-order = 孩子排出的顺序是 { $given }，应为 { $right }。

book-standing-too_few = 答题太少
book-standing-needs_help = 需要帮助
book-standing-watch = 需要留意
book-standing-getting_there = 基本掌握
book-standing-improving = 有进步
book-standing-secure = 已掌握
book-standing-ready = 可以提高

book-column-skill = 技能

book-wrong_key = 这个密钥打不开此班级档案。可能是输错了，或者密钥已更换。
book-name = 请给班级起个名称，最多 { $longest } 个字。
book-full = 一份班级档案最多容纳 { $most } 名学生。
book-groups_changed = 分组刚在另一个标签页或另一台设备上改动过。请核对后重新保存。
book-no_such_guest = 这位访客的答题记录已经处理过了。
book-too_many_lessons = 一份班级档案最多记录 { $most } 节课。请导出这一份，再新建一份。
book-too_much_practice = { $name }已有 { $most } 组练习待完成。请先撤回一组。
book-too_many_entries = { $name }在这份档案里已有 { $most } 条答题记录，达到了上限。
book-not_an_export = 这个文件不是 Deck & Dice 导出的班级档案，或者已经损坏。
book-newer_export = 这个文件来自更新版本的 Deck & Dice。请升级后再试。
