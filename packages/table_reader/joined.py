"""Units that are joined to their numbers, as in 72.5kg, and currencies, as in ₹1200 or R$ 12,50."""

import re
from unicodedata import category

from table_reader.cells import decimal_marks, with_minus

LONGEST = 60  # No number with a unit is longer, and the patterns are slow on long text.
SIGN = r"[A-Z]{0,3}[^\w\s.,()+−-]"  # Whether it is a currency's is looked up afterwards.
CURRENCY = re.compile(rf"[-+−(]?({SIGN}) *[-−(\d.].*|.*\d ?({SIGN})\)?")
SUFFIX = re.compile(r"[-+−(]?[\d.,'’ ]*\d((?:[^\W\d_]|[°℃℉‰·])+(?:(?<=m)[23])?(?:/\w+)*)\)?")
# Places in an order, hours of the day, and hexadecimal ids.
NOT_A_UNIT = re.compile(r"(?i:st|nd|rd|th|er|re|ème|º|ª|am|pm)|[a-f]+|[A-F]+|[A-Z]")
DECADE = re.compile(r"(?:1\d|20)?\d0")


def unit_of(cell: str) -> str | None:
    """The currency or joined suffix of a cell that is otherwise a number."""
    if len(cell) > LONGEST:
        return None
    unit = _currency(cell)
    if not unit and (found := SUFFIX.fullmatch(cell)):
        unit = found[1]
    return unit if unit and is_amount(cell, unit) else None


def is_amount(cell: str, unit: str) -> bool:
    return bool(decimal_marks(without_unit([cell], unit)))


def without_unit(cells: list[str], unit: str) -> list[str]:
    """The cells' numbers, with a minus for a loss. A cell that lacks the unit becomes ""."""
    forms = [rf"(.*\d) ?{re.escape(unit)}(\)?)"]
    if category(unit[-1]) == "Sc":
        forms.insert(0, rf"([-+−(]?){re.escape(unit)} *(.+)")
    pattern = re.compile("|".join(forms))
    bare = ("".join(found.groups("")) if found else "" for found in map(pattern.fullmatch, cells))
    return ["0" if number == "-" else with_minus(number) for number in bare]  # An accountant's 0.


def may_be_labels(digits: list[str], unit: str) -> bool:
    """Are these whole numbers with an ending that labels have, as in 4th, 12A, 3f or 1990s?"""
    if unit == "s":
        return all(map(DECADE.fullmatch, digits))
    return bool(NOT_A_UNIT.fullmatch(unit)) and all(map(str.isdecimal, digits))


def _currency(cell: str) -> str | None:
    found = CURRENCY.fullmatch(cell)
    sign = found and (found[1] or found[2])
    return sign if sign and category(sign[-1]) == "Sc" else None
