"""Whether a point or a comma stands before a column's decimals."""

import re

from table_reader.column import Column, Style
from table_reader.rows import Notes

TWO_CHOICES = re.compile(r"([1-9]\d?),([1-9]\d?)")
BESIDE_DECIMAL_COMMAS = (";", "\t", "|")  # The separators that such files have.


def proven_marks(columns: list[Column]) -> set[str]:
    """The marks of the columns that can be read in only one way."""
    return {column.marks for column in columns if _is_proven(column)}


def decimal_mark(column: Column, shown: set[str], style: Style, notes: Notes) -> str | None:
    """The column's decimal mark, given those that the file has `shown`. None means it is text."""
    if _is_proven(column):
        if column.marks == "," and "." in shown:
            note = f"Column {column.name!r} was read with decimal commas, unlike others."
            notes.add(note, doubt=True)
        return column.marks
    if style.decimal:
        return style.decimal if style.decimal in column.marks else None
    unclear = first_with_mark(column)
    if unclear is None or _has_ordinary_points(column, shown, style):
        return "."
    if _may_be_choices(column):
        return _mark_of_pairs(column.describe(unclear), shown, style, notes)
    return _mark_of_thousands(column.describe(unclear), shown, style, notes)


def first_with_mark(column: Column) -> str | None:
    pairs = zip(column.values, column.digits, strict=True)
    return next((value for value, digits in pairs if "," in digits or "." in digits), None)


def _is_proven(column: Column) -> bool:
    return len(column.marks) == 1 and not _may_be_choices(column)


def _may_be_choices(column: Column) -> bool:
    """Could every comma be between two ticked boxes, as in "1,3"?"""
    pairs = (TWO_CHOICES.fullmatch(value) for value in column.values if "," in value)
    return column.marks == "," and all(pair and int(pair[1]) < int(pair[2]) for pair in pairs)


def _has_ordinary_points(column: Column, shown: set[str], style: Style) -> bool:
    """Does nothing at all suggest decimal commas?"""
    if style.sep in BESIDE_DECIMAL_COMMAS or "," in shown:
        return False
    return "," not in "".join(column.digits)


def _mark_of_pairs(example: str, shown: set[str], style: Style, notes: Notes) -> str:
    """For values such as 1,3."""
    if shown == {","}:
        return ","
    if shown or style.sep not in BESIDE_DECIMAL_COMMAS:
        raise _unclear(example, "a list")
    notes.add(f"{example}, which was read as a decimal. If it is a list, pass text=.", doubt=True)
    return ","


def _mark_of_thousands(example: str, shown: set[str], style: Style, notes: Notes) -> str:
    """For values such as 1.234 or 1,234."""
    # In a file that commas separate, decimal commas are too odd to settle anything.
    if len(shown) != 1 or (style.sep == "," and shown == {","}):
        raise _unclear(example, "in the thousands")
    [mark] = shown
    notes.add(f"{example}. As in other columns, the decimal mark is {mark!r}.", doubt=True)
    return mark


def _unclear(example: str, other_reading: str) -> ValueError:
    return ValueError(
        f"{example}, which could have decimals or be {other_reading}. "
        'Pass decimal="." if the file writes a half as 0.5, or decimal="," if it writes 0,5.'
    )
