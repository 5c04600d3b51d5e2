"""Measuring the sheets of an .xls workbook.

The format limits one sheet to 65,536 rows and 256 columns, but not the number of sheets, and
calamine loads them all when it opens the file. So 6 kB with a far cell on each can need gigabytes.

The file is a small file system, whose sectors are linked in chains. One chain is the workbook: a
run of records, each with its kind and its length in front.
"""

import struct
from collections.abc import Iterator, Sequence

from helpers.tables.extent import MAX_CELLS, Extent

SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")
# Where the file's header has its fields.
SECTOR_SIZE, DIRECTORY, SMALL_LINKS, MORE_LINK_SECTORS = 30, 48, 60, 68
LINK_SECTORS = slice(76, 512)
NO_SECTOR = 0xFFFFFFFA  # From here up, a link ends its chain.
ENTRY = struct.Struct("<64s52xII4x")  # In the directory: a name, a first sector and a size.
SMALL, SMALL_SECTOR = 4096, 64  # Smaller streams share the first entry's chain, in smaller sectors.
# The kinds of record. A value starts with its row and its column.
END, SHEET, RUN_OF_NUMBERS = 0x0A, 0x85, 0xBD
VALUES = {0x06, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}


def measure(data: bytes) -> list[Extent]:
    """The extent of each sheet, in order."""
    book, extents = _workbook_stream(data), []
    for kind, record in _records(book, 0):
        if kind == SHEET:
            extents.append(_measure_sheet(book, start=_number(record, 0)))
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


def _workbook_stream(data: bytes) -> bytes:
    sectors = _split(data, 2 ** data[SECTOR_SIZE])[1:]  # The header takes the place of one.
    links = _links(data, sectors)
    directory = _chain(sectors, links, _number(data, DIRECTORY))
    entries = list(ENTRY.iter_unpack(directory))
    streams = {name.decode("utf-16-le", "replace").split("\0")[0]: rest for name, *rest in entries}
    first, size = streams.get("Workbook") or streams["Book"]  # As Excel 95 called it.
    if size < SMALL:
        small_links = _numbers(_chain(sectors, links, _number(data, SMALL_LINKS)))
        small_sectors = _split(_chain(sectors, links, entries[0][1]), SMALL_SECTOR)
        return _chain(small_sectors, small_links, first)[:size]
    return _chain(sectors, links, first)[:size]


def _links(data: bytes, sectors: list[bytes]) -> Sequence[int]:
    """The sector that follows each sector. The header lists where these numbers are kept."""
    places, more = list(_numbers(data[LINK_SECTORS])), _number(data, MORE_LINK_SECTORS)
    while more < NO_SECTOR and len(places) < len(sectors):
        *listed, more = _numbers(sectors[more])
        places += listed
    return _numbers(b"".join(sectors[k] for k in places if k < NO_SECTOR))


def _chain(sectors: list[bytes], links: Sequence[int], k: int) -> bytes:
    parts: list[bytes] = []
    while k < NO_SECTOR:
        if len(parts) == len(sectors):
            raise IndexError("The chain runs in a circle.")
        parts.append(sectors[k])
        k = links[k]
    return b"".join(parts)


def _split(data: bytes, size: int) -> list[bytes]:
    return [data[start : start + size] for start in range(0, len(data), size)]


def _number(data: bytes, place: int) -> int:
    return struct.unpack_from("<I", data, place)[0]


def _numbers(data: bytes) -> Sequence[int]:
    return struct.unpack(f"<{len(data) // 4}I", data)
