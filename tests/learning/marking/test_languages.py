"""Answers to sums in each language's words and notation."""

from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckdice.learning.marking.reader import Unreadable, Writer, read
from deckdice.learning.marking.words import DENOMINATORS
from deckdice.learning.moves import SumAnswer
from deckdice.learning.workbook import Workbook, attempt
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import languages
from deckdice.wording.number_words import cardinal, in_words
from deckdice.wording.numerals import PLACES, Numeral, unit
from deckdice.wording.phrases import unaccented
from tests.learning.examples import digit, distance, total

each_language = pytest.mark.parametrize("language", languages())

WRITTEN = {
    "es": {
        "7.5": "siete y medio|Siete y media|siete coma cinco|7 con 5|quince medios|7 enteros y un medio",
        "0.25": "0,25|un cuarto|cero coma veinticinco|25 centesimas|1 partido por 4|uno sobre cuatro",
        "700": "setecientos|7 centenas|siete cientos|¡Setecientos!",
        "21": "veintiuno|veinte y uno|veintiún",
        "16000": "16 000|dieciseis mil|16 mil|16 unidades de millar",
    },
    "fr": {
        "7.5": "sept et demi|7 et demie|sept virgule cinq|quinze demis|7 unités et 5 dixièmes",
        "0.75": "0,75|trois quarts|zero virgule soixante-quinze|75 centiemes|3 sur 4",
        "71": "soixante et onze|soixante-et-onze|septante et un",
        "80": "quatre-vingts|quatre vingt|huitante|8 dizaines",
        "97": "quatre-vingt-dix-sept|nonante-sept",
        "12345.6": "12 345,6|12\u202f345,6|12.345,6",
    },
    "pl": {
        "7.5": "siedem i pół|7 i pol|siedem przecinek pięć|siedem całych i pięć dziesiątych|15:2|15 : 2",
        "0.75": "trzy czwarte|3 czwarte|3 łamane przez 4|75 setnych",
        "1.5": "półtora|jeden i jedna druga",
        "500": "pięćset|piecset|5 setek|PIĘĆ SETEK",
        "2000": "dwa tysiące|2 tysiace|2 000",
    },
    "uk": {
        "7.5": "сім з половиною|сім цілих п’ять десятих|сім цілих п'ять десятих|7 кома 5|сім і одна друга",
        "0.75": "три чверті|три четвертих|75 сотих|нуль цілих сімдесят пʼять сотих",
        "900": "дев'ятсот|девятсот|9 сотень",
        "2000": "дві тисячі|2 тис",
    },
    "ar": {
        "7.5": "سبعة ونصف|سبعة و نصف|سبعه ونص|٧ ونصف|٧٫٥|٧،٥|٧ ١/٢|سبعة فاصلة خمسة|سَبْعَة وَنِصْف|سبعـــة ونصف",
        "0.75": "ثلاثة أرباع|ثلاثه ارباع|٣ على ٤|٧٥ من مئة",
        "2/3": "ثلثان|ثلثين",
        "24": "أربعة وعشرون|اربعه و عشرين|\u200f٢٤|۲۴",
        "300": "ثلاثمئة|ثلاثمائة|ثلاث مئة|ثلاث مية|٣ مئات",
        "12345.6": "١٢٬٣٤٥٫٦",
    },
    "zh": {
        "12.5": "十二点五|12点5|十二又二分之一|12又1/2|十二个半|１２．５|12。5",
        "0.75": "四分之三|4分之3|零点七五|3个四分之一|75个百分之一",
        "2": "两|二|两个|2个一",
        "0.5": "一半|半|二分之一",
        "205": "二百零五|两百零五|二百〇五",
        "20000": "两万|2万|2个万|2 0000",
    },
}


def values(text, language):
    with suppress(Unreadable):
        return [reading.value for reading in read(text, Writer(language))]
    return []


@pytest.mark.parametrize("language", WRITTEN)
def test_what_children_write(language):
    misread = [
        (text, values(text, language))
        for value, texts in WRITTEN[language].items()
        for text in texts.split("|")
        if values(text, language) != [Fraction(value)]
    ]
    assert misread == []


@each_language
def test_a_whole_number_in_words_is_read_as_itself_and_nothing_else(language):
    chance = Random(1)
    large = [chance.randrange(1000) * 10 ** chance.randrange(5) + chance.randrange(13) for _ in range(150)]
    for number in [*range(130), *range(200, 2001, 100), *large]:
        if len(words := cardinal(number, language)) <= 60:
            assert values(words, language) == values(unaccented(words.upper()), language) == [number], words


@each_language
def test_a_decimal_in_words_is_read(language):
    chance = Random(2)
    for _ in range(150):
        number = Numeral.of_units(chance.randrange(10 ** chance.randint(1, 5)), chance.randint(1, 3))
        if len(words := in_words(number, language)) <= 60:
            assert number.value in values(words, language), words


@each_language
def test_fractions_and_columns_are_read_as_the_pages_say_them(language):
    say = catalogue(language).say
    for bottom in DENOMINATORS:
        for top in range(1, bottom):
            part = say(f"fraction.{bottom}", count=top)
            assert Fraction(top, bottom) in values(part, language), part
            mixed = say("fraction.mixed", whole=20, part=part)
            assert 20 + Fraction(top, bottom) in values(mixed, language), mixed
    for place in PLACES:
        for count in range(1, 10):
            counted = f"{count} {say(f'sums.unit.{place}', count=count)}"
            assert values(counted, language) == [count * unit(place)], counted


@each_language
def test_english_and_every_notation_are_read_on_any_device(language):
    for text in ("seven and a half", "7.5", "7,5", "٧٫٥", "15÷2"):
        assert values(text, language) == [Fraction(15, 2)]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "siete"),
        ("en", "1/2 million"),
        ("xx", "siete"),
        ("es", "dos tres"),
        ("es", "menos dos"),
        ("fr", "vingt trente"),
        ("pl", "7·5"),
        ("uk", "сім вісім"),
        ("ar", "و"),
        ("zh", "三百五"),  # 350 in speech, and 305 to a learner
        ("zh", "分之三"),
    ],
)
def test_what_is_unclear_gets_a_question(language, text):
    with pytest.raises(Unreadable):
        read(text, Writer(language))


@pytest.mark.parametrize(
    ("asked", "move", "stage"),
    [
        (digit("4727", 3), SumAnswer(0, "7,000", language="fr", notation="fr"), "right"),
        (digit("4727", 3), SumAnswer(0, "7,000", notation="fr"), "right"),
        (digit("4727", 3), SumAnswer(0, "7,000", language="fr"), "right"),
        (digit("4727", 3), SumAnswer(0, "7,000"), "nudged"),
        (digit("4727", 3), SumAnswer(0, "7 000", language="fr", notation="fr"), "nudged"),
        (total("7", "1/2"), SumAnswer(0, "siete", "uno", "dos", language="es"), "right"),
        (total("7", "1/2"), SumAnswer(0, "七", "一", "两", language="zh"), "right"),
        (total("7", "1/2"), SumAnswer(0, "15:2", notation="pl"), "right"),
        (total("7", "1/2"), SumAnswer(0, "sept", language="fr"), "nudged"),
        (distance("1.5", "1.25"), SumAnswer(0, "0,25", language="uk", notation="uk"), "right"),
        (distance("50", "38"), SumAnswer(0, "dwanaście", language="pl"), "right"),
    ],
)
def test_a_move_says_how_to_read_it(asked, move, stage):
    assert attempt([asked], Workbook(), move)[0].stage == stage


@each_language
def test_a_mark_before_three_digits_is_whichever_is_right(language):
    for asked, texts in [
        (digit("1234", 0), ("1,000", "1.000", "1 000")),
        (digit("1234", 3), ("4.000",)),
        (total("1", "0.125"), ("1,125", "1.125")),
    ]:
        for text in texts:
            move = SumAnswer(0, text, language=language, notation=language)
            assert attempt([asked], Workbook(), move)[0].stage == "right", text


PIECES = [
    *"07 ,./:-&٣و十两万零点又半个",
    "分之",
    "نصف",
    "ألف",
    " y ",
    "mil",
    " cent",
    " pół",
    " цілих ",
    "9" * 13,
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join), st.sampled_from(list(languages())))
def test_any_text_is_read_exactly_or_asked_about(text, language):
    assert all(isinstance(value, Fraction) and value >= 0 for value in values(text, language))
