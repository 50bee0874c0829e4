"""What `scripts/package` makes: the static site, and the downloads."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class BuildError(Exception):
    """Its words are all that the person building needs, so no traceback is shown."""
