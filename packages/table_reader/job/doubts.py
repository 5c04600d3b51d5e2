"""What looks wrong about a job's columns. It is put to the user, and changes nothing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from table_reader.job.features import kind_of
from table_reader.job.opening import listed, plain

NAMED_AS_ID = re.compile(r"(?i:(\b|_)id(\b|_))|[a-z]I[dD]$|#")
SAME_ORDER = 0.99  # So high a correlation of ranks is rare, unless one is made from the other.
MANY_COPIES = 0.05  # As a share of the rows.
IF_AN_ID = (
    "If so, add it to LEAVE_OUT. If it names a patient, shop or town, and new rows will have "
    'others, put it in SPLIT_BY, with NEW_ROWS = "new groups".'
)
IF_A_LEAK = (
    "It follows the target almost exactly. If you will not know it when you need the prediction, "
    "add it to LEAVE_OUT."
)
IF_COPIES = "Each equals an earlier row. If so, remove them, because copies flatter the score."


class Doubt(NamedTuple):
    column: str | None  # None if it is about whole rows.
    question: str
    advice: str

    def __str__(self) -> str:
        about = "" if self.column is None else f"{self.column!r}: "
        return f"{about}{self.question} {self.advice}"


def doubts_about(
    rows: pd.DataFrame, target: str, used: list[str], split_by: str | None
) -> Iterator[Doubt]:
    for name in dict.fromkeys(filter(None, [target, split_by, *used])):
        column = rows[name].dropna()
        if alike := spelt_alike(column):
            yield Doubt(name, f"are {listed(alike)} the same?", "If so, correct the file.")
        if name in (target, split_by):
            continue
        if looks_like_an_id(column):
            yield Doubt(name, "is it an id?", IF_AN_ID)
        if follows(column, rows[target]):
            yield Doubt(name, "is it a leak?", IF_A_LEAK)
    copies = rows.duplicated().sum()
    # With few possible rows, equal ones are to be expected.
    varied = np.log(rows.nunique(dropna=False)).sum() > np.log(len(rows) / MANY_COPIES)
    if split_by is None and varied and copies > MANY_COPIES * len(rows):
        yield Doubt(None, f"Were {copies:,} rows entered twice?", IF_COPIES)


def looks_like_an_id(column: pd.Series) -> bool:
    if NAMED_AS_ID.search(str(column.name)):
        return True
    if kind_of(column) == "category":
        return column.nunique() > len(column) / 2
    if kind_of(column) == "date" or not column.is_unique or (column % 1 != 0).any():
        return False
    counts_the_rows = column.max() - column.min() < 2 * len(column)
    return counts_the_rows or column.is_monotonic_increasing


def follows(column: pd.Series, target: pd.Series) -> bool:
    """Do two columns of numbers put the rows in almost the same order, or its reverse?"""
    target = target[column.index]
    if {kind_of(column), kind_of(target)} != {"number"}:
        return False
    if column.nunique() < 2 or target.nunique() < 2:
        return False
    return abs(column.rank().corr(target.rank())) > SAME_ORDER


def spelt_alike(column: pd.Series) -> list[str]:
    """Some words that differ only in their capitals and spaces."""
    if kind_of(column) != "category":
        return []
    words = pd.Series(column.unique()).astype(str)
    plainly = words.map(plain)
    repeated = plainly[plainly.duplicated()]
    return [] if repeated.empty else list(words[plainly == repeated.iloc[0]])
