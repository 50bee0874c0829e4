from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.rules.names import COMPUTERS, read_list, tidy
from deckdice.rooms.rules.rude import is_rude
from tests.harness.api import open_room

CLASS = ["Ava", "Mary-Jane", "O'Neil", "李明", "Anna Lee"]


def numbered(form):
    return "\n".join(form.format(number, name) for number, name in enumerate(CLASS, 1))


@pytest.mark.parametrize(
    "pasted",
    [
        "\n".join(CLASS),
        "\r\n".join(CLASS) + "\r\n\r\n \r\n",
        "\r".join(CLASS),
        "\ufeff" + "\n".join(CLASS),
        "\t".join(CLASS),
        "Class 4B\n\nNo,Name,Remarks\n" + numbered("{}.0,{},packed lunch"),
        "Name\n" + "\n".join(CLASS),
        "\ufeffNo.\tFirst name\r\n" + numbered("{}\t{}"),
        *map(numbered, ["{}. {}", "{}) {}", "({}) {}", "{} {}", "{} - {}", "{}.{}", "{},{}", "{};{};;"]),
        *map(
            numbered,
            ["{}\t{}\t\t", "{}.\t{}", "\t{1}\t{0}", '"{1}"', '"{}","{}"', "• {1}", "\u00a0{1}\u200b "],
        ),
    ],
)
def test_a_pasted_list_gives_the_same_players_as_a_clean_one(pasted):
    assert read_list(pasted) == CLASS


@pytest.mark.parametrize(
    "names", [["Team 1", "Team 2"], ["4B", "5C"], ["Namid", "Bo"], ["Pupil 1", "Pupil 2"]]
)
def test_names_that_look_like_numbering_or_headings_are_kept(names):
    assert read_list("\n".join(names)) == names


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("李明、王芳、张伟。", "李明|王芳|张伟"),
        ("李明，王芳、张伟", "李明|王芳|张伟"),
        ("李明、王芳\n张伟、刘洋", "李明|王芳|张伟|刘洋"),
        ("1、李明\n2、王芳\n3、阿依古丽·买买提", "李明|王芳|阿依古丽·买买提"),
        ("姓名：李明、王芳", "李明|王芳"),
        ("姓名\t爱好\n李明\t唱歌、跳舞\n王芳\t画画", "李明|王芳"),
        ("أحمد، عبد الله، فاطمة و مريم", "أحمد|عبد الله|فاطمة|مريم"),
        ("\u200f١. مُحَمَّد\n\u200f٢. وليد", "مُحَمَّد|وليد"),
        ("Дем’ян, Мар'яна та Їва", "Дем’ян|Мар'яна|Їва"),
        ("Iñaki, José María y Lucía", "Iñaki|José María|Lucía"),
        ("Łucja, Staś i Zosia", "Łucja|Staś|Zosia"),
    ],
)
def test_lists_as_other_languages_write_them(pasted, names):
    assert read_list(pasted) == [tidy(name) for name in names.split("|")]


def test_a_blank_third_line_gives_player_3(server):
    device = open_room(server, home={"names": "Ava\nAva\n\nCy\n\n", "people": 5})
    assert [seat["name"] for seat in device.table()["seats"]] == [
        "Ava",
        "Ava 2",
        "Player 3",
        "Cy",
        "Player 5",
    ]


PIECES = [*'\t\n\n,,;|" :', "  ", "Name", "First name", "Surname", "Title", "Mia", "Lee", "1", "1. ", " and "]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_list_is_read_or_refused_kindly(pasted):
    try:
        names = read_list(pasted)
    except BadInput:
        return
    assert all(name == tidy(name) and len(name) <= 24 for name in names)


RUDE = (
    "shit, SHIT, ShIt, Sh1t, sh*t, s h i t, s.h.i.t, shiiiit, ｓｈｉｔ, sh\u200dit, Mr Shit, BigAss, a$$,"
    " xXfuckXx, shit99, poo, poopoo, Poo Poo, weewee, Wee Wee, assface, Bumface, Bum Face, buttheads,"
    " fartface, bigbum, Bum, Big Willy, Tom is gay, stinkypants, poopyhead"
)
PRETENDING = (
    "Teacher, the teacher, T3acher, Teacher 2, Miss, Mr Smith, Sir, Admin, Computer, pixel, Pixel 2, P1xel"
)
INNOCENT = (
    "Cassie, Dickson, Hassan, Titus, Essex, Cummings, Hancock, Analise, Shital, Shitara, Ashit, "
    "Yoshito, Paddy, Aryan, Guido, Wang, Len, Yury, Pooja, Dikshita, Scunthorpe, Bo, Zoë, 李明, محمد, "
    "O'Neil, Mary-Jane, McKenna, DeAndre, Ana L, Om G, Wee Ling, Bum-soo, Ali Butt, Shi Ting, Willy, "
    "Paddy King, Usain Bolt, Missy, A J, 4B"
)


@pytest.mark.parametrize("name", [*RUDE.split(", "), *PRETENDING.split(", "), *COMPUTERS])
def test_doubtful_names(name):
    assert is_rude(name)


@pytest.mark.parametrize("name", INNOCENT.split(", "))
def test_innocent_names(name):
    assert not is_rude(name)


def test_an_initial_never_makes_a_name_doubtful():
    names = ["Ana", "Om", "Shi", "Tia", "Cun", "Ti", "Nazir", "Wan", "Peni", "As", "Po"]
    assert [f"{name} {c}" for name in names for c in ascii_uppercase if is_rude(f"{name} {c}")] == []
