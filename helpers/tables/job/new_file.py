"""A second file, held to the way that the first one was read."""

from pathlib import Path
from typing import Any

import pandas as pd

from helpers.tables.cells import GAPS
from helpers.tables.job.features import as_words, kind_of
from helpers.tables.job.opening import File, Question, plain
from helpers.tables.job.stating import Job, refuse_infinite

SETTING = "NEW_READ_OPTIONS"
COPY = "same as a training row"


class NewFile:
    """Read rows to predict. A column that is missing, or has another kind or unit, is refused.

    Attributes:
        X: The features of every row.
        y: The targets that can test the model: those that are known, in rows that are not also
            training rows.
        marks: For each row, the reasons to doubt its prediction. Most have none.
        notes: What the reader assumed, and how many rows have each mark.
        answers: For the user to fill in, before `save_job`: the model's answers for `X`.
    """

    def __init__(self, job: Job, file: str | Path, read_options: dict[str, Any]) -> None:
        self.job = job
        self.file = self._open(file, read_options)
        needed = list(dict.fromkeys(job.features.source.values()))
        table = pd.DataFrame({name: self._column(name) for name in needed})
        self.X = job.features.make(table)
        self.y = job.y.iloc[:0]
        self.answers = pd.DataFrame()
        if self.file.find(job.target):
            table[job.target] = self._column(job.target)
        refuse_infinite(table, SETTING)

        doubtful = self._doubtful(table)
        if job.target in table:
            known = table.loc[~doubtful[COPY], job.target].dropna()
            self.y = job.targets(known) if len(known) else self.y
        self.marks = pd.Series("", table.index, dtype=object)
        self.notes = [
            *self.file.notes,
            f"{self.file.path.name} has {len(table):,} rows to predict.",
        ]
        for mark, rows in doubtful.items():
            if rows.any():
                self.marks[rows] += f"{mark}; "
                self.notes.append(f"{rows.sum():,} of {len(rows):,} rows are marked: {mark}.")
        self.marks = self.marks.str.removesuffix("; ")
        if doubtful[COPY].any():
            self.notes.append("The model has seen its training rows, so they cannot test it.")
        if len(self.y):
            self.notes.append(
                f"{len(self.y):,} rows are new and have a target, so they can test it."
            )

    def _open(self, file: str | Path, options: dict[str, Any]) -> File:
        """Only the job's numbers and dates are given a type. Words must stay as they are spelt."""
        job = self.job
        typed = {
            plain(name)
            for name in [job.target, *job.features.source.values()]
            if kind_of(job.table[name]) != "category" and name not in job.date_formats
        }
        carried = {key: job.options[key] for key in ("gaps", "dayfirst") if key in job.options}
        carried["text"] = lambda name: plain(name) not in typed
        options = options | {"text": carried["text"]}
        if decimal := job.options.get("decimal"):
            # Only a file from the same program is sure to mean the same by 1.234.
            opened = File(file, carried | {"decimal": decimal} | options, SETTING)
            if opened.sep == job.file.sep:
                return opened
        return File(file, carried | options, SETTING)

    def _column(self, name: str) -> pd.Series:
        own_name = self.file.column(name, "The model needs")
        column, was = self.file.table[own_name], kind_of(self.job.table[name])
        if was == "category" or name in self.job.date_formats:
            column = self._without_gap_marks(name, column)
        if was == "category":
            return as_words(column)
        if column.isna().all():
            return column.astype(float if was == "number" else "datetime64[us]")
        if form := self.job.date_formats.get(name):
            dates = pd.to_datetime(column, format=form, errors="coerce")
            column = dates if dates.count() == column.count() else column[dates.isna()]
        if kind_of(column) != was:
            raise Question(
                f"{name!r} was a {was} in training, but {self.file.path.name} has values such as "
                f"{str(column.dropna().iloc[0])!r}. Correct the file."
            )
        old_unit, unit = self.job.file.units.get(name), self.file.units.get(own_name)
        if unit != old_unit:
            raise Question(
                f"{name!r} was in {old_unit or 'no stated unit'} in training, but is in "
                f"{unit or 'no stated unit'} in {self.file.path.name}. Write it in the same way in "
                "both files. (A workbook stores 10% as 0.1, and stores no currency sign.)"
            )
        return column

    def _without_gap_marks(self, name: str, column: pd.Series) -> pd.Series:
        """A mark such as NA is a gap, unless it was a word in training."""
        marks = GAPS - set(self.job.table[name].dropna().unique())
        return column.mask(column.isin(marks))

    def _doubtful(self, table: pd.DataFrame) -> dict[str, pd.Series]:
        """Each mark, with the mask of the rows that get it."""
        job, X = self.job, self.X
        marks = {COPY: self._copies(table)}
        if job.numbers:
            marks["every number is missing"] = X[job.numbers].isna().all(axis=1)
        else:
            marks["every feature is missing"] = X.isna().all(axis=1)
        for feature, name in job.features.source.items():
            gaps = X[feature].isna()
            if not job.X[feature].hasnans:
                marks[f"{name!r} has a gap, which it never had in training"] = gaps
            if feature in job.words:
                unseen = ~(X[feature].isin(job.X[feature]) | gaps)
                marks[f"{feature!r} has a category that training did not"] = unseen
            elif name != job.split_by:  # Later times were expected.
                outside = X[feature].lt(job.X[feature].min()) | X[feature].gt(job.X[feature].max())
                marks[f"{name!r} is outside the training range"] = outside
        return marks

    def _copies(self, table: pd.DataFrame) -> pd.Series:
        """Which rows agree with a training row in every column that both files have?"""
        old = self.job.table.loc[self.job.X.index]
        both = {}
        for name, column in old.items():
            if name in table:
                new = table[name]
            elif (own_name := self.file.find(name)) and kind_of(column) != "date":
                new = self._without_gap_marks(name, self.file.table[own_name])
            else:
                continue
            if kind_of(column) == "number":
                as_number = pd.to_numeric(new, errors="coerce")
                if as_number.count() < new.count():  # It has a unit or a decimal comma.
                    continue
                new = as_number
            elif kind_of(column) == "category":
                column, new = as_words(column), as_words(new)
            both[name] = pd.concat([column, new], ignore_index=True)
        labels = pd.util.hash_pandas_object(pd.DataFrame(both), index=False).to_numpy()
        return pd.Series(labels[len(old) :], table.index).isin(labels[: len(old)])
