"""What a release has described in /openapi.json is still there."""

import json
from pathlib import Path

from tests.harness.api import client

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/released-api.json").read_text())


def test_every_released_route_schema_and_field_is_still_described(server):
    description = client(server.url).get("/openapi.json").json()
    routes = {
        f"{method.upper()} {path}" for path, methods in description["paths"].items() for method in methods
    }
    assert set(RELEASED["routes"]) <= routes
    for name, fields in RELEASED["schemas"].items():
        assert (
            set(fields.split()) <= description["components"]["schemas"][name].get("properties", {}).keys()
        ), name
