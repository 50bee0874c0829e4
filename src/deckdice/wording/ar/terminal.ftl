terminal-not_an_addition = اكتب أعدادا عددها من 2 إلى { $most } وبينها الإشارة +، مثل «5.61 + 23».
