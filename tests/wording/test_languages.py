"""Every language has every entry, with the values and plural forms that it needs, and none in English."""

import re
from functools import cache

import pytest
from babel import Locale
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from deckdice.wording.languages import ENGLISH, FOLDER, files_of, languages

ONLY_IN_ENGLISH = {"server.ftl"}
# Their entries are the language's own rules and lists, and no translation.
OWN_RULES = "numbers.ftl"
LISTS = {"typed.ftl", "doubtful.ftl"}
# Their $detail is English, for a programmer.
WITHOUT_DETAIL = {"options-invalid", "http-unreadable", "print-bad_settings"}
# Values that an entry is given, and that English has no use for.
SPARE = {"target-cards_won": {"count"}, "name-gender": {"animal"}, "name-adjective-": {"gender"}}
# These may have forms, such as `.of`. Where one is given as $place, that form is $place-of.
WITH_FORMS = {
    "sums-place-": {"place", "column", "better"},
    "sums-unit-": {"unit"},
    "sums-counted": {
        "these",
        "those",
        "carry",
        "wanted",
        "held",
        "one",
        "ten",
        "counted",
        "this",
        "that",
        "has",
    },
}
PLURALS = {"zero", "one", "two", "few", "many", "other"}

each_language = pytest.mark.parametrize("language", [code for code in languages() if code != ENGLISH])


class Entry(Visitor):
    def __init__(self, message):
        self.shown, self.selects, self.texts, self.references = set(), [], [], []
        self.forms = {attribute.id.name for attribute in getattr(message, "attributes", ())}
        self.visit(message)

    def visit_Comment(self, node):  # noqa: N802
        pass

    def visit_VariableReference(self, node):  # noqa: N802
        self.shown.add(node.id.name)

    def visit_TextElement(self, node):  # noqa: N802
        self.texts.append(node.value)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.append(node.id.name)

    visit_TermReference = visit_FunctionReference = visit_MessageReference  # noqa: N815

    def visit_SelectExpression(self, node):  # noqa: N802
        variants = {getattr(each.key, "name", None) or each.key.value: each.value for each in node.variants}
        self.selects.append((node.selector.id.name, variants))
        self.visit(node.variants)

    @property
    def values(self):
        return self.shown | {name for name, _ in self.selects}

    @property
    def cases(self):
        """What it chooses by, other than plurals."""
        return {(name, key) for name, variants in self.selects for key in variants.keys() - PLURALS}


@cache
def parsed(language):
    """By each file's place in a language's folder."""
    files = {}
    for file in files_of(language):
        game = file.parents[1].name if not file.is_relative_to(FOLDER) else None
        place = f"{game}/{file.name}" if game else file.relative_to(FOLDER / language).as_posix()
        files[place] = FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8")).body
    return files


@cache
def entries(language):
    return {
        (place, each.id.name): Entry(each)
        for place, body in parsed(language).items()
        for each in body
        if isinstance(each, ast.Message) and place not in ONLY_IN_ENGLISH
    }


def pairs(language):
    return [
        (name, entries(ENGLISH)[place, name], own)
        for (place, name), own in entries(language).items()
        if (place, name) in entries(ENGLISH) and place not in {OWN_RULES, *LISTS}
    ]


@each_language
def test_every_file_parses_and_stands_alone(language):
    body = [each for body in parsed(language).values() for each in body]
    assert [each.content for each in body if isinstance(each, ast.Junk)] == []
    assert sum(isinstance(each, ast.Message) for each in body) == len(entries(language))
    assert [name for name, entry in entries(language).items() if entry.references] == []


@each_language
def test_it_has_the_entries_of_english_in_the_same_files(language):
    wanted, own = ({key for key in entries(each) if key[0] != OWN_RULES} for each in (ENGLISH, language))
    assert (sorted(wanted - own), sorted(own - wanted)) == ([], [])
    assert (FOLDER / language / "glossary.md").is_file()


@each_language
def test_each_entry_shows_the_values_that_english_does(language):
    forms = set()
    for start, names in WITH_FORMS.items():
        (shared,) = {frozenset(own.forms) for name, _, own in pairs(language) if name.startswith(start)}
        forms |= {f"{name}-{form}" for name in names for form in shared}
    faults = []
    for name, english, own in pairs(language):
        spare = set().union(*(names for start, names in SPARE.items() if name.startswith(start)))
        hidden = {"detail"} if name in WITHOUT_DETAIL else set()
        shown, used = (
            {each.partition("-")[0] if each in forms else each for each in names}
            for names in (own.shown, own.values)
        )
        if english.shown - hidden - shown or used - (english.values | spare) or used & hidden:
            faults.append((name, sorted(english.values), sorted(own.values)))
        if english.cases - own.cases or (own.forms and not name.startswith(tuple(WITH_FORMS))):
            faults.append((name, sorted(english.cases - own.cases), own.forms))
    assert faults == []


@each_language
def test_a_plural_has_each_of_the_languages_forms(language):
    counts = {}
    for count in range(1, 200):
        counts.setdefault(Locale.parse(language).plural_form(count), set()).add(str(count))
    allowed = Locale.parse(language).plural_form.tags | {"other"}
    faults = []
    for (_, name), entry in entries(language).items():
        for value, variants in entry.selects:
            if not variants.keys() & PLURALS - {"other"}:
                continue
            missing = [form for form in counts if form not in variants and counts[form] - variants.keys()]
            # In some languages 21 takes the form of 1.
            one = Entry(variants["one"]) if "one" in variants and len(counts["one"]) > 1 else None
            fixed = one and value not in one.shown and re.search(r"\b1\b", "".join(one.texts))
            if missing or fixed or variants.keys() & PLURALS - allowed:
                faults.append((name, sorted(variants)))
    assert faults == []


@each_language
def test_no_sentence_is_left_in_english(language):
    def phrases(entry):
        text = re.sub(r"Deck & Dice|Nice or Nasty|Common Core", "", "|".join(entry.texts))
        return set(re.findall(r"(?=\b([a-z]{2,} [a-z]{2,} [a-z]{2,})\b)", text.lower()))

    assert [
        (name, same) for name, english, own in pairs(language) if (same := phrases(english) & phrases(own))
    ] == []


@each_language
def test_maths_is_written_as_in_english_so_that_a_class_can_have_any_notation(language):
    other = re.compile(r"\d,\d|\d · \d|\d : \d|[٠-٩０-９]")
    assert [name for name, _, own in pairs(language) if other.search("|".join(own.texts))] == []
