"""What to run, and at what size."""

import argparse
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SEATS = 4
SCENARIOS = ("school", "whole_class", "abandoned", "peer", "throughput", "lesson", "visit")
VARIANTS = ("websocket", "polling", "postgres")
PACINGS = {"closed_loop": None, "paced": 1.0}  # seconds between one table's moves


@dataclass(frozen=True)
class Settings:
    json: bool
    scenarios: list[str]
    variants: list[str]
    pacings: list[str]
    classes: int
    school_seconds: float
    deal_pupils: list[int]
    deal_pace: float
    abandoned: int
    tables: int
    pupils: list[int]
    class_size: int
    seconds: float
    turns: int
    lesson_seconds: float
    head_start: int
    settle: float
    visits: int
    postgres: str | None
    postgres_pid: int | None
    folder: Path
    profile: Path | None


def read(description: str | None) -> Settings:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)

    def option(name: str, default: Any, meaning: str, **more: Any) -> None:
        many = isinstance(default, list)
        shown = " ".join(map(str, default)) if many else default
        meaning += "" if default is None else f" (default: {shown})"
        parser.add_argument(name, default=default, help=meaning, nargs="+" if many else None, **more)

    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    option("--scenarios", list(SCENARIOS), "`peer` is `throughput` beside the peer", choices=SCENARIOS)
    option("--variants", list(VARIANTS), "transport and storage", choices=VARIANTS)
    option("--pacings", list(PACINGS), "for throughput", choices=PACINGS)
    option("--classes", 100, "classes of 30 in the school", type=int)
    option("--school-seconds", 60, "measured in the school", type=float)
    option("--deal-pupils", [30, 200], "the sizes of class on one deal", type=int)
    option("--deal-pace", 1, "multiplies those pupils' thinking time", type=float)
    option("--abandoned", 5000, "home games that are left", type=int)
    option("--tables", 250, "tables of four, for throughput", type=int)
    option("--pupils", [400, 4000], "the size of each lesson", type=int)
    option("--class-size", 32, "pupils in a room", type=int)
    option("--seconds", 12, "measured for each throughput figure", type=float)
    option("--turns", 3, "windows into which those seconds are split", type=int)
    option("--lesson-seconds", 15, "measured in each lesson", type=float)
    option("--head-start", 48, "most moves that a table makes before measuring", type=int)
    option("--settle", 3, "seconds between closing the rooms and reading memory", type=float)
    option("--visits", 3, "first visits, each in a new browser", type=int)
    option("--postgres", None, "a database to use, in place of starting one", metavar="URL")
    option("--postgres-pid", None, "that database's main process, to read its CPU", type=int)
    option("--folder", Path(tempfile.gettempdir()), "where databases go", type=Path)
    option("--profile", None, "a folder for py-spy's stacks of our server, a file a window", type=Path)
    settings = Settings(**vars(parser.parse_args()))
    if any(count <= 0 or count % SEATS for count in (*settings.pupils, settings.class_size)):
        parser.error(f"--pupils and --class-size take multiples of {SEATS}")
    if min(settings.tables, settings.seconds, settings.turns, settings.lesson_seconds, settings.visits) <= 0:
        parser.error("sizes and times must be above 0")
    return settings
