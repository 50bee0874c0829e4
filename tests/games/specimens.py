"""What the conformance suite has to be told about each game: its options, its cards and its secrets."""

from collections import Counter

from hypothesis import strategies as st
from msgspec.structs import replace

from deckdice.games.low_score import moves as low
from deckdice.games.low_score.cards import deck
from deckdice.games.nasty import moves as nasty
from deckdice.games.results import CarryOn
from deckdice.games.target_number import moves as target

UNLISTED = (target.Merge, target.Factorial, target.Undo, target.Answer, target.AskHint, target.Release)


def any_move(chance):
    """Of any game, and often out of range."""
    a, b = chance.randint(-1, 6), chance.randint(0, 6)
    return chance.choice(
        [
            CarryOn(),
            *(nasty.Roll(), nasty.Place(a), nasty.Give(a)),
            *(low.LiftCurtain(), low.Look((min(a, b), max(a, b))), low.Ready((a, b, 2, 3)), low.Draw()),
            *(low.TakeDiscard(), low.Swap(a), low.Discard(), low.Call()),
            *(target.Merge(abs(a), chance.choice("+-*/^"), b), target.Factorial(b), target.Undo(b)),
            *(
                target.Answer(f"{a}+{b}"),
                target.AskHint("check"),
                target.Pass(),
                target.Claim(),
                target.Release(),
            ),
        ]
    )


def options(**fields):
    return st.fixed_dictionaries({name: st.sampled_from(list(values)) for name, values in fields.items()})


class Nasty:
    most_seats = 30
    options = options(
        die=["0-9", "1-6"],
        squares=range(2, 7),
        decimals=range(4),
        goal=["largest", "smallest", "average"],
        rounds=[1, 2],
        pass_limit=[None, 1, 2],
        sums=[False, True],
    ).filter(lambda chosen: chosen["decimals"] < chosen["squares"])

    def unlisted(self, state, move):
        return False

    def check_conserved(self, state):
        rolled = [event.digit for event in state.log if isinstance(event, nasty.Rolled)]
        written = [digit for board in state.boards for digit in board.digits if digit is not None]
        assert Counter(rolled) == Counter(written + [state.digit] * (state.digit is not None))
        assert set(rolled) <= set(state.options.faces)

    def with_secrets_changed(self, state, seat, chance):
        """There are none: a roll does not exist until it is made."""
        assert state.digit is None or state.phase in ("decide", "passed")
        return state


class LowScore:
    most_seats = 12
    options = options(
        cards=["halves", "whole", "mixed"],
        rounds=[1, 2],
        calls=["any_time", "after_circuit"],
        sums=["off", "all"],
    )

    def unlisted(self, state, move):
        return False

    def check_conserved(self, state):
        held = [state.held.card] if state.held else []
        in_hands = [card for hand in state.hands for card in hand.cards]
        everything = Counter([*in_hands, *held, *state.draw_pile, *state.discards])
        assert everything == Counter(deck(state.options.cards, len(state.hands)))

    def with_secrets_changed(self, state, seat, chance):
        def other(cards):
            return tuple(card and chance.choice(deck(state.options.cards, 2)) for card in cards)

        state = replace(state, draw_pile=other(state.draw_pile))
        if state.phase in ("results", "over"):
            return state
        hands = []
        for owner, hand in enumerate(state.hands):
            seen = hand.looking if owner == seat else ()
            cards = tuple(card if at in seen else other([card])[0] for at, card in enumerate(hand.cards))
            memories = (
                {} if owner == seat else {"first_look": other(hand.first_look), "drawn": other(hand.drawn)}
            )
            hands.append(replace(hand, cards=cards, **memories))
        held = state.held
        if held and held.source == "draw" and (state.player != seat or state.behind_curtain(seat)):
            held = replace(held, card=other([held.card])[0])
        callers = (
            state.callers if state.seating.shared_screen else tuple(c for c in state.callers if c == seat)
        )
        return replace(state, hands=tuple(hands), held=held, callers=callers)


class TargetNumber:
    most_seats = 8
    options = options(
        junior=[False, True],
        numbers=["whole", "integers", "fractions"],
        operations=["+-", "+-*", "+-/", "+-*/"],
        advanced=[False, False, True],
        winning=["race", "together"],
        difficulty=["any", "easy", "adaptive"],
    )

    def unlisted(self, state, move):
        return isinstance(move, (*UNLISTED, target.Claim)) and state.phase == "thinking"

    def check_conserved(self, state):
        cards = [*state.deck, *state.deal.cards, state.deal.target]
        assert len(set(cards)) == len(cards) == 40 - 6 * (state.round - 1)

    def with_secrets_changed(self, state, seat, chance):
        state = replace(state, deck=tuple(chance.choices(["AS", "7H", "10D"], k=len(state.deck))))
        if state.phase != "thinking":
            return state
        return replace(state, deal=replace(state.deal, ways=()), answers=())


SPECIMENS = {"nasty": Nasty(), "low-score": LowScore(), "target-number": TargetNumber()}
