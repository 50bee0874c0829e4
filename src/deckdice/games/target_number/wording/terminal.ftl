# Only the terminal and the Python API say these.

target-impossible = These cards can't make { $target }.
target-none_found = None found within the bounds of the search for powers and factorials.
target-listing = Listing every solution. Six cards can take a while: Ctrl-C stops it.
target-bad-no_target = Say which number to make, with --target.
target-bad-not_whole = The cards and the target must be whole numbers.
target-bad-card_count = Give from { $fewest } to { $most } cards.
target-bad-card_value = Cards go from 0 to { $highest }.
