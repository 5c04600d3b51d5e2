"""Refusing a column of numbers or dates in which a few cells are something else."""

import re

import numpy as np
import pandas as pd

from table_reader import cells
from table_reader.column import SAMPLE, Column
from table_reader.rows import Row, advice_to_skip
from table_reader.totals import TOTAL

UNIT_SIGN = re.compile(r"[A-Z]{0,3}[%$€£¥₹°‰]\w?|[(\[].*[)\]]")  # Such as %, °C or (kg).


def refuse_strays(column: Column) -> None:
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
        raise stray_error(column, strays, "numbers")


def refuse_odd_units(column: Column) -> None:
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
        raise stray_error(column, strays, "numbers")


def stray_error(column: Column, strays: list[str], what: str) -> ValueError:
    row, as_text = column.first_row(strays[0]), f"text={[column.name]}"
    last = column.layout.rows[column.layout.body[-1]]
    if row == last and 1 < row.filled <= len(row.cells) / 2:
        return ValueError(f"{row} looks like a note. If it is, pass skip_lines={[row.line]}.")
    if _is_row_of_units(column, row, strays):
        return ValueError(f"{row} looks like a row of units. If so, pass skip_lines={[row.line]}.")
    if all(map(TOTAL.match, strays)):
        advice = advice_to_skip(column.lines_with(strays))
        return ValueError(f"{row} looks like a row of totals. To leave totals out, {advice}.")
    if len(strays) > 10 or any(re.search(r"\d", stray) for stray in strays):  # These hold values.
        advice = f"{as_text} to keep every value as it is written, and then convert them yourself"
    else:
        advice = f"gaps={strays} to count that as missing, or {as_text} to read it all as text"
    problem = f"{column.describe(strays[0])}, unlike the other {what}"
    return ValueError(f"{problem}. Correct the file, or pass {advice}.")


def _is_row_of_units(column: Column, row: Row, strays: list[str]) -> bool:
    """Is the only stray directly below the names, in a row that has no value to lose?"""
    if column.lines_with(strays) != [column.layout.rows.lines[column.layout.body.start]]:
        return False
    kinds = [cells.kind(cells.tidy(cell)) for cell in row.cells]
    if len(kinds) == 1 or "number" in kinds or "date" in kinds:
        return False
    return kinds.count("word") == 1 or bool(UNIT_SIGN.fullmatch(strays[0]))
