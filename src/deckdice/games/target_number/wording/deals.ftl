target-impossible = These cards can't make { $target }.
target-none_found = None found within the bounds of the search for powers and factorials.
target-deal-impossible = That deal can't be solved with these rules. { $remedy }
target-deal-allow = It can if you turn on { $rules }. Or play a new deal.
target-deal-allow-times = ×
target-deal-allow-divide = ÷
target-deal-allow-junior = “Junior: any three cards or more”
target-deal-allow-fractions = “Fractions too”
target-deal-allow-advanced = “Powers and factorials”
target-deal-allow-nothing = No other rule helps, so play a new deal.
target-listing = Listing every solution. Six cards can take a while: Ctrl-C stops it.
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
target-bad-no_target = Say which number to make, with --target.
target-bad-not_whole = The cards and the target must be whole numbers.
target-bad-card_count = Give from { $fewest } to { $most } cards.
target-bad-card_value = Cards go from 0 to { $highest }.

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
