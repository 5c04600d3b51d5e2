"""One column as its distinct values, which is all that the rules for a type look at."""

from collections.abc import Callable, Collection
from typing import NamedTuple

import numpy as np
import pandas as pd

from table_reader import cells
from table_reader.layout import Layout
from table_reader.rows import Row

SAMPLE = 50  # How many values say what kind of column it might be.


class Style(NamedTuple):
    """What the user has said about the values, and the separator ("" in a workbook)."""

    decimal: str | None
    dayfirst: bool | None
    gaps: Collection[str]
    as_text: Callable[[str], bool]
    sep: str


class Column:
    """A column's distinct `values`, gaps apart, and where they stand."""

    def __init__(self, name: str, codes: np.ndarray, layout: Layout) -> None:
        self.name, self.layout = name, layout
        self.codes, distinct = pd.factorize(codes)
        self.values = [*map(cells.tidy, layout.rows.written[distinct])]
        self.places = np.arange(len(distinct))  # The code of each of the values.
        self.n_distinct = len(distinct)
        self.digits: list[str] = []  # If they are numbers: the values, less units and brackets.
        self.marks = ""  # And the decimal marks with which they all can be read.
        self.joined = False  # And whether their unit was joined to them.

    def leave_out(self, gaps: Collection[str]) -> None:
        keep = [value not in gaps for value in self.values]
        if not all(keep):
            self.values = [value for value in self.values if value not in gaps]
            self.places = self.places[keep]

    def counts(self) -> np.ndarray:
        return np.bincount(self.codes)[self.places]

    def first_row(self, value: str) -> Row:
        k = np.argmax(self.codes == self.places[self.values.index(value)])
        return self.layout.rows[self.layout.body[k]]

    def lines_with(self, values: list[str]) -> list[int]:
        places = self.places[pd.Index(self.values).isin(values)]
        rows = np.flatnonzero(np.isin(self.codes, places)) + self.layout.body.start
        return np.asarray(self.layout.rows.lines)[rows].tolist()

    def describe(self, value: str) -> str:
        return f"In column {self.name!r}, line {self.first_row(value).line} has {value[:60]!r}"

    def spread(self, results: np.ndarray) -> np.ndarray:
        """The whole column, given a result for each of the values."""
        if len(results) == self.n_distinct:
            return results[self.codes]
        gap = "NaT" if results.dtype.kind == "M" else np.nan
        full = np.full(self.n_distinct, gap, results.dtype)
        full[self.places] = results
        return full[self.codes]

    def as_text(self) -> np.ndarray:
        return self.spread(np.array(self.values, dtype=object))
