"""The games on offer. Rooms, the server and the sheets find them here, and name none of them."""

from deckdice.games.core.game import AnyGame
from deckdice.games.low_score.game import LowScore
from deckdice.games.nasty.game import Nasty
from deckdice.games.target_number.game import TargetNumber

GAMES: dict[str, AnyGame] = {game.name: game for game in (LowScore(), TargetNumber(), Nasty())}
SHEETS = {sheet.name: sheet for game in GAMES.values() for sheet in game.sheets}
