"""The package, installed away from its checkout by somebody who has no Node."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from tests.harness.api import client
from tests.harness.needs import require

ROOT = Path(__file__).parents[2]


def test_installed_from_a_git_url_it_serves_the_games(tmp_path):
    git = require(
        os.name == "posix" and (ROOT / ".git").exists() and shutil.which("git"), "git", "Install it."
    )
    tools, installed = tmp_path / "tools", tmp_path / "installed"
    tools.mkdir()
    for program in (git, *filter(None, map(shutil.which, ["sh", "uname"]))):
        (tools / Path(program).name).symlink_to(program)
    environment = os.environ | {"PATH": str(tools)}
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", installed]
    subprocess.run([*install, f"git+{ROOT.as_uri()}"], env=environment, check=True, timeout=300)

    # Dependencies are borrowed. Without `site`, the link among them to the checkout is not followed.
    environment["PYTHONPATH"] = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", installed / "bin/deckdice", "--host", "127.0.0.1", "--port", "0"]
    command += ["--no-browser", "--database", "games.sqlite3"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            http = client(server.stdout.readline().split()[-1])
            assets = re.findall(r'"(static/[^"]+)"', http.get("/").text)
            assert [http.get(f"/{asset}").status_code for asset in assets] == [200] * 2
            assert http.post("/api/rooms", json={"game": "nasty"}).status_code == 201
            assert http.post("/api/sheets/deck", json={}).content.startswith(b"%PDF-")
        finally:
            server.terminate()
