sum-count = المسألة { $number } من { $count }
sum-for = { $name }: { $prompt }
sum-next = التالي
sum-show = أرني
sum-skip = تخطَّ
sum-answer = إجابتك
sum-whole = العدد الكلي
sum-numerator = البسط، أعلى الكسر
sum-denominator = المقام، أسفل الكسر
sum-role-so_far = حتى الآن
sum-role-round = هذه الجولة
sum-role-penalty = للنداء
sum-role-target = الهدف
sum-role-yours = عددك
sum-blank = العدد المفقود
sum-your_order = ترتيبك للأعداد
sum-largest = الأكبر
sum-smallest = الأصغر

sum-columns = { $terms }، مرتبة رأسيا
sum-columns_how = ابدأ من اليمين.
sum-columns_exchange = ابدأ من اليمين. لا يكفي؟ اضغط «استلف 10».
sum-column = منزلة { $column-the }: { $terms }.
sum-column_spare = منزلة { $column-the }: لا أرقام فيها.
sum-column_carried = المحمول: { $carry }.
sum-column_now = صار في الأعلى { $count }.
sum-column_box = رقمك: { $digit }.
sum-column_empty = الخانة فارغة.
sum-pad = الأرقام
sum-carry = احمل
sum-exchange = استلف 10
sum-left = خانة إلى اليسار
sum-right = خانة إلى اليمين

sum-tool-counters = أقراص العد
sum-tool-line = خط الأعداد
sum-tool-pieces = قطع الكسور
sum-again = ابدأ من جديد

sum-chart = لوحة المنازل
sum-counters-apart = هذه أعدادك بأقراص العد.
sum-counters-wholes = هذه الأعداد الكلية وحدها.
sum-counters-bigger = هذا هو العدد الأكبر. اطرح منه الأصغر.
sum-counters-take = اطرح { $these }
sum-counters-taken = طرحت { $these }.
sum-counters-too_few = الأقراص لا تكفي للطرح بعد.
sum-counters-join = ضمها معا
sum-counters-full = في إحدى المنازل عشرة أقراص أو أكثر.
sum-counters-exchange = حوّل { $these } إلى { $those }
sum-counters-exchanged = حوّلت { $these } إلى { $those }.
sum-counters-count = الآن عُدّ أقراص كل منزلة.
sum-counters-count_wholes = الآن عُدّ أقراص كل منزلة، ثم أضف الكسور.
sum-counters-digit = ما قيمة الأقراص في المنزلة المحددة؟
sum-counters-order = ابدأ من اليسار. أي عدد له أقراص أكثر في منزلة { $column-the }؟

sum-line-start = ابدأ من { $start }، وعُدّ تصاعديا.
sum-line-start_back = ابدأ من { $start }، وعُدّ تنازليا.
sum-line-jump = اقفز { $size }
sum-line-landing = { $start } + { $size }. إلى أين تصل؟
sum-line-more = زد { $size }. إلى أين تصل؟
sum-line-landing_back = { $start } − { $size }. إلى أين تصل؟
sum-line-less = أنقص { $size }. إلى أين تصل؟
sum-line-last = القفزة الأخيرة! { $asked }
sum-line-note = أصل إلى
sum-line-unknown = ؟
sum-line-dots = ما العدد الذي تمثله كل نقطة؟
sum-line-scale = خط أعداد من { $first } إلى { $last }.
sum-line-dot_on = نقطة عند { $tick }.
sum-line-dot_between = نقطة بين { $tick } و{ $next }.

sum-pieces_how = اضغط على القطع لتضمها معا.
sum-pieces_count = الآن عُدّ الأجزاء.
sum-pieces_filled = أجزاء الواحد الكامل: { $parts }. الأجزاء الملونة: { $terms }.
sum-shape = الشكل
sum-bars = أشرطة
sum-circles = دوائر

sums-ask-digit_repeated-shown = ما قيمة الرقم المحدد { $digit } في العدد { $number }؟
sums-ask-own_hand = اجمع بطاقاتك.
sums-ask-hand = الآن اجمع هذه البطاقات.
sums-ask-imagined = تخيل أن هذه بطاقاتك. اجمعها.
sums-ask-distance = كم يبعد عددك عن الهدف؟
sums-ask-total = أضف نقاط هذه الجولة إلى مجموعك.
sums-ask-penalty = لم ينجح نداؤك، فأضف 10. كم صار مجموعك؟
sums-ask-digit = ما قيمة الرقم { $digit } في العدد { $number }؟
sums-ask-digit_repeated = ما قيمة الرقم المحدد { $digit } في العدد { $number }؟ ترتيبه { $position } من اليسار.
sums-ask-deal = ما العدد المفقود؟
sums-ask-order-largest = رتب الأعداد من الأكبر إلى الأصغر.
sums-ask-order-smallest = رتب الأعداد من الأصغر إلى الأكبر.
sums-ask-close-largest = انظر جيدا! رتب هذه الأعداد من الأكبر إلى الأصغر.
sums-ask-close-smallest = انظر جيدا! رتب هذه الأعداد من الأصغر إلى الأكبر.

sums-right = نعم، إجابة صحيحة!
sums-shown = هذه طريقة للحل.
sums-picture = ليس بعد. قد تساعدك هذه الصورة.
sums-together = هذه مسألة صعبة. هيا نحلها معا.
sums-tried_that = جربت هذه الإجابة من قبل. جرب غيرها، أو اختر «أرني».
sums-order_all = ضع الأعداد كلها في السطر، كل عدد مرة واحدة.

sums-parts-2 =
    { $count ->
        [1] نصف
       *[other] أنصاف
    }
sums-parts-3 =
    { $count ->
        [1] ثلث
       *[other] أثلاث
    }
sums-parts-4 =
    { $count ->
        [1] ربع
       *[other] أرباع
    }
sums-parts-6 =
    { $count ->
        [1] سدس
       *[other] أسداس
    }
sums-parts-8 =
    { $count ->
        [1] ثُمن
       *[other] أثمان
    }
sums-parts-12 =
    { $count ->
        [1] جزء من اثني عشر
       *[other] أجزاء من اثني عشر
    }

sums-right-same_as = نعم، إجابة صحيحة! وهي تساوي { $answer }.
sums-right-from_left = نعم، { $answer } إجابة صحيحة! لكل رقم منزلته.

sums-read-gap = نسيت خانة. ما الرقم الذي يوضع فيها؟
sums-read-space = هل تقصد { $meant }؟ اترك مسافة بين العدد الكلي والكسر.
sums-read-box_whole = هل تقصد { $meant }؟ ضع { $whole } في الخانة الكبيرة.
sums-read-box_empty =
    { $box ->
        [top] الخانة العليا فارغة. كم عدد الأجزاء؟
       *[bottom] الخانة السفلى فارغة. كم جزءا في الواحد الكامل؟
    }
sums-read-box =
    { $box ->
        [top] انظر إلى الخانة العليا. اكتب فيها عددا كليا واحدا فقط.
        [bottom] انظر إلى الخانة السفلى. اكتب فيها عددا كليا واحدا فقط.
       *[whole] انظر إلى الخانة الكبيرة. اكتب فيها العدد الكلي فقط.
    }
sums-read-rounded = اقتربت جدا! هل تكتب الإجابة بكسر لتكون دقيقة تماما؟

sums-nudge-every_card = ليس تماما. هل حسبت كل البطاقات؟
sums-nudge-wholes_first = ليس تماما. جرب أن تجمع الأعداد الكلية أولا، ثم الكسور.
sums-nudge-same_form = ليس تماما. جرب أن تحوّل كل بطاقة مصورة إلى أرباع أولا.
sums-nudge-largest = ليس تماما. ابدأ بأكبر بطاقة وأكمل العد.
sums-nudge-columns = ليس تماما. ابدأ من اليمين، واجمع منزلة بعد منزلة.
sums-nudge-take_away = ليس تماما. ابدأ من اليمين، واطرح منزلة بعد منزلة.
sums-nudge-added = لقد جمعت العددين. لتعرف الفرق بينهما، اطرح أحدهما من الآخر.
sums-nudge-line_up = ليس تماما. ضع الآحاد تحت الآحاد، ثم اجمع منزلة بعد منزلة.
sums-nudge-deal = ليس تماما. انظر مرة أخرى إلى كل إشارة.
sums-nudge-try_it = ليس تماما. ضع عددك في الفراغ. هل يتساوى الطرفان؟
sums-nudge-digit = ليس تماما. انظر إلى الرقم { $digit } وحده. في أي منزلة هو؟
sums-nudge-backwards-largest = ترتيبك صحيح لكنه معكوس. ابدأ بالأكبر.
sums-nudge-backwards-smallest = ترتيبك صحيح لكنه معكوس. ابدأ بالأصغر.
sums-nudge-order-largest = ليس تماما. انظر أولا إلى المنزلة التي على اليسار. أي عدد هو الأكبر؟
sums-nudge-order-smallest = ليس تماما. انظر أولا إلى المنزلة التي على اليسار. أي عدد هو الأصغر؟

sums-slip-added_denominators = هل جمعت المقامات؟ المقام يخبرك بحجم الجزء فقط. ضم الأجزاء معا. كم تملأ من الواحد الكامل؟
sums-slip-unlike_parts = هذه الأجزاء مختلفة الحجم. قسّمها أولا إلى أجزاء لها الحجم نفسه، ثم عُدّها.
sums-slip-lost_whole = مجموع كسورك أكثر من واحد كامل. هل أضفت هذا الواحد؟
sums-slip-fractions_left_out = جمعت الأعداد الكلية. لا تنس الكسور!
sums-slip-fraction_as_whole = الكسر جزء من الواحد الكامل، فهو يضيف أقل من 1.
sums-slip-fraction_as_decimal = لا ننقل أرقام الكسر كما هي إلى ما بعد الفاصلة العشرية. جرب أن تكتب إجابتك بكسر.
sums-slip-percentage_as_whole = الرمز % معناه «من 100». والنسبة 100% واحد كامل فقط، فهذه البطاقة تضيف أقل من 1.
sums-slip-digits_as_denominator = هذه الأرقام ليست مقام كسر. كل من 0.5 و50% يساوي نصفا. كم ربعا في كل بطاقة؟
sums-slip-face_as_ten = في هذه اللعبة، قيمة { $card } ليست 10، بل { $value }.
sums-slip-face_as_rank = في هذه اللعبة، البطاقات المصورة ليست 11 و12 و13. قيمة { $card } هي { $value }.
sums-slip-ace_high = في هذه اللعبة، قيمة الآس 1 فقط.
sums-slip-forgot_carry = مجموع إحدى المنازل عشرة أو أكثر. هل حملت إلى المنزلة التالية؟
sums-slip-carry_written = تتسع كل منزلة لرقم واحد فقط. إذا بلغ مجموعها عشرة أو أكثر، فاحمل إلى المنزلة التالية.
sums-slip-misaligned = هذه الأعداد مختلفة في عدد أرقامها. ضع الآحاد تحت الآحاد قبل أن تجمع.
sums-slip-lined_up_right = يبدو أنك وضعت آخر رقم تحت آخر رقم. ضع الفاصلة تحت الفاصلة، لتكون الآحاد مع الآحاد.
sums-slip-counted_places = انظر إلى مكان الفاصلة العشرية في إجابتك. في الجمع تبقى تحت الفواصل الأخرى.
sums-slip-ignored_point = انظر إلى الفاصلة العشرية. منزلة الآحاد على يسارها مباشرة.
sums-slip-decimals_apart = عشرة أجزاء من عشرة تساوي واحدا كاملا، لذلك يمكنك الحمل عبر الفاصلة العشرية.
sums-slip-smaller_from_larger = اطرح دائما الرقم السفلي من العلوي. هل العلوي لا يكفي؟ استلف عشرة من المنزلة التي على يساره.
sums-slip-forgot_exchange = استلفت عشرة من المنزلة التي على اليسار، فنقصت تلك المنزلة واحدا. هل غيّرت رقمها؟
sums-slip-face_value = الرقم هو { $digit }، لكن منزلته هي التي تخبرك بقيمته. في أي منزلة هو؟
sums-slip-wrong_column = الرقم صحيح، لكن المنزلة غير صحيحة. ابحث عن الآحاد، وعُدّ المنازل منها.
sums-slip-tenths_as_tens = الرقم { $digit } على يمين الفاصلة العشرية، فقيمته أقل من واحد كامل.
sums-slip-longer_is_larger = العدد الذي أرقامه أكثر ليس دائما الأكبر. انظر إلى الأعداد الكلية أولا، ثم إلى الأجزاء من عشرة.
sums-slip-shorter_is_larger = العدد الذي أرقامه أقل ليس دائما الأكبر. إذا تساوت الأجزاء من عشرة، فانظر إلى الأجزاء من مئة.
sums-slip-first_digit = الأرقام الأولى من اليسار ليست كلها في المنزلة نفسها. ضع الآحاد تحت الآحاد، ثم انظر مرة أخرى.

sums-slip-order-of-operations = ابدأ بالعمليتين × و÷، ثم العمليتين + و−.
sums-slip-equals-as-next-step = الإشارة = معناها «له القيمة نفسها». يجب أن يعطي الطرفان العدد نفسه.
sums-slip-subtraction-reversed = الترتيب مهم في الطرح. العدد المفقود هو الذي نطرح منه.
sums-slip-division-reversed = الترتيب مهم في القسمة. العدد المفقود هو الذي نوزعه.
sums-slip-divided-by-itself-is-zero = العدد موجود في نفسه مرة واحدة، فناتج هذا الجزء 1.
sums-slip-times-zero-changes-nothing = ناتج ضرب أي عدد في 0 هو 0.
sums-slip-power-as-multiplication = العدد الصغير في الأعلى يخبرك كم مرة تكتب العدد الكبير في عملية الضرب.

sums-step-try = جرب { $number } في الفراغ.
sums-step-calculation = { $terms } = { $result }
sums-step-wholes = اجمع الأعداد الكلية بدءا بالأكبر: { $terms } = { $result }.
sums-step-same_size = قسّم الكسور إلى { $parts }: { $changes }.
sums-step-parts = اجمع الكسور: { $terms } = { $result }.
sums-step-simplify = الكسر { $fraction } يساوي { $result }.
sums-step-picture = الصورة تمثل { $fraction }.
sums-step-together = اجمع الأعداد الكلية والكسور معا: { $terms } = { $result }.
sums-step-zeros = قيمة الجوكر 0، فمجموع البطاقات { $result }.
sums-step-column = اجمع { $column-the }: { $terms } = { $result }.
sums-step-column_alone = في منزلة { $column-the } يوجد { $result } فقط.
sums-step-carry = اجمع { $column-the }: { $terms } = { $result }. اكتب { $digit } واحمل { $carry }.
sums-step-too_few = لا يمكنك طرح { $wanted } من { $held }.
sums-step-exchange = حوّل { $one } إلى { $ten }.
sums-step-take = اطرح { $column-the }: { $terms } = { $result }.
sums-step-so = إذن { $terms } = { $result }.
sums-step-digit_column = الرقم { $digit } في منزلة { $column-the }.
sums-step-digit_worth = إذن قيمته { $counted }، أي { $result }.
sums-step-line_up = ضع الآحاد تحت الآحاد. ثم انظر إلى كل منزلة بدءا من اليسار.
sums-step-largest = العدد { $first } أكبر من { $second }، لأن { $this } أكثر من { $that }.
sums-step-smallest = العدد { $first } أصغر من { $second }، لأن { $this } أقل من { $that }.
sums-step-equal = العددان { $first } و{ $second } متساويان، فابدأ بأيهما شئت.
