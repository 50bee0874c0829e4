"""Practice that no class book keeps."""

from deckdice.learning.practice import session
from deckdice.learning.practice.aims import QUESTIONS, Aim, Topic, aim_label
from deckdice.learning.practice.session import Practice, PracticeView, Worksheet
from deckdice.protocol.bodies import PracticeRequest, WorksheetRequest


def topics() -> list[Topic]:
    return [Topic(Aim(skill), aim_label(Aim(skill))) for skill in QUESTIONS]


def practise(request: PracticeRequest) -> PracticeView:
    practice = Practice(request.aim, request.seed, request.results)
    for move in request.moves:
        practice, _ = session.after(practice, move) if not practice.finished else (practice, None)
    return session.view_of(practice)


def worksheet(request: WorksheetRequest) -> Worksheet:
    return session.worksheet(request.aim, request.seed)
