"""The static site: the pages, and the engine that plays the server's part on the device."""

import ast
import io
import json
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
from deckdice.protocol.requests import games, sheet, sheet_languages
from deckdice.wording.encoding import encode_reply

from . import ROOT, BuildError, icons, licences, locales, site_extras, wheels

PYODIDE = ROOT / "client/node_modules/pyodide"
PLATFORM, PYTHON = "pyemscripten_2026_0_wasm32", "3.14"
WHEELS = (
    "attrs babel defusedxml fluent.runtime fluent.syntax fonttools fpdf2 msgspec pytz "
    "typing-extensions uharfbuzz xlsxwriter xxhash"
)
# What a device fetches has to fit in 7 MB, so what a game on one device never imports is left out.
UNUSED_PACKAGES = """
    bin *.dist-info share **/*.pyi **/__pycache__ pytz/zoneinfo babel/messages uharfbuzz/_harfbuzz_test*
    deckdice/classes deckdice/cli deckdice/desktop deckdice/web/*.py deckdice/web/static/*.*
    deckdice/storage/postgres* deckdice/storage/sqlite* deckdice/wording/*/*.md
"""
UNUSED_STDLIB = """
    _pydatetime.py _pyio.py _pyrepl bdb.py cProfile.py configparser.py ctypes dbm doctest.py
    encodings/cp125[013-8]* encodings/cp1[01]* encodings/cp[05-9]* encodings/euc* encodings/iso*
    encodings/koi* ftplib.py http/cookie* http/server.py imaplib.py logging/config.py logging/handlers.py
    mailbox.py multiprocessing optparse.py pdb.py pickletools.py plistlib.py poplib.py profile.py pstats.py
    pydoc.py smtplib.py socketserver.py sqlite3 tarfile.py tomllib trace.py wave.py wsgiref xml/dom xmlrpc
    asyncio/proactor* asyncio/windows* cmd.py compileall.py concurrent/futures/process.py
    email/_header_value_parser.py email/contentmanager.py email/generator.py email/headerregistry.py
    email/mime email/policy.py filecmp.py fileinput.py getopt.py getpass.py graphlib.py
    modulefinder.py netrc.py pty.py pyclbr.py pyodide/console.py rlcompleter.py runpy.py sched.py shelve.py
    symtable.py tabnanny.py this.py tty.py zipapp.py
"""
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
        site_extras.take_out(packages, parts / "extras")
        contents = {
            "python": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
            "packages": _zipped(packages),
            "stdlib": _zipped(stdlib),
            "runtime": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
            **{extra.name: _zipped(extra) for extra in (parts / "extras").iterdir()},
        }
        with ThreadPoolExecutor() as threads:
            for name, packed in zip(contents, threads.map(_packed, contents.values()), strict=True):
                (parts / f"{name}.bin").write_bytes(packed)
        (parts / "constants.json").write_text(json.dumps(_constants()), encoding="utf-8")
        for size in (180, 512):
            icons.drawn(size).save(parts / f"icon-{size}.png", optimize=True)
        _node("site/build.mjs", parts, site)
    return site


def _constants() -> dict[str, object]:
    replies = {"games": games(), "sheets": sheet_languages()}
    return {
        "READY_MADE": {path: encode_reply(reply).decode() for path, reply in replies.items()},
        "EXTRAS_BY_LANGUAGE": site_extras.by_language(),
    }


def _gather(packages: Path, stdlib: Path, licence_file: Path) -> None:
    wheels.install(WHEELS.split(), packages, [PLATFORM], PYTHON)
    texts = [licences.STANDARD_TEXTS / "MPL-2.0.txt", Path(sysconfig.get_path("stdlib"), "LICENSE.txt")]
    pyodide = licences.section("Pyodide", NOTICE, *(text.read_text(encoding="utf-8") for text in texts))
    licence_file.write_text(licences.of_wheels(packages) + pyodide, encoding="utf-8")
    shutil.copytree(ROOT / "src/deckdice", packages / "deckdice")
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stdlib)
    _remove(path for pattern in UNUSED_PACKAGES.split() for path in packages.glob(pattern))
    _remove(locales.unused(packages))
    locales.cut_down(packages)
    _remove(_unused_font_tools(packages))
    _remove(path for pattern in UNUSED_STDLIB.split() for path in stdlib.glob(pattern))


def _unused_font_tools(packages: Path) -> Iterator[Path]:
    """Most of fontTools is for fonts unlike ours. Printing a name in each alphabet shows what we use."""
    sheet("nasty", SheetRequest(settings={"names": "Zoë\nŁucja\nNguyễn\nОлег\nҚайрат\nمحمد"}))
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
    # Bytecode and WebAssembly are not aligned, and repeat themselves at length.
    tuned = {"id": lzma.FILTER_LZMA2, "pb": 0, "nice_len": 273}
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[tuned])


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
