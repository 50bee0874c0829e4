"""The small programs that are double-clicked, and that start Python."""

import json
from pathlib import Path

from deckdice.desktop import launcher_words

SOURCES = Path(__file__).parent


def write_header(folder: Path, **more: str) -> None:
    """words.h, which the launchers include. JSON's strings are C's too."""
    words = launcher_words() | more
    lines = [f"#define {name} {json.dumps(text, ensure_ascii=False)}\n" for name, text in words.items()]
    (folder / "words.h").write_text("".join(lines), encoding="utf-8")
