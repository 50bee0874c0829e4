"""Every screen meets WCAG 2.2 AA, fits a small phone with no text cut off or covered, and suits a finger.

Each is checked in English, from right to left and in the wordiest language, or in those that LANGUAGES lists.
With SCREENSHOTS set to a folder, each is also saved there at phone, tablet and projector size.
"""

import os
import re
from pathlib import Path

import pytest

from deckdice.wording.languages import ENGLISH, files_of, languages
from tests.browser.scenes import CLASS, TOURS
from tests.browser.screen import PHONE, PROJECTOR, TABLET
from tests.harness.server import Server

AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"
UNREADABLE = Path(__file__).with_name("unreadable.js").read_text(encoding="utf-8")
SCRAMBLED = Path(__file__).with_name("scrambled.js").read_text(encoding="utf-8")
NARROWEST = (320, 568)  # also a 1280-pixel screen at 400% zoom
ZOOMED = (640, 360)  # at 200%

VIOLATIONS = """async () => {
    const found = [];
    async function run(theme, options) {
        document.documentElement.dataset.theme = theme;
        const { violations } = await axe.run({ ...options, resultTypes: ['violations'] });
        found.push(...violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html.slice(0, 120)}`));
    }
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    // Contrast is the slowest rule, and colours are the same in every language.
    const english = document.documentElement.lang === 'en';
    // axe passes over text on a gradient. Without it the felt is at its lightest, which is the worst case.
    document.getElementById('lamplight').hidden = english;
    if (english) for (const theme of ['dark', 'contrast']) await run(theme, { runOnly: ['color-contrast'] });
    await run('table', { runOnly: tags, rules: { 'color-contrast': { enabled: english } } });
    document.getElementById('lamplight').hidden = false;
    return found;
}"""
MISFITS = """() => {
    const controls = document.querySelectorAll('a, button, input, select, textarea, summary');
    const small = [...controls].filter(control => {
        const { width, height } = control.getBoundingClientRect();
        return innerWidth >= 360 && width && Math.min(width, height) < 43.5;
    });
    const wide = [document.documentElement, ...document.querySelectorAll('.overview')]
        .filter(box => box.scrollWidth > box.clientWidth);
    const hiding = [...document.querySelectorAll('.board:not(.small) .give span')].filter(label => {
        const [one, other] = [label, label.closest('.board').querySelector('.squares')]
            .map(each => each.getBoundingClientRect());
        return Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2
            && one.top + one.height / 2 > other.top;
    });
    return [
        ...small.map(({ outerHTML }) => `small: ${outerHTML.slice(0, 120)}`),
        ...wide.map(() => 'wide'),
        ...hiding.map(label => `hides a square: ${label.textContent}`),
    ];
}"""

BELOW_THE_FOLD = """() => [...document.querySelectorAll('.guide, .reminder, .home .language, .game-box')]
    .filter(help => innerHeight >= 640 || !help.matches('.game-box'))
    .filter(help => help.getBoundingClientRect().bottom + scrollY > innerHeight)
    .map(help => `below the fold: ${help.className}`)"""

CHANGE_LANGUAGE = """language => {
    const [key, before] = ['deckdice.settings', document.documentElement.lang];
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), language });
    dispatchEvent(new Event('languagechange'));
    return before;
}"""
ALL_WORDS = """() => [...document.querySelectorAll('title, #app *, .backdrop *')].flatMap(each => [
    ...['title', 'aria-label', 'placeholder', 'alt'].map(name => each.getAttribute(name)),
    ...[...each.childNodes].map(node => !each.lang && node.nodeValue),
]).filter(Boolean)"""
# Names that people typed, the names of products, addresses, codes, and the letters on cards and votes.
NOT_ENGLISH = re.compile(
    "|".join(
        [
            *sorted(CLASS, key=len, reverse=True),
            r"Deck & Dice|Nice or Nasty|Common Core|Excel|WebSocket|Letter|Group \d+",
            r"Python|Windows|Wi-Fi|\(client isolation\)",  # for a technician, once a lobby has waited
            r"(http://)?(localhost|classroom\.test|[\d.]+)(:\d+)\S*",
            r"\b\d\.?[A-Z][\w.-]*|\b[A-Z\d]+\b",
        ]
    ),
    re.ASCII,
)


def length_of(language):
    """The characters of its wording, leaving out comments, and the files that are rules or lists of words."""
    files = [file for file in files_of(language) if file.stem not in ("numbers", "typed", "doubtful")]
    return sum(len(re.sub(r"(?m)^#.*", "", file.read_text(encoding="utf-8"))) for file in files)


RIGHT_TO_LEFT = [code for code, language in languages().items() if language.direction == "rtl"]
WORDIEST = max(languages(), key=length_of)
CHECKED = re.findall(r"[\w-]+", os.environ.get("LANGUAGES", "")) or [ENGLISH, *RIGHT_TO_LEFT, WORDIEST]
FOLDER = os.environ.get("SCREENSHOTS")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("server"), idle_wait=2, offline_wait=600, shown_offline=600
    ) as running:
        yield running


def settle(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    settle(page)


def change_language(page, language):
    if page.evaluate(CHANGE_LANGUAGE, language) != language:
        page.wait_for_function("language => document.documentElement.lang === language", arg=language)
        settle(page)
        page.evaluate("document.fonts.ready.then(() => {})")


def english_on(page, language, in_english):
    """In another script, any Latin letter. In the same one, two words that have not changed."""
    texts = {text: NOT_ENGLISH.sub("", text) for text in page.evaluate(ALL_WORDS)}
    if not re.search("[a-z]", languages()[language].name):
        return [text for text, rest in texts.items() if re.search("[A-Za-z]", rest)]
    return [text for text in in_english if len(re.findall("[A-Za-z]{2,}", texts.get(text, ""))) > 1]


def faults_on(screen, name, language, in_english):
    page = screen.page
    faults = page.evaluate(VIOLATIONS)
    if language != ENGLISH:
        faults += [f"English: {text}" for text in english_on(page, language, in_english)[:4]]
    on_wall = re.search("#/(board|teach)/", page.url)
    more = [PROJECTOR] * bool(FOLDER or on_wall) + [ZOOMED] * screen(".reminder").count()
    for size in (*more, NARROWEST, PHONE, TABLET):
        resize(page, size)
        misfits = page.evaluate(MISFITS)[:2] + page.evaluate(UNREADABLE)[:4] + page.evaluate(BELOW_THE_FOLD)
        # Only from right to left does the order depend on where lines break.
        if language in RIGHT_TO_LEFT or size == TABLET:
            misfits += page.evaluate(SCRAMBLED)[:4]
        faults += [f"at {size[0]}: {misfit}" for misfit in misfits]
        if FOLDER and size != NARROWEST:
            page.screenshot(path=Path(FOLDER) / f"{name}-{language}-{size[0]}.png")
    return [f"{name} in {language}: {fault}" for fault in faults]


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen(device, server, tour):
    screen = device(server, settings={"largeDie": False})
    page, faults = screen.page, []
    for name in tour(screen):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        in_english = page.evaluate(ALL_WORDS)
        for language in CHECKED:
            change_language(page, language)
            faults += faults_on(screen, name, language, in_english)
        change_language(page, ENGLISH)  # in which the tour finds its way
    assert not faults, "\n".join(faults)
