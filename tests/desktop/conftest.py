import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.desktop.computers import Linux, Windows
from tests.desktop.display import Display
from tests.harness.needs import require

SCRIPTS = Path(__file__).parents[2] / "scripts"
COMPILERS = {"windows": ["x86_64-w64-mingw32-gcc"], "linux": ["gcc"], "macos": []}


@pytest.fixture(scope="session")
def download(tmp_path_factory):
    """Gives a system's download, which is built once however many workers ask for it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "downloads"
    folder.mkdir(exist_ok=True)

    def built(system):
        for program in ("micromamba", *COMPILERS[system]):
            require(shutil.which(program), program, "See docs/download.md.")
        with FileLock(folder / f"{system}.lock"):
            if not any(folder.glob(f"deckdice-{system}.*")):
                command = [sys.executable, "-m", "builds", system, "--into", folder]
                subprocess.run(command, cwd=SCRIPTS, check=True, timeout=900)
        (made,) = folder.glob(f"deckdice-{system}.*")
        return made

    return built


@pytest.fixture(scope="module", params=[Windows, Linux], ids=["windows", "linux"])
def switched_on(request, download, tmp_path_factory):
    require((sys.platform, platform.machine()) == ("linux", "x86_64"), "x86-64 Linux", "CI has it.")
    system = request.param.__name__.lower()
    home = tmp_path_factory.mktemp(system)
    with Display() as display:
        computer = request.param(home, display, download(system))
        yield computer
        computer.switch_off()
    shutil.rmtree(home)  # Wine's folder is most of a gigabyte


@pytest.fixture
def computer(switched_on):
    """On which Deck & Dice has never been started."""
    yield switched_on
    switched_on.crash()
    switched_on.forget()
