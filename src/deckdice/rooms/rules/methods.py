"""The class's own methods and slips, gathered from their desks."""

from hashlib import blake2b

from deckdice.games.core.extras import HasPuzzles
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.model.wall import ShownMethod
from deckdice.wording.encoding import encode_data


def gathered(snapshot: Snapshot) -> dict[str, ShownMethod]:
    """By id, each in the spelling of whoever found it first. A puzzle still being worked on is left out."""
    game, open_puzzles = snapshot.game, set()
    if isinstance(game, HasPuzzles):
        playing = [table.state for table in snapshot.tables.values() if snapshot.in_play(table)]
        open_puzzles = {game.puzzle(state) for state in playing if game.thinking(state)}
    noted = [(method, player) for player, desk in snapshot.desks.items() for method in desk.methods]
    found: dict[str, ShownMethod] = {}
    for method, player in sorted(noted, key=lambda each: each[0].at):
        if method.puzzle not in open_puzzles and player in snapshot.register.players:
            key = blake2b(encode_data([method.puzzle, method.kind, method.slip]), digest_size=8).hexdigest()
            known = found.get(key) or ShownMethod(key, method, 0, ())
            players = () if method.slip else (*known.players, player)
            found[key] = ShownMethod(key, known.method, known.count + 1, players)
    return found
