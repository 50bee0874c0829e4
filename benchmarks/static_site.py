"""How soon a child can play on the static site, on a first visit and on a later one.

    scripts/package site && python benchmarks/static_site.py [--mbit 20] [--runs 3]

The child is as quick as can be: they tap The Nasty Game, Play and Roll the moment that each appears.
"""

import argparse
import json
import shutil
import statistics
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

SITE = Path(__file__).parents[1] / "dist/site"
CHUNK = 16_384
# The longest that the page's own thread is kept from answering a tap.
WATCH = """window.longest = 0; new PerformanceObserver(list => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: 'longtask', buffered: true })"""


class Link:
    """One line that all requests share."""

    def __init__(self, mbit: float) -> None:
        self.sent, self._rate, self._busy = 0, mbit * 1e6 / 8, threading.Lock()

    def carry(self, size: int) -> None:
        with self._busy:
            self.sent += size
            time.sleep(size / self._rate)


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, link: Link, *arguments: Any) -> None:
        self.link = link
        super().__init__(*arguments, directory=str(SITE))

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while chunk := source.read(CHUNK):
            self.link.carry(len(chunk))
            outputfile.write(chunk)

    def log_message(self, *_: Any) -> None:
        pass


def visit(page: Page, url: str, link: Link) -> dict[str, float]:
    link.sent, began = 0, time.monotonic()
    page.add_init_script(WATCH)
    page.goto(url, wait_until="commit")
    page.locator(".game-box").first.wait_for()
    home = time.monotonic() - began
    for control in (".game-box.accent-nasty", ".launch .primary", ".roller:enabled"):
        page.locator(control).dispatch_event("click")
    page.locator(".square.open").first.wait_for(state="attached")
    move = time.monotonic() - began
    while not page.evaluate("Boolean(navigator.serviceWorker.controller)"):
        time.sleep(0.1)
    return {"home_s": home, "first_move_s": move, "mb": link.sent / 1e6, "stall_ms": page.evaluate("longest")}


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the static site's first move.")
    parser.add_argument("--mbit", type=float, default=20, help="the link's speed")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    if not SITE.is_dir():
        parser.error("build the site first, with scripts/package site")
    link = Link(arguments.mbit)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, link))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    visits: dict[str, list[dict[str, float]]] = {"cold": [], "warm": []}
    with sync_playwright() as playwright:
        for _ in range(arguments.runs):
            with TemporaryDirectory() as profile:
                for found in visits.values():
                    browser = playwright.chromium.launch_persistent_context(
                        profile, executable_path=shutil.which("chromium"), args=["--no-proxy-server"]
                    )
                    browser.set_default_timeout(120_000)
                    found.append(visit(browser.new_page(), f"http://127.0.0.1:{server.server_port}/", link))
                    browser.close()
    medians = {
        kind: {figure: round(statistics.median(run[figure] for run in runs), 2) for figure in runs[0]}
        for kind, runs in visits.items()
    }
    print(json.dumps(medians))


if __name__ == "__main__":
    main()
