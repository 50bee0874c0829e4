"""A class on our server: a teacher, and pupils at tables of four."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Sequence

from driver.devices import Device, new_id
from driver.failure import Failure
from driver.settings import SEATS
from driver.table import Table, until
from driver.web import Http

NAMES = ("Amelia", "Ben", "Chloe", "Dev", "Esme", "Farid", "Grace", "Hugo", "Isla", "Jonah", "Kemi", "Luca")
INVITATION_EVERY = 15
# Only ever sent as a header. The server draws no QR code for an address that means "this computer".
SCHOOL = "games.school.test"


class Classroom:
    def __init__(self, port: int, size: int, device: type[Device], *, teacher_watches: bool) -> None:
        self._port, self._size, self._device, self._teacher_watches = port, size, device, teacher_watches
        self._code = self._token = ""
        self._match = 0
        self._refreshing: asyncio.Task[None] | None = None
        self._pupils: list[Device] = []
        self.devices: list[Device] = []
        self.tables: list[Table] = []

    async def open(self) -> None:
        http = Http(self._port)
        try:
            room = await http.post("/api/rooms", {"game": "nasty", "table_size": SEATS})
            self._code, self._token = room["code"], room["token"]
            tokens = []
            for number in range(self._size):
                name = f"{NAMES[number % len(NAMES)]} {chr(ord('A') + number // len(NAMES))}"
                pupil = await http.post(f"/api/rooms/{self._code}/players", {"name": name, "id": new_id()})
                tokens.append(pupil["token"])
        finally:
            http.close()
        # Connecting afterwards saves sending every arrival round the lobby, which is not being measured.
        self._pupils = [await self._connect(token) for token in tokens]
        if self._teacher_watches:
            screen = await self._connect(self._token)
            self._refreshing = asyncio.create_task(self._refresh_invitation(screen))

    async def start(self) -> None:
        self._match += 1
        await self._as_teacher(
            "POST", "/actions", b'{"id":"%b","action":{"type":"start"}}' % new_id().encode()
        )
        await until(self.devices, lambda: all(device.position >= (self._match,) for device in self.devices))
        self.tables = _tables_of(self._pupils)

    async def close(self) -> None:
        self.hang_up()
        await self._as_teacher("DELETE", "")

    def hang_up(self) -> None:
        if self._refreshing:
            self._refreshing.cancel()
        for device in self.devices:
            device.hang_up()

    async def _connect(self, token: str) -> Device:
        device = self._device(self._port, self._code, token)
        self.devices.append(device)
        await device.connect()
        return device

    async def _refresh_invitation(self, screen: Device) -> None:
        """A teacher's screen does this for as long as it is open."""
        await asyncio.sleep(random.random() * INVITATION_EVERY)
        try:
            while True:
                await self._as_teacher("GET", "/invitation")
                await asyncio.sleep(INVITATION_EVERY)
        except Exception as error:
            screen.fail(error)

    async def _as_teacher(self, method: str, path: str, body: bytes = b"") -> None:
        http = Http(self._port, self._token, SCHOOL)
        try:
            await http.request(method, f"/api/rooms/{self._code}{path}", body)
        finally:
            http.close()


def classrooms(
    port: int, pupils: int, class_size: int, device: type[Device], *, teachers_watch: bool
) -> list[Classroom]:
    sizes = [min(class_size, pupils - first) for first in range(0, pupils, class_size)]
    return [Classroom(port, size, device, teacher_watches=teachers_watch) for size in sizes]


def _tables_of(pupils: Sequence[Device]) -> list[Table]:
    seated = defaultdict(list)
    for pupil in pupils:
        seated[pupil.table.number].append(pupil)
    if any(len(seats) != SEATS for seats in seated.values()):
        raise Failure(f"The class was not seated at tables of {SEATS}")
    return [Table(seats) for seats in seated.values()]
