"""Measuring the sheets of an .xls workbook.

The format limits one sheet to 65,536 rows and 256 columns, but not the number of sheets, and
calamine loads them all when it opens the file. So 6 kB with a far cell on each can need gigabytes.

The workbook is one stream in the file: a run of records, each with its kind and length in front.
"""

import struct
from collections.abc import Iterator
from pathlib import Path

from olefile import MAGIC, OleFileIO

from table_reader.extent import MAX_CELLS, Extent

# The kinds of record. A value starts with its row and its column.
END, SHEET, RUN_OF_NUMBERS = 0x0A, 0x85, 0xBD
VALUES = {0x06, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}


def is_xls(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC


def measure(path: Path) -> list[Extent]:
    """The extent of each sheet, in order."""
    with OleFileIO(str(path)) as file:
        name = "Workbook" if file.exists("Workbook") else "Book"  # As Excel 95 called it.
        book = file.openstream(name).read()
    extents = []
    for kind, record in _records(book, 0):
        if kind == SHEET:
            extents.append(_measure_sheet(book, start=struct.unpack_from("<I", record)[0]))
            _check_sum(extents)
    return extents


def _check_sum(extents: list[Extent]) -> None:
    if sum(extent.cells for extent in extents) > MAX_CELLS:
        largest = max(extents, key=lambda extent: extent.cells)
        raise ValueError(
            f"Its sheets reach to over {MAX_CELLS:,} cells together, and one has a value in "
            f"{largest.furthest}. Save it as .xlsx, or save the table alone as a new file."
        )


def _measure_sheet(book: bytes, start: int) -> Extent:
    extent = Extent()
    for kind, record in _records(book, start):
        if kind in VALUES or kind == RUN_OF_NUMBERS:
            row, first = struct.unpack_from("<HH", record)
            last = int.from_bytes(record[-2:], "little") if kind == RUN_OF_NUMBERS else first
            extent.add(row + 1, last + 1)
            extent.filled += last - first
    return extent


def _records(book: bytes, place: int) -> Iterator[tuple[int, bytes]]:
    while place < len(book):
        kind, length = struct.unpack_from("<HH", book, place)
        if kind == END:
            return
        yield kind, book[place + 4 : place + 4 + length]
        place += 4 + length
