"""Debian's Firefox and WebKitGTK, worked like a `Screen`. Playwright needs builds of its own for both."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

from marionette_driver import errors
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.screen import TABLET
from tests.harness.api import Device, eventually
from tests.harness.needs import require
from tests.harness.ports import spare_port

NOT_READY = (
    errors.ElementClickInterceptedException,
    errors.ElementNotInteractableException,
    errors.NoSuchElementException,
    errors.StaleElementException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)

# Neither driver passes on the console.
WATCH = """window.faults = [];
console.error = (...parts) => faults.push(parts.join(' '));
addEventListener('error', event => faults.push(event.message ?? event.target.outerHTML), true);
addEventListener('unhandledrejection', event => faults.push(String(event.reason)));
addEventListener('securitypolicyviolation', event => faults.push(`Blocked: ${event.blockedURI}`));
addEventListener('click', event => { window.hit ||= event.composedPath().includes(window.aim); }, true);"""
FIND = """const [selector, name] = arguments;
const found = [...document.querySelectorAll(selector)].filter(
    element => (element.getAttribute('aria-label') ?? element.textContent).includes(name));"""
AIM = """element => {
    dispatchEvent(new MouseEvent('click')); // so that it is not taken for a double tap
    element?.scrollIntoView({ block: 'nearest' });
    Object.assign(window, { aim: element, hit: false });
    // A font's arrival moves things.
    return element && !element.disabled && document.fonts.status === 'loaded' ? element : null;
}"""


class Locator:
    """As much of Playwright's as the players use."""

    def __init__(self, run, selector, name=""):
        self.selector, _, nth = selector.partition(" >> nth=")
        self.run, self.name, self.nth = run, name, int(nth or 0)

    def evaluate_all(self, function):
        return self.run(f"{FIND} return ({function})(found)", self.selector, self.name)

    def evaluate(self, function):
        return self.evaluate_all(f"found => ({function})(found.at({self.nth}) ?? null)")

    def count(self):
        return self.evaluate_all("found => found.length")

    def wait_for(self, state="attached"):
        eventually(lambda: bool(self.count()) == (state == "attached"))

    def try_click(self):
        """Whether the click landed. The drivers do not notice a control that moves from under the mouse."""
        with suppress(*NOT_READY):
            if element := self.evaluate(AIM):
                element.click()
        return self.run("return hit")


class DrivenScreen:
    def __init__(self, driver, run, server):
        self.driver, self.run, self.server = driver, run, server
        run(WATCH)
        eventually(lambda: not self("#fallback").count(), 60)  # it goes once the wording has been fetched

    @property
    def faults(self):
        return self.run("return faults")

    def __call__(self, selector):
        return Locator(self.run, selector)

    def tap(self, target):
        """A control, by its name or as a locator."""
        if isinstance(target, str):
            target = Locator(self.run, "button, a, label, summary", target)
        eventually(target.try_click)

    def tap_if_there(self, selector):
        if there := bool(self(selector).count()):
            self(selector).try_click()
        return there

    def fill(self, label, text):
        box = Locator(self.run, "input, textarea", label)
        eventually(lambda: box.evaluate("box => box")).send_keys(text)

    def api(self):
        latest = json.loads(self.run("return localStorage['deckdice.rooms']"))["passes"][0]
        return Device(self.server.url, latest["code"], latest["token"])


@contextmanager
def running(command, home, stdout=None, **env):
    """In a process group of its own, so that what it starts ends with it."""
    env |= {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8"}
    with subprocess.Popen(command, env=env, stdout=stdout, start_new_session=True) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def wait_for_port(process, port):
    def listening():
        assert process.poll() is None, f"{process.args[0]} has stopped"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    eventually(listening, 120)


@contextmanager
def firefox(server, home):
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    program, port = require(found, "Firefox", "Install it with `apt install firefox-esr`."), spare_port()
    preferences = {
        "marionette.port": port,
        "ui.prefersReducedMotion": 1,
        # With no names looked up and no proxy, its background services reach nobody.
        "network.dns.disabled": True,
        "network.proxy.type": 0,
    }
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()]
    (home / "user.js").write_text("".join(lines))
    with running([program, "--headless", "--marionette", "--no-remote", "--profile", home], home) as process:
        wait_for_port(process, port)
        driver = Marionette(port=port)
        try:
            driver.start_session()
            driver.set_window_rect(width=TABLET[0], height=TABLET[1])
            driver.navigate(server.url)
            yield DrivenScreen(
                driver, lambda js, *args: driver.execute_script(js, args, sandbox=None), server
            )
        finally:
            driver.cleanup()


@contextmanager
def webkit(server, home):
    advice = "Install it with `apt install webkit2gtk-driver xvfb`."
    program, port = require(shutil.which("WebKitWebDriver"), "WebKit's driver", advice), spare_port()
    xvfb = [require(shutil.which("Xvfb"), "Xvfb", advice), "-displayfd", "1", "-nolisten", "tcp"]
    (home / "gtk-3.0").mkdir()
    (home / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")  # reduced motion
    # Unlike Selenium's local drivers, a remote one never runs its downloader, which also sends statistics.
    config = ClientConfig(
        f"http://127.0.0.1:{port}", proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=120
    )

    with running(xvfb, home, subprocess.PIPE) as display:
        env = {"DISPLAY": f":{int(display.stdout.readline())}", "XDG_CONFIG_HOME": home}
        with running([program, "--host=127.0.0.1", f"--port={port}"], home, **env) as process:
            wait_for_port(process, port)
            connection = RemoteConnection(client_config=config)
            with webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()) as driver:
                driver.set_window_size(*TABLET)
                driver.get(server.url)
                yield DrivenScreen(driver, driver.execute_script, server)
