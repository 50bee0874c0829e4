"""Playing each game through its pages alone. A `move` does one thing, if there is anything to do."""

import re

from deckdice.games.target_number import solve
from tests.harness.api import eventually

SKIP = ".sum .tools .quiet"
CARRY_ON = f".results .primary, {SKIP}"


def nasty(screen, turn):
    choices = ".give" if turn % 3 == 0 else ".square.open"
    return any(map(screen.tap_if_there, (".roller:enabled", choices, ".square.open, .give")))


def low_score(screen, turn):
    if turn % 9 == 8 and screen.tap_if_there(".controls .danger:enabled"):
        return True
    pile = ".pile.inviting >> nth=-1" if turn % 2 else ".pile.inviting"
    cards = ".own-hand .slot:enabled:not([aria-pressed=true])"
    first = ".curtain .button, .controls .primary"
    return any(
        map(screen.tap_if_there, (".who .button", first, *([cards, pile] if turn % 3 else [pile, cards])))
    )


def deal_on(screen):
    def numbers(selector):
        labels = screen(selector).evaluate_all("cards => cards.map(card => card.getAttribute('aria-label'))")
        return [int(re.search(r"\d+", label)[0]) for label in labels]

    return numbers(".tiles .card, .typing .card"), numbers(".target .card")[0]


def target_number(screen, turn):
    if screen.tap_if_there(".who .button") or screen.tap_if_there(".tools .primary:enabled"):
        return True
    if screen(".prompt").evaluate_all("all => all.some(each => each.textContent.includes('another way'))"):
        return False
    if screen(".signs .sign").count():
        screen.tap("Type")
    if not screen(".typing").count():
        return False
    screen.fill("Your answer", str(solve(*deal_on(screen))))
    screen.tap("Check")
    screen(".typing").wait_for(state="detached")
    return True


MOVES = {"nasty": nasty, "low-score": low_score, "target-number": target_number}


def play_until(game, screens, selector, also=lambda: None):
    turns = dict.fromkeys(screens, 0)

    def go_round():
        also()
        playing = [screen for screen in screens if not screen(selector).count()]
        for screen in playing:
            if selector == ".sum" or not screen.tap_if_there(SKIP if selector == ".results" else CARRY_ON):
                turns[screen] += MOVES[game](screen, turns[screen])
        return not playing

    eventually(go_round, 180)
