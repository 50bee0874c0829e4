stall-thinking = لا يلعب الحاسوب بدل لاعب ما زال يفكر.
stall-too_soon = لننتظر قليلا.
stall-waiting = ما زلنا ننتظر { $names }.
stall-one_move = دع الحاسوب يلعب هذا الدور
stall-move_on = تابع دون انتظار
stall-until_back = دع الحاسوب يلعب حتى يعود اللاعب
stall-call_time = أنهِ هذا اللغز
stall-covered = الحاسوب يلعب بدلا منك.
stall-back = أنا هنا!

lobby-hello = أهلا، { $name }!
lobby-lobby = دخلت الغرفة. سيبدأ معلمك اللعبة.
lobby-playing = نبحث لك عن طاولة…
lobby-finished = انتهت هذه اللعبة. ستشارك في اللعبة التالية.
lobby-removed = أنت خارج اللعبة الآن. يستطيع معلمك إعادتك.
lobby-game = سنلعب «{ $game }». { $aim }
lobby-here =
    { $count ->
        [zero] هنا { $count } لاعبين
        [one] هنا لاعب واحد
        [two] هنا لاعبان
        [few] هنا { $count } لاعبين
        [many] هنا { $count } لاعبا
       *[other] هنا { $count } لاعب
    }

seat-you = أنت
seat-offline = بلا اتصال
seat-stand_in = الحاسوب

table-round = الجولة { $round } من { $rounds }
table-friendly_round = للتسلية: الجولة { $round } من { $rounds }
table-total = المجموع
table-reminder = تذكر
table-reminder_more = قواعد أكثر
table-reminder_less = قواعد أقل
table-paused = توقف مؤقت. انظر إلى معلمك!
table-round_over = انتهت الجولة!

clock-left = الوقت الباقي
clock-nearly = أوشك الوقت أن ينتهي.

results-round = نقاط الجولة { $round }
results-won =
    { $who ->
        [you] فزت بالجولة { $round }!
       *[other] الجولة { $round } من نصيب { $name }!
    }
results-shared = الفوز بالجولة { $round } مشترك بين { $names }!
results-next = الجولة التالية
results-final = النتائج النهائية
results-waiting = ننتظر { $names }…
results-leading = في الصدارة
results-coach = المدرب
results-coach_says = يقول المدرب
results-coach_thinking = دعني أفكر…

final-solo = أحسنت اللعب!
final-no_rounds = توقفت اللعبة قبل نهاية الجولة 1.

board-so_far = الصف حتى الآن
board-final = نتائج الصف
board-not_yet = ستعرف من في الصدارة بعد الجولة 1.
board-after =
    { $count ->
        [zero] بعد { $count } جولات من أصل { $rounds }
        [one] بعد جولة واحدة من أصل { $rounds }
        [two] بعد جولتين من أصل { $rounds }
        [few] بعد { $count } جولات من أصل { $rounds }
        [many] بعد { $count } جولة من أصل { $rounds }
       *[other] بعد { $count } جولة من أصل { $rounds }
    }
board-after_earlier =
    { $count ->
        [zero] مع { $count } جولات سابقة
        [one] مع جولة سابقة
        [two] مع جولتين سابقتين
        [few] مع { $count } جولات سابقة
        [many] مع { $count } جولة سابقة
       *[other] مع { $count } جولة سابقة
    }
board-by_table = الصدارة في كل طاولة
board-won_by_table = الفائزون في كل طاولة
board-no_leaders = لا أحد في الصدارة بعد.
board-place = المركز
board-like_with_like = تضم كل قائمة من لعبوا الجولات نفسها.
board-more = …و{ $count } غيرهم
board-no_round_yet = بلا جولة مكتملة بعد: { $names }

damaged-tell = أخبر معلمك من فضلك.
damaged-restart = البدء من جديد
damaged-title = هل تبدأ هذه الطاولة من جديد؟
damaged-text = قد تعود لعبتها إلى الجولة 1. وإن تركتها تنتظر، فقد يتمكن إصدار أحدث من Deck & Dice من إكمالها.

coach-seat = اللاعب { $number }

corner-character = اختر حيوانك
animal-cat = قطة
animal-dog = كلب
animal-rabbit = أرنب
animal-bear = دب
animal-frog = ضفدع
animal-pig = خنزير
animal-fox = ثعلب
animal-panda = باندا
animal-lion = أسد
animal-mouse = فأر
animal-owl = بومة
animal-monkey = قرد
daily-title = لغز اليوم

sum-check = تحقق
sum-rub_out = امسح

teach-doing_sums = في حل المسائل
teach-table = الطاولة { $number }
teach-awaited = ننتظر هذا اللاعب
teach-stalled = طال انتظار هذا اللاعب
teach-resume = متابعة
teach-move_on = الانتقال بالجميع

front-side_to_play = الفريق صاحب الدور
front-other_side = الفريق الآخر
