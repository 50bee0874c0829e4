"""Positions and games for the tests of computer players."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from deckdice.games.core.game import Computer, Seat, Seating
from deckdice.games.low_score import rules
from deckdice.games.low_score.cards import deck
from deckdice.games.low_score.game import LowScore
from deckdice.games.low_score.moves import Look, Ready
from deckdice.games.low_score.state import Hand, LowScoreState
from deckdice.games.nasty.board import Board
from deckdice.games.nasty.game import Nasty
from deckdice.games.nasty.view import NastyRecall
from deckdice.games.simulation import play

NASTY, LOW_SCORE = Nasty(), LowScore()
LEVELS = ("easy", "medium", "hard", "expert")


def states(game, levels, seed=0, **options) -> Iterator:
    return play(game, game.read_options(options), levels, Random(seed))


def people(count: int, shared_screen: bool = False) -> Seating:
    return Seating((Seat(),) * count, shared_screen)


def move_of(game, state, seat, level="expert", stand_in=False, seed=0):
    return game.choose(game.recall(state, seat), Computer(level, stand_in), Random(seed))


def after(game, state, *moves):
    """Each move is made by the seat being waited on."""
    for move in moves:
        state = game.apply(state, game.waiting_on(state)[0], move, Random(0))
    return state


def nasty_position(boards: str, digit: int, totals=None, **options) -> NastyRecall:
    """Seat 0 has rolled `digit` in the last round. Boards are written as `7..2 ....`."""
    rows = tuple(Board(tuple(None if each == "." else int(each) for each in row)) for row in boards.split())
    chosen = NASTY.read_options({"squares": len(rows[0].digits), **options})
    return NastyRecall(
        chosen, 0, chosen.rounds, "decide", rows, 0, digit, totals or (0,) * len(rows), chosen.fixed_target()
    )


def low_score_deal(*hands: str, pile: str, history=(), **options) -> LowScoreState:
    """Everyone has looked at their first two cards. `pile` lists the first discard and then the draws."""
    chosen = LOW_SCORE.read_options(options)
    state = rules.deal(chosen, people(len(hands)), history, Random(0))
    rest = deck(chosen.cards, len(hands))
    for card in " ".join((*hands, pile)).split():
        rest.remove(card)
    dealt = tuple(Hand(tuple(hand.split())) for hand in hands)
    state = replace(state, hands=dealt, draw_pile=(*rest, *reversed(pile.split())), player=0)
    return after(LOW_SCORE, state, *[Look((0, 1)), Ready((0, 1, 2, 3))] * len(hands))
