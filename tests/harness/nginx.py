"""A real nginx on loopback, running the example in deploy/ with only its addresses and files changed."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.harness.api import eventually
from tests.harness.needs import require

EXAMPLE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
CERTIFICATE = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=127.0.0.1"
    " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


def make_certificate(folder):
    openssl = require(shutil.which("openssl"), "openssl", "Install it with `apt install openssl`.")
    subprocess.run([openssl, *CERTIFICATE.split()], cwd=folder, check=True, capture_output=True)


@contextmanager
def nginx(folder, port, upstream_port):
    """Gives the TLS context that trusts it."""
    search = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    program = require(shutil.which("nginx", path=search), "nginx", "Install it with `apt install nginx`.")
    make_certificate(folder)
    site = EXAMPLE.read_text()
    for example, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/deckdice": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert example in site
        site = site.replace(example, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    top = "daemon off; master_process off; pid nginx.pid; error_log nginx.log info; events {}"
    whole = f"{top} http {{ access_log access.log; {temporary}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)

    def listening():
        assert process.poll() is None, (folder / "nginx.log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "nginx.log"]) as process:
        try:
            eventually(listening)
            yield ssl.create_default_context(cafile=folder / "certificate.pem")
        finally:
            process.terminate()
