"""Exact figures for one round between two perfect players, with the largest number winning."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from deckdice.games.nasty.board import Board
from deckdice.games.nasty.computer import perfect
from deckdice.games.nasty.computer.duel import Side
from deckdice.games.nasty.computer.head_to_head import HeadToHead
from deckdice.games.nasty.computer.nastiness import legal_moves
from deckdice.games.nasty.moves import Give, Place
from deckdice.games.nasty.options import NastyOptions
from deckdice.games.nasty.view import NastyRecall


class Opening(Struct, frozen=True):
    roll: int
    move: Place | Give
    wins: Fraction


def first_player_wins(options: NastyOptions, lead: int = 0) -> Fraction:
    """A tie counts half. `lead` is how far ahead the first player starts."""
    blank = Side.of(options, Board.blank(options.squares))
    return perfect.win_chance(len(options.faces), blank, blank, lead)


def openings(options: NastyOptions, lead: int = 0) -> list[Opening]:
    """The best thing to do with each first roll."""
    last_round = replace(options, rounds=1)
    boards = (Board.blank(options.squares),) * 2
    best = []
    for roll in options.faces:
        recall = NastyRecall(last_round, 0, 1, "decide", boards, 0, roll, (max(lead, 0), max(-lead, 0)))
        judge = HeadToHead(recall)
        move = judge.best(legal_moves(recall))
        best.append(Opening(roll, move, judge.win_chance(move)))
    return best
