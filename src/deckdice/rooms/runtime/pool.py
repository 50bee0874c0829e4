"""Worker processes, started as they are needed. Threads would share the interpreter's lock with every move.

The standard library's pool loses all of its jobs when one worker dies, and its workers outlive `kill -9`.
"""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from deckdice.rooms.model.errors import Busy
from deckdice.rooms.runtime import worker

log = logging.getLogger(__name__)

T = TypeVar("T")

DIED = (OSError, EOFError, RuntimeError)  # the last is uvloop's word for a closed pipe


class Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        self._process, self._jobs, self._answers = process, process.stdin, process.stdout

    @classmethod
    async def start(cls) -> "Worker":
        flags = ["-I", "-B"] if sys.flags.isolated else ["-P"]  # the first as in a download
        command = [sys.executable, *flags, "-c", f"from {worker.__name__} import main; main()"]
        started = cls(await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE))
        try:
            await started._answers.readuntil(worker.READY)
        except BaseException:
            await started.stop()
            raise
        return started

    @property
    def alive(self) -> bool:
        return self._process.returncode is None

    async def ask(self, job: bytes) -> Any:
        self._jobs.write(job)
        (length,) = worker.LENGTH.unpack(await self._answers.readexactly(worker.LENGTH.size))
        return pickle.loads(await self._answers.readexactly(length))

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        self._jobs.close()
        await self._process.wait()


class Pool:
    """Until it is opened its jobs run in threads, which on the static site means at once."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._open = False
        self._idle: list[Worker] = []
        self._places = asyncio.Semaphore(size)

    def open(self) -> None:
        self._open = True

    async def close(self) -> None:
        self._open = False
        while self._idle:
            await self._idle.pop().stop()

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """`work` must change nothing, since it is done again if its worker dies."""
        async with self._places:
            # The retry has a new worker, since what killed one may have killed the others, unnoticed as yet.
            for find_worker in (self._free_worker, self._new_worker):
                if not (free := await find_worker()):
                    return await asyncio.get_running_loop().run_in_executor(None, work, *arguments)
                try:
                    return cast(T, await self._ask(free, work, arguments))
                except DIED:
                    log.error("A worker process has died")
        raise Busy("limit.busy")

    async def _free_worker(self) -> Worker | None:
        while self._idle:
            if (idle := self._idle.pop()).alive:
                return idle
            await idle.stop()
        return await self._new_worker()

    async def _new_worker(self) -> Worker | None:
        try:
            return await Worker.start() if self._open else None
        except DIED:
            # A school's policy or virus scanner may forbid it, and the lesson must go on.
            log.exception("A worker process could not be started")
            return None

    async def _ask(self, free: Worker, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        try:
            answer = await free.ask(worker.framed((work, arguments)))
        except BaseException:
            await free.stop()
            raise
        if self._open:
            self._idle.append(free)
        else:
            await free.stop()
        if isinstance(answer, worker.WorkFailed):
            log.error("Long work failed\n%s", answer)
        if isinstance(answer, Exception):
            raise answer
        return answer
