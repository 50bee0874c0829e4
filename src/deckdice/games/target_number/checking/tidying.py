"""Clearing from typed text whatever is not working: odd forms of letters, smileys and a list's labels."""

import re
import unicodedata
from collections.abc import Iterator

from deckdice.games.target_number.checking.words import words_in
from deckdice.wording.vocabulary import Role, says

_DRAWN_SIGNS = "➕➖✕✖❌➗🟰➡"
_ARROW = re.compile(r"->|=>|[→⇒➡]")
_SUPERSCRIPT = re.compile("⁻?[⁰¹²³⁴-⁹]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_MARKS = str.maketrans("٫٬؟¡¿", ".'?  ")
_CIRCLED = re.compile("[①-⑨]")
_SMILEY = re.compile(
    r"(?:[:;=]['-]?(?:\)+|\(+(?= *$)|[dpo]\b)|<3|\bxd\b|\^[_.-]?\^|\(:)(?=[ !.]*$| +[^\W\d_]{2})",
    re.MULTILINE,
)
_HEADING = re.compile(r"^ *(?:\d[.)] |•)", re.MULTILINE)
_AFTER_WORD: dict[Role, re.Pattern[str]] = {
    "step": re.compile(r" *(?::|\d *[:.)]|\d(?= +[\w(]))"),
    "answer": re.compile(r"(?:\.(?=[ :]))? *[:=]?"),
}
_BULLET = re.compile(r"^ *[-–—*>·] ", re.MULTILINE)
_UNANSWERED = re.compile(r"= *\??(?= *[\n;,])")
_LABEL = re.compile(r"(?<![^\s;,.。،؛])(?:[(#]?(\d|[a-h]|i{1,3}|iv|v)(?:[.)、]|: )|#(\d) )")
_COUNTS = ("123456789", "abcdefgh", ("i", "ii", "iii", "iv", "v"))


def plain(text: str) -> str:
    """The text with as many lines as it had."""
    # These come first, since NFKC would run them into the number beside them.
    text = _SUPERSCRIPT.sub(lambda raised: f"^{raised[0]} ", text)
    text = _VULGAR_FRACTION.sub(lambda fraction: f" {fraction[0]} ", text)
    text = _CIRCLED.sub(";", text).replace("🔟", "10")
    text = "\n".join(unicodedata.normalize("NFKC", text).lower().translate(_MARKS).splitlines())
    text = "".join(
        " " if _is_blank(letter) else str(unicodedata.decimal(letter, letter))
        for letter in text
        if unicodedata.category(letter) not in ("Cf", "Mn", "Me")  # invisible marks, and keycaps
    )
    while _SMILEY.search(text):
        text = _SMILEY.sub("", text)
    return _ARROW.sub(";" if "=" in _ARROW.sub("", text) else "=", text)


def _is_blank(letter: str) -> bool:
    picture = unicodedata.category(letter) == "So" or letter >= "\U0001f300"
    return (letter.isspace() and letter != "\n") or (picture and letter not in _DRAWN_SIGNS)


def unlabelled(text: str, language: str) -> Iterator[tuple[str, bool]]:
    """The text without what may be the labels of a list, and whether that is a likely way to read it.

    A label gives way to a break of the same length, so that places in the versions can be compared.
    """
    if labels := _labels(text):
        bare = text
        for label in labels:
            bare = bare[: label.start()] + _parting(label) + bare[label.end() :]
        one_decimal = len(labels) == 1 and "=" not in text and re.match(r"\s*\d\.\d", text)
        yield _without_headings(bare, language), not one_decimal
    text = _without_headings(text, language)
    yield text, True
    if _BULLET.match(text.lstrip()):
        yield _BULLET.sub(_parting, text), True
    if _UNANSWERED.search(text):  # steps that end in =, as on a worksheet
        yield _UNANSWERED.sub(_parting, text), False


def _without_headings(text: str, language: str) -> str:
    """`2. `, `Step 2:` and `My answer is`."""
    spans = [mark.span() for mark in _HEADING.finditer(text)]
    for word, _ in words_in(text, language):
        for role, ending in _AFTER_WORD.items():
            if says(word.key, role, language) and (mark := ending.match(text, word.end)):
                spans.append((word.start, mark.end()))
    for start, end in spans:
        if ")" not in text[start:end] or text.count("(", 0, start) <= text.count(")", 0, start):
            text = text[:start] + ";".ljust(end - start) + text[end:]
    return text


def _labels(text: str) -> list[re.Match[str]]:
    """Labels count up from the top of the text, and none follows a sign."""
    found = [
        label
        for label in _LABEL.finditer(text)
        if not text[: label.start()].rstrip(" ").endswith(tuple("+-−*x×/÷^=("))
    ]
    if not found or text[: found[0].start()].strip():
        return []
    for count in _COUNTS:
        labels: list[re.Match[str]] = []
        for label in found:
            if len(labels) < len(count) and (label[1] or label[2]) == count[len(labels)]:
                labels.append(label)
        if labels[:1] == found[:1]:
            return labels
    return []


def _parting(mark: re.Match[str]) -> str:
    return ";".ljust(len(mark[0]))
