"""The client's unit tests, in client/tests, run by Node's own test runner."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "client"
FILES = sorted(path.name for path in (CLIENT / "tests").glob("*.test.ts"))
assert FILES, "with no parameters, pytest would skip quietly"


def node(*arguments):
    command = [sys.executable, ROOT / "scripts" / "node_tools.py", "node", *arguments]
    done = subprocess.run(command, cwd=CLIENT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def bundles(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    node("tests/bundle.mjs", folder)
    return folder


@pytest.mark.parametrize("file", FILES)
def test_client(bundles, file):
    bundle = (bundles / file).with_suffix(".mjs")
    report = node("--enable-source-maps", "--test", "--test-reporter=tap", "--test-timeout=120000", bundle)
    assert re.search(r"^# pass [1-9]", report, re.MULTILINE), report
