import json
import subprocess
import sys
from pathlib import Path

LOAD = Path(__file__).parents[2] / "benchmarks" / "load.py"
TINY = (
    "--scenarios throughput lesson --variants websocket polling --pacings closed_loop --tables 2 --pupils 8"
    " --class-size 8 --seconds 1 --turns 1 --lesson-seconds 2 --settle 0 --head-start 200"
)
TINY_SCHOOL = (
    "--scenarios school whole_class abandoned --classes 3 --school-seconds 2 --deal-pupils 8 --deal-pace 0.02"
    " --abandoned 8 --settle 0 --lesson-seconds 0.5"
)


def measured(folder, arguments):
    command = [sys.executable, LOAD, "--json", "--folder", folder, *arguments.split()]
    run = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def test_the_driver_plays_on_both_transports(tmp_path):
    results = measured(tmp_path, TINY)
    assert next(iter(results.items())) == ("peer_ratio", None)
    for variant in ("websocket", "polling"):
        assert results["throughput"][variant]["closed_loop"]["moves"] > 0
        lesson = results["lessons"][variant]["8"]
        assert lesson["moves"] > 0
        assert 0 < lesson["p50_ms"] <= lesson["p99_ms"]
        assert lesson["peak_rss_mb"] > 0
    assert list(tmp_path.iterdir()) == []


def test_the_driver_plays_a_school_a_whole_class_and_abandoned_games(tmp_path):
    results = measured(tmp_path, TINY_SCHOOL)
    assert 0 < results["school_p99_ms"] <= results["school_max_ms"]
    assert results["school"]["actions_per_second"] > 0
    sent = {name: deal["mb_sent"] for name, deal in results["whole_class"].items()}
    assert 0 < sent["changes 8"] < sent["whole_views 8"]
    assert results["abandoned"]["p99_ms"] > 0
