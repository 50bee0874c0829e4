target-deal-impossible = لا يمكن حل هذا اللغز بهذه القواعد. { $remedy }
target-deal-allow = يمكن حله إذا فعّلت { $rules }. أو العب لغزا جديدا.
target-deal-allow-times = ×
target-deal-allow-divide = ÷
target-deal-allow-junior = «للمبتدئين: ثلاث بطاقات أو أكثر»
target-deal-allow-fractions = «مع الكسور»
target-deal-allow-advanced = «القوى والمضروب»
target-deal-allow-nothing = لا تفيد أي قاعدة أخرى، فالعب لغزا جديدا.
target-deal-not_in_deck =
    في هذه الرزمة { $count ->
        [zero] { $count } بطاقات
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $count } بطاقات
        [many] { $count } بطاقة
       *[other] { $count } بطاقة
    } فقط للعدد { $number }، فلا يمكن توزيع بطاقات هذا اللغز.
target-deal-card_count = عدد بطاقات اللغز في هذه الرزمة { $needed }، وفي هذا اللغز { $count }.
target-deal-no_card = لا يوجد { $number } في هذه الرزمة.
target-deal-no_target = الهدف في هذه الرزمة من { $lowest } إلى { $highest }.
target-deal-one_target = الهدف في هذه الرزمة دائما { $target }.
target-link-no_card = لا توجد بطاقة «{ $card }» في هذه الرزمة.
target-link-no_target = لا يوجد هدف «{ $target }» في هذه الرزمة.

target-typed_deal-cards =
    { $count ->
        [4] أربع بطاقات من اختيارك
        [6] ست قطع من اختيارك
       *[other] خمس بطاقات من اختيارك
    }
target-typed_deal-target = الهدف
target-typed_deal-how =
    { $deck ->
        [first] اكتب أربعة أعداد من 1 إلى 5، مثل 1 2 4 5، وهدفا من 1 إلى 10.
        [make_24] اكتب أربعة أعداد من 1 إلى 10، مثل 2 3 4 9.
        [full] اكتب خمسة أعداد من 1 إلى 25، مثل 2 7 9 12 20، وهدفا من 1 إلى 25.
        [big_numbers] اكتب ستة أعداد من 1 إلى 10 ومن 25 و50 و75 و100، مثل 75 50 2 3 7 8، وهدفا من 101 إلى 999.
       *[other] اكتب خمسة أعداد من 1 إلى 10، مثل 2 3 8 8 9، وهدفا من 1 إلى 10.
    }
target-typed_deal-optional = للجولة الأولى. اتركها فارغة ليكون اللغز عشوائيا.

setup-link-no_deal = البطاقات مفقودة.
setup-link-card_count = عدد البطاقات المطلوب للغز { $needed }، وفي الرابط { $count }.
setup-link-no_card = لا توجد بطاقة «{ $card }». البطاقات من 1 إلى 10.
setup-link-no_target = لا يذكر الرابط العدد المطلوب تكوينه.
setup-link-no_rule = لا توجد قاعدة «{ $rule }».

target-preset-1 = أربع بطاقات عليها نقاط للعد. اجمع أو اطرح لتكوّن عددا حتى 10.
target-preset-2 = جمع وطرح، بثلاث بطاقات أو أكثر.
target-preset-3 = خمس بطاقات والعمليات الأربع، بأعداد كلية.
target-preset-4 = كوّن 24 بالبطاقات الأربع كلها، بأعداد كلية.
target-preset-5 = الكسور والأعداد السالبة مسموحة في الخطوات.
target-preset-6 = استخدم ما شئت من ست قطع لتكوّن هدفا بالمئات.
target-preset_name-1 = أعدادي الأولى
target-preset_name-2 = للمبتدئين
target-preset_name-3 = خمس بطاقات
target-preset_name-4 = كوّن 24
target-preset_name-5 = مع الكسور
target-preset_name-6 = أعداد كبيرة
target-option-deck = الرزمة
target-option-deck-primary = 1 إلى 10
target-option-deck-primary-tip = خمس بطاقات وهدف، كلها من 1 إلى 10.
target-option-deck-first = أعدادي الأولى
target-option-deck-first-tip = أربع بطاقات من 1 إلى 5، عليها نقاط. استخدم اثنتين أو أكثر لتكوّن عددا حتى 10. دائما + و−، دون نزول تحت الصفر.
target-option-deck-make_24 = كوّن 24
target-option-deck-make_24-tip = أربع بطاقات من 1 إلى 10. استخدمها كلها لتكوّن 24.
target-option-deck-full = 1 إلى 25
target-option-deck-full-tip = خمس بطاقات وهدف، من رزمة فيها 56 بطاقة تصل أعدادها إلى 25.
target-option-deck-big_numbers = أعداد كبيرة
target-option-deck-big_numbers-tip = ست قطع من 1 إلى 10 ومن 25 و50 و75 و100. استخدم ما شئت منها لتكوّن عددا من 101 إلى 999. دائما + − × ÷، بأعداد كلية.
target-option-difficulty = الألغاز
target-option-difficulty-any = منوعة
target-option-difficulty-easy = سهلة
target-option-difficulty-medium = متوسطة
target-option-difficulty-hard = صعبة
target-option-difficulty-adaptive = تناسبني
target-option-difficulty-adaptive-tip = تصعب حين تحل لغزا دون تلميحات، وتسهل حين تتعثر.
target-option-winning = الفوز بالجولة
target-option-winning-race = سباق
target-option-winning-together = معا
target-option-operations = العمليات
target-option-numbers = الأعداد في الخطوات
target-option-numbers-whole = أعداد كلية
target-option-numbers-integers = مع السالبة
target-option-numbers-fractions = مع الكسور
target-option-minutes = دقائق لكل لغز
target-option-minutes-null = بلا مؤقت
target-option-junior = للمبتدئين: ثلاث بطاقات أو أكثر
target-option-advanced = القوى والمضروب
target-option-hints = التلميحات
target-option-results = نواتج الخطوات
target-option-results-shown = تحسبها البطاقات
target-option-results-asked = يحسبها الأطفال
target-badge-own_way = بطريقتي
target-badge-own_way-how = كوّن هدفا دون تلميحات.
target-badge-second_way = طريقتان
target-badge-second_way-how = ابحث عن طريقة ثانية تصل إلى الهدف في لغز اليوم.
target-badge-five_ways = مستكشف
target-badge-five_ways-how = أوجد خمس طرق لهدف واحد.
target-badge-four_signs = كل الإشارات
target-badge-four_signs-how = استخدم + و− و× و÷ في إجابة واحدة.
target-badge-zero_or_one = حيلة ذكية
target-badge-zero_or_one-how = كوّن 0 أو 1 من عددين متساويين في طريقك إلى الهدف.
target-badge-below_zero = غواص الأعماق
target-badge-below_zero-how = انزل تحت الصفر في طريقك إلى الهدف.
target-badge-through_fractions = جسر الكسور
target-badge-through_fractions-how = كوّن كسرا في طريقك إلى الهدف.
paper-sheet-target-number = العدد الهدف
paper-sheet-target-number-tip = أوراق عمل بألغاز جديدة، مع مفتاح الإجابة.
paper-difficulty = الصعوبة
paper-pages = الصفحات
