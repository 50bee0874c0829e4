"""One running program for each database, the way to call on it, and the port that it last had."""

import hashlib
import sys
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from deckdice.wording.messages import Refusal

PATIENCE = 60  # seconds: a virus scanner can make a first start very slow
ANY_PROCESS = -1


class Instance:
    """Calls are files, so that no port is opened for them and no other user can make one."""

    def __init__(self, folder: Path, database: str) -> None:
        place = database if "://" in database else str(Path(database).expanduser().resolve())
        self._folder = folder / "desktop" / hashlib.sha256(place.encode(errors="replace")).hexdigest()[:12]
        self._folder.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(self._folder / "lock", blocking=False)
        self._call = self._folder / "call"

    def claim(self, patience: float = PATIENCE) -> bool:
        """True if this is now the running program, and False if another has answered in its place."""
        if self._take_lock():
            return True
        if sys.platform == "win32":
            import ctypes

            # Only the program that was just double-clicked may bring a window to the front.
            ctypes.windll.user32.AllowSetForegroundWindow(ANY_PROCESS)
        self._call.touch()
        give_up = time.monotonic() + patience
        while time.monotonic() < give_up:
            if self._take_lock():  # the other was quitting
                return True
            # Not exists(), which opens the file, and on Windows fails while it is being deleted.
            if self._call not in self._folder.iterdir():
                return False
            time.sleep(0.1)
        self.answer_call()
        raise Refusal("desktop.no_answer")

    def answer_call(self) -> bool:
        """Whether there was one."""
        try:
            self._call.unlink()
        except OSError:
            return False
        return True

    def last_port(self) -> int | None:
        with suppress(OSError, ValueError):
            if 0 < (port := int((self._folder / "port").read_bytes())) < 2**16:
                return port
        return None

    def remember_port(self, port: int) -> None:
        with suppress(OSError):
            (self._folder / "port").write_bytes(b"%d" % port)

    def close(self) -> None:
        self._lock.release()

    def _take_lock(self) -> bool:
        try:
            self._lock.acquire()
        except Timeout:
            return False
        self.answer_call()  # left for a program that has gone
        return True
