setup-who = 谁来玩？
setup-way-computer = 我和电脑
setup-way-alone = 我自己
setup-way-together = 和朋友同屏玩
setup-name = 你的名字（可不填）
setup-people = 人数或队数
setup-names = 名字，每行一个（可不填）
setup-list-count = { $count } 个名字：
setup-list-too_many = 太多了，最多只能有 { $most } 个。
setup-computers = 电脑玩家
setup-level = 电脑水平
setup-age = 年龄
setup-ages = { $youngest }～{ $oldest } 岁
setup-ages_up = { $youngest } 岁起
setup-more = 更多选项
setup-sounds = 打开音效
setup-shared = 有人发给你这道题。你能解出来吗？
setup-new_deal = 换一道新题
setup-link-mistake = 这个链接有错误。{ $what }
setup-passphrase = 这台服务器的口令

paper-sheet = 打印内容
paper-players = 人数
paper-names = 名字，每行一个（可不填）
paper-blank = 留横线手写
paper-unprintable = { $names }中有无法打印的字，会留出横线供手写名字。
paper-in_english = 这些材料还不能用中文打印，将以英文打印。
paper-size = 纸张
paper-size-a4 = A4
paper-size-letter = Letter
paper-make = 下载 PDF
paper-making = 正在生成 PDF…

how-short = 规则

name-list_too_long = 名单太长了，最多 { $most } 个字符。请试试只复制名字。
name-too_many = 名单太长了，最多 { $most } 个名字。

notes-title = 教学建议
notes-link = 教学建议：{ $game }

level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 高手

print-no_sheet = 没有这种材料。可选的有：{ $sheets }。
print-no_paper = 没有这种纸张大小。可选的有：{ $papers }。
print-no_setting = 所有材料都没有“{ $name }”这项设置。
print-bad_settings = 无法按这些设置打印。
print-too_many_players = 这份材料最多供 { $most } 人使用。
print-long_name = 名字最多 { $most } 个字。
print-no_fonts = 缺少打印用的字体。请重新安装 Deck & Dice。
