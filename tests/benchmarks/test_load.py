import json
import subprocess
import sys
from pathlib import Path

LOAD = Path(__file__).parents[2] / "benchmarks" / "load.py"
TINY = (
    "--scenarios throughput lesson --variants websocket polling --pacings closed_loop --tables 2 --pupils 8"
    " --class-size 8 --seconds 1 --turns 1 --lesson-seconds 2 --settle 0 --head-start 200"
)


def test_the_driver_plays_on_both_transports(tmp_path):
    command = [sys.executable, LOAD, "--json", "--folder", tmp_path, *TINY.split()]
    run = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stderr
    results = json.loads(run.stdout)
    assert next(iter(results.items())) == ("peer_ratio", None)
    for variant in ("websocket", "polling"):
        assert results["throughput"][variant]["closed_loop"]["moves"] > 0
        lesson = results["lessons"][variant]["8"]
        assert lesson["moves"] > 0
        assert 0 < lesson["p50_ms"] <= lesson["p99_ms"]
        assert lesson["peak_rss_mb"] > 0
    assert list(tmp_path.iterdir()) == []
