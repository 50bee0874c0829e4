"""Every screen and phase. A tour works its way through some, and yields the name of each as it gets there."""

from deckdice.games.target_number import solutions, solve
from tests.browser.players import deal_on, play_until
from tests.browser.screen import GAMES
from tests.classes.simulated import export_of
from tests.harness import api
from tests.harness.books import imported

NAMES = """Ava Bo Zoë Oluwadamilola-Mmesomachi Mary-Jane 李明 محمد Oliver Oliver Priya Tomás O'Neil Isla
    Noah Maximiliana Ren Sam Uma Vic Wren Xavi Yara Zak Elif Finn Gia Hugo Ivy Jun Kai"""
CLASS = NAMES.split()


def at_home(screen, game, options=None, **home):
    device = api.open_room(screen.server, game, options=options or {}, home=home)
    screen.take_seat(device)
    return device


def pages(screen):
    at_home(screen, "nasty", names="Ava\nBo")
    screen.open("/")(".carry-on li").wait_for()
    yield "home"
    screen.tap("Delete this game")
    yield "home-delete"
    for game in GAMES:
        screen.open(f"/new/{game}")(".setup").wait_for()
        yield f"setup-{game}"
        screen.tap("Friends on this screen")
        screen.more_options()
        yield f"setup-{game}-options"
    for name, path, ready in (
        ("shared-deal", "/new/target-number?deal=2-3-8-8-9-make-4", ".deal"),
        ("how-to-play", "/how/low-score", ".points"),
        ("teaching-notes", "/notes/nasty", "article"),
        ("settings", "/settings", ".switch"),
        ("print", "/print", ".chips"),
        ("join", "/join", ".join"),
        ("open-a-class", "/class", ".launch"),
        ("connection-check", "/check", ".solved"),
        ("no-seat", "/teach/KF7MR2", ".lead"),
    ):
        screen.open(path)(ready).first.wait_for()
        yield name


def nasty(screen):
    options = {"rounds": 2, "nastiness": "kind"}
    at_home(screen, "nasty", options, names="Ava", computers=["easy", "medium", "hard"])
    yield "nasty-roll"
    screen.tap("Roll")
    screen(".give").first.wait_for()
    yield "nasty-decide"
    for dialog in ("How to play", "Settings", "Leave"):
        screen.tap(dialog)
        yield f"nasty-{dialog.split()[0].lower()}"
        screen.tap("Close")
    play_until("nasty", [screen], ".results")
    yield "nasty-results"
    screen.tap("Coach")
    screen.text("Let me think").wait_for(state="hidden")
    yield "nasty-coach"
    screen.tap("Close")
    play_until("nasty", [screen], ".final")
    yield "final"

    at_home(screen, "nasty", {"squares": 6, "decimals": 3}, names="Ava\nMaximiliana")
    screen.tap("Roll")
    screen.tap(screen(".give"))
    screen(".passed-digit").wait_for()
    screen.tap(screen(".square.open").nth(4))
    screen.tap("Roll")
    screen(".give").wait_for()
    yield "nasty-decimals"


def crowd(screen):
    device = at_home(screen, "nasty", {"rounds": 1}, names="\n".join(CLASS))
    for turn in range(45):
        view = device.act(device.play("roll")["choices"][0 if turn % 4 else -1])
        if view["table"]["game"]["phase"] == "passed":
            device.play("place")
    device.play("roll")
    screen(".give").first.wait_for()
    yield "nasty-thirty"
    api.play_until([device], api.at_results)
    screen(".results").wait_for()
    yield "nasty-thirty-results"
    screen.tap("Final scores")
    screen(".final").wait_for()
    yield "final-thirty"


def low_score(screen):
    at_home(screen, "low-score", {"cards": "mixed"}, names="Ava", computers=["easy", "easy"])
    yield "low-score-pick"
    for position in (0, 2):
        screen.tap(screen(".own-hand .slot").nth(position))
    screen.control("Ready").wait_for()
    yield "low-score-look"
    screen.tap("Ready")
    screen(".pile.inviting").first.wait_for()
    yield "low-score-turn"
    screen.tap("Draw")
    screen(".held .card").wait_for()
    yield "low-score-drawn"
    screen.tap("Low score!")
    screen(".called").wait_for()
    screen.tap("Throw away")
    screen(".results").wait_for()
    yield "low-score-results"

    device = at_home(screen, "low-score", names="\n".join(CLASS[:12]))
    yield "low-score-curtain"
    api.play_until([device], lambda view: view["table"]["game"]["phase"] == "play")
    screen(".piles").wait_for()
    yield "low-score-twelve"
    screen.tap("Low score!")
    yield "low-score-who"


def target_number(screen):
    deal = {"cards": [2, 3, 8, 8, 9], "target": 4}
    at_home(screen, "target-number", {"deal": deal, "minutes": 5, "advanced": True}, names="Ava")
    yield "target-start"
    for name in ("2", "divided by", "3"):
        screen.tap(screen.control(name, exact=True))
    screen(".tile.made").wait_for()
    screen.tap("Hint")
    screen(".remark").wait_for()
    screen.tap(screen.control("9", exact=True))
    yield "target-hint"
    screen.tap("Type")
    screen.fill("Your answer", "9-3-2")
    screen.tap("Check")
    screen.text("both 8s").wait_for()
    yield "target-typed"
    screen.fill("Your answer", str(solve(*deal_on(screen))))
    screen.tap("Check")
    screen(".results").wait_for()
    yield "target-results"
    screen.tap("Share")
    yield "target-share"
    at_home(screen, "target-number", names="Ava\nBo\nZoë")
    yield "target-claim"


def slip(screen, text, stage):
    screen(".entry .whole, .column-entry input").fill(text)
    screen.tap("Check")
    screen(f".remark.{stage}").wait_for()


def sums(screen):
    while True:
        device = api.open_room(
            screen.server, "low-score", options={"cards": "mixed", "sums": "all"}, home={"people": 2}
        )
        api.play_until([device], api.at_results)
        if len({value for value in device.table()["sum"]["sum"]["question"]["values"] if "/" in value}) > 1:
            break
    screen.take_seat(device).tap("Fraction pieces")
    for piece in screen(".piece").all():
        screen.tap(piece)
    yield "sum-pieces"
    screen.tap("Number line")
    while not screen.control("Start again").count():
        screen.tap("Jump")
    slip(screen, "97", "nudged")
    yield "sum-jumps"
    screen.tap("Show me")
    screen("ol.worked").wait_for()
    yield "sum-worked"

    options = {"squares": 6, "decimals": 1, "die": "1-6", "rounds": 2, "sums": True}
    device = at_home(screen, "nasty", options, computers=["easy"] * 3)
    api.play_until([device], lambda view: api.at_results(view) and view["table"]["game"]["round"] == 2)
    screen.text("Sum 1 of 3").wait_for()
    slip(screen, "12345", "nudged")
    slip(screen, "12346", "picture")
    yield "sum-digit"
    screen.tap("Skip")
    screen.tap(screen(".ordering .number").first)
    screen.tap("Number line")
    yield "sum-order"
    screen.tap("Skip")
    screen(".column-entry").wait_for()
    slip(screen, "12.3", "nudged")
    for name in ("Carry", "Counters", "Put them together"):
        screen.tap(name)
    yield "sum-columns"
    api.play_out([device])
    screen.tap("For grown-ups")
    screen(".summary table").wait_for()
    yield "parents-summary"


def new_class(screen, game, pupils, **body):
    teacher = api.open_room(screen.server, game, **body)
    return teacher, [teacher.admit(name) for name in CLASS[:pupils]]


def teacher(screen):
    host, pupils = new_class(screen, "nasty", 30, options={"rounds": 2, "squares": 3, "sums": True})
    screen.take_seat(host, "teach")(".invitation img").wait_for()
    yield "teacher-lobby"
    screen.tap("Arrange tables")
    screen(".table-card").first.wait_for()
    yield "teacher-seating"
    screen.tap("Set up table 1")
    yield "teacher-table"
    screen.tap("Close")
    screen.tap("Priya")
    yield "teacher-swapping"
    screen.tap("Rename, move or remove")
    screen.tap("Move to another device")
    screen(".remark .room-code").wait_for()
    yield "teacher-pupil"
    screen.tap("Close")
    screen.tap("Start")
    api.eventually(pupils[0].table)
    for _ in range(2):
        api.play_until(pupils, lambda view: view["table"]["sum"])
        for number, pupil in enumerate(pupils):
            question = pupil.table()["sum"]["sum"]["question"]
            if question["kind"] == "digit":
                guess = question["number"][question["at"]] + "0" * (number % 3)
                pupil.move(outer="sum", type="sum_answer", index=0, text=guess)
        if pupils[0].table()["game"]["round"] == 1:
            api.play_until(pupils, lambda view: view["table"]["game"]["round"] == 2)
            yield "teacher-tables"
    screen.tap("Who needs help")
    screen(".summary table").wait_for()
    yield "teacher-summary"
    screen.tap("Talking points")
    yield "teacher-talking-points"
    screen.tap("Close")
    api.play_out(pupils)
    screen.control("Play again").wait_for()
    yield "teacher-results"
    screen.tap("Room settings")
    yield "teacher-settings"
    screen.tap("Close the room")
    yield "teacher-close"


def projector(screen):
    host, pupils = new_class(screen, "low-score", 30)
    screen.take_seat(host.projector(), "board")(".invitation img").wait_for()
    yield "projector-lobby"
    host.act(type="start")
    api.play_until(pupils, api.at_results)
    api.play_until(pupils[:20], lambda view: not api.at_results(view) or not view["choices"])
    screen(".standing").first.wait_for()
    yield "projector-tables"
    host.act(type="talking_point", point=3)
    screen(".talking-point").wait_for()
    yield "projector-talking-point"
    for action in (
        {"type": "finish"},
        {"type": "lobby"},
        {"type": "plan", "game": "target-number", "whole_class": True},
    ):
        host.act(action)
    host.act(type="start")
    screen(".whole .deal").wait_for()
    yield "projector-deal"
    host.act(type="call_time", table=0, decision=pupils[0].table()["decision"])
    screen(".ways").wait_for()
    yield "projector-solution"


def front(screen):
    host, (child,) = new_class(screen, "nasty", 1, options={"squares": 5, "decimals": 2})
    screen.take_seat(host, "teach").tap("Teach from the front")
    screen.tap("Set up a position")
    screen.fill("Just rolled", "6")
    yield "front-set-up"
    screen.tap("Put it on the wall")
    screen(".on-wall").wait_for()
    yield "front-nasty"
    host.act(type="ask")
    screen.take_seat(child).tap("tenths")
    yield "pupil-vote"
    host.act(type="ask", stage="truth")
    screen(".stars").first.wait_for()
    yield "pupil-truth"
    options = {"results": "asked", "winning": "together", "deal": {"cards": [2, 3, 8, 8, 9], "target": 4}}
    host.act(type="plan", game="target-number", whole_class=True, options=options)
    host.act(type="start")
    child.move(type="merge", left=4, operation="-", right=1)
    child.move(type="result", text="5")
    screen(".remark").wait_for()
    yield "target-asked"
    child.move(type="answer", text="9-3-2+8-8")
    screen.take_seat(host, "teach").tap("Their methods")
    screen.tap("Found by 1")
    yield "teacher-methods"


def pupil(screen):
    host, pupils = new_class(screen, "low-score", 8, options={"rounds": 1})
    screen.take_seat(pupils[0])
    yield "pupil-lobby"
    host.act(type="start")
    host.act(type="pause")
    screen(".paused").wait_for()
    yield "pupil-paused"
    host.act(type="pause", paused=False)
    pupils[0].play("look")
    pupils[0].play("ready")
    screen(".stall").wait_for()
    yield "pupil-stall"
    api.play_out(pupils)
    screen.text("Class results").wait_for()
    yield "pupil-final"


def class_book(screen):
    screen.open("/books").fill("Register", "\n".join(CLASS))
    screen(".name-list").wait_for()
    yield "book-new"
    book = imported(screen.server, export_of(screen.server, CLASS, 9))
    screen.open(f"/key/{book.key}").tap("Pupils")
    screen.tap("Oluwadamilola")
    yield "book-pupil"
    screen.tap("Done")
    screen.tap("Groups")
    screen.tap("Suggest groups")
    screen.tap("Use these groups")
    screen.tap("Change Group 1")
    yield "book-group"
    screen.tap("Close")
    screen.tap("Progress")
    screen(".book-grid").wait_for()
    yield "book-progress"
    screen.tap("Practise this")
    yield "book-practise"
    screen.tap("Worksheet")
    screen(".worksheet").wait_for()
    yield "worksheet"
    for name, path, ready in (
        ("book-settings", "settings", ".book-form"),
        ("book-key", "key", ".book-key img"),
        ("book-card", "cards?pupil=4", ".book-cards img"),
        ("book-report", "reports?pupil=1", ".book-report"),
    ):
        screen.open(f"/book/{book.id}/{path}")(ready).first.wait_for()
        yield name
    book.post("/practice", pupils=[{"pupil": 1, "aim": {"skill": "equals-sign", "level": 4}}])
    screen.open(f"/join/{book.get()['code']}")(".register").wait_for()
    yield "register"
    screen.tap("Ava")
    yield "password"
    screen.open(book.card("Ava").partition("#")[2])(".own-page").wait_for()
    yield "own-page"
    screen.tap("Practise")
    screen(".equation").wait_for()
    yield "practice"


def corner(screen):
    screen.open("/corner").tap("Panda")
    yield "corner-new"
    screen.fill("Your name", "Oluwadamilola-Mmesomachi")
    screen.tap("Done")
    screen.tap("Add another child")
    screen.fill("Your name", "Bo")
    screen.tap("Done")
    screen.open("/daily")(".daily-ages .button").first.wait_for()
    yield "daily"
    screen.tap("10 to 11")
    screen(".tiles").wait_for()
    device = screen.api()
    for way in list(solutions(*device.table()["game"]["deal"].values()))[:2]:
        device.move(type="answer", text=str(way))
    screen(".ways-found li").nth(1).wait_for()
    yield "daily-ways"
    screen.tap("I have finished")
    screen.tap("Final scores")
    screen(".gains").wait_for()
    yield "daily-final"
    screen.open("/corner")(".medal").first.wait_for()
    yield "corner"
    screen.open("/")(".home-own").wait_for()
    yield "home-with-corner"


TOURS = [
    pages,
    nasty,
    crowd,
    low_score,
    target_number,
    sums,
    teacher,
    projector,
    front,
    pupil,
    class_book,
    corner,
]
