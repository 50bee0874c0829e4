"""Schemathesis sends what the API's description allows, and what it does not. Nothing may get a 5xx."""

from itertools import cycle

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error

from deckdice.games.registry import GAMES
from deckdice.web.app import create_app
from tests.harness.api import client, lesson, open_room
from tests.harness.books import new_book

DESCRIPTION = create_app().openapi_schema.to_schema()
ALL = [(method, path) for path, methods in DESCRIPTION["paths"].items() for method in methods]
OF_BOOKS = [(method, path) for method, path in ALL if path.startswith(("/api/classes/", "/api/pupil"))]
OPERATIONS = [operation for operation in ALL if operation not in OF_BOOKS]
EXAMPLES = {"/api/rooms/{code}/actions": 120, "/api/rooms": 30}


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(DESCRIPTION)


def devices(server):
    teachers, pupils = zip(
        *(lesson(server, game, 2) for game in ("nasty", "low-score", "target-number")), strict=True
    )
    home = open_room(server, "target-number", home={"people": 2})
    return [home, *(first for first, _ in pupils), *teachers, lesson(server, start=False)[0]]


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_no_request_makes_the_server_fail(server, schema, method, path):
    operation = schema[path][method.upper()]
    callers = cycle([*devices(server), None] if "{code}" in path else [None])
    games, statuses = cycle(GAMES), set()

    def send(case):
        if case.query and str(case.query.get("wait", "")).isdecimal():
            case.query["wait"] = 0
        for part in (case.body, isinstance(case.body, dict) and case.body.get("action")):
            # The description gives a game's name as any text, and no made-up one gets far.
            if isinstance(part, dict) and isinstance(part.get("game"), str) and len(part["game"]) < 32:
                part["game"] = next(games)
        headers = {}
        if caller := next(callers):
            case.path_parameters = {"code": caller.code}
            headers["Authorization"] = f"Bearer {caller.token}"
            action = case.body.get("action") if isinstance(case.body, dict) else None
            view = caller.request("GET", "/view").json()
            # A made-up seat or decision is refused before the rules see the move.
            if isinstance(action, dict) and "move" in action and (table := view.get("table")):
                action.update(seat=table["mine"][0], decision=table["decision"])
        response = case.call(base_url=server.url, headers=headers, proxies={"http": ""})
        case.validate_response(response, checks=[not_a_server_error])
        statuses.add(response.status_code)

    fuzz_with(send, operation)
    assert statuses - {400, 401, 404}, "no request got past the token check"
    assert client(server.url).get("/healthz").status_code == 200


@pytest.mark.parametrize(("method", "path"), [each for each in OF_BOOKS if each[1] != "/api/classes/import"])
def test_no_request_to_a_class_book_makes_the_server_fail(server, schema, method, path):
    operation, book, statuses = schema[path][method.upper()], new_book(server), set()
    book.lesson()
    book.post("/practice", pupils=[{"pupil": 1, "aim": {"skill": "add_decimals"}}])
    child, code = book.sign_in("Ava"), book.get()["code"]
    known = {"id": book.id, "pupil": 1, "entry": child.get()["practice"][0]["id"]}

    def send(case):
        case.path_parameters = {name: known[name] for name in case.path_parameters or ()}
        for name, value in {"code": code, "pupil": 1, "game": "nasty"}.items():
            if isinstance(case.body, dict) and name in case.body:
                case.body[name] = value
        headers = {"Authorization": f"Bearer {(book if 'id' in case.path_parameters else child).key}"}
        response = case.call(base_url=server.url, headers=headers, proxies={"http": ""})
        case.validate_response(response, checks=[not_a_server_error])
        statuses.add(response.status_code)

    if operation.body or operation.query:
        fuzz_with(send, operation)
    else:
        send(operation.Case(path_parameters=dict.fromkeys(each.name for each in operation.path_parameters)))
    assert statuses - {401, 404}, "no request got past the key check"


def fuzz_with(send, operation):
    takes_input = operation.body or operation.query or operation.path_parameters
    for mode in schemathesis.GenerationMode if takes_input else [schemathesis.GenerationMode.POSITIVE]:

        @settings(
            max_examples=EXAMPLES.get(operation.path, 10),
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def fuzz(case):
            send(case)

        fuzz()
