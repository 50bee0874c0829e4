"""What must be true of every download."""

from importlib.metadata import distributions

from deckdice.web.pages import STATIC
from deckdice.wording.languages import languages

LARGEST = 50_000_000
NOTICES = [
    *("PYTHON SOFTWARE FOUNDATION LICENSE", "\nopenssl ", "\ntk ", "\nlibsqlite ", "\nlibffi "),
    *("GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE"),
]


def check_licences_and_size(download, licences, libraries):
    assert download.stat().st_size < LARGEST
    text = licences.read_text(encoding="utf-8")
    wheels = [each for each in distributions(path=[str(libraries)]) if each.name != "deckdice"]
    assert len(wheels) > 20
    assert (STATIC / "licences.txt").read_text(encoding="utf-8").strip() in text
    wanted = [*NOTICES, *(f"\n{each.name} {each.version}\n" for each in wheels)]
    assert [notice for notice in wanted if notice.lower() not in text.lower()] == []
    # The LGPL asks that it can be changed.
    assert (libraries / "fpdf/fpdf.py").is_file()
    # Without these, a language would silently take English plurals.
    assert {file.stem for file in libraries.glob("babel/locale-data/*.dat")} == {"root", *languages()}
