# Words that children type in answers, as lists with commas between. They are never shown.
# A device's own are understood, and so are the English ones. Capitals and accents make no difference.

typed-plus = plus, add, add on, added to
typed-minus = minus, take away, takeaway, take-away, take, take off, subtract, less
typed-times = times, times by, timesed by, multiply, multiply by, multiplied by, lots of, groups of
typed-divide = divide, divided, divide by, divided by, shared by, shared between, over
typed-power = to the power of, to the power
typed-factorial = factorial
typed-equals = equals, equal, equal to, is equal to, is, are, makes, make, gives, gives you, leaves, to get, to make
# As in 3 and 9 makes 12, and in eighteen and a half.
typed-and = and
# Where the operation comes first, as in divide 8 by 2, and in take 3 from 9.
typed-with = and, to, by
typed-from = from, away from
# Between one step and the next, or after the last.
typed-then = then, so, first, next, now, last, finally, after that, which, that, i did, you do, done, easy, yay, yes, ta da, tada, lol
# Headings, as in Step 2: and My answer is.
typed-step = step
typed-answer = answer, my answer, the answer, answer is, my answer is, the answer is
typed-ace = a, ace
typed-point = point, dot
# As in 3 over 4.
typed-over = over
# Other ways to write a number than the one in numbers.ftl, each followed by its value.
# A fraction here needs no count, and may follow a whole number, as half does.
typed-numbers = a 1, an 1, nought 0, naught 0, oh 0
# Other names for parts and columns than those in sums.ftl and maths.ftl, each followed by its value.
typed-units = unit 1, units 1
