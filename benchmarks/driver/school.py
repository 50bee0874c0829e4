"""A whole school on all three games, and how long a table that is no part of it waits for its moves."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import msgspec

from driver import children, figures, machine, servers
from driver.classroom import Classroom
from driver.crowd import GROUPS_AT_ONCE, Crowd, for_each
from driver.devices import SocketDevice, new_id
from driver.figures import MB, Figures, percentile_ms, ratio
from driver.processes import Server
from driver.profiling import profiled
from driver.screens import Json, Screen
from driver.settings import SEATS, Settings
from driver.web import Http
from driver.window import WARM_UP, measure

CLASS_SIZE = 30
BYSTANDER_EVERY = 0.1  # seconds between moves
SHEETS = ("nasty", "target-number", "low-score")
COMPUTERS = ("hard", "expert")


class Lesson:
    def __init__(self, port: int, plan: Json, size: int, screen: Callable[..., Screen] = Screen) -> None:
        self._port, self._plan, self._size, self._screen = port, plan, size, screen
        self.screens: list[Screen] = []

    @property
    def teacher(self) -> Screen:
        return self.screens[0]

    @property
    def pupils(self) -> list[Screen]:
        return self.screens[1:]

    async def open(self) -> None:
        http = Http(self._port)
        room = await http.post("/api/rooms", self._plan)
        tokens, joining = [room["token"]], f"/api/rooms/{room['code']}/players"
        for number in range(self._size):
            tokens.append((await http.post(joining, {"name": f"Pupil {number}", "id": new_id()}))["token"])
        http.close()
        for token in tokens:
            self.screens.append(self._screen(self._port, room["code"], token))
            await self.screens[-1].connect()

    async def fill_up_with_computers(self) -> None:
        await self.teacher.act({"type": "shuffle_seats"})
        seating = self.teacher.view["controls"]["seating"]
        short = [number for number, table in enumerate(seating) if len(table["players"]) < SEATS]
        for number, level in zip(short, COMPUTERS, strict=False):
            await self.teacher.act({"type": "add_computer", "table": number, "level": level})

    async def start(self) -> None:
        await self.teacher.act({"type": "start"})
        for pupil in self.pupils:
            await pupil.until(lambda pupil=pupil: pupil.view["table"])

    def hang_up(self) -> None:
        for screen in self.screens:
            screen.hang_up()
            if screen.failure:
                raise screen.failure


@asynccontextmanager
async def bystander(server: Server) -> AsyncIterator[Crowd]:
    crowd = Crowd(server, [Classroom(server.port, SEATS, SocketDevice, teacher_watches=False)])
    async with crowd.seated(0):
        yield crowd


async def run(settings: Settings) -> Figures:
    with servers.deckdice(settings, cores=machine.CORES) as server:
        lessons = await _seat_everyone(server.port, settings.classes)
        pupils = [pupil for lesson in lessons for pupil in lesson.pupils]
        async with bystander(server) as crowd, asyncio.TaskGroup() as tasks:
            starting = tasks.create_task(_start_together(lessons))
            at_start = await measure(crowd, BYSTANDER_EVERY, settings.school_seconds / 4)
            playing = [tasks.create_task(children.play(pupil)) for pupil in pupils]
            all_started = await starting
            await asyncio.sleep(settings.school_seconds / 4)
            for pupil in pupils:
                pupil.waits.clear()
            printing = [tasks.create_task(_print(server.port, settings)) for _ in range(len(lessons) // 2)]
            before = sum(pupil.bytes_received for pupil in pupils)
            with profiled(server, settings.profile, "school"):
                window = await measure(crowd, BYSTANDER_EVERY, settings.school_seconds)
            sent = sum(pupil.bytes_received for pupil in pupils) - before
            for task in playing:
                task.cancel()
            await asyncio.gather(*printing)
        for lesson in lessons:
            lesson.hang_up()
    waits, seconds = (
        sorted(wait for pupil in pupils for wait in pupil.waits),
        WARM_UP + settings.school_seconds,
    )
    seen = figures.of_play(crowd, [window])
    return {
        "pupils": len(pupils),
        **{name: seen[name] for name in ("p50_ms", "p99_ms", "max_ms")},
        "start_max_ms": figures.of_play(crowd, [at_start])["max_ms"],
        "all_started_ms": round(1000 * all_started),
        "actions_per_second": ratio(len(waits), seconds, 0),
        "pupils_p50_ms": percentile_ms(waits, 0.5),
        "pupils_p99_ms": percentile_ms(waits, 0.99),
        "sockets_dropped": sum(pupil.dropped for pupil in pupils),
        "megabits_per_second": ratio(8 * sent / MB, seconds, 1),
        "peak_rss_mb": ratio(crowd.peak_rss, MB, 1),
        **{name: seen[name] for name in ("server_core_share", "driver_core_share", "driver_lag_p99_ms")},
    }


async def _seat_everyone(port: int, classes: int) -> list[Lesson]:
    """The classes take the games in turn, and each game's presets in turn."""
    http = Http(port)
    games = msgspec.json.decode(await http.request("GET", "/api/games"))
    http.close()
    lessons, at_once = [], asyncio.Semaphore(GROUPS_AT_ONCE)
    for number in range(classes):
        turn, which = divmod(number, len(games))
        game = games[which]
        options = game["presets"][turn % len(game["presets"])]["options"] | game["classroom_options"]
        lessons.append(Lesson(port, {"game": game["name"], "options": options, "ranks": "top"}, CLASS_SIZE))

    async def come_in(lesson: Lesson) -> None:
        async with at_once:
            await lesson.open()
            await lesson.fill_up_with_computers()

    await for_each(lessons, come_in, "Joining")
    return lessons


async def _start_together(lessons: list[Lesson]) -> float:
    await asyncio.sleep(WARM_UP)
    began = time.perf_counter()
    await for_each(lessons, Lesson.start, "Starting")
    return time.perf_counter() - began


async def _print(port: int, settings: Settings) -> None:
    await asyncio.sleep(WARM_UP + random.random() * settings.school_seconds)
    http = Http(port)
    await http.request("POST", f"/api/sheets/{random.choice(SHEETS)}", b"{}")
    http.close()
