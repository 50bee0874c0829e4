"""Every screen meets WCAG 2.2 AA, fits a small phone with no text cut off or covered, and suits a finger.

With SCREENSHOTS set to a folder, each is also saved there at phone, tablet and projector size.
"""

import os
from pathlib import Path

import pytest

from tests.browser.scenes import TOURS
from tests.browser.screen import PHONE, PROJECTOR, TABLET
from tests.harness.server import Server

AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"
UNREADABLE = Path(__file__).with_name("unreadable.js").read_text(encoding="utf-8")
NARROWEST = (320, 568)  # also a 1280-pixel screen at 400% zoom
ZOOMED = (640, 360)  # at 200%

VIOLATIONS = """async () => {
    // axe passes over text on a gradient. Without it the felt is at its lightest, which is the worst case.
    document.getElementById('lamplight').hidden = true;
    const found = [];
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    for (const theme of ['dark', 'contrast', 'table']) {
        document.documentElement.dataset.theme = theme;
        const runOnly = theme === 'table' ? tags : ['color-contrast'];
        const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
        found.push(...violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html.slice(0, 120)}`));
    }
    document.getElementById('lamplight').hidden = false;
    return found;
}"""
MISFITS = """() => {
    const small = [...document.querySelectorAll('a, button, input, textarea, summary')].filter(control => {
        const { width, height } = control.getBoundingClientRect();
        return innerWidth >= 360 && width && Math.min(width, height) < 43.5;
    });
    const wide = [document.documentElement, ...document.querySelectorAll('.overview')]
        .filter(box => box.scrollWidth > box.clientWidth);
    return [...small.map(({ outerHTML }) => `small: ${outerHTML.slice(0, 120)}`), ...wide.map(() => 'wide')];
}"""

BELOW_THE_FOLD = """() => [...document.querySelectorAll('.guide, .reminder')]
    .filter(help => help.getBoundingClientRect().bottom + scrollY > innerHeight)
    .map(help => `below the fold: ${help.className}`)"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("server"), idle_wait=2, offline_wait=600, shown_offline=600
    ) as running:
        yield running


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen(device, server, tour):
    screen = device(server, settings={"largeDie": False})
    page, faults, folder = screen.page, [], os.environ.get("SCREENSHOTS")
    for name in tour(screen):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        faults += [f"{name}: {violation}" for violation in page.evaluate(VIOLATIONS)]
        more = [PROJECTOR] * bool(folder) + [ZOOMED] * screen(".reminder").count()
        for size in (*more, NARROWEST, PHONE, TABLET):
            resize(page, size)
            misfits = (
                page.evaluate(MISFITS)[:2] + page.evaluate(UNREADABLE)[:4] + page.evaluate(BELOW_THE_FOLD)
            )
            faults += [f"{name} at {size[0]}: {misfit}" for misfit in misfits]
            if folder and size != NARROWEST:
                page.screenshot(path=Path(folder) / f"{name}-{size[0]}.png")
    assert not faults, "\n".join(faults)
