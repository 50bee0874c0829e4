name-player = اللاعب { $number }
name-team = الفريق { $number }
name-class = الصف
name-teacher = المعلم

name-computer-pixel = بكسل
name-computer-bolt = برغي
name-computer-gizmo = جيزمو
name-computer-sprocket = زنبرك
name-computer-widget = تكتك
name-computer-blip = وميض
name-computer-cog = ترس
name-computer-ziggy = زيغي
name-computer-beep = بيب
name-computer-nano = نانو
name-computer-turbo = توربو
name-computer-dot = نقطة

name-made_up = { $animal } { $adjective }
name-gender =
    { $animal ->
        [bee] feminine
        [swan] feminine
       *[other] masculine
    }
name-adjective-brave =
    { $gender ->
        [feminine] الشجاعة
       *[masculine] الشجاع
    }
name-adjective-bright =
    { $gender ->
        [feminine] اللامعة
       *[masculine] اللامع
    }
name-adjective-calm =
    { $gender ->
        [feminine] الهادئة
       *[masculine] الهادئ
    }
name-adjective-cheery =
    { $gender ->
        [feminine] البشوشة
       *[masculine] البشوش
    }
name-adjective-clever =
    { $gender ->
        [feminine] الذكية
       *[masculine] الذكي
    }
name-adjective-cosmic =
    { $gender ->
        [feminine] الفضائية
       *[masculine] الفضائي
    }
name-adjective-daring =
    { $gender ->
        [feminine] المغامِرة
       *[masculine] المغامر
    }
name-adjective-eager =
    { $gender ->
        [feminine] المتحمسة
       *[masculine] المتحمس
    }
name-adjective-gentle =
    { $gender ->
        [feminine] الودودة
       *[masculine] الودود
    }
name-adjective-golden =
    { $gender ->
        [feminine] الذهبية
       *[masculine] الذهبي
    }
name-adjective-happy =
    { $gender ->
        [feminine] السعيدة
       *[masculine] السعيد
    }
name-adjective-jolly =
    { $gender ->
        [feminine] المرحة
       *[masculine] المرح
    }
name-adjective-kind =
    { $gender ->
        [feminine] اللطيفة
       *[masculine] اللطيف
    }
name-adjective-lively =
    { $gender ->
        [feminine] النشيطة
       *[masculine] النشيط
    }
name-adjective-lucky =
    { $gender ->
        [feminine] المحظوظة
       *[masculine] المحظوظ
    }
name-adjective-merry =
    { $gender ->
        [feminine] المبتسمة
       *[masculine] المبتسم
    }
name-adjective-mighty =
    { $gender ->
        [feminine] القوية
       *[masculine] القوي
    }
name-adjective-nimble =
    { $gender ->
        [feminine] الرشيقة
       *[masculine] الرشيق
    }
name-adjective-speedy =
    { $gender ->
        [feminine] السريعة
       *[masculine] السريع
    }
name-adjective-sunny =
    { $gender ->
        [feminine] المشرقة
       *[masculine] المشرق
    }
name-animal-bee = النحلة
name-animal-dolphin = الدلفين
name-animal-eagle = النسر
name-animal-hare = الأرنب
name-animal-hedgehog = القنفذ
name-animal-kangaroo = الكنغر
name-animal-koala = الكوالا
name-animal-leopard = الفهد
name-animal-lion = الليث
name-animal-panda = الباندا
name-animal-penguin = البطريق
name-animal-squirrel = السنجاب
name-animal-swan = البجعة
name-animal-tiger = النمر
