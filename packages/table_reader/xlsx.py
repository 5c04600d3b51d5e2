"""Measuring a sheet of an .xlsx workbook, which is a zip archive of XML parts."""

import re
import zipfile
from pathlib import Path
from typing import TypeVar
from xml.parsers import expat

from table_reader.extent import Extent

ADDRESS = re.compile(r"([A-Z]+)(\d+)")
T = TypeVar("T")


def check_unpacked_size(path: Path, max_bytes: int) -> None:
    with zipfile.ZipFile(path) as archive:
        _part(archive, "workbook.xml")  # No other kind of zipped workbook can be measured here.
        if sum(part.file_size for part in archive.infolist()) > max_bytes:
            raise ValueError(f"The limit is {max_bytes:,} bytes unpacked. Save a part of it.")


def measure(path: Path, sheet: str) -> Extent:
    with zipfile.ZipFile(path) as archive:
        link = _look_up(archive, "workbook.xml", "name", sheet, "id")
        target = _look_up(archive, "_rels/workbook.xml.rels", "Id", link, "Target")
        cells = _Cells()
        with archive.open(_part(archive, target)) as part:
            cells.parser.ParseFile(part)
    return cells.extent


def _part(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    return _only([part for part in archive.infolist() if _plain(part.filename) == _plain(name)])


def _plain(name: str) -> str:
    """Programs differ in their slashes, their capitals, and the folder from which they start."""
    return name.replace("\\", "/").lower().removeprefix("/").removeprefix("xl/")


def _look_up(archive: zipfile.ZipFile, part: str, key: str, value: str, wanted: str) -> str:
    """The `wanted` attribute of the element whose attribute `key` has that value."""
    found = []

    def on_element(_: str, attributes: dict[str, str]) -> None:
        local = {name.rpartition(":")[2]: text for name, text in attributes.items()}
        if local.get(key) == value and wanted in local:
            found.append(local[wanted])

    parser = expat.ParserCreate()
    parser.StartElementHandler = on_element
    parser.Parse(archive.read(_part(archive, part)), True)
    return _only(found)


def _only(found: list[T]) -> T:
    """Of two, calamine might load the one that was not measured."""
    if len(found) != 1:
        raise KeyError("A part of the workbook is missing, or comes twice.")
    return found[0]


class _Cells:
    """Follows the elements of a sheet: a row, a cell, its formula and its value."""

    def __init__(self) -> None:
        self.extent, self.row, self.column = Extent(), 0, 0
        self.cell: dict[str, str] = {}  # Its attributes.
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._on_start

    def _on_start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "c":
            self._move_to(attributes)
        elif tag in ("v", "is") and self.column:
            self.extent.add(self.row, self.column, self.cell.get("r", ""))
        elif tag == "row":  # A row or a cell that gives no address follows the one before.
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "f" and self.cell.get("t") != "str":  # A result that is text may be empty.
            self.parser.EndElementHandler = self._on_end  # Only formulas are worth this time.

    def _move_to(self, cell: dict[str, str]) -> None:
        self.cell, self.column = cell, self.column + 1
        if place := ADDRESS.fullmatch(cell.get("r", "").upper()):
            self.row, self.column = int(place[2]), 0
            for letter in place[1]:
                self.column = 26 * self.column + ord(letter) - ord("A") + 1

    def _on_end(self, name: str) -> None:
        """Any text between the end of a formula and the end of its cell is its result."""
        tag = name.rpartition(":")[2]
        if tag == "f":
            self.parser.CharacterDataHandler = self._on_text
        elif tag == "c":
            address = self.cell.get("r", f"row {self.row}, column {self.column}")
            self.extent.uncalculated.setdefault(self.row, address)
            self._stop_waiting()

    def _on_text(self, text: str) -> None:
        if text.strip():
            self._stop_waiting()

    def _stop_waiting(self) -> None:
        self.parser.EndElementHandler = self.parser.CharacterDataHandler = None
