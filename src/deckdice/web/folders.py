"""Where this computer's user keeps their games."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("deckdice", appauthor=False)
