"""The doubtful-name list in every language, against real names and the games' own."""

from importlib import import_module
from inspect import getmembers

import pytest

from deckdice.rooms.rules.names import ADJECTIVES, ANIMALS, COMPUTERS, read_name
from deckdice.rooms.rules.rude import is_rude
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import languages
from deckdice.wording.phrases import key_of
from tests.harness.api import open_room

each_language = pytest.mark.parametrize("language", languages())

DOUBTFUL = (
    "Cabrón, cabron, M1erda, Señora López, Connard, ENCULÉ, Maîtresse, Głupek, k u r w a, Pani Nowak, "
    "Сука, сууука, cyкa, xуй, п*зда, ТиДурень, Комп'ютер, Пані Олена, حمار, يا حِمَار, حمـــار, المعلمه, 7mar, "
    "傻瓜, 小明是笨蛋, 笨 蛋, 王八, 王老师, Big Semen, semenface, kikeface"
)
INNOCENT = (
    "Semen, Semen K, Семен, Kike, Kike García, Pan, Pan Wei, Peter Pan, Concha, Conan, Sara, Lech, Pola, "
    "Дем’ян, Гера, Панас, Херсон, خولة, زبير, مشرف, عبد الله, 王八一, 史珍, 马小帅, 欧阳娜娜, Shi Tao"
)
LOCALES = "es_AR es_CL es_CO es_ES es_MX fr_BE fr_CA fr_CH fr_FR pl_PL uk_UA ar_AA ar_DZ ar_PS ar_SA zh_CN"
# To let these family names pass would let the rude word pass too.
ALSO_RUDE = {"Polla", "Puto", "Moroń", "Reich", "حمير", "بنو كلب"}


def real(locale, part):
    names = dict(getmembers(import_module(f"faker.providers.person.{locale}").Provider))
    lists = [
        each for key, each in names.items() if f"{part}_" in key and isinstance(each, tuple | list | dict)
    ]
    return {name for each in lists for name in each}


def test_doubtful_and_innocent_names_in_other_scripts():
    assert [name for name in DOUBTFUL.split(", ") if not is_rude(name)] == []
    assert [name for name in INNOCENT.split(", ") if is_rude(name)] == []


@each_language
def test_each_listed_word_is_caught_and_each_listed_name_passes(language):
    own = catalogue(language)
    words = [word for kind in ("rude", "adults", "titles") for word in own.listed(f"doubtful.{kind}")]
    assert [word for word in [*words, own.say("name.teacher")] if not is_rude(word)] == []
    assert [name for name in own.listed("doubtful.real_names") if is_rude(name.title())] == []


@pytest.mark.parametrize("locale", LOCALES.split())
def test_real_names_are_taken_as_they_are(locale):
    given, family = real(locale, "first"), real(locale, "last")
    assert len(given) > 100
    assert [name for name in given if is_rude(read_name(name))] == []
    assert {name for name in family if is_rude(name)} <= ALSO_RUDE


def test_no_word_is_found_across_the_halves_of_a_chinese_name():
    beginnings = {name[0] for name in real("zh_CN", "first") if name.isalpha() and not name.isascii()}
    listed = [word for kind in ("rude", "adults") for word in catalogue("zh").listed(f"doubtful.{kind}")]
    family = {name for name in real("zh_CN", "last") if any(name[-1] in word for word in listed)}
    assert family
    assert [name + more for name in family for more in beginnings if is_rude(name + more)] == []


@each_language
def test_the_games_own_names_are_not_rude(language):
    say = catalogue(language).say
    names = [say("name.player", number=1), say("name.team", number=1)]
    for animal in map(str.lower, ANIMALS):
        gender, noun = say("name.gender", animal=animal), say(f"name.animal.{animal}")
        adjectives = (say(f"name.adjective.{word.lower()}", gender=gender) for word in ADJECTIVES)
        names += [say("name.made_up", adjective=adjective, animal=noun) for adjective in adjectives]
    # A computer's name as it is stored is doubtful, but only because it would pass for that computer.
    stored = set(map(key_of, COMPUTERS))
    computers = [say(f"name.computer.{word.lower()}") for word in COMPUTERS]
    names += [f"Ana {name}" if key_of(name) in stored else name for name in computers]
    assert [name for name in names if is_rude(name)] == []


def test_a_room_takes_real_names_and_hides_doubtful_ones_whatever_their_language(server):
    teacher = open_room(server)
    names = ["Семен", "عبد الله", "李明", "Łucja"]
    assert [teacher.admit(name).name for name in names] == names
    for name in ("Дурень", "حمار", "笨蛋"):
        assert teacher.admit(name).name.split()[0] in ADJECTIVES
