"""The most instructive decision of a player's round, judged by the odds and not by the rolls that came."""

from collections.abc import Iterator

from deckdice.games.core.rounds import running_totals
from deckdice.games.nasty.board import Board
from deckdice.games.nasty.computer import average, hard, target
from deckdice.games.nasty.computer.expert import judge_of
from deckdice.games.nasty.computer.head_to_head import HeadToHead
from deckdice.games.nasty.computer.nastiness import legal_moves
from deckdice.games.nasty.computer.prospects import empty_squares, pips, place_value
from deckdice.games.nasty.moves import AllPlaced, Gave, Give, NastyEvent, Place, Rolled
from deckdice.games.nasty.rules import NastyState, Phase
from deckdice.games.nasty.view import NastyRecall
from deckdice.wording.messages import Message, Value
from deckdice.wording.numerals import Numeral
from deckdice.wording.places import counted, heading

CLEAR_SLIP = 0.25  # of the place value at stake; anything less is a matter of taste


def coach(state: NastyState, seat: int) -> Message | None:
    if state.phase not in ("results", "over"):
        return None
    decisions = [Decision(*each) for each in replay(state, seat) if len(legal_moves(each[0])) > 1]
    slips = [(decision, better) for decision in decisions if (better := decision.clearly_better())]
    if slips:
        decision, better = max(slips, key=lambda slip: slip[0].gain(slip[1]))
        return decision.advice(better)
    best = max(decisions, key=lambda decision: (decision.was_best, decision.avoided), default=None)
    return best.praise() if best else None


def replay(state: NastyState, seat: int) -> Iterator[tuple[NastyRecall, Place | Give]]:
    """Each of the seat's moves, with the table as it then stood."""
    boards = _before_play(state)
    totals = running_totals(state.history[: state.round - 1], len(boards))
    roller = 0
    for event in state.log:
        if isinstance(event, Rolled):
            roller = event.seat
            continue
        moves, shared = _moves_in(event), isinstance(event, AllPlaced)
        if seat in moves:
            phase: Phase = "place" if shared else "decide" if roller == seat else "passed"
            then = NastyRecall(
                state.options,
                seat,
                state.round,
                phase,
                tuple(boards),
                roller,
                event.digit,
                totals,
                state.target,
            )
            yield then, moves[seat]
        for mover, move in moves.items():
            if isinstance(move, Place):
                passed = not shared and mover != roller
                boards[mover] = boards[mover].write(move.square, event.digit, passed=passed)


def _moves_in(event: NastyEvent) -> dict[int, Place | Give]:
    if isinstance(event, AllPlaced):
        return {seat: Place(square) for seat, square in enumerate(event.squares)}
    if isinstance(event, Rolled):
        return {}
    return {event.seat: Give(event.to) if isinstance(event, Gave) else Place(event.square)}


def _before_play(state: NastyState) -> list[Board]:
    """Blank, but for the digits that were filled in for a latecomer."""
    rows = [list(board.digits) for board in state.boards]
    for event in state.log:
        for seat, move in _moves_in(event).items():
            if isinstance(move, Place):
                rows[seat][move.square] = None
    return [Board(tuple(row)) for row in rows]


class Decision:
    def __init__(self, then: NastyRecall, played: Place | Give) -> None:
        assert then.digit is not None
        self.then, self.played, self.digit = then, played, then.digit
        self.options = then.options
        self.judge = judge_of(then)
        self.points = {move: self.judge.points(move) for move in legal_moves(then)}
        self.was_best = self.points[played] == max(self.points.values())
        self.avoided = self.points[played] - min(self.points.values())
        self.worse_faces = pips(then.options, then.digit)
        self.better_faces = len(then.options.faces) - 1 - self.worse_faces
        self.aiming = then.options.goal in ("average", "target")
        self.poor = self.better_faces > self.worse_faces

    def gain(self, move: Place | Give) -> float:
        return self.points[move] - self.points[self.played]

    def clearly_better(self) -> Place | Give | None:
        return max(filter(self._is_clearly_better, self.points), key=self.gain, default=None)

    def advice(self, better: Place | Give) -> Message:
        played = self.played
        if isinstance(better, Give):
            rival = _player(better)
            if isinstance(played, Give):
                return self._say(
                    "coach.nasty.other_player", player=rival, points=self._about(self.gain(better))
                )
            if self.aiming:
                return self._say("coach.nasty.aim_pass", player=rival, **self._aim(better))
            if self.poor:
                return self._say("coach.nasty.should_pass", count=self.better_faces)
            return self._say("coach.nasty.cunning_pass", player=rival, points=self._about(self.gain(better)))
        place = self._place(better)
        if self.aiming:
            slip = "coach.nasty.aim_keep" if isinstance(played, Give) else "coach.nasty.aim_place"
            return self._say(slip, better=place, **self._aim(better))
        if isinstance(played, Give):
            if self.poor:
                return self._say(
                    "coach.nasty.cunning_keep", better=place, points=self._about(self.gain(better))
                )
            return self._say("coach.nasty.should_keep", better=place, count=self.worse_faces)
        if better.square > played.square:
            return self._say("coach.nasty.too_high", better=place, count=self.better_faces)
        return self._say("coach.nasty.too_low", better=place, count=self.worse_faces)

    def praise(self) -> Message:
        played = self.played
        empty = self.then.boards[self.then.seat].empty_squares
        if not self.was_best or self.avoided < 1:
            return self._say("coach.nasty.no_slip")
        if isinstance(played, Give):
            if self.poor and empty and not self.aiming:
                return self._say("coach.nasty.good_pass", count=self.better_faces)
            return self._say("coach.nasty.good_cunning_pass", points=self._about(self.avoided))
        if self.aiming:
            return self._say("coach.nasty.good_aim", **self._aim(played))
        if played.square != empty[0] and self.better_faces:
            return self._say("coach.nasty.good_wait", count=self.better_faces)
        if not self.poor:
            return self._say("coach.nasty.good_place", count=self.worse_faces)
        return self._say("coach.nasty.good_choice", points=self._about(self.avoided))

    def _is_clearly_better(self, move: Place | Give) -> bool:
        judge, played = self.judge, self.played
        if self.gain(move) < max(1, CLEAR_SLIP * max(self._at_stake(move), self._at_stake(played))):
            return False
        # Advice on placing has to hold however kindly the others play.
        if isinstance(move, Place) and isinstance(played, Place):
            roll = self.worse_faces
            if hard.gain(self.then, move, roll) <= hard.gain(self.then, played, roll):
                return False
        # Giving up points is no slip if the standings called for a gamble, or for care.
        if isinstance(judge, HeadToHead) and judge.solvable and judge.in_endgame:
            return judge.win_chance(move) >= judge.win_chance(played)
        return judge.safety(move) >= judge.safety(played)

    def _at_stake(self, move: Place | Give) -> int:
        square = move.square if isinstance(move, Place) else self.then.boards[move.to].empty_squares[-1]
        return place_value(self.options, square)

    def _say(self, code: str, **values: Value) -> Message:
        if isinstance(self.played, Place):
            values["place"] = self._place(self.played)
        else:
            values["given_to"] = _player(self.played)
        return Message(code, digit=self.digit, sides=len(self.options.faces), **values)

    def _place(self, move: Place) -> Message:
        return heading(self.options.squares - self.options.decimals - 1 - move.square)

    def _aim(self, move: Place | Give) -> dict[str, Value]:
        if self.then.target is None:
            return self._forecast()
        wanted = Numeral.of_units(self.then.target, self.options.decimals)
        return {"wanted": str(wanted), "forecast": self._about_target(wanted, move)}

    def _about_target(self, wanted: Numeral, move: Place | Give) -> Message:
        """Why the move suits the target."""
        board, options = self.then.boards[self.then.seat], self.options
        if isinstance(move, Give):
            return Message("coach.nasty.target", wanted=str(wanted))
        spare, needed = sum(empty_squares(options, board)), target.needed(self.then, self.then.seat)
        if needed < 0:
            return Message("coach.nasty.target_over", wanted=str(wanted))
        if needed > (len(options.faces) - 1) * spare:
            return Message("coach.nasty.target_under", wanted=str(wanted))
        place = options.squares - options.decimals - 1 - move.square
        if wanted.digits.get(place) == self.digit:
            return Message("coach.nasty.target_digit", wanted=str(wanted), has=counted(self.digit, place))
        if move.square == board.empty_squares[0]:
            return Message("coach.nasty.target_near", wanted=str(wanted))
        return Message("coach.nasty.target_wait", wanted=str(wanted))

    def _forecast(self) -> dict[str, Value]:
        """The number that then looked likely to be on the average, or the nearest still in reach."""
        then, faces = self.then, self.options.faces
        board = then.boards[then.seat]
        spare = sum(empty_squares(self.options, board))
        least, most = board.value + faces[0] * spare, board.value + faces[-1] * spare
        ones = int("1" * self.options.squares)
        guess = _two_figures(average.targets(then)[then.seat] - then.totals[then.seat] + faces[0] * ones)
        wanted = self._show(min(max(guess, least), most))
        if guess <= least:
            forecast = Message("coach.nasty.forecast_low")
        elif guess >= most:
            forecast = Message("coach.nasty.forecast_high")
        else:
            forecast = Message("coach.nasty.forecast", wanted=wanted)
        return {"wanted": wanted, "forecast": forecast}

    def _about(self, units: float) -> str:
        return self._show(_two_figures(units))

    def _show(self, units: int) -> str:
        return str(Numeral.of_units(units, self.options.decimals).shortest())


def _two_figures(estimate: float) -> int:
    spare_digits = max(0, len(Numeral(round(abs(estimate))).digits) - 2)
    return int(round(estimate, -spare_digits))


def _player(move: Give) -> Message:
    """A room, which knows the names, puts one in place of this."""
    return Message("coach.seat", seat=move.to, number=move.to + 1)
