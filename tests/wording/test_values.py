"""A message's values hold no English, so a device can say all of it in its own language."""

import ast
import re

import pytest

from deckdice.games.registry import GAMES
from deckdice.rooms.rules.names import COMPUTERS
from deckdice.wording.catalogue import entry_id
from deckdice.wording.languages import ENGLISH
from tests.harness import api
from tests.wording.catalogue import in_python, worded_by
from tests.wording.test_languages import entries

WORD = re.compile(r"[A-Za-z_]{2,}")
# Values that choose between wordings, and are never shown.
CASES = {
    (name, value) for (_, name), entry in entries(ENGLISH).items() for value in entry.values - entry.shown
} | {("sums-read-box_whole", "box")}
WRONG = ["", "pardon", "1", "71/2", "2+2", "9-3=5", "(1", "take 3 from 9"]


def english_in(data):
    if isinstance(data, dict) and {"code", "values"} <= data.keys():
        for name, value in data["values"].items():
            shown = isinstance(value, str) and (entry_id(data["code"]), name) not in CASES
            if shown and set(WORD.findall(value)) - {*COMPUTERS, "Ava", *WORD.findall(" ".join(WRONG))}:
                yield data["code"], name, value
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from english_in(each)


def test_the_source_gives_a_message_no_words_of_its_own():
    given = [
        (code, word.arg, ast.unparse(word.value))
        for code, call in in_python()
        if call and worded_by(call) in ("Message", "Refusal")
        for word in call.keywords
        if (entry_id(code), word.arg) not in CASES
    ]
    assert len(given) > 100
    assert [each for each in given if re.search(r"^f?'[^{']*[a-z]{2}|english\(|cardinal\(", each[2])] == []


@pytest.mark.parametrize("game", GAMES)
def test_nor_does_a_game_with_mistakes_hints_and_the_coach(server, game):
    (info,) = (each for each in api.client(server.url).get("/api/games").json() if each["name"] == game)
    presets = info["presets"]
    options = (presets[-2]["options"] if len(presets) > 1 else {}) | info["classroom_options"]
    child = api.open_room(server, game, options=options, home={"names": "Ava", "computers": ["easy"]})
    replies = []

    def make_mistakes(view):
        table = view["table"]
        replies.append(view)
        if api.at_results(view):
            replies.append(child.request("GET", "/coach", params={"seat": 0}).json())
        for text in WRONG if table["sum"] or view["version"] == replies[0]["version"] else ():
            move = {"type": "answer", "text": text}
            if table["sum"]:
                move = {"type": "sum_answer", "index": table["sum"]["sum"]["index"], "text": text}
            action = {"type": "sum" if table["sum"] else "move", "seat": 0, "decision": table["decision"]}
            replies.append(child.send(action | {"move": move}).json())
        return table["game"]["round"] > 2 or table["over"]

    api.play_until([child], make_mistakes)
    replies.append(child.get("/summary"))
    assert len(replies) > 10
    assert [each for each in english_in(replies) if each[1] != "detail"] == []
