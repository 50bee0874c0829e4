invite-go_to = 1. افتح المتصفح واذهب إلى
invite-type = 2. اضغط «انضم إلى صف» واكتب
invite-or_card = أو امسح رمز بطاقتك.
invite-at = انضم عبر { $address } بالرمز
invite-qr = رمز QR يفتح هذه الغرفة
invite-other = لا يعمل؟ جرب عنوانا آخر
invite-unreachable = لا تصل الأجهزة الأخرى إلى هذا الحاسوب. صِله بشبكة الطلاب، وشغّل Deck & Dice دون الخيار ⁦--host⁩.

reach-title = لم يتصل أي جهاز آخر بعد
reach-try = إذا كان الطلاب يحاولون والصفحة لا تفتح، فجرب ما يلي بالترتيب.
reach-firewall-windows = تحقق من جدار الحماية. في «أمن Windows»، افتح «جدار الحماية وحماية الشبكة»، ثم «السماح لتطبيق عبر جدار الحماية»، وحدد «خاص» و«عام» لبرنامج Deck & Dice (أو Python). يتطلب ذلك صلاحية مسؤول، ومن دونها يحظر Windows البرنامج أيا كان الزر الذي ضغطته، فاستعن بالفني.
reach-firewall-macos = تحقق من جدار الحماية. في «إعدادات النظام»، افتح «الشبكة» ثم «جدار الحماية» ثم «الخيارات»، واسمح بالاتصالات الواردة لبرنامج Deck & Dice (أو Python). قد تحتاج إلى الفني.
reach-firewall-linux = تحقق من جدار الحماية. يجب أن يسمح للأجهزة الأخرى بالوصول إلى المنفذ المذكور في العنوان أعلاه، وهو العدد الذي يلي النقطتين. قد تحتاج إلى الفني.
reach-wifi = صِل كل الأجهزة بشبكة الواي فاي نفسها. شبكات الضيوف وبعض شبكات المدارس تعزل الأجهزة بعضها عن بعض، فاسأل الفني عن «عزل الأجهزة» (client isolation).
reach-address = إذا ظهر في الأعلى «جرب عنوانا آخر» فاضغط عليه.
reach-hotspot = شغّل نقطة الاتصال في هاتف، وصِل بها هذا الحاسوب وأجهزة الطلاب. لا حاجة إلى الإنترنت.

teach-open = فتح الغرفة
teach-game = اللعبة
teach-table_size = عدد طلاب كل طاولة
teach-whole_class = الصف كله معا
teach-tables_of = { $size } في كل طاولة
teach-change = تغيير اللعبة
teach-start = ابدأ
teach-playing_too = سألعب معهم
teach-arrange = ترتيب الطاولات
teach-shuffle = توزيع عشوائي
teach-nobody_yet = تظهر الأسماء هنا عند انضمام الطلاب. ويوزعون على الطاولات عشوائيا عند البدء.
teach-swap_how = اضغط على اسمين لتبديل مقعديهما.
teach-swap_with = من يتبادل المقعد مع { $name }؟
teach-swap_more = تسمية أو نقل أو إخراج
teach-tap_a_name = اضغط على اسم طالب لتغيير اسمه أو نقله أو إخراجه، أو لنقل مقعده إلى جهاز آخر.
teach-table_setup = إعداد الطاولة { $number }
teach-table_options = اجعل لعبة هذه الطاولة أسهل أو أصعب. لن يعلم أحد بذلك: سيرى الصف الفائز في كل طاولة فقط، دون لوحات أو مجاميع.
teach-table_round = الجولة { $round }
teach-table_over = انتهت
teach-enlarge = تكبير الطاولة { $number }
teach-add_computer = إضافة لاعب حاسوب
teach-tab-class = الصف
teach-tab-mine = لعبتي
teach-tab-pupils = الطلاب
teach-tab-methods = طرقهم
teach-tab-summary = من يحتاج إلى دعم
teach-pause = إيقاف مؤقت
teach-finish = إنهاء الآن
teach-finish_title = هل تريد إنهاء اللعبة الآن؟
teach-finish_text = تتوقف كل الطاولات، وتُحسب النتائج من الجولات المكتملة.
teach-projector = شاشة العرض
teach-room = إعدادات الغرفة
teach-lock = قفل الغرفة
teach-locked = مقفلة
teach-generated_names = استخدام أسماء مستعارة
teach-generated_names_tip = مثل «النورس الشجاع». وتبقى الأسماء الحقيقية ظاهرة لك في «الطلاب» وفي ملخصك.
teach-notation = كتابة الرياضيات بطريقتي على كل جهاز
teach-notation_tip = يرى الجميع { $example } أيا كانت لغتهم. ويمكنهم مع ذلك الكتابة بطريقتهم.
teach-ranks = المراكز على شاشات الطلاب وشاشة العرض
teach-ranks-all = الجميع
teach-ranks-top = أول ثلاثة
teach-ranks-hidden = مخفية
teach-private_board = عرض كل شيء على هذه الشاشة فقط
teach-public_board = عرض ما يُسمح للصف برؤيته فقط
teach-summary_kept =
    يُحذف الملخص مع الغرفة بعد { $count ->
        [zero] { $count } ساعات
        [one] ساعة
        [two] ساعتين
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    } من خروج آخر جهاز، فاحفظه إن أردته. ولا تُحسب مدة إيقاف التشغيل، بحد أقصى يوم واحد.
teach-this_device = إعدادات هذا الجهاز
teach-close = إغلاق الغرفة
teach-close_title = هل تريد إغلاق الغرفة؟
teach-close_text = ستُحذف الأسماء والنقاط وملخص من يحتاج إلى دعم. احفظ الملخص أولا إن أردته.
teach-close_kept = ستُحذف النقاط. أما أعمال الأطفال فتبقى محفوظة في دفتر الصف.
teach-summary_in_book = هذا درس اليوم. يحفظه دفتر الصف، ويعرض معه الأسابيع السابقة.
teach-all_here = حضر كل من في القائمة.
teach-missing = لم يحضر بعد: { $count }
pupil-guest = ضيف
teach-close_yes = إغلاق وحذف
teach-talk_how = اختر سؤالا لشاشة العرض. أوقف اللعبة مؤقتا قبل ذلك لينتبه الجميع.
teach-talk_own = سؤال من عندك
teach-talk_show = عرضه
teach-talk_heading = هيا نتناقش
teach-talk_done = إخفاؤه

pupil-doubtful = راجع الاسم
pupil-typed = كتب هذا الطالب «{ $name }». لن يظهر الاسم على الشاشات الأخرى حتى تسمح به.
pupil-allow = السماح بهذا الاسم
pupil-lock_title = تم إخراج { $name }
pupil-lock_text = ما زال الانضمام بالرمز ممكنا. قفل الغرفة يمنع انضمام أي شخص جديد.
pupil-leave_open = تركها مفتوحة
pupil-name = الاسم
pupil-rename = تغيير الاسم
pupil-table = الطاولة
pupil-new_table = طاولة جديدة
pupil-hand_over = نقل إلى جهاز آخر
pupil-seat_code = على { $name } الضغط في الجهاز الجديد على «انضم إلى صف»، ثم «كنت ألعب على جهاز آخر»، وكتابة رمز الغرفة { $code } ورمز المقعد هذا:
pupil-remove = إخراج
pupil-readmit = إعادة إدخال
pupil-supports = دعم إضافي
pupil-supports_tip = لن يعلم به أحد آخر، فاضبطه وشاشة العرض مطفأة.
pupil-supports-pictures = إظهار الصور دائما
pupil-supports-read_aloud = القراءة الصوتية
pupil-supports-fewer_sums = مسائل أقل
pupil-language-device = كما في جهاز الطالب
pupil-removed = تم إخراجهم ({ $count })

notes-skills = المهارات
notes-curriculum = موضوعات المنهج
notes-easier = للتسهيل
notes-harder = لزيادة التحدي
notes-talk = أسئلة للنقاش

move_room-title = نقل إلى جهاز آخر
move_room-how = افتح رابطا خاصا على الجهاز الآخر. كل من لديه الرابط يستطيع إدارة هذه الغرفة وقراءة ملخصها، فأطفئ شاشة العرض أولا.
move_room-only_here = لا تصل الأجهزة الأخرى إلى هذا الخادم، لذا يعمل الرابط على هذا الحاسوب فقط.
move_room-show = إظهار الرابط
move_room-hide = إخفاء الرابط
move_room-link = رابط خاص لهذه الغرفة
move_room-several = لهذا الحاسوب عدة عناوين. إن لم يفتح رابط فجرب الذي يليه.
move_room-copy = نسخ الرابط
move_room-copied = تم النسخ. لا ترسله إلا إلى نفسك.
move_room-copy_by_hand = الرابط محدد وجاهز للنسخ.
way_back-question = هل فتحت غرفة من قبل؟
needs_server-join = لتنضم إلى صف، امسح رمز QR على شاشة معلمك، أو اكتب العنوان الظاهر عليها.
needs_server-teach = لإدارة صف، تحتاج إلى تنزيل Deck & Dice على حاسوب بنظام Windows أو Mac أو Linux، متصل بشبكة الواي فاي التي يستخدمها طلابك. اسأل الفني، أو من أعطاك هذا العنوان.
needs_server-play_here = العب على هذا الجهاز
needs_server-front = يمكنك التدريس من هنا بشاشة عرض فقط

book-back = العودة إلى دفتر الصف

book-nobody_yet = تظهر الأسماء هنا عند انضمام الطلاب. يجلسون في مجموعاتهم، ومن لا مجموعة له يجلس عشوائيا.
