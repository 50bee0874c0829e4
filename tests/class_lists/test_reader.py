import csv
import io
from random import Random

import pytest

from deckdice.class_lists.reader import MOST_CHARACTERS, MOST_NAMES, read_names
from deckdice.wording.messages import Refusal


def read(pasted):
    return read_names(pasted.replace("⇥", "\t").replace("⏎", "\n"), 24)


@pytest.mark.parametrize(
    "pasted",
    [
        "Mia, Bo, Cy",
        "Mia,Bo,Cy",
        "Mia; Bo; Cy;",
        "Mia, Bo and Cy.",
        "Mia, Bo, and Cy",
        "Mia，Bo、Cy",
        "Mia, Bo⏎Cy",
        "Mia,⏎Bo,⏎Cy",
        "1. Mia, 2. Bo, 3. Cy",
        "Names: Mia, Bo, Cy",
        "Lee, Mia⏎Lee, Bo⏎Fox, Cy",
        "1. Lee, Mia⏎2. Lee, Bo⏎3. Cy",
        "Lee, Mia; Lee, Bo; Fox, Cy",
        "Mia <mia@school.example>, Bo <bo@school.example>, Cy <cy@school.example>",
        'Name⏎"Lee, Mia"⏎"Lee, Bo"⏎"Fox, Cy"',
        "Name⏎Lee, Mia⏎Lee, Bo⏎Fox, Cy",
        "Class 4B⏎Mia⏎Bo⏎Cy",
        "Maple⏎⏎Name⏎⏎Mia⏎Bo⏎Cy",
        *(
            f"{heading}⏎Mia⏎Bo⏎Cy"
            for heading in ("Preferred Name", "Pupil’s name", "Name:", "Name of child", "FirstName", "Prénom")
        ),
        "Lee, Mia⇥4B⏎Lee, Bo⇥4B⏎⇥⏎Fox, Cy⇥4B",
        "Maple⏎4B⇥Mia⇥F⇥01/02/2017⏎4B⇥Bo⇥M⇥03/04/2017⏎4B⇥Cy⇥M⇥05/06/2017",
        "Red table:⏎Mia⏎Bo⏎Blue table:⏎Cy",
        "Mia⇥4B⇥Student⏎Bo⇥4B⇥Student⏎Cy⇥4B⇥Student",
        "Mia⇥1⇥Lee⏎Bo⇥2⇥Child⏎Cy⇥3⇥Fox",
        "Class⇥4B⏎Name⇥Mark⏎Mia⇥1⏎Bo⇥2⏎Cy⇥3",
        "Mia,F,Oak⏎Bo,M,Oak⏎,,⏎Cy,M,Oak",
        "Name    Class⏎Mia     4B⏎Bo      4B⏎Cy      4B",
        "| Name | Class |⏎|---|---|⏎| Mia | 4B |⏎| Bo | 4B |⏎| Cy | 4B |",
        "sep=;⏎Name;Mark⏎Mia;1,5⏎Bo;2,5⏎Name;Mark⏎Cy;3,5⏎Total;7,5",
        "Last Name,First Name,Email Address,Quiz⏎Date,,,1 May⏎Points,,,10⏎Lee,Mia,,9⏎Lee,Bo,,8⏎Fox,Cy,,7",
        "Legal Forename,Preferred Name⏎Amelia,Mia⏎Bo,⏎Cyrus,Cy",
        "Name,Title,Forename,Surname⏎Mia,Ms,Ann,Lee⏎Bo,Mr,Al,Lee⏎Cy,Dr,Jo,Fox",
    ],
)
def test_however_it_is_written_it_is_the_same_three(pasted):
    assert read(pasted) == ["Mia", "Bo", "Cy"]


@pytest.mark.parametrize(
    "names",
    [
        ["Mum", "Dad", "Family", "Sam", "Jo"],
        ["Family", "Friends"],
        ["Mum", "Child", "Dad"],
        ["Team 1", "Players", "Team 3"],
        ["First", "Last"],
        ["Christian", "Bo"],
        ["3 Amigos", "4 Aces"],
        ["3 Amigos", "4 Aces", "5 Stars"],
        ["1 Direction", "Bo"],
        ["Class 4B", "Mr Fox"],
        ["Ann and Bo", "Cy & Di"],
        ['"Big" Al', 'Bo "B'],
        ["<b>Al</b>", "=1+1", "7", "🦊"],
        ["Ann", "", "Cy"],
    ],
)
def test_a_plain_list_is_taken_as_typed(names):
    assert read("\n".join(names)) == names


def test_headings_alone_seat_nobody():
    assert read("ID,Forename,Surname") == []
    assert read("Mum, Dad, Child") == ["Mum", "Dad", "Child"]


def test_several_names_to_a_line_all_play():
    assert read("Ann, Bo, Cy⏎Di, Ed, Flo") == ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


@pytest.mark.parametrize("between", ["⇥", ",", ";"])
def test_two_columns_with_no_headings_are_one_name(between):
    assert read(f"Mia{between}Lee⏎{between}⏎Bo{between}Fox") == ["Mia Lee", "Bo Fox"]


PUPILS = [("Mia", "Lee"), ("Oliver", "Khan"), ("Zoë", "O'Neil"), ("Oliver", "Day"), ("Mary Jane", "de Souza")]
CALLED = ["Mia", "Oliver K", "Zoë", "Oliver D", "Mary Jane"]
EXPORTS = {
    "Name|Class": "{family}, {given}|4B",
    "Preferred Forename|Surname": "{given}|{family}",
    "Legal Surname|Legal Forename|Reg|DOB": "{family}|{given}|4B|01/02/2017",
    "first_name|last_name": "{given}|{family}",
    "First|Last": "{given}|{family}",
    "ID|Forename|Surname|ID|Title|Forename|Surname": "1|{given}|{family}|2|Mrs|Ann|{family}",
    "Parent name|Student ID|Student|Teacher name": "Ann Fox|17|{family}, {given}|Mr Ash",
    "School_id|Student_id|Last_name|Middle_name|First_name": "3|17|{family}|Jo|{given}",
    "First Name [Required]|Last Name [Required]|Password [Required]": "{given}|{family}|secret",
    "Nom|Prénom|Né(e) le": "{family}|{given}|01/02/2017",
    "Nr.|Name|Vorname|Note": "1|{family}|{given}|1,5",
    "Apellidos y nombre|Curso": "{family}, {given}|4º",
    "Lp.|Nazwisko|Imię": "1.|{family}|{given}",
    "Прізвище|Ім’я": "{family}|{given}",
}


@pytest.mark.parametrize(("headings", "row"), EXPORTS.items())
def test_an_export_gives_first_names_however_it_was_saved(headings, row):
    chance = Random(headings)
    for _ in range(30):
        rows = [row.format(given=given, family=family).split("|") for given, family in PUPILS]
        rows.insert(chance.randrange(6), chance.choice([[], [""] * len(rows[0])]))
        title = chance.choice([[], [["Maple Primary, autumn term"], []]])
        saved = io.StringIO()
        csv.writer(
            saved,
            delimiter=chance.choice("\t,;"),
            quoting=chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
            lineterminator=chance.choice(["\n", "\r\n", "\r"]),
        ).writerows([*title, chance.choice([str, str.upper, str.lower])(headings).split("|"), *rows])
        assert read(chance.choice(["", "\ufeff"]) + saved.getvalue()) == CALLED, saved.getvalue()


def test_a_full_name_is_kept_whole_if_it_fits():
    headings = "Username (USERNAME),Password (PASSWORD),Full name (FULL_NAME)"
    pasted = f"{headings}⏎mlee,secret,Mia Lee⏎amf,secret,Alexandria Montgomery-Featherstone"
    assert read(pasted) == ["Mia Lee", "Alexandria"]


def test_two_who_share_an_initial_too_get_their_family_names():
    assert read("Lee, Mia⏎Low, Mia⏎Fox, Mia") == ["Mia Lee", "Mia Low", "Mia F"]


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("a" * (MOST_CHARACTERS + 1), "name.list_too_long"),
        ("Al\n" * (MOST_NAMES + 1), "name.too_many"),
        ("Al," * (MOST_NAMES + 1), "name.too_many"),
    ],
    ids=["characters", "lines", "run"],
)
def test_past_a_limit_it_is_refused(pasted, code):
    with pytest.raises(Refusal) as refused:
        read(pasted)
    assert refused.value.reason.code == code
