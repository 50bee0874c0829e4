"""`scripts/package NAME`, once the environment is set up."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from . import ROOT, BuildError, linux, macos, site, windows

# Each is given the folder to build into, and returns what it made there.
BUILDS: dict[str, Callable[[Path], Path]] = {
    "site": site.build,
    "windows": windows.build,
    "macos": macos.build,
    "linux": linux.build,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/package", description="Build a way to play with no terminal."
    )
    parser.add_argument("name", choices=BUILDS)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="FOLDER", help="instead of dist")
    arguments = parser.parse_args()
    try:
        arguments.into.mkdir(parents=True, exist_ok=True)
        made = BUILDS[arguments.name](arguments.into.resolve())
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    print(f"Built {made}")


if __name__ == "__main__":
    main()
