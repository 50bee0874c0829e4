"""The games on offer. Nothing outside this package names any one of them."""

from typing import Any

from deckdice.games.game import Game
from deckdice.games.low_score.game import LowScore
from deckdice.games.low_score.moves import LowScoreMove
from deckdice.games.low_score.view import LowScoreView
from deckdice.games.nasty.game import Nasty
from deckdice.games.nasty.moves import NastyMove
from deckdice.games.nasty.view import NastyView
from deckdice.games.target_number.game import TargetNumber
from deckdice.games.target_number.moves import TargetMove
from deckdice.games.target_number.view import TargetView

AnyGame = Game[Any, Any, Any, Any, Any, Any]

GAMES: dict[str, AnyGame] = {game.name: game for game in (LowScore(), TargetNumber(), Nasty())}
GameMove = LowScoreMove | TargetMove | NastyMove
GameView = LowScoreView | TargetView | NastyView
