from collections import Counter
from typing import get_args

from msgspec.structs import replace

from deckdice.games.core.rounds import CarryOn
from deckdice.games.target_number import moves
from deckdice.games.target_number.cards import every_card, value
from deckdice.games.target_number.checking import slips
from deckdice.games.target_number.maths.arithmetic import Numbers
from deckdice.games.target_number.maths.decks import DECKS
from deckdice.games.target_number.solving.bands import Band
from tests.games.specimens import Specimen, options

UNLISTED = (
    moves.Merge,
    moves.Factorial,
    moves.GiveResult,
    moves.Undo,
    moves.Answer,
    moves.AskHint,
    moves.Release,
)
SKILLS = [
    *slips.SKILLS.values(),
    slips.SEVERAL_STEPS,
    slips.EQUALS_SIGN,
    slips.EVERY_CARD,
    slips.ENOUGH_CARDS,
    slips.SOLVING_DEALS,
]
MISCONCEPTIONS = [*slips.EXPLANATIONS, slips.ORDER_OF_OPERATIONS, slips.EQUALS_AS_NEXT_STEP]


class TargetNumber(Specimen):
    prefix = "target"
    most_seats = 8
    options = options(
        deck=list(DECKS),
        junior=[False, True],
        numbers=["whole", "integers", "fractions"],
        operations=["+-", "+-*", "+-/", "+-*/"],
        advanced=[False, False, True],
        winning=["race", "together"],
        difficulty=["any", "easy", "adaptive"],
        daily=[None, None, None, "2026-12-25"],
        results=["shown", "asked"],
    )
    computed_codes = {
        "print.target.level.{}": ["any", *get_args(Band)],
        "print.target.numbers.{}": get_args(Numbers),
        "summary.skill.{}": SKILLS,
        "summary.misconception.{}": MISCONCEPTIONS,
        "summary.advice.{}": [*SKILLS, *MISCONCEPTIONS],
    }
    unworded_options = ("deal", "daily")

    def any_move(self, chance):
        a, b = chance.randint(-1, 6), chance.randint(0, 6)
        return chance.choice(
            [
                CarryOn(),
                moves.Merge(abs(a), chance.choice("+-*/^"), b),
                moves.Factorial(b),
                moves.GiveResult(str(a + b)),
                moves.Undo(b),
                moves.Answer(f"{a}+{b}"),
                moves.AskHint("check"),
                moves.Pass(),
                moves.Claim(),
                moves.Release(),
            ]
        )

    def unlisted(self, state, move):
        return isinstance(move, (*UNLISTED, moves.Claim)) and state.phase == "thinking"

    def check_conserved(self, state):
        deck, whole = DECKS[state.options.deck], Counter(every_card(state.options.deck))
        cards = [*state.deck, *state.deal.cards]
        if deck.targets is None:
            cards.append(state.deal.target)
            assert len(cards) == (6 if state.options.daily else whole.total() - 6 * (state.round - 1))
        else:
            assert len(cards) == deck.hand
            assert value(state.deal.target) in deck.targets
        assert Counter(cards) <= whole

    def with_secrets_changed(self, state, seat, chance):
        state = replace(state, deck=tuple(chance.choices(["AS", "7H", "10D"], k=len(state.deck))))
        if state.phase != "thinking":
            return state
        return replace(state, deal=replace(state.deal, ways=()), answers=())


SPECIMEN = TargetNumber()
