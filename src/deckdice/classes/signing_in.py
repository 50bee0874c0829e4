"""How a pupil shows who they are: by their card, or by their picture password."""

import hmac
import time
from datetime import date

from msgspec.structs import replace

from deckdice.classes.book import Book, ClassDetails, Pupil
from deckdice.classes.books import Books, today
from deckdice.rooms.model.codes import read_code
from deckdice.rooms.model.errors import NoSuchRoom, NotAllowed, TooMany, UnknownToken

# Counted for each child, so that guessing at one leaves the rest alone. Their card works regardless.
MOST_WRONG_TRIES = 10  # in a day
SIGNED_IN_FOR = 8 * 3600


def by_card(book: Book, card: str) -> str:
    given = read_code(card)
    pupil = next((pupil for pupil in book.details.pupils if hmac.compare_digest(pupil.card, given)), None)
    if pupil is None:
        raise NotAllowed("book.old_card")
    return _token(book, pupil, int(time.time() + SIGNED_IN_FOR))


async def by_password(books: Books, book: Book, number: int, password: tuple[int, ...]) -> str:
    def tried(details: ClassDetails) -> ClassDetails:
        pupil = details.pupil(number)
        if locked_out(pupil):
            raise TooMany("book.too_many_tries")
        if pupil.password == password:
            return details
        return details.with_pupil(replace(pupil, wrong_tries=(today(), _wrong_tries(pupil, today()) + 1)))

    pupil = (await books.edit_details(book.id, tried)).details.pupil(number)
    if pupil.password != password:
        raise NotAllowed("book.wrong_password")
    return _token(book, pupil, int(time.time() + SIGNED_IN_FOR))


async def signed_in(books: Books, token: str) -> tuple[Book, Pupil]:
    try:
        name, number, until, _ = token.split(".")
        stored = await books.find(name)
        pupil = next(each for each in stored.book.details.pupils if str(each.id) == number)
        if hmac.compare_digest(
            token.encode(), _token(stored.book, pupil, int(until)).encode()
        ) and time.time() < int(until):
            return await books.used(stored), pupil
    except (ValueError, StopIteration, NoSuchRoom):
        pass
    raise UnknownToken("book.signed_out")


def locked_out(pupil: Pupil) -> bool:
    return _wrong_tries(pupil, today()) >= MOST_WRONG_TRIES


def _wrong_tries(pupil: Pupil, day: date) -> int:
    return pupil.wrong_tries[1] if pupil.wrong_tries and pupil.wrong_tries[0] == day else 0


def _token(book: Book, pupil: Pupil, until: int) -> str:
    """Signed with the card's secret, so that a new card ends it."""
    claim = f"{book.id}.{pupil.id}.{until}"
    return f"{claim}.{hmac.new(pupil.card.encode(), claim.encode(), 'sha256').hexdigest()[:40]}"
