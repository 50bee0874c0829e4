"""Each game from the home page to the final screen, in Firefox and in WebKit, which is Safari's engine."""

from fractions import Fraction

import pytest

from tests.browser.other_browsers import firefox, webkit
from tests.browser.players import play_until
from tests.browser.screen import GAMES

SUMS_ON = {"nasty": "Children do the sums", "low-score": "Every hand"}


@pytest.fixture(params=[firefox, webkit])
def screen(request, own_server, tmp_path):
    (home := tmp_path / "home").mkdir()
    with request.param(own_server(), home) as opened:
        yield opened


def texts(screen, selector):
    return screen(selector).evaluate_all("found => found.map(element => element.textContent)")


def set_up(screen, game):
    screen.tap(GAMES[game])
    if game in SUMS_ON:
        screen.tap("More options")
        screen.tap(SUMS_ON[game])
        for _ in range(2):
            screen.tap("Rounds: fewer")
    else:
        # With no computer to race, a slow machine cannot lose a deal halfway through typing it.
        screen.tap("Friends on this screen")
    screen.tap(screen(".launch .primary"))
    screen(".seat").wait_for()


def answer(screen, question):
    if question["kind"] == "order":
        numbers = [Fraction(entry["number"]) for entry in question["entries"]]
        for placed, number in enumerate(sorted(numbers, reverse=question["first"] == "largest")):
            screen.tap(screen(f".ordering .row .number >> nth={numbers.index(number)}"))
            screen(f".ordering li:nth-child({placed + 1}) .number").wait_for()
            numbers.remove(number)
        return
    if question["kind"] == "digit":
        digits = question["number"][question["at"] :]
        value = int(digits[0]) * 10 ** (len(digits) - 1)
    else:
        value = sum(map(Fraction, " ".join(question.get("values") or question["addends"]).split()))
    in_columns = question["kind"] == "total" and "/" not in "".join(question["addends"])
    screen.fill(
        "Whole number" if question.get("fractions") and not in_columns else "Your answer", str(value // 1)
    )
    if part := value % 1:
        screen.fill("Numerator", str(part.numerator))
        screen.fill("Denominator", str(part.denominator))


def do_a_round_of_sums(screen, held):
    count = held.table()["sum"]["sum"]["count"]
    for _ in range(count):
        answer(screen, held.table()["sum"]["sum"]["question"])
        screen.tap("Check")
        screen(".remark.right").wait_for()
        screen.tap(screen(".sum .actions .primary"))
        screen(".remark.right").wait_for(state="detached")
    return count


def totals_on(screen):
    # A stacked fraction has no slash of its own.
    return screen(".standing .total").evaluate_all("""totals => totals.map(total => {
        const [top, bottom] = total.querySelectorAll('.fraction span');
        if (!top) return total.textContent.replaceAll(',', '');
        const whole = total.textContent.slice(0, -(top.textContent + bottom.textContent).length);
        return `${whole} ${top.textContent}/${bottom.textContent}`.trim();
    })""")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_the_end(screen, game):
    set_up(screen, game)
    held = screen.api()
    if game in SUMS_ON:
        play_until(game, [screen], ".sum")
        done = do_a_round_of_sums(screen, held)
        (child,) = held.get("/summary")["pupils"]
        assert child["first_tries"] == done > 0
    play_until(game, [screen], ".final")

    table = held.table()
    assert table["over"]
    names = [seat["name"] for seat in table["seats"]]
    places, totals = table["standings"]["places"], table["standings"]["totals"]
    shown_places = [int(text.split()[-1]) for text in texts(screen, ".standing .place")]
    shown = zip(shown_places, texts(screen, ".standing .name"), totals_on(screen), strict=True)
    assert list(shown) == sorted(zip(places, names, totals, strict=True), key=lambda row: row[0])
    assert screen.faults == []
