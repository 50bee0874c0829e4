"""`deckdice simulate`."""

import json
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from deckdice.wording.catalogue import in_english

if TYPE_CHECKING:
    from deckdice.games.simulation import Match

MOST_GAMES = 1_000_000


def simulate(
    game: Annotated[str, typer.Argument(help="The game, such as nasty.")],
    players: Annotated[
        str, typer.Option(help="The levels, from easy, medium, hard and expert, with commas between.")
    ] = "expert,hard",
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many games to play.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(help="A game option, such as rounds=1. Give as many as you like.")
    ] = None,
    cores: Annotated[
        int | None, typer.Option(min=1, help="How many cores to use.", show_default="all")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play computer players against each other. Seats rotate, and a tie is shared."""
    import msgspec
    from rich.console import Console
    from rich.progress import Progress

    from deckdice.games import simulation

    match = _match(game, players, games, seed, option or [])
    console = Console(stderr=True)
    # On a terminal the bar is cleared away; in a log its last state is kept.
    with Progress(console=console, transient=console.is_terminal, redirect_stdout=False) as progress:
        task = progress.add_task(f"Playing {games:,} of {game}", total=games)
        shares = simulation.simulate(match, cores, lambda done: progress.advance(task, done))
    if as_json:
        report = {"game": game, "games": games, "seed": seed, "players": msgspec.to_builtins(shares)}
        typer.echo(json.dumps(report))
        return
    typer.echo("Player    Wins  95% interval")
    for share in shares:
        typer.echo(f"{share.level:<6}  {share.win_share:>6.1%}  {share.low:.1%} to {share.high:.1%}")


def _match(name: str, players: str, games: int, seed: int, settings: list[str]) -> "Match":
    from deckdice.games.core.game import BadOptions, Level
    from deckdice.games.registry import GAMES
    from deckdice.games.simulation import Match, play

    if name not in GAMES:
        raise typer.BadParameter(f"There is no game called {name!r}. Choose from {', '.join(GAMES)}.")
    game = GAMES[name]
    levels: tuple[Any, ...] = tuple(players.lower().replace(",", " ").split())
    for level in levels:
        if level not in get_args(Level):
            raise typer.BadParameter(
                f"There is no level {level!r}. Choose from {', '.join(get_args(Level))}."
            )
    try:
        options = game.read_options(dict(map(_setting, settings)))
        fewest = game.fewest_rivals(options)
        if not fewest <= len(levels) <= game.most_seats:
            raise typer.BadParameter(f"This game needs from {fewest} to {game.most_seats} players.")
        next(play(game, options, levels, Random(seed)))  # some options are refused only as a game starts
    except BadOptions as refusal:
        raise typer.BadParameter(in_english(refusal.reason)) from None
    return Match(game, options, levels, games, seed)


def _setting(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise typer.BadParameter(f"Write an option as name=value, such as rounds=1, not {text!r}.")
    try:
        setting = name.replace("-", "_"), _value(value)
        json.dumps(setting, ensure_ascii=False).encode()  # bytes that are not text get this far
    except (RecursionError, UnicodeError):
        raise typer.BadParameter(f"The option {name[:40]!r} can't be read.") from None
    return setting


def _value(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text
