nasty-square_taken = اختر إحدى خاناتك الفارغة.
nasty-must_take = وصلك هذا الرقم، فلا بد أن تضعه في لوحتك.
nasty-cannot_pass = لا يمكنك إعطاء هذا اللاعب رقما الآن.
nasty-no_passing = في هذه اللعبة تحتفظ بكل رقم. اختر إحدى خاناتك الفارغة.
nasty-average = المتوسط هو { $average }.
nasty-average_about = المتوسط هو { $average } تقريبا.
nasty-give = أعطِ
nasty-give_to = أعطِ { $name } الرقم { $digit }
nasty-board = لوحة { $name }
nasty-board_in_play = لوحة { $name }، عليها الدور
nasty-point = الفاصلة العشرية
nasty-digit_value = الرقم { $digit } في { $place-the } قيمته { $value }
nasty-target = الهدف
nasty-distance = الفرق { $distance }
nasty-bullseye = بالضبط!

nasty-option-style-same_roll-tip = يأخذ الجميع الرقم نفسه. وتبقى خانتك سرا حتى يختار الجميع.
nasty-option-goal-largest-tip =
    { $style ->
        [nasty] احتفظ بالأرقام الكبيرة لخانات اليسار، وأعطِ غيرك الصغيرة.
       *[other] احتفظ بالأرقام الكبيرة لخانات اليسار، واجعل الصغيرة على اليمين.
    }
nasty-option-goal-smallest-tip =
    { $style ->
        [nasty] احتفظ بالأرقام الصغيرة لخانات اليسار، وأعطِ غيرك الكبيرة.
       *[other] احتفظ بالأرقام الصغيرة لخانات اليسار، واجعل الكبيرة على اليمين.
    }
nasty-option-goal-average-tip =
    { $style ->
        [nasty] احتفظ بالأرقام المتوسطة لليسار، وأعطِ غيرك الكبيرة جدا والصغيرة جدا.
       *[other] احتفظ بالأرقام المتوسطة لليسار، واجعل الكبيرة جدا والصغيرة جدا على اليمين.
    }
nasty-option-goal-target-tip = اترك خانة اليسار لرقم قريب من الرقم الذي في يسار الهدف.

nasty-goal-largest = يفوز أكبر مجموع.
nasty-goal-smallest = يفوز أصغر مجموع.
nasty-goal-average = يفوز أقرب مجموع إلى متوسط الجميع.
nasty-goal-target = نقاطك هي الفرق بين عددك والهدف. يفوز أصغر مجموع.

nasty-reminder-turn = ارمِ النرد، ثم احتفظ بالرقم أو أعطه لغيرك.
nasty-reminder-nice = ارمِ النرد، ثم اختر خانة.
nasty-reminder-passed = إذا أعطاك أحد رقما فعليك أخذه، لكنك تختار خانته.
nasty-reminder-limit =
    { $count ->
        [zero] لا يُعطى لاعب أكثر من { $count } أرقام في الجولة.
        [one] لا يُعطى لاعب أكثر من رقم واحد في الجولة.
        [two] لا يُعطى لاعب أكثر من رقمين في الجولة.
        [few] لا يُعطى لاعب أكثر من { $count } أرقام في الجولة.
        [many] لا يُعطى لاعب أكثر من { $count } رقما في الجولة.
       *[other] لا يُعطى لاعب أكثر من { $count } رقم في الجولة.
    }

nasty-square-empty = { $place }: فارغة
nasty-square-digit = { $place }: { $digit }
nasty-square-passed = { $place }: { $digit }، من لاعب آخر

nasty-prompt-roll =
    { $who ->
        [you] دورك. ارمِ النرد!
       *[other] دور { $name } في رمي النرد!
    }
nasty-prompt-decide =
    { $who ->
        [you] هل تحتفظ بالرقم { $digit } أم تعطيه لغيرك؟
       *[other] دور { $name }: الاحتفاظ بالرقم { $digit } أم إعطاؤه؟
    }
nasty-prompt-must_keep =
    { $who ->
        [you] أين تضع الرقم { $digit }؟
       *[other] دور { $name }: أين مكان الرقم { $digit }؟
    }
nasty-prompt-must_pass =
    { $who ->
        [you] لوحتك ممتلئة. من يأخذ الرقم { $digit }؟
       *[other] لوحة { $name } ممتلئة. من يأخذ الرقم { $digit }؟
    }
nasty-prompt-passed =
    { $who ->
        [you] وصلك الرقم { $digit } من { $giver }! اختر خانة.
       *[other] وصل الرقم { $digit } من { $giver } إلى { $name }! في أي خانة يوضع؟
    }

nasty-watch-roll = الآن دور { $name }.
nasty-watch-decide = رمية { $name }: { $digit }.
nasty-watch-passed = وصل الرقم { $digit } إلى { $name }.
nasty-watch-place = الرقم { $digit } للجميع.
nasty-placed_so_far = الذين اختاروا: { $placed } من { $count }.
nasty-with_this_board = { $count } منا

nasty-event-rolled = رمية { $name }: { $digit }.
nasty-event-gave =
    { $who ->
        [you] أعطيتَ { $to } الرقم { $digit }.
       *[other] انتقل الرقم { $digit } من { $name } إلى { $to }.
    }
nasty-event-placed =
    { $who ->
        [you] وضعتَ { $digit } في { $place-the }.
       *[other] لوحة { $name }: الرقم { $digit } في { $place-the }.
    }

nasty-guide-roll = اضغط على النرد. كل رقم يوضع في خانة: عندك أو عند لاعب آخر.
nasty-guide-nice_roll = اضغط على النرد لترميه.
nasty-guide-nice_watch = راقب لوحة اللاعب الآخر. أين كنت ستضع هذا الرقم؟
nasty-guide-decide = اضغط على خانة فارغة لتحتفظ به، أو اضغط على { $give } في لوحة أخرى. { $tip }
nasty-guide-must_keep = لا أحد غيرك يستطيع أخذ هذا الرقم. اضغط على إحدى خاناتك الفارغة.
nasty-guide-must_pass = لم تبق لك خانة، فاضغط على { $give } في لوحة لاعب آخر.
nasty-guide-passed = عليك أن تأخذه. { $where }
nasty-guide-where-largest = أفضل مكان للأرقام الكبيرة هو اليسار. ضع الصغيرة على اليمين.
nasty-guide-where-smallest = أفضل مكان للأرقام الصغيرة هو اليسار. ضع الكبيرة على اليمين.
nasty-guide-where-average = هل مجموعك صغير؟ ضع الأرقام الكبيرة على اليسار. هل هو كبير؟ ضعها على اليمين.
nasty-guide-where-target = هل رقمك قريب من الرقم الذي في يسار الهدف؟ ضعه على اليسار. وإلا فعلى اليمين.
nasty-guide-watch = راقب اللوحات الأخرى. أي رقم يفسد أعدادها؟
nasty-guide-same_roll = اضغط على خانة فارغة. { $where }
nasty-guide-give = «أعطِ»
nasty-guide-gift = الهدية

nasty-how-1 = لكل لاعب لوحة خاناتها فارغة. تكون قيمة الرقم أكبر ما يمكن على اليسار.
nasty-how-2 = في دورك، ارمِ النرد. اضغط على إحدى خاناتك لتحتفظ بالرقم، أو أعطه للاعب آخر.
nasty-how-3 = إذا أعطاك أحد رقما فعليك أخذه، لكنك تختار خانته. ولا يضيع دورك.
nasty-how-4 = هل امتلأت لوحتك؟ ارمِ النرد وأعطِ غيرك الرقم. هل امتلأت كل اللوحات الأخرى؟ إذن عليك الاحتفاظ به.
nasty-how-5 = حين تمتلئ كل اللوحات، يكون عددك هو نقاطك.
nasty-how-6 = بعد الجولة الأخيرة يفوز أكبر مجموع. ويمكنك اختيار طرق أخرى للفوز.
nasty-how-7 = في اللعب اللطيف لا يعطي أحد غيره أرقاما. وفي «رمية للجميع» يأخذ الجميع الأرقام نفسها.
nasty-how-8 = في اللعب بهدف، نقاطك هي الفرق بين عددك والهدف. وعندها يفوز أصغر مجموع.

nasty-tips-1 = الخانة التي في أقصى اليسار أهم من كل الخانات الأخرى معا.
nasty-tips-2 = يكون الرقم السيئ أشد ضررا حين لا تبقى للاعب إلا أفضل خاناته.
nasty-tips-3 = قد تقترب من الهدف بعدد أصغر منه أو أكبر. العدد 49 أقرب إلى 50 من العدد 56.

nasty-settings-headings = عناوين المنازل
nasty-settings-headings-auto = تلقائي
nasty-settings-headings-words = كلمات
nasty-settings-headings-numbers = أعداد
nasty-settings-headings-none = بلا عناوين
nasty-settings-digitValues = إظهار قيم الأرقام
nasty-settings-markPassed = تمييز الأرقام المعطاة لك
nasty-settings-largeDie = نرد كبير

coach-nasty-too_high = وضعت { $digit } في { $place-the }. لكن { $count } من كل { $sides } رميات أفضل منه. جربه في { $better-the }، ووفر الخانة الأكبر.
coach-nasty-too_low =
    وضعت { $digit } في { $place-the }. هو أفضل من { $count ->
        [zero] { $count } رميات
        [one] رمية واحدة
        [two] رميتين
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    } من أصل { $sides }، فكان يستحق خانة { $better-the }.
coach-nasty-should_pass = وضعت { $digit } في { $place-the }. لكن { $count } من كل { $sides } رميات أفضل منه. كان بإمكانك أن تعطيه لغيرك، وتنتظر رمية أفضل.
coach-nasty-should_keep =
    أعطيت { $given_to } الرقم { $digit }. هو أفضل من { $count ->
        [zero] { $count } رميات
        [one] رمية واحدة
        [two] رميتين
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    } من أصل { $sides }، فكان يستحق أن تحتفظ به لخانة { $better-the }.
coach-nasty-cunning_pass = وضعت { $digit } في { $place-the }. لو أعطيت { $player } هذا الرقم لملأ خانة هناك، وبقيت خانتك فارغة. مع تكرار اللعب، تكسب بذلك نحو { $points } في كل مرة.
coach-nasty-cunning_keep = أعطيت { $given_to } الرقم { $digit }. لو احتفظت به لخانة { $better-the } لما استطاع أحد إفسادها. مع تكرار اللعب، تكسب بذلك نحو { $points } في كل مرة.
coach-nasty-other_player = أعطيت { $given_to } الرقم { $digit }، وكان الأفضل أن يذهب إلى { $player }. انظر إلى الخانات الباقية عند كل لاعب. مع تكرار اللعب، تكسب بذلك نحو { $points } في كل مرة.
coach-nasty-aim_place = وضعت { $digit } في { $place-the }. كانت خانة { $better-the } أنسب له. { $forecast }
coach-nasty-aim_pass = وضعت { $digit } في { $place-the }. كان الأفضل أن يذهب إلى { $player }. { $forecast }
coach-nasty-aim_keep = أعطيت { $given_to } الرقم { $digit }. كان الأفضل أن تحتفظ به لخانة { $better-the }. { $forecast }
coach-nasty-good_place =
    مكان ممتاز! رقمك { $digit } أفضل من { $count ->
        [zero] { $count } رميات
        [one] رمية واحدة
        [two] رميتين
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    } من أصل { $sides }، فهو يستحق خانة { $place-the }.
coach-nasty-good_wait = تفكير جيد! هناك { $count } من كل { $sides } رميات أفضل من رقمك { $digit }، فوضعته في { $place-the } ووفرت خانة أكبر.
coach-nasty-good_pass = أحسنت إذ أعطيته! هناك { $count } من كل { $sides } رميات أفضل من رقمك { $digit }، فكان انتظارك في محله.
coach-nasty-good_cunning_pass = حركة ذكية! أعطيت { $given_to } الرقم { $digit }. مع تكرار اللعب، يتفوق هذا على أسوأ اختيار بنحو { $points } في كل مرة.
coach-nasty-good_choice = اختيار جيد! وضعت { $digit } في { $place-the }. مع تكرار اللعب، يتفوق هذا على أسوأ اختيار بنحو { $points } في كل مرة.
coach-nasty-good_aim = تصويب جيد! كان رقمك { $digit } مناسبا لخانة { $place-the }. { $forecast }
coach-nasty-no_slip = أحسنت الاختيار في هذه الجولة. استمر!
coach-nasty-forecast = كان أفضل تخمين وقتها أن تقترب من { $wanted }. وهو تخمين فقط، لأن كل رمية تغير المتوسط.
coach-nasty-forecast_low = بدا وقتها أن مجموعك سيكون فوق المتوسط، فكانت الأرقام الصغيرة أفضل.
coach-nasty-forecast_high = بدا وقتها أن مجموعك سيكون تحت المتوسط، فكانت الأرقام الكبيرة أفضل.
coach-nasty-target = كان الهدف { $wanted }.
coach-nasty-target_digit = كان الهدف { $wanted }، وفيه { $has }.
coach-nasty-target_near = في تلك الخانة يقربك من { $wanted }.
coach-nasty-target_wait = هكذا توفر خانة أكبر لرقم يجعلك أقرب إلى { $wanted }.
coach-nasty-target_over = كان عددك سيزيد على { $wanted }، فكان عليك أن تبقيه صغيرا.
coach-nasty-target_under = كان عددك سيقل عن { $wanted }، فكان عليك أن تجعله كبيرا.

nasty-die-largest = كوّن أكبر عدد ممكن
nasty-die-smallest = كوّن أصغر عدد ممكن
nasty-die-target = اقترب من { $target } قدر ما تستطيع
nasty-die-draw = ارسم هذه الخانات على سبورتك.
nasty-die-rolls =
    { $count ->
        [0] الرميات: { $rolls }. ارفعوا السبورات!
       *[other] الرميات حتى الآن: { $rolls }. الباقي { $count }.
    }
