"""The static site: the pages, and the engine that plays the server's part on the device."""

import ast
import io
import lzma
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from deckdice.protocol.bodies import SheetRequest
from deckdice.protocol.requests import games, sheet
from deckdice.wording.encoding import encode_reply

from . import ROOT, BuildError, icons, licences, wheels

PYODIDE = ROOT / "client/node_modules/pyodide"
PLATFORM, PYTHON = "pyemscripten_2026_0_wasm32", "3.14"
WHEELS = (
    "attrs babel defusedxml fluent.runtime fluent.syntax fonttools fpdf2 msgspec pytz "
    "typing-extensions xlsxwriter xxhash"
)
# All of the site has to fit in 7 MB, so what a game on one device never imports is left out.
UNUSED_PACKAGES = """
    bin *.dist-info share **/*.pyi **/__pycache__ pytz/zoneinfo babel/messages
    deckdice/classes deckdice/cli deckdice/desktop deckdice/web/*.py deckdice/web/static/*.*
    deckdice/storage/postgres* deckdice/storage/sqlite*
"""
UNUSED_STDLIB = """
    _pydatetime.py _pyio.py _pyrepl bdb.py cProfile.py configparser.py ctypes dbm doctest.py
    encodings/cp125[013-8]* encodings/cp1[01]* encodings/cp[05-9]* encodings/euc* encodings/iso*
    encodings/koi* ftplib.py http/cookie* http/server.py imaplib.py logging/config.py logging/handlers.py
    mailbox.py multiprocessing optparse.py pdb.py pickletools.py plistlib.py poplib.py profile.py pstats.py
    pydoc.py smtplib.py socketserver.py sqlite3 tarfile.py tomllib trace.py wave.py wsgiref xml/dom xmlrpc
"""
LOCALES = ("root", "en", "en_US")
NOTICE = """\
Pyodide is used unchanged, under the Mozilla Public License. Its source is at github.com/pyodide/pyodide.
It is built from CPython, whose licence follows that one, with Emscripten, libffi, zlib, bzip2, xz, zstd and
SQLite. The site is unpacked by xz-decompress (MIT, Tim Perry), which holds xzwasm (MIT, Steve Sanderson),
xz-embedded (public domain) and walloc (MIT, Igalia).
"""


def build(into: Path) -> Path:
    site = into / "site"
    with TemporaryDirectory() as scratch:
        parts = Path(scratch)
        packages, stdlib = parts / "packages", parts / "stdlib"
        _gather(packages, stdlib, parts / "licences.txt")
        _node("site/compile.mjs", parts)
        for source in packages.rglob("*.py"):
            _strip(source)
        contents = {
            "python": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
            "packages": _zipped(packages),
            "stdlib": _zipped(stdlib),
            "runtime": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        }
        with ThreadPoolExecutor() as threads:
            for name, packed in zip(contents, threads.map(_packed, contents.values()), strict=True):
                (parts / f"{name}.bin").write_bytes(packed)
        (parts / "games.json").write_bytes(encode_reply(games()))
        for size in (180, 512):
            icons.drawn(size).save(parts / f"icon-{size}.png", optimize=True)
        _node("site/build.mjs", parts, site)
    return site


def _gather(packages: Path, stdlib: Path, licence_file: Path) -> None:
    wheels.install(WHEELS.split(), packages, [PLATFORM], PYTHON)
    texts = [licences.STANDARD_TEXTS / "MPL-2.0.txt", Path(sysconfig.get_path("stdlib"), "LICENSE.txt")]
    pyodide = licences.section("Pyodide", NOTICE, *(text.read_text(encoding="utf-8") for text in texts))
    licence_file.write_text(licences.of_wheels(packages) + pyodide, encoding="utf-8")
    shutil.copytree(ROOT / "src/deckdice", packages / "deckdice")
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stdlib)
    _remove(path for pattern in UNUSED_PACKAGES.split() for path in packages.glob(pattern))
    _remove(path for path in packages.glob("babel/locale-data/*.dat") if path.stem not in LOCALES)
    _remove(_unused_font_tools(packages))
    _remove(path for pattern in UNUSED_STDLIB.split() for path in stdlib.glob(pattern))


def _unused_font_tools(packages: Path) -> Iterator[Path]:
    """Most of fontTools is for fonts unlike ours. Printing a name in each alphabet shows what we use."""
    sheet("nasty", SheetRequest(settings={"names": "Zoë\nŁucja\nNguyễn\nОлег\nҚайрат"}))
    for source in packages.glob("fontTools/**/*.py"):
        module = ".".join(source.relative_to(packages).with_suffix("").parts).removesuffix(".__init__")
        # Here parts of it are compiled, and so do without its stand-in for Cython.
        if module not in sys.modules and source.stem != "cython":
            yield source


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def _strip(source: Path) -> None:
    """Takes out comments and docstrings."""
    tree = ast.parse(source.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    source.write_text(ast.unparse(tree), encoding="utf-8")


def _packed(content: bytes) -> bytes:
    """With gzip, which is all that a browser unpacks by itself, the site would be 2 MB larger."""
    return lzma.compress(content, check=lzma.CHECK_CRC32)


def _zipped(folder: Path) -> bytes:
    """Uncompressed, since xz does better. Undated, so that an unchanged part keeps its hash."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.writestr(zipfile.ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes())
    return data.getvalue()


def _node(script: str, *arguments: Path) -> None:
    command: list[str | Path] = [sys.executable, ROOT / "scripts/node_tools.py", "node", script, *arguments]
    if subprocess.call(command, cwd=ROOT / "client"):
        raise BuildError("The site could not be built.")
