"""What skills and misconceptions are called, and what a teacher might do about each."""

from deckdice.learning.needs import NeedKind
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import ENGLISH
from deckdice.wording.messages import Message


def label(kind: NeedKind, key: str) -> Message:
    # Evidence can outlive the release that stored it, and an old name must not cost the teacher the page.
    code = f"summary.skill.{key}" if kind == "skill" else f"summary.misconception.{key}"
    return Message(code) if _is_worded(code) else Message("summary.unlabelled", name=key.replace("_", " "))


def advice(key: str) -> Message:
    code = f"summary.advice.{key}"
    return Message(code if _is_worded(code) else "summary.advice")


def _is_worded(code: str) -> bool:
    return catalogue(ENGLISH).has(code)
