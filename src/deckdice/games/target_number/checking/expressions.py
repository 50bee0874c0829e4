"""Reading one expression. It is worked out as it is read, so the first fault raised is the first on the page.

A parser library would find a late slip of the brackets before an early slip in the sums.
"""

from collections.abc import Sequence
from fractions import Fraction

from deckdice.games.target_number.checking.available import AvailableNumbers
from deckdice.games.target_number.checking.readings import Reading
from deckdice.games.target_number.checking.tokens import Token
from deckdice.games.target_number.checking.words import BREAK, END, JUNK, NUMBER
from deckdice.games.target_number.maths.arithmetic import (
    SIGNS,
    Fault,
    Number,
    Rules,
    calculate,
    exact,
    require,
    show,
)
from deckdice.games.target_number.maths.terms import Step, Term, value_of

DEEPEST = 20
STOPS = ("=", BREAK, END)


def numerals(tokens: Sequence[Token], at: int) -> list[tuple[Number, int]]:
    """Each number that might be written here, longest first, with where it ends: 4 4/9, 4/9, −4."""
    sign = -1 if tokens[at].kind == "-" else 1
    at += sign < 0
    if tokens[at].kind != NUMBER:
        return []
    found = [(sign * tokens[at].value, at + 1)]
    for whole, top in ((0, at), (tokens[at].value, at + 1)):
        match tokens[top : top + 3]:
            case [over, bar, under] if (over.kind, bar.kind, under.kind) == (NUMBER, "/", NUMBER):
                proper = top == at or over.value < under.value
                if bar.text in ("/", "∕", "⁄") and proper and under.value > 1 and over.value % under.value:
                    found.insert(0, (sign * (whole + Fraction(over.value, under.value)), top + 3))
    return found


class Reader:
    """Without `available`, numbers are free: that is how a result is restated after an equals sign."""

    def __init__(
        self,
        tokens: Sequence[Token],
        rules: Rules,
        reading: Reading,
        available: AvailableNumbers | None,
        at: int = 0,
    ) -> None:
        self.tokens, self.rules, self.reading, self.available, self.at = tokens, rules, reading, available, at
        self.left_to_right = False  # ignore the order of operations, as a child might
        self.carried: Term | None = None  # a result that must be the next number read
        self.operations = 0  # done so far
        self._depth = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    def side(self) -> Term:
        """Everything up to an equals sign or the end of the step."""
        term = self._sum()
        if self.next.kind not in STOPS:
            raise self._stray()
        return term

    def _sum(self) -> Term:
        term = self._product(self._power())
        while (sign := self.next.kind) in ("+", "-"):
            self.at += 1
            if self.left_to_right:
                term = self._product(self._step(sign, term, self._power()))
            else:
                term = self._step(sign, term, self._product(self._power()))
        return term

    def _product(self, term: Term) -> Term:
        while (sign := self.next.kind) in ("*", "/", "("):
            operation = "*" if sign == "(" else sign
            if self.available:
                require(operation, self.rules)
            self.at += sign != "("
            right = self._power()
            if sign == "/" and self.next.kind == "(":
                raise Fault("target.two_ways")
            term = self._step(operation, term, right)
        return term

    def _power(self) -> Term:
        self._depth += 1
        if self._depth > DEEPEST:
            raise Fault("target.too_deep")
        term = self._atom()
        while self.next.kind == "!":
            require("!", self.rules)
            self.at += 1
            term = self._step("!", term, None)
        if self.next.kind == "^":
            require("^", self.rules)
            self.at += 1
            term = self._step("^", term, self._power())
        self._depth -= 1
        return term

    def _atom(self) -> Term:
        if self.next.kind == "(":
            self.at += 1
            term = self._sum()
            if self.next.kind != ")":
                raise Fault("target.not_closed") if self.next.kind in STOPS else self._stray()
            self.at += 1
            return term
        if written := numerals(self.tokens, self.at):
            return self._number(written)
        if self.next.kind == JUNK:
            raise self._stray()
        if self.next.kind == "-" and self.tokens[self.at + 1].kind == "(":
            raise Fault("target.negated_bracket")
        before = self.tokens[self.at - 1].kind if self.at else END
        if before in SIGNS:
            raise Fault("target.number_after", sign=SIGNS[before])
        if self.next.kind == ")":
            raise Fault("target.empty_brackets" if before == "(" else "target.not_opened")
        if self.next.kind in (BREAK, END):
            raise Fault("target.not_closed")
        raise Fault("target.number_before", sign=SIGNS.get(self.next.kind, self.next.kind))

    def _number(self, written: list[tuple[Number, int]]) -> Term:
        if self.carried is not None:
            term, self.carried = self.carried, None
            self.at = next(end for number, end in written if number == value_of(term))
            return term
        *longer, plain = written
        if self.available is None:
            number, self.at = longer[0] if longer and self.tokens[plain[1]].kind == NUMBER else plain
            return number
        # 4/9 is the name of an earlier result, if there is one, or else two numbers and a division.
        named = [each for each in longer if self.available.has_result(each[0])]
        number, end = self.reading.choose([*named, plain])
        shown = "−" * (number < 0) + self.tokens[end - 1].text if (number, end) == plain else show(number)
        term = self.available.take(number, shown)
        self.at = end
        return term

    def _step(self, operation: str, left: Term, right: Term | None) -> Step:
        numbers = value_of(left), None if right is None else value_of(right)
        made = calculate(operation, *numbers, self.rules) if self.available else exact(operation, *numbers)
        self.operations += 1
        step = Step(made, operation, left, right)
        if self.available:
            self.available.steps.append(step)
        return step

    def _stray(self) -> Fault:
        token = self.next
        if token.kind == ")":
            return Fault("target.not_opened")
        if token.kind == NUMBER:
            return Fault("target.sign_before", number=token.text)
        if token.text.isprintable():
            return Fault("target.unknown", text=token.text[:20])
        return Fault("target.unreadable")
