"""Gathering the licences of the libraries that a build contains."""

import re
from importlib.metadata import Distribution, distributions
from pathlib import Path

from . import BuildError

STANDARD_TEXTS = Path(__file__).with_name("licence_texts")
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.I)
# Fluent's wheels name their licence without including it, and the LGPL 3 is only an addition to the GPL 3.
LEFT_OUT = {"fluent.runtime": "Apache-2.0", "fluent.syntax": "Apache-2.0", "fpdf2": "GPL-3.0"}


def section(title: str, *texts: str) -> str:
    rule = "=" * 78
    return f"{rule}\n{title}\n{rule}\n\n" + "".join(f"{text.strip()}\n\n" for text in texts)


def of_wheels(folder: Path) -> str:
    """One text for all the distributions in `folder`. Call it before deleting any of their files."""
    found = sorted(distributions(path=[str(folder)]), key=lambda each: each.name.lower())
    return "".join(section(f"{each.name} {each.version}", *_texts(each)) for each in found)


def _texts(distribution: Distribution) -> list[str]:
    files = [
        Path(file.locate())
        for file in distribution.files or []
        if LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc", ".pyi")
    ]
    if standard := LEFT_OUT.get(distribution.name):
        files.append(STANDARD_TEXTS / f"{standard}.txt")
    if not files:
        raise BuildError(
            f"{distribution.name} comes with no licence. Name one in scripts/builds/licences.py."
        )
    return [file.read_text(encoding="utf-8", errors="replace") for file in files]
