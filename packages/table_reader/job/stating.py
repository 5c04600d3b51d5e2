"""A job as its user states it: the rows to learn from, and the role of each column."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from table_reader.job import times
from table_reader.job.doubts import doubts_about
from table_reader.job.features import Features, as_words, kind_of
from table_reader.job.opening import File, Question, as_list, listed

FEWEST_ROWS = 10  # Two for each of five folds.
ROWS_PER_CLASS = 5  # One for each fold.
ASK_TASK = """What kind of task is it? Set TASK to one of these.
  "regression"      to predict an amount, such as a price
  "classification"  to predict a class, such as yes or no"""
ASK_NEW_ROWS = """How will the rows that you want to predict differ from those in the file?
A score is true for only one answer, and the file cannot tell. Set NEW_ROWS to one of these.
  "more of the same"  they could just as well have been anywhere in this file
  "new groups"        they come from other patients, shops or towns: name that column in SPLIT_BY
  "later times"       they come after these: name the column of times in SPLIT_BY"""


class Job:
    """Read a file, and give each column the role that follows from the settings.

    A setting that is missing, or does not fit the file, raises a `ValueError` that asks for it.

    Attributes:
        X: The features of the rows that can be learned from. Its labels count the file's rows
            from 0.
        y: Their targets.
        split: Their groups or their times, or None for more of the same.
        numbers: The names of the features that are numbers.
        words: The names of those that are categories.
        roles: A table with a line for each column of the file.
        notes: All that was assumed or left out.
        doubts: Questions about columns that may not belong in a model.
    """

    def __init__(
        self,
        file: str | Path,
        target: str | None,
        task: str | None,
        leave_out: list[str],
        new_rows: str | None,
        split_by: str | None,
        read_options: dict[str, Any],
        time_format: str | None = None,
    ) -> None:
        self.file = File(file, read_options, "READ_OPTIONS")
        self.table, self.task, self.new_rows = self.file.table.copy(), task, new_rows
        self._find_columns(target, leave_out, split_by)
        self.date_formats: dict[str, str] = {}
        if new_rows == "later times" and self.split_by:
            self._read_times(self.split_by, time_format)
        rows = self._usable_rows()
        self.unused |= {name: "not used: it is empty" for name in rows.columns[rows.isna().all()]}
        used = rows.drop(columns=list(self.unused))
        refuse_infinite(rows[[self.target, *used.columns]], "READ_OPTIONS")
        self.y = self.targets(rows[self.target])
        self._check_target()
        if used.columns.empty:
            raise Question("No column is left to predict from. Take one out of LEAVE_OUT.")
        self.features = Features(used, self.date_formats, as_list(read_options.get("gaps")))
        self.X = self.features.make(used)
        self.numbers, self.words = self.features.numbers, self.features.words
        self.split = self._split(rows)
        doubts = list(doubts_about(rows, self.target, list(used.columns), self.split_by))
        self.doubts = [str(doubt) for doubt in doubts]
        self.roles = self._roles({doubt.column: doubt.question for doubt in doubts})

    def _find_columns(self, target: str | None, leave_out: list[str], split_by: str | None) -> None:
        names = list(self.table.columns)
        if target is None:
            raise Question(f"What do you want to predict? Set TARGET to one of {listed(names)}.")
        self.target = self.file.column(target, "TARGET is")
        if self.task not in ("regression", "classification"):
            raise Question(ASK_TASK)
        if self.new_rows not in ("more of the same", "new groups", "later times"):
            raise Question(ASK_NEW_ROWS)
        if self.new_rows == "more of the same" and split_by is not None:
            raise Question(f'"more of the same" would not use SPLIT_BY. {ASK_NEW_ROWS}')
        if self.new_rows != "more of the same" and split_by is None:
            raise Question(
                f"Which column shows the {self.new_rows}? Set SPLIT_BY to one of {listed(names)}."
            )
        self.split_by = None if split_by is None else self.file.column(split_by, "SPLIT_BY is")
        if self.split_by == self.target:
            raise Question("SPLIT_BY and TARGET name the same column. Change one of them.")

        self.unused: dict[str, str] = {}  # The role of each column that is no feature.
        only_first_is_nameless = names[0] == "column_1" and names[1:2] != ["column_2"]
        if only_first_is_nameless and self.split_by != "column_1":
            self.unused["column_1"] = "not used: it has no name, like the row ids of R or pandas"
        for name in as_list(leave_out):
            self.unused[self.file.column(name, "LEAVE_OUT has")] = "not used: it is in LEAVE_OUT"
        if self.new_rows == "new groups" and self.split_by:
            self.unused[self.split_by] = "names the groups, and is no feature"
        self.unused[self.target] = "the target"

    def _read_times(self, name: str, stated: str | None) -> None:
        written = self.file.as_written()[name].where(self.table[name].notna())
        if form := times.time_format(self.table[name], written, stated):
            self.table[name], self.date_formats[name] = times.as_dates(written, form), form

    def _usable_rows(self) -> pd.DataFrame:
        self.notes = [*self.file.notes]
        self.why_unused = pd.Series("", self.table.index)
        for name in filter(None, [self.split_by, self.target]):
            if (gaps := self.table[name].isna()).any():
                self.why_unused[gaps] = f"it has no {name!r}"
                self.notes.append(f"{gaps.sum():,} rows have no {name!r}, and are not used.")
        rows = self.table[self.why_unused == ""]
        if len(rows) < FEWEST_ROWS:
            raise Question(f"Only {len(rows)} rows can be used, and a score needs {FEWEST_ROWS}.")
        self.notes.append(f"{self.file.path.name} has {len(rows):,} rows to learn from.")
        return rows

    def targets(self, column: pd.Series) -> pd.Series:
        """A column of targets with no gaps: as amounts, or as classes that are whole or words."""
        if self.task == "regression" and kind_of(column) == "number":
            return column.astype(float)
        if self.task == "regression" or kind_of(column) == "date":
            raise Question(
                f"{self.target!r} holds {str(column.iloc[0])!r}, which {self.task} cannot predict. "
                "Change TARGET or TASK."
            )
        known = self.table[self.target].dropna()
        if kind_of(known) != "number":
            return as_words(column)
        if (known % 1 == 0).all() and (column % 1 == 0).all():
            return column.astype(np.int64)
        return as_words(column.astype(float))

    def _check_target(self) -> None:
        n_values = self.y.nunique()
        if n_values == 1:
            raise Question(
                f"{self.target!r} is {self.y.iloc[0]} wherever it is known, so there is nothing to "
                'learn. If an empty cell means "no", write that in the file.'
            )
        if self.task == "classification" and n_values * ROWS_PER_CLASS > len(self.y):
            raise Question(
                f"{self.target!r} has {n_values:,} classes in {len(self.y):,} rows, which is too "
                'many to learn. If it is an amount, set TASK = "regression".'
            )
        if self.task == "classification" and self.y.value_counts().iloc[1] < ROWS_PER_CLASS:
            raise Question(
                f"Nearly every {self.target!r} is {self.y.mode()[0]}. A score needs a second class "
                f"with at least {ROWS_PER_CLASS} rows."
            )

    def _split(self, rows: pd.DataFrame) -> pd.Series | None:
        if self.split_by is None:
            return None
        if rows[self.split_by].nunique() < 2:
            raise Question(f"{self.split_by!r} has only one value, so it cannot split the rows.")
        return rows[self.split_by]

    def span(self, rows: pd.Series) -> str:
        """In words, the times of the rows in a mask."""
        moments = self.table.loc[rows.index[rows], self.split_by]
        return f"{moments.min()} to {moments.max()}".replace(" 00:00:00", "")

    def _roles(self, questions: dict[str | None, str]) -> pd.DataFrame:
        made = pd.Series(self.features.source)
        lines = {}
        for name, column in self.table.items():
            role = self.unused.get(name, kind_of(column))
            if role == "date":
                parts = [part.removeprefix(name).strip(" ()") for part in made.index[made == name]]
                role = f"date, used as {', '.join(parts)}"
            if name in self.file.units:
                role += f", in {self.file.units[name]}"
            if name == self.split_by and self.new_rows == "later times":
                role += "; gives the order in time"
            if name in questions:
                role += f", but {questions[name]}"
            lines[name] = [role, column.isna().sum(), column.nunique(), extent(column)]
        return pd.DataFrame.from_dict(
            lines, "index", columns=["role", "gaps", "different", "values"]
        )


def extent(column: pd.Series) -> str:
    """The lowest and the highest value, or the commonest words."""
    if column.isna().all():
        return ""
    if kind_of(column) == "category":
        return ", ".join(str(word)[:20] for word in column.value_counts().index[:3])
    form = ".10g" if kind_of(column) == "number" else "%Y-%m-%d"
    return f"{column.min():{form}} to {column.max():{form}}"


def refuse_infinite(table: pd.DataFrame, setting: str) -> None:
    infinite = np.isinf(table.select_dtypes("number")).any()
    if infinite.any():
        raise Question(
            f"{infinite.idxmax()!r} has an infinite value. To count it as missing, put "
            f"{{'gaps': ['inf', '-inf']}} in {setting}."
        )
