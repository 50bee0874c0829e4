"""From windows of play to the figures that are reported."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from driver.crowd import Crowd
from driver.window import Window

Figures = dict[str, Any]

KB = 1000
MB = 1000 * KB


def ratio(top: float | None, bottom: float | None, digits: int = 2) -> float | None:
    """None when there is nothing to divide by, as when a window is too short for the CPU clock to tick."""
    return round(top / bottom, digits) if top is not None and bottom else None


def percentile_ms(ordered: Sequence[float], share: float) -> float | None:
    return round(1000 * ordered[ceil(share * len(ordered)) - 1], 1) if ordered else None


def of_play(crowd: Crowd, windows: Sequence[Window]) -> Figures:
    def total(name: str) -> float:
        return sum(getattr(window.used, name) for window in windows)

    moves, seconds, cpu = total("moves"), total("seconds"), total("server_cpu")
    latencies = sorted(latency for window in windows for latency in window.latencies)
    figures = {
        "moves_per_cpu_second": ratio(moves, cpu, 0),
        "by_window": [ratio(window.used.moves, window.used.server_cpu, 0) for window in windows],
        "cpu_ms_per_move": ratio(1000 * cpu, moves, 3),
        "moves": moves,
        "moves_per_second": ratio(moves, seconds, 1),
        "moves_never_sent": sum(window.never_sent for window in windows),
        "games_restarted": total("games"),
        "share_with_head_start": ratio(crowd.groups_spread_out, len(crowd.groups)),
        "kb_sent_per_move": ratio(total("bytes_received") / KB, moves, 1),
        "p50_ms": percentile_ms(latencies, 0.5),
        "p99_ms": percentile_ms(latencies, 0.99),
        "max_ms": percentile_ms(latencies, 1),
        "server_core_share": ratio(cpu, seconds),
        "driver_core_share": ratio(total("driver_cpu"), seconds),
        "driver_lag_p99_ms": percentile_ms(sorted(lag for w in windows for lag in w.driver_lags), 0.99),
    }
    if crowd.server.database:
        figures["database_cpu_ms_per_move"] = ratio(1000 * total("database_cpu"), moves, 3)
        figures["database_core_share"] = ratio(total("database_cpu"), seconds)
    return figures


def of_memory(crowd: Crowd, pupils: int) -> Figures:
    return {
        "idle_rss_mb": ratio(crowd.idle_rss, MB, 1),
        "peak_rss_mb": ratio(crowd.peak_rss, MB, 1),
        "seated_kb_per_pupil": ratio((crowd.seated_rss - crowd.idle_rss) / KB, pupils, 1),
        "peak_kb_per_pupil": ratio((crowd.peak_rss - crowd.idle_rss) / KB, pupils, 1),
    }
