"""Read a table as people really save it, or say what is unclear about it."""

import codecs
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Collection
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
from bs4 import UnicodeDammit
from python_calamine import CalamineError

from helpers.tables import layout
from helpers.tables.cells import (
    GAPS,
    NUMBER_GAPS,
    Style,
    decimal_marks,
    kind,
    read_column,
    tally,
    whole_if_possible,
)

MAX_BYTES = 250_000_000
MAX_SHEET_CELLS = 20_000_000


def read_table(
    path: str | Path,
    *,
    sep: str | None = None,
    header: bool | None = None,
    skip_lines: Collection[int] = (),
    decimal: str | None = None,
    dayfirst: bool | None = None,
    gaps: Collection[str] = (),
    text: Collection[str] = (),
    sheet: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Read a text file or an Excel workbook. `attrs["notes"]` lists what was left out.

    Start with only the path. If the file is unclear, the ValueError says which keyword to add.

    Args:
        sep: The character between cells, or " " for aligned columns.
        header: Whether the first line that is not skipped holds the column names.
        skip_lines: Lines to leave out, counted from 1.
        decimal: "." or ",", for numbers such as 1.234 that could be read either way.
        dayfirst: Whether 01/02/2024 is the first of February.
        gaps: More marks for a missing value.
        text: Columns to keep as they are written.
        sheet: The name of a workbook's sheet.
        encoding: For text that is not UTF-8, UTF-16 or Western European, such as "cp1251".
    """
    if decimal not in (None, ".", ",") or sep not in (None, *",;\t|:~ "):
        raise ValueError(r'decimal must be "." or ",", and sep one of , ; \t | : ~ or a space.')
    if not isinstance(header, bool | None):
        raise ValueError("header must be True or False. To leave out a title, pass skip_lines=[1].")
    gaps, text = ([x] if isinstance(x, str) else [*map(str, x)] for x in (gaps, text))
    path = Path(path).expanduser()
    _check_size(path, path.stat().st_size, MAX_BYTES, "bytes")
    workbook = path.suffix.lower() in (".xlsx", ".xlsm") or zipfile.is_zipfile(path)
    on_disk = path.read_bytes()
    data = _sheet_as_csv(path, sheet).encode() if workbook else _as_utf8(on_disk, path, encoding)
    if skipped := set(skip_lines):
        data = b"\n".join(b"" if n in skipped else x for n, x in enumerate(data.splitlines(), 1))
    if hint := re.match(rb'"?sep=(.)"?(?=\s)', data):  # A first line that is meant for Excel.
        sep, data = sep or hint[1].decode(), data[hint.end() :]
    if not re.search(rb'[^\s,;|"]', data):
        raise ValueError(f"{path.name} is empty. Save or download it again.")
    sep = "," if workbook else sep or layout.find_separator(data)
    head, aligned = layout.head_lines(data), sep == " "
    if aligned:
        data, sep = layout.spaces_to_commas(data), ","
    bare = rf'\n(?:""| )*+[{sep}](?:""|[ {sep}])*+(?=\r?\n|\Z)'  # An empty row, such as ,,,
    data = re.sub(bare.encode(), b"\n", data)
    found = layout.find_table(data, sep, header, aligned)

    names, short = _names(found, head)
    labels = _unique([name or f"column_{i + 1}" for i, name in enumerate(names)])
    if unknown := [name for name in text if name not in labels]:
        raise ValueError(f"text= names {unknown[0]!r}, but the columns are {labels}.")
    if labels[0] not in text:
        _refuse_totals(found.last, labels[0])
    style = Style(decimal, dayfirst, gaps, plain_points=sep in ",\x1f")
    # pandas reads a file on several cores, but bytes in memory on only one.
    untouched = data is on_disk and found.span.stop == len(data) and found.sample[0].line <= 2
    parse = partial(_parse, data, path if untouched else None, sep, found, labels)
    table = _read_cells(parse, sep, found, labels, style, text)
    notes = [f"{row} was left out: it is not part of the table." for row in found.left_out]
    unnamed = [label for label, name in zip(labels, names, strict=True) if not name]
    table = table.drop(columns=[label for label in unnamed if table[label].isna().all()])
    if found.names and not names[0] and labels[0] in table and table.shape[1] > 1:
        line = found.sample[0].line
        table = _take_row_names(table, short, head[line - 1].startswith(b'"'), line, notes)
    table.attrs["notes"] = notes
    return table


def _check_size(path: Path, size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise ValueError(
            f"{path.name} comes to {size:,} {unit}, and the limit is {limit:,}. "
            "Save a part of the table as a new file."
        )


def _as_utf8(on_disk: bytes, path: Path, encoding: str | None) -> bytes:
    stated = [codecs.lookup(encoding).name] if encoding else []
    file = UnicodeDammit(on_disk, stated, user_encodings=["utf-8", "cp1252"])
    data = (
        file.markup if file.original_encoding == "utf-8" else (file.unicode_markup or "").encode()
    )
    if b"\0" in data or re.match(rb'(?i)\s*(<!doctype|<html|<\?xml|[\[\s]*\{\s*")', data):
        raise ValueError(
            f"{path.name} is not a table in plain text. Save it as CSV or .xlsx, "
            'or pass its encoding, such as encoding="utf-16-le".'
        )
    if b"\r" in data and layout.count_byte(data, "\r") != layout.count_byte(data, "\n"):
        data = re.sub(rb"\r(?!\n)", b"\n", data)  # Old Macs end a line with \r alone.
    return data


def _sheet_as_csv(path: Path, sheet: str | None) -> str:
    """One sheet as CSV text, with a line for each row, so that workbooks need no other rules."""
    try:
        with zipfile.ZipFile(path) as archive:
            _check_size(
                path, sum(f.file_size for f in archive.infolist()), MAX_BYTES, "bytes unpacked"
            )
            # One stray cell in a far corner makes a tiny file into a grid that fills the memory.
            for part in archive.namelist():
                with archive.open(part) as file:
                    size = re.search(rb'dimension ref="\w+:([A-Z]+)(\d+)"', file.read(4000))
                if size:
                    width = sum((c - 64) * 26**k for k, c in enumerate(size[1][::-1]))
                    _check_size(path, width * int(size[2]), MAX_SHEET_CELLS, "cells")
        sheets = pd.read_excel(
            path, None, header=None, dtype=object, na_filter=False, engine="calamine"
        )
    except (zipfile.BadZipFile, CalamineError) as error:
        raise ValueError(
            f"{path.name} cannot be opened as a workbook. If it is a zip archive, unpack it. "
            "Otherwise save it again as .xlsx or CSV, without a password."
        ) from error
    used = [name for name, cells in sheets.items() if cells.size]
    if not used:
        return ""
    largest = max(used, key=lambda name: sheets[name].size)
    if sheet not in sheets and (sheet is not None or len(used) > 1):
        raise ValueError(
            f"{path.name} has the sheets {used}. Choose one, such as sheet={largest!r}."
        )
    cells = sheets[sheet or largest].map(_cell_as_text)
    return cells.to_csv(header=False, index=False, lineterminator="\n").replace("\r", "")


def _cell_as_text(value: object) -> str:
    if isinstance(value, float):  # A stored number is never in doubt, and neither is 1.2340.
        return re.sub(r"\.\d{3}$", r"\g<0>0", str(value))
    return str(value).removesuffix(" 00:00:00").replace("\n", "\u2028")


def _names(found: layout.Layout, head: list[bytes]) -> tuple[list[str], bool]:
    """A name or "" for each column, and whether the header lacks its first name, as in R."""
    line, cells = found.sample[0]
    if not found.names:
        listed = layout.listed_names(head[: line - 1])
        return listed if len(listed) == len(cells) else [""] * len(cells), False
    short = len(found.names) < len(cells) and any(row.cells[-1] for row in found.sample)
    return ([""] * short + found.names + [""])[: len(cells)], short


def _refuse_totals(rows: list[layout.Row], name: str) -> None:
    totals = [row for row in rows if layout.TOTAL.fullmatch(next(filter(None, row.cells), ""))]
    if totals and totals == rows[-1:] and "number" in map(kind, totals[0].cells):
        raise ValueError(
            f"{totals[0]} looks like a row of totals. Pass skip_lines={[totals[0].line]} "
            f"to leave it out, or text={[name]} to keep it."
        )


def _read_cells(
    parse: Callable[[set[str], str], pd.DataFrame],
    sep: str,
    found: layout.Layout,
    labels: list[str],
    style: Style,
    text: Collection[str],
) -> pd.DataFrame:
    """Leave columns of plain numbers to pandas, and have all the others looked at as strings."""
    columns = dict(zip(labels, zip(*(row.cells for row in found.sample), strict=True), strict=True))
    samples = {name: [*{*cells} - GAPS - NUMBER_GAPS] for name, cells in columns.items()}
    marks = {
        name: decimal_marks(cells) for name, cells in samples.items() if cells and name not in text
    }
    proven = {mark[0] for mark in marks.values() if len(mark) == 1}
    if not style.decimal and len(proven) == 1:
        (style.decimal,) = proven
    style.plain_points &= "," not in proven
    # While the mark is unknown, give pandas one that no number has, so that it guesses nothing.
    mark = style.decimal or ("." if style.plain_points else "\x1e")
    plain = re.compile(rf"(?!0\d)[-+\d{mark}eE]+").fullmatch
    numeric = {name for name in marks if marks[name] and all(map(plain, samples[name]))}
    table = parse(set() if style.gaps else numeric, mark)
    read = {
        name: read_column(name, column, style, as_text=name in text)
        if column.dtype.kind == "O"
        else column
        for name, column in table.items()
    }
    return pd.DataFrame({name: whole_if_possible(x) for name, x in read.items()}, copy=False)


def _parse(
    data: bytes,
    path: Path | None,
    sep: str,
    found: layout.Layout,
    labels: list[str],
    numeric: set[str],
    mark: str,
) -> pd.DataFrame:
    """Parse with pandas. A `numeric` column comes back as strings if its numbers lost anything."""
    line, body = found.sample[0].line, memoryview(data)[found.span]

    def check_lines() -> None:
        lines = data[found.span].splitlines(keepends=True)
        layout.check_rows(layout.split_rows(lines, sep, line), len(labels), lines, line)

    file = io.BytesIO(data[: found.span.stop])
    file.seek(found.span.start)
    try:
        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
            table = pd.read_csv(
                path or file,
                skiprows=line - 1 if path else 0,
                compression=None,
                sep=sep,
                names=labels,
                skipinitialspace=True,
                decimal=mark,
                dtype={name: object for name in labels if name not in numeric},
                keep_default_na=False,
                na_values=dict.fromkeys(numeric, GAPS | NUMBER_GAPS),
            )
    except pd.errors.ParserError as error:
        check_lines()
        raise ValueError(f"The rows from line {line} on do not form a table: {error}") from None
    safe = {
        x for x in numeric if table[x].dtype.kind in "if" and not (table[x].abs() >= 1e15).any()
    }
    if safe != numeric:
        return _parse(data, path, sep, found, labels, safe, mark)
    for name in set(labels) - numeric:  # Handle each different string once, if that saves work.
        if len(table) < 50_000 or not table[name].iloc[::50].is_unique:
            table[name] = pd.Categorical.from_codes(
                *pd.factorize(table[name].to_numpy()), validate=False
            )
    # Without a word, pandas pads a short row, lets a stray quote swallow lines, and reads 007 as
    # 7. Comparing counts in the file with counts in the table shows when to take a closer look.
    words = cache(lambda: b"".join(_spelled_out(table[x]) for x in labels if x not in numeric))
    surplus = layout.count_byte(body, sep) - len(table) * (len(labels) - 1)
    if (surplus or b'"' in data) and (
        surplus != layout.count_byte(words(), sep) or b"\n" in words()
    ):
        check_lines()
    if numeric and (zeros := _leading_zeros(body, sep)) and zeros != _leading_zeros(words(), sep):
        return _parse(data, path, sep, found, labels, set(), mark)
    return table


def _spelled_out(column: pd.Series) -> bytes:
    """All the strings of a column, in any order, each followed by a zero byte."""
    cells, counts = tally(column)
    if len(cells) == len(column):
        return "\0".join([*cells, ""]).encode()
    return b"".join(
        f"{cell}\0".encode() * n for cell, n in zip(cells, counts.tolist(), strict=True)
    )


def _leading_zeros(data: bytes | memoryview, sep: str) -> int:
    """How many numbers start as 007 does."""
    count = int(bool(re.match(rb"0\d", data)))
    for start in range(0, len(data), layout.BLOCK):
        byte = np.frombuffer(data[start : start + layout.BLOCK + 2], np.uint8)
        first = (byte[:-2] == ord(sep)) | (byte[:-2] <= ord('"'))  # Or a line end, space or quote.
        count += int(
            np.count_nonzero(first & (byte[1:-1] == ord("0")) & (byte[2:] - ord("0") < 10))
        )
    return count


def _unique(names: list[str]) -> list[str]:
    """Number the repeats: x, x_2, x_3."""
    taken, result = set(names), dict[str, None]()
    for name in names:
        label, n = name, 1
        while label in result or (n > 1 and label in taken):
            n += 1
            label = f"{name}_{n}"
        result[label] = None
    return list(result)


def _take_row_names(
    table: pd.DataFrame, short: bool, quoted: bool, line: int, notes: list[str]
) -> pd.DataFrame:
    """Drop a nameless first column that only counts the rows. Make R's row names the index."""
    first = table.iloc[:, 0]
    counting = first.dtype.kind in "if" and first[0] in (0, 1) and (first.diff()[1:] == 1).all()
    if counting or (first.is_unique and (quoted or (short and first.dtype.kind == "O"))):
        notes.append("The first column has no name. It was taken as row names, not as data.")
        return table.iloc[:, 1:] if counting else table.set_index(first.name).rename_axis(None)
    if short:
        raise ValueError(
            f"Line {line} has one cell more than the header has names. Add the missing name, "
            f"or pass header=False and skip_lines={list(range(1, line))}."
        )
    return table
