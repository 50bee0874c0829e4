"""A real PostgreSQL of the tests' own, on loopback."""

import asyncio
import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import asyncpg

from tests.harness.api import eventually
from tests.harness.needs import require
from tests.harness.ports import spare_port

PASSWORD = "tangerine-walrus"


def sql(url, statement, *values):
    async def fetch():
        connection = await asyncpg.connect(url)
        try:
            return [tuple(row) for row in await connection.fetch(statement, *values)]
        finally:
            await connection.close()

    return asyncio.run(fetch())


class Postgres:
    def __enter__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        how = "Install it with `apt install postgresql` or `brew install postgresql`."
        self.programs = Path(
            require(shutil.which("initdb") or (debian and debian[-1]), "PostgreSQL", how)
        ).parent
        # PostgreSQL will not run as root, and another user cannot enter pytest's folders.
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="deckdice-postgres-")), spare_port()
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        options = ["--username=deckdice", "--pwfile=password", "--auth=password", "--no-sync", "--no-locale"]
        assert self._run("initdb", "--encoding=UTF8", *options).wait() == 0, self._log()
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def url(self, database="postgres"):
        return f"postgresql://deckdice:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"games_{uuid.uuid4().hex}"
        sql(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        # No test cuts the power, so the system's cache is as good as the disk.
        self.process = self._run("postgres", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F")
        eventually(self._answers, 60)

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(60)

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing answers."""
        rows = sql(self.url(), "SELECT pid FROM pg_stat_activity WHERE application_name = 'deckdice'")

        def tell_all(what):
            for pid in (self.process.pid, *(pid for (pid,) in rows)):
                with suppress(ProcessLookupError):
                    os.kill(pid, what)

        tell_all(signal.SIGSTOP)
        try:
            yield
        finally:
            tell_all(signal.SIGCONT)

    def _run(self, program, *arguments):
        with (self.folder / "log").open("a") as log:
            command = [self.programs / program, "-D", "data", *arguments]
            return subprocess.Popen(command, cwd=self.folder, user=self.user, stdout=log, stderr=log)

    def _answers(self):
        assert self.process.poll() is None, self._log()
        with suppress(OSError, asyncpg.PostgresError):
            return sql(self.url(), "SELECT 1")

    def _log(self):
        return (self.folder / "log").read_text()
