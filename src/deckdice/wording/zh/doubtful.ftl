doubtful-rude = 屎, 屁, 尿, 屌, 屄, 肏, 婊, 傻, 蠢, 粪, 煞笔, 沙雕, 二逼, 装逼, 牛逼, 逗逼, 二货, 二百五,
    笨蛋, 笨猪, 混蛋, 浑蛋, 滚蛋, 王八, 龟儿子, 龟孙, 白痴, 弱智, 智障, 脑残, 废物, 垃圾, 饭桶, 神经病, 变态,
    猪头, 死猪, 肥猪, 胖猪, 死胖子, 肥婆, 丑八怪, 丑鬼, 矮冬瓜, 娘炮, 娘娘腔, 人妖, 死基佬, 贱人, 贱货, 骚货,
    妓女, 杂种, 野种, 畜生, 狗日, 狗东西, 狗娘养, 去死, 他妈, 你妈, 尼玛的, 妈的, 妈逼, 你妹, 你大爷,
    操你, 草你, 日你, 我操, 卧槽, 我靠, 草泥马, 鸡巴, 鸡鸡, 阴茎, 阴道, 奶子, 做爱, 强奸, 色狼, 大便, 小便,
    便便, 粑粑, 黑鬼, 鬼子, 支那, 乡巴佬, 瘸子, 瞎子, 聋子,
    caonima, cnm, nmsl, tmd, tamade, nimade, wocao, dashabi, shagua, bendan, hundan, gundan, wangbadan, zhuangbi,
    naocan, biaozi, goushi, fangpi, shenjingbing
doubtful-adults = 老师, 教师, 校长, 班主任, 教导主任, 管理员, 主持人, 房主, 电脑, laoshi, banzhuren, guanliyuan
doubtful-titles = { "" }
doubtful-real_names = bi, cao, chou, diao, dong, gai, gou, hui, huila, pang, pu, sha, shi, shihao, shitao, shiteng,
    shitian, shiting, shitong, shitou, wang, 王八一
doubtful-two_meanings = { "" }
doubtful-parts_of_names = { "" }
