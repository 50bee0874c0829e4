terminal-not_an_addition = 请输入 2 到 { $most } 个数，中间用 + 连接，例如 "5.61 + 23"。
