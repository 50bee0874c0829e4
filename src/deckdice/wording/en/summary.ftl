report-private = This is for you alone. Mind that it isn't on the projector.
report-show = Show the summary
report-download = Download for Excel
report-turn_on = It fills in as pupils answer. In Low Score and The Nasty Game, that needs the option for children to do the sums.
report-turn_on_home = In Low Score and The Nasty Game, turn on the sums under “More options” to see which skills are secure.
report-by_skill = By pupil and by skill
report-caption = Right at the first try. Luck with dice and cards plays no part in this.
report-pupil = Name
report-hints = Hints
report-slips = Misconceptions seen
report-everyone = Everyone
report-right_of = { $right } of { $answers }
report-dated = Who needs help · room { $code } · { $date }
report-watch = These may be only stray slips. Another game will tell.
report-skipped = Skipped

summary-headline-empty = No answers yet.
summary-headline-too_few = There are too few answers so far to say who needs help.
summary-headline-nobody = Nobody stands out as needing help.
summary-headline-needs =
    { $count ->
        [one] One child could use some help.
       *[other] { $count } children could use some help.
    }

summary-evidence-seen = in { $count } answers
summary-evidence-right = { $right } of { $answers } right first time
summary-evidence-lately = lately, { $right } of { $answers } right first time
summary-evidence-skipped = skipped { $count }

summary-standing-too_few = Too few answers
summary-standing-secure = Secure
summary-standing-getting_there = Getting there
summary-standing-watch = Keep an eye on
summary-standing-needs_help = Needs help

summary-level-digits = { $count }-digit numbers
summary-level-places =
    { $count ->
        [one] 1 decimal place
       *[other] { $count } decimal places
    }
summary-level-like =
    { $count ->
        [1] halves
       *[other] thirds, quarters and smaller
    }
summary-level-unlike =
    { $count ->
        [1] one denominator to change
       *[other] a new denominator to find
    }
summary-level-forms =
    { $count ->
        [one] 1 form in a hand
       *[other] { $count } forms in a hand
    }
summary-level-cards = cards up to { $count }

summary-unlabelled = { $name }

summary-advice = Work through one together, and ask them to think aloud.
summary-skill-add_wholes = Adding whole numbers
summary-advice-add_wholes = Practise starting from the largest number and looking for pairs that make ten.
summary-skill-add_like_fractions = Adding halves and like fractions
summary-advice-add_like_fractions = Add the whole numbers first, then pair the parts into wholes with fraction bars.
summary-skill-add_unlike_fractions = Adding unlike fractions
summary-advice-add_unlike_fractions = Change the fractions into eighths or twelfths with fraction bars, or go back to halves for a game.
summary-skill-place_value = Place value
summary-advice-place_value = Build numbers with arrow cards or base-ten blocks, and play with fewer squares.
summary-skill-decimal_place_value = Place value with decimals
summary-advice-decimal_place_value = Use a place-value chart with money or hundred squares, and play with one decimal place.
summary-skill-order_wholes = Ordering whole numbers
summary-advice-order_wholes = Write the numbers one under another, and compare a column at a time from the left.
summary-skill-order_decimals = Ordering decimals
summary-advice-order_decimals = Line up the decimal points, fill the gaps with zeros, and compare from the left.
summary-skill-add_columns = Column addition
summary-advice-add_columns = Work on squared paper beside base-ten blocks, and estimate first.
summary-skill-add_decimals = Adding decimals
summary-advice-add_decimals = Line up the decimal points on squared paper, and estimate with the whole numbers first.
summary-skill-add_equivalents = Adding fractions, decimals and percentages
summary-advice-add_equivalents = Sort the picture cards into piles of equal worth, then change each one into quarters before adding.
summary-skill-subtract_columns = Column subtraction
summary-advice-subtract_columns = Build the larger number in base-ten blocks and take the smaller away, exchanging as needed. Check by adding back.
summary-skill-subtract_decimals = Subtracting decimals
summary-advice-subtract_decimals = Work it as money with place-value counters, and check by counting up on a number line.
summary-skill-working_back = Working back from the target
summary-advice-working_back = Cover one card, and ask what it would have to be. Undo each step, starting with the last.

summary-misconception-added_denominators = Adds the denominators
summary-advice-added_denominators = Lay two half bars on a whole one, then two quarters. The denominator names the size of the part; only the count of parts is added.
summary-misconception-unlike_parts = Adds unlike fractions without converting
summary-advice-unlike_parts = Cover thirds and quarters with twelfths from the fraction bars, and write each exchange down before adding.
summary-misconception-lost_whole = Loses the whole that fractions make
summary-advice-lost_whole = Have them swap each full bar of parts for a whole, and move it over to the whole numbers before adding those.
summary-misconception-fractions_left_out = Leaves the fractions out
summary-advice-fractions_left_out = Sort the cards into wholes and fractions, total each pile, and then put the two together.
summary-misconception-fraction_as_whole = Counts a fraction as a whole
summary-advice-fraction_as_whole = Put a fraction bar on each picture card, and ask how many it takes to match an ace.
summary-misconception-fraction_as_decimal = Writes a fraction's digits as a decimal
summary-advice-fraction_as_decimal = Fold a strip of ten squares in half to show that a half is five tenths, and compare that with 0.2 and 0.12.
summary-misconception-percentage_as_whole = Counts a percentage as a whole number
summary-advice-percentage_as_whole = Shade 25, 50 and 75 squares of a hundred square, and set each beside one whole.
summary-misconception-digits_as_denominator = Reads 0.5 as a fifth, or 25% as 1/25
summary-advice-digits_as_denominator = Shade 0.5 and a fifth on two hundred squares, and read each decimal as tenths or hundredths.
summary-misconception-face_as_ten = Counts a picture card as 10
summary-advice-face_as_ten = This habit comes from other card games. Have them say each card's value aloud before adding.
summary-misconception-face_as_rank = Counts picture cards as 11, 12 and 13
summary-advice-face_as_rank = Put the cards in order of value, with the picture cards between the joker and the ace.
summary-misconception-ace_high = Counts an ace as 11 or 14
summary-advice-ace_high = Point to the single pip on the ace, and have them say each card's value aloud before adding.
summary-misconception-forgot_carry = Forgets to carry
summary-advice-forgot_carry = Add with base-ten blocks, exchanging ten for one, and write each carry down as it is made.
summary-misconception-carry_written = Writes two digits in one column
summary-advice-carry_written = Estimate first, then add on squared paper with one digit to a square, exchanging with base-ten blocks.
summary-misconception-misaligned = Lines numbers up from the left
summary-advice-misaligned = Write both numbers in a place-value chart, ones first, and estimate the total before adding.
summary-misconception-lined_up_right = Lines decimals up by their last digits
summary-advice-lined_up_right = Write the numbers as money, with zeros in the gaps, and estimate with the whole numbers first.
summary-misconception-counted_places = Counts decimal places as if multiplying
summary-advice-counted_places = Estimate first: an answer cannot be smaller than what was added. Then add in a place-value chart, with the point drawn in.
summary-misconception-ignored_point = Ignores the decimal point
summary-advice-ignored_point = Read the numbers as money or metres, and ask roughly how big the answer should be.
summary-misconception-decimals_apart = Adds the two sides of the point separately
summary-advice-decimals_apart = Count in tenths past a whole on a number line (0.8, 0.9, 1.0, 1.1), and exchange ten tenths for a one.
summary-misconception-smaller_from_larger = Takes the smaller digit from the larger, whichever is on top
summary-advice-smaller_from_larger = Build only the top number in base-ten blocks and ask for the bottom one, so that the need to exchange is felt.
summary-misconception-forgot_exchange = Exchanges without reducing the next column
summary-advice-forgot_exchange = Have them cross out and rewrite both columns as the blocks are exchanged, and check by adding back.
summary-misconception-face_value = Gives a digit's face value
summary-advice-face_value = Build the number with place-value arrow cards, then pull them apart to see what each digit stands for.
summary-misconception-wrong_column = Mixes up the columns
summary-advice-wrong_column = Have them head each column, starting from the ones, and read the number aloud before answering.
summary-misconception-tenths_as_tens = Confuses tenths with tens, or hundredths with hundreds
summary-advice-tenths_as_tens = Show a ten and a tenth of the same whole side by side, and stress the “th” when reading the columns.
summary-misconception-longer_is_larger = Thinks a longer decimal is larger
summary-advice-longer_is_larger = Shade 0.4 and 0.34 on hundred squares, and compare column by column, tenths first.
summary-misconception-shorter_is_larger = Thinks a shorter decimal is larger
summary-advice-shorter_is_larger = Mark 0.3 and 0.34 on a number line, to show that hundredths are added on to the tenths.
summary-misconception-first_digit = Compares first digits, whatever their columns
summary-advice-first_digit = Write the numbers in a place-value chart, and ask what each first digit is worth.
summary-skill-several = Sums of several kinds
summary-skill-skipping = Skipping the sums
summary-advice-skipping = Ask why. The sums may be too hard, or they may be hurrying to keep up with their table.
summary-advice-several = Sit with them for one round, and ask them to think aloud. It may be the reading or the layout, and not the maths.

summary-skill-addition = Adding
summary-advice-addition = Practise number bonds to 10 and 20, and check each step on a number line.
summary-skill-subtraction = Subtracting
summary-advice-subtraction = Count up from the smaller number on a number line, and check by adding back.
summary-skill-multiplication = Multiplying
summary-advice-multiplication = Build the products they miss as arrays, and keep a times-table square beside them.
summary-skill-division = Dividing
summary-advice-division = Turn each division into a times-table question, and check by multiplying back.
summary-skill-powers = Powers
summary-advice-powers = Write each power out as repeated multiplication before working it.
summary-skill-factorials = Factorials
summary-advice-factorials = Write each factorial out as a product, counting down to 1.
summary-skill-longer-expressions = Working out longer expressions
summary-advice-longer-expressions = Have them write one step to a line before joining the steps into one expression.
summary-skill-equals-sign = Using the equals sign
summary-advice-equals-sign = Read = as “is the same as”, and check that both sides balance on every line.
summary-skill-using-every-card = Using every card once
summary-advice-using-every-card = Lay out real cards and turn each over as it is used. Show how making 0 or 1 uses up spare cards.
summary-skill-using-enough-cards = Using enough cards
summary-advice-using-enough-cards = Lay out real cards and turn each over as it is used, counting them at the end.
summary-skill-solving-deals = Finding a way to the target
summary-advice-solving-deals = Give easier deals or junior play, and work one together with real cards, backwards from the target.
summary-misconception-order-of-operations = Works left to right, whatever the operations
summary-advice-order-of-operations = Compare 2 + 3 × 4 with (2 + 3) × 4, and have them bracket the step that they mean to do first.
summary-misconception-equals-as-next-step = Uses = to mean “and then”
summary-advice-equals-as-next-step = Ask whether 9 − 3 = 6 − 2 balances, then rewrite the chain with one step to a line.
summary-misconception-subtraction-reversed = Takes the smaller from the larger, whichever comes first
summary-advice-subtraction-reversed = Act out 3 − 5 and 5 − 3 on a number line that goes below zero.
summary-misconception-division-reversed = Divides the larger by the smaller, whichever comes first
summary-advice-division-reversed = Share 8 cakes between 2, then 2 cakes between 8, and write each as a division.
summary-misconception-divided-by-itself-is-zero = Thinks a number divided by itself is 0
summary-advice-divided-by-itself-is-zero = Share 6 counters among 6 children, and set that beside 6 − 6.
summary-misconception-times-zero-changes-nothing = Thinks multiplying by 0 changes nothing
summary-advice-times-zero-changes-nothing = Set out 5 plates with nothing on each, and compare 5 × 0 with 5 + 0 and 5 × 1.
summary-misconception-power-as-multiplication = Multiplies a number by its power
summary-advice-power-as-multiplication = Build 3 squared as a square of counters beside 3 × 2, and write powers out in full.
