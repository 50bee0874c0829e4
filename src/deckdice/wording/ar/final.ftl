final-winner =
    { $who ->
        [you] فزت!
       *[other] الفوز من نصيب { $name }!
    }
final-tie = الفوز مشترك بين { $names }!
final-again = العب مرة أخرى
final-again_carry = تابع اللعب بالنقاط نفسها
final-other_game = لعبة أخرى
final-grown_ups = للكبار: كيف سارت الحسابات
final-teacher_next = سيختار معلمك الخطوة التالية.
final-others_playing = ما زالت طاولات أخرى تلعب.
final-friendly = العب للتسلية
final-friendly_tip = لن تتغير نتيجتك في الصف.
