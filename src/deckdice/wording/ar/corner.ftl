corner-unnamed = أنا
corner-change = تغيير
corner-another = أضف طفلا آخر
corner-name_taken = لهذا الاسم ركن من قبل. جرب اسما آخر.
corner-delete = احذف هذا الركن
corner-delete_text = ستختفي نجومه وأوسمته ولن تعود.
corner-new_stars =
    { $count ->
        [zero] { $count } نجوم جديدة
        [one] نجمة جديدة
        [two] نجمتان جديدتان
        [few] { $count } نجوم جديدة
        [many] { $count } نجمة جديدة
       *[other] { $count } نجمة جديدة
    }
corner-new_best = أفضل نتيجة لك!
corner-new_badges = أوسمة جديدة
corner-badges = الأوسمة: { $count } من { $all }
corner-how = حل مسألة حلا صحيحا، أو كوّن العدد الهدف، لتربح نجمة!
corner-sums = اربح نجوما بحل المسائل
corner-claim =
    { $count ->
        [zero] أنا ربحتُ { $count } نجوم هنا من قبل
        [one] أنا ربحتُ النجمة هنا من قبل
        [two] أنا ربحتُ النجمتين هنا من قبل
        [few] أنا ربحتُ { $count } نجوم هنا من قبل
        [many] أنا ربحتُ { $count } نجمة هنا من قبل
       *[other] أنا ربحتُ { $count } نجمة هنا من قبل
    }
corner-beaten = فزت!
corner-next = التالي
corner-best = أفضل نتيجة لك: { $total }
corner-best_daily = أكثر عدد من الطرق في يوم: { $total }

badge-to_get = ليس بعد. { $how }
badge-put_right = مصحح الأخطاء
badge-put_right-how = حاول مرة أخرى بعد خطأ، وأجب إجابة صحيحة.
badge-carrying = بطل الجمع
badge-carrying-how = اجمع رأسيا مع الحمل.
badge-thousands = مفكر كبير
badge-thousands-how = اذكر قيمة رقم في منزلة الألوف.
badge-decimals = صياد الفاصلة
badge-decimals-how = حل مسألة فيها أعداد عشرية حلا صحيحا.
badge-two_fractions = ثنائي رائع
badge-two_fractions-how = كوّن واحدا كاملا من كسرين.
badge-three_fractions = ثلاثة في واحد
badge-three_fractions-how = كوّن واحدا كاملا من ثلاثة كسور.
badge-unlike_fractions = خلاط الكسور
badge-unlike_fractions-how = اجمع كسورا أجزاؤها مختلفة الحجم.

daily-about = بطاقات جديدة كل يوم. كم طريقة تستطيع أن تجد؟
daily-age = كم عمرك؟
daily-done =
    { $count ->
        [0] جربت لغز اليوم. يمكنك المحاولة مرة أخرى!
        [one] وجدت اليوم طريقة واحدة. هل تجد طريقتين؟ غدا لغز جديد.
        [two] وجدت اليوم طريقتين. هل تجد أكثر؟ غدا لغز جديد.
        [few] وجدت اليوم { $count } طرق. هل تجد أكثر؟ غدا لغز جديد.
        [many] وجدت اليوم { $count } طريقة. هل تجد أكثر؟ غدا لغز جديد.
       *[other] وجدت اليوم { $count } طريقة. هل تجد أكثر؟ غدا لغز جديد.
    }

opponent-hello-easy = الروبوت { $name } جديد في هذه اللعبة، ويحب اللعب.
opponent-hello-medium = الروبوت { $name } يعرف بعض الحيل.
opponent-hello-hard = الروبوت { $name } يفكر جيدا في كل دور.
opponent-hello-expert = الروبوت { $name } هو البطل. هل تفوز عليه؟
opponent-next = الروبوت { $name } يريد أن يلعب معك الآن!
opponent-all_beaten = لقد فزت على البطل!

opponent-round-you-1 = رائع! هذه الجولة لك.
opponent-round-you-2 = يا لها من فكرة ذكية! سأجربها.
opponent-round-you-3 = بيب! لعبك ممتاز.
opponent-round-you-4 = جعلتَ تروسي تدور!
opponent-round-me-1 = حالفني الحظ هذه المرة!
opponent-round-me-2 = جولة ممتعة. جعلتني أفكر.
opponent-round-me-3 = أخيرا! لم يكن ذلك سهلا.
opponent-round-me-4 = أحب اللعب معك.
opponent-round-both-1 = فزنا معا بهذه الجولة!
opponent-round-both-2 = نحن متعادلان في المهارة.
opponent-game-you-1 = أحسنت! يا لها من لعبة جميلة.
opponent-game-you-2 = مبارك لك! هل تعلّمني؟
opponent-game-you-3 = لعب رائع! أصفق لك بيديّ المعدنيتين.
opponent-game-me-1 = لعبة جميلة! هل نلعب مرة أخرى؟
opponent-game-me-2 = شكرا على اللعب. قد يكون الفوز لك في المرة القادمة!
opponent-game-me-3 = جعلتني أفكر كثيرا. هل نعيد اللعب؟
opponent-game-both-1 = فزنا معا! وهذا أحب شيء إليّ.
