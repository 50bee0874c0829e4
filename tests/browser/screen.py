"""One device's browser, worked as a child or a teacher would work it."""

import json
import re
import uuid
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import TimeoutError as Timeout

from tests.harness.api import Device, eventually

HOST = "classroom.test"
PHONE, TABLET, PROJECTOR = (360, 640), (1024, 768), (1920, 1080)
GAMES = {"low-score": "Low Score", "target-number": "Target Number", "nasty": "The Nasty Game"}
STORE_ONCE = """if (location.host && !sessionStorage['{mark}'])
    sessionStorage['{mark}'] = localStorage['deckdice.rooms'] = {passes}"""


class Screen:
    def __init__(self, browser, server, size=TABLET, settings=None, touch=False, motion=False, locale=None):
        self.server, self.touch, self.faults = server, touch, []
        self.expected = []  # patterns of errors that the test brings about on purpose
        self.url = getattr(server, "page_url", f"http://{HOST}:{server.port}/")
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            locale=locale or "en-US",
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(20_000)
        self.context.on("console", lambda message: message.type == "error" and self._fault(message.text))
        self.context.on("weberror", lambda error: self._fault(str(error.error)))
        self.context.on("request", lambda request: self._asked(request.url))
        if settings:
            self.context.add_init_script(
                f"if (location.host) localStorage['deckdice.settings'] ??= {json.dumps(json.dumps(settings))}"
            )
        self.page = self.context.new_page()

    def _fault(self, text):
        if not any(re.search(pattern, text) for pattern in self.expected):
            self.faults.append(text)

    def _asked(self, url):
        if urlsplit(url).hostname not in (urlsplit(self.url).hostname, None):
            self.faults.append(f"asked for {url}")

    def open(self, path=""):
        self.page.goto(self.url + (path and f"#{path}"))
        return self

    def __call__(self, selector):
        return self.page.locator(selector)

    def text(self, words):
        return self.page.get_by_text(words).locator("visible=true").and_(self(":not(#announcements *)")).first

    def control(self, name, exact=False):
        # Behind a dialog nothing can be reached.
        area = self("[role=dialog], body:not(.with-dialog) #app")
        found = [
            area.get_by_role(role, name=name, exact=exact) for role in ("button", "link", "radio", "checkbox")
        ]
        return found[0].or_(found[1]).or_(found[2]).or_(found[3]).first

    def tap(self, target, **options):
        """A control, by its name or as a locator."""
        control = self.control(target) if isinstance(target, str) else target
        # A test is quicker than any child, so this stops it being taken for a double tap.
        self.page.evaluate("dispatchEvent(new MouseEvent('click'))")
        (control.tap if self.touch else control.click)(**options)

    def tap_if_there(self, selector):
        """For a moving game, in which a control may go between the look and the tap."""
        control = self(selector).first
        if not control.count():
            return False
        with suppress(Timeout):
            self.tap(control, timeout=1000)
        return True

    def fill(self, label, text):
        self.page.get_by_label(label).first.fill(text)

    def more_options(self):
        self.tap(self("summary").filter(has_text="More options"))

    def step_to(self, label, value):
        group = self.page.get_by_role("group", name=label, exact=True)
        while (now := int(group.locator("output").inner_text().replace("None", "0"))) != value:
            self.tap(group.get_by_role("button", name="more" if now < value else "fewer"))

    def api(self):
        """The same seat through the API, for looking at what the server holds."""
        latest = eventually(
            lambda: json.loads(self.page.evaluate("localStorage['deckdice.rooms'] ?? '{}'")).get("passes")
        )[0]
        return Device(self.server.url, latest["code"], latest["token"])

    def take_seat(self, device, screen="play"):
        """Open a room with a token that was got through the API."""
        passes = json.dumps({"passes": [{"code": device.code, "token": device.token, "screen": screen}]})
        # Before the home page's script runs, or it might be going back to the last seat meanwhile.
        self.page.add_init_script(STORE_ONCE.format(mark=uuid.uuid4(), passes=json.dumps(passes)))
        self.open().open(f"/{screen}/{device.code}")
        self(".bar").wait_for()
        self(".contents:empty").wait_for(state="detached")  # the game's own part follows the page
        return self

    def join(self, code, name):
        self.open().tap("Join a class")
        self.fill("Room code", code)
        self.fill("Your first name", name)
        self.tap(self.control("Join", exact=True))
        self(".lobby, .seat").wait_for()
        return self
