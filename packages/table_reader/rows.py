"""From bytes to text, and from text to rows of cells."""

import csv
import io
import itertools
import re
from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from statistics import mode
from typing import NamedTuple

import numpy as np
from bs4.dammit import EncodingDetector, UnicodeDammit

from table_reader.cells import kind
from table_reader.separator import PHRASE, QUOTED, SAMPLE_LINES, agreement, find_separator

WORD = re.compile(r'"(?:[^"]|"")*+"|[^ \t\n]+')
NOT_A_TABLE = re.compile(r'(?i)\s*+(<!doctype|<html|<\?xml|[\[\s]*+\{\s*")')
MOST_LISTED = 50  # No one reads, or copies, a longer list in a message.


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)

    def __str__(self) -> str:
        return f"Line {self.line} ({', '.join(filter(None, self.cells))[:60]!r})"


class Rows:
    """The rows that are not empty. Each different cell is stored once, and known by a code."""

    def __init__(self, rows: Iterable[tuple[int, Sequence[str]]]) -> None:
        code_of = defaultdict[str, int](itertools.count().__next__)
        self.lines, starts, codes = array("i"), array("i", [0]), array("i")
        for line, cells in rows:
            if any(map(str.strip, cells)):
                self.lines.append(line)
                codes.extend(map(code_of.__getitem__, cells))
                starts.append(len(codes))
        self.starts, self.codes = np.asarray(starts), np.asarray(codes)
        self.written = np.array(list(code_of), dtype=object)
        # Only a workbook has these two.
        self.merged: dict[int, int] = {}  # The last line of cells that are merged, by the first.
        self.padded: np.ndarray | None = None  # By line and column: was 1.234 written as 1.2340?

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, k: int) -> Row:
        codes = self.codes[self.starts[k] : self.starts[k + 1]]
        return Row(self.lines[k], tuple(self.written[codes]))


class Notes:
    """All that was assumed or left out. The `doubts` are those that could be wrong."""

    def __init__(self) -> None:
        self.all: list[str] = []
        self.doubts: list[str] = []
        self.units: dict[str, str] = {}
        self.decimal: str | None = None
        self.former_cells: dict[str, np.ndarray] = {}  # Columns that release 0.2.0 read otherwise.

    def add(self, note: str, *, doubt: bool = False) -> None:
        self.all.append(note)
        if doubt:
            self.doubts.append(note)


def advice_to_skip(lines: list[int]) -> str:
    """How to leave those lines out, in a few words however many they are."""
    if len(lines) <= MOST_LISTED:
        return f"pass skip_lines={lines}"
    regular = range(lines[0], lines[-1] + 1, lines[1] - lines[0])
    if list(regular) == lines:
        return f"pass skip_lines={regular}"
    return "delete all such lines from the file (a spreadsheet's filter finds them)"


def decode(data: bytes, encoding: str | None, notes: Notes) -> str:
    data, marked = EncodingDetector.strip_byte_order_mark(data)
    if stated := marked or encoding:
        try:
            return data.decode(stated)
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(stated).count("\n") + 1
            raise ValueError(f"Line {line} is not {stated} text. Correct it, and save.") from None
    file = UnicodeDammit(data, ["utf-8", "cp1252", "latin-1"])
    text = file.unicode_markup or ""
    if file.original_encoding != "utf-8" and (word := re.search(r"\w{,20}[^\0-\x7f]\w*", text)):
        notes.add(
            f"The file is not UTF-8, so it was read as Western European. If {word[0][:40]!r} looks "
            'wrong, save it as UTF-8, or pass its encoding, such as encoding="cp1251".',
            doubt=True,
        )
    return text


def split_rows(text: str, sep: str | None, skipped: Collection[int]) -> tuple[Rows, str]:
    """Return the rows, and the separator."""
    if "\0" in text or NOT_A_TABLE.match(text):
        raise ValueError(
            "This is not a table in plain text. Save it as CSV or .xlsx, or pass its encoding, "
            'such as encoding="utf-16-le".'
        )
    lines = io.StringIO(text, newline=None).readlines() or [""]
    for number in skipped:
        if 1 <= number <= len(lines):
            lines[number - 1] = "\n"
    if hint := re.match(r'"?sep=(.)"?\W*$', lines[0]):  # A first line that is meant for Excel.
        sep, lines[0] = sep or hint[1], "\n"
    sep = sep or find_separator(lines)
    limit = csv.field_size_limit(len(text) + 1)
    try:
        return Rows(_aligned_rows(lines) if sep == " " else _separated_rows(lines, sep)), sep
    finally:
        csv.field_size_limit(limit)


def _separated_rows(lines: list[str], sep: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=sep, skipinitialspace=True, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            cells = _loosely_quoted(lines[start], sep) if reader.line_num == start + 1 else []
            if not cells:
                raise _open_quote(start + 1) from None
        # Two stray quotation marks look like one long cell, made of whole rows.
        if reader.line_num > start + 1 and len(cells) > 1:
            counts = {line.count(sep) + 1 for line in lines[start : reader.line_num]}
            if counts == {len(cells)}:
                raise _open_quote(start + 1)
        yield start + 1, cells


def _loosely_quoted(line: str, sep: str) -> list[str]:
    """Split a line that has padding or words after a closing quotation mark."""
    pattern = rf'(?:^|[{sep}]) *("(?:[^"]|"")*+" *(?=[{sep}]|$)|[^{sep}]*)'
    cells = [cell.strip() for cell in re.findall(pattern, line.rstrip("\n"))]
    unclosed = any(cell.startswith('"') and cell.count('"') % 2 for cell in cells)
    return [] if unclosed else [*map(_unquote, cells)]


def _unquote(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if QUOTED.fullmatch(cell) else cell


def _open_quote(line: int) -> ValueError:
    return ValueError(
        f"Line {line} opens a quotation mark that is not closed properly. Correct the file or, if "
        f"you can do without that line, pass skip_lines={[line]}."
    )


def _aligned_rows(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Split at every space or, where that fits the table better, at runs of two or more."""
    lines = _unwrapped([line if line.strip("-=_ \n") else "" for line in lines])  # No ruled lines.
    sample = lines[:SAMPLE_LINES]
    widths = [[len(pattern.findall(line)) for line in sample] for pattern in (WORD, PHRASE)]
    width = mode([n for n in max(widths, key=agreement) if n > 1] or [1])
    for number, line in enumerate(lines, 1):
        cells = WORD.findall(line)
        if len(cells) != width and len(phrases := PHRASE.findall(line)) == width:
            cells = phrases
        yield number, [*map(_unquote, cells)] if '"' in line else cells


def _unwrapped(lines: list[str]) -> list[str]:
    """Join records of numbers that run over two to four lines, of which the last is shortest."""
    numeric = (k for k, line in enumerate(lines) if {*map(kind, line.split())} == {"number"})
    data = [k for k in range(next(numeric, len(lines)), len(lines)) if lines[k]]
    widths = [len(lines[k].split()) for k in data]
    for n in (2, 3, 4):
        records = len(data) // n
        if records > 2 and widths[0] > widths[n - 1] and widths == widths[:n] * records:
            for place, k in enumerate(data):
                if place % n:
                    lines[data[place - place % n]] += f"  {lines[k]}"
                    lines[k] = ""
            break
    return lines
