"""What the cells of one column mean: numbers, dates, true and false, or text."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from unicodedata import normalize

import numpy as np
import pandas as pd

GAPS = {"", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "?", "<NA>", "#N/A", "#DIV/0!"}
# Among words, these could be categories. Among numbers, they can only be gaps.
NUMBER_GAPS = {"-", "--", "–", "—", ".", "..", "...", "…", ":", "na", "n.a.", "#VALUE!", "#NUM!"}

_NUMBER = (
    r"[-+−]?(?:(?:\d+|[1-9]\d{0,2}(?:[T '’]\d{3})+|[1-9]\d?(?:[T]\d\d)+[T]\d{3})(?:D\d*)?|D\d+)"
    r"(?:[eE][-+]?\d+)?|[-+]?[iI]nf(?:inity)?"
)
NUMBER = {  # By decimal mark D, with the other mark T between thousands.
    mark: re.compile(_NUMBER.replace("D", f"[{mark}]").replace("T", other), re.ASCII)
    for mark, other in (".,", ",.")
}
CODE = re.compile(r"0\d+|\d{16,}")  # As numbers, these would lose their first or last digits.
UNIT = re.compile(r"[$€£¥] ?| ?[%$€£]$|(?<=\d) [a-zA-Zµ°]{1,3}$")
YEAR_FIRST = re.compile(r"\d{4}[-/]\d\d?[-/]\d\d?([ T]\d.*)?")
YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})( \d.*)?")
MONTH_NAME = re.compile(r"(\d\d?[- ][A-Z][a-z]{2,8}[- ]|[A-Z][a-z]{2,8} \d\d?, )\d{4}")


@dataclass
class Style:
    """How a file writes its values, as far as the user or the file itself has said."""

    decimal: str | None
    dayfirst: bool | None
    gaps: Collection[str]
    plain_points: bool  # Whether 1.234 is a decimal number when nothing says otherwise.


def tidy(cell: str) -> str:
    """Remove the differences that nobody can see: padding, and how spaces and accents are coded."""
    if cell.isascii() and "\r" not in cell:
        return cell.strip()
    cell = re.sub("[\xa0\u202f\u2009]", " ", cell).replace("\r", "").replace("\u2028", "\n")
    return normalize("NFC", cell.strip())


def kind(cell: str) -> str:
    """Whether a cell, seen alone, is a "gap", "number", "date" or "word"."""
    if cell in GAPS or cell in NUMBER_GAPS:
        return "gap"
    if any(pattern.fullmatch(UNIT.sub("", cell)) for pattern in NUMBER.values()):
        return "number"
    return "date" if any(p.fullmatch(cell) for p in (YEAR_FIRST, YEAR_LAST, MONTH_NAME)) else "word"


def decimal_marks(cells: Sequence[str]) -> list[str]:
    """The decimal marks with which every one of these cells is a number."""
    return [mark for mark, pattern in NUMBER.items() if all(map(pattern.fullmatch, cells))]


def tally(column: pd.Series) -> tuple[list[str], np.ndarray]:
    """A column's strings and how often each occurs. A categorical column lists each only once."""
    if column.dtype != "category":
        return column.tolist(), np.ones(len(column), int)
    return column.cat.categories.tolist(), np.bincount(column.cat.codes)


def read_column(name: str, column: pd.Series, style: Style, *, as_text: bool) -> pd.Series:
    """Turn a column of strings into numbers, dates, booleans or tidy text."""
    cells, counts = tally(column)
    joined = "".join(cells)
    simple = joined.isascii() and "\r" not in joined
    values = pd.Series([*map(str.strip if simple else tidy, cells)], dtype=object)
    if (missing := values.isin({"", *style.gaps} if as_text else {*GAPS, *style.gaps})).any():
        values = values[~missing]
    if not as_text and len(values):
        values = _interpret(name, values, counts, style)
    values = values.infer_objects() if len(values) else values.astype(float)
    if values.dtype.kind in "if":  # gaps=["-999"] also means -999.0.
        values = values[~values.isin(pd.to_numeric([*style.gaps], errors="coerce"))]
    values = values.reindex(range(len(cells)))
    return pd.Series(values.array.take(column.cat.codes)) if column.dtype == "category" else values


def whole_if_possible(column: pd.Series) -> pd.Series:
    """12.0 and 12 are the same number, and a workbook cannot even tell them apart."""
    if column.dtype.kind != "f":
        return column
    parts = (column.to_numpy()[:100], column.to_numpy())  # The short one usually settles it.
    whole = all(((part == part.round()) & (abs(part) < 1e15)).all() for part in parts)
    return column.astype("int64") if whole else column


def _interpret(name: str, values: pd.Series, counts: np.ndarray, style: Style) -> pd.Series:
    if all(value.lower() in ("true", "false") for value in values):
        truth = values.str.lower() == "true"
        return truth if len(truth) == len(counts) else truth.astype(str)
    kinds = {kind(value) for value in values.iloc[:: len(values) // 500 + 1]} - {"gap"}
    if kinds != {"date"} and "number" not in kinds:
        return values
    filled = values[~values.isin(NUMBER_GAPS)]
    if kinds == {"date"}:
        return values if (dates := _dates(name, filled, style.dayfirst)) is None else dates
    with_unit = all(UNIT.search(v) or kind(v) == "word" for v in filled)  # Or a stray, as "POA".
    if with_unit and len({unit for v in filled for unit in UNIT.findall(v)[:1]}) == 1:
        filled = filled.str.replace(UNIT, "", regex=True)
    if marks := decimal_marks(filled.tolist()):
        return values if any(map(CODE.fullmatch, filled)) else _numbers(name, filled, marks, style)
    _refuse_strays(name, filled, counts[filled.index])
    return values


def _numbers(name: str, values: pd.Series, marks: list[str], style: Style) -> pd.Series:
    mark = style.decimal if style.decimal in marks else marks[0]
    if len(marks) == 2 and not style.decimal:
        doubtful = (v for v in values if "," in v or ("." in v and not style.plain_points))
        if value := next(doubtful, None):
            raise ValueError(
                f"In column {name!r}, {value!r} could have decimals or be in the thousands. Pass "
                'decimal="." if the file writes a half as 0.5, or decimal="," if it writes 0,5.'
            )
    plain = str.maketrans({**dict.fromkeys(".,'’ "), mark: ".", "−": "-"})
    return values.map(lambda value: float(value.translate(plain)))


def _refuse_strays(name: str, values: pd.Series, counts: np.ndarray) -> None:
    """Raise if the column is numbers with a few exceptions, rather than text with a few numbers."""
    fits = max(([bool(p.fullmatch(v)) for v in values] for p in NUMBER.values()), key=sum)
    strays = values[~np.array(fits)].tolist()
    categories = len(values) <= 6 and counts.min() >= 3  # Such as 2, 3, 4 and "5 or more".
    few = len(strays) <= min(5, sum(fits) / 2) and not categories
    nearly = any(fits) and all(kind(stray.strip("()<>-*$€£%")) == "number" for stray in strays)
    if few or nearly or counts[fits].sum() >= 0.9 * counts.sum():
        as_gaps = f"gaps={strays} to count that as missing, or " if len(strays) <= 10 else ""
        raise ValueError(
            f"Column {name!r} holds numbers, but also {strays[0]!r}. Correct the file, or pass "
            f"{as_gaps}text={[name]} to read the whole column as text."
        )


def _dates(name: str, values: pd.Series, dayfirst: bool | None) -> pd.Series | None:
    """The column as dates, or None if some cell is not one."""
    if all(map(YEAR_FIRST.fullmatch, values)):
        spellings = {True: values}
    elif all(map(MONTH_NAME.fullmatch, values)):
        spellings = {True: pd.to_datetime(values, format="mixed", errors="coerce")}
    elif all(parts := [YEAR_LAST.fullmatch(value) for value in values]):
        orders = {True: "{2}-{1}-{0}{3}", False: "{2}-{0}-{1}{3}"}
        spellings = {
            first: pd.Series([order.format(*p.groups("")) for p in parts if p], index=values.index)
            for first, order in orders.items()
            if dayfirst in (None, first)
        }
    else:
        return None
    tried = [
        pd.to_datetime(s, format="ISO8601", errors="coerce", utc=True) for s in spellings.values()
    ]
    valid = [dates for dates in tried if dates.notna().all()]
    if len(valid) == 2 and not valid[0].equals(valid[1]):
        raise ValueError(
            f"In column {name!r}, the date {values[valid[0] != valid[1]].iloc[0]!r} could start "
            "with the day or with the month. Pass dayfirst=True or dayfirst=False."
        )
    return valid[0].dt.tz_localize(None).dt.as_unit("us") if valid else None
