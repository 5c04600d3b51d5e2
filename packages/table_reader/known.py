"""The steps with which a `model.joblib` of release 0.2.0 takes a table from this reader."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, NoReturn

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin

from table_reader.former import as_formerly_read

MISSING = "NA"  # One category for both, because a second file may be read either way.


def weekday_and_month(days: pd.DataFrame, months: bool) -> np.ndarray:
    """Each date's weekday and perhaps its month. `KnownColumns` has made it a count of days."""
    dates = [pd.to_datetime(column.floordiv(1), unit="D").dt for _, column in days.items()]
    parts = [date.day_of_week for date in dates]
    return np.column_stack(parts + [date.month for date in dates if months])


class KnownColumns(TransformerMixin, BaseEstimator):
    """Pick columns by name, and return them as numbers or as text. A date becomes a count of days.

    A column that is missing, or has changed its kind or its unit, is refused by name.
    """

    names: list[str]
    gaps: Collection[Any]  # Further marks for a missing value, as `read_table` was given them.
    kinds_: dict[str, str]
    units_: dict[str, str]
    ranges_: dict[str, tuple[float, float]]
    codes_: dict[str, dict[float, str]]  # The spelling of categories that look like numbers.

    def fit(self, table: pd.DataFrame, y: object = None) -> NoReturn:
        """scikit-learn takes nothing for a model unless it has this method."""
        raise NotImplementedError(
            "A model saved by release 0.2.0 can predict, but not train again."
        )

    def transform(self, table: pd.DataFrame) -> pd.DataFrame:
        if not isinstance(table, pd.DataFrame):
            raise ValueError("Give the model a DataFrame with named columns, as read_table makes.")
        gaps = [self.gaps] if isinstance(self.gaps, str) else [*map(str, self.gaps)]
        marks = [*gaps, *pd.to_numeric(pd.Series(gaps), errors="coerce").dropna(), np.inf, -np.inf]
        table, units = as_formerly_read(table)
        columns = {}
        for name in self.names:
            own_name = _find_column(name, table)
            column = table[own_name].mask(table[own_name].isin(marks))
            columns[name] = self._convert(name, column)
            self._check_unit(name, units.get(own_name), columns[name])
        return pd.DataFrame(columns)

    def _convert(self, name: str, column: pd.Series) -> np.ndarray:
        was, now = self.kinds_[name], _kind_of(column)
        if column.isna().all() and was == "text":
            return np.full(len(column), MISSING, object)
        if column.isna().all():
            return np.full(len(column), np.nan)
        if (was, now) == ("text", "number") and self.codes_[name]:
            column = column.map(lambda x: self.codes_[name].get(x, f"{x:.15g}"), na_action="ignore")
        elif was != now:
            advice = f" Read it with text={[column.name]}." if was == "text" else ""
            raise ValueError(
                f"Column {name!r} was a {was} column in training, but is now {now}.{advice}"
            )
        if was == "text":
            return column.astype(object).fillna(MISSING).astype(str).to_numpy(object)
        if was == "date":
            column = (column - pd.Timestamp(0)) / pd.Timedelta(days=1)
        return column.to_numpy(float)

    def _check_unit(self, name: str, unit: str | None, values: np.ndarray) -> None:
        old = self.units_.get(name)
        if name not in self.ranges_ or unit == old or np.isnan(values).all():
            return
        low, high = self.ranges_[name]
        # One file may simply not write the unit. Then the values have to speak for it.
        if (unit and old) or not low <= np.nanmedian(values) <= high:
            raise ValueError(
                f"Column {name!r} was in {old or 'no stated unit'} in training, but is now in "
                f"{unit or 'no stated unit'}. Convert it, so that both files use the same unit."
            )


def _find_column(wanted: str, table: pd.DataFrame) -> str:
    """The table's own name for a column, whatever the capitals and spaces."""
    if wanted in table.columns:
        return wanted
    matches = [name for name in table.columns if _plain(name) == _plain(wanted)]
    if len(matches) == 1:
        return matches[0]
    nearest = matches or get_close_matches(wanted, [*map(str, table.columns)], cutoff=0)
    raise ValueError(f"No single column is called {wanted!r}. The nearest names are {nearest}.")


def _plain(name: object) -> str:
    return "".join(str(name).casefold().split())


def _kind_of(column: pd.Series) -> str:
    """True and false count as text: they are categories."""
    return {"f": "number", "i": "number", "u": "number", "M": "date"}.get(column.dtype.kind, "text")
