"""Imported by the process that servers are forked from. It must start no thread and open no connection."""

import gc

import deckdice.storage.postgres
import deckdice.storage.sqlite
import deckdice.web.app
import deckdice.web.server
import tests.harness.forks  # noqa: F401

deckdice.web.server._load_ahead()
deckdice.web.app.create_app()  # Litestar imports its plugins only now
gc.freeze()  # or each fork's collector would touch, and so copy, all of this
