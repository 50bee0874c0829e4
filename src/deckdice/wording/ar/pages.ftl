app-name = Deck & Dice

page-back = رجوع
page-home = الرئيسية
page-close = إغلاق
page-cancel = إلغاء
page-done = تم
page-print = طباعة
page-reload = حاول مجددا
page-broken = عفوا، تعثرت هذه الصفحة. لعبتك محفوظة.

net-unreachable = تعذر الوصول إلى الألعاب الآن. تحقق من الواي فاي وحاول مجددا.
net-slow = لحظة من فضلك…
net-waiting = تعذر الوصول إلى الألعاب الآن. نحاول مجددا…
net-offline = لا يوجد اتصال. نحاول مجددا… لعبتك محفوظة.

list-and = { $some } و{ $last }
list-comma = { $some } و{ $next }
list-more = { $count } غيرهم

field-more = { $label }: أكثر
field-fewer = { $label }: أقل
field-value = { $label }: { $value }
field-on = مفعّل
field-off = متوقف

home-delete = حذف

how-title = طريقة اللعب
how-tips = نصائح

settings-title = الإعدادات
settings-here = تُحفظ على هذا الجهاز
settings-language = اللغة
settings-theme = الألوان
settings-theme-auto = مثل الجهاز
settings-theme-table = طاولة خضراء
settings-theme-dark = داكنة
settings-theme-contrast = تباين عالٍ
settings-sounds = الأصوات
settings-readAloud = القراءة الصوتية
settings-no_voice = ليس في هذا الجهاز صوت عربي. يمكن إضافته من إعدادات الجهاز.
settings-voice_sample = سأقرأ لك اللعبة.
settings-quick = تسريع لعب الحاسوب
settings-guide = أرشدني خطوة بخطوة

join-title = انضم إلى صف
join-code = رمز الغرفة
join-letters = بدّل لوحة المفاتيح إلى الحروف الإنجليزية لتكتب الرمز.
join-name = اسمك الأول
join-button = انضم
join-moved = كنت ألعب على جهاز آخر
join-new = هذه أول مرة لي في الغرفة
join-seat_code = رمز المقعد
join-seat_code_tip = اطلبه من معلمك لتنقل مقعدك إلى هذا الجهاز.

guide-off = أعرف كيف ألعب: أوقف هذه النصائح
leave-button = خروج
leave-title = هل تخرج من اللعبة؟
leave-home = ستنتظرك اللعبة في الصفحة الرئيسية. عد خلال أسبوع، وإلا فقد ينساها هذا الجهاز.
leave-class = مقعدك محفوظ. يمكنك العودة من الصفحة الرئيسية.
leave-not_me = أنا لست { $name }

are_you-question = هل أنت { $name }؟
are_you-yes = نعم، أنا { $name }
are_you-no = لا، أنا شخص آخر

way_back-open = العودة إلى شاشة المعلم للغرفة { $code }
way_back-lost = هذه صفحة للمعلم. لا تُفتح الغرفة إلا في المتصفح الذي أنشئت فيه، وعلى العنوان نفسه.
way_back-step-1 = افتح العنوان الذي استخدمته أول مرة، في المتصفح نفسه. وهو عادة { $address } على الحاسوب الذي يشغّل الألعاب.
way_back-step-2 = ستُفتح غرفتك هناك، أو تجدها في الصفحة الرئيسية.
way_back-step-3 = لاستخدامها هنا، افتح «إعدادات الغرفة» هناك، واختر «نقل إلى جهاز آخر».

corner-title = ركني
corner-stars =
    { $count ->
        [zero] { $count } نجوم
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    }

setup-play = العب
paper-title = طباعة

own-page = صفحتي
own-while_waiting = أحل تدريبي

check-title = فحص الاتصال

sign_in-leaving = مقعدك محفوظ. يمكنك العودة ببطاقتك أو بصورك الثلاث.
