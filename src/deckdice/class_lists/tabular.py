"""The children in a table, with headings or without."""

import re

from deckdice.class_lists import cells, columns
from deckdice.class_lists.cells import TITLE, TITLE_LINES, Row, filled, most
from deckdice.class_lists.people import Person, person, unnumbered
from deckdice.class_lists.spelling import tidy

# What a mark book puts among its pupils.
NOT_A_CHILD = re.compile(
    r"(?:(?:grand |class )?(?:totals?|average)|date|points(?: possible)?|count)\b[\W\d]*|[-–:= ]*",
    re.IGNORECASE,
)


def people_in(lines: list[str]) -> list[Person] | None:
    """None if they are no table."""
    tables = cells.tables(lines)
    for _, rows in tables:
        if (people := _under_headings(rows)) is not None:
            return _children(people)
    for separator, rows in tables:
        if _has_columns([row for row in rows if any(row)], separator):
            return _children(_without_headings(rows))
    return None


def _children(people: list[Person]) -> list[Person]:
    return [each for each in people if not NOT_A_CHILD.fullmatch(each.called)]


def _under_headings(rows: list[Row]) -> list[Person] | None:
    for at, headings in enumerate(rows[: TITLE_LINES + 1]):
        if len(headings) > 1 and (found := columns.headed(headings)) and not _is_a_child(rows, at, found):
            below = [row for row in rows[at + 1 :] if row != headings]  # each page may repeat them
            wholes = unnumbered([_first(row, found.whole) for row in below])
            return [_in_row(row, found, whole) for row, whole in zip(below, wholes, strict=True)]
    return None


def _is_a_child(rows: list[Row], at: int, found: columns.Columns) -> bool:
    """A child's row may hold a word that looks like a heading: the role Student, or the surname Child."""
    row, (column, *more) = rows[at], found.given + found.family + found.whole
    alone = at == len(rows) - 1
    repeated = any(other != row and _first(other, [column]) == row[column] for other in rows)
    above = (other for other in rows[:at] if not any(map(TITLE.search, other)))
    return not more and (alone or repeated or any(len(filled(other)) >= len(filled(row)) for other in above))


def _in_row(row: Row, found: columns.Columns, whole: str) -> Person:
    given, family = person(_first(row, found.given)), _first(row, found.family)
    if not given.called:
        named = person(whole or family)
        return Person(named.called, named.family or (family if whole else ""))
    rest = person(whole).family or tidy(whole.replace(given.called, ""))
    return Person(given.called, family or given.family or rest)


def _first(row: Row, among: list[int]) -> str:
    return next((row[column] for column in among if column < len(row) and row[column]), "")


def _has_columns(rows: list[Row], separator: str) -> bool:
    if len(rows) < 2 or not most([len(row) > 1 for row in rows]):
        return False
    if separator not in ",;":
        return True
    # People type these between names too. Only a table has other things than names in it, or repeats itself.
    every = [cell for row in rows for cell in filled(unnumbered(row))]
    repeats = most([len(filled(row)) > 2 for row in rows]) and len(set(every)) < len(every)
    return repeats or sum(not columns.like_a_name(cell) for cell in every) >= len(rows) - 1


def _without_headings(rows: list[Row]) -> list[Person]:
    rows = [row for row in rows if any(row)]
    if most([len(filled(row)) > 1 for row in rows]):
        rows = rows[next(at for at, row in enumerate(rows) if len(filled(row)) > 1) :]  # below any title
    chosen = columns.unheaded(rows)
    wholes = [" ".join(filled([_first(row, [column]) for column in chosen])) for row in rows]
    return [person(whole) for whole in unnumbered(wholes)]
