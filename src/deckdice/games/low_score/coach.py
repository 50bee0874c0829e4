"""The most instructive decision of a player's round, judged only on the cards that they had seen."""

from collections.abc import Iterator
from typing import NamedTuple

from deckdice.games.low_score.cards import WHOLE, written
from deckdice.games.low_score.choices import CIRCUITS_WITHOUT_DRAW
from deckdice.games.low_score.computer.expert import SURE_CALL, Expert
from deckdice.games.low_score.computer.knowledge import Knowledge, swapped
from deckdice.games.low_score.moves import Called, Discarded, Drew, Swapped, Took
from deckdice.games.low_score.state import LowScoreState
from deckdice.wording.messages import Message, Value

CLEAR_SLIP = WHOLE  # anything cheaper is a matter of taste
CLEAR_SLIP_IN_CALLING = 2 * WHOLE  # wider, since it rests on guessing other hands
SAFE_CALL = 0.8


class Lesson(NamedTuple):
    slip: bool  # any slip comes before any praise
    weight: float  # how much was at stake
    message: Message


def coach(state: LowScoreState, seat: int) -> Message | None:
    """None if the round ended before the player had anything to decide."""
    if state.phase not in ("results", "over"):
        return None
    lesson = max(_lessons(state, seat), key=lambda each: (each.slip, each.weight), default=None)
    return lesson.message if lesson else None


def _lessons(state: LowScoreState, seat: int) -> Iterator[Lesson]:
    hand, players = state.hands[seat], len(state.hands)
    knowledge = Knowledge(state.options.cards, players, seat, hand.first_look, hand.drawn)
    turns = turns_without_draw = 0
    for event in state.log:
        own = getattr(event, "seat", None) == seat
        if isinstance(event, Drew | Took):
            if own and turns_without_draw < CIRCUITS_WITHOUT_DRAW * players:
                yield from _pick_up(Expert(knowledge), took=isinstance(event, Took))
            turns_without_draw = turns_without_draw + 1 if isinstance(event, Took) else 0
        elif own and isinstance(event, Swapped | Discarded):
            yield from _put_down(Expert(knowledge), event.position if isinstance(event, Swapped) else None)
        elif own and isinstance(event, Called):
            yield _call(Expert(knowledge))
        knowledge.see(event)
        if isinstance(event, Swapped | Discarded):
            turns += 1
            could_call = state.options.calls == "any_time" or turns >= players
            # Only a player who never called, and had the time to, has missed a chance.
            if own and could_call and turns < state.turns and seat not in state.callers:
                yield from _silence(Expert(knowledge))


def _pick_up(expert: Expert, *, took: bool) -> Iterator[Lesson]:
    knowledge = expert.knowledge
    offered = knowledge.discard
    for_taking = expert.cost_of_drawing() - expert.cost_of_taking()
    gain = for_taking if took else -for_taking
    lower = sum(count for value, count in knowledge.unseen.items() if value < offered)
    if gain <= -CLEAR_SLIP and took:
        code = "coach.low.should_draw" if lower else "coach.low.no_gain"
    elif gain <= -CLEAR_SLIP:
        code = "coach.low.should_take" if lower else "coach.low.should_take_lowest"
    elif gain > 0 and took:
        code = "coach.low.good_take" if lower else "coach.low.good_take_lowest"
    elif gain > 0 and lower:
        code = "coach.low.good_draw"
    else:
        return
    yield Lesson(gain < 0, abs(gain), _say(code, knowledge, offered, count=lower))


def _put_down(expert: Expert, position: int | None) -> Iterator[Lesson]:
    knowledge, hand, held = expert.knowledge, expert.hand, expert.knowledge.held
    assert held is not None
    best = expert.position(held, ending=False)
    after = {each: expert.beliefs.expected(swapped(hand, each, held)) for each in expert.positions}
    loss = after[position] - after[best]
    out = None if position is None else hand[position]
    higher = sum(count for value, count in knowledge.unseen.items() if value > held)

    def said(code: str, other: int | None = None) -> Message:
        if other is None:
            return _say(code, knowledge, held, count=higher)
        pack = knowledge.pack
        return _say(
            code, knowledge, held, other=written(other, pack), points=written(abs(other - held), pack)
        )

    if loss >= CLEAR_SLIP:
        worst = None if best is None else hand[best]
        if out is not None and out < held:
            message = said("coach.low.swapped_up", out)
        elif worst is not None and worst > held:
            message = said("coach.low.should_swap" if position is None else "coach.low.wrong_card", worst)
        elif best is None or worst is not None:
            message = said("coach.low.blind_swap")
        else:
            message = said("coach.low.should_try_unknown")
        yield Lesson(True, loss, message)
    elif loss <= 0:
        saved = expert.beliefs.expected(hand) - after[position]
        if position is None:
            yield Lesson(False, 0, said("coach.low.good_discard"))
        elif saved > 0:
            yield Lesson(
                False, saved, said("coach.low.good_try" if out is None else "coach.low.good_swap", out)
            )


def _call(expert: Expert) -> Lesson:
    # Set against the same hands with no call: a child need not expect rivals as quick to call as an expert's.
    showdown, hand = expert.showdown, expert.hand
    chance, gain = showdown.win_chance(hand), showdown.cost_of_showing(hand) - showdown.cost_of_calling(hand)
    if chance < 0.5 and gain <= -CLEAR_SLIP_IN_CALLING:
        return Lesson(True, -gain, _say_chance("coach.low.risky_call", chance))
    if chance < 0.5 or (chance < SAFE_CALL and gain <= -CLEAR_SLIP_IN_CALLING):
        return Lesson(False, -1, _say_chance("coach.low.bold_call", chance))
    return Lesson(False, gain + chance * showdown.average_rival, _say_chance("coach.low.good_call", chance))


def _silence(expert: Expert) -> Iterator[Lesson]:
    chance, gain = expert.showdown.win_chance(expert.hand), expert.gain_from_calling(expert.hand, expert.hand)
    if chance >= SURE_CALL or (chance >= SAFE_CALL and gain >= CLEAR_SLIP_IN_CALLING):
        turn = len(expert.knowledge.own_turns)
        yield Lesson(True, max(gain, CLEAR_SLIP), _say_chance("coach.low.missed_call", chance, turn=turn))


def _say(code: str, knowledge: Knowledge, card: int, **values: Value) -> Message:
    return Message(code, card=written(card, knowledge.pack), unseen=knowledge.unseen.total(), **values)


def _say_chance(code: str, chance: float, **values: int) -> Message:
    # An estimate should never sound like "never" or "always".
    return Message(code, count=min(9, max(1, round(10 * chance))), **values)
