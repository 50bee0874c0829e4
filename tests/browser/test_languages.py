"""Each device in its own language, at one table."""

import re
from fractions import Fraction
from urllib.parse import urlsplit

from playwright.sync_api import expect

from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import languages
from deckdice.wording.number_words import cardinal, in_words
from deckdice.wording.numerals import Numeral, worth
from tests.browser.players import play_until
from tests.browser.screen import PHONE
from tests.harness import api
from tests.harness.books import new_book

VOICES = """
    window.said = [];
    speechSynthesis.getVoices = () =>
        ['en-GB', 'es-ES', 'pl-PL', 'ar-SA', 'zh-HK', 'zh-CN'].map(lang => ({ lang, localService: true }));
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = line => { said.push([line.text, line.voice.lang]); line.onend(); };
"""
# What the eye meets, from left to right.
AS_SEEN = r"""box => {
    const [letters, walk, range] = [[], document.createTreeWalker(box, NodeFilter.SHOW_TEXT), new Range()];
    while (walk.nextNode()) for (const { 0: letter, index } of walk.currentNode.data.matchAll(/[\d−×=]/g)) {
        range.setStart(walk.currentNode, index);
        range.setEnd(walk.currentNode, index + 1);
        letters.push([range.getBoundingClientRect().left, letter]);
    }
    return letters.sort(([one], [other]) => one - other).map(([, letter]) => letter).join('');
}"""
ARABIC_DIGITS = str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩٫")
DEAL = {"deal": {"cards": [2, 3, 8, 8, 9], "target": 4}, "winning": "together"}


def plain(text):
    return re.sub("[\u2066-\u2069]", "", text)


def says(language, code, **values):
    return plain(catalogue(language).say(code, **values))


def join(screen, language, code, name):
    screen.fill(says(language, "join.code"), code)
    screen.fill(says(language, "join.name"), name)
    screen.tap(screen.control(says(language, "join.button"), exact=True))
    screen(".lobby").wait_for()


def as_typed(language, number):
    """As a child there might: in words, with a comma, or in their keyboard's digits."""
    if language == "ar":
        return str(number).translate(ARABIC_DIGITS)
    if language == "zh" and not number.decimals:
        return cardinal(number.units, language)
    return catalogue(language).maths(str(number))


def do_sums(screen, language):
    seat = screen.api()
    while turn := seat.table()["sum"]:
        question = turn["sum"]["question"]
        count = says(language, "sum.count", number=turn["sum"]["index"] + 1, count=turn["sum"]["count"])
        api.eventually(lambda count=count: count in plain(screen(".sum").inner_text()))
        if question["kind"] == "order":
            numbers = sorted((entry["number"] for entry in question["entries"]), key=Fraction, reverse=True)
            for number in numbers:
                shown = re.compile(rf"^{re.escape(catalogue(language).maths(number))}$")
                screen.tap(screen(".ordering .row .number").filter(has=screen.page.get_by_text(shown)).first)
        elif question["kind"] == "digit":
            digit = int(question["number"][question["at"]])
            screen(".entry .whole").fill(as_typed(language, worth(digit, question["place"])))
        else:
            total = Numeral(sum(map(Fraction, question["addends"])), 1)
            screen(".sum input").first.fill(as_typed(language, total))
        screen.tap(screen.control(says(language, "sum.check"), exact=True))
        screen(".remark.right").wait_for()
        screen.tap(screen.control(says(language, "sum.next"), exact=True))
        screen(".remark.right").wait_for(state="detached")


def test_four_children_play_a_class_game_with_sums_in_four_languages(device, server):
    options = {"squares": 2, "decimals": 1, "rounds": 2, "sums": True, "style": "same_roll"}
    teacher = api.open_room(server, "nasty", options=options)
    teacher.act(type="configure", generated_names=True)
    screens, fetched = {}, {}
    for language, locale in {"es": "es-MX", "pl": "pl-PL", "ar": "ar-EG", "zh": "zh-CN"}.items():
        screen = screens[language] = device(server, size=PHONE, locale=locale, settings={"readAloud": True})
        asked = fetched[language] = []
        screen.page.on("request", lambda request, asked=asked: asked.append(urlsplit(request.url).path))
        screen.page.add_init_script(VOICES)
        screen.open().tap(says(language, "home.join"))
        join(screen, language, teacher.code, f"Child {language}")
    teacher.act(type="start")

    for _ in range(options["rounds"]):
        play_until("nasty", screens.values(), ".sum")
        for language, screen in screens.items():
            do_sums(screen, language)
        table = screens["es"].api().table()
        boards = [Numeral(Fraction(each["number"]), 1) for each in table["game"]["numbers"]]
        for language, screen in screens.items():
            expect(screen(".working > span")).to_have_text([in_words(each, language) for each in boards])
            names = screen(".hand-result .name").all_inner_texts()
            assert len(set(names)) == 4
            assert not set(names) & {seat["name"] for seat in table["seats"]}
        expect(screens["pl"](".results")).not_to_contain_text(re.compile(r"\d\.\d"))
        for squares, number in zip(screens["ar"](".squares").all(), boards, strict=True):
            assert squares.evaluate(AS_SEEN) == f"{number.units:02}"
        for screen in screens.values():
            screen.tap(screen(".results .primary"))

    for language, screen in screens.items():
        screen(".final").wait_for()
        expect(screen("html")).to_have_attribute("dir", languages()[language].direction)
        assert {name[:2] for path in fetched[language] if (name := path.split("/")[-1]).endswith(".txt")} == {
            language
        }
        voices = {voice for _, voice in screen.page.evaluate("said")}
        assert [voice[:2] for voice in voices - {"zh-HK"}] == [language]
    for language in ("ar", "zh"):
        assert not re.search(
            "[A-Za-z]{2}", " ".join(text for text, _ in screens[language].page.evaluate("said"))
        )
    summary = teacher.get("/summary")
    assert {
        skill["answers"] - skill["first_tries"] for pupil in summary["pupils"] for skill in pupil["skills"]
    } == {0}


def test_the_picker_changes_the_page_in_place_and_is_remembered(device, server):
    screen = device(server, locale="de-DE").open("/join")
    screen.fill("Your first name", "Оля")
    assert screen(".language option").all_inner_texts() == [each.name for each in languages().values()]
    screen(".language select").select_option(label="Українська")
    expect(screen.page.get_by_label(says("uk", "join.name"))).to_have_value("Оля")
    screen.open().page.reload()
    screen.text(says("uk", "home.tagline")).wait_for()
    expect(screen(".language select")).to_have_value("uk")
    expect(screen(".art-sum b").first).to_have_text("·")


def test_a_code_may_be_typed_on_a_cyrillic_or_arabic_keyboard(device, server):
    code = api.open_room(server, "nasty").code
    typed = code.translate(str.maketrans("CHKMPTX", "снкмртх")).translate(ARABIC_DIGITS)
    screen = device(server, locale="uk").open("/join")
    screen.fill(says("uk", "join.code"), "НЦ2")
    expect(screen(".problem")).to_have_text(says("uk", "join.letters"))
    join(screen, "uk", typed, "Оля")
    assert screen.api().code == code


def test_a_language_that_is_slow_to_come_leaves_the_page_working(device, server):
    screen = device(server).open()
    screen.expected.append("Failed to load resource")
    screen.page.route("**/fr-*.txt", lambda route: route.abort())
    screen(".language select").select_option("fr")
    screen.tap("Join a class")
    screen.fill("Your first name", "Zoé")
    screen.page.unroute("**/fr-*.txt")
    expect(screen.page.get_by_label(says("fr", "join.name"))).to_have_value("Zoé")


def test_a_teacher_keeps_the_notation_and_working_keeps_its_order(device, server):
    host, seats = api.lesson(server, "target-number", pupils=2, options=DEAL)
    english, arabic = (
        device(server, locale=each).take_seat(seat) for each, seat in zip(("en", "ar"), seats, strict=True)
    )
    arabic.tap(says("ar", "target.type_instead"))
    arabic(".typing textarea").fill("٩ − ٣ = ٥")
    arabic.tap(says("ar", "sum.check"))
    assert "9−3" in arabic(".remark").evaluate(AS_SEEN)
    expect(english(".signs .sign")).to_have_text(["+", "−", "×", "÷"])

    teacher = device(server, locale="pl").take_seat(host, "teach")
    teacher.tap(says("pl", "teach.room"))
    teacher.tap(says("pl", "teach.notation"))
    expect(english(".signs .sign")).to_have_text(["+", "−", "·", ":"])
    for control in (english(".tile").nth(0), english.control("times"), english(".tile").nth(1)):
        english.tap(control)
    expect(english(".steps li").first).to_have_text(re.compile(r"^\d+ · \d+ = \d+$"))
    english.tap("Leave")
    english.tap("Leave")
    expect(english(".art-sum b").first).to_have_text("×")


def test_the_class_book_gives_a_child_their_language_and_the_tablet_keeps_its_own(device, server):
    book = new_book(server)
    teacher = device(server).open(f"/key/{book.key}")
    teacher.tap("Pupils")
    teacher.tap("Ava")
    teacher(".language select").select_option("ar")
    api.eventually(lambda: book.pupil("Ava")["supports"] == {"language": "ar"})
    book.lesson(game="nasty", notation="fr").act(type="configure", ranks="all")
    assert book.get()["last_settings"]["notation"] == "fr"

    tablet = device(server).open(book.card("Ava").partition("#")[2])
    tablet(".lobby").wait_for()
    tablet.text(says("ar", "lobby.lobby")).wait_for()
    tablet.tap(says("ar", "leave.button"))
    tablet.tap(says("ar", "leave.button"))
    tablet.text("Pick a game!").wait_for()
    expect(tablet("html")).to_have_attribute("dir", "ltr")


def test_a_pupils_own_choice_outlasts_a_reload_and_is_not_left_for_the_next_child(device, server):
    book = new_book(server)
    book.change(type="edit_pupil", pupil=book.pupil("Ava")["id"], supports={"language": "uk"})
    book.lesson(game="nasty")
    tablet = device(server, locale="es").open(book.card("Ava").partition("#")[2])
    tablet.tap(says("uk", "settings.title"))
    tablet(".language select").select_option("fr")
    expect(tablet("html")).to_have_attribute("lang", "fr")
    tablet.page.reload()
    tablet.text(says("fr", "lobby.lobby")).wait_for()

    tablet.open(book.card("Bo").partition("#")[2])
    tablet.text(says("es", "lobby.lobby")).wait_for()
