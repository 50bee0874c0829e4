"""The real command, set up through the environment, behind nginx with TLS and a sub-path."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPSConnection
from itertools import product
from urllib.parse import urlsplit

import httpx
import pytest
import segno
from websockets.sync.client import connect

from tests.harness.api import Device
from tests.harness.nginx import nginx
from tests.harness.ports import spare_port
from tests.harness.postgres import PASSWORD
from tests.harness.sockets import hear, see, socket_of


@pytest.fixture(scope="module")
def site(postgres, tmp_path_factory):
    port = spare_port()
    public = f"https://127.0.0.1:{port}/games"
    settings = {
        "DECKDICE_HOST": "127.0.0.1",
        "DECKDICE_PORT": "0",
        "DECKDICE_BROWSER": "false",
        "DECKDICE_DATABASE": postgres.new_database(),
        "DECKDICE_PUBLIC_URL": f"{public}/",
        "DECKDICE_PASSPHRASE": "Three green apples",
    }
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-m", "deckdice"], env=os.environ | settings, **output) as server:
        try:
            said = server.stdout.readline()
            with (
                nginx(tmp_path_factory.mktemp("nginx"), port, int(said.rpartition(":")[2])) as tls,
                httpx.Client(base_url=public, verify=tls, trust_env=False, timeout=30) as browser,
            ):
                yield public, browser, tls
        finally:
            server.terminate()
            said += server.stdout.read()
    assert not any(secret in said for secret in (PASSWORD, "apples", "Ava", "ERROR", "Traceback")), said


def test_the_page_and_all_that_it_loads_are_under_the_sub_path(site):
    public, browser, _ = site
    page = browser.get(public, follow_redirects=True)
    assert str(page.url) == f"{public}/"
    assert f"wss://127.0.0.1:{page.url.port}" in page.headers["content-security-policy"]
    links = [
        link for link in re.findall(r'(?:src|href)="([^"]+)"', page.text) if not link.startswith("data:")
    ]
    assert links
    assert all(browser.get(page.url.join(link)).status_code == 200 for link in links)
    assert browser.get("/openapi.json").json()["servers"] == [{"url": public}]
    assert browser.get("/healthz").status_code == 200


def test_no_spelling_of_its_address_reaches_the_metrics(site):
    public, _, tls = site
    before = ["", "/", "./", "api/../", "%2F", "%20", "%09"]
    after = ["", "/", "//", "/.", "%2F", "%20", "?x", ";x", "%3F", "%23"]
    with closing(HTTPSConnection(urlsplit(public).netloc, context=tls)) as raw:  # httpx would tidy them
        for parts in product(before, ["metrics", "%6Detrics", "%256Detrics", "METRICS"], after):
            raw.request("GET", f"/games/{''.join(parts)}")
            reply = raw.getresponse()
            assert (reply.status, b"deckdice_" in reply.read()) == (404, False), parts


def test_a_node_that_is_down_is_logged_with_no_address_or_room_code(tmp_path):
    port, node = spare_port(), spare_port()
    with (
        nginx(tmp_path, port, node) as tls,
        httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=tls, trust_env=False) as browser,
    ):
        assert browser.get("/games/api/rooms/KF7MR2/view").status_code == 502
        assert browser.post("/games/api/rooms/KF7MR2/players", content=b"x" * 70_000).status_code == 413
        assert browser.get("/api/rooms/KF7MR2").status_code == 404
    logged = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert f"status=502 node=127.0.0.1:{node}" in logged
    assert "KF7MR2" not in logged
    assert "127.0.0.1" not in logged.replace(f"node=127.0.0.1:{node}", "")


def test_a_passphrase_is_needed_to_open_any_room(site):
    _, browser, _ = site
    for kind in ({}, {"home": {"people": 2}}):
        for passphrase, code in {
            None: "needed",
            " ": "needed",
            "three red apples": "wrong",
            "é": "wrong",
        }.items():
            reply = browser.post("/api/rooms", json={"game": "nasty", "passphrase": passphrase, **kind})
            assert (reply.status_code, reply.json()["error"]["code"]) == (403, f"room.passphrase_{code}")
        body = {"game": "nasty", "passphrase": "three green apples ", **kind}
        assert browser.post("/api/rooms", json=body).status_code == 201


def test_a_class_book_needs_the_passphrase_too_and_a_large_one_can_be_imported(site):
    public, browser, _ = site
    assert browser.post("/api/classes", json={"name": "4B"}).status_code == 403
    book = browser.post("/api/classes", json={"name": "4B", "passphrase": "three green apples"}).json()
    root, key = f"/api/classes/{book['id']}", {"Authorization": f"Bearer {book['key']}"}
    assert browser.get(f"{root}/cards", headers=key).json()["key"]["url"] == f"{public}/#/key/{book['key']}"
    file = browser.get(f"{root}/export", headers=key).content
    assert browser.post("/api/classes/import", content=file).status_code == 403
    passphrase = {"Authorization": "Bearer three%20green%20apples"}
    assert (
        browser.post("/api/classes/import", content=file + b" " * 2**21, headers=passphrase).status_code
        == 201
    )


def test_a_class_is_invited_to_the_public_address_and_plays_there(site):
    public, browser, tls = site
    opened = browser.post("/api/rooms", json={"game": "nasty", "passphrase": "Three green apples"}).json()
    room, bearer = f"/api/rooms/{opened['code']}", {"Authorization": f"Bearer {opened['token']}"}
    (address,) = browser.get(f"{room}/invitation", headers=bearer).json()["addresses"]
    assert (address["short"], address["url"]) == (public, f"{public}/#/join/{opened['code']}")
    drawn = segno.make_qr(address["url"], error="m").svg_data_uri(border=2, light="#fff", omitsize=True)
    assert address["qr"] == drawn
    ava = Device(public, opened["code"], **browser.post(f"{room}/players", json={"name": "Ava"}).json())
    with socket_of(ava, ssl=tls) as socket:
        lobby = browser.post(f"{room}/actions", headers=bearer, json={"id": 1, "action": {"type": "here"}})
        browser.post(f"{room}/actions", headers=bearer, json={"id": 2, "action": {"type": "start"}})
        choices = see(socket, lambda view: view["choices"])["choices"]
        socket.send(json.dumps({"id": "a", "action": choices[0]}))
        assert "error" not in hear(socket, "id")
    polled = browser.get(f"{room}/view", headers=bearer, params={"after": lobby.json()["version"]})
    assert polled.json()["tables"][0]["game"]["event_count"] >= 1


def test_the_probes_need_no_token(site):
    public, browser, tls = site
    assert browser.get("/api/check", params={"wait": 1}).json() == {"wait": 1}
    assert browser.get("/api/check", params={"wait": 26}).status_code == 400
    with connect(f"{public.replace('http', 'ws')}/api/check/socket", ssl=tls, proxy=None) as socket:
        socket.send("hello")
        assert socket.recv(20) == "hello"
        socket.send("long" * 100)
        assert list(socket) == []
