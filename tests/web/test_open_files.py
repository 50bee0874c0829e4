"""The limit on open files, which is lowered in a process of its own."""

import subprocess
import sys

import pytest

SCRIPT = """
import resource
from deckdice.web.open_files import make_room_for
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1000))
for connections in (500, 20_000):
    print(make_room_for(connections), resource.getrlimit(resource.RLIMIT_NOFILE)[0])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="has no such limit")
def test_the_limit_is_raised_as_far_as_needed_or_the_connections_are_cut_to_fit():
    printed = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True
    ).stdout
    assert printed.splitlines() == ["500 664", "836 1000"]
