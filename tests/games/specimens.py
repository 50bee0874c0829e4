"""What the suites that every game passes have to be told about a game.

Each game's test folder has a `specimen.py` with a subclass of this, called `SPECIMEN`.
"""

from importlib import import_module

from hypothesis import strategies as st

from deckdice.games.registry import GAMES


class Specimen:
    prefix: str  # where its wording starts in the catalogue
    options: st.SearchStrategy
    most_seats: int  # to test with
    # The codes that its source builds, with {} for each part, and what those parts can be.
    computed_codes = {}
    unworded_options = ()  # those that set-up does not offer

    def any_move(self, chance):
        """One of its own kinds of move, often out of range."""
        raise NotImplementedError

    def check_conserved(self, state):
        """Assert that no card or digit has been lost or made up."""
        raise NotImplementedError

    def with_secrets_changed(self, state, seat, chance):
        """For a game with secrets: the state with all that the seat may not see changed at random."""
        raise NotImplementedError

    def unlisted(self, state, move):
        """Whether the move may be legal although it is not among the choices."""
        return False


def options(**fields):
    return st.fixed_dictionaries({name: st.sampled_from(list(values)) for name, values in fields.items()})


def specimen_of(name):
    folder = type(GAMES[name]).__module__.split(".")[2]
    return import_module(f"tests.games.{folder}.specimen").SPECIMEN
