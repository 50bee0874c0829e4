"""The catalogue has an entry for every code that the source can ask for, and no others."""

import re
from collections import Counter
from functools import cache
from itertools import count, takewhile
from typing import get_args

import msgspec
from fluent.syntax import ast as fluent
from fluent.syntax.serializer import serialize_message

from deckdice.classes.judging import SkillStanding
from deckdice.classes.workbook import BY_MONTH, NOW
from deckdice.games.registry import GAMES, SHEETS
from deckdice.learning.levels import Scale
from deckdice.learning.marking.words import DENOMINATORS
from deckdice.learning.misconceptions import Misconception
from deckdice.learning.needs import GENERAL_NEEDS
from deckdice.learning.questions import Direction
from deckdice.learning.skills import Skill
from deckdice.learning.summary import Progress
from deckdice.learning.summary_rows import COLUMNS, PUPIL_COLUMNS
from deckdice.rooms.rules.names import ADJECTIVES, ANIMALS, COMPUTERS
from deckdice.rooms.rules.rude import WordList
from deckdice.wording.catalogue import entry_id
from deckdice.wording.numerals import PLACES
from deckdice.wording.vocabulary import Role
from tests.games.specimens import specimen_of
from tests.wording.catalogue import entries, in_client, in_python

# What can fill each computed code that has no type to tell. A game's own are in its specimen.
COMPUTED = {
    "sums.place.{}": PLACES,
    "sums.unit.{}": PLACES,
    "sums.parts.{}": DENOMINATORS,
    "sums.slip.{}": Misconception,
    **dict.fromkeys(
        [
            "sums.ask.order.{}",
            "sums.ask.close.{}",
            "sums.nudge.order.{}",
            "sums.nudge.backwards.{}",
            "sums.step.{}",
        ],
        get_args(Direction),
    ),
    "summary.level.{}": get_args(Scale),
    "summary.standing.{}": get_args(Progress),
    "summary.column.{}": [*COLUMNS, *PUPIL_COLUMNS],
    "summary.skill.{}": [*Skill, *GENERAL_NEEDS],
    "summary.misconception.{}": Misconception,
    "summary.advice.{}": [*Skill, *GENERAL_NEEDS, *Misconception],
    "book.standing.{}": get_args(SkillStanding),
    "book.column.{}": [*NOW, *BY_MONTH],
    "name.adjective.{}": [word.lower() for word in ADJECTIVES],
    "name.animal.{}": [word.lower() for word in ANIMALS],
    "name.computer.{}": [word.lower() for word in COMPUTERS],
    "words.{}": [*range(20), *range(20, 100, 10), 100, 1000, 1_000_000],
    "doubtful.{}": get_args(WordList),
    "typed.{}": get_args(Role),
    "print.card.{}": ["J", "Q", "K", "joker"],
    **dict.fromkeys(["print.title.{}", "paper.sheet.{}", "paper.sheet.{}.tip"], SHEETS),
}
ASGI_EVENTS = {"http.disconnect", "http.request", "http.response.start", "http.response.body"}
NOT_CODES = {*ASGI_EVENTS, "summary.xlsx"}  # and a route
SPECIMENS = {name: specimen_of(name) for name in GAMES}
ENTRIES = {entry.id.name: entry for _, entry in entries() if isinstance(entry, fluent.Message)}
AREAS = {name.partition("-")[0] for name in ENTRIES}


def option_codes():
    """The set-up form builds these from each game's options. It needs some, and may use the rest."""
    needed, optional = set(), set()
    for name, specimen in SPECIMENS.items():
        for field in msgspec.inspect.type_info(GAMES[name].options_type).fields:
            if field.name in specimen.unworded_options:
                continue
            code = f"{specimen.prefix}.option.{field.name}"
            values = [
                value for value in getattr(field.type, "values", ()) if re.fullmatch(r"\w[\w-]*", str(value))
            ]
            values += ["null"] * (field.default is None)
            needed |= {code, *(f"{code}.{value}" for value in values)}
            optional |= {f"{code}.tip", *(f"{code}.{value}.tip" for value in values)}
    return needed, optional


def spelt_out(code):
    if "{prefix}" in code:
        return [code.replace("{prefix}", specimen.prefix) for specimen in SPECIMENS.values()]
    if "{}" not in code:
        return [code]
    tables = [COMPUTED, *(specimen.computed_codes for specimen in SPECIMENS.values())]
    parts = [part for table in tables for part in table.get(code, ())]
    assert parts, f"Say what can fill {code}, in COMPUTED or in the game's specimen."
    return [code.format(part) for part in parts]


def series(code):
    return list(
        takewhile(lambda each: entry_id(each) in ENTRIES, (f"{code}.{number}" for number in count(1)))
    )


@cache
def asked_for():
    needed, optional = option_codes()
    for code, call, *_ in [*in_python(), *in_client()]:
        if code in NOT_CODES or code.startswith("{prefix}.option."):
            continue
        if not (call or code.partition(".")[0] in {*AREAS, "{prefix}"}):
            continue
        for each in spelt_out(code):
            # A list may be empty, as the presets of a game that has none are.
            needed.update(series(each) if call == "series" else [each])
    return set(map(entry_id, needed)), set(map(entry_id, optional))


def test_every_file_parses_and_no_entry_is_given_twice():
    assert [(file.name, entry.content) for file, entry in entries() if isinstance(entry, fluent.Junk)] == []
    names = Counter(entry.id.name for _, entry in entries() if isinstance(entry, fluent.Message))
    assert [name for name, times in names.items() if times > 1] == []


def test_no_entry_is_missing():
    needed, _ = asked_for()
    assert sorted(needed - ENTRIES.keys()) == []


def test_no_entry_is_unused():
    needed, optional = asked_for()
    assert sorted(ENTRIES.keys() - needed - optional) == []


def test_the_server_gives_each_entry_the_values_that_it_uses():
    spelt = [(code, call) for code, call in in_python() if call and all(word.arg for word in call.keywords)]
    assert len(spelt) > 100
    for code, call in spelt:
        for each in spelt_out(code):
            uses = set(re.findall(r"\$(\w+)", serialize_message(ENTRIES[entry_id(each)])))
            assert uses <= {word.arg for word in call.keywords}, each
