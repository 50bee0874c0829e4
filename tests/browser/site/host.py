"""The plainest of static hosts: a sub-path, no compression, and nothing that lets a browser cache."""

import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.harness.api import eventually

MOST_BYTES = 7_000_000  # for a first visit
PATH = "/school/maths%20games/"


class StaticHost:
    def __init__(self, folder):
        paths = filter(lambda path: path.is_file(), folder.rglob("*"))
        self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self.sent = []  # names and sizes
        self.withheld = ()  # endings of the names that it hangs up on
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                name = self.path.removeprefix(PATH) or "index.html"
                if name.endswith(host.withheld):
                    return
                self.send_response(200 if name in host.files else 404)
                self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
                self.end_headers()
                host.sent.append((name, self.wfile.write(host.files.get(name, b""))))

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self.server.server_port
        # Browsers trust localhost as they do HTTPS, and allow it a service worker.
        self.url = self.page_url = f"http://localhost:{self.port}{PATH}"

    def name_of(self, start):
        (name,) = [name for name in self.files if name.startswith(start)]
        return name

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.05,)).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()


def until_kept(screen):
    """Waits for the site to be ready for use with no network."""
    eventually(lambda: screen.page.evaluate("Boolean(navigator.serviceWorker.controller)"), 120)


def until_playing(screen):
    screen(".seat").wait_for(timeout=120_000)


def cut_the_network(screen):
    until_kept(screen)
    screen.server.withheld = ("",)
    screen.context.set_offline(True)


def saved(screen, button):
    with screen.page.expect_download(timeout=120_000) as download:
        screen.tap(button)
    return download.value.path()
