"""`deckdice check`, `deckdice solve` and `deckdice deal`."""

import gc
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from deckdice.cli.language import LanguageOption
from deckdice.cli.output import echo
from deckdice.wording.catalogue import english
from deckdice.wording.languages import ENGLISH
from deckdice.wording.phrases import key_of
from deckdice.wording.vocabulary import says

if TYPE_CHECKING:
    from deckdice.games.target_number import Rules

QUICK_CARDS = 5  # with no more, listing every solution needs no progress bar


class NumberKind(StrEnum):
    whole = "whole"
    integers = "integers"
    fractions = "fractions"


class DeckKind(StrEnum):
    primary = "primary"
    first = "first"
    make_24 = "make_24"
    full = "full"
    big_numbers = "big_numbers"


class Difficulty(StrEnum):
    any = "any"
    easy = "easy"
    medium = "medium"
    hard = "hard"


Target = Annotated[int | None, typer.Option(help="The number to make. Only --deck make_24 needs none.")]
Deck = Annotated[DeckKind, typer.Option(help="Play by this deck's rules, which replace any that it fixes.")]
Numbers = Annotated[NumberKind, typer.Option(help="The numbers allowed on the way.")]
Operations = Annotated[str, typer.Option(help="+ and -, with any of * and /.")]
Junior = Annotated[bool, typer.Option("--junior", help="Any three or more of the cards will do.")]
Advanced = Annotated[bool, typer.Option("--advanced", help="Allow powers and factorials.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def check(
    answer: Annotated[str, typer.Argument(help="One expression, or steps such as '9-3=6; 6-2=4'.")],
    cards: Annotated[str, typer.Option(help="The cards, such as '2 3 8 8 9'.")],
    target: Target = None,
    numbers: Numbers = NumberKind.fractions,
    operations: Operations = "+-*/",
    junior: Junior = False,
    advanced: Advanced = False,
    deck: Deck = DeckKind.primary,
    language: LanguageOption = ENGLISH,
    as_json: AsJson = False,
) -> None:
    """Check a Target Number answer. Exits 0 if it is right and 1 if not."""
    from deckdice.games import target_number

    with _bad_arguments():
        rules = target_number.Rules(numbers.value, junior, advanced, operations, deck.value)
        verdict = target_number.check(
            answer, _cards([cards], language), _target(target, deck), rules, language
        )
    report = {"correct": verdict.correct, "code": verdict.code, "message": verdict.message}
    echo(json.dumps(report) if as_json else verdict.message)
    raise typer.Exit(0 if verdict.correct else 1)


def solve(
    cards: Annotated[list[str], typer.Argument(help="From 2 to 6 cards.")],
    target: Target = None,
    every: Annotated[
        bool, typer.Option("--all", help="List the different solutions, easiest first.")
    ] = False,
    numbers: Numbers = NumberKind.fractions,
    operations: Operations = "+-*/",
    junior: Junior = False,
    advanced: Advanced = False,
    deck: Deck = DeckKind.primary,
    as_json: AsJson = False,
) -> None:
    """Solve a Target Number deal. Exits 0 if there is a solution and 1 if not."""
    from deckdice.games import target_number

    with _bad_arguments():
        rules = target_number.Rules(numbers.value, junior, advanced, operations, deck.value)
        hand, target = _cards(cards), _target(target, deck)
        first = target_number.solve(hand, target, rules)
    found = [] if first is None else _every_solution(hand, target, rules) if every else [str(first)]
    failure = (
        None
        if found
        else english("target.none_found" if rules.advanced else "target.impossible", target=target)
    )
    if as_json:
        echo(json.dumps({"solved": bool(found), "solutions": found, "message": failure}))
    else:
        echo(failure or "\n".join(f"{solution} = {target}" for solution in found))
    raise typer.Exit(0 if found else 1)


def deal(
    count: Annotated[int, typer.Option(min=1, max=1000, help="How many deals.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deals.")] = None,
    difficulty: Annotated[Difficulty, typer.Option(help="How hard they should be.")] = Difficulty.any,
    numbers: Numbers = NumberKind.fractions,
    operations: Operations = "+-*/",
    junior: Junior = False,
    advanced: Advanced = False,
    deck: Deck = DeckKind.primary,
    as_json: AsJson = False,
) -> None:
    """Deal Target Number cards that can be solved, one deal to a line."""
    from deckdice.games import target_number
    from deckdice.games.target_number.solving.bands import BANDS

    with _bad_arguments():
        rules = target_number.Rules(numbers.value, junior, advanced, operations, deck.value)
    chance, level = Random(seed), next((band for band in BANDS if band == difficulty), None)
    for _ in range(count):
        dealt = target_number.random_deal(chance, rules, level)
        if as_json:
            echo(json.dumps({"cards": dealt.cards, "target": dealt.target}))
        else:
            echo(english("target.puzzle", target=dealt.target, cards=" ".join(map(str, dealt.cards))))


def _target(given: int | None, deck: DeckKind) -> int:
    if given is None and deck is not DeckKind.make_24:
        raise ValueError(english("target.bad.no_target"))
    return 24 if given is None else given


def _every_solution(cards: list[int], target: int, rules: "Rules") -> list[str]:
    from rich.console import Console
    from rich.progress import Progress

    from deckdice.games.target_number.maths.terms import written
    from deckdice.games.target_number.solving.difficulty import every_route
    from deckdice.games.target_number.solving.variety import different

    console, slow = Console(stderr=True), len(cards) > QUICK_CARDS
    if slow:
        typer.echo(english("target.listing"), err=True)  # at once, since a log shows no bar
    shown = slow and console.is_terminal
    with _no_sweeping(), Progress(console=console, transient=True, disable=not shown) as progress:
        return list(map(written, different(every_route(cards, target, rules), tracked=progress.track)))


@contextmanager
def _no_sweeping() -> Iterator[None]:
    """A long listing keeps nearly all that it makes, so looking for garbage only wastes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _cards(given: Iterable[str], language: str = ENGLISH) -> list[int]:
    words = " ".join(given).replace(",", " ").split()
    try:
        return [1 if word.isalpha() and says(key_of(word), "ace", language) else int(word) for word in words]
    except ValueError:
        raise ValueError(english("target.bad.not_whole")) from None


@contextmanager
def _bad_arguments() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
