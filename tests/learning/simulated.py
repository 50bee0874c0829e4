"""Pupils who get each answer wrong by chance. `python -m tests.learning.simulated` tabulates them."""

from collections import Counter
from random import Random

from deckdice.learning.evidence import Evidence, Mark, with_marks
from deckdice.learning.summary import summarise

# The answers in one classroom game, by skill.
NASTY = {"place_value": 4, "order_wholes": 4, "add_columns": 3}
LOW_SCORE = {"add_wholes": 9, "add_like_fractions": 14}
DEALS = {"solving-deals": 6}
# Each game that they play, with their chance of getting an answer in it wrong.
PUPILS = {
    "secure, Nasty": [(NASTY, 0.1)],
    "secure, three games": [(NASTY, 0.1), (LOW_SCORE, 0.1), (DEALS, 0.3)],
    "careless, three games": [(NASTY, 0.2), (LOW_SCORE, 0.2), (DEALS, 0.5)],
    "struggling, Nasty": [(NASTY, 0.7)],
    "secure, then struggling at Nasty": [(LOW_SCORE, 0.1), (NASTY, 0.1), (NASTY, 0.7)],
    "passes every deal": [(NASTY, 0.1), (DEALS, 1)],
}


def played(games, chance):
    marks = [
        Mark(skill, chance.random() >= wrong)
        for asked, wrong in games
        for skill, count in asked.items()
        for _ in range(count)
    ]
    return with_marks(Evidence(), marks)


def shares(kind, count):
    """The shares of such pupils who are named, and who are to be watched."""
    chance = Random(0)
    summary = summarise([(number, "", played(PUPILS[kind], chance)) for number in range(count)])
    standings = Counter(pupil.standing for pupil in summary.pupils)
    return standings["needs_help"] / count, standings["watch"] / count


if __name__ == "__main__":
    for kind in PUPILS:
        print("{}: {:.1%} named, {:.1%} watched".format(kind, *shares(kind, 2000)))
