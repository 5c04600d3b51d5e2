"""Where a table starts, below titles and comments, and whether its first row holds names."""

import re
from itertools import pairwise, takewhile
from statistics import mode
from typing import NamedTuple

from table_reader.cells import kind, tidy
from table_reader.rows import Notes, Row, advice_to_skip

SAMPLE_COLUMNS = 50  # Enough to tell names from values.
YEAR = re.compile(r"(19|20)\d\d")
COMMENT = re.compile(r"##|#(?! of |\d)\S*\s")  # But "#id" and "# of rooms" are names.
SETTING = re.compile(r"[:=#]")  # A comment with one of these is no plain list of names.


class Top(NamedTuple):
    start: int  # The index of the table's first row.
    names: tuple[str, ...]  # Empty if that row is data.
    former_names: tuple[str, ...] | None = None  # What release 0.2.0 read, if that differs.


class Sample(NamedTuple):
    """One cell of the first row, and what stands below it."""

    cell: str
    usual: str  # The commonest kind.
    below: tuple[str, ...]


def count_comments(rows: list[Row], aligned: bool) -> int:
    """How many of the first rows start with #, if any other rows follow them."""
    for k, row in enumerate(rows):
        opening = " ".join(row.cells) if aligned else row.cells[0]
        lone = opening == "#" and row.filled == 1
        if not lone and not COMMENT.match(opening):
            return k
    return 0


def find_top(
    rows: list[Row],
    width: int,
    header: bool | None,
    aligned: bool,
    merged: dict[int, int],
    notes: Notes,
) -> Top:
    if header is False:
        return Top(0, ())
    comments = count_comments(rows, aligned)
    if comments == 1 or (comments and header is None):
        top = _names_in_comment(rows, comments - 1, width, aligned, notes)
        if top:
            return top
    if header or len(rows) == 1:
        return Top(0, rows[0].cells)
    if comments and _names_follow(rows[:comments], rows[comments:], width, notes):
        return Top(comments, rows[comments].cells)
    return _guess_top(rows, width, aligned, merged)


def _names_in_comment(
    rows: list[Row], k: int, width: int, aligned: bool, notes: Notes
) -> Top | None:
    """np.savetxt writes its header as a comment, directly above the numbers."""
    comment, first = rows[k], rows[k + 1]
    text = " ".join(comment.cells).lstrip("# ")
    fits = len(comment.cells) == comment.filled == width
    if SETTING.search(text) or (fits and aligned) or not has_number(first):
        return None
    if len(first.cells) != width or _is_header(first, _whole(rows[k + 2 :], width) or [first]):
        return None
    if fits:
        return Top(k, (comment.cells[0].lstrip("# "), *comment.cells[1:]), comment.cells)
    names = tuple(re.findall(r"[^,;\s]+", text))
    if len(names) != width or has_number(Row(comment.line, names)):
        return None
    notes.add(f"{comment} is a comment, whose words were taken as the names.", doubt=True)
    return Top(k, names, ("",) * width)


def _names_follow(comments: list[Row], rows: list[Row], width: int, notes: Notes) -> bool:
    """Is the first row below the comments a header? Then their commas and spaces mean nothing."""
    first, below, last = rows[0], _whole(rows[1:], width), comments[-1]
    if not (len(first.cells) == width and first.filled > width / 2 and below):
        return False
    if {*map(kind, first.cells)} == {"gap"} or not _is_header(first, below):
        return False
    kinds, lines = _kinds(below), [row.line for row in comments]
    could_be_names = len(last.cells) == last.filled == width
    if "number" not in kinds and "date" not in kinds:
        if could_be_names:
            raise ValueError(
                f"{last} could be a comment or column names. If it is a comment, "
                f"{advice_to_skip(lines)}. If it holds names, pass header=True"
                f"{_and_skip(lines[:-1])}."
            )
        return False
    _refuse_second_header(rows, kinds, lines)
    if could_be_names:
        notes.add(f"{last} was taken for a comment, and not for the names.", doubt=True)
    return True


def _guess_top(rows: list[Row], width: int, aligned: bool, merged: dict[int, int]) -> Top:
    whole = _whole(rows, width) or rows
    kinds = _kinds(whole[1:] or whole)
    start = _below_prose(rows, width, kinds) if aligned else _below_title(rows, width)
    first, titles = rows[start], [row.line for row in rows[:start]]
    _refuse_merged_header(rows[start:], merged, titles)
    header = _is_header(first, [row for row in whole if row.line > first.line])
    if header is None:
        raise ValueError(
            f"{first} could be column names or data. Pass header=True if it holds names, or "
            f"header=False if not{_and_skip(titles)}."
        )
    if header and "number" in kinds:
        _refuse_second_header(rows[start:], kinds, titles)
    elif start and _title_is_in_doubt(rows[: start + 1], width, header, aligned):
        raise ValueError(
            f"{rows[start - 1]} does not match the lines below it. If it is a title, pass "
            f"skip_lines={titles}. If it is data, pass header=False. If it names one column, "
            'pass sep=";".'
        )
    return Top(start, first.cells if header else ())


def _whole(rows: list[Row], width: int) -> list[Row]:
    return [row for row in rows if len(row.cells) == width]


def _and_skip(lines: list[int]) -> str:
    return f", and skip_lines={lines}" if lines else ""


def _title_is_in_doubt(rows: list[Row], width: int, header: bool, aligned: bool) -> bool:
    """Could the last of the titles belong to the table? The last of `rows` is the table's first."""
    *titles, first = rows
    title = titles[-1]
    if title.line != first.line - 1:
        return False
    if aligned and len(titles) > 1:
        return kind(title.cells[0]) == "number"
    return title.filled > 1 or width == 2 or (not header and len(title.cells) == width)


def _below_title(rows: list[Row], width: int) -> int:
    """The index of the first row that is about as wide and as full as the rest."""
    usual = mode([row.filled for row in rows if len(row.cells) == width] or [1])
    for k, (row, below) in enumerate(pairwise(rows)):
        full = row.filled > usual / 2 or (width == 2 and not row.cells[0])
        # R's header is one cell short, and so may a title be. But a header follows a title.
        title = not has_number(below) and has_number(rows[-1])
        if full and (len(row.cells) == width or (len(row.cells) >= width - 1 and not title)):
            return k
    return len(rows) - 1


def _below_prose(rows: list[Row], width: int, kinds: list[str]) -> int:
    """Likewise for aligned columns, where any sentence looks like a row until the numbers begin."""
    for k, row in enumerate(rows):
        found = _in_number_columns(row, kinds)
        if k and len(row.cells) == width and found.count("word") < len(found) / 2:
            above = rows[k - 1]
            ends_paragraph = k > 1 and rows[k - 2].line + 1 == above.line < row.line - 1
            return k - (len(above.cells) in (width - 1, width) and not ends_paragraph)
    return _below_title(rows, width)


def has_number(row: Row) -> bool:
    return any(kind(tidy(cell)) == "number" for cell in row.cells[:SAMPLE_COLUMNS])


def _kinds(rows: list[Row]) -> list[str]:
    """The commonest kind of cell in each of the first columns. In a tie, the later rows win."""
    columns = zip(*(row.cells[:SAMPLE_COLUMNS] for row in reversed(rows)), strict=False)
    return [mode([k for k in map(kind, column) if k != "gap"] or ["gap"]) for column in columns]


def _in_number_columns(row: Row, kinds: list[str]) -> list[str]:
    return [kind(cell) for cell, usual in zip(row.cells, kinds, strict=False) if usual == "number"]


def _is_header(first: Row, below: list[Row]) -> bool | None:
    """Whether `first` holds names. None means that it could be either."""
    samples = _samples(first, below)
    recurs = [each.cell in each.below for each in samples if each.usual == "word"]
    typed = [each for each in samples if each.usual in ("number", "date")]
    if not typed:
        return _words_are_names(recurs)
    alike = [each for each in typed if kind(each.cell) == each.usual]
    years = all(map(_is_year_above_others, alike))
    if len(alike) <= len(typed) / 2 or (years and len(alike) > 1):
        return True
    if len(alike) < len(typed):
        return None
    new_words = bool(recurs) and not any(recurs)
    labelled = not first.cells[0] or (new_words and (years or len(alike) > 1))
    numbers = [each.cell for each in alike]
    return None if _numbers_may_be_names(numbers, labelled, len(below)) else False


def _samples(first: Row, below: list[Row]) -> list[Sample]:
    if below and len(first.cells) < len(below[0].cells) and any(row.cells[-1] for row in below):
        below = [Row(line, cells[1:]) for line, cells in below]  # R's row names have no name.
    columns = zip(*(row.cells for row in below), strict=True)
    samples = map(Sample, first.cells, _kinds(below), columns)
    return [each for each in samples if kind(each.cell) != "gap"]


def _words_are_names(recurs: list[bool]) -> bool | None:
    """A name does not come again in its own column, and a category does."""
    if not any(recurs):
        return True
    return False if sum(recurs) > len(recurs) / 2 else None


def _is_year_above_others(sample: Sample) -> bool:
    return bool(YEAR.fullmatch(sample.cell)) and not all(map(YEAR.fullmatch, sample.below[:2]))


def _numbers_may_be_names(cells: list[str], labelled: bool, n_below: int) -> bool:
    """Numbers that are names come in order, and either beside a label or in equal steps."""
    if not all(cell.isdecimal() for cell in cells):
        return False
    numbers = [int(cell) for cell in cells]
    steps = {b - a for a, b in pairwise(numbers)}
    regular = len(numbers) > 2 and len(steps) == 1 and (n_below > 3 or numbers[0] == 0)
    return min(steps, default=1) > 0 and (labelled or regular)


def _refuse_merged_header(rows: list[Row], merged: dict[int, int], titles: list[int]) -> None:
    """A name that is merged over two rows stands in both, and so looks like a category."""
    top = [row for row in rows if row.line <= merged.get(rows[0].line, 0)]
    if len(top) < 2 or any(kind(cell) in ("number", "date") for cell in rows[0].cells):
        return
    fullest = max(reversed(top), key=lambda row: row.filled)
    others = titles + [row.line for row in top if row is not fullest]
    raise ValueError(
        f"{top[0]} has a cell that is merged down to line {top[-1].line}. To take the names from "
        f"line {fullest.line}, pass skip_lines={others}. If those lines are data, pass "
        f"header=False{_and_skip(titles)}."
    )


def _refuse_second_header(rows: list[Row], kinds: list[str], titles: list[int]) -> None:
    """Refuse rows above the first number that are more like names or units than like data."""
    top = [rows[0], *takewhile(lambda row: not has_number(row), rows[1:])]
    for k, row in enumerate(top[1:], 1):
        n_words = _in_number_columns(row, kinds).count("word")
        if n_words > 1 or (n_words and row.filled > top[0].filled) or {*row.cells} == {"", "-"}:
            fullest = max(top[: k + 1], key=lambda row: row.filled)
            others = titles + [each.line for each in top[: k + 1] if each is not fullest]
            raise ValueError(
                f"{top[0]} and line {row.line} both look like names, units or notes. To take the "
                f"names from line {fullest.line}, pass skip_lines={others}."
            )
