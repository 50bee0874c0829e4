target-impossible = 这些牌算不出 { $target }。
target-none_found = 在乘方和阶乘的搜索范围内没有找到解。
target-listing = 正在列出所有解法。六张牌可能要等一会儿，按 Ctrl-C 可停止。
target-bad-no_target = 请用 --target 指定要算出的数。
target-bad-not_whole = 牌和目标数都必须是整数。
target-bad-card_count = 请给出 { $fewest } 到 { $most } 张牌。
target-bad-card_value = 牌的范围是 0 到 { $highest }。
