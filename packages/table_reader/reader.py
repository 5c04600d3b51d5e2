"""Read a table as people really save it, or say what is unclear about it.

There is one path: a file becomes `rows`, `layout` finds the table among them, and `columns` gives
each column a type. A `workbook` has its rows ready.
"""

import warnings
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from table_reader import former
from table_reader.column import Style
from table_reader.columns import read_columns
from table_reader.layout import Layout, find_table
from table_reader.rows import MOST_LISTED, Notes, decode, split_rows
from table_reader.totals import refuse_labelled_totals, refuse_sums
from table_reader.workbook import is_workbook, sheet_rows

MAX_BYTES = 250_000_000
LONGEST_ERROR = 1000  # Characters. A name or a cell that a message quotes can be of any length.
MOST_WARNED = 10  # Doubts. A table can have one in each of thousands of columns.


class Options(NamedTuple):
    """The keywords of `read_table`."""

    sep: str | None = None
    header: bool | None = None
    skip_lines: Collection[int] = ()
    decimal: str | None = None
    dayfirst: bool | None = None
    gaps: Collection[str] = ()
    text: Collection[str] | Callable[[str], bool] = ()
    sheet: str | None = None
    encoding: str | None = None


def read_table(
    path: str | Path,
    *,
    sep: str | None = None,
    header: bool | None = None,
    skip_lines: Collection[int] = (),
    decimal: str | None = None,
    dayfirst: bool | None = None,
    gaps: Collection[str] = (),
    text: Collection[str] | Callable[[str], bool] = (),
    sheet: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Read a text file or an Excel workbook (.xlsx or .xls).

    Start with only the path. If the file is unclear, the ValueError says which keyword to add.
    `attrs["notes"]` lists all that was assumed or left out, and a warning repeats whatever could
    be wrong. `attrs["units"]` has the unit of each column that had one, and
    `attrs["decimal"]` the decimal mark, if the numbers showed one or were given one.

    Args:
        sep: The character between cells, or " " for aligned columns.
        header: Whether the first line that is not skipped holds the column names.
        skip_lines: Lines to leave out, counted from 1.
        decimal: "." or ",", for numbers such as 1.234 that could be read either way.
        dayfirst: Whether 01/02/2024 is the first of February.
        gaps: More marks for a missing value.
        text: Columns to keep as they are written, or a function that says so of a name.
        sheet: The name of a workbook's sheet.
        encoding: For text that is not UTF-8, UTF-16 or Western European, such as "cp1251".
    """
    path = Path(path).expanduser()
    options = Options(sep, header, skip_lines, decimal, dayfirst, gaps, text, sheet, encoding)
    table, _, notes = read_with_layout(path, options)
    if notes.doubts:
        warnings.warn(f"{path.name}: {_first_doubts(notes.doubts)}", stacklevel=2)
    return table


def read_with_layout(path: Path, options: Options) -> tuple[pd.DataFrame, Layout, Notes]:
    """The table, with where its cells stand in the file. It gives no warning."""
    sep, header, skip_lines, decimal, dayfirst, gaps, text, sheet, encoding = options
    if decimal not in (None, ".", ",") or sep not in (None, *",;\t|:~ "):
        raise ValueError(r'decimal must be "." or ",", and sep one of , ; \t | : ~ or a space.')
    if not isinstance(header, bool | None):
        raise ValueError("header must be True or False. To leave out a title, pass skip_lines=[1].")
    gaps, named = _as_list(gaps), [] if callable(text) else _as_list(text)
    as_text = text if callable(text) else set(named).__contains__
    notes, skipped = Notes(), set(skip_lines)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"The limit is {MAX_BYTES:,} bytes. Save a part as a new file.")
        if is_workbook(path):
            rows, sep = sheet_rows(path, sheet, skipped, MAX_BYTES, notes), ""
        else:
            rows, sep = split_rows(decode(path.read_bytes(), encoding, notes), sep, skipped)
        layout = find_table(rows, header, sep == " ", notes)
        _refuse_unknown(named, layout.labels)
        table = _read_body(layout, Style(decimal, dayfirst, gaps, as_text, sep), notes)
    except ValueError as error:
        raise ValueError(f"{path.name}: {_shortened(str(error))}") from None
    table.attrs.update(notes=notes.all, units=notes.units, sep=sep, decimal=notes.decimal)
    return table, layout, notes


def _read_body(layout: Layout, style: Style, notes: Notes) -> pd.DataFrame:
    keeps_totals = style.as_text(layout.labels[0])
    if not keeps_totals:
        refuse_labelled_totals(layout, notes)
    table = read_columns(layout, style, notes)
    if not keeps_totals:
        refuse_sums(table, layout, notes)
    table = _without_nameless(table, layout, notes)
    names = dict(zip(layout.labels, layout.former_labels, strict=True))
    former.remember(table, names, notes.former_cells)
    return table


def _refuse_unknown(named: list[str], labels: list[str]) -> None:
    if unknown := set(named).difference(labels):
        more = " and more" if len(labels) > MOST_LISTED else ""
        raise ValueError(
            f"text= names {min(unknown)!r}, but the columns are {labels[:MOST_LISTED]}{more}."
        )


def _shortened(message: str) -> str:
    """Keep the start, which names the place, and the end, which gives the advice."""
    if len(message) <= LONGEST_ERROR:
        return message
    half = LONGEST_ERROR // 2
    return f"{message[:half]} ... {message[-half:]}"


def _first_doubts(doubts: list[str]) -> str:
    lines = [_shortened(doubt) for doubt in doubts[:MOST_WARNED]]
    if len(doubts) > MOST_WARNED:
        lines.append(f'{len(doubts) - MOST_WARNED:,} more are in attrs["notes"].')
    return "\n".join(lines)


def _as_list(given: Collection[str]) -> list[str]:
    return [given] if isinstance(given, str) else [*map(str, given)]


def _without_nameless(table: pd.DataFrame, layout: Layout, notes: Notes) -> pd.DataFrame:
    """Drop nameless columns that are empty or only count the rows. R's row names are the index."""
    empty = [label for label in layout.nameless if table[label].isna().all()]
    table = table.drop(columns=empty)
    if not layout.row_names or layout.labels[0] in empty or table.shape[1] < 2:
        return table
    first = table.iloc[:, 0]
    if first.dtype.kind in "if" and first[0] in (0, 1) and (first.diff()[1:] == 1).all():
        notes.add("The first column has no name and only counts the rows, so it was left out.")
        return table.iloc[:, 1:]
    if layout.header_is_short and first.is_unique and first.dtype.kind == "O":
        notes.add("The first column has no name. It was taken as row names, and is the index.")
        return table.set_index(first.name).rename_axis(None)
    if layout.header_is_short:
        line = layout.rows.lines[layout.body.start]
        raise ValueError(
            f"Line {line} has one cell more than the header has names. Add the missing name, "
            f"or pass header=False and skip_lines={list(range(1, line))}."
        )
    return table
