"""Players' names: typed, pasted and made up."""

from collections.abc import Iterable
from random import Random
from typing import get_args

from deckdice.class_lists.reader import read_names
from deckdice.class_lists.spelling import all_distinct
from deckdice.class_lists.spelling import distinct as distinct
from deckdice.class_lists.spelling import tidy as tidy
from deckdice.games.core.game import Level
from deckdice.rooms.model.errors import BadInput
from deckdice.wording.catalogue import english
from deckdice.wording.messages import Refusal

LONGEST = 24


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# These are stored as they are here, and each device looks them up in its own names.ftl.
COMPUTERS = _words("Pixel Bolt Gizmo Sprocket Widget Blip Cog Ziggy Beep Nano Turbo Dot")
ADJECTIVES = _words(
    "Brave Bright Calm Cheery Clever Cosmic Daring Eager Gentle Golden Happy Jolly Kind Lively Lucky "
    "Merry Mighty Nimble Speedy Sunny"
)
ANIMALS = _words(
    "Bee Dolphin Eagle Hare Hedgehog Kangaroo Koala Leopard Lion Panda Penguin Squirrel Swan Tiger"
)


def read_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise BadInput("name.empty")
    if len(name) > LONGEST:
        raise BadInput("name.too_long", start=name[:LONGEST], longest=LONGEST)
    return name


def read_list(pasted: str) -> list[str]:
    """In a plain list, a blank line before the last name stays, as ""."""
    try:
        names = read_names(pasted, LONGEST)
    except Refusal as refusal:
        raise BadInput(refusal.reason.code, **refusal.reason.values) from None
    return [name and read_name(name) for name in names]


def seated(pasted: str, fewest: int = 0) -> list[str]:
    """A different name for each seat. One that is not named is called by its number."""
    names = read_list(pasted)
    names += [""] * (fewest - len(names))
    return all_distinct(name or english("name.player", number=seat) for seat, name in enumerate(names, 1))


def generated_name(taken: Iterable[str], chance: Random) -> str:
    used = set(taken)
    names = [f"{adjective} {animal}" for adjective in ADJECTIVES for animal in ANIMALS]
    return distinct(chance.choice([name for name in names if name not in used] or names), used)


def computer_name(level: Level, taken: Iterable[str]) -> str:
    """The first names in the list are the levels' own. The rest are for a second computer of any level."""
    levels = get_args(Level)
    used, names = set(taken), [COMPUTERS[levels.index(level)], *COMPUTERS[len(levels) :]]
    return distinct(next((name for name in names if name not in used), names[0]), used)
