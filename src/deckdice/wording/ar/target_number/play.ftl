target-make = كوّن
target-steps = خطواتك
target-undo = تراجع
target-hint_button = تلميح
target-solution_title = كان هذا آخر تلميح. هل تريد رؤية الحل؟
target-solution_text = إذا رأيته فلن تفوز بهذه الجولة.
target-solution_yes = أرني
target-type_instead = اكتب
target-tap_instead = اضغط
target-type_label = إجابتك، في عبارة واحدة أو في خطوات
target-type_example = مثل (9 − 3) × 2، أو خطوة في كل سطر
target-pass = تجاوز
target-all_pass = نتجاوز جميعا
target-pass_title = هل تتجاوز هذا اللغز؟
target-pass_text = لن تفوز بهذه الجولة، لكنك سترى طريقة للحل.
target-claim = وجدتها!
target-who = من لديه حل؟
target-release = دع غيرك يحاول
target-cards_won =
    { $deck ->
        [big_numbers] { $count ->
            [zero] قطع
            [one] قطعة
            [two] قطعتان
            [few] قطع
            [many] قطعة
           *[other] قطعة
        }
       *[other] { $count ->
            [zero] بطاقات
            [one] بطاقة
            [two] بطاقتان
            [few] بطاقات
            [many] بطاقة
           *[other] بطاقة
        }
    }
target-progress = وجدوا الحل: { $solved }، ما زالوا يفكرون: { $thinking }
target-solved_by = عدد من وجدوا الحل: { $count }. كيف وجدوه؟
target-one_way = طريقة للحل
target-other_ways = طرق أخرى
target-share = شارك
target-share_text = كل من يفتح هذا الرابط يمكنه تجربة الأعداد نفسها.
target-copy = انسخ الرابط
target-copied = تم النسخ.
target-solution_for_all = سيراه كل من هنا، فلن يفوز أحد منكم بهذه الجولة.
target-right = نعم! الناتج { $target }.
target-no_answer = لا توجد إجابة هنا بعد. هيا جرب!
target-too_long =
    { $count ->
        [zero] هذا أطول من أن أقرأه. لا تكتب أكثر من { $count } رموز.
        [one] هذا أطول من أن أقرأه. لا تكتب أكثر من رمز واحد.
        [two] هذا أطول من أن أقرأه. لا تكتب أكثر من رمزين.
        [few] هذا أطول من أن أقرأه. لا تكتب أكثر من { $count } رموز.
        [many] هذا أطول من أن أقرأه. لا تكتب أكثر من { $count } رمزا.
       *[other] هذا أطول من أن أقرأه. لا تكتب أكثر من { $count } رمز.
    }
target-too_deep = هذا متداخل أكثر مما أستطيع قراءته. جرب أن تكتبه في خطوات.
target-unknown = لا أعرف معنى «{ $text }». استخدم الأعداد والأقواس والإشارات، مثل + و−.
target-unreadable = هنا شيء لا أستطيع قراءته. استخدم الأعداد والأقواس والإشارات، مثل + و−.
target-not_closed = هناك قوس لم يُغلق. أضف قوس الإغلاق في مكانه.
target-not_opened = هناك قوس أُغلق ولم يُفتح. أضف قوس الفتح في مكانه.
target-empty_brackets = هناك قوسان لا شيء بينهما.
target-number_after = هناك عدد مفقود بعد الإشارة { $sign }.
target-number_before = هناك عدد مفقود قبل الإشارة { $sign }.
target-sign_before = هناك إشارة مفقودة قبل { $number }.
target-two_ways = يمكنني قراءة الإشارة ÷ هنا بطريقتين. أضف × أو أقواسا لتوضح قصدك.
target-not_whole = ناتج { $step } ليس عددا كليا، ولا كسور في هذه اللعبة.
target-below_zero = ناتج { $step } أقل من صفر. في هذه اللعبة، ابدأ بالعدد الأكبر.
target-divide_by_zero = هذا يعطي { $step }، ولا يمكن أن نقسم على صفر.
target-no_value = العبارة { $step } ليس لها قيمة.
target-not_exact = لا يمكن حساب { $step } بالضبط.
target-factorial_of = المضروب للأعداد الكلية فقط، فليس للعدد { $number } مضروب.
target-too_large = هذا العدد كبير جدا.
target-no_card = لا توجد بطاقة عليها { $number }.
target-joined = لا توجد بطاقة عليها { $number }. لا يمكن لصق البطاقات لتكوين عدد أطول.
target-target_used = لا توجد بطاقة عليها { $number } لتستخدمها. بطاقة الهدف هي العدد المطلوب تكوينه.
target-negated = لا يوجد { $number } لتستخدمه. إشارة الطرح لا تجعل البطاقة سالبة: اطرح البطاقة من عدد آخر.
target-negated_bracket = تحتاج إشارة الطرح إلى عدد قبلها، لنطرح منه ما بين القوسين.
target-overused =
    { $count ->
        [1] استخدمت العدد { $number } مرتين، ولديك منه واحد فقط.
       *[other] استخدمت العدد { $number } أكثر من المسموح، فلديك منه { $count } فقط.
    }
target-overused_and_unused =
    { $count ->
        [1] استخدمت العدد { $number } مرتين، ولم تستخدم { $cards }.
       *[other] استخدمت العدد { $number } أكثر من المسموح، فلديك منه { $count } فقط. ولم تستخدم { $cards }.
    }
target-result_reused = كوّنت { $number } واستخدمته من قبل. كل عدد تكوّنه يُستخدم مرة واحدة.
target-result_unused = كوّنت { $number } ولم تستخدمه. يجب أن تشارك كل بطاقة في تكوين الهدف.
target-unused = اقتربت! بقي أن تستخدم { $cards }.
target-too_few =
    { $count ->
        [zero] وصلت إلى الهدف! الآن ابحث عن طريقة تستخدم { $count } بطاقات على الأقل.
        [one] وصلت إلى الهدف! الآن ابحث عن طريقة تستخدم بطاقة واحدة على الأقل.
        [two] وصلت إلى الهدف! الآن ابحث عن طريقة تستخدم بطاقتين على الأقل.
        [few] وصلت إلى الهدف! الآن ابحث عن طريقة تستخدم { $count } بطاقات على الأقل.
        [many] وصلت إلى الهدف! الآن ابحث عن طريقة تستخدم { $count } بطاقة على الأقل.
       *[other] وصلت إلى الهدف! الآن ابحث عن طريقة تستخدم { $count } بطاقة على الأقل.
    }
target-makes = الناتج { $value }، وليس { $target }.
target-unfinished = حسابك صحيح حتى الآن. تابع! بقي لديك { $numbers } لتكوّن { $target }.
target-number = { $number }
target-not_begun = اربط بطاقاتك بإشارات مثل + و− لتكوّن { $target }.
target-is_not = ناتج { $step } ليس { $claim }. انظر مرة أخرى.
target-keep_going = كوّنت { $target }! هل تستطيع استخدام بقية الأعداد ويبقى الناتج { $target }؟
target-too_many_steps = هذه خطوات كثيرة. تراجع عن بعضها وجرب طريقة أخرى.
target-what_is = ما ناتج { $step }؟
target-result_is = ناتج { $step } هو { $value }. أدخل { $value } وتابع.
target-another-new =
    { $count ->
        [zero] طريقة جديدة حقا! صار لديك { $count } طرق مختلفة.
        [one] طريقة جديدة حقا! صار لديك طريقة واحدة.
        [two] طريقة جديدة حقا! صار لديك طريقتان مختلفتان.
        [few] طريقة جديدة حقا! صار لديك { $count } طرق مختلفة.
        [many] طريقة جديدة حقا! صار لديك { $count } طريقة مختلفة.
       *[other] طريقة جديدة حقا! صار لديك { $count } طريقة مختلفة.
    }
target-another-enough =
    { $count ->
        [zero] هذه صحيحة أيضا! لا أستطيع أن أعدّ أكثر من { $count } طرق.
        [one] هذه صحيحة أيضا! لا أستطيع أن أعدّ أكثر من طريقة واحدة.
        [two] هذه صحيحة أيضا! لا أستطيع أن أعدّ أكثر من طريقتين.
        [few] هذه صحيحة أيضا! لا أستطيع أن أعدّ أكثر من { $count } طرق.
        [many] هذه صحيحة أيضا! لا أستطيع أن أعدّ أكثر من { $count } طريقة.
       *[other] هذه صحيحة أيضا! لا أستطيع أن أعدّ أكثر من { $count } طريقة.
    }
target-another-same = هذه صحيحة! لكن فكرتها مثل طريقة وجدتها من قبل. هل تجد طريقة مختلفة حقا؟
target-no_tile = اختر من الأعداد الباقية لديك.
target-claim_first = حدد أولا من لديه الحل.
target-claimed = لاعب آخر يحاول الآن.
target-invitation = تجد الحل كل مرة! هل تجرب استخدام البطاقات الخمس كلها؟
target-step_up = العب بالخمس كلها
target-step_up_text = ستبدأ لعبة جديدة بالبطاقات الخمس كلها. وستنتظرك هذه اللعبة في الصفحة الرئيسية.
target-ask_teacher = اطلب من معلمك لعبة بالبطاقات الخمس كلها.
target-claimed_alone = الفرصة لك! سينتظرك الحاسوب دقيقة.

target-option-winning-race-tip = أول إجابة صحيحة تفوز بالجولة.
target-option-winning-together-tip = كل من يجيب إجابة صحيحة يفوز بالجولة.
target-option-numbers-whole-tip = يجب أن يكون ناتج كل خطوة عددا كليا: 0 أو أكثر.
target-option-numbers-integers-tip = يمكنك النزول تحت الصفر، لكن دون كسور.
target-option-numbers-fractions-tip = يمكنك النزول تحت الصفر واستخدام الكسور.

target-reminder-all =
    { $count ->
        [4] استخدم البطاقات الأربع كلها، كل بطاقة مرة واحدة.
       *[other] استخدم البطاقات الخمس كلها، كل بطاقة مرة واحدة.
    }
target-reminder-junior = استخدم ثلاث بطاقات أو أكثر، كل بطاقة مرة واحدة.
target-reminder-first = استخدم بطاقتين أو أكثر.
target-reminder-first_signs = اضغط + لتجمع. اضغط − لتطرح.
target-reminder-tiles = استخدم ما شئت من القطع، كل قطعة مرة واحدة.

target-prompt-all =
    { $who ->
        [you] كوّن
       *[other] دور { $name }: تكوين
    } { $target } بالبطاقات { $count ->
        [4] الأربع
       *[other] الخمس
    } كلها.
target-prompt-junior =
    { $who ->
        [you] كوّن
       *[other] دور { $name }: تكوين
    } { $target } باستخدام { $count ->
        [zero] { $count } بطاقات
        [one] بطاقة واحدة
        [two] بطاقتين
        [few] { $count } بطاقات
        [many] { $count } بطاقة
       *[other] { $count } بطاقة
    } أو أكثر.
target-prompt-first =
    { $who ->
        [you] هل تستطيع تكوين { $target }؟
       *[other] دور { $name }: كيف نكوّن { $target }؟
    }
target-prompt-tiles =
    { $who ->
        [you] كوّن { $target } بما شئت من القطع.
       *[other] دور { $name }: تكوين { $target } بأي من القطع.
    }
target-prompt-claim_all =
    { $count ->
        [4] من يكوّن { $target } بالبطاقات الأربع كلها؟
       *[other] من يكوّن { $target } بالبطاقات الخمس كلها؟
    }
target-prompt-claim_junior =
    { $count ->
        [zero] من يكوّن { $target } باستخدام { $count } بطاقات أو أكثر؟
        [one] من يكوّن { $target } باستخدام بطاقة واحدة أو أكثر؟
        [two] من يكوّن { $target } باستخدام بطاقتين أو أكثر؟
        [few] من يكوّن { $target } باستخدام { $count } بطاقات أو أكثر؟
        [many] من يكوّن { $target } باستخدام { $count } بطاقة أو أكثر؟
       *[other] من يكوّن { $target } باستخدام { $count } بطاقة أو أكثر؟
    }
target-prompt-claim_first = من يكوّن { $target }؟
target-prompt-claim_tiles = من يكوّن { $target } بأي من القطع؟
target-prompt-solved = نجحت! ما زال الآخرون يفكرون.
target-prompt-another = نجحت! هل تجد طريقة أخرى لتكوين { $target }؟
target-prompt-passed = تجاوزت اللغز. ما زال الآخرون يفكرون.

target-status-solved = تم الحل
target-status-passed = تم التجاوز

target-event-dealt = الأعداد هي { $cards }.
target-event-solved = حل صحيح من { $name }.
target-event-passed = اختيار { $name }: تجاوز اللغز.

target-guide-start =
    { $deck ->
        [first] اضغط على بطاقة. اضغط + أو −. اضغط على بطاقة أخرى.
        [big_numbers] اضغط على قطعة، ثم إشارة، ثم قطعة أخرى. سيتكوّن منها عدد جديد.
       *[other] اضغط على بطاقة، ثم إشارة، ثم بطاقة أخرى. سيتكوّن منها عدد جديد.
    }
target-guide-more =
    { $deck ->
        [first] صنعت بطاقة جديدة! استخدمها، أو اضغط «تراجع» لتعود.
        [big_numbers] عددك الجديد مثل أي قطعة. تابع الربط حتى تكوّن الهدف.
       *[other] عددك الجديد مثل أي بطاقة. تابع الربط حتى تكوّن الهدف.
    }
target-guide-dead_end = ليس من هنا. اضغط «تراجع» وحاول مجددا!
target-guide-type = اكتب عبارة واحدة طويلة، أو خطوة في كل سطر، مثل 9 − 3 = 6. ثم اضغط «تحقق».
target-guide-claim = يفكر الجميع في وقت واحد. حين تجد طريقة، اضغط «وجدتها!».
target-guide-asked =
    { $deck ->
        [first] عُدّ النقاط. اضغط على عددها. ثم اضغط «تحقق».
       *[other] احسب الناتج، واضغط على أرقامه، ثم اضغط «تحقق».
    }
target-guide-another =
    { $deck ->
        [first] أحسنت! الآن جرب بطاقات أخرى.
       *[other] فزت بهذه الجولة. الحساب نفسه بترتيب آخر ليس طريقة جديدة.
    }

target-result-won =
    { $who ->
        [you] ربحت { $prize }!
       *[other] { $prize } من نصيب { $name }!
    }
target-result-many = { $prize } لكل من { $names }!
target-result-prize =
    { $count ->
        [4] أربع
       *[other] ست
    } { $deck ->
        [big_numbers] قطع
       *[other] بطاقات
    }
target-result-nobody = كان لغزا صعبا.
target-result-time = انتهى الوقت!

target-how-1 = العدد الذي في الإطار الذهبي هو الهدف. كوّنه من البطاقات الأخرى. قيمة الآس (A) هي 1.
target-how-2 = اضغط على بطاقة، ثم إشارة، ثم بطاقة أخرى. سيتكوّن منها عدد جديد.
target-how-3 = استخدم كل بطاقة مرة واحدة فقط. الجملة التي بجانب الهدف تخبرك كم بطاقة تحتاج.
target-how-4 = هناك دائما طريقة. إذا احترت فاضغط «تراجع» أو «تلميح» أو «تجاوز». لا بأس أن تخطئ!
target-how-5 = الإجابة الصحيحة تربح البطاقات. ويفوز من معه أكثر البطاقات بعد ست جولات.

target-tips-1 = إذا كان الهدف صغيرا فأبقِ أعدادك صغيرة. وإذا كان كبيرا فاقترب منه أولا.
target-tips-2 = ناتج طرح العدد من نفسه 0. إضافة 0 لا تغير شيئا، وناتج ضرب أي عدد في 0 هو 0.
target-tips-3 = ناتج قسمة العدد على نفسه 1. والضرب في 1 لا يغير شيئا.
target-tips-4 = النزول تحت الصفر مسموح، إلا إذا كانت لعبتك بالأعداد الكلية فقط.

target-right-chained = نعم! الناتج { $target }. نصيحة: الإشارة = معناها «له القيمة نفسها»، فالأفضل أن تكتب كل خطوة في سطر.

target-off-times = الضرب غير متاح في هذه اللعبة.
target-off-divide = القسمة غير متاحة في هذه اللعبة.
target-off-powers = القوى غير متاحة في هذه اللعبة.
target-off-factorials = المضروب (الإشارة !) غير متاح في هذه اللعبة.

target-cards-all =
    { $count ->
        [1] العدد { $number }
       *[other] كل بطاقات العدد { $number }
    }
target-cards-both = بطاقتَي العدد { $number }
target-cards-some =
    { $count ->
        [1] إحدى بطاقات العدد { $number }
       *[other] { $count } من بطاقات العدد { $number }
    }

target-makes-order = الناتج { $value }، وليس { $target }، لأن العمليتين × و÷ تأتيان قبل + و−. الأقواس تبيّن ما نبدأ به.

target-is_not-longer = ناتج { $step } هو { $value }، وليس { $claim }.
target-is_not-order = ناتج { $step } هو { $value }، وليس { $claim }، لأن العمليتين × و÷ تأتيان قبل + و−. الأقواس تبيّن ما نبدأ به.
target-is_not-exactly = ناتج { $step } ليس { $claim } بالضبط. اكتبه هكذا: { $value }.
target-is_not-subtraction_reversed = ناتج { $step } ليس { $claim }. الترتيب مهم في الطرح: جرب أن تعكسه.
target-is_not-division_reversed = ناتج { $step } ليس { $claim }. الترتيب مهم في القسمة: جرب أن تعكسه.
target-is_not-divided_by_itself_is_zero = ناتج { $step } ليس { $claim }. قسمة العدد على نفسه تعطي 1.
target-is_not-times_zero_changes_nothing = ناتج { $step } ليس { $claim }. ضرب أي عدد في 0 يعطي 0.
target-is_not-power_as_multiplication = ناتج { $step } ليس { $claim }. القوة هي ضرب العدد في نفسه.

target-hint-off = التلميحات غير متاحة في هذه اللعبة.
target-hint-too_soon = جرب تلميحا أصغر أولا.
target-hint-on_track = جيد حتى الآن! ما زال بإمكانك تكوين { $target } من هنا.
target-hint-undo = لا يمكنك تكوين { $target } من هنا. ارجع إلى ما قبل { $step }.
target-hint-undo_bounded = لا أجد طريقة تصل إلى { $target } من هنا. ارجع إلى ما قبل { $step }.
target-hint-step = جرب الآن { $step }.
target-hint-solution = هذه طريقة: { $solution } = { $target }.

target-tip-times_zero = ابحث عن 0 لتمحو به الأعداد التي لا تحتاج إليها. ناتج ضرب أي عدد في 0 هو 0. وهذه هي خاصية الضرب في الصفر.
target-tip-make_zero = هل تستطيع تكوين 0؟ إضافة 0 لا تغير شيئا. وهذه هي خاصية العنصر المحايد في الجمع.
target-tip-have_zero = لديك 0، وإضافة 0 لا تغير شيئا. وهذه هي خاصية العنصر المحايد في الجمع.
target-tip-divide_to_one = هل تستطيع تكوين 1 بقسمة عدد على نفسه؟ الضرب في 1 والقسمة على 1 لا يغيران شيئا. وهاتان خاصية العنصر المحايد في الضرب وخاصية القسمة على واحد.
target-tip-make_one = هل تستطيع تكوين 1؟ الضرب في 1 لا يغير شيئا. وهذه هي خاصية العنصر المحايد في الضرب.
target-tip-have_one = لديك 1، والضرب في 1 والقسمة على 1 لا يغيران شيئا. وهاتان خاصية العنصر المحايد في الضرب وخاصية القسمة على واحد.
target-tip-young-times_zero = ابحث عن 0 لتمحو به الأعداد التي لا تحتاج إليها. ناتج ضرب أي عدد في 0 هو 0.
target-tip-young-make_zero = هل تستطيع تكوين 0؟ إضافة 0 لا تغير شيئا.
target-tip-young-have_zero = لديك 0. إضافة 0 لا تغير شيئا.
target-tip-young-make_one = هل تستطيع تكوين 1؟ إذا ضربت عددا في 1 بقي كما هو.
target-tip-young-have_one = لديك 1. إذا ضربت عددا في 1 بقي كما هو.
target-tip-below_zero = النزول تحت الصفر مسموح، وهو مفيد هنا.
target-tip-fraction = يحتاج هذا اللغز إلى كسر في إحدى خطواته.
target-tip-power = ستفيدك القوى هنا.
target-tip-factorial = سيفيدك المضروب هنا: 3! = 3 × 2 × 1.
target-tip-one_step = بينك وبين { $target } خطوة واحدة. جرب كل إشارة.
target-tip-small = أبقِ أعدادك صغيرة. يمكن أن تكون خطوتك الأخيرة { $step }.
target-tip-backwards = فكر في الخطوة الأخيرة أولا. يمكنك تكوين { $target } من { $step }.
target-tip-first-add = ابحث عن بطاقتين مجموعهما { $target }. عُدّ النقاط.
target-tip-first-take_away = اطرح بطاقة من أخرى ليبقى { $target }.
target-tip-first-begin = هل تستطيع تكوين { $number } أولا؟
target-tip-big-near = اقترب أولا. هل تستطيع تكوين { $number }؟ إنه قريب من { $target }.
target-tip-big-multiple = العدد { $target } من مضاعفات { $number }. في أي عدد تضرب { $number } لتصل إليه؟

target-daily-found =
    { $count ->
        [1] طريقتك
        [2] طريقتاك
       *[other] طرقك: { $count }
    }
target-daily-finish = انتهيت
target-daily-result =
    { $count ->
        [0] كان لغزا صعبا. غدا لغز جديد!
        [one] وجدت طريقة!
        [two] وجدت طريقتين!
        [few] وجدت { $count } طرق!
        [many] وجدت { $count } طريقة!
       *[other] وجدت { $count } طريقة!
    }
target-daily-pass_text = سترى طريقة للحل. وغدا لغز جديد.
target-daily-tip =
    { $deck ->
        [first] تربح نجمة عن كل طريقة جديدة. جرب بطاقات أخرى!
       *[other] تربح نجمة عن كل طريقة جديدة. الحساب نفسه بترتيب آخر ليس طريقة جديدة.
    }

target-solo =
    { $count ->
        [0] كانت الألغاز صعبة. قد تساعدك التلميحات في المرة القادمة!
        [one] حللت لغزا!
        [two] حللت لغزين!
        [few] حللت { $count } ألغاز!
        [many] حللت { $count } لغزا!
       *[other] حللت { $count } لغز!
    }
target-solo-perfect = لعبة مثالية! حللت كل الألغاز.

target-puzzle = كوّن { $target } من { $cards }
