"""Working in each language's words and notation."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckdice.games.target_number import Rules, check
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import languages
from deckdice.wording.number_words import cardinal, in_words
from deckdice.wording.numerals import Numeral
from deckdice.wording.vocabulary import listed

each_language = pytest.mark.parametrize("language", languages())
CARDS, TARGET = [2, 3, 8, 8, 9], 4

RIGHT = {
    "en": [
        "(9-3)x(8:8)-2",
        "subtract three away from nine, add 8 to 6, 14 take 8 take 2",
        "step1 take 3 from 9 makes six divide eight by 8, 6 x 1 - 2",
    ],
    "es": [
        "(9 menos 3) por (8 entre 8) menos 2 es igual a 4",
        "Primero nueve menos tres son seis, luego le quito dos, mas ocho y después menos ocho",
        "Paso 1: resto 3 a 9. Paso 2: divido 8 entre 8. Paso 3: 6 por 1 menos 2. ¡La respuesta es 4!",
    ],
    "fr": [
        "neuf moins trois ça fait six, puis huit divisé par huit égale un, six fois un moins deux",
        "J’enlève 3 à 9 ; 8 sur 8 = 1 ; 6 x 1 − 2 = 4 voila !",
        "neuf plus huit font dix-sept, dix-sept moins huit moins trois moins deux",
    ],
    "pl": [
        "(9 − 3) · (8 : 8) − 2 = 4",
        "dziewiec odjac trzy to szesc, a potem 8 podzielić przez 8 równa się 1 i 6 razy 1 minus 2",
        "od dziewięciu odejmuję 3 i mam 6, osiem przez osiem to jeden, 6 razy 1 minus 2",
        "odejmij 3 od 9, podziel 8 przez 8, 6·1-2=4. Odp.: 4",
    ],
    "uk": [
        "(9-3)х(8:8)-2",
        "Дев’ять мінус три дорівнює шість, потім 8 поділити на 8 буде 1, 6 помножити на 1 відняти 2",
        "від дев’яти відняти три, до 6 додати 8, від 14 відняти 8, від 6 відняти 2",
        "1) відняти 3 від 9\n2) 8:8=1\n3) 6·1−2=4\nВідповідь: 4",
    ],
    "ar": [
        "(٩ − ٣) × (٨ ÷ ٨) − ٢ = ٤",
        "تسعة ناقص ثلاثة يساوي ستة، ثم ثمانيه على ثمانيه يساوي واحد، وستة في واحد ناقص اثنين",
        "اطرح ٣ من ٩ فيبقى ٦ ثم اقسم ٨ على ٨ ثم ٦ ضرب ١ ناقص ٢ يساوي أَرْبَعَة",
        "٩-٣=٦؛ ٨÷٨=١؛ ٦×١-٢=٤",
    ],
    "zh": [
        "九减三等于六，八除以八等于一，六乘一再减二得四",
        "先算9减3得6然后加8再减8最后减两",
        "第一步：9－3＝6。第二步：8÷8＝1。第三步：6×1－2＝4。答：4",
        "1、9-3=6\n2、8÷8=1\n3、6x1-2=4",
    ],
}


@pytest.mark.parametrize(("language", "answer"), [(code, each) for code in RIGHT for each in RIGHT[code]])
def test_right_in_the_childs_own_words(language, answer):
    assert check(answer, CARDS, TARGET, language=language).code.startswith("target.right")


@each_language
def test_english_is_always_read(language):
    answer = "First take 3 from nine. Divide 8 by 8, then six times one take away two. The answer is 4"
    assert check(answer, CARDS, TARGET, language=language)


@each_language
def test_each_word_for_an_operation_is_that_operation(language):
    for role, target in {"plus": 9, "minus": 3, "times": 18, "divide": 2, "power": 216}.items():
        for word in listed(language, role):
            assert check(f"6 {word} 3", [6, 3], target, Rules(advanced=True), language), word
    for word in listed(language, "equals"):
        assert check(f"6 + 3 {word} 9", [6, 3], 9, language=language), word
    for word in listed(language, "then"):
        assert check(f"6 + 3 = 9 {word} 9 + 2", [6, 3, 2], 11, language=language), word


@each_language
def test_numbers_in_words(language):
    for card in range(101):
        answer = f"{cardinal(card, language)} × 75 = {cardinal(card * 75, language)}"
        assert check(answer, [card, 75], card * 75, language=language), answer


@each_language
def test_a_result_may_be_a_fraction_or_a_decimal_in_words(language):
    thirds = catalogue(language).say("fraction.3", count=8)
    assert check(f"8 ÷ 3 = {thirds}; {thirds} × 6", [8, 3, 6], 16, language=language)
    decimal = in_words(Numeral.of_units(125, 1), language)
    assert check(f"25 ÷ 2 = {decimal}; {decimal} × 4", [25, 2, 4], 50, language=language)


@each_language
def test_an_ace_is_read_by_its_letter_and_its_name(language):
    say = catalogue(language).say
    letter = say("card.letter.A")
    for answer in (f"3x{letter}x8", f"3 × {say('card.A')} × 8", "3 × A × 8"):
        assert check(answer, [1, 3, 8], 24, language=language), answer


@pytest.mark.parametrize("result", ["1250", "1,250", "1.250", "1 250", "1\u202f250", "1'250", "١٬٢٥٠"])
@pytest.mark.parametrize("decimal", ["2.5", "2,5", "2,500", "2.500", "٢٫٥"])
def test_thousands_and_decimals_in_any_notation(result, decimal):
    assert check(f"50 × 25 = {result}; {result} ÷ 10", [50, 25, 10], 125)
    assert check(f"5 : 2 = {decimal}; {decimal} · 4", [5, 2, 4], 10)


@pytest.mark.parametrize(
    ("language", "answer", "code"),
    [
        ("es", "nueve menos tres son cinco", "target.is_not"),
        ("zh", "九减三等于五", "target.is_not"),
        ("ar", "تسعة ناقص ثلاثة يساوي خمسة", "target.is_not"),
        ("en", "9 menos 3", "target.unknown"),
    ],
)
def test_a_slip_is_still_a_slip(language, answer, code):
    assert check(answer, CARDS, TARGET, language=language).code == code


def test_a_word_that_is_not_known_is_quoted_as_it_was_typed():
    assert "żółw" in check("9 żółw 3", CARDS, TARGET, language="pl").message
    assert "“苹果”" in check("九苹果三", CARDS, TARGET, language="zh").message


def test_an_unknown_language_is_a_value_error():
    with pytest.raises(ValueError, match="es, fr"):
        check("9-3", CARDS, TARGET, language="xx")


PIECES = [
    *"089 ,.:-=(x&٣و十两点减半т",
    "分之",
    "نصف",
    " من ",
    " a ",
    "mil",
    "dix",
    " od ",
    " pół ",
    "paso",
    "9" * 13,
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(list(languages())))
def test_any_text_gets_a_message(text, language):
    verdict = check(text, CARDS, TARGET, language=language)
    assert verdict.message not in ("", verdict.code)
