"""Moves per CPU-second, for us and for the peer."""

from contextlib import AsyncExitStack

from driver import figures, servers
from driver.classroom import classrooms
from driver.crowd import Crowd
from driver.devices import PollingDevice, SocketDevice
from driver.figures import Figures
from driver.peer_match import PeerMatch
from driver.profiling import profiled
from driver.settings import PACINGS, SEATS, Settings
from driver.window import Window, measure


async def run(settings: Settings, variant: str, *, with_peer: bool) -> dict[str, Figures]:
    """The servers take turns on the core, so that a change in the machine's speed falls on both."""
    pupils = settings.tables * SEATS
    device = PollingDevice if variant == "polling" else SocketDevice
    async with AsyncExitStack() as stack:
        crowds = {}
        if with_peer:
            peer = stack.enter_context(servers.peer())
            crowds["peer"] = Crowd(peer, [PeerMatch(peer.port) for _ in range(settings.tables)])
        ours = stack.enter_context(servers.deckdice(settings, on_postgres=variant == "postgres"))
        rooms = classrooms(ours.port, pupils, settings.class_size, device, teachers_watch=False)
        crowds[variant] = Crowd(ours, rooms)
        for crowd in crowds.values():
            await stack.enter_async_context(crowd.seated(settings.head_start))
        found: dict[str, Figures] = {name: {} for name in crowds}
        for pacing in settings.pacings:
            windows: dict[str, list[Window]] = {name: [] for name in crowds}
            for turn in range(settings.turns):
                for name, crowd in crowds.items():
                    folder = None if name == "peer" else settings.profile
                    with profiled(crowd.server, folder, f"{name}-{pacing}-{turn + 1}"):
                        window = await measure(crowd, PACINGS[pacing], settings.seconds / settings.turns)
                    windows[name].append(window)
            for name, crowd in crowds.items():
                found[name][pacing] = figures.of_play(crowd, windows[name])
        for name, crowd in crowds.items():
            found[name]["memory"] = figures.of_memory(crowd, pupils)
    return found
