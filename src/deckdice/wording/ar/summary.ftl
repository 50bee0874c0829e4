report-private = هذا لك وحدك. تأكد من أنه لا يظهر على شاشة العرض.
report-show = عرض الملخص
report-download = تنزيل ملف Excel
report-turn_on = يمتلئ الملخص كلما أجاب الطلاب. وفي «أقل مجموع» و«اللعبة المشاكسة» يلزم تفعيل خيار «الأطفال يحسبون».
report-turn_on_home = في «أقل مجموع» و«اللعبة المشاكسة»، فعّل «الأطفال يحسبون» من «خيارات أخرى» لتعرف المهارات المتقنة.
report-by_skill = بحسب الطالب والمهارة
report-caption = الصحيح من أول محاولة. الحظ في النرد والبطاقات لا يؤثر في هذه النتائج.
report-pupil = الاسم
report-hints = التلميحات
report-slips = المفاهيم الخاطئة
report-everyone = الجميع
report-right_of = { $right } من { $answers }
report-dated = من يحتاج إلى دعم · الغرفة { $code } · بتاريخ { $date }
report-watch = قد تكون هذه أخطاء عابرة. سيتضح ذلك في لعبة أخرى.
report-skipped = مرات التخطي

summary-headline-empty = لا إجابات بعد.
summary-headline-too_few = الإجابات حتى الآن أقل من أن تبيّن من يحتاج إلى دعم.
summary-headline-nobody = لا يبدو أن أحدا يحتاج إلى دعم.
summary-headline-needs =
    { $count ->
        [zero] { $count } أطفال بحاجة إلى بعض الدعم.
        [one] طفل واحد بحاجة إلى بعض الدعم.
        [two] طفلان بحاجة إلى بعض الدعم.
        [few] { $count } أطفال بحاجة إلى بعض الدعم.
        [many] { $count } طفلا بحاجة إلى بعض الدعم.
       *[other] { $count } طفل بحاجة إلى بعض الدعم.
    }

summary-evidence-seen =
    { $count ->
        [zero] في { $count } إجابات
        [one] في إجابة واحدة
        [two] في إجابتين
        [few] في { $count } إجابات
        [many] في { $count } إجابة
       *[other] في { $count } إجابة
    }
summary-evidence-right = الصحيح من أول محاولة { $right } من { $answers }
summary-evidence-lately = الصحيح من أول محاولة مؤخرا { $right } من { $answers }
summary-evidence-skipped = مرات التخطي: { $count }

summary-standing-too_few = إجابات قليلة
summary-standing-secure = إتقان
summary-standing-getting_there = نحو الإتقان
summary-standing-watch = للمتابعة
summary-standing-needs_help = بحاجة إلى دعم

summary-level-digits =
    { $count ->
        [zero] أعداد من { $count } أرقام
        [one] أعداد من رقم واحد
        [two] أعداد من رقمين
        [few] أعداد من { $count } أرقام
        [many] أعداد من { $count } رقما
       *[other] أعداد من { $count } رقم
    }
summary-level-places =
    { $count ->
        [zero] { $count } منازل عشرية
        [one] منزلة عشرية واحدة
        [two] منزلتان عشريتان
        [few] { $count } منازل عشرية
        [many] { $count } منزلة عشرية
       *[other] { $count } منزلة عشرية
    }
summary-level-like =
    { $count ->
        [1] أنصاف
       *[other] أثلاث وأرباع وما هو أصغر
    }
summary-level-unlike =
    { $count ->
        [1] تغيير مقام واحد
       *[other] إيجاد مقام جديد
    }
summary-level-forms =
    { $count ->
        [zero] { $count } صيغ في اليد
        [one] صيغة واحدة في اليد
        [two] صيغتان في اليد
        [few] { $count } صيغ في اليد
        [many] { $count } صيغة في اليد
       *[other] { $count } صيغة في اليد
    }
summary-level-cards = بطاقات حتى { $count }

summary-unlabelled = { $name }

summary-advice = حل مسألة مع الطفل، واطلب منه أن يفكر بصوت مسموع.
summary-skill-add_wholes = جمع الأعداد الكلية
summary-advice-add_wholes = درّبهم على البدء بالعدد الأكبر، والبحث عن كل عددين مجموعهما عشرة.
summary-skill-add_like_fractions = جمع الأنصاف والكسور المتشابهة
summary-advice-add_like_fractions = اجمع الأعداد الكلية أولا، ثم ضم الأجزاء في وحدات كاملة بأشرطة الكسور.
summary-skill-add_unlike_fractions = جمع الكسور غير المتشابهة
summary-advice-add_unlike_fractions = حوّل الكسور بأشرطة الكسور إلى أثمان أو أجزاء من اثني عشر، أو عد إلى الأنصاف في لعبة واحدة.
summary-skill-place_value = القيمة المنزلية
summary-advice-place_value = كوّن الأعداد ببطاقات القيمة المنزلية أو بقطع دينز، والعب بخانات أقل.
summary-skill-decimal_place_value = القيمة المنزلية في الأعداد العشرية
summary-advice-decimal_place_value = استخدم لوحة المنازل مع النقود أو شبكات المئة، والعب بمنزلة عشرية واحدة.
summary-skill-order_wholes = ترتيب الأعداد الكلية
summary-advice-order_wholes = اكتب الأعداد بعضها تحت بعض، وقارن منزلة منزلة بدءا من اليسار.
summary-skill-order_decimals = ترتيب الأعداد العشرية
summary-advice-order_decimals = ضع الفواصل العشرية بعضها تحت بعض، واملأ الفراغات بالأصفار، وقارن بدءا من اليسار.
summary-skill-add_columns = الجمع الرأسي
summary-advice-add_columns = استخدم ورق المربعات مع قطع دينز، وقدّر الناتج أولا.
summary-skill-add_decimals = جمع الأعداد العشرية
summary-advice-add_decimals = ضع الفواصل العشرية بعضها تحت بعض على ورق المربعات، وقدّر الناتج أولا بالأعداد الكلية.
summary-skill-add_equivalents = جمع الكسور والأعداد العشرية والنسب المئوية
summary-advice-add_equivalents = صنّف البطاقات المصورة في كومات متساوية القيمة، ثم حوّل كل بطاقة إلى أرباع قبل الجمع.
summary-skill-subtract_columns = الطرح الرأسي
summary-advice-subtract_columns = مثّل العدد الأكبر بقطع دينز واطرح منه الأصغر، مع إعادة التجميع عند الحاجة. تحقق بالجمع.
summary-skill-subtract_decimals = طرح الأعداد العشرية
summary-advice-subtract_decimals = مثّل المسألة نقودا بأقراص القيمة المنزلية، وتحقق بالعد التصاعدي على خط الأعداد.
summary-skill-working_back = الحل عكسيا من الهدف
summary-advice-working_back = غطِّ بطاقة واسأل: ماذا يجب أن تكون؟ ثم اعكس كل خطوة بدءا من الأخيرة.

summary-misconception-added_denominators = جمع المقامات
summary-advice-added_denominators = ضع شريطي نصف فوق شريط كامل، ثم شريطي ربع. المقام يدل على حجم الجزء، ولا نجمع إلا عدد الأجزاء.
summary-misconception-unlike_parts = جمع كسور غير متشابهة دون توحيد المقامات
summary-advice-unlike_parts = غطِّ الأثلاث والأرباع بأجزاء من اثني عشر من أشرطة الكسور، واكتب كل تحويل قبل الجمع.
summary-misconception-lost_whole = نسيان الواحد الكامل الناتج من الكسور
summary-advice-lost_whole = اطلب منهم تحويل كل شريط اكتملت أجزاؤه إلى واحد كامل، ونقله إلى الأعداد الكلية قبل جمعها.
summary-misconception-fractions_left_out = إهمال الكسور
summary-advice-fractions_left_out = صنّف البطاقات إلى أعداد كلية وكسور، واجمع كل كومة، ثم اجمع الناتجين.
summary-misconception-fraction_as_whole = عدّ الكسر واحدا كاملا
summary-advice-fraction_as_whole = ضع شريط كسر على كل بطاقة مصورة، واسأل: كم نحتاج منها لتساوي الآس؟
summary-misconception-fraction_as_decimal = كتابة أرقام الكسر كأنها عدد عشري
summary-advice-fraction_as_decimal = اطوِ شريطا من عشرة مربعات نصفين لتبيّن أن النصف خمسة أجزاء من عشرة، وقارن ذلك بالعددين 0.2 و0.12.
summary-misconception-percentage_as_whole = عدّ النسبة المئوية عددا كليا
summary-advice-percentage_as_whole = ظلل 25 و50 و75 مربعا من شبكة المئة، وضع كلا منها بجانب واحد كامل.
summary-misconception-digits_as_denominator = قراءة 0.5 خُمسا، أو 25% على أنها 1/25
summary-advice-digits_as_denominator = ظلل 0.5 والخُمس على اثنتين من شبكات المئة، واقرأ كل عدد عشري أجزاء من عشرة أو من مئة.
summary-misconception-face_as_ten = عدّ البطاقة المصورة 10
summary-advice-face_as_ten = هذه عادة من ألعاب ورق أخرى. اطلب منهم قول قيمة كل بطاقة بصوت مسموع قبل الجمع.
summary-misconception-face_as_rank = عدّ البطاقات المصورة 11 و12 و13
summary-advice-face_as_rank = رتب البطاقات بحسب قيمتها، بحيث تقع البطاقات المصورة بين الجوكر والآس.
summary-misconception-ace_high = عدّ الآس 11 أو 14
summary-advice-ace_high = أشر إلى الرمز الوحيد على الآس، واطلب منهم قول قيمة كل بطاقة بصوت مسموع قبل الجمع.
summary-misconception-forgot_carry = نسيان الحمل
summary-advice-forgot_carry = اجمع بقطع دينز، وحوّل كل عشر قطع إلى قطعة من المنزلة التالية، واكتب العدد المحمول في حينه.
summary-misconception-carry_written = كتابة رقمين في منزلة واحدة
summary-advice-carry_written = قدّر الناتج أولا، ثم اجمع على ورق المربعات برقم واحد في كل مربع، مع إعادة التجميع بقطع دينز.
summary-misconception-misaligned = محاذاة الأعداد من اليسار
summary-advice-misaligned = اكتب العددين في لوحة المنازل بدءا بالآحاد، وقدّر المجموع قبل الجمع.
summary-misconception-lined_up_right = محاذاة الأعداد العشرية بآخر رقم على اليمين
summary-advice-lined_up_right = اكتب الأعداد مبالغ نقدية مع أصفار في الفراغات، وقدّر الناتج أولا بالأعداد الكلية.
summary-misconception-counted_places = عدّ المنازل العشرية كما في الضرب
summary-advice-counted_places = قدّر أولا: لا يكون المجموع أصغر من الأعداد المجموعة. ثم اجمع في لوحة منازل رُسمت فيها الفاصلة.
summary-misconception-ignored_point = إهمال الفاصلة العشرية
summary-advice-ignored_point = اقرأ الأعداد نقودا أو أمتارا، واسأل: كم يكون الناتج تقريبا؟
summary-misconception-decimals_apart = جمع كل جانب من الفاصلة وحده
summary-advice-decimals_apart = عُدّ بالأجزاء من عشرة على خط الأعداد حتى تتجاوز الواحد (0.8، 0.9، 1.0، 1.1)، وحوّل عشرة أجزاء من عشرة إلى واحد.
summary-misconception-smaller_from_larger = طرح الرقم الأصغر من الأكبر أيا كان العلوي
summary-advice-smaller_from_larger = مثّل العدد العلوي وحده بقطع دينز، واطلب منهم أن يعطوك منه العدد السفلي، ليشعروا بالحاجة إلى الاستلاف.
summary-misconception-forgot_exchange = الاستلاف دون إنقاص المنزلة التالية
summary-advice-forgot_exchange = اطلب منهم شطب رقمي المنزلتين وكتابة الجديدين عند تحويل القطع، ثم التحقق بالجمع.
summary-misconception-face_value = ذكر الرقم نفسه بدل قيمته المنزلية
summary-advice-face_value = كوّن العدد ببطاقات القيمة المنزلية، ثم افصلها ليظهر ما يمثله كل رقم.
summary-misconception-wrong_column = الخلط بين المنازل
summary-advice-wrong_column = اطلب منهم كتابة اسم كل منزلة بدءا بالآحاد، وقراءة العدد بصوت مسموع قبل الإجابة.
summary-misconception-tenths_as_tens = الخلط بين الأجزاء من عشرة والعشرات، أو الأجزاء من مئة والمئات
summary-advice-tenths_as_tens = اعرض عشرة وجزءا من عشرة من الوحدة نفسها جنبا إلى جنب، وشدد على عبارة «أجزاء من» عند قراءة المنازل.
summary-misconception-longer_is_larger = الظن أن العدد العشري الأطول أكبر
summary-advice-longer_is_larger = ظلل 0.4 و0.34 على شبكات المئة، وقارن منزلة منزلة بدءا بالأجزاء من عشرة.
summary-misconception-shorter_is_larger = الظن أن العدد العشري الأقصر أكبر
summary-advice-shorter_is_larger = عيّن 0.3 و0.34 على خط الأعداد، لتبيّن أن الأجزاء من مئة تضاف إلى الأجزاء من عشرة.
summary-misconception-first_digit = مقارنة أول رقم من اليسار أيا كانت منزلته
summary-advice-first_digit = اكتب الأعداد في لوحة المنازل، واسأل عن قيمة أول رقم من اليسار في كل عدد.
summary-skill-several = مسائل من أنواع مختلفة
summary-skill-skipping = تخطي المسائل
summary-advice-skipping = اسأل عن السبب. قد تكون المسائل صعبة جدا، أو قد يستعجل الطفل ليلحق بزملاء طاولته.
summary-advice-several = اجلس مع الطفل جولة واحدة، واطلب منه أن يفكر بصوت مسموع. قد تكون الصعوبة في القراءة أو في شكل المسألة، لا في الرياضيات.

summary-skill-addition = الجمع
summary-advice-addition = درّبهم على مكونات العددين 10 و20، وتحقق من كل خطوة على خط الأعداد.
summary-skill-subtraction = الطرح
summary-advice-subtraction = عُدّ تصاعديا من العدد الأصغر على خط الأعداد، وتحقق بالجمع.
summary-skill-multiplication = الضرب
summary-advice-multiplication = مثّل حقائق الضرب التي يخطئون فيها بصفوف وأعمدة، واترك جدول الضرب بجانبهم.
summary-skill-division = القسمة
summary-advice-division = حوّل كل قسمة إلى سؤال من جدول الضرب، وتحقق بالضرب.
summary-skill-powers = القوى
summary-advice-powers = اكتب كل قوة ضربا متكررا قبل حسابها.
summary-skill-factorials = المضروب
summary-advice-factorials = اكتب كل مضروب عملية ضرب، تنازليا حتى 1.
summary-skill-longer-expressions = حساب العبارات الطويلة
summary-advice-longer-expressions = اطلب منهم كتابة خطوة في كل سطر قبل ضم الخطوات في عبارة واحدة.
summary-skill-equals-sign = استخدام إشارة المساواة
summary-advice-equals-sign = اقرأ الإشارة = بمعنى «له القيمة نفسها»، وتحقق من تساوي الطرفين في كل سطر.
summary-skill-using-every-card = استخدام كل بطاقة مرة واحدة
summary-advice-using-every-card = ضع بطاقات حقيقية، واقلب كل بطاقة عند استخدامها. بيّن كيف نستخدم البطاقات الزائدة في تكوين 0 أو 1.
summary-skill-using-enough-cards = استخدام عدد كاف من البطاقات
summary-advice-using-enough-cards = ضع بطاقات حقيقية، واقلب كل بطاقة عند استخدامها، ثم عُدّها في النهاية.
summary-skill-solving-deals = إيجاد طريقة تصل إلى الهدف
summary-advice-solving-deals = قدّم ألغازا أسهل أو لعب المبتدئين، وحل لغزا معهم ببطاقات حقيقية، عكسيا من الهدف.
summary-misconception-order-of-operations = الحساب من اليسار إلى اليمين دون مراعاة الأولويات
summary-advice-order-of-operations = قارن بين 2 + 3 × 4 وبين (2 + 3) × 4، واطلب منهم وضع قوسين حول الخطوة التي يريدون البدء بها.
summary-misconception-equals-as-next-step = استخدام = بمعنى «ثم»
summary-advice-equals-as-next-step = اسأل: هل يتساوى الطرفان في 9 − 3 = 6 − 2؟ ثم أعد كتابة السلسلة بخطوة في كل سطر.
summary-misconception-subtraction-reversed = طرح الأصغر من الأكبر أيا كان الأول
summary-advice-subtraction-reversed = مثّل 3 − 5 ثم 5 − 3 على خط أعداد يمتد تحت الصفر.
summary-misconception-division-reversed = قسمة الأكبر على الأصغر أيا كان الأول
summary-advice-division-reversed = وزع 8 كعكات على طفلين، ثم كعكتين على 8 أطفال، واكتب جملة القسمة في كل مرة.
summary-misconception-divided-by-itself-is-zero = الظن أن قسمة العدد على نفسه تساوي 0
summary-advice-divided-by-itself-is-zero = وزع 6 أقراص على 6 أطفال، وقارن ذلك بالمسألة 6 − 6.
summary-misconception-times-zero-changes-nothing = الظن أن الضرب في 0 لا يغير شيئا
summary-advice-times-zero-changes-nothing = ضع 5 صحون فارغة، وقارن 5 × 0 مع 5 + 0 ومع 5 × 1.
summary-misconception-power-as-multiplication = ضرب الأساس في الأس
summary-advice-power-as-multiplication = مثّل مربع العدد 3 بمربع من الأقراص بجانب 3 × 2، واكتب القوى ضربا متكررا.
