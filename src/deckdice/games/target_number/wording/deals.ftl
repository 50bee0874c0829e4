target-impossible = These cards can't make { $target }.
target-none_found = None found within the bounds of the search for powers and factorials.
target-deal-impossible = That deal can't be solved with these rules. Change the rules, or play a new deal.
target-deal-not_in_deck = A deck has only four cards of each number, so that deal can't be dealt.
target-bad-not_whole = The cards and the target must be whole numbers.
target-bad-card_count = Give from { $fewest } to { $most } cards.
target-bad-card_value = Cards go from 0 to { $highest }.
