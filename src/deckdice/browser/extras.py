"""Taking in files that arrive once the engine has started: a language's wording, or what prints Arabic."""

import sys
from importlib import invalidate_caches
from importlib.util import find_spec

PURE = ("deckdice.wording.", "deckdice.learning.", "deckdice.games.")


def notice_new_files() -> None:
    """Forgets whatever was worked out without them."""
    invalidate_caches()
    # fpdf2 looks for HarfBuzz only as it is imported.
    can_now_shape = "uharfbuzz" not in sys.modules and find_spec("uharfbuzz")
    for name, module in list(sys.modules.items()):
        if can_now_shape and name.partition(".")[0] == "fpdf":
            del sys.modules[name]
        elif name.startswith(PURE):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
