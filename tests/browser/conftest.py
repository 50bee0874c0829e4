import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import HOST, Screen
from tests.harness.needs import require

SHELL = "chromium-headless-shell"  # Playwright's own choice, with no toolbars to draw for each device
NAMES = ["chromium", "chromium-browser", "google-chrome"]
FLAGS = [
    # A name that is not localhost makes the pages an insecure context, as they are at a LAN address.
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]

expect.set_options(timeout=20_000)


# Playwright's event loop must be gone before a test that runs one of its own.
@pytest.fixture(scope="module")
def browser(request):
    names = NAMES if request.node.get_closest_marker("whole_browser") else [SHELL, *NAMES]
    with sync_playwright() as playwright:
        places = [os.environ.get("CHROMIUM"), *map(shutil.which, names), playwright.chromium.executable_path]
        found = next((place for place in places if place and Path(place).exists()), None)
        require(
            found, "Chromium", "Install it, set CHROMIUM to its path, or run `playwright install chromium`."
        )
        running = playwright.chromium.launch(executable_path=found, args=FLAGS)
        yield running
        running.close()


@pytest.fixture
def device(browser, own_server):  # named so that the browsers close before their servers stop
    """Makes a device with a browser of its own. None may log an error or ask another host for anything."""
    screens = []

    def new(server, **options):
        screens.append(Screen(browser, server, **options))
        return screens[-1]

    yield new
    for screen in screens:
        screen.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []
