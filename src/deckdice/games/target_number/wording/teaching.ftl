paper-sheet-target-number = Target Number
paper-sheet-target-number-tip = Worksheets of fresh deals, with an answer key.
paper-difficulty = Difficulty
paper-pages = Pages

target-notes-ages = Ages 5 and up. Alone, at a table, or the whole class on one deal. A deal can take a moment or a quarter of an hour.
target-notes-skills-1 = Fluency with the four operations, and working backwards from a goal.
target-notes-skills-2 = Writing a calculation with brackets, and using = to mean “is the same as”.
target-notes-skills-3 = The identity properties of addition, multiplication and division, and the zero property of multiplication.
target-notes-curriculum-1 = Counting and number bonds to 10 from about 5, and addition and subtraction facts within 20 from about 6.
target-notes-curriculum-2 = Multiplication and division facts, and multiplying by 0 and 1, from about 8.
target-notes-curriculum-3 = Order of operations, negative numbers and fractions as quotients, from about 10.
target-notes-curriculum-4 = Estimating, multiples, and mental calculation with three-digit numbers, from about 11.
target-notes-easier-1 = The “First numbers” deck, with dots to count. Next, junior play with + and − only, whole numbers, and easy deals.
target-notes-easier-2 = “Together”, so that every right answer earns cards and nobody is raced.
target-notes-harder-1 = The “1 to 25” or “Big numbers” deck, hard deals with hints off, a clock, or powers and factorials.
target-notes-harder-2 = Ask for each answer typed as one line, with brackets, or for as many different ways as they can find.
target-notes-talk-1 = Why does it help to keep your numbers small?
target-notes-talk-2 = You have made the target and have two matching cards left. How can you use them without changing anything?
target-notes-talk-3 = How can a 0 get rid of cards that you don't need? That is the zero property of multiplication.
target-notes-talk-4 = Adding 0, multiplying by 1 and dividing by 1 are the identity properties. Why is that a good name?
target-notes-talk-5 = When could it help to go below zero?

target-puzzle = Make { $target } from { $cards }
target-reveal-hint = Show a hint
target-reveal-step = Show the next step
target-chance = After which steps can you still make { $target }?

target-lesson-title-1 = Making 0 and 1 (ages 8 to 9)
target-lesson-starter-1 = 10 minutes. The class soon reaches 10, with three cards left over. Let them struggle with those before you show a hint.
target-lesson-game-1 = 25 minutes. The whole class works on the same easy deals. Early finishers look for another way.
target-lesson-discussion-1 = 10 minutes. Put two of their ways side by side. Draw out that adding 0, or multiplying by 1, changes nothing, and that anything times 0 is 0.
target-lesson-opening-1 = Can you make 10 with two cards? What could you do with the other three?
target-lesson-closing-1 = Where has somebody made a 0 or a 1? Why did it help?
target-lesson-title-2 = From steps to one line (ages 9 to 10)
target-lesson-starter-2 = 10 minutes. Solve a deal together, and have the steps written as one line on mini whiteboards. Test one with “Type”.
target-lesson-game-2 = 25 minutes. The whole class works on the same deals. Ask for each second way to be typed as one line.
target-lesson-discussion-2 = 10 minutes. Put up one of their ways for everyone to write as one line. Then put up a slip, and have it mended.
target-lesson-opening-2 = Can you write all four steps as one line? Where do the brackets go?
target-lesson-closing-2 = Write this way as one line. Which brackets do you really need?
target-lesson-title-3 = Same or different? (ages 10 to 12)
target-lesson-starter-3 = 10 minutes. Two teams race for one deal. Before the first step, ask “What would you do?”.
target-lesson-game-3 = 25 minutes. The whole class hunts for different ways, with fractions and negative numbers allowed.
target-lesson-discussion-3 = 10 minutes. Put three ways side by side. Draw out which steps may change order, and why subtracting and dividing may not be turned round.
target-lesson-opening-3 = Work backwards: what could the last step be?
target-lesson-closing-3 = Which steps could swap places without changing the answer? Which could not?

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
