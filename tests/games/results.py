"""Results screens with real deals and rolls, reached without playing every move."""

from msgspec.structs import replace

from deckdice.games.core.game import Seat, Seating
from deckdice.games.low_score import rules as low_rules
from deckdice.games.low_score.cards import hand_value
from deckdice.games.low_score.sums import sums as low_sums
from deckdice.games.nasty import rules as nasty_rules
from deckdice.games.nasty.board import Board
from deckdice.games.nasty.options import NastyOptions
from deckdice.games.nasty.sums import sums as nasty_sums


def seating(people=4, computers=0, shared=False):
    return Seating((Seat(),) * people + (Seat("easy"),) * computers, shared)


def results(options, seats, chance):
    """The state at the end of each round of a game."""
    history = ()
    for _ in range(options.rounds):
        if isinstance(options, NastyOptions):
            state = nasty_rules.open_round(options, seats, history, chance)
            boards = tuple(
                Board(tuple(chance.choices(options.faces, k=options.squares))) for _ in seats.seats
            )
            state = replace(state, boards=boards)
            scores = tuple(nasty_rules.score(board, state.target) for board in boards)
        else:
            state = low_rules.deal(options, seats, history, chance)
            values = [hand_value(hand.cards, options.cards) for hand in state.hands]
            scores = low_rules.round_scores(values, chance.randrange(len(values)), options.cards)
        history = (*history, scores)
        yield replace(state, phase="results", history=history)


def sums(state, seat):
    return (nasty_sums if isinstance(state.options, NastyOptions) else low_sums)(state, seat)
