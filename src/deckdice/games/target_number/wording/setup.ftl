target-deal-impossible = That deal can't be solved with these rules. { $remedy }
target-deal-allow = It can if you turn on { $rules }. Or play a new deal.
target-deal-allow-times = ×
target-deal-allow-divide = ÷
target-deal-allow-junior = “Junior: any three cards or more”
target-deal-allow-fractions = “Fractions too”
target-deal-allow-advanced = “Powers and factorials”
target-deal-allow-nothing = No other rule helps, so play a new deal.
target-deal-not_in_deck =
    { $count ->
        [one] This deck has only one { $number }, so that deal can't be dealt.
       *[other] This deck has only { $count } of the number { $number }, so that deal can't be dealt.
    }
target-deal-card_count = A deal from this deck has { $needed } cards, and that one has { $count }.
target-deal-no_card = There is no { $number } in this deck.
target-deal-no_target = With this deck, the target goes from { $lowest } to { $highest }.
target-deal-one_target = With this deck, the target is always { $target }.
target-link-no_card = There is no card “{ $card }” in this deck.
target-link-no_target = This deck has no target “{ $target }”.

target-typed_deal-cards =
    { $count ->
        [4] Four cards of your own
        [6] Six tiles of your own
       *[other] Five cards of your own
    }
target-typed_deal-target = Target
target-typed_deal-how =
    { $deck ->
        [first] Type four numbers from 1 to 5, like 1 2 4 5, and a target from 1 to 10.
        [make_24] Type four numbers from 1 to 10, like 2 3 4 9.
        [full] Type five numbers from 1 to 25, like 2 7 9 12 20, and a target from 1 to 25.
        [big_numbers] Type six numbers from 1 to 10, 25, 50, 75 and 100, like 75 50 2 3 7 8, and a target from 101 to 999.
       *[other] Type five numbers from 1 to 10, like 2 3 8 8 9, and a target from 1 to 10.
    }
target-typed_deal-optional = For the first round. Leave them empty for a shuffled deal.

setup-link-no_deal = The cards are missing.
setup-link-card_count = A deal needs { $needed } cards, and it has { $count }.
setup-link-no_card = There is no card “{ $card }”. Cards go from 1 to 10.
setup-link-no_target = It does not say what number to make.
setup-link-no_rule = There is no rule “{ $rule }”.

target-preset-1 = Four cards with dots to count. Add or take away to make up to 10.
target-preset-2 = Adding and taking away, with any three cards or more.
target-preset-3 = Five cards and all four operations, with whole numbers.
target-preset-4 = Use all four cards to make 24, with whole numbers.
target-preset-5 = Fractions and negative numbers are allowed on the way.
target-preset-6 = Use any of six tiles to make a target in the hundreds.
target-preset_name-1 = First numbers
target-preset_name-2 = Junior
target-preset_name-3 = Five cards
target-preset_name-4 = Make 24
target-preset_name-5 = Fractions too
target-preset_name-6 = Big numbers
target-option-deck = Deck
target-option-deck-primary = 1 to 10
target-option-deck-primary-tip = Five cards and a target, all from 1 to 10.
target-option-deck-first = First numbers
target-option-deck-first-tip = Four cards from 1 to 5, with dots. Use two or more to make up to 10. Always + and −, never below zero.
target-option-deck-make_24 = Make 24
target-option-deck-make_24-tip = Four cards from 1 to 10. Use all four to make 24.
target-option-deck-full = 1 to 25
target-option-deck-full-tip = Five cards and a target, from a deck of 56 that goes up to 25.
target-option-deck-big_numbers = Big numbers
target-option-deck-big_numbers-tip = Six tiles from 1 to 10, 25, 50, 75 and 100. Use any to make 101 to 999. Always + − × ÷, in whole numbers.
target-option-difficulty = Deals
target-option-difficulty-any = Any
target-option-difficulty-easy = Easy
target-option-difficulty-medium = Medium
target-option-difficulty-hard = Hard
target-option-difficulty-adaptive = Just right
target-option-difficulty-adaptive-tip = It gets harder when you solve one with no hints, and easier when you are stuck.
target-option-winning = Winning a round
target-option-winning-race = Race
target-option-winning-together = Together
target-option-operations = Operations
target-option-numbers = Numbers on the way
target-option-numbers-whole = Whole
target-option-numbers-integers = Negatives too
target-option-numbers-fractions = Fractions too
target-option-minutes = Minutes for a deal
target-option-minutes-null = No clock
target-option-junior = Junior: any three cards or more
target-option-advanced = Powers and factorials
target-option-hints = Hints
target-option-results = Tapped steps
target-option-results-shown = The cards work it out
target-option-results-asked = Children work it out
target-badge-own_way = My own way
target-badge-own_way-how = Make a target with no hints.
target-badge-second_way = Two ways
target-badge-second_way-how = Find a second way to a target, in today's deal.
target-badge-five_ways = Explorer
target-badge-five_ways-how = Find five ways to one target.
target-badge-four_signs = All the signs
target-badge-four_signs-how = Use +, −, × and ÷ in one answer.
target-badge-zero_or_one = Magic trick
target-badge-zero_or_one-how = Make 0 or 1 from two numbers that match, on the way to a target.
target-badge-below_zero = Deep diver
target-badge-below_zero-how = Go below zero on the way to a target.
target-badge-through_fractions = Fraction bridge
target-badge-through_fractions-how = Make a fraction on the way to a target.
paper-sheet-target-number = Target Number
paper-sheet-target-number-tip = Worksheets of fresh deals, with an answer key.
paper-difficulty = Difficulty
paper-pages = Pages
