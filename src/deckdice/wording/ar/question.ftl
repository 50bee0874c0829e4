question-title = ماذا كنت ستفعل؟
question-choose = اضغط على اختيارك.
question-chosen = شكرا! ما زال بإمكانك تغيير رأيك.
question-voted = صوّت { $count } من { $pupils }.
question-votes =
    { $count ->
        [zero] { $count } أصوات
        [one] صوت واحد
        [two] صوتان
        [few] { $count } أصوات
        [many] { $count } صوتا
       *[other] { $count } صوت
    }
question-exact = هذه نتيجة دقيقة.
question-estimate = هذه نتيجة تقديرية.
question-in_ten = يفوز في نحو { $count } من 10
question-percent = { $percent }%
question-about_percent = نحو { $percent }%
question-best = أفضل اختيار
question-works = ما زال الحل ممكنا
question-dead_end = طريق مسدود
