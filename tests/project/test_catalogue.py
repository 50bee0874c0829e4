"""The catalogue and the code that uses it agree."""

import re
from pathlib import Path

from deckdice.messages import catalogue

ROOT = Path(__file__).parents[2]
SOURCES = [*(ROOT / "src").rglob("*.py"), *(ROOT / "client/src").rglob("*.ts*")]
TEXT = "\n".join(path.read_text(encoding="utf-8") for path in SOURCES)


def test_every_code_that_is_spelt_out_has_wording():
    sections = "|".join({code.partition(".")[0] for code in catalogue()})
    used = set(re.findall(rf'\b(?:t|say|[A-Z]\w+)\(\s*"((?:{sections})\.[\w.-]+)"', TEXT))
    assert len(used) > 300
    assert used - catalogue().keys() == set()


def test_other_forms_have_the_usual_one_beside_them():
    for code in catalogue():
        if code.endswith((".one", ".you")) and code != "seat.you":
            assert code.rpartition(".")[0] in catalogue()
