"""A pasted list is a table with headings, a table without, names in a run, or names one to a line."""

from deckdice.class_lists import cells, plain, tabular
from deckdice.class_lists.people import names_of, shortened
from deckdice.wording.messages import Refusal

MOST_CHARACTERS = 64_000
MOST_NAMES = 500


def read_names(pasted: str, longest: int) -> list[str]:
    """Or raise `Refusal`. In a plain list, a blank line before the last name stays, as "".

    A name is longer than `longest` only if it was typed so. What to do then is the caller's choice.
    """
    if len(pasted) > MOST_CHARACTERS:
        raise Refusal("name.list_too_long", most=MOST_CHARACTERS)
    lines = cells.lines_of(pasted)
    # Before the work of reading them. There is room for a blank line after each name.
    _require_few(len(lines) // 2 - cells.TITLE_LINES)
    table = tabular.people_in(lines)
    if table is None:
        people = plain.people_in(lines, whole_names="、" in pasted)  # that comma is only for lists
    else:
        people = [shortened(each, longest) for each in table]
    while people and not people[-1].called:
        people.pop()
    _require_few(len(people))
    return names_of(people, longest)


def _require_few(count: int) -> None:
    if count > MOST_NAMES:
        raise Refusal("name.too_many", most=MOST_NAMES)
