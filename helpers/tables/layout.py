"""Where the table is in a text: its separator, its header, its first line and its last."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

import numpy as np

from helpers.tables.cells import kind, tidy

SAMPLE = 64_000  # Bytes at each end of a file in which to look for the table's edges.
BLOCK = 256_000  # Bytes to scan at a time: what fits the processor's cache.
QUOTED = re.compile(r'(?<![^,;|\s])"(?:[^"]|"")*+"')
CLOSED = re.compile(QUOTED.pattern + r"(?!\w)")
WORD = re.compile(r'"(?:[^"]|"")*"|[^ \t]+')
PHRASE = re.compile(r"[^ \t]+(?: [^ \t]+)*")  # Single spaces stay inside it.
FOOTNOTE = re.compile(r"(?i)(sources?|notes?|quelle|fuente|fonte)\b.*:|[*#†©]|```|[(\[]\w[)\]] ")
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt|totale|totaal):?")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    def __str__(self) -> str:
        return f"Line {self.line} ({', '.join(self.cells)[:60]!r})"


class Layout(NamedTuple):
    names: list[str]  # Empty if there is no header.
    sample: list[Row]  # The first rows of data.
    last: list[Row]
    span: slice  # Where the data is, in bytes.
    left_out: list[Row]


def head_lines(data: bytes) -> list[bytes]:
    """All the lines of a small file, or the first of a large one: at least 30, however wide."""
    end = SAMPLE
    for _ in range(30):
        end = data.find(b"\n", end) + 1 or len(data)
    return data[:end].splitlines(keepends=True)


def split_rows(lines: list[bytes], sep: str, first: int = 1) -> Iterator[Row]:
    """The rows that are not empty, numbered by the line on which they start."""
    reader = csv.reader(map(bytes.decode, lines), delimiter=sep, skipinitialspace=True)
    line = first
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield Row(line, cells)
            line = first + reader.line_num
    except csv.Error:
        raise _open_quote(line) from None


def _open_quote(line: int) -> ValueError:
    return ValueError(
        f"Line {line} opens a quotation mark that is not closed properly. "
        f"Correct the file, or pass skip_lines={[line]}."
    )


def check_rows(rows: Iterable[Row], width: int, lines: list[bytes], first: int = 1) -> None:
    """Refuse ragged rows, and a stray quote that swallows other rows."""
    ragged: list[Row] = []
    for row in rows:
        if breaks := "".join(row.cells).count("\n"):
            written = b"".join(lines[row.line - first : row.line - first + breaks + 1]).decode()
            rest = CLOSED.sub("", written)  # Nothing of the line break is left if all is well.
            if "\n" in rest.rstrip() or breaks == written.count("\n") == rest.count("\n"):
                raise _open_quote(row.line)
        if len(row.cells) != width and len(ragged) < 20:
            ragged.append(row)
    if ragged:
        raise ValueError(
            f"{ragged[0]} has {len(ragged[0].cells)} cells where the table has {width}. Correct "
            f"the file, or pass skip_lines={[row.line for row in ragged]} to leave such lines out. "
            "If the cells were split in the wrong places, pass sep= with the right separator."
        )


def find_table(data: bytes, sep: str, header: bool | None, aligned: bool) -> Layout:
    """Look at both ends of the file to tell the table from its title and footnotes."""
    head = head_lines(data)
    cut = data.rfind(b"\n", 0, max(0, len(data) - SAMPLE)) + 1
    tail = data[cut:].splitlines(keepends=True)
    offset = 1 + count_byte(memoryview(data)[:cut], "\n")
    rows, last = (
        [Row(line, [*map(tidy, cells)]) for line, cells in found]
        for found in (split_rows(head, sep), split_rows(tail, sep, offset))
    )
    if len(head) < offset + len(tail) - 1:
        rows = rows[:-1] or rows  # The sample may stop in the middle of a quoted cell.
    footnotes = _footnotes(last) if _width(rows) > 1 else []
    end = footnotes[0].line if footnotes else offset + len(tail)
    rows, last = ([row for row in part if row.line < end] for part in (rows, last))
    width = _width(rows)
    start, header = _find_start(rows, width, header, aligned)
    names = [" ".join(name.split()) for name in rows[start].cells] if header else []
    if not (sample := rows[start + header :]):
        raise ValueError("The file has only one row. If it is data, not names, pass header=False.")
    if any(names[width:]) or 0 < len(names) < width - 1:
        width = len(names)
    numbers = {row.line for row in sample}
    check_rows((row for row in split_rows(head, sep) if row.line in numbers), width, head)
    span = slice(
        sum(map(len, head[: sample[0].line - 1])), cut + sum(map(len, tail[: end - offset]))
    )
    return Layout(names, sample, last, span, rows[:start] + footnotes)


def count_byte(data: bytes | memoryview, character: str) -> int:
    """Like bytes.count, and several times as fast."""
    byte = np.frombuffer(data, np.uint8)
    return sum(
        int(np.count_nonzero(byte[i : i + BLOCK] == ord(character)))
        for i in range(0, len(byte), BLOCK)
    )


def _width(rows: list[Row]) -> int:
    return mode([len(row.cells) for row in rows if len(row.cells) > 1] or [1])


def _agreement(widths: Iterable[int]) -> int:
    """How many lines split into the same number of cells, other than one."""
    return max(Counter(width for width in widths if width > 1).values(), default=0)


def find_separator(data: bytes) -> str:
    """The separator on which most lines agree; " " stands for any run of spaces."""
    sample = QUOTED.sub('"', b"".join(head_lines(data)[:300]).decode().replace("\r", ""))
    lines = [line for line in sample.split("\n") if line.strip()] or [""]
    half = len(lines) / 2
    scores = {sep: _agreement(line.count(sep) + 1 for line in lines) for sep in "\t;,|"}
    best = max(scores, key=scores.__getitem__)
    words = [WORD.findall(line.replace('"', "q")) for line in lines]
    numbers = [[*map(kind, line)].count("number") for line in words]
    numeric = sum(n > max(1, len(line) / 2) for n, line in zip(numbers, words, strict=True)) > half
    spaced = _agreement(len(PHRASE.findall(line.replace('"', "q"))) for line in lines)
    # Sentences have spaces too, so single spaces separate cells only with more evidence.
    if numeric or (
        len(words[0]) == mode(map(len, words)) and (sum(numbers) > half or '"' in lines[0])
    ):
        spaced = max(spaced, _agreement(map(len, words)))
    if sum(bool(re.search(r"\d  +[-\d]", line)) for line in lines) > half and numeric:
        return " "
    if spaced > scores[best] and (spaced > half or numeric):
        return " "
    # A single column needs a separator that splits nothing.
    return best if scores[best] >= min(half, 2) and scores[best] > half / 2 else "\x1f"


def spaces_to_commas(text: bytes) -> bytes:
    """Rewrite aligned columns as CSV, line for line, and join records that wrap over lines."""
    lines = [x.decode() if x.strip(b"-=_ ") else "" for x in text.splitlines()]  # Blank out rules.
    words, phrases = ([pattern.findall(line) for line in lines] for pattern in (WORD, PHRASE))
    rows = words if _agreement(map(len, words)) >= _agreement(map(len, phrases)) else phrases
    width = mode([len(row) for row in rows if len(row) > 1] or [1])
    rows = [p if len(p) == width else w for w, p in zip(words, phrases, strict=True)]
    filled = [i for i, row in enumerate(rows) if row]
    start = next((i for i in filled if all(kind(cell) == "number" for cell in rows[i])), len(rows))
    data = [i for i in filled if i >= start]
    widths = [len(rows[i]) for i in data]
    for n in (2, 3, 4):  # Lines per record, of which the last is the shortest.
        records = len(data) // n
        if records > 2 and widths[0] > widths[n - 1] and widths == widths[:n] * records:
            for k, i in enumerate(data):
                if k % n:
                    rows[data[k - k % n]] += rows[i]
                    rows[i] = []
            break
    return "\n".join(
        ",".join(c if QUOTED.fullmatch(c) else '"' + c.replace('"', '""') + '"' for c in row)
        for row in rows
    ).encode()


def listed_names(lines: list[bytes]) -> list[str]:
    """The names in StatLib's list of variables, where a line is "NAME   what it means"."""
    return [name.decode() for name in re.findall(rb"(?m)^ *([A-Z][A-Z\d_]*)  +\S", b"".join(lines))]


def _footnotes(rows: list[Row]) -> list[Row]:
    """The notes among the last rows: lone cells that are set apart or worded as a note."""
    start, width = len(rows), _width(rows)
    for i in range(len(rows) - 1, 1, -1):
        row, above = rows[i], rows[i - 1]
        marked = FOOTNOTE.match(row.cells[0])
        sentence = len(row.cells) < width and (marked or row.cells[-1].endswith("."))
        if row.filled > 1 and not sentence:
            break
        apart = row.line > above.line + 1 + "".join(above.cells).count("\n")
        if marked or (apart and kind(row.cells[0]) == "word"):
            start = i
    return rows[start:]


def _below_title(rows: list[Row], width: int) -> int:
    """The index of the first row that is about as wide and as full as the rest."""
    usual = mode([row.filled for row in rows if len(row.cells) == width])
    for i, (row, below) in enumerate(pairwise(rows)):
        full = usual / 2 < row.filled <= width or (width == 2 and not row.cells[0])
        # R's header is one cell short. So may a title be, but then the real header follows it.
        title = "number" not in map(kind, below.cells) and "number" in map(kind, rows[-1].cells)
        if full and (len(row.cells) >= width or (len(row.cells) == width - 1 and not title)):
            return i
    return len(rows) - 1


def _below_prose(rows: list[Row], width: int) -> int:
    """Likewise for aligned columns, where any sentence looks like a row until the numbers begin."""
    kinds = _kinds([*zip(*(row.cells for row in rows if len(row.cells) == width), strict=True)])
    for i, row in enumerate(rows):
        words = [kind(c) == "word" for c, k in zip(row.cells, kinds, strict=False) if k == "number"]
        if i and len(row.cells) == width and sum(words) < len(words) / 2:
            above = rows[i - 1]
            ends_paragraph = i > 1 and rows[i - 2].line + 1 == above.line < row.line - 1
            return i - (len(above.cells) in (width - 1, width) and not ends_paragraph)
    return _below_title(rows, width)


def _find_start(rows: list[Row], width: int, header: bool | None, prose: bool) -> tuple[int, bool]:
    """The index of the table's first row, and whether that row is a header."""
    if header is not None or len(rows) == 1:
        return 0, header is not False
    start = _below_prose(rows, width) if prose else _below_title(rows, width)
    first, below = rows[start], [row for row in rows[start + 1 :] if len(row.cells) == width]
    header, proven = _is_header(first, below, width)
    if start and not proven:
        above = rows[start - 1]
        doubtful = above.filled > 1 or width == 2 or (not header and len(above.cells) == width)
        if prose and start > 1:
            doubtful = kind(above.cells[0]) == "number"
        if above.line == first.line - 1 and doubtful:
            raise ValueError(
                f"{above} does not match the lines below it. If it is a title, pass skip_lines="
                f"{[row.line for row in rows[:start]]}. If it is data, pass header=False. "
                'If it names a single column, pass sep=";".'
            )
    if header is None:
        raise ValueError(
            f"{first} could be column names or data. Pass header=True if it holds names, or header="
            "False if not"
            + (f", and skip_lines={[r.line for r in rows[:start]]}." if start else ".")
        )
    return start, header


def _kinds(columns: list[tuple[str, ...]]) -> list[str]:
    """The most common kind of cell in each column."""
    return [
        mode([k for k in map(kind, column[::-1]) if k != "gap"] or ["gap"]) for column in columns
    ]


def _is_header(first: Row, below: list[Row], width: int) -> tuple[bool | None, bool]:
    """Whether `first` holds names (None if unsure), and whether the cells' kinds prove it."""
    columns = list(zip(*(row.cells for row in below[:100]), strict=True))
    if len(first.cells) < width and any(columns[-1]):
        columns = columns[1:]  # R writes no name above its row names.
    kinds = _kinds(columns)
    cells = [x for x in zip(first.cells, kinds, columns, strict=False) if kind(x[0]) != "gap"]
    recurs = [cell in column for cell, k, column in cells if k == "word"]
    typed = [(cell, k, column) for cell, k, column in cells if k in ("number", "date")]
    alike = [(cell, column) for cell, k, column in typed if kind(cell) == k]
    if not typed:
        return (
            True if not any(recurs) else False if sum(recurs) > len(recurs) / 2 else None
        ), False
    year = re.compile(r"(19|20)\d\d").fullmatch
    years = all(year(cell) and not all(map(year, column[:2])) for cell, column in alike)
    if len(alike) <= len(typed) / 2 or (years and len(alike) > 1):
        second = [
            cell
            for cell, k in zip(below[0].cells[-len(kinds) :], kinds, strict=False)
            if k == "number"
        ]
        if [*map(kind, second)].count("word") > max(1, len(second) / 2):
            raise ValueError(
                f"{first} and line {below[0].line} both look like column names or units. "
                f"Leave one out: pass skip_lines={[first.line]} or skip_lines={[below[0].line]}."
            )
        return True, True
    # Numbers can be names too. Such names come in order, and often under a label.
    steps = {int(b) - int(a) for (a, _), (b, _) in pairwise(alike) if (a + b).isdecimal()}
    ordered = all(cell.isdecimal() for cell, _ in alike) and min(steps, default=1) > 0
    labelled = not first.cells[0] or (recurs and not any(recurs) and (years or len(alike) > 1))
    regular = len(alike) > 2 and len(steps) == 1 and (len(below) > 3 or alike[0][0] == "0")
    unsure = len(alike) < len(typed) or (ordered and (labelled or regular))
    return (None if unsure else False), False
