"""The Nasty Game on the wall. For mini whiteboards, the only board is the computer's, covered."""

from collections.abc import Mapping
from itertools import permutations
from random import Random
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from deckdice.games.core.game import BadOptions, Seat, Seating, read_as
from deckdice.games.core.teaching import Dilemma, Odds, Option, Position, Reveal, Teaching, Way
from deckdice.games.nasty import chances, rules, view
from deckdice.games.nasty.board import Board, commonest
from deckdice.games.nasty.computer.nastiness import legal_moves
from deckdice.games.nasty.computer.no_passing import NoPassing
from deckdice.games.nasty.moves import Give, Place, Rolled
from deckdice.games.nasty.options import NastyOptions
from deckdice.games.nasty.rules import NastyState
from deckdice.games.nasty.view import NastyView
from deckdice.wording.messages import Message
from deckdice.wording.numerals import decimal, worth
from deckdice.wording.places import heading

LARGEST_NAMED = 4  # a table of more is a whole class

Row = Annotated[tuple[int | None, ...], Meta(max_length=6)]


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    boards: tuple[Row, Row]  # the first is that of the side to play
    digit: int | None = None  # just rolled


class NastyTeaching(Teaching[NastyOptions, NastyState]):
    ways: ClassVar[tuple[Way, ...]] = ("class", "teams", "die")

    def start(
        self, options: NastyOptions, way: Way, setup: Mapping[str, Any] | None, chance: Random
    ) -> NastyState:
        # An average needs three sides.
        options = replace(options, sums=False, goal="largest" if options.goal == "average" else options.goal)
        if way == "die":
            return rules.open_round(replace(options, style="nasty", rounds=1), Seating((Seat(),)), (), chance)
        seating = Seating((Seat(), Seat()))
        if setup is None:
            return rules.start(options, seating, chance)
        return _set_up(rules.open_round(options, seating, (), chance), read_as(setup, Setup), chance)

    def view(self, position: Position, seat: int | None) -> NastyView:
        state: NastyState = position.state
        if len(state.boards) > 1:
            return view.view(state, seat)
        rolls = tuple(event for event in state.log if isinstance(event, Rolled))
        if not position.revealed:
            state = replace(state, boards=(Board.blank(state.options.squares),))
        elif _all_rolled(state):
            state = _placed_by_computer(state)
        return view.view(
            replace(state, phase=position.state.phase, digit=position.state.digit, log=rolls), seat
        )

    def outcomes(self, state: NastyState) -> list[str]:
        if len(state.boards) == 1:
            open_to_choice = not _all_rolled(state)
        else:
            open_to_choice = state.phase == "roll" or set(state.chosen) == {None}
        return list(map(str, state.options.faces)) if open_to_choice else []

    def with_outcome(self, state: NastyState, outcome: str) -> NastyState:
        if state.phase == "decide":
            state = _placed_by_computer(state)
        elif state.phase == "place":
            state = replace(state, log=state.log[:-1])
        return rules.rolled(state, int(outcome))

    def reveals(self, state: NastyState) -> list[Reveal]:
        if len(state.boards) > 1 or not _all_rolled(state):
            return []
        options, (board,) = state.options, _placed_by_computer(state).boards
        boards = [Board(digits) for digits in permutations(board.digits)]
        best = (max if options.goal == "largest" else min)(
            boards, key=lambda each: rules.score(each, state.target)
        )
        made, most = decimal(board.value, options.decimals), decimal(best.value, options.decimals)
        return [
            Reveal(Message("nasty.die.show_computer"), Message("nasty.die.computer", number=made)),
            Reveal(Message("nasty.die.show_best"), Message("nasty.die.best", number=most)),
        ]

    def dilemma(self, position: Position, live: bool, chance: Random) -> Dilemma | None:
        state: NastyState = position.state
        if state.phase == "roll":
            state = rules.rolled(state, chance.choice(state.options.faces))  # only suppose so
        if state.digit is None or (state.options.goal == "average" and len(state.boards) < 3):
            return None
        if len(state.boards) > LARGEST_NAMED:
            state = _commonest_board(state)
        seat = rules.waiting_on(state)[0]
        options = tuple(Option(_label(state, move), move) for move in legal_moves(view.recall(state, seat)))
        state = replace(state, actor=seat, chosen=(None,) * len(state.chosen))
        return Dilemma(Position(state, revealed=1), seat, options) if len(options) > 1 else None

    def odds(self, dilemma: Dilemma, chance: Random) -> Odds:
        return chances.odds(dilemma, chance)


def _set_up(state: NastyState, setup: Setup, chance: Random) -> NastyState:
    options, boards = state.options, tuple(map(Board, setup.boards))
    digits = {setup.digit, *setup.boards[0], *setup.boards[1]} - {None}
    if any(len(row) != options.squares for row in setup.boards) or not digits <= set(options.faces):
        raise BadOptions(
            "nasty.setup.digits", count=options.squares, least=options.faces[0], most=options.faces[-1]
        )
    if all(board.full for board in boards):
        raise BadOptions("nasty.setup.full")
    shared = options.style == "same_roll"
    behind = len(boards[0].empty_squares) - len(boards[1].empty_squares)
    if shared and behind:
        raise BadOptions("nasty.setup.uneven")
    if options.style == "nice" and behind not in (0, 1):
        raise BadOptions("nasty.setup.out_of_turn")
    state = replace(state, boards=boards)
    if setup.digit is None and not shared:
        return state
    return rules.rolled(state, chance.choice(options.faces) if setup.digit is None else setup.digit)


def _commonest_board(state: NastyState) -> NastyState:
    """Nobody in a whole class is singled out."""
    board = commonest(state.boards)
    alone = Seating((Seat(),))
    return replace(state, seating=alone, boards=(board,), roller=0, chosen=(None,), history=(), log=())


def _all_rolled(state: NastyState) -> bool:
    return len(state.boards[0].empty_squares) <= (state.digit is not None)


def _placed_by_computer(state: NastyState) -> NastyState:
    if state.digit is None:
        return state
    recall = view.recall(state, 0)
    return rules.apply(state, 0, NoPassing(recall).best(legal_moves(recall)), Random(0))


def _label(state: NastyState, move: Place | Give) -> Message:
    if isinstance(move, Give):
        return Message("nasty.option_give", player=Message("coach.seat", seat=move.to, number=move.to + 1))
    place = state.options.squares - state.options.decimals - 1 - move.square
    if place < 0:
        return Message("nasty.option_decimal", place=heading(place), figures=str(worth(1, place)))
    return heading(place)
