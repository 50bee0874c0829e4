"""What players choose at set-up."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from deckdice.games.core.game import BadOptions
from deckdice.games.target_number.maths.arithmetic import Numbers, Rules
from deckdice.games.target_number.maths.decks import DECKS, DeckName

Operations = Literal["+-", "+-*", "+-/", "+-*/"]
_rules = cache(Rules)  # which checks its arguments, and is asked for by every view
DealtNumber = Annotated[int, Meta(ge=1, le=999)]


class TargetDeal(Struct, frozen=True, forbid_unknown_fields=True):
    """A deal without its suits: all that a link needs to carry."""

    cards: tuple[DealtNumber, ...]
    target: DealtNumber


class TargetOptions(Struct, frozen=True, forbid_unknown_fields=True):
    junior: bool = False
    numbers: Numbers = "fractions"
    operations: Operations = "+-*/"
    advanced: bool = False
    winning: Literal["race", "together"] = "race"
    minutes: Annotated[int, Meta(ge=1, le=15)] | None = None
    difficulty: Literal["any", "easy", "medium", "hard", "adaptive"] = "any"
    hints: bool = True
    deal: TargetDeal | None = None  # for the first round
    results: Literal["shown", "asked"] = "shown"  # of tapped steps
    deck: DeckName = "primary"
    daily: Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\d$")] | None = None  # a date, for that day's one deal

    @property
    def rules(self) -> Rules:
        return _rules(self.numbers, self.junior, self.advanced, self.operations, self.deck)


def in_force(options: TargetOptions) -> TargetOptions:
    """The options as they will be played: what a deck fixes replaces whatever was asked for."""
    if options.daily:
        options = replace(options, deal=None, winning="together", minutes=None, difficulty="any")
    deck, deal = DECKS[options.deck], options.deal
    if deal is not None:
        if len(deal.cards) != deck.hand:
            raise BadOptions("target.deal.card_count", needed=deck.hand, count=len(deal.cards))
        for card in deal.cards:
            if card not in deck.copies:
                raise BadOptions("target.deal.no_card", number=card)
        targets = deck.targets or deck.copies
        if deal.target not in targets:
            if len(targets) == 1:
                raise BadOptions("target.deal.one_target", target=min(targets))
            raise BadOptions("target.deal.no_target", lowest=min(targets), highest=max(targets))
    return replace(options, **deck.fixed)
