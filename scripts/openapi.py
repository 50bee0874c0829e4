"""Write the API's description to the file given. The client's types are generated from it."""

import json
import sys
from pathlib import Path

from deckdice.web.app import create_app

Path(sys.argv[1]).write_text(json.dumps(create_app().openapi_schema.to_schema()))
