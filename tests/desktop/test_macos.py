"""The macOS download cannot be run here, so this checks what a Mac's loader would."""

import hashlib
import plistlib
import struct
import zipfile

from macholib import mach_o
from macholib.MachO import MachO
from PIL import Image

from tests.desktop.contents import check_licences_and_size

INTEL, APPLE = 0x01000007, 0x0100000C
CODE_DIRECTORY = 0xFADE0C02
HASHES = {1: "sha1", 2: "sha256"}


def test_the_application_is_whole_and_signed_for_both_kinds_of_mac(download, tmp_path):
    """One test, because tests on other workers would sit waiting for the build."""
    with zipfile.ZipFile(download("macos")) as archive:
        archive.extractall(tmp_path)
        runnable = {
            tmp_path / each.filename for each in archive.infolist() if each.external_attr >> 16 & 0o100
        }
    (contents,) = tmp_path.glob("*.app/Contents")
    (libraries,) = contents.glob("lib/python3*/site-packages")
    check_licences_and_size(download("macos"), contents / "Resources/licences.txt", libraries)

    about = plistlib.loads((contents / "Info.plist").read_bytes())
    python = contents / "MacOS/python"
    assert {contents / "MacOS" / about["CFBundleExecutable"], python} <= runnable
    assert Image.open(contents / "Resources" / about["CFBundleIconFile"]).size == (1024, 1024)
    (modules,) = contents.glob("lib/python3*.zip")
    names = zipfile.ZipFile(modules).namelist()
    assert {"os.pyc", "tkinter/ttk.pyc", "_sysconfigdata__darwin_darwin.pyc"} <= set(names)
    for needed in ("lib/tcl8.6/init.tcl", "lib/tk8.6/tk.tcl", "lib/python3*/lib-dynload/_tkinter*.so"):
        assert any(contents.glob(needed)), needed
    assert (libraries / "deckdice/desktop/__main__.pyc").is_file()

    oldest = tuple(map(int, about["LSMinimumSystemVersion"].split(".")))
    for processor in (INTEL, APPLE):
        loaded = dict(as_loaded([python, *contents.rglob("*.so")], processor))
        assert {"libtk8.6.dylib", "libssl.3.dylib"} <= {file.name for file in loaded}
        for file, half in loaded.items():
            assert oldest_macos(half) <= oldest, file
            assert processor == INTEL or is_signed(file, half), file


def as_loaded(files, processor):
    """Each file's half for this processor, and those of all the libraries that they need."""
    for file in files:
        halves = {half.header.cputype: half for half in MachO(file, allow_unknown_load_commands=True).headers}
        assert processor in halves, file
        yield file, halves[processor]
        files += [each for each in libraries_of(file, halves[processor]) if each not in files]


def commands(half, *kinds):
    return [(command, data) for head, command, data in half.commands if head.cmd in kinds]


def libraries_of(file, half):
    folders = [data.rstrip(b"\0").decode() for _, data in commands(half, mach_o.LC_RPATH)]
    for _, _, name in half.walkRelocatables():
        if not name.startswith(("/usr/lib/", "/System/")):
            places = [name.replace("@rpath", folder) for folder in folders] or [name]
            paths = [file.parent / each.replace("@loader_path", ".") for each in places if each[0] == "@"]
            found = [path.resolve() for path in paths if path.is_file()]
            assert found, f"{file} needs {name}"
            yield found[0]


def oldest_macos(half):
    ((command, _),) = commands(half, mach_o.LC_BUILD_VERSION, mach_o.LC_VERSION_MIN_MACOSX)
    version = int(command.minos if hasattr(command, "minos") else command.version)
    return version >> 16, version >> 8 & 0xFF


def is_signed(file, half):
    """Apple silicon runs nothing unless each page has the hash that its signature lists."""
    code = file.read_bytes()[half.offset : half.offset + half.size]
    ((command, _),) = commands(half, mach_o.LC_CODE_SIGNATURE)
    signature = code[command.dataoff :]
    (start,) = struct.unpack_from(">I", signature, 16)
    magic, first, pages, limit, size, kind, page_bits = struct.unpack_from(">I12xI8xIIBBxB", signature, start)
    page, signed = 2**page_bits, code[:limit]
    hashes = [
        hashlib.new(HASHES[kind], signed[at : at + page]).digest()[:size] for at in range(0, limit, page)
    ]
    return magic == CODE_DIRECTORY and signature[start + first :][: pages * size] == b"".join(hashes)
