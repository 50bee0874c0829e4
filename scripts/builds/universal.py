"""Joining the files for Intel and Apple silicon Macs, as Apple's lipo does."""

import shutil
import struct
from pathlib import Path

THIN, FAT = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
PAGE_BITS = 14


def merge(other: Path, into: Path) -> None:
    """Each half is kept byte for byte, so its signature still holds. Other files are left as in `into`."""
    for source in (path for path in other.rglob("*") if path.is_file()):
        target = into / source.relative_to(other)
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, target)
        elif (content := source.read_bytes()).startswith((THIN, FAT)):
            target.write_bytes(_joined(_halves(content) | _halves(target.read_bytes())))


def _halves(content: bytes) -> dict[int, bytes]:
    """By the kind of processor."""
    if content.startswith(THIN):
        return {struct.unpack_from("<I", content, 4)[0]: content}
    (count,) = struct.unpack_from(">I", content, 4)
    entries = struct.iter_unpack(">5I", content[8 : 8 + 20 * count])
    return {processor: content[start : start + size] for processor, _, start, size, _ in entries}


def _joined(halves: dict[int, bytes]) -> bytes:
    page = 2**PAGE_BITS
    head, body = FAT + struct.pack(">I", len(halves)), b""
    for _, half in sorted(halves.items()):
        body += bytes(-len(body) % page)
        head += struct.pack(
            ">5I", *struct.unpack_from("<2I", half, 4), page + len(body), len(half), PAGE_BITS
        )
        body += half
    return head.ljust(page, b"\0") + body
