"""The server CPU that it takes to open a class book: its register, and then its progress grid.

python benchmarks/class_book.py [--database postgresql://…] [--lessons 200 2000]
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from driver.processes import Meter

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.classes.simulated import export_of
from tests.harness.books import imported
from tests.harness.server import Server

PUPILS, RUNS, OPENINGS = 35, 5, 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database")
    parser.add_argument("--lessons", type=int, nargs="+", default=[200, 2000])
    given = parser.parse_args()
    settings = {"worker_processes": True}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, given.database, settings, tick=0.5) as server,
    ):
        meter = Meter(server.process.pid)
        for lessons in given.lessons:
            file, costs = export_of(server, [f"Child {n}" for n in range(PUPILS)], lessons), []
            book = imported(server, file)
            for _ in range(RUNS):
                before = meter.cpu_seconds()
                for _ in range(OPENINGS):
                    book.get()
                    book.get("/progress")
                costs.append((meter.cpu_seconds() - before) / OPENINGS)
            print(
                json.dumps(
                    {
                        "lessons": lessons,
                        "cpu_ms": round(1000 * median(costs)),
                        "export_mb": round(len(file) / 1e6, 1),
                    }
                )
            )


if __name__ == "__main__":
    main()
