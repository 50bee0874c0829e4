"""Whole numbers in words."""

from functools import lru_cache


@lru_cache(maxsize=1024)
def cardinal(number: int) -> str:
    # Imported late: it loads every language that it knows, and most commands need none.
    from num2words import num2words  # type: ignore[import-untyped]

    return str(num2words(number, lang="en"))
