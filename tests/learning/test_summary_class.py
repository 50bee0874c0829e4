"""A scripted class does real sums. Some pupils hold a misconception, and all make stray slips."""

from fractions import Fraction
from random import Random

import pytest

from deckdice.games.low_score.options import LowScoreOptions
from deckdice.games.nasty.options import NastyOptions
from deckdice.learning.evidence import Evidence, with_marks
from deckdice.learning.moves import SumAnswer, SumOrder
from deckdice.learning.questions import DigitQuestion, HandQuestion, OrderQuestion, TotalQuestion
from deckdice.learning.summary import summarise
from deckdice.learning.workbook import Workbook, attempt
from tests.games.results import results, seating, sums

TABLES = 7
STRAY_SLIPS = 0.1


def exact(numeral):
    return sum(map(Fraction, str(numeral).split()))


def terms(question):
    return [
        exact(term) for term in (question.values if isinstance(question, HandQuestion) else question.addends)
    ]


def ordered(question, size):
    sizes = [size(str(entry.number)) for entry in question.entries]
    return tuple(sorted(range(len(sizes)), key=sizes.__getitem__, reverse=question.first == "largest"))


def right(question):
    if isinstance(question, OrderQuestion):
        return ordered(question, exact)
    if isinstance(question, DigitQuestion):
        return exact(
            "".join(c if at == question.at or c == "." else "0" for at, c in enumerate(str(question.number)))
        )
    return sum(terms(question))


def stray(question, chance):
    answer = right(question)
    if isinstance(question, OrderQuestion):
        at = chance.randrange(len(answer) - 1)
        return (*answer[:at], answer[at + 1], answer[at], *answer[at + 2 :])
    if isinstance(question, DigitQuestion):
        return answer * chance.choice((10, Fraction(1, 10)))
    return abs(answer + chance.choice((-2, -1, 1, 2, -10, 10)))


def face_as_ten(question):
    if isinstance(question, HandQuestion):
        return sum(10 if 0 < term < 1 else term for term in terms(question))
    return None


def added_denominators(question):
    if not (parts := [term % 1 for term in terms(question) if term % 1]):
        return None
    top, bottom = sum(part.numerator for part in parts), sum(part.denominator for part in parts)
    return f"{sum(term // 1 for term in terms(question))} {top}/{bottom}"


def face_value(question):
    return str(question.number)[question.at] if isinstance(question, DigitQuestion) else None


def longer_is_larger(question):
    if isinstance(question, OrderQuestion):
        return ordered(question, lambda number: [int(side) for side in number.split(".")])
    return None


def forgot_carry(question):
    if not isinstance(question, TotalQuestion):
        return None
    columns = zip(*(str(addend).zfill(9) for addend in question.addends), strict=True)
    return "".join("." if a == "." else str((int(a) + int(b)) % 10) for a, b in columns)


def never_adds(question):
    return right(question) + 3 if isinstance(question, TotalQuestion) else None


def marks(asked, habit, chance):
    for each in asked:
        question = each.question
        first = habit(question) if habit else None
        if first is None:
            first = stray(question, chance) if chance.random() < STRAY_SLIPS else right(question)
        book, mark = Workbook(), None
        for answer in (first, right(question)):
            move = SumOrder(0, answer) if isinstance(answer, tuple) else SumAnswer(0, str(answer))
            if not mark:
                book, mark = attempt([each], book, move)
        yield mark


def lesson(options, planted, seed, games=2):
    chance = Random(seed)
    records = dict.fromkeys(range(TABLES * 4), Evidence())
    for table in list(range(TABLES)) * games:
        for state in results(options, seating(4), chance):
            for seat in range(4):
                pupil = table * 4 + seat
                records[pupil] = with_marks(
                    records[pupil], marks(sums(state, seat), planted.get(pupil), chance)
                )
    summary = summarise([(pupil, f"Pupil {pupil}", each) for pupil, each in records.items()])
    return {(pupil.id, need.id) for need in summary.needs for pupil in need.pupils}


LESSONS = [
    (LowScoreOptions("halves", sums="all"), {2: face_as_ten, 9: added_denominators, 20: face_as_ten}),
    (LowScoreOptions("mixed", sums="all"), {0: added_denominators, 27: face_as_ten}),
    (NastyOptions(sums=True), {5: face_value, 6: forgot_carry}),
    (NastyOptions(squares=5, decimals=2, sums=True), {1: longer_is_larger, 13: face_value, 14: forgot_carry}),
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("options", "planted"), LESSONS)
def test_the_summary_names_those_pupils_and_no_others(options, planted, seed):
    assert lesson(options, planted, seed) == {(pupil, habit.__name__) for pupil, habit in planted.items()}


@pytest.mark.parametrize("seed", range(3))
def test_one_default_nasty_game_is_enough_to_name_a_pupil_who_cannot_add(seed):
    assert (4, "add_columns") in lesson(NastyOptions(sums=True), {4: never_adds}, seed, games=1)
