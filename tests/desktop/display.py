"""A screen with nobody at it, and a mouse."""

import os
import shutil
import subprocess

from tests.harness.api import eventually
from tests.harness.needs import require

ADVICE = "Install it with `apt install xvfb xdotool`."
TITLE = "^Deck & Dice$"


class Display:
    def __enter__(self):
        self._xdotool = require(shutil.which("xdotool"), "xdotool", ADVICE)
        xvfb = [
            require(shutil.which("Xvfb"), "Xvfb", ADVICE),
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
        ]
        self._server = subprocess.Popen(
            [*xvfb, "-screen", "0", "1024x768x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.name = f":{int(self._server.stdout.readline())}"
        return self

    def __exit__(self, *_):
        self._server.terminate()
        self._server.communicate()

    def windows(self, title=TITLE):
        return self._do("search", "--onlyvisible", "--name", title).split()

    def window(self, title=TITLE):
        return eventually(lambda: self.windows(title), 120)[0]

    def press(self, button):
        """Open and Quit share the bottom of the window."""
        for window in self.windows():
            size = dict(line.split("=") for line in self._do("getwindowgeometry", "--shell", window).split())
            if size:
                across = int(size["WIDTH"]) * {"Open": 1, "Quit": 3}[button] // 4
                self._do("mousemove", "--window", window, across, int(size["HEIGHT"]) - 30, "click", 1)

    def answer(self, title, key):
        window = self.window(title)
        self._do("mousemove", "--window", window, 20, 20, "windowfocus", window, "key", key)

    def _do(self, *arguments):
        command, environment = [self._xdotool, *map(str, arguments)], os.environ | {"DISPLAY": self.name}
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60).stdout
