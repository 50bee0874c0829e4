"""A school's real games through the real protocol, and one of them beside boardgame.io.

    python benchmarks/load.py [--json]

docs/performance.md gives the method. Exits with 1 if any measurement failed.
"""

import asyncio
import json
import signal
import sys
from collections.abc import Coroutine
from typing import Any

from driver import (
    abandoned,
    lesson,
    machine,
    postgres,
    report,
    school,
    settings,
    throughput,
    visit,
    whole_class,
)
from driver.failure import describe
from driver.figures import Figures, ratio
from driver.settings import Settings

try:
    from uvloop import new_event_loop
except ImportError:
    from asyncio import new_event_loop


class Benchmark:
    def __init__(self, chosen: Settings) -> None:
        self._settings = chosen
        self._skipped: dict[str, str] = {}
        self._failed: dict[str, str] = {}
        self._variants = list(chosen.variants)
        if "postgres" in self._variants and not (chosen.postgres or postgres.programs()):
            self._variants.remove("postgres")
            self._skipped["postgres"] = "PostgreSQL is not installed, and --postgres was not given"

    def run(self) -> Figures:
        host, scenarios = machine.describe(self._settings.folder), self._settings.scenarios
        loads = {"school": school.run, "whole_class": whole_class.run, "abandoned": abandoned.run}
        found = {
            name: self._attempt(name, run(self._settings)) if name in scenarios else {}
            for name, run in loads.items()
        }
        rates = self._throughput() if {"peer", "throughput"} & set(scenarios) else {}
        lessons = {variant: self._lessons(variant) for variant in self._variants if "lesson" in scenarios}
        visits = self._visits() if "visit" in scenarios else {}
        headline = rates.get("websocket", {})
        return {
            "peer_ratio": headline.get("closed_loop", {}).get("peer_ratio"),
            "peer_ratio_paced": headline.get("paced", {}).get("peer_ratio"),
            "school_p99_ms": found["school"].get("p99_ms"),
            "school_max_ms": found["school"].get("max_ms"),
            **found,
            "throughput": rates,
            "lessons": lessons,
            "growth": {variant: _growth(sizes) for variant, sizes in lessons.items() if len(sizes) > 1},
            "first_visit": visits,
            "machine": host,
            "sizes": {name: getattr(self._settings, name) for name in ("tables", "class_size", "head_start")},
            "skipped": self._skipped,
            "failed": self._failed,
        }

    def _throughput(self) -> Figures:
        rates: Figures = {}
        for variant in self._variants:
            with_peer = "peer" in self._settings.scenarios and "peer" not in rates
            work = throughput.run(self._settings, variant, with_peer=with_peer)
            rates |= self._attempt(f"throughput, {variant}", work)
        for variant in rates.keys() - {"peer"} if "peer" in rates else ():
            for pacing in self._settings.pacings:
                ours, theirs = (rates[name][pacing]["moves_per_cpu_second"] for name in (variant, "peer"))
                rates[variant][pacing]["peer_ratio"] = ratio(ours, theirs, 3)
        return rates

    def _lessons(self, variant: str) -> dict[int, Figures]:
        return {
            pupils: found
            for pupils in self._settings.pupils
            if (
                found := self._attempt(
                    f"{pupils} pupils, {variant}", lesson.run(self._settings, variant, pupils)
                )
            )
        }

    def _visits(self) -> Figures:
        if not visit.chromium():
            self._skipped["visit"] = "chromium is not on the PATH"
            return {}
        return {
            variant: found
            for variant in self._variants
            if (found := self._attempt(f"first visit, {variant}", visit.run(self._settings, variant)))
        }

    def _attempt(self, name: str, work: Coroutine[Any, Any, Figures]) -> Figures:
        """A failure loses only its own figures."""
        print(f"Measuring {name}", file=sys.stderr)
        try:
            with (
                machine.on_cores(machine.DRIVER_CORES),
                asyncio.Runner(loop_factory=new_event_loop) as runner,
            ):
                return runner.run(work)
        except Exception as error:
            self._failed[name] = describe(error)
            print(describe(error), *getattr(error, "__notes__", ()), sep="\n", file=sys.stderr)
            return {}


def _growth(sizes: dict[int, Figures]) -> Figures:
    small, large = sizes[min(sizes)], sizes[max(sizes)]
    return {name: ratio(large[name], small[name]) for name in ("cpu_ms_per_move", "peak_kb_per_pupil")}


def main() -> int:
    chosen = settings.read(__doc__)
    # As for Ctrl-C, so that no server is left running.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    machine.allow_many_connections()
    results = Benchmark(chosen).run()
    if chosen.json:
        print(json.dumps(results, indent=2))
    else:
        report.show(results)
    return 1 if results["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
