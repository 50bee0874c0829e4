print-title-target-number = Влуч у число
print-target-first = Отримай ціль. Використай 2 карти або більше. Можна додавати (+) і віднімати (−).
print-target-all = { $deck ->
        [make_24] Отримай 24. Використай усі чотири карти, кожну один раз, у будь-якому порядку.
        [big_numbers] Отримай ціль. Використовуй будь-які плитки, кожну один раз, у будь-якому порядку.
       *[other] Отримай ціль. Використай усі п’ять карт, кожну один раз, у будь-якому порядку.
    } Можна ставити знаки { $signs } і дужки.
print-target-junior = Отримай ціль. Використай три карти або більше, кожну один раз, у будь-якому порядку. Можна ставити знаки { $signs } і дужки.
print-target-numbers-whole = Лише цілі числа, не менші від нуля.
print-target-numbers-integers = Дорогою до цілі дозволені числа, менші від нуля.
print-target-numbers-fractions = Дорогою до цілі дозволені дроби й числа, менші від нуля.
print-target-target = Ціль
print-target-makes = Ціль: { $target }
print-target-level-any = Різні
print-target-level-easy = Легкі
print-target-level-medium = Середні
print-target-level-hard = Складні
print-target-set = Варіант { $seed }
print-target-key = Відповіді
print-target-key_note = Тут по одному способу для кожної задачі. Здебільшого є й інші, і кожна правильна відповідь зараховується.
