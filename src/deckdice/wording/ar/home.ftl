home-tagline = اختر لعبة!
home-join = انضم إلى صف
home-teach = إدارة صف
home-carry_on = تابع
home-carry_on_list = ألعاب يمكنك متابعتها
home-your_class = غرفة صفك، { $code }
home-in_class = { $name }، في غرفة الصف { $code }
home-score = { $name }: { $total }
home-played = آخر لعب: { $date }
home-delete_label = احذف هذه اللعبة: { $game }
home-delete_title = هل تحذف هذه اللعبة؟
home-delete_text = ستختفي نقاطها ولن تعود.

book-title = دفتر الصف
book-invitation = احتفظ بصفك من درس إلى درس، بمجموعاته وسجل تقدمه.
book-another = دفتر صف آخر
book-going = لم يُستخدم دفتر الصف «{ $name }» منذ مدة طويلة. سيُحذف بتاريخ { $date }.
book-keep = فتحه والاحتفاظ به
