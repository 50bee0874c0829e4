"""Home games with a clock and a computer, each looked at once and then left."""

import asyncio

from driver import figures, machine, servers
from driver.crowd import GROUPS_AT_ONCE, for_each
from driver.figures import MB, Figures, ratio
from driver.school import BYSTANDER_EVERY, bystander
from driver.screens import Screen
from driver.settings import Settings
from driver.web import Http
from driver.window import measure

GAME = {
    "game": "target-number",
    "options": {"minutes": 15, "deck": "first"},
    "home": {"names": "Ann", "computers": ["easy"]},
}


async def run(settings: Settings) -> Figures:
    """Half were open on a page, and half were fetched by a script."""
    with servers.deckdice(settings, cores=machine.CORES) as server:

        async def abandon(first: int) -> None:
            http = Http(server.port)
            for number in range(first, settings.abandoned, GROUPS_AT_ONCE):
                room = await http.post("/api/rooms", GAME)
                screen = Screen(server.port, room["code"], room["token"])
                await (screen.connect() if number % 2 else screen.http.request("GET", f"{screen.room}/view"))
                screen.hang_up()
            http.close()

        await for_each(range(GROUPS_AT_ONCE), abandon, "Opening the games")
        await asyncio.sleep(settings.settle)
        before = server.meter.cpu_seconds()
        await asyncio.sleep(settings.lesson_seconds)
        idle = server.meter.cpu_seconds() - before
        async with bystander(server) as crowd:
            seen = figures.of_play(crowd, [await measure(crowd, BYSTANDER_EVERY, settings.lesson_seconds)])
    return {
        "games": settings.abandoned,
        "idle_core_share": ratio(idle, settings.lesson_seconds, 3),
        **{name: seen[name] for name in ("p50_ms", "p99_ms", "max_ms")},
        "peak_rss_mb": ratio(crowd.peak_rss, MB, 1),
    }
