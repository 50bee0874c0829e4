"""The static site in other languages: what a device fetches, and what it can then do with no network."""

import re

import openpyxl
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import languages
from tests.browser.players import play_until
from tests.browser.site.host import MOST_BYTES, cut_the_network, saved, until_kept
from tests.harness.api import eventually
from tests.printables.reading import printed, texts

NAMES = "Zoë\nОлег\nمحمد"
IS_KEPT = "async name => Boolean(await caches.match(name))"


def fetched(host):
    """The languages and other extras that were asked for, with each file's kind."""
    extra = re.compile(rf"static/({'|'.join(languages())}|shaping)-.*(\.txt|\.bin)")
    return {"".join(found.groups()) for name, _ in host.sent if (found := extra.fullmatch(name))}


def pick(screen, language):
    screen.open("/")(".language select").select_option(language)


def prints_as_a_server_does(screen, language, names):
    words = catalogue(language)
    screen.open("/print").tap(screen(".chips").first.get_by_role("radio").nth(1))
    screen("textarea").fill(names)
    expect(screen.text(words.say("paper.in_english"))).to_have_count(int(language == "zh"))
    document = PdfDocument(saved(screen, screen("form .primary")))
    assert texts(document) == texts(printed("low-score", "letter", language, names=names))


def test_an_arabic_device_fetches_only_arabic_and_then_needs_no_network(device, host):
    screen = device(host, locale="ar-US").open()
    until_kept(screen)
    assert fetched(host) == {"ar.txt", "ar.bin", "shaping.bin"}
    assert sum(size for _, size in host.sent) <= MOST_BYTES

    host.sent.clear()
    for code in ("ar", "pl"):  # a new version changes both
        (old,) = [name for name in host.files if re.fullmatch(rf"static/{code}-\w+\.bin", name)]
        host.files[f"static/{code}-new.bin"] = host.files[old]
        host.files["offline.js"] = host.files["offline.js"].replace(
            old.encode(), f"static/{code}-new.bin".encode()
        )
    screen.open("/print")  # where it does not change over
    arrived = "async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting)"
    eventually(lambda: screen.page.evaluate(arrived), 60)
    assert {name for name, _ in host.sent} == {"offline.js", "static/ar-new.bin"}

    cut_the_network(screen)
    screen.expected += ["ERR_", "Failed to fetch"]
    screen.page.evaluate("localStorage['deckdice.settings'] = JSON.stringify({ language: 'pl' })")
    screen.page.reload()  # Polish cannot be had
    expect(screen("h1")).to_have_text(catalogue("ar").say("paper.title"))
    prints_as_a_server_does(screen, "ar", NAMES)


def test_each_language_is_fetched_when_it_is_picked_and_is_kept(device, host):
    screen = device(host).open()
    prints_as_a_server_does(screen, "en", "Zoë\nОлег")
    until_kept(screen)
    assert fetched(host) == {"en.txt"}
    prints_as_a_server_does(screen, "en", NAMES)
    assert fetched(host) == {"en.txt", "shaping.bin"}
    for language in [*sorted(languages().keys() - {"en", "es"}), "es"]:
        before = fetched(host)
        pick(screen, language)
        expect(screen("html")).to_have_attribute("lang", language)
        if language != "es":
            prints_as_a_server_does(screen, language, NAMES)
        for name in host.files:
            if name.startswith(f"static/{language}-"):
                eventually(lambda name=name: screen.page.evaluate(IS_KEPT, name))
        assert fetched(host) - before == {f"{language}.txt", f"{language}.bin"}

    cut_the_network(screen)
    screen.page.reload()
    answers_in_spanish_words(screen)


def answers_in_spanish_words(screen):
    say = catalogue("es").say
    screen.open("/new/target-number?deal=2-3-8-8-9-make-4").tap(screen(".launch .primary"))
    screen(".tiles").wait_for(timeout=120_000)
    screen.tap(say("target.type_instead"))
    screen(".typing textarea").fill("nueve menos tres menos dos más ocho menos ocho")
    screen.tap(screen(".typing .primary"))
    screen(".results").wait_for()
    game = screen.page.url
    pick(screen, "en")  # which play_until reads
    screen.page.goto(game)
    play_until("target-number", [screen], ".final")
    pick(screen, "es")
    screen.page.goto(game)
    screen.tap(say("final.grown_ups"))
    with saved(screen, say("report.download")).open("rb") as file:
        assert openpyxl.load_workbook(file).active["A1"].value == say("summary.column.pupil")
