"""A pupil's first visit, in a real browser with an empty cache and a slow CPU."""

import asyncio
import shutil
import time
from statistics import median
from urllib.parse import urlsplit

from playwright.async_api import Browser, Page, async_playwright

from driver import servers
from driver.devices import new_id
from driver.figures import KB, Figures
from driver.machine import CORES, on_cores
from driver.relay import Relay
from driver.settings import SEATS, Settings
from driver.web import HOST, Http

SLOWDOWN = 4
CLASSMATES = ("Ben", "Chloe", "Dev")
QUIET = 0.5
NAME_FIELD = "form.join input >> nth=-1"
TABLES = {"low-score": ".low-score .card", "target-number": ".target-number .card", "nasty": ".nasty .board"}
KINDS = {"script_kb": ".js", "style_kb": ".css", "wording_kb": ".txt", "font_kb": ".woff2"}

# The form is drawn by the script that handles it, so it is usable from the first frame that shows it.
NOTE_WHEN_USABLE = """
window.usable = new Promise((resolve) => {
  const look = () => document.querySelector("form.join input")
    ? setTimeout(() => resolve(performance.now()))
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
"""
NO_WEBSOCKETS = "window.WebSocket = function () { throw new Error('Blocked'); };"
FILES = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
  .map((entry) => [entry.name, entry.transferSize])"""


def chromium() -> str | None:
    return shutil.which("chromium") or shutil.which("chromium-browser")


async def run(settings: Settings, variant: str) -> Figures:
    """The figures are those of the game that costs most."""
    visits: dict[str, list[dict[str, float]]] = {game: [] for game in TABLES}
    # Chromium slows a page by spinning, which on one core would slow its other processes too.
    with servers.deckdice(settings, on_postgres=variant == "postgres") as server, on_cores(CORES):
        async with asyncio.timeout(90 * settings.visits * len(TABLES)), async_playwright() as playwright:
            for game in [*TABLES] * settings.visits:
                async with await playwright.chromium.launch(executable_path=chromium()) as browser:
                    visit = await _visit(browser, server.port, game, polling=variant == "polling")
                visits[game].append(visit)
    middles = {game: _middles(each) for game, each in visits.items()}
    worst = max(middles, key=lambda game: middles[game]["wire_kb"])
    return {
        **middles[worst],
        **{f"{game.replace('-', '_')}_wire_kb": middle["wire_kb"] for game, middle in middles.items()},
        "usable_ms_by_visit": [visit["usable_ms"] for visit in visits[worst]],
    }


def _middles(visits: list[dict[str, float]]) -> dict[str, float]:
    return {name: median(visit[name] for visit in visits) for name in visits[0]}


async def _visit(browser: Browser, port: int, game: str, *, polling: bool) -> dict[str, float]:
    http, relay = Http(port), Relay(port)
    room = await http.post("/api/rooms", {"game": game, "table_size": SEATS})
    path, teacher = f"/api/rooms/{room['code']}", Http(port, room["token"])
    for name in CLASSMATES:
        await http.post(f"{path}/players", {"name": name})
    page = await _slow_page(browser, polling=polling)
    async with relay.listening() as relay_port:
        await page.goto(f"http://{HOST}:{relay_port}/#/join/{room['code']}", wait_until="commit")
        usable = await page.evaluate("window.usable")
        await page.fill(NAME_FIELD, "Amelia")
        await page.press(NAME_FIELD, "Enter")
        await page.wait_for_selector(".lobby")
        started = time.perf_counter()
        await teacher.post(f"{path}/actions", {"id": new_id(), "action": {"type": "start"}})
        await page.wait_for_selector(TABLES[game])
        table_shown = time.perf_counter()
        await page.evaluate("document.fonts.ready.then(() => {})")
        await asyncio.sleep(QUIET)
        down, up = relay.bytes["down"], relay.bytes["up"]
        files = [(urlsplit(url).path, size) for url, size in await page.evaluate(FILES)]
        await page.close()
    await teacher.request("DELETE", path)
    http.close()
    teacher.close()
    return {
        "wire_kb": round((down + up) / KB, 1),
        "down_kb": round(down / KB, 1),
        **{kind: round(sum(n for f, n in files if f.endswith(end)) / KB, 1) for kind, end in KINDS.items()},
        "usable_ms": round(usable),
        "start_to_table_ms": round(1000 * (table_shown - started)),
    }


async def _slow_page(browser: Browser, *, polling: bool) -> Page:
    page = await browser.new_page()
    await page.add_init_script(NOTE_WHEN_USABLE + (NO_WEBSOCKETS if polling else ""))
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page
