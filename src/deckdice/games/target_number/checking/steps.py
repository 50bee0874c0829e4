"""Following an answer step by step, under one reading of it."""

from collections.abc import Sequence
from contextlib import suppress

from deckdice.games.target_number.checking import slips
from deckdice.games.target_number.checking.available import AvailableNumbers, name_cards
from deckdice.games.target_number.checking.expressions import STOPS, Reader, numerals
from deckdice.games.target_number.checking.readings import Reading
from deckdice.games.target_number.checking.slips import Slip
from deckdice.games.target_number.checking.tokens import BREAK, END, NUMBER, Token
from deckdice.games.target_number.maths.arithmetic import SIGNS, Fault, Number, Rules, show
from deckdice.games.target_number.maths.terms import Step, Term, cards_of, value_of


class StepChecker:
    def __init__(
        self, tokens: Sequence[Token], cards: Sequence[int], target: int, rules: Rules, reading: Reading
    ) -> None:
        self.tokens, self.rules, self.reading = tokens, rules, reading
        mentioned = (token.value for token in tokens if token.kind == NUMBER)
        self.available = AvailableNumbers(cards, target, rules, reading, mentioned)
        self.reader = Reader(tokens, rules, reading, self.available)
        self.chained = False  # an equals sign stood for "and then"
        self.shown: list[str] = []  # the skills of the sums that the child has done rightly
        self._side = (0, 0)  # the tokens of the last side read
        self._operations = 0  # and how many it holds
        self._stated = False  # whether the last result was written down

    def check(self) -> Term:
        """The term that makes the target, or `Fault`."""
        while self.reader.next.kind != END:
            self._line()
            self.reader.at += self.reader.next.kind == BREAK
        return self._conclude()

    def _line(self) -> None:
        reader = self.reader
        start = reader.at
        result_first = self._lone_number(start)
        if result_first and not self._is_result(*result_first):
            result_first = None
        if result_first and self.tokens[result_first[1]].kind != "=":
            reader.at = result_first[1]  # a result again, on a line of its own
            return
        if result_first:
            reader.at = result_first[1] + 1
        term = self._work()
        if result_first:
            if result_first[0] != value_of(term):
                raise self._slip(term, result_first[0], self._text(start, result_first[1]))
            self._agree(term)
        while reader.next.kind == "=":
            reader.at += 1
            term = self._after_equals(term)
        self.available.results.append(term)

    def _lone_number(self, at: int) -> tuple[Number, int] | None:
        return next((each for each in numerals(self.tokens, at) if self.tokens[each[1]].kind in STOPS), None)

    def _is_result(self, number: Number, end: int) -> bool:
        """Whether a number that opens a line names a result. On its own, 4/9 may be a step instead."""
        stated = self.tokens[end].kind == "="
        if not stated and not self.available.has_result(number):
            return False
        if not any(token.kind == "/" for token in self.tokens[self.reader.at : end]):
            return True
        return not (stated and self._lone_number(end + 1)) and self.reading.choose([False, True])

    def _work(self) -> Term:
        start, self.reader.operations = self.reader.at, 0
        term = self.reader.side()
        self._operations = self.reader.operations
        self._side, self._stated = (start, self.reader.at), False
        return term

    def _after_equals(self, term: Term) -> Term:
        """What follows is the result, the result carried into another step, or the same sum made simpler."""
        reader, tokens, value = self.reader, self.tokens, value_of(term)
        start = first = reader.at
        while tokens[first].kind == "(":
            first += 1
        written = numerals(tokens, first)
        stop = next(at for at in range(start, len(tokens)) if tokens[at].kind in STOPS)
        end = next((end for number, end in written if number == value), None)
        if end is None:
            return self._restated(term, written, stop)
        ways = ["carried"]
        if first == start and tokens[end].kind in (*STOPS, NUMBER):  # a mere space may part two steps
            ways = ["result"]
        elif first == start and tokens[end].kind == "(":
            ways.append("result")
        if ways != ["result"] and self._numbers(start, stop) < self._numbers(*self._side):
            ways.append("restated")
        way = self.reading.choose(ways)
        if way == "restated":
            return self._restated(term, written, stop)
        self._agree(term)
        if way == "result":
            reader.at = end
            return term
        reader.carried = term
        term = self._work()
        self.chained |= value_of(term) != value
        return term

    def _restated(self, term: Term, written: list[tuple[Number, int]], stop: int) -> Term:
        start = self.reader.at
        free = Reader(self.tokens, self.rules, self.reading, None, start)
        try:
            claimed = value_of(free.side())
        except Fault:
            if not written or any(number == value_of(term) for number, _ in written):
                raise
            claimed = None  # the wrong result comes before whatever could not be read
        if claimed == value_of(term):
            self._agree(term)
            self.reader.at = stop
            return term
        if claimed is None or (written and self._operations == 1 and written[0][1] != stop):
            number, end = written[-1]
            first = end - 1 - (number < 0)
            raise self._slip(term, number, self._text(first, end))
        raise self._slip(term, claimed, self._text(start, stop))

    def _agree(self, term: Term) -> None:
        self._stated = True
        if isinstance(term, Step) and self._operations:
            self.shown.append(slips.SKILLS[term.operation] if self._operations == 1 else slips.SEVERAL_STEPS)

    def _slip(self, term: Term, claimed: Number, claim: str) -> Fault:
        side = self._text(*self._side)
        if not isinstance(term, Step) or not self._operations:
            return Fault("target.is_not", step=side, claim=claim)
        if self._operations == 1:
            return slips.wrong_step(term, claimed, claim)
        values = {"step": side, "claim": claim, "value": show(term.value)}
        if self._left_to_right() == claimed:
            return Slip("target.is_not.order", slips.SEVERAL_STEPS, slips.ORDER_OF_OPERATIONS, **values)
        return Slip("target.is_not.longer", slips.SEVERAL_STEPS, None, **values)

    def _conclude(self) -> Term:
        available = self.available
        fewest = self.rules.fewest_cards(len(available.dealt))
        last = available.results[-1]
        on_target = [result for result in available.results if value_of(result) == available.target]
        if not on_target:
            values = {"value": show(value_of(last)), "target": show(available.target)}
            if not self._stated and self._left_to_right() == available.target:
                raise Slip("target.makes.order", slips.SEVERAL_STEPS, slips.ORDER_OF_OPERATIONS, **values)
            if not self._stated and len(cards_of(last)) >= fewest and self._operations > 1:
                raise Slip("target.makes", slips.SEVERAL_STEPS, None, **values)
            raise Fault("target.makes", **values)
        best = max(on_target, key=lambda result: len(cards_of(result)))
        if len(cards_of(best)) >= fewest:
            if not self._stated and best is last:
                self._agree(best)
            return best
        if self.rules.junior:
            raise Fault("target.too_few", count=fewest)
        if idle := available.cards + [result for result in available.results if not isinstance(result, Step)]:
            raise Fault("target.unused", cards=name_cards(idle, available.dealt), count=len(idle))
        spare = next(result for result in available.results if result is not best)
        raise Fault("target.result_unused", number=show(value_of(spare)))

    def _left_to_right(self) -> Number | None:
        naive = Reader(self.tokens, self.rules, self.reading, None, self._side[0])
        naive.left_to_right = True
        with suppress(Fault):
            return value_of(naive.side())
        return None

    def _numbers(self, start: int, stop: int) -> int:
        return sum(token.kind == NUMBER for token in self.tokens[start:stop])

    def _text(self, start: int, stop: int) -> str:
        """Tokens as a book would print them."""
        if any(end == stop for _, end in numerals(self.tokens, start)[:-1]):
            return show(numerals(self.tokens, start)[0][0])
        text, before = "", "("
        for token in self.tokens[start:stop]:
            if token.kind == NUMBER:
                text += " " * (before == NUMBER) + token.text
            elif token.kind in "+-*/" and before in (NUMBER, ")", "!"):
                text += f" {SIGNS[token.kind]} "
            else:
                text += SIGNS.get(token.kind, token.kind)
            before = token.kind
        return text
