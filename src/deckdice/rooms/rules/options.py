"""A game's options as a room keeps them, and for a group that works at another age than its class."""

from typing import Any

import msgspec

from deckdice.games.core.game import BadOptions
from deckdice.games.registry import GAMES
from deckdice.rooms.model.parts import Plan


def options_at(plan: Plan, age: int | None) -> dict[str, Any] | None:
    """The plan's, with what presets vary taken from the one nearest that age. None if nothing changes."""
    game = GAMES[plan.game]
    if age is None or not game.presets:
        return None
    preset = min(game.presets, key=lambda each: max(each.youngest - age, age - (each.oldest or age), 0))
    whole = plain(game.read_options(game.classroom_options | preset.options))
    aged = {key: whole[key] for each in game.presets for key in each.options}
    try:
        options = plain(game.read_options(plan.options | aged))
    except BadOptions:  # something that the teacher chose does not go with it
        options = whole
    return None if options == plain(game.read_options(plan.options)) else options


def plain(options: object) -> dict[str, Any]:
    """With every default filled in, exactly as they will read back from storage."""
    return msgspec.json.decode(msgspec.json.encode(options), type=dict[str, Any])
