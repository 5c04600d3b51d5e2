"""Whether a column holds numbers, once its unit is taken off, and which numbers."""

import math
import re
from collections import Counter

import numpy as np

from table_reader import cells, joined
from table_reader.column import SAMPLE, Column, Style
from table_reader.rows import Notes

CODE = re.compile(r"0\d+|[-+]?\d{16,}")  # As numbers, these would lose their first or last digits.
# A program writes one digit before the E, or a sign after it. A lot number does neither.
CODE_WITH_E = re.compile(r"\d\d+[eE](?:[2-9]\d|\d{3,})")
HUGE = re.compile(r"[-+]?\d*\.?\d*[eE]\+?\d{3,}")
LARGEST_WHOLE = 1e15  # Up to here, a float holds every whole number exactly.


def find_numbers(column: Column, notes: Notes) -> bool:
    """Are they all numbers, once a unit that they share and an accountant's signs are gone?"""
    digits, unit = _without_long_unit(column.values)
    marks = cells.decimal_marks(digits)
    ends = {cells.kind(digits[0]), cells.kind(digits[-1])}
    if not marks and not unit and ends != {"word"}:
        digits, unit = _without_short_unit(digits)
        digits = [*map(cells.with_minus, digits)]
        marks = cells.decimal_marks(digits)
    if not marks or any(map(CODE.fullmatch, digits)):
        return False
    _accept(column, digits, marks, unit, notes)
    return True


def find_joined_numbers(column: Column, notes: Notes) -> bool:
    """Likewise for a unit such as that of 72.5kg or ₹1200."""
    sample = column.values[:SAMPLE]
    units = Counter(filter(None, map(joined.unit_of, sample)))
    unit, count = units.most_common(1)[0] if units else ("", 0)
    if count <= len(sample) / 2:
        return False
    digits = joined.without_unit(column.values, unit)
    with_unit = [number for number in digits if number]
    if any(map(CODE.fullmatch, with_unit)):
        return False
    marks = cells.decimal_marks(digits)
    if joined.may_be_labels(with_unit, unit):
        if marks:
            notes.add(f"{column.describe(sample[0])}, which was read as a label, not an amount.")
        return False
    if not marks:
        _note_exception(column, unit, notes)
        return False
    _refuse_amount_as_name(column, unit)
    _accept(column, digits, marks, unit, notes)
    column.joined = True
    return True


def code_with_e(column: Column) -> str | None:
    """A value such as 12E345, which only looks like a number, or is too large to be one."""
    if "e" not in "".join(column.digits).lower():
        return None
    for value, digits in zip(column.values, column.digits, strict=True):
        overflows = HUGE.fullmatch(digits) and math.isinf(float(digits))
        if value == digits and (overflows or CODE_WITH_E.fullmatch(digits)):
            return value
    return None


def as_numbers(column: Column, mark: str, style: Style) -> np.ndarray:
    plain = str.maketrans({**dict.fromkeys(".,'’ "), mark: ".", "−": "-"})
    numbers = np.array("\n".join(column.digits).translate(plain).split(), dtype=float)
    for gap in filter(cells.NUMBER["."].fullmatch, style.gaps):  # "-999" also means -999.0.
        numbers[numbers == float(gap.translate(str.maketrans("−", "-", ",'’ ")))] = np.nan
    whole = (abs(numbers) < LARGEST_WHOLE).all() and (numbers == numbers.round()).all()
    complete = len(numbers) == column.n_distinct
    return column.spread(numbers.astype(np.int64) if whole and complete else numbers)


def _without_long_unit(values: list[str]) -> tuple[list[str], str]:
    ending = cells.LONG_UNIT.search(values[0]) if cells.kind(values[0]) == "word" else None
    if ending and all(value.endswith(ending[0]) for value in values):
        return [value.removesuffix(ending[0]) for value in values], ending[0].strip()
    return values, ""


def _without_short_unit(values: list[str]) -> tuple[list[str], str]:
    units = {"".join(cells.UNIT.findall(value)).strip() for value in values}
    if len(units) == 1 and (unit := units.pop()):
        # With a currency sign, a lone dash is how accountants write 0.
        return [re.sub("^-$", "0", cells.UNIT.sub("", value)) for value in values], unit
    return values, ""


def _accept(column: Column, digits: list[str], marks: str, unit: str, notes: Notes) -> None:
    column.digits, column.marks = digits, marks
    if digits is not column.values and (loss := _first_loss(column)):
        notes.add(f"{column.describe(loss)}, which was read as negative.", doubt=True)
    if unit:
        notes.units[column.name] = unit
        example = column.describe(column.values[0])
        notes.add(f"{example}. Its unit, {unit}, was taken off.", doubt=True)


def _first_loss(column: Column) -> str | None:
    """A negative value that has no minus in front of its digits."""
    for value, digits in zip(column.values, column.digits, strict=True):
        if digits.startswith("-") and not re.match(r"\D*-", value):
            return value
    return None


def _note_exception(column: Column, unit: str, notes: Notes) -> None:
    odd = next((value for value in column.values if not joined.is_amount(value, unit)), None)
    if odd:
        notes.add(
            f"{column.describe(odd)}, unlike the amounts in {unit}, so the column was read as "
            "text. For numbers, correct such cells, or name them in gaps=.",
            doubt=True,
        )


def _refuse_amount_as_name(column: Column, unit: str) -> None:
    """The header was chosen before the unit was known, and may be the first row of data."""
    layout = column.layout
    if layout.header_is_guessed and joined.is_amount(column.name, unit):
        raise ValueError(
            f"{layout.rows[layout.body.start - 1]} could be column names or data. Pass header=True "
            "if it holds names, or header=False if not. Leave out any title with skip_lines=."
        )
