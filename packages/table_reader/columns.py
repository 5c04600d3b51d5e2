"""Giving each column a type, by rules that look at its distinct values."""

import re
from copy import copy

import numpy as np
import pandas as pd

from table_reader import amounts, cells
from table_reader.column import SAMPLE, Column, Style
from table_reader.decimals import decimal_mark, first_with_mark, proven_marks
from table_reader.layout import Layout
from table_reader.rows import Notes
from table_reader.strays import refuse_odd_units, refuse_strays, stray_error

CAPITALS = re.compile(r"[A-Z]{2,5}")  # Among such codes, NA may be Namibia or North America.
NOT_YET = np.zeros(0)  # Keeps the place of a column of numbers, until its decimal mark is known.


def read_columns(layout: Layout, style: Style, notes: Notes) -> pd.DataFrame:
    columns = [Column(name, layout.grid[:, k], layout) for k, name in enumerate(layout.labels)]
    typed = {column.name: _read_column(column, style, notes) for column in columns}
    # Numbers come last, because one column may show how another writes its decimals.
    typed |= _read_numbers([column for column in columns if column.marks], style, notes)
    if layout.rows.padded is not None:
        lines = np.asarray(layout.rows.lines)[layout.body.start : layout.body.stop]
        for name, padded in zip(layout.labels, layout.rows.padded[lines - 1].T, strict=False):
            typed[name] = _without_padding(name, typed[name], padded, notes)
    return pd.DataFrame(typed)


def _read_column(column: Column, style: Style, notes: Notes) -> np.ndarray:
    """A column of truth, dates or text. For numbers, this fills in its `digits` and `marks`."""
    column.leave_out({"", *style.gaps})
    if style.as_text(column.name):
        return column.as_text()
    had_na = column.describe("NA") if "NA" in column.values else ""
    column.leave_out(cells.GAPS)
    if not column.values:
        return column.spread(np.zeros(0))
    if all(value.lower() in ("true", "false") for value in column.values):
        return _truth(column)
    return _read_values(column, had_na, style, notes)


def _read_values(column: Column, had_na: str, style: Style, notes: Notes) -> np.ndarray:
    words = copy(column)  # Among words, a mark such as "-" is no gap.
    column.leave_out(cells.NUMBER_GAPS)
    if column.values and amounts.find_numbers(column, notes):
        return words.as_text() if _is_code_after_all(column, style, notes) else NOT_YET
    kinds = [*map(cells.kind, column.values[:: len(column.values) // SAMPLE + 1])]
    if kinds.count("date") > len(kinds) / 2:
        return _dates(column, style.dayfirst, notes)
    if "number" in kinds and not any(map(amounts.CODE.fullmatch, column.values)):
        refuse_strays(column)
    refuse_odd_units(column)
    if not _holds_row_names(column) and amounts.find_joined_numbers(column, notes):
        notes.former_cells[column.name] = words.as_text()
        return NOT_YET
    if had_na:
        _question_na(words, had_na, notes)
    return words.as_text()


def _truth(column: Column) -> np.ndarray:
    truth = np.array([value.lower() == "true" for value in column.values])
    complete = len(truth) == column.n_distinct
    return column.spread(truth if complete else truth.astype(str).astype(object))


def _holds_row_names(column: Column) -> bool:
    return column.layout.row_names and column.name == column.layout.labels[0]


def _is_code_after_all(column: Column, style: Style, notes: Notes) -> bool:
    if not (code := amounts.code_with_e(column)):
        return False
    notes.add(
        f"{column.describe(code)}, which is no usual number. It was read as text.", doubt=True
    )
    notes.former_cells[column.name] = amounts.as_numbers(column, column.marks[0], style)
    column.marks = ""
    return True


def _question_na(column: Column, example: str, notes: Notes) -> None:
    if all(map(CAPITALS.fullmatch, column.values)):
        raise ValueError(
            f"{example}, which could be a code like {min(column.values, key=len)!r}, or a gap. "
            f"Pass text={[column.name]} to keep it, or gaps=['NA'] to count it as missing."
        )
    notes.add(f"{example}, which was read as a gap. text={[column.name]} would keep it.")


def _read_numbers(columns: list[Column], style: Style, notes: Notes) -> dict[str, np.ndarray]:
    # Release 0.2.0 read joined units as text. If they settled other columns, those would change.
    shown_by_plain = proven_marks([column for column in columns if not column.joined])
    shown_by_all = proven_marks(columns)
    typed, used = {}, set()
    for column in columns:
        shown = shown_by_all if column.joined else shown_by_plain
        mark = decimal_mark(column, shown, style, notes)
        typed[column.name] = amounts.as_numbers(column, mark, style) if mark else column.as_text()
        if mark and first_with_mark(column):
            used.add(mark)
    notes.decimal = style.decimal or (used.pop() if len(used) == 1 else None)
    return typed


def _without_padding(name: str, values: np.ndarray, padded: np.ndarray, notes: Notes) -> np.ndarray:
    """In a column of text, a workbook's 1.101 must not keep the 0 that marked it as a decimal."""
    if values.dtype != object or not padded.any():
        return values
    notes.former_cells[name] = values
    padded, values = padded & pd.notna(values), values.copy()
    values[padded] = [value[:-1] for value in values[padded]]
    return values


def _dates(column: Column, dayfirst: bool | None, notes: Notes) -> np.ndarray:
    either_way = dayfirst is None and any(map(cells.YEAR_LAST.match, column.values))
    readings = []
    for first in (True, False) if either_way else (bool(dayfirst),):
        standard = [cells.as_iso(value, first) for value in column.values]
        readings.append(pd.to_datetime(standard, format="ISO8601", errors="coerce", utc=True))
    dates = min(readings, key=lambda reading: reading.isna().sum())
    if dates.hasnans:
        raise stray_error(column, [column.values[k] for k in np.flatnonzero(dates.isna())], "dates")
    if not any(reading.hasnans for reading in readings) and not dates.equals(readings[-1]):
        raise ValueError(
            f"{column.describe(column.values[np.argmax(dates != readings[-1])])}, which could "
            "start with the day or with the month. Pass dayfirst=True or dayfirst=False."
        )
    if any(zoned := [bool(cells.ZONE.search(value)) for value in column.values]):
        note = f"The times in column {column.name!r} were converted to UTC."
        notes.add(note if all(zoned) else f"{note} Some had no zone.", doubt=not all(zoned))
    return column.spread(dates.tz_localize(None).as_unit("us").to_numpy())
