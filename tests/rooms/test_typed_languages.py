"""Children at one table type in their own languages."""

from deckdice.wording.number_words import cardinal
from tests.harness.api import at_results, lesson, open_room, play_until

DEAL = {"cards": [2, 3, 8, 8, 9], "target": 4}


def test_each_childs_sum_is_read_in_their_own_words(server):
    _, pupils = lesson(server, pupils=4, options={"rounds": 1, "sums": True})
    play_until(pupils, at_results)
    for pupil, language in zip(pupils, ("es", "uk", "ar", "zh"), strict=True):
        question = pupil.table()["sum"]["sum"]["question"]
        text = cardinal(int(question["number"][question["at"]]) * 10 ** question["place"], language)
        unread, read = (
            pupil.move(outer="sum", type="sum_answer", index=0, text=text, **more)["table"]["sum"]["sum"]
            for more in ({}, {"language": language, "notation": "pl"})
        )
        assert (unread["feedback"]["code"], read["stage"]) == ("sums.read.unreadable", "right")


def test_working_is_read_in_the_devices_words_and_a_hint_goes_on_from_it(server):
    device = open_room(server, "target-number", home={}, options={"deal": DEAL})
    started = "dziewięć odjąć trzy to sześć"
    work = device.move(type="hint", rung="check", text=started, language="pl")["table"]["game"]["work"]
    assert (work["text"], work["hint"]["rung"]) == (started, "check")
    answer = f"{started}, potem 6 · (8 : 8) minus dwa"
    assert device.move(type="answer", text=answer, language="pl")["table"]["game"]["totals"] == ["6"]
