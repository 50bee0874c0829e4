"""A simulated term. `python -m tests.classes.simulated` tabulates what the book makes of each kind of child.

They answer real questions, which the real marker marks. How often they slip is our invention.
"""

from collections import Counter
from datetime import date, timedelta
from functools import cache
from itertools import cycle
from random import Random

from deckdice.classes.book import Pupil
from deckdice.classes.entries import Entry, Filed, with_marks
from deckdice.classes.progress import pupil_progress
from deckdice.learning.answers import answer
from deckdice.learning.marking.mistaken import mistaken_answer
from deckdice.learning.moves import SumAnswer, SumSkip
from deckdice.learning.practice.aims import Aim, question_for
from deckdice.learning.skills import Skill
from deckdice.learning.workbook import Workbook, attempt
from deckdice.wording.encoding import encode_data
from deckdice.wording.numerals import Numeral, unit
from tests.harness.books import new_book

WEEKS, LEARNS_IN = 12, 7
# A skill, its level, its answers in each week's game, and the misconception that a child may have in it.
TOPICS = [
    (Skill.PLACE_VALUE, 4, 4, "face_value"),
    (Skill.ADD_COLUMNS, 3, 3, "forgot_carry"),
    (Skill.ADD_DECIMALS, 2, 3, "lined_up_right"),
    (Skill.ADD_LIKE_FRACTIONS, 1, 6, "added_denominators"),
]
QUESTIONS = 40  # of each topic, for them all to share
# The share of answers in their topic that follow the misconception, by week, and of stray slips in any.
KINDS = {
    "keeps a misconception": (lambda week: 0.8, 0.1),
    "learns": (lambda week: 0.8 * (week < LEARNS_IN), 0.1),
    "only slips": (lambda week: 0, 0.1),
    "slips often": (lambda week: 0, 0.2),
}


@cache
def marks_for(topic, number):
    """For the right answer, the misconception's, and each of some stray slips."""
    skill, level, _, misconception = topic
    asked = question_for(Aim(skill), level, Random(number))
    right = answer(asked.question)

    def marked(text):
        book, mark = attempt([asked], Workbook(), SumAnswer(0, str(text)))
        return mark or attempt([asked], book, SumSkip(0))[1]

    if skill == Skill.PLACE_VALUE:
        strays = [right.value * 10, right.value / 10, right.value + unit(asked.question.place)]
    else:
        strays = [
            right.value + by * unit(place)
            for by in (-1, 1)
            for place in range(-right.decimals, level - 1) or [0]
        ]
    slips = [marked(Numeral(stray, right.decimals)) for stray in strays if stray > 0]
    return (
        marked(right),
        marked(mistaken_answer(asked.question, misconception) or right),
        list(filter(None, slips)),
    )


def term(kind, own_topic, chance, weeks=WEEKS):
    """A child's entries, the latest first."""
    mistaken, slipping = KINDS[kind]
    entries = []
    for week in range(weeks):
        marks = []
        for topic in TOPICS:
            for _ in range(topic[2]):
                right, misconceived, slips = marks_for(topic, chance.randrange(QUESTIONS))
                if topic == own_topic and chance.random() < mistaken(week):
                    marks.append(misconceived)
                else:
                    marks.append(chance.choice(slips) if chance.random() < slipping else right)
        day = date(2026, 9, 7) + timedelta(weeks=week)
        entries.append(Filed(f"{week}.1.1", 1, 1, Entry("lesson", day, week, with_marks((), marks))))
    return entries[::-1]


def export_of(server, names, lessons):
    """A class of every kind of child, as a file to import. Each gives 16 answers a lesson."""
    file, chance = new_book(server, "\n".join(names)).get("/export"), Random(0)
    file["details"]["lessons"] = lessons
    file["entries"] = [
        {"name": f"{filed.entry.at + 1}.{pupil}.1", "pupil": pupil, "entry": filed.entry}
        for pupil, kind in zip(range(1, len(names) + 1), cycle(KINDS))
        for filed in term(kind, chance.choice(TOPICS), chance, lessons)
    ]
    return encode_data(file)


def shares(kind, count):
    chance, seen = Random(0), Counter()
    for number in range(count):
        topic = TOPICS[number % len(TOPICS)]
        entries = term(kind, topic, chance)
        weekly = [
            pupil_progress(Pupil(1, "", 0, (), ""), entries[-week:]).skills for week in range(1, WEEKS + 1)
        ]
        own = [next(each for each in skills if each.skill == topic[0]) for skills in weekly]
        named = [topic[3] in [held.misconception for held in each.misconceptions] for each in own]
        seen["named for it in week 6"] += named[5]
        seen["named for it at the end"] += named[-1]
        seen["shown improving from week 8"] += any(each.standing == "improving" for each in own[LEARNS_IN:])
        seen["needs help with anything at the end"] += any(
            each.standing == "needs_help" for each in weekly[-1]
        )
        seen["needs help in any week"] += any(
            each.standing == "needs_help" for skills in weekly for each in skills
        )
        seen["ready for more in it at the end"] += own[-1].standing == "ready"
    return {name: times / count for name, times in seen.items()}


if __name__ == "__main__":
    for kind in KINDS:
        print(kind, *(f"{name}: {share:.1%}" for name, share in shares(kind, 1000).items()), sep="\n  ")
