"""Tapped steps whose results the child gives, so that the tiles do none of the arithmetic."""

import unicodedata
from fractions import Fraction

from msgspec.structs import replace

from deckdice.games.core.game import IllegalMove
from deckdice.games.target_number import answering
from deckdice.games.target_number.answering import Worked
from deckdice.games.target_number.checking.slips import SKILLS, wrong_step
from deckdice.games.target_number.checking.words import KINDS, words_in
from deckdice.games.target_number.maths.arithmetic import show, show_step
from deckdice.games.target_number.maths.terms import Step, numbers_of
from deckdice.games.target_number.moves import Tap
from deckdice.games.target_number.state import TargetWork
from deckdice.games.target_number.tiles import Puzzle, lay_out
from deckdice.learning.evidence import Mark
from deckdice.learning.marking.reader import Unreadable, Writer, read
from deckdice.wording.messages import Message

TRIES_BEFORE_TELLING = 3
LARGEST_ASKED = 10**6  # nobody is asked to work out 20!


def begin_step(puzzle: Puzzle, work: TargetWork, move: Tap) -> Worked:
    """A step that the rules refuse is refused at once, and not after the child has worked it out."""
    taken = answering.take_step(puzzle, work, move)
    if taken.work.standing == work.standing:
        return taken
    made = _step(puzzle, work, move).value
    if max(abs(made.numerator), made.denominator) > LARGEST_ASKED:
        return taken
    return Worked(replace(work, asked=move, tries=0, verdict=None))


def asked_for(puzzle: Puzzle, work: TargetWork) -> str | None:
    return None if work.asked is None else _written(_step(puzzle, work, work.asked))


def give_result(puzzle: Puzzle, work: TargetWork, text: str, language: str) -> Worked:
    if work.asked is None:
        raise IllegalMove("move.not_now")
    try:
        claims = _numbers(text, language)
    except Unreadable as question:
        return Worked(replace(work, verdict=question.reason))
    step = _step(puzzle, work, work.asked)
    shown = _written(step)
    # Only the first try at each different step is marked, however often it is undone and tapped again.
    first = shown not in work.marked
    marked = replace(work, marked=(*work.marked, shown) if first else work.marked)
    if step.value in claims:
        taken = answering.take_step(puzzle, marked, work.asked)
        return taken._replace(marks=(Mark(SKILLS[step.operation], True),) * first + taken.marks)
    claim = min(claims, key=lambda each: abs(each - step.value))
    slip = wrong_step(step, shown, claim, show(claim))
    told = work.tries + 1 >= TRIES_BEFORE_TELLING
    verdict = Message("target.result_is", step=shown, value=show(step.value)) if told else slip.reason
    return Worked(replace(marked, verdict=verdict, tries=work.tries + 1), (slip.mark,) * first, slip=slip)


def _step(puzzle: Puzzle, work: TargetWork, move: Tap) -> Step:
    return lay_out(puzzle.cards, (*work.standing, move), puzzle.rules)[1][-1]


def _written(step: Step) -> str:
    return show_step(step.operation, *numbers_of(step))


def _numbers(text: str, language: str) -> list[Fraction]:
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf").strip().lower()
    sign = _minus_sign(text, language)
    readings = read(text.removeprefix(sign), Writer(language))
    return [-each.value if sign else each.value for each in readings]


def _minus_sign(text: str, language: str) -> str:
    if KINDS.get(unicodedata.normalize("NFKC", text[:1])) == "-":
        return text[0]
    word, meaning = next(words_in(text, language), (None, ""))
    return text[: word.end] if word and not word.start and meaning == "-" else ""
