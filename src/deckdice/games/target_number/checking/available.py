"""The numbers that an answer may still use: cards, and results not yet used."""

from collections import Counter
from collections.abc import Iterable, Sequence

from deckdice.games.target_number.checking.readings import Reading
from deckdice.games.target_number.maths.arithmetic import Fault, Number, Rules, show
from deckdice.games.target_number.maths.terms import Step, Term, cards_of, parts, value_of
from deckdice.wording.messages import Message, all_of
from deckdice.wording.numerals import Numeral


class Missing(Fault):
    """A number that is not there to be used."""

    def __init__(self, number: Number, reason: Message) -> None:
        super().__init__(reason.code, **reason.values)
        self.number = number


class AvailableNumbers:
    def __init__(
        self,
        cards: Sequence[int],
        target: int,
        rules: Rules,
        reading: Reading,
        mentioned: Iterable[Number],
        earlier: Iterable[Step],
    ) -> None:
        self.dealt, self.target, self.rules = cards, target, rules
        self.cards: list[Number] = list(cards)
        self.results: list[Term] = []  # the latest last
        self.steps: list[Step] = []  # taken by this answer
        self._reading = reading
        self._mentioned = list(mentioned)
        self._spent: set[Number] = set()
        for step in earlier:
            for part in parts(step):
                if isinstance(part, Step):
                    self.results.remove(part)
                    self._spent.add(part.value)
                else:
                    self.cards.remove(part)
                    self._mentioned.append(part)
            self.results.append(step)

    def holds(self, numbers: Iterable[Number]) -> bool:
        return not Counter(numbers) - Counter([*self.cards, *map(value_of, self.results)])

    def has_result(self, number: Number) -> bool:
        return any(value_of(result) == number for result in self.results)

    def take(self, number: Number, shown: str) -> Term:
        # Equal numbers are interchangeable, except where it matters how many cards lie behind each.
        places = {
            len(cards_of(result)): place
            for place, result in enumerate(self.results)
            if value_of(result) == number
        }
        sources: list[int | None] = [places[size] for size in sorted(places, reverse=True)]
        if number in self.cards:
            sources.append(None)
        if not sources:
            raise Missing(number, self._why_missing(number, shown))
        source = self._reading.choose(sources if self.rules.allows_spares else sources[:1])
        if source is None:
            self.cards.remove(number)
            return number
        self._spent.add(number)
        return self.results.pop(source)

    def _why_missing(self, number: Number, shown: str) -> Message:
        if number in self.dealt:
            count = self.dealt.count(number)
            idle = Counter[Number](self.dealt) - Counter(self._mentioned)
            if idle and not self.rules.allows_spares:
                unused = name_cards(list(idle.elements()), self.dealt)
                return Message("target.overused_and_unused", number=shown, count=count, cards=unused)
            return Message("target.overused", number=shown, count=count)
        if number in self._spent:
            return Message("target.result_reused", number=shown)
        if number < 0:
            return Message("target.negated", number=shown)
        if number == self.target:
            return Message("target.target_used", number=shown)
        if number.denominator == 1 and not Counter(Numeral(number).digits.values()) - Counter(self.dealt):
            return Message("target.joined", number=shown)
        return Message("target.no_card", number=shown)


def name_cards(cards: Sequence[Number], dealt: Sequence[int]) -> Message:
    """`the 2`, `both 8s`, `the 2, the 3 and one of the 8s`."""

    def named(card: Number, count: int) -> Message:
        if count < dealt.count(card):
            return Message("target.cards.some", number=show(card), count=count)
        return Message(
            "target.cards.both" if count == 2 else "target.cards.all", number=show(card), count=count
        )

    return all_of(*(named(card, count) for card, count in sorted(Counter(cards).items())))
