"""Server processes forked from one that has already done their imports, which take a second each time."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress

IMPORTED_FROM = os.environ.get("PYTHONPATH")


def can_fork():
    """macOS's libraries are not safe to fork, and a test may have pointed Python at other source."""
    return sys.platform == "linux" and os.environ.get("PYTHONPATH") == IMPORTED_FROM


class Fork:
    """Like `Popen` of `python -c program argument`, with its output piped and its errors added to `log`."""

    def __init__(self, program, argument, log):
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(["tests.harness.preloaded"])
        reading, writing = forks.Pipe(duplex=False)
        with reading, writing:
            given = (program, argument, dict(os.environ), writing, log)
            self._process = forks.Process(target=_run, args=given, daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()))
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def communicate(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("the server", timeout)
        self.stdout.close()


def _run(program, argument, environment, output, log):
    os.dup2(output.fileno(), 1)
    with log.open("a") as errors:
        os.dup2(errors.fileno(), 2)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["-c", argument]
    exec(program, {"__name__": "__main__"})
