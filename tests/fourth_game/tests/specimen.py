from deckdice.games.seven.game import RollDice

from tests.games.specimens import Specimen, options


class Seven(Specimen):
    prefix = "seven"
    most_seats = 2
    options = options(rounds=[1, 3])

    def any_move(self, chance):
        return RollDice(chance.randint(0, 3))

    def check_conserved(self, state):
        assert all(1 <= roll <= 12 for roll in state.rolls)


SPECIMEN = Seven()
