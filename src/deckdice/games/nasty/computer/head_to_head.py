"""How an expert weighs moves against one rival."""

from collections.abc import Iterator
from fractions import Fraction
from math import sqrt

from deckdice.games.nasty.board import Board
from deckdice.games.nasty.computer import perfect
from deckdice.games.nasty.computer.duel import Side, margin, passes
from deckdice.games.nasty.computer.prospects import Prospect, banked, pips, place_value
from deckdice.games.nasty.moves import Give, Place
from deckdice.games.nasty.view import NastyRecall

ENDGAME = 5  # with no more empty squares than this, a position is solved in a moment


class HeadToHead:
    def __init__(self, recall: NastyRecall, *, kind: bool = False) -> None:
        assert recall.digit is not None
        options, rival = recall.options, 1 - recall.seat
        self.recall = recall
        self.sides = len(options.faces)
        self.roll = pips(options, recall.digit)
        self.lead = banked(recall, recall.seat) - banked(recall, rival)
        self.mine = Side.of(options, recall.boards[recall.seat])
        self.theirs = Side.of(options, recall.boards[rival])
        self.blank = Side.of(options, Board.blank(options.squares))
        self.their_blank = self.blank
        if kind:  # to pass only when one must is to face a board that has reached its pass limit
            self.theirs, self.their_blank = Side(self.theirs.empty, 0), Side(self.blank.empty, 0)

    @property
    def solvable(self) -> bool:
        if self.recall.round < self.recall.options.rounds or not perfect.within_reach(self.mine, self.theirs):
            return False
        return perfect.within_reach(self.blank) or self.in_endgame

    @property
    def in_endgame(self) -> bool:
        return len(self.mine.empty) + len(self.theirs.empty) <= ENDGAME

    def best(self, moves: list[Place | Give]) -> Place | Give:
        self._study_round()
        # Points settle ties, so that a game already won or lost is still played well: a class ranks totals.
        chances = self.win_chance if self.solvable else self.safety
        return max(moves, key=lambda move: (chances(move), self.points(move)))

    def win_chance(self, move: Place | Give) -> Fraction:
        """The exact chance of winning the game after a move, in a position that is `solvable`."""
        return min(
            perfect.win_chance(self.sides, mine, theirs, lead)
            if self.recall.phase == "passed"
            else 1 - perfect.win_chance(self.sides, theirs, mine, -lead)
            for mine, theirs, lead in self._outcomes(move)
        )

    def points(self, move: Place | Give) -> float:
        """The lead to expect at the end of the round."""
        return min(self._lead_after_round(*outcome).mean for outcome in self._outcomes(move))

    def safety(self, move: Place | Give) -> float:
        """The lead to expect at the end of the game, in standard deviations.

        This is what makes a player who is ahead play safe, and one who is behind take risks.
        """
        later = self._later_rounds()
        return min(
            (now.mean + later.mean) / sqrt(now.variance + later.variance + 1)
            for now in (self._lead_after_round(*outcome) for outcome in self._outcomes(move))
        )

    def _study_round(self) -> None:
        """Work out the round from its start, so that there is one slow move and not one for each opening."""
        opens = (self.recall.round - 1) % 2 == self.recall.seat
        first, second = (self.blank, self.their_blank) if opens else (self.their_blank, self.blank)
        margin(self.sides, first, second)
        if self.solvable and perfect.within_reach(self.blank):
            perfect.win_chance(self.sides, first, second, 0)

    def _outcomes(self, move: Place | Give) -> Iterator[tuple[Side, Side, int]]:
        """Both sides and the lead after a move. After a pass, the rival picks among several."""
        if isinstance(move, Give):
            for value, theirs in passes(self.mine, self.theirs):
                yield self.mine, theirs, self.lead - self.roll * value
        else:
            value = place_value(self.recall.options, move.square)
            mine = self.mine.fill(value, passed=self.recall.phase == "passed")
            yield mine, self.theirs, self.lead + self.roll * value

    def _lead_after_round(self, mine: Side, theirs: Side, lead: int) -> Prospect:
        if self.recall.phase == "passed":
            return margin(self.sides, mine, theirs).plus(lead)
        rivals = margin(self.sides, theirs, mine)
        return Prospect(lead - rivals.mean, rivals.variance)

    def _later_rounds(self) -> Prospect:
        recall = self.recall
        rounds = recall.options.rounds - recall.round
        if not rounds:
            return Prospect(0, 0)
        opener = margin(self.sides, self.blank, self.blank)
        # Going first is worth something, and cancels out over each pair of rounds.
        opens_next = recall.round % 2 == recall.seat
        return Prospect(rounds % 2 * (opener.mean if opens_next else -opener.mean), rounds * opener.variance)
