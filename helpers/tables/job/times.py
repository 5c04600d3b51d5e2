"""A column that the user says gives the time, as values that can be put in order."""

import pandas as pd

from helpers.tables.job.features import kind_of
from helpers.tables.job.opening import Question

# The ways to write a month that cannot mean anything else.
MONTH_FORMATS = ["%B-%Y", "%b-%Y", "%B %Y", "%b %Y", "%Y-%m", "%Y/%m", "%m-%Y", "%m/%Y"]
# Dates that pass for numbers, and would then be sorted by their day or month first.
LIKE_NUMBERS = ["%m.%Y", "%m.%y", "%d.%m", "%d%m%Y", "%m%d%Y"]
MOST = 0.75  # Not all need fit, since a workbook stores 12.2020 as 12.202.
ASK_FORMAT = (
    'Set TIME_FORMAT: "%m/%d/%y" reads 01/31/24, and "%d.%m.%Y %H:%M" reads 31.01.2024 14:05. '
    "If no format fits, add a column that numbers the times, and put that in SPLIT_BY."
)


def time_format(column: pd.Series, written: pd.Series, stated: str | None) -> str | None:
    """The format that turns the `written` cells into dates. None if `column` will do as it is."""
    if kind_of(column) == "date" or (kind_of(column), stated) == ("number", "number"):
        return None
    if kind_of(column) == "number" and stated is None:
        _ask_if_dates(written)
        return None
    for form in [stated] if stated else MONTH_FORMATS:
        unread = written[as_dates(written, form).isna()].dropna()
        if unread.empty:
            return form
    raise Question(
        f"How are the times in {column.name!r} written? {unread.iloc[0]!r} could not be read. "
        + ASK_FORMAT
    )


def as_dates(written: pd.Series, form: str) -> pd.Series:
    """A cell that does not fit the format becomes a gap."""
    return pd.to_datetime(written.str.strip(), format=form, errors="coerce")


def _ask_if_dates(written: pd.Series) -> None:
    some = written.dropna().drop_duplicates()
    if as_dates(some, "%Y%m%d").notna().all():
        return
    for form in LIKE_NUMBERS:
        if as_dates(some, form).notna().mean() > MOST:
            raise Question(
                f"Is {some.iloc[0]!r} in {written.name!r} a date or a number? Set TIME_FORMAT to "
                f'a format such as {form!r}, or to "number".'
            )
