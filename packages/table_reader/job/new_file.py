"""A second file, held to the way that the first one was read."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from table_reader.cells import GAPS
from table_reader.job.features import as_words, kind_of
from table_reader.job.opening import File, Question, as_list, listed, plain
from table_reader.job.stating import Job, refuse_infinite
from table_reader.job.times import as_dates

SETTING = "NEW_READ_OPTIONS"
CARRIED_OVER = ("gaps", "dayfirst")  # These options describe values, and not one file.
COPY = "same as a training row"
FAMILIAR = "its group or time is not new, as NEW_ROWS said that it would be"
LUCK = 3  # Standard deviations. Chance hardly ever goes so far.
RARE = 0.01  # As a share of the rows.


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

        doubtful = self._doubtful()
        self.notes = [
            *self.file.notes,
            f"{self.file.path.name} has {len(table):,} rows to predict.",
        ]
        copies, can_test = self._copies(table)
        familiar = self._familiar()
        self.marks = pd.Series("", table.index, dtype=object)
        for mark, rows in {COPY: copies, FAMILIAR: familiar, **doubtful}.items():
            if rows.any():
                self.marks[rows] += f"{mark}; "
                self.notes.append(f"{rows.sum():,} of {len(rows):,} rows are marked: {mark}.")
        self.marks = self.marks.str.removesuffix("; ")
        if copies.any():
            self.notes.append("The model has seen its training rows, so they cannot test it.")
        if can_test and job.target in table:
            self._keep_targets(table.loc[~copies & ~familiar, job.target].dropna())

    def _keep_targets(self, known: pd.Series) -> None:
        if known.empty:
            return
        self.y = self.job.targets(known)
        self.notes.append(f"{len(known):,} rows are new and have a target, so they can test it.")
        unseen = self.y[~self.y.isin(self.job.y)]
        if self.job.task == "classification" and len(unseen):
            self.notes.append(
                f"{len(unseen):,} of them count as wrong, because training had no class spelt "
                f"{listed(unseen.unique().tolist())}."
            )

    def _open(self, file: str | Path, options: dict[str, Any]) -> File:
        """Words must stay as they are spelt, even if those in this file all look like numbers."""
        job = self.job
        words = [name for name, column in job.table.items() if kind_of(column) == "category"]
        as_text = {*map(plain, [*words, *job.date_formats, *as_list(options.get("text"))])}
        options = options | {"text": lambda name: plain(name) in as_text}
        carried = {key: value for key, value in job.file.options.items() if key in CARRIED_OVER}
        if decimal := job.file.options.get("decimal"):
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
            dates = as_dates(column, form).fillna(as_dates(column, "ISO8601"))  # A workbook's.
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

    def _doubtful(self) -> dict[str, pd.Series]:
        """Each mark, with the mask of the rows that get it."""
        job, X = self.job, self.X
        if job.numbers:
            marks = {"every number is missing": X[job.numbers].isna().all(axis=1)}
        else:
            marks = {"every feature is missing": X.isna().all(axis=1)}
        for feature, name in job.features.source.items():
            old, new = job.X[feature], X[feature]
            if not old.hasnans:
                marks[f"{name!r} has a gap, which it never had in training"] = new.isna()
            if feature in job.words:
                unseen = new.notna() & ~new.isin(old)
                marks[f"{feature!r} has a category that training did not"] = unseen
            else:
                # Later times were expected, but no further ahead than the training reaches back.
                ahead = old.max() - old.min() if name == job.split_by else 0
                outside = new.lt(old.min()) | new.gt(old.max() + ahead)
                marks[f"{name!r} is outside the training range"] = outside
        return marks

    def _familiar(self) -> pd.Series:
        """Which rows are from a training group, or no later than the training?"""
        job = self.job
        if job.split is None or job.split_by is None or not self.file.find(job.split_by):
            return pd.Series(False, self.X.index)
        column = self._column(job.split_by)
        if job.new_rows == "later times":
            return column <= job.split.max()
        return column.isin(as_words(job.split) if kind_of(job.split) == "category" else job.split)

    def _copies(self, table: pd.DataFrame) -> tuple[pd.Series, bool]:
        """Which rows are training rows again? And are the others a fair test?

        Where training rows often equal each other, new rows will equal them by chance. Then the
        matches count only if there are too many, and what they leave is only the unusual rows.
        """
        old, new = self.job.X, self.X
        if self.job.target in table and table[self.job.target].notna().any():
            old = pd.concat([old, self.job.y], axis=1)
            targets = self.job.targets(table[self.job.target].dropna())
            new = pd.concat([new, targets], axis=1)
        old_prints, new_prints = fingerprints(old), fingerprints(new)
        matches = new_prints.isin(old_prints)
        chance = old_prints.duplicated(keep=False).mean()
        luck = LUCK * np.sqrt(chance * (1 - chance) / len(new))
        if matches.mean() > chance + luck or sorted(new_prints[matches]) == sorted(old_prints):
            return matches, chance < RARE
        if matches.any():
            self.notes.append(
                f"{matches.sum():,} rows equal a training row. That may be chance, since "
                f"{chance:.0%} of the training rows equal another, so they count as new."
            )
        return pd.Series(False, new.index), True


def fingerprints(table: pd.DataFrame) -> pd.Series:
    """A number for each row. It ignores the last digits, which a spreadsheet may have dropped."""
    rough = table.astype(dict.fromkeys(table.select_dtypes("number"), np.float32))
    return pd.util.hash_pandas_object(rough, index=False)
