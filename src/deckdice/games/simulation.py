"""Matches between computer players, through the same interface as a room uses."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import partial
from math import sqrt
from multiprocessing import get_context
from random import Random
from typing import Any

from msgspec import Struct

from deckdice.games.core.game import AnyGame, Computer, Level, Seat, Seating
from deckdice.games.core.playing import apply_move, stop_thinking, time_limit

GAMES_IN_A_BATCH = 20
MOST_CORES = 61  # the most that Windows can wait for
DEVIATIONS_FOR_95 = 1.959964


class Match(Struct, frozen=True):
    game: AnyGame
    options: Any
    levels: tuple[Level, ...]
    games: int
    seed: int


class Share(Struct, frozen=True):
    """The share of the games that a player won, with its 95% interval."""

    level: Level
    win_share: float
    low: float
    high: float


def play(game: AnyGame, options: Any, levels: Sequence[Level], chance: Random) -> Iterator[Any]:
    """Every state of one game. Seats that are waited on together move in the order of their pauses."""
    computers = [Computer(level) for level in levels]
    state = game.start(options, Seating(tuple(Seat(level) for level in levels)), chance)
    work: dict[int, Any] = {}
    due: dict[int, float] = {}
    decision, now, began = None, 0.0, 0.0
    yield state
    while waiting := game.waiting_on(state):
        if decision != game.decision(state):
            decision, due, began = game.decision(state), {}, now
        for seat in waiting:
            if seat not in due:
                due[seat] = now + game.pause(state, seat, computers[seat], False, chance)
        seat = min(waiting, key=due.__getitem__)
        limit = time_limit(game, state)
        if limit is not None and due[seat] > began + limit:
            now, state = began + limit, stop_thinking(game, state)
        else:
            now = due[seat]
            move = game.choose(game.recall(state, seat), computers[seat], chance)
            applied = apply_move(game, state, seat, move, chance, work.get(seat))
            state, work[seat] = applied.state, applied.work
        yield state


def simulate(
    match: Match, cores: int | None = None, progress: Callable[[int], object] = lambda games: None
) -> list[Share]:
    """Play a match. Each game has a seed of its own, so the result is the same on any number of cores."""
    wins = [Fraction(0)] * len(match.levels)
    for batch_wins in _batches(match, min(cores or _usable_cores(), MOST_CORES)):
        wins = [so_far + more for so_far, more in zip(wins, batch_wins, strict=True)]
        progress(int(sum(batch_wins)))
    return [
        Share(level, float(won / match.games), *interval(float(won / match.games), match.games))
        for level, won in zip(match.levels, wins, strict=True)
    ]


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds for few games and for shares near 0 or 1."""
    spread = DEVIATIONS_FOR_95**2 / games
    centre = (share + spread / 2) / (1 + spread)
    reach = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    # Rounding must not carry an end past the share itself, or outside 0 to 1.
    return max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach))


def _usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)  # a container may be held to fewer than it can see
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _batches(match: Match, cores: int) -> Iterator[list[Fraction]]:
    starts = range(0, match.games, GAMES_IN_A_BATCH)
    workers = min(cores, len(starts))
    if workers == 1:
        yield from map(partial(_play_batch, match), starts)
        return
    # Spawned on every system, since Windows and macOS allow nothing else. Ctrl-C is for the parent alone.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(partial(_play_batch, match), starts)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(match: Match, start: int) -> list[Fraction]:
    game, players = match.game, len(match.levels)
    wins = [Fraction(0)] * players
    for number in range(start, min(start + GAMES_IN_A_BATCH, match.games)):
        seated = [(seat + number) % players for seat in range(players)]
        levels = [match.levels[player] for player in seated]
        *_, end = play(game, match.options, levels, Random(f"{match.seed}/{number}"))
        places = game.rank(match.options, game.scores(end).totals).places
        winners = [player for player, place in zip(seated, places, strict=True) if place == 1]
        for player in winners:
            wins[player] += Fraction(1, len(winners))
    return wins
