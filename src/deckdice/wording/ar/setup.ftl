setup-who = من سيلعب؟
setup-way-computer = أنا والحاسوب
setup-way-alone = أنا وحدي
setup-way-together = أصدقاء على هذه الشاشة
setup-name = اسمك (إن أحببت)
setup-people = اللاعبون أو الفرق
setup-names = الأسماء، اسم في كل سطر (إن أحببت)
setup-list-count =
    { $count ->
        [zero] { $count } أسماء:
        [one] اسم واحد:
        [two] اسمان:
        [few] { $count } أسماء:
        [many] { $count } اسما:
       *[other] { $count } اسم:
    }
setup-list-too_many = هذا كثير. الحد الأقصى { $most }.
setup-computers = لاعبو الحاسوب
setup-level = مستوى الحاسوب
setup-age = العمر
setup-ages = { $youngest } إلى { $oldest }
setup-ages_up = { $youngest } فأكثر
setup-more = خيارات أخرى
setup-sounds = اللعب مع الأصوات
setup-shared = أرسل إليك أحدهم هذا اللغز. هل تستطيع حله؟
setup-new_deal = العب لغزا جديدا
setup-link-mistake = في هذا الرابط خطأ. { $what }
setup-passphrase = عبارة مرور هذا الخادم

paper-sheet = ماذا تطبع؟
paper-players = اللاعبون
paper-names = الأسماء، اسم في كل سطر (إن أحببت)
paper-blank = سطر للكتابة
paper-unprintable =
    { $count ->
        [1] في الاسم { $names } حروف لا يمكن طباعتها. سيُترك سطر لكتابته.
       *[other] في أسماء { $names } حروف لا يمكن طباعتها. سيُترك سطر لكتابة كل اسم.
    }
paper-in_english = لا يمكن طباعة هذه الأوراق بهذه اللغة، لذا ستكون بالإنجليزية.
paper-size = الورق
paper-size-a4 = مقاس A4
paper-size-letter = مقاس Letter
paper-make = تنزيل ملف PDF
paper-making = جارٍ إعداد ملف PDF…

how-short = القواعد

name-list_too_long = القائمة طويلة جدا. أقصى عدد لحروفها { $most }. جرب نسخ الأسماء وحدها.
name-too_many = القائمة طويلة جدا. أقصى عدد للأسماء فيها { $most }.

notes-title = دليل المعلم
notes-link = دليل المعلم: { $game }

level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-expert = خبير

print-no_sheet = هذه الورقة غير موجودة. اختر من { $sheets }.
print-no_paper = مقاس الورق هذا غير موجود. اختر من { $papers }.
print-no_setting = ليس في أي ورقة إعداد باسم «{ $name }».
print-bad_settings = لا يمكن الطباعة بهذه الإعدادات.
print-too_many_players = أقصى عدد للاعبين في هذه الورقة { $most }.
print-long_name = أقصى عدد لحروف الاسم { $most }.
print-no_fonts = خطوط الطباعة مفقودة. أعد تثبيت Deck & Dice للحصول عليها.
