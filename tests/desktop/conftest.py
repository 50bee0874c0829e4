import platform
import shutil
import sys

import pytest

from tests.desktop.computers import Linux, Windows
from tests.desktop.display import Display
from tests.harness.builds import built
from tests.harness.needs import require

COMPILERS = {"windows": ["x86_64-w64-mingw32-gcc"], "linux": ["gcc"], "macos": []}


@pytest.fixture(scope="session")
def download(tmp_path_factory):
    def build(system):
        for program in ("micromamba", *COMPILERS[system]):
            require(shutil.which(program), program, "See docs/download.md.")
        return built(system, tmp_path_factory)

    return build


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
