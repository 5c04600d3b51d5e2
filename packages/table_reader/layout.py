"""Where the table is among a file's rows: its names, its first row and its last."""

import re
from collections import Counter
from statistics import mode
from typing import NamedTuple

import numpy as np

from table_reader.cells import GAPS, kind, tidy
from table_reader.header import Top, count_comments, find_top
from table_reader.rows import MOST_LISTED, Notes, Row, Rows, advice_to_skip

SAMPLE_ROWS = 200  # Enough to tell names from values.
FOOTNOTE = re.compile(
    r"(?i)(sources?|notes?|quelle|fuente|fonte)\b.*:|[*†©]|#(?!\d+$)|```|[(\[]\w[)\]] "
)
VARIABLE = re.compile(r"[A-Z][A-Z\d_]*")  # StatLib lists its columns above the data, in capitals.
MOST_RAGGED = 20  # To skip more lines than this is to throw data away.


class Layout(NamedTuple):
    labels: list[str]
    former_labels: list[str]  # What release 0.2.0 called the same columns.
    nameless: list[str]  # The labels that were made up.
    rows: Rows
    body: range  # Which of the rows are data.
    grid: np.ndarray  # The codes of their cells.
    row_names: bool  # Is there a header, with no name for the first column?
    header_is_short: bool  # Does it lack even a cell for that name, as R's does?
    header_is_guessed: bool


def find_table(rows: Rows, header: bool | None, aligned: bool, notes: Notes) -> Layout:
    if not rows:
        raise ValueError("The file is empty. Save or download it again.")
    head = [_tidied(rows[k]) for k in range(min(len(rows), SAMPLE_ROWS))]
    width = _usual_width(head[count_comments(head, aligned) :])
    end = _above_footnotes(rows, head, width)
    top = _without_padding(find_top(head[:end], width, header, aligned, rows.merged, notes), rows)
    body = range(top.start + 1 if top.names else top.start, end)
    if not body:
        raise ValueError("The file has only one row. If it is data, not names, pass header=False.")
    _note_left_out(rows, top.start, end, width, notes)

    names = top.names or _listed_names(head[: top.start], width)
    if any(names[width:]) or len(names) < width - 1:
        width = len(names)
    short = len(names) < width and any(row.cells[-1] for row in head[body.start : end])
    if top.names and width > 1:
        _refuse_second_table(rows, top.start)
    grid = _grid(rows, body, width)

    fitted = _fitted(names, width, short)
    labels = _labels(fitted)
    former = _labels(_fitted(top.former_names or names, width, short))
    nameless = [label for label, name in zip(labels, fitted, strict=True) if not name]
    row_names = bool(top.names) and not fitted[0]
    return Layout(labels, former, nameless, rows, body, grid, row_names, short, header is None)


def _tidied(row: Row) -> Row:
    return Row(row.line, tuple(map(tidy, row.cells)))


def _usual_width(rows: list[Row]) -> int:
    return mode([len(row.cells) for row in rows if len(row.cells) > 1] or [1])


def _above_footnotes(rows: Rows, head: list[Row], width: int) -> int:
    """Where the notes at the end begin: lone cells that are set apart or worded as a note."""
    end = len(rows)
    if width == 1:
        return end
    usual = mode([_note_mark(row) for row in head[1:] if row.filled > 1] or [""])
    for k in range(len(rows) - 1, 1, -1):
        row, above = rows[k], rows[k - 1]
        marked = _note_mark(row) not in ("", usual)  # If most rows start so, it is data.
        sentence = len(row.cells) < width and (marked or row.cells[-1].endswith("."))
        if row.filled > 1 and not sentence:
            break
        apart = row.line > above.line + 1 + "".join(above.cells).count("\n")
        if marked or (apart and kind(tidy(row.cells[0])) == "word"):
            end = k
    return end


def _note_mark(row: Row) -> str:
    """The character with which a row starts like a note, and any space after it. Or else ""."""
    cell = row.cells[0]
    if cell in GAPS or not FOOTNOTE.match(cell):
        return ""
    return cell[:2] if cell[1:2] == " " else cell[0]


def _note_left_out(rows: Rows, start: int, end: int, width: int, notes: Notes) -> None:
    outside = [*range(start), *range(end, len(rows))]
    for k in outside[:MOST_LISTED]:
        row = rows[k]
        title = k < start and (row.filled == 1 or len(row.cells) != width)
        sure = title or _note_mark(row)
        notes.add(f"{row} was left out: it is not part of the table.", doubt=not sure)
    if rest := outside[MOST_LISTED:]:
        notes.add(f"So were {len(rest):,} more lines, from {rows.lines[rest[0]]} on.", doubt=True)


def _without_padding(top: Top, rows: Rows) -> Top:
    if rows.padded is None or not top.names or top.former_names:
        return top
    padded = zip(top.names, rows.padded[rows.lines[top.start] - 1], strict=True)
    return Top(top.start, tuple(name[:-1] if pad else name for name, pad in padded), top.names)


def _listed_names(prose: list[Row], width: int) -> tuple[str, ...]:
    listed = tuple(row.cells[0] for row in prose if VARIABLE.fullmatch(row.cells[0]))
    return listed if len(listed) == width else ("",) * width


def _fitted(names: tuple[str, ...], width: int, short: bool) -> list[str]:
    """One name for each column. A header that is short lacks the first, and any other the last."""
    names = ("", *names) if short else (*names, "")
    return [" ".join(name.split()) for name in names[:width]]


def _labels(names: list[str]) -> list[str]:
    """Make up the missing names, and number the repeats: x, x_2, x_3."""
    names = [name or f"column_{k}" for k, name in enumerate(names, 1)]
    taken, last_number, labels = set(names), Counter[str](), []
    for name in names:
        last_number[name] += 1
        label = name
        if last_number[name] > 1:
            while (label := f"{name}_{last_number[name]}") in taken:
                last_number[name] += 1
        labels.append(label)
    return labels


def _refuse_second_table(rows: Rows, header: int) -> None:
    firsts, names, lines = rows.codes[rows.starts[:-1]], rows[header].cells, []
    for k in np.flatnonzero(firsts == firsts[header]).tolist():
        if k > header and rows[k].cells == names:
            if rows[k - 1].filled == 1 and rows[k - 1].cells != names:  # That table's title.
                lines.append(rows.lines[k - 1])
            lines.append(rows.lines[k])
    if lines:
        raise ValueError(
            f"The header comes again, so a second table starts at line {lines[0]}. "
            f"To read them all as one table, {advice_to_skip(lines)}."
        )


def _grid(rows: Rows, body: range, width: int) -> np.ndarray:
    starts = rows.starts[body.start : body.stop + 1]
    ragged = np.flatnonzero(np.diff(starts) != width) + body.start
    if len(ragged):
        raise _ragged_error(rows, ragged, width)
    return rows.codes[starts[0] : starts[-1]].reshape(-1, width)


def _ragged_error(rows: Rows, ragged: np.ndarray, width: int) -> ValueError:
    first, lines = rows[ragged[0]], [rows.lines[k] for k in ragged]
    message = (
        f"{first} has {len(first.cells)} cells where the table has {width}, and in all "
        f"{len(lines)} line(s) differ. Correct the file: a spreadsheet adds missing cells when "
        "it saves. If the cells were split in the wrong places, pass the right sep=."
    )
    if len(lines) <= min(MOST_RAGGED, max(1, len(rows) / 4)):
        message += f" If you can do without those lines, pass skip_lines={lines}."
    return ValueError(message)
