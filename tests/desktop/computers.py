"""A teacher's computer with a download on it: Linux with nothing on its PATH, or Windows as Wine plays it."""

import os
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil

from tests.harness.api import eventually
from tests.harness.needs import require

WINE_ADVICE = "Install it with `apt install wine wine64`."
FOLDER = "Zoë’s maths & games 数学"


class Computer:
    def __init__(self, home, display, download):
        self.home, self.display, self.download = home, display, download
        self.folder, self._started = home / FOLDER, []
        (tools := home / "tools").mkdir()
        for name in ("xdg-open", "zenity"):
            (tools / name).write_text(f'#!/bin/sh\necho "$*" >> "{home}/{name}"\n')
            (tools / name).chmod(0o755)
        self.environment = {
            "PATH": str(tools),
            "HOME": str(home / "Zoë Müller"),
            "DISPLAY": display.name,
            "LANG": "C.UTF-8",
            "TZ": "Europe/London",
            # Left by some other Python, and not to be followed.
            **dict.fromkeys(["PYTHONHOME", "PYTHONPATH", "TCL_LIBRARY"], str(home / "elsewhere")),
        }
        Path(self.environment["HOME"]).mkdir()
        self.unpack()

    def unpack(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.unpack_archive(self.download, self.folder)

    def upgrade(self):
        """The old copy is thrown away, and the new one put somewhere else."""
        shutil.rmtree(self.folder)
        self.folder = self.folder.with_name(f"{self.folder.name} (2)")
        self.unpack()

    def launch(self, *flags):
        command = [*self.command(), "--host", "127.0.0.1", *map(str, flags)]
        with (self.home / "output").open("a") as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            self._started.append(subprocess.Popen(command, cwd=self.home, env=self.environment, **streams))
        return self._started[-1]

    def start(self, *flags):
        """Returns once it is serving, with `url` set."""
        before = len(self._ports())
        self.process = self.launch(*flags)
        eventually(lambda: len(self._ports()) > before or "ERROR" in self.log() or self.process.poll(), 180)
        assert len(self._ports()) > before, self.log() + (self.home / "output").read_text()
        self.port = int(self._ports()[-1])
        self.url = f"http://127.0.0.1:{self.port}"

    def quit(self, process):
        """Presses Quit until it works, as the window may still be taking shape. Gives the exit status."""
        eventually(lambda: self.display.press("Quit") or process.poll() is not None, 120)
        return process.returncode

    def crash(self):
        """Ends every copy that was started, with no warning."""
        while self._started:
            process = self._started.pop()
            process.kill()
            process.wait()
        eventually(lambda: not self.display.windows())

    def switch_off(self):
        self.crash()

    def forget(self):
        shutil.rmtree(self.data, ignore_errors=True)
        (self.home / "xdg-open").unlink(missing_ok=True)

    def log(self):
        return _text(self.data / "deckdice.log")

    def opened(self):
        """The addresses that the browser has been asked for."""
        return [url.rstrip("/") for url in _text(self.home / "xdg-open").split()]

    def _ports(self):
        return re.findall(r"Serving on port (\d+)\n", self.log())


class Linux(Computer):
    WHEN_KEPT_AWAKE = "cannot be kept awake"  # it tries, but here there is no desktop to ask

    @property
    def data(self):
        return Path(self.environment["HOME"], ".local/share/deckdice")

    @property
    def libraries(self):
        return next(self.folder.glob("deckdice/runtime/lib/python3*/site-packages"))

    @property
    def program(self):
        return self.folder / "deckdice/deckdice"

    def command(self):
        return [self.program]

    def dialogs(self):
        return _text(self.home / "zenity").splitlines()


class Windows(Computer):
    WHEN_KEPT_AWAKE = "Keeping the computer awake"

    def __init__(self, home, display, download):
        self._wine = require(shutil.which("wine"), "Wine", WINE_ADVICE)
        self._wineserver = require(shutil.which("wineserver"), "Wine", WINE_ADVICE)
        super().__init__(home, display, download)
        self._prefix = home / "wine"
        self.environment |= {
            "PATH": f"{self.environment['PATH']}:{os.defpath}",
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # or it offers to download them
            "USER": "Zoë Müller",
        }
        self._prefix.mkdir()
        # Otherwise Wine boots again for each start.
        self._run(self._wineserver, "--persistent=300").check_returncode()
        self._run(self._wine, "wineboot", "--init").check_returncode()
        stand_in = self._prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        if not stand_in.exists():
            source = Path(__file__).with_name("bcryptprimitives.c")
            subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", source, "-o", stand_in], check=True)

    @property
    def data(self):
        return next(self._prefix.glob("drive_c/users/*/AppData/Local")) / "deckdice"

    @property
    def libraries(self):
        return self.folder / "runtime/site-packages"

    @property
    def program(self):
        return self.folder / "deckdice.exe"

    def unpack(self):
        super().unpack()
        (
            self.folder / "runtime/_wmi.pyd"
        ).unlink()  # it calls what Wine 8 lacks, and Python can do without it

    def command(self):
        """As Explorer starts it, with no console and no streams."""
        return [self._wine, "start", "/wait", "/unix", self.program]

    def crash(self):
        # Wine's programs are not children of the command that started them.
        for process in psutil.process_iter(["name", "environ"]):
            ours = (process.info["environ"] or {}).get("WINEPREFIX") == str(self._prefix)
            if ours and process.info["name"] == "deckdice.exe":
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        super().crash()

    def switch_off(self):
        self._run(self._wineserver, "--kill")  # only the programs in this prefix
        super().switch_off()

    def _run(self, *command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.run(command, env=self.environment, timeout=300, **quiet)


def _text(file):
    return file.read_text(encoding="utf-8") if file.exists() else ""
