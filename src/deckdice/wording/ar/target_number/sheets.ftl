print-title-target-number = العدد الهدف
print-target-first = احصل على الهدف. استخدم بطاقتين أو أكثر. يمكنك الجمع (+) والطرح (−).
print-target-all =
    { $deck ->
        [make_24] احصل على 24. استخدم البطاقات الأربع كلها، كل بطاقة مرة واحدة، بأي ترتيب. يمكنك استخدام { $signs } والأقواس.
        [big_numbers] احصل على الهدف. استخدم ما شئت من القطع، كل قطعة مرة واحدة، بأي ترتيب. يمكنك استخدام { $signs } والأقواس.
       *[other] احصل على الهدف. استخدم البطاقات الخمس كلها، كل بطاقة مرة واحدة، بأي ترتيب. يمكنك استخدام { $signs } والأقواس.
    }
print-target-junior = احصل على الهدف. استخدم ثلاث بطاقات أو أكثر، كل بطاقة مرة واحدة، بأي ترتيب. يمكنك استخدام { $signs } والأقواس.
print-target-numbers-whole = استخدم الأعداد الكلية فقط، ولا تنزل تحت الصفر.
print-target-numbers-integers = النزول تحت الصفر مسموح في الخطوات.
print-target-numbers-fractions = الكسور والنزول تحت الصفر مسموحان في الخطوات.
print-target-target = الهدف
print-target-makes = الهدف { $target }
print-target-level-any = منوع
print-target-level-easy = سهل
print-target-level-medium = متوسط
print-target-level-hard = صعب
print-target-set = النموذج { $seed }
print-target-key = مفتاح الإجابة
print-target-key_note = هذه طريقة واحدة لحل كل لغز. لمعظم الألغاز طرق أخرى، وكل إجابة صحيحة مقبولة.
