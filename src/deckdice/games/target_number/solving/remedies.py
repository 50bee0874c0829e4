"""Which rules would make an impossible deal possible."""

from collections.abc import Sequence
from itertools import combinations

from deckdice.games.target_number.maths.arithmetic import Rules
from deckdice.games.target_number.solving.solver import find
from deckdice.wording.messages import Message, all_of

TIMES = Message("target.deal.allow.times")
DIVIDE = Message("target.deal.allow.divide")
JUNIOR = Message("target.deal.allow.junior")
FRACTIONS = Message("target.deal.allow.fractions")
ADVANCED = Message("target.deal.allow.advanced")


def remedy(cards: Sequence[int], target: int, rules: Rules) -> Message:
    """Names the fewest rules to turn on, and of those the ones that change the game least."""
    on = {
        TIMES: "*" in rules.operations,
        DIVIDE: "/" in rules.operations,
        FRACTIONS: rules.numbers == "fractions",
        JUNIOR: rules.junior,
        ADVANCED: rules.advanced,
    }
    off = [rule for rule in on if not on[rule]]
    for count in range(1, len(off) + 1):
        for added in combinations(off, count):
            now = on | dict.fromkeys(added, True)
            numbers = "fractions" if now[FRACTIONS] else rules.numbers
            operations = "+-" + "*" * now[TIMES] + "/" * now[DIVIDE]
            wider = Rules(numbers, now[JUNIOR], now[ADVANCED], operations, rules.deck)
            if find(cards, target, wider) is not None:
                return Message("target.deal.allow", rules=all_of(*added))
    return Message("target.deal.allow.nothing")
