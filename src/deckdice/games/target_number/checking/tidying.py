"""Clearing from typed text whatever is not working: odd forms of letters, smileys and a list's labels."""

import re
import unicodedata
from collections.abc import Iterator

_DRAWN_SIGNS = "➕➖✕✖❌➗🟰➡"
_ARROW = re.compile(r"->|=>|[→⇒➡]")
_SUPERSCRIPT = re.compile("⁻?[⁰¹²³⁴-⁹]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_CIRCLED = re.compile("[①-⑨]")
_SMILEY = re.compile(
    r"(?:[:;=]['-]?(?:\)+|\(+(?= *$)|[dpo]\b)|<3|\bxd\b|\^[_.-]?\^|\(:)(?=[ !.]*$| +[a-z]{2})", re.MULTILINE
)
_HEADING = re.compile(
    r"^ *(?:\d[.)] |•)|\bstep *\d *[:.)]|\bstep *\d(?= +[\d(])|\b(?:my |the )?answer(?: is)? *[:=]?",
    re.MULTILINE,
)
_BULLET = re.compile(r"^ *[-–—*>·] ", re.MULTILINE)
_UNANSWERED = re.compile(r"= *\??(?= *[\n;,])")
_LABEL = re.compile(r"(?<![^\s;,.])(?:[(#]?(\d|[a-h]|i{1,3}|iv|v)(?:[.)]|: )|#(\d) )")
_COUNTS = ("123456789", "abcdefgh", ("i", "ii", "iii", "iv", "v"))


def plain(text: str) -> str:
    """The text with as many lines as it had."""
    # These come first, since NFKC would run them into the number beside them.
    text = _SUPERSCRIPT.sub(lambda raised: f"^{raised[0]} ", text)
    text = _VULGAR_FRACTION.sub(lambda fraction: f" {fraction[0]} ", text)
    text = _CIRCLED.sub(";", text).replace("🔟", "10")
    text = "\n".join(unicodedata.normalize("NFKC", text).lower().splitlines())
    text = "".join(
        " " if _is_blank(letter) else letter
        for letter in text
        if unicodedata.category(letter) not in ("Cf", "Mn", "Me")  # invisible marks, and keycaps
    )
    while _SMILEY.search(text):
        text = _SMILEY.sub("", text)
    return _ARROW.sub(";" if "=" in _ARROW.sub("", text) else "=", text)


def _is_blank(letter: str) -> bool:
    picture = unicodedata.category(letter) == "So" or letter >= "\U0001f300"
    return (letter.isspace() and letter != "\n") or (picture and letter not in _DRAWN_SIGNS)


def unlabelled(text: str) -> Iterator[tuple[str, bool]]:
    """The text without what may be the labels of a list, and whether that is a likely way to read it.

    A label gives way to a break of the same length, so that places in the versions can be compared.
    """
    if labels := _labels(text):
        bare = text
        for label in labels:
            bare = bare[: label.start()] + _parting(label) + bare[label.end() :]
        one_decimal = len(labels) == 1 and "=" not in text and re.match(r"\s*\d\.\d", text)
        yield _HEADING.sub(_unless_closing, bare), not one_decimal
    text = _HEADING.sub(_unless_closing, text)
    yield text, True
    if _BULLET.match(text.lstrip()):
        yield _BULLET.sub(_parting, text), True
    if _UNANSWERED.search(text):  # steps that end in =, as on a worksheet
        yield _UNANSWERED.sub(_parting, text), False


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


def _unless_closing(mark: re.Match[str]) -> str:
    before = mark.string[: mark.start()]
    return mark[0] if ")" in mark[0] and before.count("(") > before.count(")") else _parting(mark)
