"""What is left to say when every step of an answer is sound."""

from collections.abc import Callable

from deckdice.games.target_number.checking.available import AvailableNumbers, name_cards
from deckdice.games.target_number.maths.arithmetic import Fault, Number, show
from deckdice.games.target_number.maths.terms import Step, Term, cards_of, value_of
from deckdice.wording.messages import Message, all_of


def winning_result(available: AvailableNumbers, shown: Callable[[Number], str]) -> Term:
    """The result that makes the target from enough cards, or a `Fault` that says what is still to do."""
    fewest, target = available.rules.fewest_cards(len(available.dealt)), show(available.target)
    on_target = [result for result in available.results if value_of(result) == available.target]
    if not on_target:
        left = [shown(value_of(each)) for each in (*available.results, *available.cards)]
        if len(left) == 1:
            raise Fault("target.makes", value=left[0], target=target)
        numbers = all_of(*(Message("target.number", number=number) for number in left))
        if any(isinstance(result, Step) for result in available.results):
            raise Fault("target.unfinished", numbers=numbers, target=target)
        raise Fault("target.not_begun", target=target)
    best = max(on_target, key=lambda result: len(cards_of(result)))
    if len(cards_of(best)) >= fewest:
        return best
    if available.rules.allows_spares:
        raise Fault("target.too_few", count=fewest)
    if idle := available.cards + [result for result in available.results if not isinstance(result, Step)]:
        raise Fault("target.unused", cards=name_cards(idle, available.dealt), count=len(idle))
    spare = next(result for result in available.results if result is not best)
    raise Fault("target.result_unused", number=shown(value_of(spare)))
