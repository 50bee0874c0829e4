"""Which columns of a table hold the children's names: by their headings, or else by what is in them."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from deckdice.class_lists.cells import Row, filled, most

Part = Literal["preferred", "given", "family", "whole"]

LONGEST_HEADING = 100
MOST_COLUMNS = 100  # that are searched for names


def _words(heading: str) -> list[str]:
    """`Pupil’s name:`, `first_name`, `FirstName` and `Prénom (required)` all come down to plain words."""
    bare = re.sub(r"\(.*?\)|\[.*?\]|['’ʼ]s\b|['’ʼ]", "", heading[:LONGEST_HEADING])
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", bare).casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _set(words: str) -> frozenset[str]:
    return frozenset(word for each in words.split() for word in _words(each))


# A register's language is its school's and not the page's, so these are not in the catalogue.
PREFERRED = _set("preferred chosen known nickname rufname roepnaam")
GIVEN = _set(
    "first given christian forename forenames firstname givenname prénom prénoms vorname nombre nombres nome "
    "imię imiona voornaam förnamn fornavn etunimi ім'я имя 名字 الأول"
)
FAMILY = _set(
    "last family surname surnames lastname familyname nom famille nachname familienname apellido apellidos "
    "cognome sobrenome apelido nazwisko achternaam efternamn etternavn efternavn sukunimi прізвище фамилия "
    "姓 العائلة"
)
WHOLE = _set(
    "name names fullname pupil pupils student students child children learner learners player players "
    "studentname élève élèves l'élève alumno alumna alumnos estudiante aluno alunno schüler schülerin uczeń "
    "ucznia naam leerling namn navn nimi учень учня піб фио 姓名 学生姓名 名 氏名 الاسم اسم الطالب"
)
FILLERS = _set("legal full display official of the as and de del du et y e i und primer completo complet")
# Headings in a table, but in a plain list they may be what somebody is called.
EVERYDAY = _set("first given christian last family chosen known preferred")
ADULTS_FROM = _set("title salutation relationship")
NOT_NAMES = _set("m f male female boy girl y n yes no true false x")


def part_headed(heading: str) -> Part | None:
    """Any other word, as in `Parent name` or `Student ID`, makes it a heading for something else."""
    words = set(_words(heading)) - FILLERS
    if not words or words - PREFERRED - GIVEN - FAMILY - WHOLE:
        return None
    if words & FAMILY:
        return "whole" if words & GIVEN else "family"
    return "preferred" if words & PREFERRED else "given" if words & GIVEN else "whole"


def heads_a_list(line: str) -> bool:
    return part_headed(line) is not None and not set(_words(line)) <= EVERYDAY


@dataclass(frozen=True)
class Columns:
    """For each part of a name, its columns, best first."""

    given: list[int]
    family: list[int]
    whole: list[int]


def headed(row: Row) -> Columns | None:
    found: dict[Part, list[int]] = {"preferred": [], "given": [], "family": [], "whole": []}
    seen: list[list[str]] = []
    for column, heading in enumerate(row[:MOST_COLUMNS]):
        words, part = _words(heading), part_headed(heading)
        if seen and (words in seen or ADULTS_FROM.intersection(words)):
            break  # a parent's columns begin
        if part:
            found[part].append(column)
            seen.append(words)
    if len(seen) < 2 and not any(map(heads_a_list, row[:MOST_COLUMNS])):
        return None
    return Columns(found["preferred"] + found["given"], found["family"], found["whole"])


def like_a_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell) and cell.casefold() not in NOT_NAMES


def unheaded(rows: list[Row]) -> list[int]:
    """The first column of names, and its neighbour if that seems to be the rest of them."""
    rows = [row[:MOST_COLUMNS] for row in rows]
    columns = dict(enumerate(filled(list(cells)) for cells in zip_longest(*rows, fillvalue="")))
    used = {at: cells for at, cells in columns.items() if len(cells) * 2 >= len(rows)} or columns
    # A column that says the same for everybody is their class or their teacher.
    varied = {at: cells for at, cells in used.items() if len(cells) < 3 or len(set(cells)) > 1}
    for candidates in (varied, used):
        if named := [at for at, cells in candidates.items() if most(list(map(like_a_name, cells)))]:
            first = named[0]
            is_whole = most([" " in cell for cell in columns[first]])
            return [first, first + 1] if first + 1 in named and not is_whole else [first]
    return [at for at, cells in used.items() if any(map(str.isalpha, "".join(cells)))][:1]
