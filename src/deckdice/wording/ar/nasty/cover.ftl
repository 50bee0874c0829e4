nasty-name = اللعبة المشاكسة
nasty-tagline = كوّن أفضل عدد، وأعطِ غيرك الأرقام السيئة!
nasty-topic = القيمة المنزلية · من عمر 5 إلى 12

nasty-roll = ارمِ
nasty-die_shows = ظهر على النرد { $digit }

nasty-tagline_nice = ارمِ النرد، وكوّن أفضل عدد!
