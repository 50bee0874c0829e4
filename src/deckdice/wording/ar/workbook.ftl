book-sheet-grid = الصف بحسب المهارة
book-sheet-now = بحسب الطالب والمهارة
book-sheet-months = شهرا بشهر

summary-column-pupil = الطالب
summary-column-skill = المهارة
summary-column-answers = الإجابات
summary-column-first_tries = صحيح من أول محاولة
summary-column-accuracy = صحيح من أول محاولة (%)
summary-column-hints = التلميحات
summary-column-standing = مستوى التقدم
summary-column-misconceptions = المفاهيم الخاطئة الملحوظة
summary-column-skipped = مجموع مرات التخطي
summary-column-needs = بحاجة إلى دعم في
summary-column-watch = يستحق المتابعة
summary-column-advice = ما يمكن تجربته
summary-sheet-pupils = من يحتاج إلى دعم
summary-sheet-skills = بحسب الطالب والمهارة
summary-reason = { $need }: { $evidence }

book-column-pupil = الطالب
book-column-standing = مستوى التقدم
book-column-level = المستوى
book-column-answers = الإجابات
book-column-right = صحيح من أول محاولة
book-column-day = تاريخ آخر عمل
book-column-month = الشهر
book-column-misconceptions = المفاهيم الخاطئة
