fraction-mixed = { $whole } و{ $part }
fraction-over = { $top } على { $bottom }
fraction-2 =
    { $count ->
        [zero] { $count } أنصاف
        [one] نصف
        [two] نصفان
        [few] { $count } أنصاف
        [many] { $count } نصفا
       *[other] { $count } نصف
    }
fraction-3 =
    { $count ->
        [zero] { $count } أثلاث
        [one] ثلث
        [two] ثلثان
        [few] { $count } أثلاث
        [many] { $count } ثلثا
       *[other] { $count } ثلث
    }
fraction-4 =
    { $count ->
        [zero] { $count } أرباع
        [one] رُبع
        [two] رُبعان
        [few] { $count } أرباع
        [many] { $count } رُبعا
       *[other] { $count } رُبع
    }
fraction-5 =
    { $count ->
        [zero] { $count } أخماس
        [one] خُمس
        [two] خُمسان
        [few] { $count } أخماس
        [many] { $count } خُمسا
       *[other] { $count } خُمس
    }
fraction-6 =
    { $count ->
        [zero] { $count } أسداس
        [one] سدس
        [two] سدسان
        [few] { $count } أسداس
        [many] { $count } سدسا
       *[other] { $count } سدس
    }
fraction-8 =
    { $count ->
        [zero] { $count } أثمان
        [one] ثُمن
        [two] ثُمنان
        [few] { $count } أثمان
        [many] { $count } ثُمنا
       *[other] { $count } ثُمن
    }
fraction-10 =
    { $count ->
        [zero] { $count } أعشار
        [one] عُشر
        [two] عُشران
        [few] { $count } أعشار
        [many] { $count } عُشرا
       *[other] { $count } عُشر
    }
fraction-12 =
    { $count ->
        [zero] { $count } أجزاء من اثني عشر
        [one] جزء من اثني عشر
        [two] جزءان من اثني عشر
        [few] { $count } أجزاء من اثني عشر
        [many] { $count } جزءا من اثني عشر
       *[other] { $count } جزء من اثني عشر
    }

sign-plus = زائد
sign-minus = ناقص
sign-times = ضرب
sign-divide = تقسيم
sign-equals = يساوي
sign-power = أس
sign-factorial = مضروب
sign-open = فتح قوس
sign-close = إغلاق قوس

card-face_down = مقلوبة
card-A = الآس
card-J = الولد
card-Q = الملكة
card-K = الملِك
card-letter-A = A
card-letter-J = J
card-letter-Q = Q
card-letter-K = K
card-joker = الجوكر
card-joker_face = جوكر
card-worth = { $name }، القيمة { $worth }
card-shaded = { $name }، دائرة أجزاؤها متساوية، والملون منها { $shaded } من { $parts }

sum-heading--3 = ج.أ
sum-heading--2 = ج.م
sum-heading--1 = ج.ع
sum-heading-0 = آ
sum-heading-1 = ع
sum-heading-2 = م
sum-heading-3 = ألف
sum-heading-4 = ع.أ
sum-heading-5 = م.أ
sum-heading-6 = مل
sum-heading-7 = ع.م
sums-place--3 = أجزاء من ألف
    .the = الأجزاء من ألف
sums-place--2 = أجزاء من مئة
    .the = الأجزاء من مئة
sums-place--1 = أجزاء من عشرة
    .the = الأجزاء من عشرة
sums-place-0 = آحاد
    .the = الآحاد
sums-place-1 = عشرات
    .the = العشرات
sums-place-2 = مئات
    .the = المئات
sums-place-3 = ألوف
    .the = الألوف
sums-place-4 = عشرات الألوف
    .the = عشرات الألوف
sums-place-5 = مئات الألوف
    .the = مئات الألوف
sums-place-6 = ملايين
    .the = الملايين
sums-place-7 = عشرات الملايين
    .the = عشرات الملايين
sums-unit--3 =
    { $count ->
        [zero] أجزاء من ألف
        [one] جزء من ألف
        [two] أجزاء من ألف
        [few] أجزاء من ألف
        [many] جزءا من ألف
       *[other] جزء من ألف
    }
sums-unit--2 =
    { $count ->
        [zero] أجزاء من مئة
        [one] جزء من مئة
        [two] أجزاء من مئة
        [few] أجزاء من مئة
        [many] جزءا من مئة
       *[other] جزء من مئة
    }
sums-unit--1 =
    { $count ->
        [zero] أجزاء من عشرة
        [one] جزء من عشرة
        [two] أجزاء من عشرة
        [few] أجزاء من عشرة
        [many] جزءا من عشرة
       *[other] جزء من عشرة
    }
sums-unit-0 = آحاد
sums-unit-1 =
    { $count ->
        [zero] عشرات
        [one] عشرة
        [two] عشرات
        [few] عشرات
        [many] عشرة
       *[other] عشرة
    }
sums-unit-2 =
    { $count ->
        [zero] مئات
        [one] مئة
        [two] مئات
        [few] مئات
        [many] مئة
       *[other] مئة
    }
sums-unit-3 =
    { $count ->
        [zero] ألوف
        [one] ألف
        [two] ألوف
        [few] ألوف
        [many] ألفا
       *[other] ألف
    }
sums-unit-4 = من عشرات الألوف
sums-unit-5 = من مئات الألوف
sums-unit-6 =
    { $count ->
        [zero] ملايين
        [one] مليون
        [two] ملايين
        [few] ملايين
        [many] مليونا
       *[other] مليون
    }
sums-unit-7 = من عشرات الملايين
sums-counted = { $count } { $unit }

sums-read-empty = اكتب إجابتك أولا.
sums-read-unreadable = لم أستطع قراءة هذا. هل تكتبه عددا واحدا فقط؟
sums-read-how_many = كم عددها؟ اكتب العدد أيضا.
sums-read-zero_denominator = لا يكون مقام الكسر 0. كم جزءا في الواحد الكامل؟
