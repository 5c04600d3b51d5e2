"""A column that the user says gives the time, as values that can be put in order."""

import pandas as pd

from table_reader.job.features import kind_of
from table_reader.job.opening import Question

# The ways to write a month that cannot mean anything else.
MONTH_FORMATS = ["%B-%Y", "%b-%Y", "%B %Y", "%b %Y", "%Y-%m", "%Y/%m", "%m-%Y", "%m/%Y"]
# Dates that pass for whole numbers, and would then be sorted by their day or month first.
LIKE_NUMBERS = ["%d%m%Y", "%m%d%Y"]
ASK_FORMAT = (
    'Set TIME_FORMAT: "%m/%d/%y" reads 01/31/24, and "%d.%m.%Y %H:%M" reads 31.01.2024 14:05. '
    "If no format fits, add a column that numbers the times, and put that in SPLIT_BY."
)


def time_format(column: pd.Series, written: pd.Series, stated: str | None) -> str | None:
    """The format that turns the `written` cells into dates. None if `column` will do as it is."""
    if kind_of(column) == "date" or (kind_of(column), stated) == ("number", "number"):
        return None
    if kind_of(column) == "number" and stated is None:
        if _may_be_dates(column, written):
            raise Question(
                f"Is {written.dropna().iloc[0]!r} in {column.name!r} a date or a number? If it is "
                f'a number, set TIME_FORMAT = "number". Otherwise: {ASK_FORMAT}'
            )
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
    return pd.to_datetime(
        written.str.strip(), format=form, errors="coerce", utc=True
    ).dt.tz_localize(None)


def _may_be_dates(column: pd.Series, written: pd.Series) -> bool:
    """Any decimal may be: 11.2020 can be a month or a week, and 2020.11 too."""
    if (column.dropna() % 1 != 0).any():
        return True
    some = written.dropna().drop_duplicates()
    fits = [form for form in ["%Y%m%d", *LIKE_NUMBERS] if as_dates(some, form).notna().all()]
    return bool(fits) and fits[0] in LIKE_NUMBERS
