practice-title = تدريب
practice-this = تدرب على هذا
practice-this_named = تدرب على هذا: { $what }
practice-choose = اختر ما تتدرب عليه
practice-next_for = تدريب { $name }: { $what }
practice-about = عشرة أسئلة مختارة لهذه المهارة. وهي على الشاشة تسهل أو تصعب لتناسب الطفل.
practice-about_set = عشرة أسئلة تسهل أو تصعب لتناسب كل طفل. يحلها الأطفال متى دخلوا، وتُسجل النتائج في دفتر الصف.
practice-everyone = اختيار الجميع
practice-set =
    { $count ->
        [0] اختر من سيتدرب
        [one] تعيين تدريب لطفل واحد
        [two] تعيين تدريب لطفلين
        [few] تعيين تدريب لـ{ $count } أطفال
        [many] تعيين تدريب لـ{ $count } طفلا
       *[other] تعيين تدريب لـ{ $count } طفل
    }
practice-is_set = التدريب في انتظار { $names }.
practice-start = ابدأ الآن
practice-worksheet = ورقة عمل
practice-key_apart = الإجابات في صفحة مستقلة.
practice-name = الاسم
practice-key = الإجابات: { $what }
practice-finished = انتهى التدريب!
practice-stars =
    { $count ->
        [0] كانت الأسئلة صعبة ولم تستسلم. هكذا نتعلم!
        [one] ربحت نجمة ولم تستسلم. أحسنت!
        [two] ربحت نجمتين. أحسنت!
        [few] ربحت { $count } نجوم. أحسنت!
        [many] ربحت { $count } نجمة. أحسنت!
       *[other] ربحت { $count } نجمة. أحسنت!
    }
practice-more = عشرة أخرى
practice-play = العب لعبة

own-lesson = إلى لعبة صفي
own-game_on = صفك يلعب الآن. انضم إليه!
own-practise = تدرب: { $what }
own-carry_on = تابع: { $what } ({ $done } من { $count })
own-practice_of = تدريب { $name }
own-nothing = ليس لديك عمل الآن. انتظر معلمك هنا.
own-finished = انتهيت
