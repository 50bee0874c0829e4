"""Numbers in words."""

from functools import lru_cache

from deckdice.wording.catalogue import english
from deckdice.wording.numerals import Numeral


@lru_cache(maxsize=1024)
def cardinal(number: int) -> str:
    # Imported late: it loads every language that it knows, and most commands need none.
    from num2words import num2words  # type: ignore[import-untyped]

    return str(num2words(number, lang="en"))


def in_words(number: Numeral) -> str:
    """`twelve point three four`. Decimals are read a digit at a time."""
    whole = cardinal(int(number.value))
    if not number.decimals:
        return whole
    digits = " ".join(cardinal(digit) for place, digit in number.digits.items() if place < 0)
    return english("sums.words.decimal", whole=whole, digits=digits)
