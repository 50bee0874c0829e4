sum-count = Sum { $number } of { $count }
sum-for = { $name }: { $prompt }
sum-next = Next
sum-show = Show me
sum-skip = Skip
sum-answer = Your answer
sum-whole = Whole number
sum-numerator = Numerator, the top of the fraction
sum-denominator = Denominator, the bottom of the fraction
sum-role-so_far = so far
sum-role-round = this round
sum-role-penalty = for the call
sum-role-target = target
sum-role-yours = yours
sum-blank = the missing number
sum-your_order = Your order
sum-largest = biggest
sum-smallest = smallest

sum-columns = { $terms }, set out in columns
sum-columns_how = Start on the right.
sum-columns_exchange = Start on the right. Not enough? Tap “Get 10”.
sum-column = { $column } column: { $terms }.
sum-column_spare = { $column } column: no digits.
sum-column_carried = Carried: { $carry }.
sum-column_now = The top digit is now { $count }.
sum-column_box = Your digit: { $digit }.
sum-column_empty = The box is empty.
sum-pad = Digits
sum-carry = Carry
sum-exchange = Get 10
sum-left = One box to the left
sum-right = One box to the right

sum-tool-counters = Counters
sum-tool-line = Number line
sum-tool-pieces = Fraction pieces
sum-again = Start again

sum-chart = Place-value chart
sum-counters-apart = Here are your numbers as counters.
sum-counters-wholes = Here are just the whole numbers.
sum-counters-bigger = Here is the bigger number. Take the smaller one away.
sum-counters-take = Take away { $these }
sum-counters-taken = You took away { $these }.
sum-counters-too_few = There aren't enough to take away yet.
sum-counters-join = Put them together
sum-counters-full = A column has ten or more.
sum-counters-exchange = Exchange { $these } for { $those }
sum-counters-exchanged = You exchanged { $these } for { $those }.
sum-counters-count = Now count each column.
sum-counters-count_wholes = Now count each column, and add on the fractions.
sum-counters-digit = What do the counters in the marked column make?
sum-counters-order = Start on the left. Which has more { $column }?

sum-line-start = Start at { $start }, and count on.
sum-line-start_back = Start at { $start }, and count back.
sum-line-jump = Jump { $size }
sum-line-landing = { $start } + { $size }. Where do you land?
sum-line-more = { $size } more. Where do you land?
sum-line-landing_back = { $start } − { $size }. Where do you land?
sum-line-less = { $size } less. Where do you land?
sum-line-last = Last jump! { $asked }
sum-line-note = I land on
sum-line-unknown = ?
sum-line-dots = Which number is each dot?
sum-line-scale = A number line from { $first } to { $last }.
sum-line-dot_on = A dot at { $tick }.
sum-line-dot_between = A dot between { $tick } and { $next }.

sum-pieces_how = Tap the pieces to put them together.
sum-pieces_count = Now count the parts.
sum-pieces_filled = Parts in one whole: { $parts }. Parts filled: { $terms }.
sum-shape = Shape
sum-bars = Bars
sum-circles = Circles

sums-ask-digit_repeated-shown = What is the marked { $digit } worth in { $number }?
sums-ask-own_hand = Add up your cards.
sums-ask-hand = Now add up these cards.
sums-ask-imagined = What if you had these cards? Add them up.
sums-ask-distance = How far is your number from the target?
sums-ask-total = Add this round to your total.
sums-ask-penalty = Your call didn't win, so add 10 more. What is your total now?
sums-ask-digit = What is the { $digit } worth in { $number }?
sums-ask-digit_repeated = What is the marked { $digit } worth in { $number }? It is digit number { $position } from the left.
sums-ask-deal = Which number is missing?
sums-ask-order-largest = Put the numbers in order, biggest first.
sums-ask-order-smallest = Put the numbers in order, smallest first.
sums-ask-close-largest = Look closely! Put these in order, biggest first.
sums-ask-close-smallest = Look closely! Put these in order, smallest first.

sums-right = Yes, that's right!
sums-shown = Here is one way to work it out.
sums-picture = Not yet. This picture may help.
sums-together = That's a tricky one. Let's work it out together.
sums-tried_that = You've tried that one. Try another answer, or choose Show me.
sums-order_all = Put every number in the row, once each.

sums-parts-2 =
    { $count ->
        [one] half
       *[other] halves
    }
sums-parts-3 =
    { $count ->
        [one] third
       *[other] thirds
    }
sums-parts-4 =
    { $count ->
        [one] quarter
       *[other] quarters
    }
sums-parts-6 =
    { $count ->
        [one] sixth
       *[other] sixths
    }
sums-parts-8 =
    { $count ->
        [one] eighth
       *[other] eighths
    }
sums-parts-12 =
    { $count ->
        [one] twelfth
       *[other] twelfths
    }

sums-right-same_as = Yes, that's right! It is the same as { $answer }.
sums-right-from_left = Yes, { $answer } is right! Each digit has its own column.

sums-read-gap = You missed a box. Which digit goes there?
sums-read-space = Did you mean { $meant }? Leave a space between the whole number and the fraction.
sums-read-box_whole = Did you mean { $meant }? Put the { $whole } in the big box.
sums-read-box_empty =
    { $box ->
        [top] The top box is empty. How many parts are there?
       *[bottom] The bottom box is empty. How many parts make one whole?
    }
sums-read-box =
    { $box ->
        [top] Look at the top box. Can you write just one whole number there?
        [bottom] Look at the bottom box. Can you write just one whole number there?
       *[whole] Look at the big box. Can you write just the whole number there?
    }
sums-read-rounded = That is very close! Can you write it with a fraction, to get it just right?

sums-nudge-every_card = Not quite. Did you count every card?
sums-nudge-wholes_first = Not quite. Try adding the whole numbers first, and then the fractions.
sums-nudge-same_form = Not quite. Try changing each picture card into quarters first.
sums-nudge-largest = Not quite. Start with the biggest card and count on.
sums-nudge-columns = Not quite. Start on the right and add one column at a time.
sums-nudge-take_away = Not quite. Start on the right, and take away one column at a time.
sums-nudge-added = You added them. To find how far apart they are, take one away from the other.
sums-nudge-line_up = Not quite. Line up the ones under the ones, then add one column at a time.
sums-nudge-deal = Not quite. Have another look at each sign.
sums-nudge-try_it = Not quite. Put your number in the gap. Do both sides make the same?
sums-nudge-digit = Not quite. Look at just the { $digit }. Which column is it in?
sums-nudge-backwards-largest = That's the right order, but backwards. Start with the biggest.
sums-nudge-backwards-smallest = That's the right order, but backwards. Start with the smallest.
sums-nudge-order-largest = Not quite. Look at the column on the left first. Which number is the biggest?
sums-nudge-order-smallest = Not quite. Look at the column on the left first. Which number is the smallest?

sums-slip-added_denominators = Did you add the bottom numbers? They just tell you how big the parts are. Put the parts together. How much of a whole do they fill?
sums-slip-unlike_parts = These parts are different sizes. First cut them into parts of the same size. Then count them.
sums-slip-lost_whole = Your fractions make more than one whole. Did you add that whole on?
sums-slip-fractions_left_out = You've added the whole numbers. The fractions count too!
sums-slip-fraction_as_whole = A fraction is only part of a whole, so it adds less than 1.
sums-slip-fraction_as_decimal = A fraction's numbers can't just go after a decimal point. Try writing your answer with a fraction.
sums-slip-percentage_as_whole = % means “out of 100”. 100% is just one whole, so that card adds less than 1.
sums-slip-digits_as_denominator = Those digits aren't the bottom of a fraction. 0.5 and 50% are both a half. How many quarters is each card?
sums-slip-face_as_ten = In this game, { $card } isn't worth 10. It is worth { $value }.
sums-slip-face_as_rank = In this game, picture cards aren't 11, 12 and 13. { $card } is worth { $value }.
sums-slip-ace_high = In this game, an ace is worth just 1.
sums-slip-forgot_carry = One of the columns makes ten or more. Did you carry into the next column?
sums-slip-carry_written = Each column has room for only one digit. When it makes ten or more, carry into the next column.
sums-slip-misaligned = These numbers aren't the same length. Line up the ones under the ones before you add.
sums-slip-lined_up_right = It looks as if you lined up the last digits. Line up the decimal points, so that ones go with ones.
sums-slip-counted_places = Look at where your decimal point is. When you add, it stays in line with the other points.
sums-slip-ignored_point = Look at the decimal point. The ones column is just to the left of it.
sums-slip-decimals_apart = Ten tenths make one whole, so you can carry across the decimal point.
sums-slip-smaller_from_larger = Always take the bottom digit from the top one. Is the top one too small? Get ten more from the column on its left.
sums-slip-forgot_exchange = You got ten from the column on the left, so that column has one less now. Did you change it?
sums-slip-face_value = The digit is { $digit }, but its column tells you what it is worth. Which column is it in?
sums-slip-wrong_column = Right digit, wrong column. Find the ones, and count the columns from there.
sums-slip-tenths_as_tens = That { $digit } comes after the decimal point, so it is worth less than one whole.
sums-slip-longer_is_larger = More digits doesn't always mean bigger. Look at the whole numbers first, then the tenths.
sums-slip-shorter_is_larger = Fewer digits doesn't always mean bigger. If the tenths are the same, look at the hundredths.
sums-slip-first_digit = The first digits aren't all in the same column. Line up the ones, then look again.

sums-slip-order-of-operations = Do × and ÷ first. Then do + and −.
sums-slip-equals-as-next-step = The = sign means “is the same as”. Both sides must make the same number.
sums-slip-subtraction-reversed = The order matters when you take away. The missing number is the one you start with.
sums-slip-division-reversed = The order matters when you divide. The missing number is the one being shared.
sums-slip-divided-by-itself-is-zero = A number goes into itself once, so that part makes 1.
sums-slip-times-zero-changes-nothing = Any number times 0 is 0.
sums-slip-power-as-multiplication = The small number says how many of the big one to multiply together.

sums-step-try = Try { $number } in the gap.
sums-step-calculation = { $terms } = { $result }
sums-step-wholes = Add the whole numbers, biggest first: { $terms } = { $result }.
sums-step-same_size = Cut the fractions into { $parts }: { $changes }.
sums-step-parts = Add the fractions: { $terms } = { $result }.
sums-step-simplify = { $fraction } is the same as { $result }.
sums-step-picture = The picture shows { $fraction }.
sums-step-together = Put the wholes and the fractions together: { $terms } = { $result }.
sums-step-zeros = A joker is worth 0, so the cards make { $result }.
sums-step-column = Add the { $column }: { $terms } = { $result }.
sums-step-column_alone = In the { $column } there is just { $result }.
sums-step-carry = Add the { $column }: { $terms } = { $result }. Write { $digit } and carry { $carry }.
sums-step-too_few = You can't take { $wanted } from { $held }.
sums-step-exchange = Exchange { $one } for { $ten }.
sums-step-take = Take away the { $column }: { $terms } = { $result }.
sums-step-so = So { $terms } = { $result }.
sums-step-digit_column = The { $digit } is in the { $column } column.
sums-step-digit_worth = So it is worth { $counted }, which is { $result }.
sums-step-line_up = Line up the ones. Then look at each column, starting on the left.
sums-step-largest = { $first } is bigger than { $second }, because { $this } is more than { $that }.
sums-step-smallest = { $first } is smaller than { $second }, because { $this } is less than { $that }.
sums-step-equal = { $first } and { $second } are equal, so either can go first.
