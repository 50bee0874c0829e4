"""A device fetches only the parts of the client that it shows, and gets over one that does not come."""

import json
import re
from base64 import b64encode
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from deckdice.web.pages import STATIC
from tests.harness import api

PAGE = STATIC / "index.html"
NETWORK_ERRORS = "net::ERR_|Failed to load resource"
QUICK_RETRIES = "{ const set = setTimeout; setTimeout = (then, ms) => set(then, ms === 2000 ? 100 : ms) }"
DRAWN_DIFFERENTLY = """async ([weight, original]) => {
    const bytes = Uint8Array.from(atob(original), letter => letter.charCodeAt(0));
    document.fonts.add(await new FontFace('Original', bytes, { weight }).load());
    const latin = Array.from({ length: 0x100 }, (_, code) => String.fromCharCode(code));
    const letters = [...latin.filter(letter => /\\P{C}/u.test(letter)), ...'−–’“”…•', 'fi'];
    await document.fonts.load(`${weight} 40px "Deck Letters"`, letters.join(''));
    const pen = new OffscreenCanvas(64, 64).getContext('2d', { willReadFrequently: true });
    pen.textRendering = 'geometricPrecision';
    const drawn = (letter, family) => {
        pen.clearRect(0, 0, 64, 64);
        pen.font = `${weight} 40px "${family}"`;
        pen.fillText(letter, 8, 48);
        return new Uint32Array(pen.getImageData(0, 0, 64, 64).data.buffer).join();
    };
    return letters.filter(letter => drawn(letter, 'Original') !== drawn(letter, 'Deck Letters'));
}"""


def files_of(part):
    manifest = json.loads(re.search(r'id="manifest">(.*?)<', PAGE.read_text(encoding="utf-8"))[1])
    wording = f"en-{manifest['languages'][0]['hash']}-"
    names = [manifest["files"][place] for place in manifest["parts"][part]]
    return {wording + name if name.endswith(".txt") else name for name in names}


def name_of(url):
    return urlsplit(url).path.rpartition("/")[2]


def joining(device, server, **plan):
    """A pupil with a name typed in, and the requests that their browser makes."""
    host, others = api.lesson(server, pupils=1, start=False, **plan)
    screen = device(server)
    asked = []
    screen.page.on("request", lambda request: asked.append(request))
    screen.page.add_init_script(QUICK_RETRIES)
    screen.open(f"/join/{host.code}").fill("Your first name", "Ava")
    return host, others, screen, asked


def join_and_start(host, screen):
    screen.tap(screen.control("Join", exact=True))
    screen(".lobby").wait_for()
    host.act(type="start")


def loads(asked):
    return sum(request.is_navigation_request() for request in asked)


def test_a_pupil_fetches_their_own_game_and_then_its_sums(device, server):
    host, others, screen, asked = joining(device, server, options={"sums": True})
    shell = {*re.findall(r'static/([^"]+)', PAGE.read_text(encoding="utf-8")), *files_of("")}

    def fetched():
        return {name_of(each.url) for each in asked if re.search(r"\.(js|css|txt)$", each.url)} - shell

    join_and_start(host, screen)
    screen(".nasty").wait_for()
    assert fetched() == files_of("games/nasty/index")
    mover = api.whose_turn([screen.api(), *others])
    mover.play("roll")
    mover.play("place")
    wanted = files_of("games/nasty/index") | files_of("sums/SumPanel")
    api.eventually(lambda: screen.page.evaluate("true") and fetched() >= wanted, 5)
    assert fetched() == wanted


@pytest.mark.parametrize("kind", [".js", ".css", ".txt"])
def test_a_part_that_does_not_come_is_waited_for(device, server, kind):
    host, _, screen, asked = joining(device, server)
    screen.expected.append(NETWORK_ERRORS)
    sign_in_page = {"body": "<h1>Sign in to the Wi-Fi</h1>", "content_type": "text/html"}
    screen.page.route(
        f"**/*{kind}", lambda route: route.fulfill(**sign_in_page) if kind == ".txt" else route.abort()
    )
    join_and_start(host, screen)
    expect(screen.text("Trying again")).to_be_visible()
    expect(screen(".seat")).to_have_count(0)
    screen.page.unroute_all()
    expect(screen(".nasty")).to_have_css("display", "flex")
    assert loads(asked) == 1


def test_a_new_version_is_reloaded_for_but_not_over_and_over(device, server):
    host, _, screen, asked = joining(device, server)
    screen.expected.append(NETWORK_ERRORS)
    gone = files_of("games/nasty/index")
    screen.page.route(lambda url: name_of(url) in gone, lambda route: route.fulfill(status=404))
    # As behind a proxy with a node of each version, where a reload never gets the new one.
    newer = PAGE.read_text(encoding="utf-8").replace('"files"', '"newer":1,"files"')

    def answer(route):
        return route.fallback() if route.request.is_navigation_request() else route.fulfill(body=newer)

    screen.page.route(screen.url, answer)
    with screen.page.expect_event("load"):
        screen.tap(screen.control("Join", exact=True))
    host.act(type="start")
    expect(screen.text("Trying again")).to_be_visible()
    for _ in range(3):
        screen.page.wait_for_event("response", lambda response: response.url == screen.url)
    screen.page.unroute_all(behavior="wait")
    expect(screen(".nasty")).to_be_visible()
    assert loads(asked) == 2


def test_a_script_that_will_not_run_is_reloaded_for_once(device, server):
    screen = device(server)
    (script, *_) = (name for name in files_of("pages/ConnectionCheck") if name.endswith(".js"))
    screen.page.route(f"**/{script}", lambda route: route.fulfill(body="{", content_type="text/javascript"))
    expect(screen.open("/check").text("got in a muddle")).to_be_visible()
    screen.page.unroute_all()
    screen.tap("Try again")
    screen(".check").first.wait_for()


def test_the_cut_font_draws_every_letter_as_andika_does(device, server):
    page = device(server).open().page
    for weight in ("400", "700"):
        original = b64encode((STATIC / f"fonts/andika-latin-{weight}-normal.ttf").read_bytes()).decode()
        assert page.evaluate(DRAWN_DIFFERENTLY, [weight, original]) == []
