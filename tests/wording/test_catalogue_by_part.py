"""Each part of the client comes with the wording for all that it says, and all that the server says to it."""

from fnmatch import fnmatch
from functools import cache

from fluent.syntax import ast as fluent

from deckdice.games.registry import GAMES
from deckdice.wording.catalogue import entry_id
from tests.wording.catalogue import PACKAGE, ROOT, entries, in_client, in_python, sources_by_part, worded_by
from tests.wording.test_catalogue import AREAS, ENTRIES, SPECIMENS, option_codes, series, spelt_out

SHELL = ""
TEACHER, BOOK = "pages/for-teachers", "pages/for-books"
PRACTICE = ["pupil/OwnPage", "practice/OwnPractice", "practice/Worksheet"]
SUMMARIES = ["panels/SummaryPanel", TEACHER, BOOK]

# Which parts show the messages that are made in each of the server's files, by the first pattern that fits.
# The rest may reach any screen, so their wording has to be in the shell.
SHOWN_BY = {
    "wording/number_words.py": [],
    "cli/*": [],
    "desktop/*": [],
    "storage/*": [],
    "web/server.py": [],
    "printables/*": ["pages/Print"],
    "games/{game}/sheet*": ["pages/Print"],
    "games/{game}/options.py": ["games/{game}/setup"],
    "games/{game}/shuffling.py": ["games/{game}/setup"],
    "games/{game}/solving/remedies.py": ["games/{game}/setup"],
    "games/{game}/teaching.py": ["games/{game}/teaching"],
    "games/{game}/chances.py": ["games/{game}/teaching"],
    "games/{game}/*": ["games/{game}/index"],
    "class_lists/*": ["pages/Setup", "pages/Print", BOOK],
    "classes/signing_in.py": [SHELL],
    "classes/*": [BOOK],
    "learning/labels.py": SUMMARIES + PRACTICE,
    "learning/levels.py": SUMMARIES,
    "learning/needs.py": SUMMARIES,
    "learning/summary*": SUMMARIES,
    "learning/marking/reader.py": [SHELL],
    "learning/*": ["sums/SumPanel", *PRACTICE],
}


@cache
def comes_with(part):
    sources = sources_by_part()
    files = {(ROOT / "client" / file).resolve() for file in sources[SHELL] + sources[part]}
    return {entry.id.name for file, entry in entries() if file in files and isinstance(entry, fluent.Message)}


def names(code, call=None):
    """The entries that a string in the source may name. Whether any is missing is another test's business."""
    if not call and code.partition(".")[0] not in {*AREAS, "{prefix}"}:
        return set()
    codes = spelt_out(code)
    codes = [each for code in codes for each in series(code)] if call == "series" else codes
    return set(map(entry_id, codes)) & ENTRIES.keys()


def parts_showing(path):
    file = path.relative_to(PACKAGE).as_posix()
    folder = file.split("/")[1] if file.count("/") > 1 else ""
    game = folder.replace("_", "-")
    for pattern, parts in SHOWN_BY.items():
        if fnmatch(file, pattern.format(game=folder if game in SPECIMENS else "none")):
            return [part.format(game=game) for part in parts]
    return [SHELL]


@cache
def sent_by_the_server():
    """Each entry that may travel as a message, with the parts that show it."""
    return [
        (name, parts_showing(path))
        for path in PACKAGE.rglob("*.py")
        for code, call in in_python([path])
        if code[0] != "{" and not (call and worded_by(call) in ("english", "say", "listed"))
        for name in names(code)
    ]


def test_a_part_has_the_wording_that_its_code_asks_for():
    missing = {
        (name, file, part)
        for code, call, file in in_client()
        if not code.startswith(("{prefix}", "paper.sheet."))  # a game's, which the next test has
        for part, sources in sources_by_part().items()
        if file in sources
        for name in names(code, call) - comes_with(part)
    }
    assert sorted(missing) == []


def test_a_game_has_the_wording_that_the_shared_pages_ask_of_it():
    options = set(map(entry_id, set.union(*option_codes()))) & ENTRIES.keys()
    for game, specimen in SPECIMENS.items():
        prefix = specimen.prefix
        own = {name for name in ENTRIES if name.startswith(f"{prefix}-")}
        sheets = {f"paper-sheet-{sheet.name}" for sheet in GAMES[game].sheets}
        by_part = {
            SHELL: {f"{prefix}-name", f"{prefix}-tagline", f"{prefix}-topic"},
            f"games/{game}/index": names(f"{prefix}.how", "series") | names(f"{prefix}.tips", "series"),
            f"games/{game}/setup": {name for name in own if name in options or "-preset" in name} | sheets,
        }
        for part, needed in by_part.items():
            assert sorted(needed - comes_with(part)) == [], part


def test_a_part_has_the_wording_for_what_the_server_says_to_it():
    assert len(sent_by_the_server()) > 300
    missing = {
        (name, part) for name, parts in sent_by_the_server() for part in parts if name not in comes_with(part)
    }
    assert sorted(missing) == []


def test_what_only_the_server_says_is_sent_to_nobody():
    wanted = {name for name, parts in sent_by_the_server() if parts}
    wanted.update(*(names(code, call) for code, call, _ in in_client() if "{}" not in code or code[0] != "{"))
    wanted.update(map(entry_id, set.union(*option_codes())))
    sent = set().union(*map(comes_with, sources_by_part()))
    assert sorted(sent - wanted) == []
