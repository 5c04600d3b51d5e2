"""Giving each column a type, by rules that look at its distinct values."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

import numpy as np
import pandas as pd

from helpers.tables import cells
from helpers.tables.layout import Layout
from helpers.tables.rows import Notes, Row

CODE = re.compile(r"0\d+|[-+]?\d{16,}")  # As numbers, these would lose their first or last digits.
CAPITALS = re.compile(r"[A-Z]{2,5}")  # Among such codes, NA may be Namibia or North America.
TWO_CHOICES = re.compile(r"([1-9]\d?),([1-9]\d?)")
LARGEST_WHOLE = 1e15  # Up to here, a float holds every whole number exactly.
SAMPLE = 50  # How many values say what kind of column it might be.


class Style(NamedTuple):
    """What the user has said about the values, and the separator ("" in a workbook)."""

    decimal: str | None
    dayfirst: bool | None
    gaps: Collection[str]
    as_text: Callable[[str], bool]
    sep: str


class Column:
    """A column's distinct `values`, gaps apart, and where they stand."""

    def __init__(self, name: str, codes: np.ndarray, layout: Layout) -> None:
        self.name, self.layout = name, layout
        self.codes, distinct = pd.factorize(codes)
        self.values = [*map(cells.tidy, layout.rows.written[distinct])]
        self.places = np.arange(len(distinct))  # The code of each of the values.
        self.n_distinct = len(distinct)
        self.digits: list[str] = []  # If they are numbers: the values, less units and brackets.
        self.marks = ""  # And the decimal marks with which they all can be read.

    def leave_out(self, gaps: Collection[str]) -> None:
        keep = [value not in gaps for value in self.values]
        if not all(keep):
            self.values = [value for value in self.values if value not in gaps]
            self.places = self.places[keep]

    def counts(self) -> np.ndarray:
        return np.bincount(self.codes)[self.places]

    def first_row(self, value: str) -> Row:
        k = np.argmax(self.codes == self.places[self.values.index(value)])
        return self.layout.rows[self.layout.body[k]]

    def describe(self, value: str) -> str:
        return f"In column {self.name!r}, line {self.first_row(value).line} has {value[:60]!r}"

    def spread(self, results: np.ndarray) -> np.ndarray:
        """The whole column, given a result for each of the values."""
        if len(results) == self.n_distinct:
            return results[self.codes]
        gap = "NaT" if results.dtype.kind == "M" else np.nan
        full = np.full(self.n_distinct, gap, results.dtype)
        full[self.places] = results
        return full[self.codes]


def read_columns(layout: Layout, style: Style, notes: Notes) -> pd.DataFrame:
    columns = [Column(name, layout.grid[:, k], layout) for k, name in enumerate(layout.labels)]
    typed = {column.name: _read_column(column, style, notes) for column in columns}
    # Numbers come last, because one column may show how another writes its decimals.
    shown = {c.marks for c in columns if len(c.marks) == 1 and not _may_be_choices(c)}
    used = set()
    for column in columns:
        if column.marks:
            mark = _decimal_mark(column, shown, style, notes)
            typed[column.name] = _numbers(column, mark, style)
            if mark and any("." in value or "," in value for value in column.digits):
                used.add(mark)
    notes.decimal = style.decimal or (used.pop() if len(used) == 1 else None)
    return pd.DataFrame(typed)


def _read_column(column: Column, style: Style, notes: Notes) -> np.ndarray | None:
    """Return a column of text, truth or dates. For numbers, fill in its `digits` and `marks`."""
    column.leave_out({"", *style.gaps})
    if style.as_text(column.name):
        return _text(column)
    had_na = column.describe("NA") if "NA" in column.values else ""
    column.leave_out(cells.GAPS)
    values = column.values
    if not values:
        return column.spread(np.zeros(0))
    if all(value.lower() in ("true", "false") for value in values):
        truth = np.array([value.lower() == "true" for value in values])
        complete = len(truth) == column.n_distinct
        return column.spread(truth if complete else truth.astype(str).astype(object))

    as_text = column.values, column.places
    column.leave_out(cells.NUMBER_GAPS)
    if column.values and _find_numbers(column, notes):
        return None
    kinds = [*map(cells.kind, column.values[:: len(column.values) // SAMPLE + 1])]
    if kinds.count("date") > len(kinds) / 2:
        return _dates(column, style.dayfirst, notes)
    if "number" in kinds and not any(map(CODE.fullmatch, column.values)):
        _refuse_strays(column)
    _refuse_odd_units(column)
    column.values, column.places = as_text

    if had_na and all(map(CAPITALS.fullmatch, values)):
        raise ValueError(
            f"{had_na}, which could be a code like {min(values, key=len)!r}, or a gap. Pass "
            f"text={[column.name]} to keep it, or gaps=['NA'] to count it as missing."
        )
    if had_na:
        notes.add(f"{had_na}, which was read as a gap. text={[column.name]} would keep it.")
    return _text(column)


def _text(column: Column) -> np.ndarray:
    return column.spread(np.array(column.values, dtype=object))


def _marks(digits: list[str]) -> str:
    return "".join(m for m, pattern in cells.NUMBER.items() if all(map(pattern.fullmatch, digits)))


def _find_numbers(column: Column, notes: Notes) -> bool:
    """Are they all numbers, once a unit that they share and an accountant's signs are gone?"""
    digits, unit = column.values, None
    ending = cells.LONG_UNIT.search(digits[0]) if cells.kind(digits[0]) == "word" else None
    if ending and all(value.endswith(ending[0]) for value in digits):
        digits, unit = [value.removesuffix(ending[0]) for value in digits], ending[0].strip()
    if (
        not (marks := _marks(digits))
        and not unit
        and cells.kind(digits[0]) + cells.kind(digits[-1]) != "wordword"
    ):
        units = {"".join(cells.UNIT.findall(value)).strip() for value in digits}
        if len(units) == 1 and (unit := units.pop()):
            # With a currency sign, a lone dash is how accountants write 0.
            digits = [re.sub("^-$", "0", cells.UNIT.sub("", value)) for value in digits]
        unsigned, digits = digits, [*map(cells.with_minus, digits)]
        if (marks := _marks(digits)) and digits != unsigned:
            loss = next(
                v for v, a, b in zip(column.values, unsigned, digits, strict=True) if a != b
            )
            notes.add(f"{column.describe(loss)}, which was read as negative.", doubt=True)
    if not marks or any(map(CODE.fullmatch, digits)):
        return False
    if unit:
        notes.units[column.name] = unit
        notes.add(
            f"{column.describe(column.values[0])}. Its unit, {unit}, was taken off.", doubt=True
        )
    column.digits, column.marks = digits, marks
    return True


def _may_be_choices(column: Column) -> bool:
    """Could every comma be between two ticked boxes, as in "1,3"?"""
    pairs = (TWO_CHOICES.fullmatch(value) for value in column.values if "," in value)
    return column.marks == "," and all(pair and int(pair[1]) < int(pair[2]) for pair in pairs)


def _decimal_mark(column: Column, shown: set[str], style: Style, notes: Notes) -> str | None:
    """The column's decimal mark, given those that the file has `shown`. None means it is text."""
    choices = _may_be_choices(column)
    if len(column.marks) == 1 and not choices:
        if column.marks == "," and "." in shown:
            notes.add(
                f"Column {column.name!r} was read with decimal commas, unlike others.", doubt=True
            )
        return column.marks
    if style.decimal:
        return style.decimal if style.decimal in column.marks else None
    unclear = next((k for k, v in enumerate(column.digits) if "," in v or "." in v), None)
    usual = "," if style.sep in (";", "\t", "|") else "."
    if unclear is None or (usual == "." and "," not in shown and "," not in "".join(column.digits)):
        return "."
    value = column.describe(column.values[unclear])
    if choices and shown == {","}:
        return ","
    if choices and usual == "," and not shown:
        notes.add(f"{value}, which was read as a decimal. If it is a list, pass text=.", doubt=True)
        return ","
    # In a file that commas separate, decimal commas are too odd to settle anything.
    if not choices and len(shown) == 1 and (style.sep, shown) != (",", {","}):
        [mark] = shown
        notes.add(f"{value}. As in other columns, the decimal mark is {mark!r}.", doubt=True)
        return mark
    raise ValueError(
        f"{value}, which could have decimals or be {'a list' if choices else 'in the thousands'}. "
        'Pass decimal="." if the file writes a half as 0.5, or decimal="," if it writes 0,5.'
    )


def _numbers(column: Column, mark: str | None, style: Style) -> np.ndarray:
    if mark is None:
        return _text(column)
    plain = str.maketrans({**dict.fromkeys(".,'’ "), mark: ".", "−": "-"})
    numbers = np.array("\n".join(column.digits).translate(plain).split(), dtype=float)
    for gap in filter(cells.NUMBER["."].fullmatch, style.gaps):  # "-999" also means -999.0.
        numbers[numbers == float(gap.translate(str.maketrans("−", "-", ",'’ ")))] = np.nan
    whole = (abs(numbers) < LARGEST_WHOLE).all() and (numbers == numbers.round()).all()
    complete = len(numbers) == column.n_distinct
    return column.spread(numbers.astype(np.int64) if whole and complete else numbers)


def _refuse_strays(column: Column) -> None:
    """Raise if the column is numbers with a few exceptions, rather than text with a few numbers."""
    values, counts = column.values, column.counts()
    units = pd.Series(["".join(cells.UNIT.findall(value)).strip() for value in values])
    bare = [cells.with_minus(cells.UNIT.sub("", value)) for value in values]
    readable = [np.array([bool(p.fullmatch(v)) for v in bare]) for p in cells.NUMBER.values()]
    fits = max(readable, key=np.sum)
    fits = fits & (units == units[fits].min()).to_numpy()  # No unit sorts first.
    strays = [value for value, fit in zip(values, fits, strict=True) if not fit]
    categories = len(values) <= 6 and counts.min() >= 3  # Such as 2, 3, 4 and "5 or more".
    few = len(strays) <= min(5, fits.sum() / 2) and not categories
    nearly = all(cells.kind(stray.strip("<>*")) == "number" for stray in strays)
    if strays and (few or nearly or counts[fits].sum() >= 0.9 * counts.sum()):
        raise _stray_error(column, strays, "numbers")


def _refuse_odd_units(column: Column) -> None:
    """Raise if nearly every row, but not all, is a number with one long unit."""
    found = filter(None, map(cells.LONG_UNIT.search, column.values[:SAMPLE]))
    if not (endings := [match[0] for match in found]):
        return
    unit = max(endings, key=endings.count)
    fits = [
        v.endswith(unit) and cells.kind(v.removesuffix(unit)) == "number" for v in column.values
    ]
    if not all(fits) and np.average(fits, weights=column.counts()) >= 0.9:
        strays = [value for value, fit in zip(column.values, fits, strict=True) if not fit]
        raise _stray_error(column, strays, "numbers")


def _stray_error(column: Column, strays: list[str], what: str) -> ValueError:
    row, as_text = column.first_row(strays[0]), f"text={[column.name]}"
    last = column.layout.rows[column.layout.body[-1]]
    if row == last and 1 < row.filled <= len(row.cells) / 2:
        return ValueError(f"{row} looks like a note. If it is, pass skip_lines={[row.line]}.")
    if len(strays) > 10 or any(re.search(r"\d", stray) for stray in strays):  # These hold values.
        advice = f"{as_text} to keep every value as it is written, and then convert them yourself"
    else:
        advice = f"gaps={strays} to count that as missing, or {as_text} to read it all as text"
    problem = f"{column.describe(strays[0])}, unlike the other {what}"
    return ValueError(f"{problem}. Correct the file, or pass {advice}.")


def _dates(column: Column, dayfirst: bool | None, notes: Notes) -> np.ndarray:
    either_way = dayfirst is None and any(map(cells.YEAR_LAST.match, column.values))
    readings = []
    for first in (True, False) if either_way else (bool(dayfirst),):
        standard = [cells.as_iso(value, first) for value in column.values]
        readings.append(pd.to_datetime(standard, format="ISO8601", errors="coerce", utc=True))
    dates = min(readings, key=lambda reading: reading.isna().sum())
    if dates.hasnans:
        raise _stray_error(
            column, [column.values[k] for k in np.flatnonzero(dates.isna())], "dates"
        )
    if not any(reading.hasnans for reading in readings) and not dates.equals(readings[-1]):
        raise ValueError(
            f"{column.describe(column.values[np.argmax(dates != readings[-1])])}, which could "
            "start with the day or with the month. Pass dayfirst=True or dayfirst=False."
        )
    if any(zoned := [bool(cells.ZONE.search(value)) for value in column.values]):
        note = f"The times in column {column.name!r} were converted to UTC."
        notes.add(note + " Some had no zone." * (not all(zoned)), doubt=not all(zoned))
    return column.spread(dates.tz_localize(None).as_unit("us").to_numpy())
