"""A board's number in words and in expanded form, for the results screen."""

from functools import lru_cache

from deckdice.games.nasty.board import decimal
from deckdice.games.sums.numerals import digits_by_place, worth
from deckdice.games.sums.words import cardinal
from deckdice.messages import say


@lru_cache(maxsize=1024)
def in_words(units: int, decimals: int) -> str:
    """`twelve point three four`. Decimals are read a digit at a time, as they stand on the board."""
    whole, _, tail = decimal(units, decimals).partition(".")
    if not tail:
        return cardinal(int(whole))
    digits = " ".join(cardinal(int(digit)) for digit in tail)
    return say("sums.words.decimal", whole=cardinal(int(whole)), digits=digits).message


@lru_cache(maxsize=1024)
def expanded(units: int, decimals: int) -> tuple[str, ...]:
    """What each digit is worth, zeros left out: `("10", "2", "0.04")`."""
    digits = digits_by_place(decimal(units, decimals))
    return tuple(worth(digit, place) for place, digit in digits.items() if digit) or ("0",)
