print-title-target-number = Target Number
print-target-first = Make the target. Use 2 cards or more. You can add (+) and take away (−).
print-target-all =
    { $deck ->
        [make_24] Make 24. Use all four cards, once each, in any order.
        [big_numbers] Make the target. Use any of the tiles, once each, in any order.
       *[other] Make the target. Use all five cards, once each, in any order.
    } You can use { $signs } and brackets.
print-target-junior = Make the target. Use three or more of the cards, once each, in any order. You can use { $signs } and brackets.
print-target-numbers-whole = Keep to whole numbers, and don't go below zero.
print-target-numbers-integers = Going below zero on the way is allowed.
print-target-numbers-fractions = Fractions and going below zero on the way are allowed.
print-target-target = Target
print-target-makes = Target { $target }
print-target-level-any = Mixed
print-target-level-easy = Easy
print-target-level-medium = Medium
print-target-level-hard = Hard
print-target-set = Set { $seed }
print-target-key = Answer key
print-target-key_note = This is one way to do each. Most have others, and every right answer counts.
