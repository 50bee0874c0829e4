target-name = العدد الهدف
target-tagline = اربط البطاقات لتكوّن العدد الهدف.
target-topic = + − × ÷ · من عمر 5 فأكثر
