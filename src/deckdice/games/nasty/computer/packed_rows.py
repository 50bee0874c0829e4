"""Rows of small numbers packed into one long integer.

Python then adds or compares a whole row in a few operations that run in C, about twenty times faster than
a loop over a list.
"""

BYTES = 4
BITS = 8 * BYTES  # the top bit of each number stays clear, to catch the borrow in a comparison


def repeat(number: int, count: int) -> int:
    return int.from_bytes(number.to_bytes(BYTES, "little") * count, "little")


def at(row: bytes, index: int) -> int:
    return int.from_bytes(row[index * BYTES : (index + 1) * BYTES], "little")


class PackedRows:
    """Operations on rows of one length."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._everything = (1 << count * BITS) - 1
        self._top_bits = repeat(1 << BITS - 1, count)

    def shifted(self, row: int, places: int) -> int:
        """Move every number along, with zeros coming in and the far end cut off."""
        return (row << places * BITS) & self._everything

    def larger(self, one: int, other: int) -> int:
        return other ^ self._changes_where_at_least(one, other)

    def smaller(self, one: int, other: int) -> int:
        return one ^ self._changes_where_at_least(one, other)

    def pack(self, row: int) -> bytes:
        return row.to_bytes(self.count * BYTES, "little")

    def _changes_where_at_least(self, one: int, other: int) -> int:
        at_least = ((one | self._top_bits) - other) & self._top_bits
        return (one ^ other) & (at_least - (at_least >> BITS - 1))
