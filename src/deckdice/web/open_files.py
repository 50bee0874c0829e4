"""The system's limit on open files, each connection being one."""

import sys
from contextlib import suppress

from deckdice.web.uvicorn_internals import TOLD_WHY

SPARE_FILES = TOLD_WHY + 64


def make_room_for(connections: int) -> int:
    """Raise the limit on open files, which is 256 on a Mac, and give the connections that then fit."""
    if sys.platform == "win32":
        return connections
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + SPARE_FILES
    if soft == resource.RLIM_INFINITY:
        return connections
    # macOS says that it has no hard limit, and then refuses more than 10,240.
    for files in (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), min(wanted, 10_240)):
        with suppress(ValueError, OSError):
            if files > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
                soft = files
    return min(connections, max(soft - SPARE_FILES, soft // 4))
