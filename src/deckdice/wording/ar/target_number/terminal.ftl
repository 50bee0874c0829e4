target-impossible = لا يمكن تكوين { $target } بهذه البطاقات.
target-none_found = لم يُعثر على حل ضمن حدود البحث في القوى والمضروب.
target-listing = جارٍ سرد كل الحلول. قد يطول ذلك مع ست بطاقات، ويمكن إيقافه بالضغط على Ctrl-C.
target-bad-no_target = حدد العدد المطلوب تكوينه بالخيار ⁦--target⁩.
target-bad-not_whole = يجب أن تكون البطاقات والهدف أعدادا كلية.
target-bad-card_count = يجب أن يكون عدد البطاقات من { $fewest } إلى { $most }.
target-bad-card_value = قيم البطاقات من 0 إلى { $highest }.
