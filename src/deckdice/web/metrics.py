"""Figures for Prometheus. They are counts alone: no label holds a name, a code, a token or an address."""

from collections.abc import Iterator, Sized

from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from deckdice.rooms.runtime.counters import COUNTERS
from deckdice.rooms.runtime.queues import WORK_QUEUES
from deckdice.rooms.runtime.service import Rooms
from deckdice.web.refusals import REFUSED


class Figures(Collector):
    """Read when asked for, so that a move pays for nothing but adding one."""

    def __init__(self, rooms: Rooms, connections: Sized) -> None:
        self._rooms, self._connections = rooms, connections

    def collect(self) -> Iterator[Metric]:
        live = self._rooms.directory.live.values()
        for name, meaning, value in (
            ("connections", "Open connections", len(self._connections)),
            ("devices", "Devices with a socket or a poll open", sum(len(room.watchers) for room in live)),
            ("rooms_loaded", "Rooms in this node's memory", len(live)),
            ("rooms_stored", "Rooms in the database", self._rooms.housekeeping.rooms_stored),
        ):
            yield GaugeMetricFamily(f"deckdice_{name}", meaning, value)
        for name, meaning, value in (
            ("actions", "Actions by people that were stored", COUNTERS.actions),
            ("due_work", "Computers' moves, deadlines and late seatings that were stored", COUNTERS.due_work),
            ("conflicts", "Writes that lost to another node's", COUNTERS.conflicts),
            ("repairs", "Tables found damaged", COUNTERS.repairs),
        ):
            yield CounterMetricFamily(f"deckdice_{name}", meaning, value)
        jobs = GaugeMetricFamily("deckdice_jobs", "Long work, running or waiting", labels=["kind"])
        for queue in WORK_QUEUES:
            jobs.add_metric([queue.name], queue.jobs)
        yield jobs
        refusals = CounterMetricFamily("deckdice_refusals", "Requests refused or failed", labels=["status"])
        for status, count in REFUSED.items():
            refusals.add_metric([str(status)], count)
        yield refusals


def watch(registry: CollectorRegistry, rooms: Rooms, connections: Sized) -> None:
    registry.register(Figures(rooms, connections))
    ProcessCollector(registry=registry)
