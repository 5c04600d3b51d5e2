"""From a file's columns to a model's features, which are all numbers or words.

A saved model starts with these steps, and must load where this package is not installed. So each
step is a function of pandas or of Python itself, which a pickle can name, and never one of ours.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial
from operator import attrgetter, itemgetter, methodcaller
from typing import Any

import numpy as np
import pandas as pd
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from table_reader.cells import GAPS, NUMBER_GAPS

UNSEEN = "\0unseen"  # Stands for every word that training did not have. No file can hold it.
TRUTHS = {
    spell(word): word for word in ("True", "False") for spell in (str.lower, str.upper, str.title)
}
PADDING = r"^\s+|\s+$"
TWO_YEARS = pd.Timedelta(days=730)  # With less, a month's effect cannot be told from a trend.
DAYS = [methodcaller("sub", pd.Timestamp(0, tz="UTC")), methodcaller("div", pd.Timedelta(days=1))]


def kind_of(column: pd.Series) -> str:
    """One of "number", "date" and "category". True and False are categories."""
    if column.dtype.kind in "fiu":
        return "number"
    return "date" if column.dtype.kind == "M" else "category"


def as_words(column: pd.Series) -> pd.Series:
    """Text and gaps. A spreadsheet's TRUE and Python's True are the same word."""
    words = column.astype(str).astype(object).replace(TRUTHS)
    return words.where(column.notna(), np.nan)


class Features:
    """The `numbers` and `words` that some training columns give, and how to `make` them.

    Args:
        columns: The training rows' columns.
        date_formats: For each column of dates that is not written as 2024-01-31, its format.
        gaps: The user's own marks for a missing value.
    """

    def __init__(
        self, columns: pd.DataFrame, date_formats: dict[str, str], gaps: Collection[Any]
    ) -> None:
        self.numbers: list[str] = []
        self.words: list[str] = []
        self.source: dict[str, str] = {}  # The column that each feature comes from.
        self.texts: list[str] = []  # The columns that a file writes as text: words and dates.
        self._recipes: dict[str, Callable] = {}
        self._marks = GAPS | {*map(str, gaps)}
        for name, column in columns.items():
            if kind_of(column) == "number":
                self.numbers.append(name)
                self.source[name] = name
            elif kind_of(column) == "date":
                self._add_date(name, column.dropna(), date_formats.get(name, "ISO8601"))
            else:
                self._add_words(name, as_words(column).dropna())
        self._number_gaps = [*pd.to_numeric(pd.Series(list(self._marks)), errors="coerce").dropna()]

    def _add_words(self, name: str, words: pd.Series) -> None:
        self.texts.append(name)
        known = spellings(set(words), self._marks)
        feature = "self (category)" if name == "self" else name  # `assign` has a `self` already.
        self._add(feature, name, self.words, [methodcaller("map", known, na_action="ignore")])

    def _add(self, feature: str, name: str, kind: list[str], steps: list[Callable]) -> None:
        kind.append(feature)
        self.source[feature] = name
        self._recipes[feature] = chain([itemgetter(name), *steps]).transform

    def _add_date(self, name: str, dates: pd.Series, form: str) -> None:
        self.texts.append(name)
        blank = methodcaller("replace", sorted(self._marks | NUMBER_GAPS), np.nan)
        parse: list[Callable] = [blank, partial(pd.to_datetime, format=form, utc=True)]
        self._add(f"{name} (days)", name, self.numbers, [*parse, *DAYS])
        wanted = {
            "month": dates.max() - dates.min() >= TWO_YEARS and dates.dt.month.nunique() > 1,
            "weekday": dates.dt.day.nunique() > 1,  # Monthly figures have no weekday.
            "hour": dates.dt.hour.nunique() > 1,
        }
        for part, code in [("month", "%m"), ("weekday", "%w"), ("hour", "%H")]:
            if wanted[part]:
                write = methodcaller("strftime", code)
                self._add(f"{name} ({part})", name, self.words, [*parse, attrgetter("dt"), write])

    def steps(self) -> Any:
        """A scikit-learn step that takes a table as `read_table` or `pandas.read_csv` gives it."""
        types = dict.fromkeys(self.numbers, float) | dict.fromkeys(self.words, object)
        return chain(
            [
                itemgetter(list(dict.fromkeys(self.source.values()))),
                methodcaller("replace", dict.fromkeys(self.texts, PADDING), "", regex=True),
                methodcaller("replace", self._number_gaps, np.nan),
                methodcaller("assign", **self._recipes),
                itemgetter(list(self.source)),
                methodcaller("astype", types),
            ]
        )

    def make(self, table: pd.DataFrame) -> pd.DataFrame:
        return self.steps().transform(table).copy()  # The copy gathers the columns in memory.


def chain(functions: list[Callable]) -> Any:
    return make_pipeline(*map(FunctionTransformer, functions))


def spellings(words: set[str], gap_marks: set[str]) -> defaultdict:
    """Each word, under every value that a reader might make of it: "007" is also 7.

    It is "7" as well, which is how a spreadsheet saves it. Any other gap mark is a gap.
    """
    texts = pd.Series(sorted(words), dtype=object)
    numbers = pd.to_numeric(texts, errors="coerce").dropna().drop_duplicates(keep=False)
    found: dict[Any, Any] = {text: word for text, word in TRUTHS.items() if word in words}
    found |= {word == "True": word for word in found.values()}
    found |= dict(zip(numbers, texts[numbers.index], strict=True))
    found |= {word.lstrip("0"): word for word in texts[numbers.index] if word.isdecimal()}
    found |= dict.fromkeys(gap_marks, np.nan)
    return defaultdict(partial(str, UNSEEN), found | dict(zip(texts, texts, strict=True)))
