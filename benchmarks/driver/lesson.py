"""Many classes at a move a second per table, with their teachers watching."""

import asyncio

from driver import figures, servers
from driver.classroom import classrooms
from driver.crowd import Crowd
from driver.devices import PollingDevice, SocketDevice
from driver.figures import MB, Figures, ratio
from driver.profiling import profiled
from driver.settings import PACINGS, SEATS, Settings
from driver.window import measure


async def run(settings: Settings, variant: str, pupils: int) -> Figures:
    device = PollingDevice if variant == "polling" else SocketDevice
    with servers.deckdice(settings, on_postgres=variant == "postgres") as server:

        def new_crowd() -> Crowd:
            return Crowd(
                server, classrooms(server.port, pupils, settings.class_size, device, teachers_watch=True)
            )

        crowd, again = new_crowd(), None
        async with crowd.seated(settings.head_start):
            with profiled(server, settings.profile, f"{variant}-lesson-{pupils}"):
                window = await measure(crowd, PACINGS["paced"], settings.lesson_seconds)
        await asyncio.sleep(settings.settle)
        closed_rss = server.meter.rss()
        crowd.peak_rss = max(crowd.peak_rss, closed_rss)
        if variant == "websocket":
            # Memory that the process keeps is no leak if the next lesson is served from it.
            async with (again := new_crowd()).seated(settings.head_start):
                await measure(again, PACINGS["paced"], settings.lesson_seconds)
    play = figures.of_play(crowd, [window])
    del play["by_window"]
    return {
        "moves_per_second_asked": pupils // SEATS,
        **play,
        **figures.of_memory(crowd, pupils),
        "closed_rss_mb": ratio(closed_rss, MB, 1),
        "share_of_memory_returned": ratio(crowd.peak_rss - closed_rss, crowd.peak_rss - crowd.idle_rss),
        "next_lesson_peak_rss_mb": again and ratio(again.peak_rss, MB, 1),
    }
