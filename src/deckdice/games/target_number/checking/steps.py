"""Following an answer step by step, under one reading of it."""

from collections.abc import Sequence
from contextlib import suppress

from deckdice.games.target_number.checking import slips
from deckdice.games.target_number.checking.available import AvailableNumbers
from deckdice.games.target_number.checking.ending import winning_result
from deckdice.games.target_number.checking.expressions import STOPS, Reader, numerals
from deckdice.games.target_number.checking.notation import has_decimals, printed, shown_like
from deckdice.games.target_number.checking.readings import Reading
from deckdice.games.target_number.checking.slips import Slip
from deckdice.games.target_number.checking.tokens import Token
from deckdice.games.target_number.checking.words import BREAK, END, NUMBER
from deckdice.games.target_number.maths.arithmetic import SIGNS, Fault, Number, show, show_step
from deckdice.games.target_number.maths.terms import Step, Term, cards_of, numbers_of, value_of, written


class StepChecker:
    def __init__(self, tokens: Sequence[Token], available: AvailableNumbers, reading: Reading) -> None:
        self.tokens, self.available, self.rules, self.reading = (
            list(tokens),
            available,
            available.rules,
            reading,
        )
        self.reader = Reader(self.tokens, self.rules, reading, available)
        self.sound: tuple[Step, ...] = ()  # the steps with which nothing is wrong
        self.lines = 0  # of the text, with which nothing is wrong
        self.read_through = False  # no step has anything wrong with it
        self.finished = False  # every card has gone into one number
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
            self.sound, self.lines = tuple(self.available.steps), self.reader.next.line
        self.read_through = True
        return self._conclude()

    def _line(self) -> None:
        reader = self.reader
        start = reader.at
        result_first = None if self._carry_down() else self._lone_number(start)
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

    def _carry_down(self) -> bool:
        """A line that opens with a sign goes on from the last result, as if that had been written again."""
        reader, results = self.reader, self.available.results
        if reader.next.kind not in SIGNS or not results:
            return False
        # −4 may also name a result: one made before, or the one that this line is about to make.
        lone = self._lone_number(reader.at)
        made = any(self.available.has_result(number) for number, _ in numerals(self.tokens, reader.at))
        ahead = lone and self.tokens[lone[1]].kind == "=" and not self._lone_number(lone[1] + 1)
        if (made or ahead) and self.reading.choose([True, False]):
            return False
        reader.carried = results.pop()
        value = value_of(reader.carried)
        self.tokens.insert(reader.at, reader.next._replace(kind=NUMBER, text=self._show(value), value=value))
        return True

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
        self.finished = not self.available.cards and not self.available.results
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
        if claimed is None or (written and written[0][1] != stop and self._goes_on(written[-1][1], stop)):
            number, end = written[-1]
            first = end - 1 - (number < 0)
            raise self._slip(term, number, self._text(first, end))
        raise self._slip(term, claimed, self._text(start, stop))

    def _goes_on(self, start: int, stop: int) -> bool:
        """Whether what follows a result is a further step, and not the rest of the same sum made simpler."""
        numbers = [token.value for token in self.tokens[start:stop] if token.kind == NUMBER]
        return self._operations == 1 or (
            self.tokens[self.reader.at].kind != "(" and self.available.holds(numbers)
        )

    def _agree(self, term: Term) -> None:
        self._stated, self.sound = True, tuple(self.available.steps)
        if isinstance(term, Step) and self._operations:
            self.shown.append(slips.SKILLS[term.operation] if self._operations == 1 else slips.SEVERAL_STEPS)

    def _slip(self, term: Term, claimed: Number, claim: str) -> Fault:
        side = self._text(*self._side)
        if not isinstance(term, Step) or not self._operations:
            return Fault("target.is_not", step=side, claim=claim)
        if self._operations == 1:
            if not has_decimals(self.tokens[slice(*self._side)]):
                side = show_step(term.operation, *numbers_of(term))
            return slips.wrong_step(term, side, claimed, claim)
        values = {"step": side, "claim": claim, "value": self._show(term.value)}
        made = slips.Miscalculation(values["step"], values["claim"], values["value"])
        if self._left_to_right() == claimed:
            return Slip("target.is_not.order", slips.SEVERAL_STEPS, slips.ORDER_OF_OPERATIONS, made, **values)
        return Slip("target.is_not.longer", slips.SEVERAL_STEPS, None, made, **values)

    def _conclude(self) -> Term:
        available, last = self.available, self.available.results[-1]
        whole_answer = not self._stated and len(cards_of(last)) >= self.rules.fewest_cards(
            len(available.dealt)
        )
        if whole_answer and not available.has_result(available.target):
            values = {"value": self._show(value_of(last)), "target": show(available.target)}
            made = slips.Miscalculation(written(last), values["target"], values["value"])
            if self._left_to_right() == available.target:
                raise Slip(
                    "target.makes.order", slips.SEVERAL_STEPS, slips.ORDER_OF_OPERATIONS, made, **values
                )
            if self._operations > 1:
                raise Slip("target.makes", slips.SEVERAL_STEPS, None, made, **values)
        best = winning_result(available, self._show)
        if not self._stated and best is last:
            self._agree(best)
        return best

    def _left_to_right(self) -> Number | None:
        naive = Reader(self.tokens, self.rules, self.reading, None, self._side[0])
        naive.left_to_right = True
        with suppress(Fault):
            return value_of(naive.side())
        return None

    def _numbers(self, start: int, stop: int) -> int:
        return sum(token.kind == NUMBER for token in self.tokens[start:stop])

    def _text(self, start: int, stop: int) -> str:
        return printed(self.tokens, start, stop)

    def _show(self, value: Number) -> str:
        return shown_like(value, self.tokens)
