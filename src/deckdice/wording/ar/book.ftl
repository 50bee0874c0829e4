book-about = الصق قائمة الأسماء مرة واحدة. بعدها يدخل الأطفال ببطاقة أو بثلاث صور، ويضاف كل درس إلى سجل تقدمهم. لا حاجة إلى حساب.
book-way-new = جديد
book-way-key = لديّ مفتاح
book-way-import = استيراد
book-class_name = اسم الصف
book-register = قائمة الأسماء
book-register_tip = الصقها من جدول بيانات، أو اكتب اسما في كل سطر. لا تُحفظ إلا الأسماء الظاهرة أدناه.
book-names = الأسماء، اسم في كل سطر
book-make = إنشاء دفتر الصف
book-holds = ما يحفظه دفتر الصف
book-holds_text = اسم الصف ومجموعاته وإعدادات آخر درس. ولكل طفل: اسم وحيوان وكلمة مرور مصورة وبطاقة، وأي دعم إضافي، وتدريباته، وعدد إجاباته الصحيحة والخاطئة بتواريخها، مع بعض الإجابات الخاطئة كما كتبها. وللضيف: الاسم الذي كتبه وعمله. يبقى الدفتر على هذا الخادم، ولا يفتحه إلا المفتاح.
book-kept_for = يُحذف دفتر الصف إذا لم يستخدمه أحد مدة 13 شهرا. وفي الشهرين الأخيرين يظهر تنبيه في الصفحة الرئيسية لكل جهاز عليه المفتاح.
book-key = مفتاحك
book-key_tip = تجده في الورقة التي طبعتها. ويمكنك مسح الرمز الذي عليها بدل كتابته.
book-open = فتح دفتر الصف
book-open_with_key = فتحه بمفتاحه
book-no_key = مفتاح هذا الدفتر غير موجود على هذا الجهاز.
book-file = الملف المصدَّر
book-file_tip = يصبح دفتر صف على هذا الخادم بمفتاح جديد. وتبقى كلمات المرور المصورة كما هي.
book-importing = جارٍ الاستيراد…
book-subtitle =
    { $count ->
        [zero] دفتر الصف · { $count } طلاب
        [one] دفتر الصف · طالب واحد
        [two] دفتر الصف · طالبان
        [few] دفتر الصف · { $count } طلاب
        [many] دفتر الصف · { $count } طالبا
       *[other] دفتر الصف · { $count } طالب
    }
book-tab-lesson = الدرس
book-tab-pupils = الطلاب
book-tab-groups = المجموعات
book-tab-progress = التقدم
book-tab-settings = الإعدادات

book-open_lesson = فتح الدرس
book-first_lesson = يحتاج كل طفل إلى صوره الثلاث ليدخل. اطبع البطاقات أولا من تبويب «الطلاب».
book-lesson_open = لهذا الصف درس مفتوح.
book-to_lesson = العودة إلى الدرس
book-new_lesson = فتح درس جديد
book-closes_last = سيُغلق الدرس المفتوح الآن. وأعماله محفوظة في الدفتر.

book-print_cards = طباعة بطاقاتهم
book-print_card = طباعة هذه البطاقة
book-add = إضافة طلاب
book-tap_a_name = اضغط على اسم لتغييره، أو لتقديم دعم إضافي، أو لرؤية صور صاحبه.
book-their_pictures = الصور والبطاقة
book-locked_out = كثرت اليوم محاولات الدخول بصور خاطئة باسم { $names }. ما زال الدخول بالبطاقة ممكنا.
book-allow_tries = السماح بالمحاولة
book-new_card = بطاقة وصور جديدة
book-new_card-title = هل تريد إعطاء { $name } بطاقة جديدة؟
book-new_card-text = لن تعمل البطاقة القديمة ولا الصور القديمة بعد ذلك.
book-delete_pupil = حذف هذا الطالب
book-delete_pupil-title = هل تريد حذف { $name }؟
book-delete_pupil-text = سيُحذف الاسم وجميع الأعمال نهائيا.

book-show_key = عرضه أو طباعته
book-new_key = تغيير المفتاح
book-new_key-title = هل تريد تغيير مفتاح { $name }؟
book-new_key-text = لن يعمل المفتاح القديم، لا من الورقة ولا على أي جهاز آخر. ومن كان الآن في درس مفتوح يبقى فيه حتى يُغلق.
book-forget = إزالته من هذا الجهاز
book-forget-title = هل تريد إزالة { $name } من هذا الجهاز؟
book-forget-text = يبقى دفتر الصف على الخادم. وستحتاج إلى مفتاحه المطبوع لفتحه مرة أخرى.
book-class_code = رمز الصف
book-class_code_is = يعرض الرمز { $code } أسماء الأطفال ليجد كل منهم اسمه. لا تعطه إلا لطلاب الصف وأسرهم.
book-new_code = تغيير الرمز
book-new_code-title = هل تريد تغيير رمز الصف في دفتر { $name }؟
book-new_code-text = لن يعمل الرمز القديم ولا أي بطاقة، وستحتاج إلى طباعة البطاقات من جديد. تبقى الصور كما هي.
book-export = تصدير كل شيء
book-delete = حذف دفتر الصف
book-delete-title = هل تريد حذف { $name }؟
book-delete-text = ستُحذف أسماء جميع الأطفال وأعمالهم نهائيا. صدّر الدفتر أولا إن كنت قد تحتاج إليه.

key-of = مفتاح دفتر الصف «{ $name }»
key-why = اطبع المفتاح أو انسخه، واحفظه بعيدا عن الأطفال. فهو السبيل الوحيد للدخول من جهاز آخر، ولا يستطيع أحد استعادته لك.
key-how = امسح الرمز. أو افتح { $address }، واختر «إدارة صف»، ثم «دفتر الصف»، ثم «لديّ مفتاح».
key-qr = رمز QR يفتح دفتر الصف
key-kept = احتفظتُ به

cards-title = بطاقات الطلاب
cards-about = قص البطاقات وأعط كل طفل بطاقته. إذا تغير عنوان هذا الحاسوب بقيت الصور صالحة، ولزمت طباعة رموز QR من جديد.
cards-other_address = استخدام عنوان آخر
cards-qr = رمز QR على بطاقة { $name }
cards-or_type = أو افتح { $address }، واضغط «انضم إلى صف»، واكتب { $code }

group-about = يجلس أطفال المجموعة معا، ويلعبون بمستواها. توزع المجموعة الكبيرة على عدة طاولات، ومن لا مجموعة له يجلس عشوائيا.
group-add = إضافة مجموعة
group-change = تعديل { $name }
group-numbered = المجموعة { $number }
group-none = بلا مجموعة
group-name = اسم المجموعة
group-level = المستوى
group-level_tip = إذا حددت للمجموعة عمرا لعبت كل لعبة بإعدادات ذلك العمر، ولا يظهر ذلك لأي طفل. وحين يلعب الصف كله معا تكون الإعدادات واحدة للجميع.
group-as_class = مثل الصف
group-age = عمر { $age }
group-save = حفظ المجموعة
group-break_up = تفكيك المجموعة
group-suggest = اقتراح مجموعات
group-too_soon = تُبنى الاقتراحات على أعمال الأطفال، لذا تبدأ بعد درسك الأول.
group-by = بحسب
group-by_all = كل المهارات
group-band-needs_help = بحاجة إلى دعم أكثر
group-band-getting_on = يتقدمون
group-band-ready = جاهزون للمزيد
group-replaces = ستحل هذه المجموعات محل مجموعاتك ومستوياتها.
group-use = اعتماد هذه المجموعات

progress-none = لا إجابات بعد.
progress-needs = من يحتاج إلى دعم الآن
progress-how = بحسب أحدث إجابات كل طفل، في المستوى المبيّن. اضغط على خانة لتعيين تدريب، أو على اسم لفتح صفحته.
progress-set_practice = تعيين تدريب
progress-reports = صفحات لأولياء الأمور
progress-waiting = تدريبات لم تكتمل: { $count }
progress-waiting_one = { $name }: { $what } ({ $done } من { $count })
progress-take_back = سحب التدريب
progress-cell = { $name }: { $what }
progress-lately = الصحيح من أول محاولة مؤخرا: { $right } من { $answers }. آخر عمل بتاريخ { $date }.

guest-worked =
    { $count ->
        [zero] قدّم ضيف باسم { $name } { $count } إجابات بتاريخ { $date }.
        [one] قدّم ضيف باسم { $name } إجابة واحدة بتاريخ { $date }.
        [two] قدّم ضيف باسم { $name } إجابتين بتاريخ { $date }.
        [few] قدّم ضيف باسم { $name } { $count } إجابات بتاريخ { $date }.
        [many] قدّم ضيف باسم { $name } { $count } إجابة بتاريخ { $date }.
       *[other] قدّم ضيف باسم { $name } { $count } إجابة بتاريخ { $date }.
    }
guest-whose = لمن هذا العمل؟
guest-title = من الضيف الذي دخل باسم { $name }؟
guest-new_pupil = إن كان جديدا في الصف فأضفه أولا من تبويب «الطلاب».
guest-give = نقله إلى { $name }
guest-delete = حذف العمل
guest-delete-title = هل تريد حذف عمل { $name }؟
guest-delete-text = سيُحذف نهائيا.

child-from =
    مما حسبه طفلكم بنفسه أثناء اللعب في { $days ->
        [zero] { $days } أيام
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    }{ $practised ->
        [0] { "" }
        [one] ، مع إجابة واحدة في التدريب
        [two] ، مع إجابتين في التدريب
        [few] ، مع { $practised } إجابات في التدريب
        [many] ، مع { $practised } إجابة في التدريب
       *[other] ، مع { $practised } إجابة في التدريب
    }. حظه في النرد والبطاقات لا يؤثر في هذه النتائج. والأخطاء المعروضة من إجاباته، وهي هنا لتتحدثوا عنها معا.
child-nothing = لا أعمال في دفتر الصف بعد.
child-month = { $month }: الصحيح من أول محاولة { $right } من { $answers }
child-try = جربوا معا:
child-wrong-sum = في المسألة { $asked } كانت الإجابة { $given }. والصواب { $right }.
child-wrong-digit = في السؤال عن قيمة الرقم { $digit } في { $asked } كانت الإجابة { $given }. والصواب { $right }.
child-wrong-order = كان الترتيب في الإجابة { $given }. والصواب { $right }.

book-standing-too_few = إجابات قليلة
book-standing-needs_help = بحاجة إلى دعم
book-standing-watch = للمتابعة
book-standing-getting_there = نحو الإتقان
book-standing-improving = في تحسن
book-standing-secure = إتقان
book-standing-ready = استعداد للمزيد

book-column-skill = المهارة

book-wrong_key = هذا المفتاح لا يفتح هذا الدفتر. ربما كُتب خطأ أو جرى تغييره.
book-name = اكتب للصف اسما لا يزيد عدد حروفه على { $longest }.
book-full = أقصى عدد للطلاب في دفتر الصف هو { $most }.
book-groups_changed = تغيرت المجموعات للتو في تبويب آخر أو على جهاز آخر. راجعها ثم احفظ من جديد.
book-no_such_guest = سبق التصرف في عمل هذا الضيف.
book-too_many_lessons = أقصى عدد للدروس في دفتر الصف هو { $most }. صدّر هذا الدفتر وأنشئ دفترا جديدا.
book-too_much_practice = بلغ عدد التدريبات المنتظرة لدى { $name } حده الأقصى، وهو { $most }. اسحب أحدها أولا.
book-too_many_entries = بلغ عدد أعمال { $name } في هذا الدفتر حده الأقصى، وهو { $most }.
book-not_an_export = هذا الملف ليس دفتر صف مصدَّرا من Deck & Dice، أو أنه تالف.
book-newer_export = هذا الملف من إصدار أحدث من Deck & Dice. حدّث نسختك ثم حاول من جديد.
