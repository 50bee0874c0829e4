"""The download for Windows 10 and 11."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from . import application, icons, launchers, programs, runtime
from .bytecode import Compiler
from .conda import PYTHON, Environment

STEM = f"python{PYTHON.replace('.', '')}"
# Windows has had its own C runtime since version 10.
LIBRARIES = r"(Library/bin/)?(?!api-ms-|ucrtbase)[^/]+\.dll"
MINGW_ADVICE = "On Debian or Ubuntu, install gcc-mingw-w64-x86-64-win32. On a Mac, mingw-w64."


def build(into: Path) -> Path:
    with TemporaryDirectory() as name:
        work = Path(name)
        top = work / "download"
        root, libraries = top / "runtime", top / "runtime/site-packages"
        root.mkdir(parents=True)
        _build_launcher(work, top / "deckdice.exe")

        python = Environment("win-64", work / "python")
        wheel_licences = application.install("windows", ["win_amd64"], libraries)
        python.take("pythonw.exe", root / "pythonw.exe")
        runtime.take_modules(python, "Lib", work / "modules")
        runtime.take_extensions(python, "DLLs", root)
        runtime.take_tcl(python, "Library/lib", root / "lib")
        runtime.take_shared_libraries(python, LIBRARIES, [root / "pythonw.exe", *root.rglob("*.pyd")], root)
        # With this file, Python ignores the registry, the environment and any other Python.
        (root / f"{STEM}._pth").write_text(f"{runtime.STANDARD_ZIP}\n.\nsite-packages\nimport site\n")

        compiler = Compiler(Environment(None, work / "compiler"))
        compiler.zip_modules(work / "modules", root / runtime.STANDARD_ZIP)
        compiler.compile_libraries(libraries)
        application.write_licences(top / "licences.txt", *python.notices(), wheel_licences)
        # Windows unzips into a folder named after the zip, so the zip needs no folder of its own.
        return Path(shutil.make_archive(str(into / "deckdice-windows"), "zip", top))


def _build_launcher(work: Path, program: Path) -> None:
    gcc, windres = (programs.find(f"x86_64-w64-mingw32-{tool}", MINGW_ADVICE) for tool in ("gcc", "windres"))
    launchers.write_header(work, VERSION=application.VERSION, PYTHON_DLL=f"{STEM}.dll")
    icons.drawn(256).save(work / "icon.ico")
    for name in ("windows.c", "windows.rc", "windows.manifest"):
        shutil.copy(launchers.SOURCES / name, work)
    programs.run(windres, "windows.rc", "resources.o", cwd=work)
    options = ["-municode", "-mwindows", "-Os", "-s", "-Wall"]
    programs.run(gcc, *options, "windows.c", "resources.o", "-o", program, cwd=work)
