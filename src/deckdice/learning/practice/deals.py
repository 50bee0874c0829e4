"""Practice with number cards and the four operations. A level sets the largest card."""

from collections.abc import Callable
from random import Random

from deckdice.learning.equations import filled, value, working
from deckdice.learning.levels import LARGEST_CARDS
from deckdice.learning.questions import BLANK, DealQuestion

# L is a card of the level, M any card up to it, s and t small cards, and ? the missing number.
ADDING = ("L + s", "L + M")
SUBTRACTING = ("L − s", "L − M", "? − L")
MULTIPLYING = ("L × s", "s × L", "L × 0 + s", "s + 0 × L")
DIVIDING = ("L ÷ s", "? ÷ L", "L ÷ L + s", "s + L ÷ L")
POWERS = ("L ^ 2", "L ^ 2 + s", "s ^ 3 + L")
FACTORIALS = ("s ! + L", "s ! − L")
SEVERAL_STEPS = ("L + s × t", "s + t × L", "L − s × t", "L + t ÷ s", "L × s − t")
WORKING_BACK = ("L + s + ?", "L + ? − s", "s × ? + L", "L × s − ?")
BALANCING = ("L + s = ? + t", "L − s = ? + t", "L + s = ? − t")
LARGEST_SMALL = (4, 6, 9, 9)
TRIES = 1000


def in_forms(*forms: str) -> Callable[[int, Random], DealQuestion]:
    def draw(level: int, chance: Random) -> DealQuestion:
        drawn = (_question(chance.choice(forms), level, chance) for _ in range(TRIES))
        return next(filter(None, drawn))

    return draw


def _question(form: str, level: int, chance: Random) -> DealQuestion | None:
    """None if its working would go below zero or into fractions."""
    least, most = (1, *LARGEST_CARDS)[level - 1] + 1, LARGEST_CARDS[level - 1]
    small = range(2, min(LARGEST_SMALL[level - 1], 5 if "!" in form else most) + 1)
    cards = {"L": chance.randint(least, most), "M": chance.randint(1, most)} | {
        c: chance.choice(small) for c in "st"
    }
    left, _, right = (
        tuple(str(cards.get(term, term)) for term in part.split()) for part in form.partition("=")
    )
    hidden = chance.choice(small)
    if form.startswith("? −"):
        hidden += cards["L"]
    elif form.startswith("? ÷"):
        hidden *= cards["L"]
    results = [result for _, result in working(filled(left, hidden))]
    if any(result < 0 or result.denominator > 1 for result in results):
        return None
    if not right:
        return DealQuestion(left, (str(results[-1]),) if BLANK in left else (BLANK,))
    return DealQuestion(left, right) if results[-1] > value(filled(right, 0)) else None
