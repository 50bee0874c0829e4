"""Python and its native libraries, from conda-forge."""

import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from . import BuildError, licences, programs

PYTHON = "3.12"
OLDEST_MACOS = "11.0"
OLDEST_GLIBC = "2.34"
PUBLIC_DOMAIN = ("blessing", "Unlicense")  # SQLite's, which comes with no text
MICROMAMBA_ADVICE = "It is one file, which conda-forge and Homebrew both have: see docs/download.md."


@dataclass(frozen=True)
class Package:
    title: str
    licence: str
    folder: Path

    def notice(self) -> str:
        files = sorted(path for path in self.folder.glob("info/licenses/**/*") if path.is_file())
        texts = [
            file.read_text(encoding="utf-8", errors="replace")
            for file in files
            if file.suffix.lower() not in (".rtf", ".docx")
        ]
        if not texts and self.licence not in PUBLIC_DOMAIN:
            raise BuildError(f"{self.title} comes with no text of its licence, {self.licence}.")
        return licences.section(f"{self.title} ({self.licence})", *texts or ["In the public domain."])


class Environment:
    """Files are taken as they were published. Installing writes a path into some, which breaks signatures."""

    def __init__(self, platform: str | None, folder: Path, *more: str) -> None:
        """With no `platform`, it is for this computer."""
        self.folder = folder
        programs.run(
            *(programs.find("micromamba", MICROMAMBA_ADVICE), "create", "--yes", "--quiet", "--no-pyc"),
            *("--prefix", folder, "--override-channels", "--channel", "conda-forge"),
            *(["--platform", platform] if platform else []),
            *(f"python={PYTHON}", *more),
            env=os.environ | _settings(platform),
        )
        self.files: dict[str, Package] = {}
        self._taken: set[Package] = set()
        for file in folder.glob("conda-meta/*.json"):
            record = json.loads(file.read_bytes())
            title, unpacked = f"{record['name']} {record['version']}", Path(record["extracted_package_dir"])
            self.files |= dict.fromkeys(record["files"], Package(title, record["license"], unpacked))

    def take(self, name: str, target: Path) -> None:
        package = self.files[name]
        self._taken.add(package)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(package.folder / name, target)

    def notices(self) -> list[str]:
        """Of the packages from which anything has been taken."""
        return sorted(package.notice() for package in self._taken)


def _settings(platform: str | None) -> dict[str, str]:
    oldest = {"CONDA_OVERRIDE_OSX": OLDEST_MACOS, "CONDA_OVERRIDE_GLIBC": OLDEST_GLIBC} if platform else {}
    return {"MAMBA_ADD_PIP_AS_PYTHON_DEPENDENCY": "false", **oldest}
