"""A worker process: it reads pickled jobs from its standard input until that closes, and answers each."""

import gc
import os
import pickle
import signal
import struct
import sys
import traceback
from typing import Any

from deckdice.wording.messages import Refusal

LENGTH = struct.Struct("!Q")  # of the pickle that follows
READY = b"ready\n"
NICENESS = 10


class WorkFailed(Exception):
    """Where a job went wrong, and with what kind of error. The error's own words may quote anything."""


def framed(value: Any) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def answer(job: bytes) -> bytes:
    try:
        work, arguments = pickle.loads(job)
        return framed(work(*arguments))
    except Refusal as refusal:
        return framed(refusal)
    except Exception as error:
        return framed(WorkFailed("".join(traceback.format_tb(error.__traceback__)) + type(error).__name__))


def main() -> None:
    # Ctrl-C reaches the whole group of processes, and it is for the server to say when work is over.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)  # so that moves come first where cores are few
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    reply = READY
    gc.disable()  # a job's garbage is collected once it has been answered
    while True:
        try:
            answers.write(reply)
            answers.flush()
            gc.collect(1)
            (length,) = LENGTH.unpack(jobs.read(LENGTH.size))
        except (OSError, struct.error):
            os._exit(0)  # The server has gone. An ordinary exit would try to write to it again.
        reply = answer(jobs.read(length))
