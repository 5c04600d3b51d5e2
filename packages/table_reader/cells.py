"""How a gap, a number and a date can be written."""

import re
from unicodedata import normalize

GAPS = {"", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "?", "<NA>"}
GAPS |= {"#N/A", "#DIV/0!", "#NULL!", "#REF!", "#NAME?", "#NUM!", "#VALUE!", "#SPILL!", "#CALC!"}
# Among words, these could be categories. Among numbers, they can only be gaps.
NUMBER_GAPS = {"-", "--", "–", "—", ".", "..", "...", "…", ":", "na", "n.a."}

_NUMBER = (
    r"[-+−]?(?:(?:\d++|[1-9]\d{0,2}(?:[T '’]\d{3})+|[1-9]\d?(?:[T]\d\d)+[T]\d{3})(?:D\d*+)?|D\d++)"
    r"(?:[eE][-+]?\d+)?|[-+]?[iI]nf(?:inity)?"
)
NUMBER = {  # By decimal mark D, with the other mark T between thousands.
    mark: re.compile(_NUMBER.replace("D", f"[{mark}]").replace("T", other), re.ASCII)
    for mark, other in (".,", ",.")
}
UNIT = re.compile(r"[$€£¥] *| ?[%$€£](?=\)?$)|(?<=\d) [a-zA-Zµ°]{1,3}$")
LONG_UNIT = re.compile(r"(?<=\d) [^\W\d_]\S*$")  # Such as km/h. It counts only if every row has it.
ACCOUNTING = re.compile(r"\((\d[^()]*)\)|(\d[^-]*)-")  # Two ways to write a loss.
_TIME = (
    r"(?:,?[ T](?P<hour>\d\d?)(?P<rest>(?::\d\d){1,2}(?:\.\d+)?) ?(?P<half>[AaPp][Mm])?"
    r" ?(?:Z|UTC|GMT)?(?:(?P<sign>[-+])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?)?"
)
DATES = [
    re.compile(pattern + _TIME)
    for pattern in (
        r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)",
        r"(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year>\d{4})",
        r"(?P<day>\d\d?)[- ](?P<month>[A-Z][a-z]{2,8})[- ](?P<year>\d{4})",
        r"(?P<month>[A-Z][a-z]{2,8}) (?P<day>\d\d?), (?P<year>\d{4})",
    )
]
STANDARD = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d")
YEAR_LAST = DATES[1]
ZONE = re.compile(r":\d\d.*[-+ZT]")
MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905


def tidy(cell: str) -> str:
    """Remove the differences that nobody can see: padding, and how spaces and accents are coded."""
    if cell.isascii():
        return cell.strip()
    return normalize("NFC", re.sub("[\xa0\u202f\u2009]", " ", cell).strip())


def kind(cell: str) -> str:
    """Whether a cell, seen alone, is a "gap", "number", "date" or "word"."""
    if cell in GAPS or cell in NUMBER_GAPS:
        return "gap"
    bare = with_minus(UNIT.sub("", cell))
    if any(pattern.fullmatch(bare) for pattern in NUMBER.values()):
        return "number"
    return "date" if as_iso(cell, True) else "word"


def decimal_marks(digits: list[str]) -> str:
    """The decimal marks with which all of these can be read as numbers: both, one or none."""
    return "".join(mark for mark, number in NUMBER.items() if all(map(number.fullmatch, digits)))


def with_minus(cell: str) -> str:
    """(5) and 5- as -5."""
    loss = ACCOUNTING.fullmatch(cell)
    return f"-{loss[1] or loss[2]}" if loss else cell


def as_iso(cell: str, dayfirst: bool) -> str | None:
    """A date in the standard form, with its zone. None if the cell is no date."""
    if STANDARD.fullmatch(cell):
        return f"{cell}Z"
    if not (found := next(filter(None, (pattern.fullmatch(cell) for pattern in DATES)), None)):
        return None
    parts = found.groupdict("")
    if "first" in parts:
        day, month = parts["first"], parts["second"]
        if not dayfirst:
            day, month = month, day
    else:
        day, month = parts["day"], parts["month"]
    if month[:3] in MONTHS:
        month = str(MONTHS.index(month[:3]) + 1)
    hour = int(parts["hour"] or 0)
    if parts["half"] and hour <= 12:
        hour = hour % 12 + (12 if parts["half"].upper() == "PM" else 0)
    zone = f"{parts['sign'] or '+'}{parts['hours']:0>2}:{parts['minutes']:0>2}"
    return f"{parts['year']}-{month:0>2}-{day:0>2}T{hour:02}{parts['rest'] or ':00'}{zone}"
