"""The download for macOS: one application for Intel and Apple silicon."""

import plistlib
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from deckdice.desktop import launcher_words

from . import application, icons, launchers, runtime, universal
from .bytecode import Compiler
from .conda import OLDEST_MACOS, Environment

LIBRARIES = r"lib/(?!libpython)[^/]+\.dylib"


def build(into: Path) -> Path:
    with TemporaryDirectory() as name:
        work, title = Path(name), launcher_words()["TITLE"]
        contents = work / "download" / f"{title}.app" / "Contents"
        python, notices = _gather("osx-arm64", "arm64", work, contents)
        _, intel_notices = _gather("osx-64", "x86_64", work, work / "intel")
        universal.merge(work / "intel", contents)

        runtime.take_modules(python, runtime.UNIX_LIBRARY, work / "modules")
        compiler = Compiler(Environment(None, work / "compiler"))
        compiler.zip_modules(work / "modules", contents / "lib" / runtime.STANDARD_ZIP)
        compiler.compile_libraries(contents / runtime.UNIX_LIBRARY / "site-packages")

        (contents / "Resources").mkdir()
        application.write_licences(contents / "Resources/licences.txt", *notices, *intel_notices)
        icons.drawn(1024, margin=100).save(contents / "Resources/deckdice.icns")
        shutil.copy(launchers.SOURCES / "macos.sh", contents / "MacOS/deckdice")
        (contents / "MacOS/deckdice").chmod(0o755)
        (contents / "Info.plist").write_bytes(plistlib.dumps(_description(title)))
        return Path(shutil.make_archive(str(into / "deckdice-macos"), "zip", work / "download"))


def _gather(platform: str, processor: str, work: Path, contents: Path) -> tuple[Environment, list[str]]:
    python = Environment(platform, work / platform)
    # In MacOS/, Python counts as the application, and so has its name, icon and settings.
    runtime.take_for_unix(python, contents, "MacOS/python", LIBRARIES)
    tags = [f"macosx_{OLDEST_MACOS.replace('.', '_')}_{processor}"]
    wheel_licences = application.install("macos", tags, contents / runtime.UNIX_LIBRARY / "site-packages")
    return python, [*python.notices(), wheel_licences]


def _description(title: str) -> dict[str, object]:
    return {
        "CFBundleName": title,
        "CFBundleIdentifier": "app.deckdice",
        "CFBundleExecutable": "deckdice",
        "CFBundleIconFile": "deckdice.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleVersion": application.VERSION,
        "CFBundleShortVersionString": application.VERSION,
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "LSArchitecturePriority": ["arm64", "x86_64"],  # or macOS starts a script under Rosetta
        "NSHighResolutionCapable": True,
        "NSAppSleepDisabled": True,  # App Nap would slow the server whenever the browser covered the window
    }
