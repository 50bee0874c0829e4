book-sheet-grid = 全班技能一览
book-sheet-now = 按学生和技能
book-sheet-months = 每月情况

summary-column-pupil = 学生
summary-column-skill = 技能
summary-column-answers = 答题数
summary-column-first_tries = 一次做对
summary-column-accuracy = 一次做对（%）
summary-column-hints = 提示
summary-column-standing = 掌握情况
summary-column-misconceptions = 发现的误区
summary-column-skipped = 跳过的总题数
summary-column-needs = 需要帮助的内容
summary-column-watch = 值得留意
summary-column-advice = 辅导建议
summary-sheet-pupils = 谁需要帮助
summary-sheet-skills = 按学生和技能
summary-reason = { $need }：{ $evidence }

book-column-pupil = 学生
book-column-standing = 掌握情况
book-column-level = 难度
book-column-answers = 答题数
book-column-right = 一次做对
book-column-day = 上次练习
book-column-month = 月份
book-column-misconceptions = 误区
