from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckdice.games.target_number import Rules, check
from deckdice.games.target_number.checking.checker import LONGEST_ANSWER
from deckdice.games.target_number.maths.arithmetic import Fault, calculate
from deckdice.games.target_number.maths.terms import Step, steps_of, value_of, written

USUAL, WHOLE, JUNIOR, ADVANCED = Rules(), Rules("whole"), Rules(junior=True), Rules(advanced=True)
DEAL = "2 3 8 8 9 → 4"


def verdict(answer, deal=DEAL, rules=USUAL):
    *cards, target = map(int, deal.replace("→", "").split())
    return check(answer, cards, target, rules)


@pytest.mark.parametrize(
    "answer",
    [
        "(9-3)*(8/8)-2",
        "(9 − 3) × (8 ÷ 8) − 2 = 4",
        "4 = [9–3] X (8/8) – 2",
        "=(9-3)*(8/8)-2",
        "(9-3)(8/8)-2",
        "{9—3}·(8:8)‐2=",
        "(9-3)*(8/8)-2 = ?",
        "(9-3)*(8/8)-2 = 4!",
        "（９－３）＊（８／８）－２＝４",
        "(٩-٣)×(٨÷٨)-٢",
        "(9➖3)✖️(8➗8)➖2",
        "\ufeff(9\u00a0-\u200b3)\t*(8/8)-2\u200e\r\n",
        "(9 minus 3) times (8 divided by 8) take away 2 equals 4",
        "8 ÷ 8 = 1, 9 - 3 = 6, 6 x 1 = 6, 6 - 2 = 4",
        "8/8=1,9-3=6,6x1=6,6-2=4",
        "8/8=1 9-3=6 6x1=6 6-2=4",
        "8/8=1\r\n9-3=6\r\n\r\n6x1=6\u20286-2=4\n4",
        "1) 8/8=1\n2) 9-3=6\n3. 6x1=6\nStep 4: 6-2=4\nAnswer: 4",
        "8/8=1. 9-3=6. 6x1=6 and then 6-2=4.",
        "8/8=1 → 9-3=6 -> 6x1=6 => 6-2=4",
        "1=8/8; 6=9-3; 6=6*1; 4=6-2",
        "8/8; 9-3; 6*1-2",
        "3-2=1; 9-8=1; 1+1=2; 8/2=4",
        "(9-3)*(8/8)-2 = 6*1-2 = 6-2 = 4",
        "(9-3)*(8/8)-2\n= 6*1-2\n= 4",
        "9-3-2=4*8/8=4",
        "9-3=6\n-2=4\n+8=12\n-8=4",
        "9-3=6, -2=4, +8=12, -8=4",
        "9-3=6,-2=4,+8=12,-8=4",
        "9\n-3\n-2\n* 8\n÷ 8",
        "2-9=-7\n+3=-4\n8-8=0\n0-(-4)=4",
        "9-3.8/8.6*1-2",
        "(9-3)*(8/8)-2 :-) 👍🏽",
        "(9-3)*(8/8)-2=4 ;) done!",
        "9 takeaway 3 take-away 2 times 8 divide 8",
        "9-3=\n6-2=?\n8-8=\n4+0=",
        "nine take away three is six, then take away two, add eight and take eight",
        "8 and 8 makes 16 and 3 and 9 makes 12 and 16 divide 2 makes 8, 12 take 8 makes 4",
        "8/8 and 9-3 and 6*1-2",
        "First take 3 from 9. Next divide 8 by 8. Multiply 6 by 1, which is 6. 6-2=4, so the answer is 4",
    ],
)
def test_right_however_it_is_typed(answer):
    assert verdict(answer).message == "Yes! That makes 4."


@pytest.mark.parametrize(
    ("deal", "rules", "answer"),
    [
        ("1 4 5 6 10 → 6", USUAL, "10-5=5; 5-4=1;1x1=1;1x6=6"),
        ("1 4 10 8 7 → 8", USUAL, "(4-(10-7)) x A x 8"),
        ("1 4 10 8 7 → 8", USUAL, "(4-(10-7))xAx8"),
        ("4 4 4 9 9 → 10", USUAL, "(4+4/9)*9/4"),
        ("4 4 4 9 9 → 10", USUAL, "4/9=4/9; 4+4/9=40/9; 40/9*9=40; 40/4=10"),
        ("4 4 4 9 9 → 10", USUAL, "4÷9=4/9; 4+4/9=4 4/9; 4 4/9 x 9=40; 40/4=10"),
        ("4 4 4 9 9 → 10", USUAL, "4÷9=4/9; 4+4/9=40/9; 4÷9=4/9; 40/9 ÷ 4/9=10"),
        ("1 2 5 4 1 → 10", USUAL, "5/2=2.5; 2.5*4=10; 10*1*1"),
        ("1 2 5 4 1 → 10", USUAL, "5/2=2,5; 2,5*4=10; 10*1*1"),
        ("1 2 5 4 1 → 10", USUAL, "5÷2=2½; 2½×4=10; 10*1*1"),
        ("1 2 1 2 3 → 3", USUAL, "1/2; 1/2; ½+½=1; 1*3"),
        ("10 10 10 5 5 → 40", USUAL, "10*10*10=1,000; 1,000/5/5=40"),
        ("1 2 3 7 9 → 7", USUAL, "3-7=-4; -4+9=5; 5+2=7; 7x1=7"),
        ("1 2 3 7 9 → 7", USUAL, "3-7=−4; 9+(−4)=5; 5+2=7; 7x1=7"),
        ("1 2 3 7 9 → 7", USUAL, "3-7=-4; -4/2=-2; 9+-2=7; 7/1=7"),
        ("1 2 3 4 7 → 3", USUAL, "7x3=21; 2+1=3; 21/3=7; 7-4=3"),
        ("9 8 8 8 5 → 5", USUAL, "9-8=1; 8/8; 1*1*5"),
        ("8 4 1 → 4", USUAL, "8-4=4/1=4"),
        (DEAL, JUNIOR, "9-3-2"),
        (DEAL, JUNIOR, "9-3-2=4; 8/8=1"),
        ("1 2 3 5 9 → 8", JUNIOR, "1+2=3; 3+5=8"),
        ("1 2 3 5 9 → 8", JUNIOR, "1+2=3; 9-3=6; 3+5=8"),
        ("1 2 3 4 5 → 9", ADVANCED, "3^2*(5-4)*1"),
        ("1 2 3 4 5 → 9", ADVANCED, "3²×(5-4)**1"),
        ("1 2 3 4 5 → 6", ADVANCED, "3!*(5-4)*(2-1)"),
        ("1 2 3 4 5 → 4", ADVANCED, "4^(1/2)+5-3"),
        ("1 2 4 8 → 32", ADVANCED, "1-2=-1; 8⁻¹=1/8; 4÷(1/8)=32"),
        ("3 6 → 120", ADVANCED, "3!!/6"),
    ],
)
def test_right_under_its_rules(deal, rules, answer):
    assert verdict(answer, deal, rules).code == "target.right"


@pytest.mark.parametrize("answer", ["9-3=6-2=4+8=12-8=4", "8/8=1; 9-3=6*1=6-2=4", "3-9=-6+8=2*8=16/2=8"])
def test_chained_equals_signs_count_with_a_note(answer):
    result = verdict(answer, f"2 3 8 8 9 → {answer[-1]}")
    assert result.correct
    assert "is the same as" in result.message


@pytest.mark.parametrize(
    ("deal", "rules", "answer", "says"),
    [
        ("4 4 4 9 9 → 10", WHOLE, "(4+4/9)*9/4", "4 ÷ 9 is not a whole number"),
        ("4 4 4 9 9 → 10", Rules("integers"), "(4+4/9)*9/4", "4 ÷ 9 is not a whole number"),
        ("1 2 3 7 9 → 7", WHOLE, "(3-7+9+2)*1", "3 − 7 goes below zero"),
        (
            "1 2 3 4 7 → 3",
            USUAL,
            "7x3=21; 3/1=3; 21/3=7; 7-4=3",
            "3 is used twice, and you have not used the 2",
        ),
        (DEAL, USUAL, "8+8-8-9+3+2", "8 is used too often"),
        (DEAL, USUAL, "9-3=6; 6+6-8", "used it already"),
        (DEAL, USUAL, "9-3-2", "use both 8s"),
        (DEAL, USUAL, "8/2", "use the 3, one of the 8s and the 9"),
        (DEAL, USUAL, "8/8=1; 9-3-2=4", "You made 1 but did not use it"),
        (DEAL, USUAL, "8; 9-3-2", "use both 8s"),
        (DEAL, JUNIOR, "8/2", "at least 3 cards"),
        (DEAL, JUNIOR, "9-3=6; 8/2=4", "at least 3 cards"),
        (DEAL, USUAL, "9-3=5; 8/8=1; 5-1=4; 4/2=4", "9 − 3 is not 5"),
        (DEAL, USUAL, "9-3=5-2=3", "9 − 3 is not 5"),
        (DEAL, USUAL, "5=9-3", "9 − 3 is not 5"),
        (DEAL, USUAL, "2/3=3/4", "2 ÷ 3 is not 3/4"),
        (DEAL, USUAL, "2/3=0.67", "not exactly 0.67. Write it as 2/3"),
        (DEAL, USUAL, "3-9=6", "order matters"),
        (DEAL, ADVANCED, "3^2=6", "A power multiplies"),
        (DEAL, USUAL, "8/8=0", "divided by itself is 1"),
        (DEAL, USUAL, "9+3+2=15-8=7", "9 + 3 + 2 makes 14, not 15."),
        (DEAL, USUAL, "3+2x8=40-9=31", "makes 19, not 40, because × and ÷"),
        (DEAL, USUAL, "(9-3)*(8/8)-2=5*1-2", "makes 4, not 5 × 1 − 2"),
        (DEAL, USUAL, "9-3=6; 8/8=1", "Keep going! You have 6, 1 and 2 left"),
        (DEAL, JUNIOR, "9-3=6; 6+8=14", "Keep going!"),
        (DEAL, JUNIOR, "9-3+8", "makes 14, not 4"),
        (DEAL, USUAL, "9", "Join your cards"),
        (DEAL, USUAL, "(9-3)*(8/8)-2.5", "no card 2.5."),
        (DEAL, USUAL, "9-3-2.5+8-8", "no card 2.5."),
        (DEAL, USUAL, "1.5*2", "no card 1.5."),
        (DEAL, USUAL, "9/2=4.5; 4.5*3=12", "4.5 × 3 is not 12"),
        (DEAL, USUAL, "9/2=4,5; 4,5+3+8+8", "makes 23,5, not 4"),
        (DEAL, USUAL, "9-3=5.8/8=1", "9 − 3 is not 5."),
        (DEAL, USUAL, "1.9-3=6\n2.8/8=2", "8 ÷ 8 is not 2."),
        (DEAL, USUAL, "9-3=6\n-2=5", "6 − 2 is not 5"),
        (DEAL, USUAL, "3 and 9 makes 13", "3 + 9 is not 13"),
        (DEAL, USUAL, "9-3-2/(8-8)", "divide by zero"),
        (DEAL, USUAL, "9-3*8/8+2", "makes 8, not 4"),
        (DEAL, USUAL, "9-3*8/8+2=4", "makes 8, not 4"),
        (DEAL, USUAL, "9+3*2-8/8=2", "done before"),
        (DEAL, USUAL, "9+3*2+8/8", "done before"),
        (DEAL, USUAL, "9-3=6*1=6-2=4+8=12-8=4", "no card 1"),
        (DEAL, USUAL, "((9-3)*(8/8)-2", "bracket is not closed"),
        (DEAL, USUAL, "9-3)*(8/8)-2", "never opened"),
        (DEAL, USUAL, "9-()", "nothing inside"),
        (DEAL, USUAL, "23-9-8-8", "no card 23. Cards can't be joined"),
        (DEAL, USUAL, "4*(9-8)", "target card"),
        (DEAL, USUAL, "-2+9-3+8-8", "can't turn a card negative"),
        (DEAL, USUAL, "-(2-9)-3+8-8", "minus sign needs a number"),
        (DEAL, USUAL, "9-3-", "missing after the −"),
        (DEAL, USUAL, "*9", "missing before the ×"),
        (DEAL, USUAL, "9 3", "missing before the 3"),
        (DEAL, USUAL, "9 - tree", "“tree”"),
        (DEAL, USUAL, "9-\x00", "can't read"),
        (DEAL, USUAL, "__import__('os')", "don't know"),
        (DEAL, Rules(operations="+-"), "(9-3)(8-8)", "Multiplying is off"),
        (DEAL, Rules(operations="+-*"), "8/8", "Dividing is off"),
        ("2 2 2 8 1 → 1", USUAL, "8/2(2+2)*1", "two ways"),
        ("2 2 2 8 1 → 1", USUAL, "8÷(2)(2+2)*1", "two ways"),
        ("1 2 3 4 5 → 9", USUAL, "3^2*(5-4)*1", "Powers are off"),
        ("1 2 3 4 5 → 9", USUAL, "3²*(5-4)*1", "Powers are off"),
        ("1 2 3 4 5 → 6", USUAL, "3!*(5-4)*(2-1)", "Factorials"),
        ("9 9 9 9 8 → 1", ADVANCED, "9^9^9^9^8", "too large"),
        ("9 9 9 9 8 → 1", ADVANCED, "9!!", "too large"),
        ("9 9 9 9 8 → 1", ADVANCED, "(9-9)^(9-9)", "0^0 has no value"),
        ("9 9 9 9 8 → 1", ADVANCED, "(8-9)!", "whole number has a factorial"),
        ("2 1 2 → 1", ADVANCED, "2^(1/2)", "2^(1/2) does not come out exactly"),
        (DEAL, USUAL, "", "no answer"),
        (DEAL, USUAL, " \n;, ", "no answer"),
        (DEAL, USUAL, "(" * 200, "too many layers"),
        (DEAL, USUAL, "9" * (LONGEST_ANSWER + 1), "too long"),
        # Of two faults, the one that comes first on the page.
        (DEAL, USUAL, "9-3=5; 8/(8", "9 − 3 is not 5"),
        (DEAL, USUAL, "(7-3 $", "no card 7"),
        (DEAL, USUAL, "9 $ 7", "“$”"),
        (DEAL, WHOLE, "3-9+7", "below zero"),
        (DEAL, USUAL, "9^7", "Powers are off"),
    ],
)
def test_wrong_with_its_reason(deal, rules, answer, says):
    result = verdict(answer, deal, rules)
    assert not result.correct
    assert says in result.message


@pytest.mark.parametrize("rules", [USUAL, WHOLE, ADVANCED, Rules(junior=True, advanced=True)], ids=str)
def test_any_lawful_working_is_right_as_steps_and_as_one_expression(rules):
    chance = Random(1)
    for _ in range(400):
        cards = [chance.randint(1, 4) for _ in range(5)]  # small, so that cards and results often coincide
        tiles, steps = list(cards), []
        while len(tiles) > 1:
            chance.shuffle(tiles)
            sign = chance.choice(rules.joins + "!" * (rules.advanced and len(steps) < 4))
            left, right = tiles[0], None if sign == "!" else tiles[1]
            with suppress(Fault):
                made = calculate(sign, value_of(left), None if right is None else value_of(right), rules)
                steps.append(Step(made, sign, left, right))
                tiles[: 1 if right is None else 2] = steps[-1:]
        last = steps[-1]
        if last.value.denominator == 1 and all(len(str(step)) < 30 for step in steps):
            lines = chance.choice(["\n", "; ", ", "]).join(map(str, chance.choice([steps, steps_of(last)])))
            for text in (written(last), lines, lines.replace(" ", "").replace("÷", "/")):
                assert check(text, cards, last.value, rules).correct, (cards, text)
                assert not check(text, [*cards[1:], 11], last.value, rules).correct, (cards, text)


LABELS = ["", "{n}.", "{n}. ", "{n})", "({n}) ", "{n}: ", "{a}) ", "({a})", "{a}. ", "Step {n}: ", "#{n} "]


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize("parting", ["\n", ".\n", ".", ". ", ", ", " ", " then ", " and "])
def test_labels_and_partings_change_no_verdict(label, parting):
    def listed(*steps):
        return parting.join(label.format(n=n + 1, a="abcd"[n]) + step for n, step in enumerate(steps))

    assert verdict(listed("9-3=6", "8/8=1", "6x1=6", "6-2=4") + " 😀").code == "target.right"
    assert verdict(listed("3-2=1", "9-8=1", "1+1=2", "8/2=4") + " :)").code == "target.right"
    assert verdict(listed("9-3=6", "8/8=1", "6x1=7")).message.startswith("6 × 1 is not 7.")


PIECES = [
    *"0123489+-*/^!()=;,. \nxA½²−÷",
    "10",
    "4/9",
    "=4",
    "1,000",
    "0.5",
    "->",
    "Step 1:",
    " and ",
    "\n-",
    "a)",
]
TEXT = st.text(st.characters(exclude_categories=())) | st.lists(st.sampled_from(PIECES), max_size=60).map(
    "".join
)


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(TEXT, st.sampled_from([USUAL, WHOLE, Rules(junior=True, advanced=True)]))
def test_any_text_gets_a_message_that_can_be_sent(text, rules):
    assert check(text, [1, 2, 4, 8, 9], 4, rules).message.encode()


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"12469+-*/()=;", "10", "-2", "=6"]), max_size=25).map("".join))
def test_no_text_solves_an_impossible_deal(text):
    assert not check(text, [1, 9, 9, 10, 10], 6).correct


def test_an_answer_with_countless_readings_is_given_up_on():
    assert not check("1!=1,1!=1;" * 29, [1] * 6, 7, Rules(junior=True, advanced=True)).correct
