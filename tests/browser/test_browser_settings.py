"""What a browser may be set to do to the page: translate it, recolour it, or read it out."""

import pytest
from playwright.sync_api import expect

from tests.harness import api

# As Chrome does it: each text node, now and whenever one is added, gives way to two nested <font>s.
TRANSLATE = """how => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (!text.data.trim() || text.parentElement.closest('font, svg, [translate=no]')) continue;
            const outer = document.createElement('font');
            const inner = outer.appendChild(document.createElement('font'));
            text.before(outer);
            if (how === 'wrap') inner.append(text);
            else { inner.append(text.data); text.remove(); }
        }
    };
    translate();
    window.translator = new MutationObserver(() => setTimeout(translate));
    translator.observe(document.body, { subtree: true, childList: true });
}"""

OLD_IPAD = """
    window.said = [];
    window.cancels = 0;
    const lines = [];
    let allowed = false;
    const voice = (name, lang) => ({ name, lang, localService: true, default: true });
    const voices = [voice('Albert', 'en-US'), voice('Daniel', 'en-GB'), voice('Samantha', 'en-US')];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    window.finishLines = () => lines.splice(0).forEach(line => line.onend());
    Object.defineProperty(window, 'speechSynthesis', { value: {
        getVoices: () => [...voices],
        get speaking() { return lines.length > 0; },
        get pending() { return lines.length > 1; },
        speak(line) {
            allowed ||= window.event?.type === 'click' && window.event.isTrusted;
            if (allowed) { lines.push(line); said.push([line.text, line.voice.name]); }
        },
        cancel() { cancels++; lines.splice(0)[0]?.onerror(); },
    } });
"""


@pytest.mark.parametrize("how", ["replace", "wrap"])
def test_a_translated_game_reads_as_an_untranslated_one_does_after_every_move(device, server, how):
    held = api.open_room(server, options={"rounds": 2, "squares": 2}, home={"people": 2})
    plain, translated = (device(server).take_seat(held) for _ in range(2))
    translated.page.evaluate(TRANSLATE, how)

    def words(screen):
        return screen("#app").evaluate(
            "app => [...app.querySelectorAll('.bar, .prompt, .board, .results')].map(a => a.textContent)"
        )

    while held.table()["game"]["round"] == 1:
        before = words(plain)
        held.act(held.view()["choices"][0])
        api.eventually(lambda before=before: before != words(plain) == words(translated))
    expect(translated(".bar-title p font").first).to_contain_text("Round 2")
    expect(translated(".prompt font").first).to_be_visible()


def test_a_translated_clock_runs_and_leaves_the_translation_alone(device, server):
    screen = device(server).take_seat(api.open_room(server, "target-number", home={}, options={"minutes": 5}))
    screen.page.evaluate(TRANSLATE, "replace")
    screen("h1 font font").evaluate("font => font.firstChild.data = 'Nombre cible'")
    for _ in range(2):
        expect(screen(".clock")).not_to_have_text(screen(".clock").text_content())
    expect(screen("h1")).to_have_text("Nombre cible")


def test_an_old_ipad_reads_aloud_after_a_reload_and_does_not_cut_itself_off(device, server):
    held = api.open_room(server, options={"nastiness": "kind"}, home={"people": 2})
    screen = device(server, settings={"readAloud": True, "learnt": ["nasty"]})
    screen.context.add_init_script(OLD_IPAD)
    screen.take_seat(held).tap("Roll")
    screen(".square.open").first.wait_for()

    def move():
        count = screen.page.evaluate("said.length")
        held.act(held.view()["choices"][0])
        api.eventually(lambda: screen.page.evaluate("said.length") > count)

    while screen.page.evaluate("cancels") < 2:
        move()
    for _ in range(3):
        screen.page.evaluate("finishLines(); cancels = 0")
        move()
        assert screen.page.evaluate("cancels") == 0
    assert {voice for _, voice in screen.page.evaluate("said")} == {"Samantha"}


def test_dark_mode_is_followed_while_the_page_is_open(device, server):
    screen = device(server).open()
    for scheme, theme in (("dark", "dark"), ("light", "table")):
        screen.page.emulate_media(color_scheme=scheme)
        expect(screen("html")).to_have_attribute("data-theme", theme)


def test_in_forced_colours_options_and_switches_show_their_state(device, server):
    screen = device(server).open("/settings")
    screen.page.emulate_media(forced_colors="active")
    for name in ("Sounds", "Dark"):
        control = screen.control(name)
        before = control.locator("..").screenshot()
        screen.tap(control)
        assert control.locator("..").screenshot() != before


def test_stepping_to_the_end_by_keyboard_keeps_the_focus(device, server):
    screen = device(server).open("/new/nasty")
    screen.more_options()
    screen.control("Rounds: fewer").focus()
    for _ in range(8):
        screen.page.keyboard.press("Enter")
    expect(screen.page.get_by_role("group", name="Rounds", exact=True).locator("output")).to_have_text("1")
    expect(screen.control("Rounds: fewer")).to_be_focused()
    expect(screen.control("Rounds: fewer")).to_be_disabled()
