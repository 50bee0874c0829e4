"""Each move's chance of winning the round."""

from fractions import Fraction
from functools import lru_cache
from math import ceil
from random import Random

from msgspec.structs import replace

from deckdice.games.core.game import Computer
from deckdice.games.core.teaching import Dilemma, Odds, estimate
from deckdice.games.nasty import rules, view
from deckdice.games.nasty.computer import choose, perfect, target
from deckdice.games.nasty.computer.head_to_head import HeadToHead
from deckdice.games.nasty.computer.prospects import empty_squares, pips
from deckdice.games.nasty.moves import NastyMove
from deckdice.games.nasty.rules import NastyState
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral

CAREFUL = Computer("hard", stand_in=True)  # it has no lapses, and shows no mercy
DIGITS_TRIED = 20_000  # over all the rounds played out, which takes a second or two
FEWEST_TRIALS, MOST_TRIALS = 200, 1000


def odds(dilemma: Dilemma, chance: Random) -> Odds:
    state: NastyState = dilemma.position.state
    state = replace(state, options=replace(state.options, rounds=1), round=1, history=(), log=())
    seat, moves = dilemma.seat, [option.move for option in dilemma.options]
    if len(state.boards) == 1 and state.target is not None:
        return _near_target(state, dilemma, chance)
    if len(state.boards) == 1:
        best = [_best_after(state, move.square) for move in moves]
        return Odds(tuple(map(float, best)), True, Message("nasty.chance.best"))
    if len(state.boards) == 2 and state.options.style != "same_roll" and state.target is None:
        judge = HeadToHead(view.recall(state, seat))
        if perfect.within_reach(judge.mine, judge.theirs):
            return Odds(tuple(float(judge.win_chance(m)) for m in moves), True, Message("nasty.chance.exact"))

    def wins(move: NastyMove, luck: Random) -> bool:
        return seat in view.round_winners(_played_out(state, seat, move, luck, chance))

    left = sum(len(board.empty_squares) for board in state.boards)
    trials = min(MOST_TRIALS, max(FEWEST_TRIALS, DIGITS_TRIED // (left * len(moves))))
    chances = estimate(dilemma.options, wins, trials, chance)
    return Odds(chances, False, Message("nasty.chance.played_out", count=trials))


def _played_out(state: NastyState, seat: int, move: NastyMove, luck: Random, chance: Random) -> NastyState:
    state = rules.apply(state, seat, move, luck)
    while state.phase != "results":
        mover = rules.waiting_on(state)[0]
        state = rules.apply(state, mover, choose(view.recall(state, mover), CAREFUL, chance), luck)
    return state


def _near_target(state: NastyState, dilemma: Dilemma, chance: Random) -> Odds:
    """With no rival, the mark to beat is a round number about as far off as the best move ends."""
    assert state.digit is not None
    options, recall = state.options, view.recall(state, 0)
    squares, roll = empty_squares(options, state.boards[0]), pips(options, state.digit)
    usual = ceil(target.distance_with(len(options.faces), squares, target.needed(recall, 0), roll).mean)
    figure: int = 10 ** (len(str(usual)) - 1)
    near = ceil(usual / figure) * figure

    def within(move: NastyMove, luck: Random) -> bool:
        return _played_out(state, 0, move, luck, chance).history[-1][0] <= near

    trials = min(MOST_TRIALS, DIGITS_TRIED // len(squares) ** 2)
    shown = str(Numeral.of_units(near, options.decimals).shortest())
    measure = Message("nasty.chance.near", near=shown, count=trials)
    return Odds(estimate(dilemma.options, within, trials, chance), False, measure)


def _best_after(state: NastyState, square: int) -> Fraction:
    assert state.digit is not None
    digit = pips(state.options, state.digit)
    row = tuple(digit if each == square else None for each in state.boards[0].empty_squares)
    return _ends_in_order(row, len(state.options.faces))


@lru_cache(maxsize=30_000)  # every row of six squares that is still in order
def _ends_in_order(row: tuple[int | None, ...], sides: int) -> Fraction:
    """The chance, with the best play, that the row is filled from its best digit down to its worst."""
    if None not in row:
        return Fraction(1)
    total = Fraction(0)
    for roll in range(sides):
        rows = [(*row[:at], roll, *row[at + 1 :]) for at, digit in enumerate(row) if digit is None]
        total += max((_ends_in_order(each, sides) for each in rows if _in_order(each)), default=0)
    return total / sides


def _in_order(row: tuple[int | None, ...]) -> bool:
    written = [digit for digit in row if digit is not None]
    return written == sorted(written, reverse=True)
