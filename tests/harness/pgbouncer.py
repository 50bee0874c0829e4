"""A real PgBouncer on loopback, with its default settings, in front of the tests' PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.harness.api import eventually
from tests.harness.needs import require
from tests.harness.nginx import make_certificate
from tests.harness.ports import spare_port
from tests.harness.postgres import PASSWORD

SETTINGS = """
[databases]
* = host=127.0.0.1 port={database_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
pool_mode = {mode}
auth_type = scram-sha-256
auth_file = users
client_tls_sslmode = allow
client_tls_key_file = key.pem
client_tls_cert_file = certificate.pem
"""


@contextmanager
def pgbouncer(postgres, mode="session"):
    """Gives the address of a new database through it, and the file of its certificate."""
    search = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    how = "Install it with `apt install pgbouncer`."
    program = require(shutil.which("pgbouncer", path=search), "PgBouncer", how)
    # It will not run as root, and another user cannot enter pytest's folders.
    with tempfile.TemporaryDirectory(prefix="deckdice-pgbouncer-") as name:
        folder, port = Path(name), spare_port()
        make_certificate(folder)
        (folder / "users").write_text(f'"deckdice" "{PASSWORD}"\n')
        (folder / "settings").write_text(SETTINGS.format(database_port=postgres.port, port=port, mode=mode))
        for path in (folder, *folder.iterdir()) if postgres.user else ():
            shutil.chown(path, postgres.user)

        def listening():
            assert process.poll() is None, (folder / "log").read_text()
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return True

        with (
            (folder / "log").open("w") as log,
            subprocess.Popen([program, "settings"], cwd=folder, user=postgres.user, stderr=log) as process,
        ):
            try:
                eventually(listening)
                url = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
                yield url, folder / "certificate.pem"
            finally:
                process.kill()
