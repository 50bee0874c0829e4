"""Playing any game in one way, whichever of the extras it offers."""

from random import Random
from typing import Any

from deckdice.games.core.extras import Applied, HasMovesOutOfTurn, HasPuzzles, HasSums
from deckdice.games.core.game import AnyGame, GameView, IllegalMove
from deckdice.learning.questions import Sum


def apply_move(
    game: AnyGame, state: Any, seat: int, move: Any, chance: Random, work: Any
) -> Applied[Any, Any]:
    if isinstance(game, HasPuzzles):
        return game.apply_with_work(state, seat, move, chance, work)
    return Applied(game.apply(state, seat, move, chance), work)


def seat_view(game: AnyGame, state: Any, seat: int | None, work: Any) -> GameView:
    return game.view_with_work(state, seat, work) if isinstance(game, HasPuzzles) else game.view(state, seat)


def decision_for(game: AnyGame, state: Any, move: Any) -> str:
    """The name of the decision that this move answers."""
    if isinstance(game, HasMovesOutOfTurn) and isinstance(move, game.out_of_turn):
        return game.round_name(state)
    return game.decision(state)


def asks_sums(game: AnyGame, state: Any) -> bool:
    return isinstance(game, HasSums) and game.asks_sums(state)


def sums_for(game: AnyGame, state: Any, seat: int) -> tuple[Sum, ...]:
    return game.sums(state, seat) if isinstance(game, HasSums) and game.asks_sums(state) else ()


def without_answers(game: AnyGame, state: Any) -> Any:
    """The state, less any scores that are the answers to its sums."""
    return game.unscored(state) if isinstance(game, HasSums) and game.asks_sums(state) else state


def is_thinking(game: AnyGame, state: Any) -> bool:
    return isinstance(game, HasPuzzles) and game.thinking(state)


def time_limit(game: AnyGame, state: Any) -> float | None:
    return game.time_limit(state) if isinstance(game, HasPuzzles) else None


def stop_thinking(game: AnyGame, state: Any) -> Any:
    if not isinstance(game, HasPuzzles):
        raise IllegalMove("move.not_now")
    return game.stop_thinking(state)
