"""A table at which tests play, keeping each seat's work as a room would."""

from random import Random

from deckdice.games.core.game import Seat, Seating
from deckdice.games.core.rounds import CarryOn
from deckdice.games.target_number.game import TargetNumber
from deckdice.games.target_number.moves import Answer, Pass
from deckdice.games.target_number.state import TargetState, TargetWork
from deckdice.wording.encoding import decode_data, encode_data

GAME = TargetNumber()
DEAL = {"cards": [2, 3, 8, 8, 9], "target": 4}
RIGHT = Answer("(9-3)*(8/8)-2")


class Table:
    def __init__(self, seats=(None,), shared_screen=False, seed=0, deal=DEAL, **options):
        self.chance, self.work, self.marks, self.methods = Random(seed), {}, [], []
        self.feats = []
        seating = Seating(
            tuple(seat if isinstance(seat, Seat) else Seat(seat) for seat in seats), shared_screen
        )
        self.state = GAME.start(GAME.read_options({"deal": deal, **options}), seating, self.chance)

    def play(self, *moves, seat=0):
        for move in moves:
            applied = GAME.apply_with_work(self.state, seat, move, self.chance, self.work.get(seat))
            self.state, self.work[seat] = applied.state, applied.work
            self.marks += applied.marks
            self.methods += applied.methods
            self.feats += applied.feats
            stored = encode_data((self.state, applied.work))
            read = decode_data(stored, tuple[TargetState, TargetWork | None])
            assert read == (self.state, applied.work)
        return self.view(seat)

    def view(self, seat=0):
        return GAME.view_with_work(self.state, seat, self.work.get(seat))

    def solve(self, seat=0):
        return self.play(Answer(self.state.deal.ways[0].expression), seat=seat)

    def next_round(self):
        while self.state.phase == "thinking":
            self.play(Pass(), seat=GAME.waiting_on(self.state)[0])
        while self.state.phase == "results":
            self.play(CarryOn(), seat=GAME.waiting_on(self.state)[0])
