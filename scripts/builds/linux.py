"""The download for 64-bit Intel and AMD Linux."""

import platform
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from . import BuildError, application, launchers, programs, runtime
from .bytecode import Compiler
from .conda import OLDEST_GLIBC, Environment

PLATFORMS = [
    *(f"manylinux_2_{minor}_x86_64" for minor in range(17, int(OLDEST_GLIBC.partition(".")[2]) + 1)),
    "manylinux2014_x86_64",
]
LIBRARIES = r"lib/(?!libgcc_s|libpython)[^/]+\.so[.\d]*"  # every system has its own libgcc_s
SMOOTH_FONTS = "tk=*=xft*"
ADVICE = "On Debian or Ubuntu, install gcc and libc6-dev."


def build(into: Path) -> Path:
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise BuildError("The Linux download can be built only on x86-64 Linux.")
    gcc, strip = programs.find("gcc", ADVICE), programs.find("strip", ADVICE)
    with TemporaryDirectory() as name:
        work = Path(name)
        top, root = work / "deckdice", work / "deckdice/runtime"
        libraries = root / runtime.UNIX_LIBRARY / "site-packages"

        python = Environment("linux-64", work / "python", SMOOTH_FONTS)
        native = runtime.take_for_unix(python, root, "bin/python", LIBRARIES)
        runtime.take_modules(python, runtime.UNIX_LIBRARY, work / "modules")
        wheel_licences = application.install("linux", PLATFORMS, libraries)
        programs.run(strip, "--strip-unneeded", *native, *libraries.rglob("*.so"))

        compiler = Compiler(python)
        compiler.zip_modules(work / "modules", root / "lib" / runtime.STANDARD_ZIP)
        compiler.compile_libraries(libraries)
        application.write_licences(top / "licences.txt", *python.notices(), wheel_licences)

        launchers.write_header(work)
        # Some file managers take a position-independent program for a library, and will not start it.
        options = ["-no-pie", "-Os", "-s", "-Wall"]
        programs.run(gcc, *options, "-I", work, launchers.SOURCES / "linux.c", "-o", top / "deckdice")

        made = into / "deckdice-linux.tar.gz"
        with tarfile.open(made, "w:gz", compresslevel=6) as archive:
            archive.add(top, top.name, filter=_ownerless)
        return made


def _ownerless(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry
