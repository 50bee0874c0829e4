"""Hatchling build hook: bundle the client into the package, so that users need no Node of their own."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildClient(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        client = root / "client"
        # `install` leaves a developer's linters in place, where `ci` would remove them.
        has_linters = (client / "node_modules" / "typescript").is_dir()
        install = ["install", "--no-save"] if has_linters else ["ci", "--omit=dev"]
        for command in (["npm", *install, "--ignore-scripts"], ["node", "build.mjs"]):
            subprocess.run(
                [sys.executable, root / "scripts" / "node_tools.py", *command], cwd=client, check=True
            )
