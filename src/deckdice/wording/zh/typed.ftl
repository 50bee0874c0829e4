typed-plus = 加, 加上, 再加, 再加上
typed-minus = 减, 减去, 减掉, 去掉, 再减, 再减去
typed-times = 乘, 乘以, 乘上, 再乘, 再乘以
typed-divide = 除以, 再除以
typed-power = { "" }
typed-factorial = 阶乘, 的阶乘
typed-equals = 等于, 就等于, 得, 得到, 得出, 是, 就是, 剩, 还剩, 剩下
typed-and = 和, 与, 又
typed-then = 然后, 接着, 再, 再算, 再用, 先, 先算, 先用, 首先, 最后, 所以, 那么, 完成, 好了, 搞定, 简单, 耶, 哈哈
typed-step = 步骤
typed-answer = 答, 答案, 答案是, 我的答案, 我的答案是, 结果, 结果是
typed-ace = a, 尖
typed-point = 点
typed-over = { "" }
typed-numbers = 两 2, 俩 2, 仨 3, 幺 1, 〇 0, 一十 10, 两百 200, 两千 2000, 两万 20000
typed-units = 半 1/2, 个二分之一 1/2, 个三分之一 1/3, 个四分之一 1/4, 个六分之一 1/6, 个八分之一 1/8, 个十二分之一 1/12,
    个一百 100, 个一千 1000, 个一万 10000
