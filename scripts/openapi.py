"""Print the API's description. The client's types are generated from it."""

import json

from deckdice.web.app import create_app

print(json.dumps(create_app().openapi_schema.to_schema()))
