"""How long computer players and coaches take, and how long tables of computers make a round.
With --calling, how often fixed rules for calling "Low score!" beat the expert.

Times are CPU time. Each table is measured in a new process, so that its first game starts cold.

    python benchmarks/computers.py [--games N] [--calling [--seats N]] [--json]
"""

import argparse
import json
import multiprocessing
import statistics
import time
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from deckdice.games.core.game import Computer, Level, Seat, Seating
from deckdice.games.low_score.cards import WHOLE
from deckdice.games.low_score.coach import coach as low_score_coach
from deckdice.games.low_score.computer.knowledge import Knowledge
from deckdice.games.low_score.computer.novice import AVERAGE_CARD
from deckdice.games.low_score.moves import Call, Discard, Swap
from deckdice.games.nasty.coach import coach as nasty_coach
from deckdice.games.registry import GAMES
from deckdice.games.simulation import play

Table = tuple[str, int, dict[str, Any]]

COACHES: dict[str, Callable[..., object]] = {"nasty": nasty_coach, "low-score": low_score_coach}
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert")
TABLES: list[Table] = [
    ("nasty", 2, {}),
    ("nasty", 2, {"pass_limit": 2}),
    ("nasty", 2, {"squares": 5, "pass_limit": 2}),
    ("nasty", 2, {"squares": 6, "pass_limit": 3}),
    ("nasty", 30, {"squares": 6}),
    ("nasty", 30, {"squares": 6, "goal": "average"}),
    ("nasty", 2, {"goal": "target"}),
    ("nasty", 30, {"squares": 6, "goal": "target"}),
    ("low-score", 2, {}),
    ("low-score", 12, {"cards": "mixed"}),
    ("low-score", 12, {"cards": "decimals"}),
]


def milliseconds(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    start = time.process_time()
    result = work(*arguments)
    return 1000 * (time.process_time() - start), result


def expert_moves(table: Table, seed: int) -> list[float]:
    name, seats, options = table
    game, chance, times = GAMES[name], Random(seed), []
    state = game.start(game.read_options(options), Seating((Seat("expert"),) * seats), chance)
    while waiting := game.waiting_on(state):
        taken, move = milliseconds(game.choose, game.recall(state, waiting[0]), Computer("expert"), chance)
        times.append(taken)
        state = game.apply(state, waiting[0], move, chance)
    return times


def time_moves(table: Table, games: int) -> dict[str, float]:
    cold = expert_moves(table, 0)
    warm = [taken for seed in range(1, games + 1) for taken in expert_moves(table, seed)]
    return {"cold_move_ms": max(cold), "warm_move_ms": max(warm)}


def time_coach(table: Table, games: int) -> dict[str, float]:
    name, seats, options = table
    game = GAMES[name]
    times = [
        milliseconds(COACHES[name], state, 0)[0]
        for seed in range(games)
        for state in play(game, game.read_options(options), ["medium"] * seats, Random(seed))
        if state.phase == "results"
    ]
    return {"coach_ms": max(times)}


def round_length(level: Level, seats: int, games: int) -> dict[str, Any]:
    game = GAMES["low-score"]
    turns = [
        state.turns / seats
        for seed in range(games)
        for state in play(game, game.read_options({}), [level] * seats, Random(seed))
        if state.phase == "results"
    ]
    return {"level": level, "seats": seats, "mean_turns": statistics.mean(turns), "most_turns": max(turns)}


class Rule(NamedTuple):
    """A person who handles cards as the expert does, and calls whenever their hand looks low enough."""

    most: int  # the highest expected hand to call with
    at_once: bool = False  # at any moment, and before any computer's next move; otherwise as their turn ends


ANY_HAND = 40
RULES = [Rule(most) for most in (ANY_HAND, 15, 12, 9, 6)] + [Rule(most, True) for most in (ANY_HAND, 15, 12)]


def rule_share(rule: Rule, seats: int, games: int, **options: Any) -> float:
    """The rule's share of the wins against experts, playing each run of deals from every seat."""
    game, won = GAMES["low-score"], 0.0
    for number in range(games):
        chance, person = Random(number // seats), number % seats
        seating = Seating(tuple(Seat(None if seat == person else "expert") for seat in range(seats)))
        state = game.start(game.read_options(options), seating, chance)
        while waiting := game.waiting_on(state):
            seat = waiting[0]
            move = game.choose(game.recall(state, seat), Computer("expert", stand_in=seat == person), chance)
            state = game.apply(state, seat, move, chance)
            moment = rule.at_once or (seat == person and isinstance(move, Swap | Discard))
            if moment and Call() in game.choices(state, person):
                hand = Knowledge.of(game.recall(state, person)).hand
                if sum(AVERAGE_CARD if card is None else card for card in hand) <= rule.most * WHOLE:
                    state = game.apply(state, person, Call(), chance)
        places = game.rank(state.options, game.scores(state).totals).places
        won += (places[person] == 1) / places.count(1)
    return won / games


def report_calling(seats: int, games: int, as_json: bool) -> None:
    rows = [
        {"calls": calls, **rule._asdict(), "share": rule_share(rule, seats, games, calls=calls)}
        for calls in ("any_time", "after_circuit")
        for rule in RULES
    ]
    if as_json:
        print(json.dumps({"seats": seats, "rules": rows}))
        return
    print(f"A rule's share of {games} games against experts. An even share is {1 / seats:.1%}.")
    for row in rows:
        when = "at any moment" if row["at_once"] else "after a turn"
        print(f"{row['calls']:14}{row['most']:3} or less, {when:14}{row['share']:7.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the computer players and coaches.")
    parser.add_argument("--games", type=int, default=10, help="games for each measurement")
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--calling", action="store_true", help="play fixed rules for calling against the expert"
    )
    parser.add_argument("--seats", type=int, default=2, choices=range(2, 13), help="with --calling")
    arguments = parser.parse_args()
    if arguments.calling:
        report_calling(arguments.seats, arguments.games, arguments.json)
        return
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        times = [
            {"table": " ".join([table[0], f"seats={table[1]}", *(f"{k}={v}" for k, v in table[2].items())])}
            | fresh.apply(time_moves, (table, arguments.games))
            | fresh.apply(time_coach, (table, arguments.games))
            for table in TABLES
        ]
    lengths = [round_length(level, seats, arguments.games) for level in LEVELS for seats in (2, 4, 12)]
    if arguments.json:
        print(json.dumps({"times": times, "low_score_rounds": lengths}))
        return
    print(f"{'Slowest, in ms':44}{'cold move':>10}{'warm move':>10}{'coach':>8}")
    for row in times:
        print("{table:44}{cold_move_ms:10.0f}{warm_move_ms:10.1f}{coach_ms:8.0f}".format_map(row))
    print("\nTurns each in a round of Low Score")
    for row in lengths:
        print("{level:7}{seats:3} seats: mean {mean_turns:.1f}, most {most_turns:.1f}".format_map(row))


if __name__ == "__main__":
    main()
