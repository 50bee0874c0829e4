"""Reading a whole number from its words. They are learnt from how `cardinal` spells some numbers."""

import re
from collections.abc import Sequence
from functools import cache

from deckdice.wording.number_words import cardinal
from deckdice.wording.phrases import Phrases, key_of
from deckdice.wording.vocabulary import listed, valued

LARGEST = 10**12
SCALES = (100, 1000, 10_000, 1_000_000)
COUNTS = (1, 2, 3, 5, 11, 21, 100, 200)  # enough to bring out each form of a word such as "thousand"
SAMPLES = (*range(100, 1000, 100), 101, *(count * scale for scale in SCALES[1:] for count in COUNTS))

Shape = list[int]  # 2, 100, 34 is two hundred and thirty-four, and doscientos treinta y cuatro


class NumberReader:
    def __init__(self, language: str) -> None:
        self._language, self._ands = language, listed(language, "and")
        self._listed = {
            key: int(value) for key, value in valued(language, "numbers").items() if value % 1 == 0
        }
        self.values = dict(self._listed)  # of each word that is a number, or a piece of one
        self._phrases = Phrases([*self._ands, *self.values])
        self._pieced: dict[tuple[int, ...], int] = {}  # below 100: quatre-vingt-dix is (4, 20, 10)
        for number in range(100):
            self._learn_small(number)
        for number in SAMPLES:
            self._learn_large(number)

    def words(self, text: str) -> list[str]:
        """The words and figures of a key, without its "and"s. Anything else is left in, and is no number."""
        words = []
        for piece in re.findall(r"\d+|[^\W\d_]+(?: [^\W\d_]+)*|[^ ,&]", text):
            words += [word.key for word in self._phrases.scan(piece)] or [piece]
        return [word for word in words if word not in self._ands]

    def read(self, text: str) -> int | None:
        """Some of it may be in figures, as in `7 hundred`."""
        words = self.words(text)
        if len(words) == 1 and words[0].isdecimal():
            return int(words[0])
        if any(word.isdecimal() and int(word) >= LARGEST for word in words):
            return None
        words = [each for word in words for each in (self._spelt(int(word)) if word.isdecimal() else [word])]
        shape = self._shape(words)
        if not shape or (number := _worth(shape)) >= LARGEST:
            return None
        # Any words add up to something. They are a number only if that is how it is said.
        said = self._shape(self._spelt(number))
        return number if said == shape or (said == [1, *shape] and words[0] in self._listed) else None

    def _spelt(self, number: int) -> list[str]:
        return self.words(key_of(cardinal(number, self._language)))

    def _shape(self, words: Sequence[str]) -> Shape:
        if not all(word in self.values for word in words):
            return []
        values, shape = tuple(self.values[word] for word in words), []
        while values:
            length = next((n for n in (4, 3, 2) if values[:n] in self._pieced), 1)
            value, values = self._pieced.get(values[:length], values[0]), values[length:]
            scale = 10 ** (len(str(value)) - 1)
            shape += [value // scale, scale] if value > scale >= 100 and not value % scale else [value]
        return shape

    def _learn_small(self, number: int) -> None:
        words = self._spelt(number)
        if words and all(word in self.values for word in words):
            self._pieced[tuple(self.values[word] for word in words)] = number
        else:
            self._add(key_of(cardinal(number, self._language)), number)
        if number > 20 and number % 10:
            self._pieced.setdefault((number - number % 10, number % 10), number)  # as in septante-deux

    def _learn_large(self, number: int) -> None:
        words = self._spelt(number)
        new = [word for word in words if word not in self.values]
        for guess in (number, *SCALES, *COUNTS) if len(new) == 1 else ():
            self.values[new[0]] = guess
            if _worth(self._shape(words)) == number:
                return self._add(new[0], guess)
            del self.values[new[0]]
        if new:
            self._add(key_of(cardinal(number, self._language)), number)
        return None

    def _add(self, key: str, value: int) -> None:
        self.values[key] = value
        self._phrases.add(key)


def _worth(shape: Shape) -> int:
    """What comes before the largest piece counts it, and what comes after is added."""
    if not shape:
        return 0
    at = shape.index(max(shape))
    return (_worth(shape[:at]) or 1) * shape[at] + _worth(shape[at + 1 :])


@cache
def number_reader(language: str) -> NumberReader:
    return NumberReader(language)
