"""One Target Number deal for a whole class, over Wi-Fi that they share."""

import asyncio
import random
import time
from functools import partial

from driver import machine, servers
from driver.children import THINKING, move
from driver.crowd import for_each
from driver.figures import KB, MB, Figures, ratio
from driver.school import Lesson
from driver.screens import PollingScreen, Screen, WiFi
from driver.settings import Settings

MEGABITS = 100
OPTIONS = {"deal": {"cards": [2, 3, 8, 8, 9], "target": 4}, "winning": "together", "results": "asked"}
STEPS = ((4, "-", 1, "6"), (5, "-", 0, "4"), (2, "-", 3, "0"), (6, "+", 7, "4"))
CLIENTS = {"changes": Screen, "whole_views": partial(Screen, changes=False), "polling": PollingScreen}


async def run(settings: Settings) -> dict[str, Figures]:
    """The classes are on one server at once, each with Wi-Fi of its own."""
    with servers.deckdice(settings, cores=machine.CORES) as server:
        async with asyncio.TaskGroup() as tasks:
            deals = {
                f"{client} {size}": tasks.create_task(_deal(server.port, client, size, settings))
                for client in CLIENTS
                for size in settings.deal_pupils
            }
    return {name: deal.result() for name, deal in deals.items()}


async def _deal(port: int, client: str, size: int, settings: Settings) -> Figures:
    plan = {"game": "target-number", "options": OPTIONS, "whole_class": True}
    lesson = Lesson(port, plan, size, partial(CLIENTS[client], wifi=WiFi(MEGABITS)))
    await lesson.open()
    await lesson.start()
    before, carried_on, saw_next = sum(screen.bytes_received for screen in lesson.screens), [], []

    async def think() -> None:
        await asyncio.sleep(random.uniform(*THINKING) * settings.deal_pace)

    async def solve(pupil: Screen) -> None:
        for left, operation, right, result in STEPS:
            await think()
            await pupil.act(move(pupil.view, type="merge", left=left, operation=operation, right=right))
            await think()
            await pupil.act(move(pupil.view, type="result", text=result))
        await pupil.until(lambda: pupil.view["table"]["game"]["phase"] == "results")
        await think()
        carried_on.append(time.perf_counter())
        await pupil.act(move(pupil.view, type="carry_on"))
        await pupil.until(lambda: pupil.view["table"]["game"]["round"] == 2)
        saw_next.append(time.perf_counter())

    await for_each(lesson.pupils, solve, "The deal")
    lesson.hang_up()
    sent = sum(screen.bytes_received for screen in lesson.screens) - before
    return {
        "mb_sent": ratio(sent, MB),
        "kb_per_pupil": ratio(sent / KB, size, 0),
        "kb_per_pupil_before": ratio(before / KB, size, 0),
        "next_deal_ms": round(1000 * (max(saw_next) - max(carried_on))),
        "sockets_dropped": sum(screen.dropped for screen in lesson.screens),
    }
