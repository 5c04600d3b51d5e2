"""The rows of one sheet of an Excel workbook."""

import struct
import zipfile
import zlib
from collections.abc import Callable, Collection
from functools import cache, partial
from pathlib import Path
from typing import Any
from xml.parsers import expat

import numpy as np
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from table_reader import xls, xlsx
from table_reader.extent import Extent
from table_reader.rows import MOST_LISTED, Notes, Rows

DAMAGED = (
    CalamineError,
    LookupError,
    OSError,
    RuntimeError,
    expat.ExpatError,
    struct.error,
    zipfile.BadZipFile,
    zlib.error,
)


def is_workbook(path: Path) -> bool:
    """Many a file that is called .xls is text, so that name proves nothing."""
    return path.suffix.lower() in (".xlsx", ".xlsm") or xls.is_xls(path) or zipfile.is_zipfile(path)


def sheet_rows(
    path: Path, sheet: str | None, skipped: Collection[int], max_bytes: int, notes: Notes
) -> Rows:
    try:
        book, measure = _open(path, max_bytes)
        with book:
            name = _choose(book, measure, sheet, notes)
            _refuse_uncalculated(measure(name), skipped)
            chosen = _load(book, measure, name)
            grid = chosen.to_python(skip_empty_area=False)
    except DAMAGED as error:
        raise ValueError(
            "This cannot be opened as a workbook. If it is a zip archive, unpack it. Otherwise "
            "save it again as .xlsx or CSV, without a password."
        ) from error
    merged = _fill_merged(grid, chosen, notes)
    padded = np.zeros((len(grid), len(grid[0]) if grid else 0), bool)
    rows = Rows(
        (k + 1, _as_text(row, padded[k])) for k, row in enumerate(grid) if k + 1 not in skipped
    )
    rows.merged, rows.padded = merged, padded
    return rows


def _open(path: Path, max_bytes: int) -> tuple[CalamineWorkbook, Callable[[str], Extent]]:
    """The workbook, and a function that measures a sheet of it."""
    if xls.is_xls(path):
        extents = xls.measure(path)
        book = _calamine(path)
        return book, dict(zip(book.sheet_names, extents, strict=False)).__getitem__
    xlsx.check_unpacked_size(path, max_bytes)
    return _calamine(path), cache(partial(xlsx.measure, path))


def _calamine(path: Path) -> CalamineWorkbook:
    with path.open("rb") as file:  # Given the path, it would trust the suffix.
        return CalamineWorkbook.from_filelike(file)


def _load(book: CalamineWorkbook, measure: Callable[[str], Extent], name: str) -> CalamineSheet:
    measure(name).check(name)
    return book.get_sheet_by_name(name, load_merged_cells=True)


def _choose(
    book: CalamineWorkbook, measure: Callable[[str], Extent], sheet: str | None, notes: Notes
) -> str:
    if sheet in book.sheet_names:
        return sheet
    sizes = {}
    for each in book.sheets_metadata:
        if each.visible != SheetVisibleEnum.Visible:
            notes.add(f"The hidden sheet {each.name!r} was left out.")
        elif (cells := _load(book, measure, each.name)).height:
            sizes[each.name] = cells.height * cells.width
    largest = max(sizes, key=sizes.__getitem__, default=book.sheet_names[0])
    if sheet is not None or len(sizes) > 1:
        names = list(sizes)[:MOST_LISTED]
        raise ValueError(f"It has the sheets {names}. Choose one, such as sheet={largest!r}.")
    return largest


def _refuse_uncalculated(extent: Extent, skipped: Collection[int]) -> None:
    for line, address in extent.uncalculated.items():
        if line not in skipped:
            raise ValueError(
                f"The formula in {address} has no stored result: the program that wrote this file "
                "did not calculate it. Open the file in Excel or LibreOffice, and save it."
            )


def _fill_merged(grid: list[list[Any]], sheet: CalamineSheet, notes: Notes) -> dict[int, int]:
    """Repeat each merged value in all its rows. Return the last line of each, by its first."""
    tall = [span for span in sheet.merged_cell_ranges if span[0][0] < span[1][0]]
    merged: dict[int, int] = {}
    for (top, column), (bottom, _) in tall:
        for row in grid[top + 1 : bottom + 1]:
            row[column : column + 1] = grid[top][column : column + 1]
        merged[top + 1] = max(bottom + 1, merged.get(top + 1, 0))
    if tall:
        notes.add(f"The value of {len(tall)} merged cell(s) was repeated in every row of each.")
    return merged


def _as_text(row: list[Any], padded: np.ndarray) -> list[str]:
    """A stored 1.234 is never in doubt, and neither is 1.2340. `padded` records each such 0."""
    cells = []
    for column, value in enumerate(row):
        text = str(value)
        if isinstance(value, float):
            text = text.removesuffix(".0")
            if text[-4:-3] == ".":
                text += "0"
                padded[column] = True
        cells.append(text)
    return cells
