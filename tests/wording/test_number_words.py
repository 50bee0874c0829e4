import re
from random import Random

import pytest
from num2words import num2words

from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import languages
from deckdice.wording.number_words import cardinal, in_words
from deckdice.wording.numerals import Numeral

CHANCE = Random(0)
NUMBERS = {*range(1200), *range(1000, 1_000_001, 1000), *(CHANCE.randrange(10**7) for _ in range(500))}


@pytest.mark.parametrize("language", ["en", "es", "fr", "pl", "uk"])
def test_whole_numbers_are_said_as_another_program_says_them(language):
    def theirs(number):
        # It leaves out the shortening of uno before a noun.
        words = num2words(number, lang=language)
        return re.sub(r"\buno mil", "un mil", words.replace("veintiuno mil", "veintiún mil"))

    def same(number):
        return cardinal(number, language).replace("’", "'") == theirs(number)

    assert [(cardinal(number, language), theirs(number)) for number in NUMBERS if not same(number)][:9] == []


@pytest.mark.parametrize("language", languages())
def test_each_number_has_words_of_its_own(language, caplog):
    assert catalogue(language).has("words.0")
    decimals = {Numeral.of_units(units, places) for units in range(0, 2400, 7) for places in (1, 2, 3)}
    said = {in_words(number, language) for number in [*map(Numeral, NUMBERS), *decimals]}
    assert len(said) == len(NUMBERS) + len(decimals)
    assert [words for words in said if re.search(r"[\d{}]|  |^ | $", words)][:9] == []
    assert caplog.records == []
