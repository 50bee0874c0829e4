"""Looking at a projector, which nobody can scroll."""

import os
from pathlib import Path

from tests.harness import api

WALL = (1280, 720)
SMALLEST_TYPE = 15  # pixels: a forty-eighth of the wall's height
OFF_THE_WALL = """() => [...document.querySelectorAll('.name, h2, h3, li, p, .button')].filter(each => {
    const box = each.getBoundingClientRect();
    return !each.closest('.unseen') && (box.bottom > innerHeight || box.right > innerWidth || box.top < 0);
}).map(each => each.textContent)"""


def wall_of(device, server, teacher):
    return device(server, size=WALL).take_seat(teacher.projector(), "board")


def look(screen, name):
    """All of it must be on the wall, and large enough. SCREENSHOTS names a folder to save it in."""
    api.eventually(lambda: screen.page.evaluate(OFF_THE_WALL) == [])
    if folder := os.environ.get("SCREENSHOTS"):
        screen.page.screenshot(path=Path(folder) / f"wall-{name}.png")
    assert screen.page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") >= SMALLEST_TYPE, name
