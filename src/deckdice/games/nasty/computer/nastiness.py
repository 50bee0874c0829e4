"""How nasty a computer is, which is apart from how skilful: it only limits the moves to choose from."""

from random import Random
from typing import Literal

from deckdice.games.core.game import Computer, Level
from deckdice.games.nasty.computer import rules_of_thumb
from deckdice.games.nasty.moves import Give, Place
from deckdice.games.nasty.rules import receivers
from deckdice.games.nasty.view import NastyRecall

Nastiness = Literal["kind", "mild", "nasty"]
BY_LEVEL: dict[Level, Nastiness] = {"easy": "kind", "medium": "mild", "hard": "nasty", "expert": "nasty"}


def nastiness_of(recall: NastyRecall, computer: Computer) -> Nastiness:
    if computer.stand_in:
        return "nasty"  # to hold back would be generous at an absent pupil's expense
    return BY_LEVEL[computer.level] if recall.options.nastiness == "level" else recall.options.nastiness


def legal_moves(recall: NastyRecall) -> list[Place | Give]:
    moves: list[Place | Give] = [Place(square) for square in recall.boards[recall.seat].empty_squares]
    if recall.phase == "decide":
        moves += [Give(to) for to in receivers(recall.boards, recall.seat, recall.options.most_passed)]
    return moves


def willing_moves(recall: NastyRecall, nastiness: Nastiness, chance: Random) -> list[Place | Give]:
    moves = legal_moves(recall)
    others = [move.to for move in moves if isinstance(move, Give)]
    if nastiness == "nasty" or not others:
        return moves
    places: list[Place | Give] = [move for move in moves if isinstance(move, Place)]
    if places and (nastiness == "kind" or rules_of_thumb.merit(recall) >= rules_of_thumb.POOR):
        return places
    chance.shuffle(others)  # so that ties do not always fall on the same child
    if nastiness == "mild":
        return [*places, Give(min(others, key=lambda seat: len(recall.boards[seat].passed)))]
    if rules_of_thumb.merit(recall) < 0.5:
        # It does least harm to whoever has the smallest square to hide it in.
        return [Give(max(others, key=lambda seat: recall.boards[seat].empty_squares[-1]))]
    return [Give(min(others, key=rules_of_thumb.standing(recall).__getitem__))]
