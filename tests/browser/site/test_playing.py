"""The static site's games, with no server behind them."""

import json
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.browser.other_browsers import firefox, webkit
from tests.browser.players import deal_on, play_until
from tests.browser.screen import GAMES, PHONE
from tests.browser.site.host import cut_the_network, saved, until_playing
from tests.browser.wall import WALL
from tests.games.target_number.table import Table
from tests.printables.reading import texts

SUMS_ON = {"nasty": "Children do the sums", "low-score": "Every hand"}
SAMPLES = [json.loads(path.read_bytes()) for path in Path(__file__).parents[2].glob("fixtures/*/*-home.json")]
STORE = """texts => new Promise(done => {
    const opening = indexedDB.open('deckdice', 1);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('texts');
        for (const [key, text] of Object.entries(texts)) store.put(text, key);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_with_no_network_and_a_reload(device, host, game):
    screen = device(host, size=PHONE, touch=True, settings={"quick": True, "largeDie": False}).open()
    cut_the_network(screen)
    screen.tap(GAMES[game])
    screen.fill("Your name", "Zoë")
    if game in SUMS_ON:
        screen.tap("Expert")
        screen.more_options()
        screen.tap(SUMS_ON[game])
        screen.step_to("Rounds", 2)
    screen.tap(screen.control("Play", exact=True))
    if game == "target-number":
        screen.tap("Hint")
        expect(screen(".remark")).to_be_visible()
    play_until(game, [screen], ".results")
    before = screen(".results .total").all_inner_texts()

    screen.page.reload()
    until_playing(screen)
    expect(screen(".results .total")).to_have_text(before, use_inner_text=True)
    if game in SUMS_ON:
        screen.tap("Coach")
        expect(screen("[role=dialog]")).to_be_visible()
        expect(screen.text("Let me think")).to_be_hidden()
        screen.tap("Close")
    play_until(game, [screen], ".final")
    screen.tap("For grown-ups")
    with saved(screen, "Download for Excel").open("rb") as file:
        assert "Zoë" in [cell.value for row in openpyxl.load_workbook(file).active for cell in row]
    if game == "target-number":
        practise(screen)


def practise(screen):
    screen.tap("Practise this")
    screen.tap("Start now")
    screen.fill("Your answer", "999")
    screen.tap("Check")
    screen.text("Not quite").wait_for()
    for number in range(1, 11):
        screen.text(f"Sum {number} of 10").wait_for()
        screen.tap("Skip")
    screen.text("All done!").wait_for()
    screen.open("/practice").tap("Practise this: Adding decimals")
    screen.tap("Worksheet")
    expect(screen(".worksheet-key li")).to_have_count(10)


def test_todays_deal_is_the_one_that_a_server_deals_and_its_star_is_kept(device, host):
    screen = device(host).open("/daily")
    screen.tap("10 to 11")
    screen(".tiles").wait_for(timeout=120_000)
    cards, target = deal_on(screen)
    dealt = Table(daily=screen.page.evaluate("new Date().toLocaleDateString('sv')")).state
    assert (tuple(cards), target) == dealt.puzzle[:2]
    screen.tap("Type")
    screen.fill("Your answer", dealt.deal.ways[0].expression)
    screen.tap("Check")
    screen(".ways-found").wait_for()
    screen.open("/corner").text("1 star").wait_for()


def test_a_teacher_with_only_a_projector_teaches_from_the_front(device, host):
    screen = device(host, size=WALL).open("/class")
    screen.tap("Target Number")
    screen.tap(screen("summary").filter(has_text="Ready lessons"))
    screen.tap("Making 0 and 1")
    screen(".on-wall").wait_for(timeout=120_000)
    screen.tap("What would you do?")
    screen.tap("Show the chances")
    expect(screen(".poll")).to_contain_text("It can still be done")
    screen.tap(screen.control("Game", exact=True))
    expect(screen(".players")).to_contain_text("Team 2")


def test_every_sheet_prints_with_no_network(device, host):
    screen = device(host).open("/print")
    cut_the_network(screen)
    screen.expected += ["ERR_", "Failed to fetch"]  # what prints Arabic was never fetched
    sheets = screen(".chips").first.get_by_role("radio")
    expect(sheets).to_have_count(5)
    for sheet in sheets.all():
        screen.tap(sheet)
        named = screen.page.get_by_label("Names").count()
        if named:
            screen.fill("Names", "Zoë\nОлег\nNguyễn\nمحمد")
            screen.text("has letters that can't be printed").wait_for(timeout=120_000)
        text = "".join(texts(PdfDocument(saved(screen, screen("form .primary")))))
        assert "Deck & Dice" in text
        assert not named or all(name in text for name in ("Zoë", "Олег", "Nguyễn"))


def test_games_stored_by_earlier_releases_open(device, host):
    samples = [sample for sample in SAMPLES if "indexed_db" in sample]
    passes = [{"code": s["code"], "token": s["devices"][0]["token"], "screen": "play"} for s in samples]
    screen = device(host)
    screen.expected.append("404")  # for its icon
    screen.page.goto(f"{host.url}licences.txt")
    screen.page.evaluate(STORE, {key: text for s in samples for key, text in s["indexed_db"].items()})
    screen.page.evaluate("passes => localStorage['deckdice.rooms'] = JSON.stringify({ passes })", passes)
    screen.open()
    expect(screen(".saved-game")).to_have_count(len(samples), timeout=120_000)
    assert len(samples) >= len(GAMES)
    for sample in samples:
        screen.open(f"/play/{sample['code']}")
        expect(screen(".bar")).to_contain_text("Round 2 of")
        expect(screen(".sum, .steps li:not(.building)").first).to_be_visible()


@pytest.mark.parametrize("other", [firefox, webkit])
def test_other_browsers_run_the_engine(other, host, tmp_path):
    with other(host, tmp_path) as screen:
        screen.tap(GAMES["target-number"])
        screen.tap(screen(".launch .primary"))
        play_until("target-number", [screen], ".final")
        assert screen(".site-warning").count() == 0
        assert screen.faults == []
