from collections import Counter
from typing import get_args

from msgspec.structs import replace

from deckdice.games.core.rounds import CarryOn
from deckdice.games.low_score import moves
from deckdice.games.low_score.cards import deck
from deckdice.games.low_score.options import Calls, Pack
from tests.games.specimens import Specimen, options


class LowScore(Specimen):
    prefix = "low"
    most_seats = 12
    options = options(
        cards=get_args(Pack),
        rounds=[1, 2],
        calls=["any_time", "after_circuit"],
        sums=["off", "all"],
    )
    computed_codes = {"print.low.call.{}": get_args(Calls)}

    def any_move(self, chance):
        a, b = chance.randint(-1, 6), chance.randint(0, 6)
        return chance.choice(
            [
                CarryOn(),
                moves.LiftCurtain(),
                moves.Look((min(a, b), max(a, b))),
                moves.Ready((a, b, 2, 3)),
                moves.Draw(),
                moves.TakeDiscard(),
                moves.Swap(a),
                moves.Discard(),
                moves.Call(),
                moves.StopPlay(),
                moves.NoCall(),
            ]
        )

    def unlisted(self, state, move):
        return move == moves.StopPlay() and state.seating.shared_screen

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


SPECIMEN = LowScore()
