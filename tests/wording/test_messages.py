from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckdice.games.target_number import Rules
from deckdice.games.target_number.checking.checker import judge
from deckdice.wording.catalogue import english, in_english
from deckdice.wording.encoding import as_reply, decode_data, encode_data
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral, unit
from deckdice.wording.places import counted

UNUSED = judge("8-4", [2, 3, 8, 8, 4], 4, Rules()).message


def test_a_message_is_stored_without_its_english_and_read_back():
    assert b"the" not in encode_data(UNUSED)
    assert decode_data(encode_data(UNUSED), Message) == UNUSED


def test_a_reply_has_english_beside_the_values_and_none_inside_them():
    reply = as_reply(UNUSED)
    assert reply["message"] == "Nearly! You still need to use the 2, the 3 and one of the 8s."
    assert b"message" not in encode_data(reply["values"])


def test_a_message_stored_with_english_in_its_values_still_reads():
    stored = b'{"code": "target.unused", "message": "Nearly!", "values": {"cards": "the 2", "count": 1}}'
    assert in_english(decode_data(stored, Message)) == "Nearly! You still need to use the 2."


@pytest.mark.parametrize(("count", "words"), [(0, "0 tenths"), (1, "1 tenth"), (7, "7 tenths")])
def test_plurals_follow_the_count(count, words):
    assert in_english(counted(count, -1)) == words


def test_whole_numbers_are_not_grouped_however_large():
    assert english("target.impossible", target=10**100) == f"These cards can't make {10**100}."


def test_a_gap_in_the_catalogue_is_logged_and_stops_nothing(caplog):
    assert english("no.such_entry") == "no.such_entry"
    assert english("room.full").startswith("This room is full.")
    assert len(caplog.records) == 2


@given(st.integers(0, 10**7), st.integers(0, 3))
def test_a_numerals_digits_are_those_that_it_is_written_with(units, decimals):
    number = Numeral.of_units(units, decimals)
    assert "".join(map(str, number.digits.values())) == str(number).replace(".", "")
    assert sum(digit * unit(place) for place, digit in number.digits.items()) == Fraction(str(number))
    assert Fraction(str(number.shortest())) == number.value
