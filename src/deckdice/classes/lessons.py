"""Lessons that are opened from a class book, and writing what happens in them into it."""

import time
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from deckdice.classes.book import MOST_LESSONS, Book, ClassDetails, LessonSettings, OpenLesson
from deckdice.classes.books import Books, today
from deckdice.classes.changes import AllowTries, BookChange, DeletePupil, EditPupil, changed
from deckdice.classes.entries import GUESTS, Entry, Filed, with_marks
from deckdice.classes.progress import guest_of
from deckdice.rooms.model import actions
from deckdice.rooms.model.codes import device_of, new_token
from deckdice.rooms.model.errors import BadInput, NoSuchRoom, TooMany
from deckdice.rooms.model.parts import Room
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules import planning, roster
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.service import Rooms
from deckdice.wording.messages import Refusal


class Lessons:
    def __init__(self, books: Books, rooms: Rooms) -> None:
        self._books, self._rooms = books, rooms
        self._written: WeakKeyDictionary[LiveRoom, dict[int, int]] = WeakKeyDictionary()  # logs' revisions

    async def open(self, book: Book, settings: LessonSettings, address: str) -> OpenLesson:
        """A class has one lesson at a time. The last is closed, and its work is in the book already."""

        def counted(details: ClassDetails) -> ClassDetails:
            if details.lessons >= MOST_LESSONS:
                raise TooMany("book.too_many_lessons", most=MOST_LESSONS)
            kept = replace(settings, plan=planning.to_play_again(settings.plan))
            return replace(changed(details, AllowTries()), lessons=details.lessons + 1, last_settings=kept)

        def new_room() -> Room:
            room = planning.new_room("class", device_of(token), settings.plan, settings.ranks)
            return replace(
                room,
                roster=book.roster(),
                generated_names=settings.generated_names,
                notation=settings.notation,
            )

        token, book = new_token(), await self._books.edit_details(book.id, counted)
        await self.close(book)
        lesson = OpenLesson(await self._rooms.create(new_room, address), token)
        await self._follow(await self._books.edit(book.id, lambda latest: replace(latest, lesson=lesson)))
        return lesson

    async def room_of(self, book: Book) -> LiveRoom | None:
        with suppress(NoSuchRoom):
            room = await self._rooms.directory.find(book.lesson.code if book.lesson else "")
            # Its code may since have gone to another class.
            if (expected := room.snapshot.room.roster) and expected.book == book.id:
                return room
        return None

    async def close(self, book: Book) -> None:
        if room := await self.room_of(book):
            await self._rooms.delete(room)

    async def change(self, book: Book, change: BookChange) -> Book:
        book = await self._books.edit_details(book.id, lambda details: changed(details, change))
        await self._follow(book)
        if isinstance(change, DeletePupil):
            await self._books.rows.erase_traces()
        return book

    async def seat(self, book: Book, pupil: int, request_id: str | None) -> tuple[str, str]:
        """The room's code, and the pupil's token for it."""
        room = await self.room_of(book)
        if room is None:
            raise Refusal("book.no_lesson")
        token, _ = await self._rooms.admit(
            room.code,
            request_id and f"{request_id} {pupil}",
            lambda device, snapshot, context: roster.seat(snapshot, device, pupil, context),
        )
        return room.code, token

    async def give_work(self, book: Book, guest: str, pupil: int | None) -> None:
        """Give a guest's work to a pupil, with whatever else they do in that lesson, or delete it."""
        names = [filed.name for filed in await self._books.entries(book, GUESTS) if guest_of(filed) == guest]
        if not names:
            raise BadInput("book.no_such_guest")
        if pupil is not None:
            book.details.pupil(pupil)
            lesson, _, player = guest.partition(".")
            if (
                lesson == str(book.details.lessons)
                and player.isdecimal()
                and (room := await self.room_of(book))
            ):
                await room.change(lambda snapshot, _: roster.recognise(snapshot, int(player), pupil))
        await self._books.rows.move_entries(book.id, names, pupil)

    async def write_up(self, room: LiveRoom, device: str, action: actions.Action) -> None:
        """Put into the book whatever an action has left in the room that the book should keep."""
        with suppress(NoSuchRoom):  # the book has just been deleted
            if room.snapshot.caller(device).host:
                await self._remember_settings(room, action)
            elif isinstance(action, actions.ChooseCharacter):
                await self._remember_character(room.snapshot, device, action.character)
            else:
                await self._file_marks(room, room.snapshot.caller(device).players[0])

    async def _file_marks(self, room: LiveRoom, number: int) -> None:
        expected, player, log = (
            room.snapshot.room.roster,
            room.snapshot.player(number),
            room.snapshot.desk(number).log,
        )
        written = self._written.setdefault(room, {})
        if expected and log and written.get(number) != log.revision:
            guest = None if player.pupil else player.name
            entry = Entry("lesson", today(), round(time.time(), 3), with_marks((), log.marks), guest=guest)
            filed = Filed(
                f"{expected.lesson}.{number}.{log.match}", player.pupil or GUESTS, log.revision, entry
            )
            await self._books.rows.put_entry(expected.book, filed.row())
            written[number] = log.revision

    async def _remember_character(self, snapshot: Snapshot, device: str, character: int) -> None:
        pupil = snapshot.player(snapshot.caller(device).players[0]).pupil
        if pupil and (expected := snapshot.room.roster):
            await self._books.edit_details(
                expected.book,
                lambda details: details.with_pupil(replace(details.pupil(pupil), character=character)),
            )

    async def _remember_settings(self, live: LiveRoom, action: actions.Action) -> None:
        room = live.snapshot.room
        assert room.roster
        if isinstance(action, actions.SetPlan | actions.Configure):
            settings = LessonSettings(
                planning.to_play_again(room.plan), room.ranks, room.generated_names, room.notation
            )
            await self._books.edit_details(room.roster.book, lambda old: replace(old, last_settings=settings))
        elif isinstance(action, actions.Support | actions.Rename):
            player = live.snapshot.player(action.player)
            if player.pupil:
                edit = (
                    EditPupil(player.pupil, supports=action.supports)
                    if isinstance(action, actions.Support)
                    else EditPupil(player.pupil, name=player.name)
                )
                await self.change((await self._books.find(room.roster.book)).book, edit)

    async def _follow(self, book: Book) -> None:
        """Until the room has the book as it then stands, which another request may be changing too."""
        while room := await self.room_of(book):
            await room.change(partial(roster.follow, book.roster()))
            followed, book = book, (await self._books.find(book.id)).book
            if book.roster() == followed.roster():
                break
