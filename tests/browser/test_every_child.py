"""Playing by keyboard alone, by ear, and with the sums on."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from deckdice.games.target_number import solve
from tests.browser.players import deal_on
from tests.browser.screen import GAMES
from tests.harness import api

LISTEN = """
    window.heard = [];
    window.said = [];
    window.tones = 0;
    new MutationObserver(changes => changes.forEach(({ target, addedNodes }) => {
        if (target.id === 'announcements') heard.push(...[...addedNodes].map(line => line.textContent));
    })).observe(document, { subtree: true, childList: true });
    // A headless browser has no voices, so it is lent one of its own and one from the internet.
    speechSynthesis.getVoices = () => [false, true].map(localService => ({ lang: 'en-GB', localService }));
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = line => { said.push([line.text, line.voice.localService]); line.onend(); };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) { tones++; start.apply(this, when); };
"""


class Keys:
    def __init__(self, screen):
        self.screen, self.keyboard = screen, screen.page.keyboard

    def reach(self, target):
        """Tab round to a control."""
        control = self.screen.control(target) if isinstance(target, str) else target.first
        control.wait_for()
        for _ in range(80):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    def press(self, target, key="Enter"):
        self.reach(target)
        self.keyboard.press(key)

    def write(self, box, text):
        self.press(self.screen(box), "ControlOrMeta+a")
        self.keyboard.press("Backspace")
        self.keyboard.type(text)


def set_up(device, server, game, sums_on):
    screen = device(server).open()
    keys = Keys(screen)
    keys.press(GAMES[game])
    keys.press(screen("summary"))
    sums_on(keys, screen)
    if game != "target-number":
        fewer = screen.control("Rounds: fewer")
        while screen.page.get_by_role("group", name="Rounds").locator("output").inner_text() != "2":
            keys.press(fewer)
    keys.press(screen.control("Play", exact=True))
    screen(".seat").wait_for()
    return screen, keys


def amount(text):
    return sum(map(Fraction, text.split()))


def starting_with(number):
    """As it is shown, which may be in groups."""
    return re.compile("^" + ",?".join(map(re.escape, number)))


def do_sum(keys, screen, question, slips):
    if question["kind"] == "order":
        numbers = sorted((entry["number"] for entry in question["entries"]), key=Fraction)
        for order in (numbers, numbers[::-1])[0 if slips and numbers[0] != numbers[-1] else 1 :]:
            for number in order:
                keys.press(screen(".ordering .row .number").filter(has_text=starting_with(number)))
            keys.press("Check")
            screen(".ordering .row .number, .remark.right").first.wait_for()
        return
    if question["kind"] == "digit":
        right = Fraction(question["number"][question["at"]]) * 10 ** (
            len(question["number"]) - 1 - question["at"]
        )
    else:
        right = sum(map(amount, question.get("values") or question["addends"]))
    for stage, value in [*[("nudged", right + 101), ("picture", right + 203)][:slips], ("right", right)]:
        if screen(".column-entry").count():
            keys.reach(screen(".column-entry input"))
            keys.keyboard.type(str(value).zfill(screen(".digit-box").count())[::-1])
        else:
            keys.write(".entry .whole", str(value // 1))
        if value % 1:
            keys.write(".entry .top", str((value % 1).numerator * 2))
            keys.write(".entry .bottom", str(value.denominator * 2))
        keys.keyboard.press("Enter")
        screen(f".remark.{stage}").wait_for()
        assert screen(".tool").count() == (stage == "picture")


def play_with_sums(screen, keys, move):
    held, sums = screen.api(), 0

    def my_go():
        view = held.view()
        return (view["table"]["over"] or 0 in view["table"]["waiting_on"]) and view

    while not (view := api.eventually(my_go))["table"]["over"]:
        table = view["table"]
        if table["sum"]:
            expect(screen(".sum")).to_contain_text(f"Sum {table['sum']['sum']['index'] + 1} of")
            do_sum(keys, screen, table["sum"]["sum"]["question"], slips=(2, 1, 0)[sums % 3])
            sums += 1
            keys.press(screen.control("Next", exact=True))
            expect(screen(".remark.right")).to_have_count(0)
            continue
        if table["game"]["phase"] == "results":
            keys.press(screen(".results .primary"))
        else:
            move(table["game"])
        api.eventually(lambda before=view["choices"]: held.view()["choices"] != before)
    keys.press("For grown-ups")
    (child,) = held.get("/summary")["pupils"]
    assert child["answers"] == sums > child["first_tries"] > 0
    expect(screen(".summary tbody tr")).to_have_count(1)
    keys.keyboard.press("Escape")
    expect(screen.control("For grown-ups")).to_be_focused()


def test_the_nasty_game_with_sums_by_keyboard(device, server):
    screen, keys = set_up(
        device, server, "nasty", lambda keys, _: keys.press("Children do the sums", "Space")
    )

    def move(game):
        # Focus is already on the next thing to do, so Enter alone plays the game.
        expect(
            screen(".roller:focus" if game["phase"] == "roll" else ".square:focus, .give:focus")
        ).to_be_enabled()
        keys.keyboard.press("Enter")

    play_with_sums(screen, keys, move)


def test_low_score_with_sums_by_keyboard(device, server):
    def every_hand(keys, screen):
        keys.press(screen.page.get_by_role("radio", name="No", exact=True), "ArrowLeft")

    screen, keys = set_up(device, server, "low-score", every_hand)

    def move(game):
        if game["phase"] == "look" and not any(game["hands"][0]):
            keys.press("Card 1")
            keys.press("Card 3")
        elif game["phase"] == "look":
            keys.press("Ready")
        elif game["held"] and game["player"] == 0:
            keys.press(screen(".own-hand .slot:enabled").nth(1))
        else:
            keys.press(screen(".controls .danger:enabled" if game["event_count"] > 4 else ".pile.inviting"))

    play_with_sums(screen, keys, move)


def test_target_number_with_slips_by_keyboard(device, server):
    screen, keys = set_up(device, server, "target-number", lambda *_: None)
    for number in range(1, 7):
        expect(screen(".bar")).to_contain_text(f"Round {number}")
        cards, target = deal_on(screen)
        for control in (screen(".tile").nth(0), screen(".sign").nth(0), screen(".tile").nth(1)):
            keys.press(control)
        expect(screen(".steps li").first).to_contain_text(f"= {cards[0] + cards[1]}")
        keys.press("Type")
        if number % 2:
            keys.write("textarea", f"{cards[0]} + {cards[1]} = {cards[0] + cards[1] + 1}")
            keys.press("Check")
            expect(screen(".remark")).to_contain_text("is not")
        keys.write("textarea", str(solve(cards, target)))
        keys.keyboard.press("Enter")
        expect(screen(".results .primary")).to_be_focused()
        keys.keyboard.press("Enter")
    keys.press("For grown-ups")
    expect(screen(".summary thead")).to_contain_text("Adding")


def listening(device, server, held, **settings):
    screen = device(server, settings=settings)
    screen.context.add_init_script(LISTEN)
    return screen.take_seat(held)


def hears(screen, pattern, source="heard"):
    return api.eventually(lambda: re.search(pattern, str(screen.page.evaluate(source))))


def test_a_screen_reader_follows_the_nasty_game(device, server):
    held = api.open_room(server, options={"nastiness": "kind"}, home={"computers": ["easy"]})
    screen = listening(device, server, held)
    hears(screen, "Your turn. Roll the die!")
    screen.tap("Roll")
    digit = hears(screen, r"Keep the (\d), or give it away")[1]
    screen.tap("hundreds: empty")
    hears(screen, rf"You put {digit} in the hundreds.*Pixel rolled \d.*Pixel put \d in the")
    expect(screen.page.get_by_role("img", name=f"hundreds: {digit}").first).to_be_visible()
    assert screen.page.evaluate("[said.length, tones]") == [0, 0]


def test_a_hidden_card_is_read_only_to_its_owner_and_only_while_it_shows(device, server):
    while True:
        held = api.open_room(server, "low-score", home={"computers": ["easy"]})
        if held.play("look")["table"]["game"]["hands"][0][0][0] == "Q":
            break
    screen = listening(device, server, held, readAloud=True, sounds=True)
    expect(screen(".prompt + [role=status]")).to_contain_text("Card 1: queen, worth one half")
    hears(screen, "Remember these two", "said")
    assert "queen" not in str(screen.page.evaluate("[heard, said]"))
    screen.tap("Ready")
    hears(screen, "The face-up card is", "said")
    assert re.findall(r"Card \d: ([\w ]+)", screen("main").aria_snapshot()) == ["face down"] * 4
    assert all(local for _, local in screen.page.evaluate("said"))
    assert screen.page.evaluate("tones") > 0


def test_fraction_pieces_join_into_wholes_and_twelfths(device, server):
    wanted = {"1/2", "1/3", "1/4"}
    while True:
        held = api.open_room(
            server, "low-score", options={"cards": "mixed", "sums": "own"}, home={"people": 12}
        )
        api.play_until([held], api.at_results)
        hands = held.table()["game"]["hands"]
        if found := [seat for seat, hand in enumerate(hands) if {"J", "Q"} <= {card[0] for card in hand}]:
            break
    api.play_until([held], lambda view: view["table"]["sum"]["seat"] == found[0])
    values = [
        Fraction(value) for value in held.table()["sum"]["sum"]["question"]["values"] if value in wanted
    ]
    screen = device(server).take_seat(held)
    screen.tap("Fraction pieces")
    for piece in screen(".piece").all():
        screen.tap(piece)
    expect(screen(".joined .filled")).to_have_count(int(sum(values) * 12))
    expect(screen(".joined .complete")).to_have_count(sum(values) // 1)
    assert screen(".joined").inner_text().strip() == ""  # counting them is the child's part
    screen.tap("Circles")
    expect(screen(".joined .circle").first.locator("path")).to_have_count(12)
