from collections import Counter
from typing import get_args

from msgspec.structs import replace

from deckdice.games.core.rounds import CarryOn
from deckdice.games.nasty import moves
from deckdice.games.nasty.options import Die, Goal, Style
from tests.games.specimens import Specimen, options


class Nasty(Specimen):
    prefix = "nasty"
    most_seats = 30
    options = options(
        die=["0-9", "1-6"],
        squares=range(2, 7),
        decimals=range(4),
        goal=get_args(Goal),
        rounds=[1, 2],
        pass_limit=[None, 1, 2],
        sums=[False, True],
        style=get_args(Style),
        target=[None, 5],
    ).filter(lambda chosen: chosen["decimals"] < chosen["squares"])
    computed_codes = {
        "print.nasty.need.{}": get_args(Die),
        "print.nasty.aim.{}": get_args(Style),
        "print.nasty.roll.{}": get_args(Style),
        "print.nasty.win.{}": get_args(Goal),
        "print.nasty.tip.{}": get_args(Goal),
        "print.nasty.goal.{}": get_args(Goal),
    }

    def any_move(self, chance):
        a = chance.randint(-1, 6)
        return chance.choice([CarryOn(), moves.Roll(), moves.Place(a), moves.Give(a)])

    def check_conserved(self, state):
        rolled = [event.digit for event in state.log if isinstance(event, moves.Rolled)]
        written = [digit for board in state.boards for digit in board.digits if digit is not None]
        copies = len(state.boards) if state.options.style == "same_roll" else 1
        assert Counter(rolled * copies) == Counter(
            written + [state.digit] * copies * (state.digit is not None)
        )
        assert state.options.style == "nasty" or not any(board.passed for board in state.boards)
        assert set(rolled) <= set(state.options.faces)

    def with_secrets_changed(self, state, seat, chance):
        chosen = [
            square if square is None or other == seat else (square + 1) % state.options.squares
            for other, square in enumerate(state.chosen)
        ]
        return replace(state, chosen=tuple(chosen))


SPECIMEN = Nasty()
