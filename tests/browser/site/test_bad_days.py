"""The static site on a slow link, with two tabs, with no storage, in an old browser, and updated."""

import copy
import json

import pytest
from playwright.sync_api import expect

from tests.browser.players import nasty, play_until
from tests.browser.screen import GAMES
from tests.browser.site.host import MOST_BYTES, until_kept, until_playing
from tests.harness.api import eventually

pytestmark = pytest.mark.whole_browser  # the shell has no tabs, and finds no fault with any manifest

CLICK_AT = "(control, when) => { setTimeout(() => control.click(), when - Date.now()) }"


def start_nasty(screen):
    screen.tap(GAMES["nasty"])
    screen.tap("Friends on this screen")
    screen.more_options()
    screen.step_to("Rounds", 1)
    screen.tap(screen.control("Play", exact=True))


def second_tab(screen):
    tab = copy.copy(screen)
    tab.page = screen.context.new_page()
    return tab


def digits(screen):
    return screen(".board .square").all_inner_texts()


def test_the_pages_work_before_the_engine_comes_and_it_is_fetched_once(device, host):
    host.withheld = (".bin",)
    screen = device(host).open()
    screen.expected += ["ERR_EMPTY_RESPONSE", "Failed to fetch"]
    for page, needs in (("Run a class", "download"), ("Join a class", "teacher's screen")):
        screen.tap(page)
        expect(screen(".lead")).to_contain_text(needs)
        screen.tap("Play on this device")
    expect(screen("progress")).to_have_count(0)
    screen.tap(GAMES["low-score"])
    screen.tap(screen.control("Play", exact=True))
    screen.page.go_back()  # and so that game is never started
    start_nasty(screen)
    expect(screen(".site-loading progress")).to_be_visible()
    expect(screen(".site-loading")).to_contain_text("Check the internet")

    host.withheld = ()
    until_playing(screen)
    expect(screen("progress")).to_have_count(0)
    assert len(json.loads(screen.page.evaluate("localStorage['deckdice.rooms']"))["passes"]) == 1
    until_kept(screen)
    assert sum(size for _, size in host.sent) <= MOST_BYTES
    session = screen.context.new_cdp_session(screen.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    host.sent.clear()
    screen.page.reload()
    until_playing(screen)
    assert {name for name, _ in host.sent} <= {"offline.js"}  # the browser's check for a new version


def test_two_tabs_play_one_game(device, host):
    first = device(host, settings={"largeDie": False}).open()
    start_nasty(first)
    until_playing(first)
    second = second_tab(first)
    second.page.goto(first.page.url)
    until_playing(second)
    # Both roll at once, and then both write the digit, in different squares.
    for control, picks in ((".roller:enabled", (0, 0)), (".square.open", (0, 1))):
        for tab in (first, second):
            tab(control).first.wait_for()
        soon = first.page.evaluate("Date.now() + 500")
        for tab, pick in zip((first, second), picks, strict=True):
            tab(control).nth(pick).evaluate(CLICK_AT, soon)
    for tab in (first, second):
        tab(".roller:enabled").wait_for()
    assert digits(first) == digits(second)
    assert first(".square b").count() == 1
    play_until("nasty", [second], ".final")
    expect(first(".standing")).to_have_text(second(".standing").all_text_contents())


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_play_goes_on_with_a_warning_when_nothing_can_be_saved(device, host, trouble):
    screen = device(host, settings={"largeDie": False})
    if trouble == "blocked":
        worker = host.name_of("static/worker")
        refusal = b"IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
        host.files[worker] = refusal + b"delete WorkerGlobalScope.prototype.caches;" + host.files[worker]
    else:
        session = screen.context.new_cdp_session(screen.page)
        quota = {"origin": f"http://localhost:{host.port}"}
        session.send("Storage.overrideQuotaForOrigin", quota | {"quotaSize": 1})
        screen.expected.append("Quota")
    start_nasty(screen.open())
    until_playing(screen)
    expect(screen(".site-warning")).to_contain_text("can't save games")
    play_until("nasty", [screen], ".results")
    if trouble == "full":
        session.send("Storage.overrideQuotaForOrigin", quota)
    play_until("nasty", [screen], ".final")
    if trouble == "full":
        expect(screen(".site-warning")).to_have_count(0)


def test_a_new_version_waits_until_no_tab_is_in_a_game(device, host):
    playing = device(host, settings={"largeDie": False}).open()
    start_nasty(playing)
    until_kept(playing)
    old, new = host.name_of("index-"), "index-new.html"
    host.files[new] = host.files["index.html"] = host.files.pop(old).replace(b"<body>", b'<body id="new">')
    host.files["offline.js"] = host.files["offline.js"].replace(old.encode(), new.encode())
    host.sent.clear()

    resting = second_tab(playing).open()
    arrived = "async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting)"
    eventually(lambda: resting.page.evaluate(arrived), 60)
    assert {name for name, _ in host.sent} == {"offline.js", new}
    playing.page.bring_to_front()
    nasty(playing, 1)
    playing.page.reload()
    play_until("nasty", [playing], ".final")
    assert playing("#new").count() == resting("#new").count() == 0

    playing.tap("Another game")
    for tab in (playing, resting):
        expect(tab("#new .home")).to_be_visible(timeout=60_000)


@pytest.mark.parametrize("lacking", ["DecompressionStream", "WebAssembly features"])
def test_an_old_browser_is_told_so(device, host, lacking):
    screen = device(host)
    if lacking == "DecompressionStream":
        screen.context.add_init_script("delete window.DecompressionStream")
    else:
        worker = host.name_of("static/worker")
        host.files[worker] = b"WebAssembly.validate = () => false;" + host.files[worker]
    expect(screen.open().text("too old")).to_contain_text("16.4", timeout=60_000)
