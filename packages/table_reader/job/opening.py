"""Opening a user's file, and finding a column by a name that they have typed."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from table_reader.reader import Options, read_with_layout

MOST_NAMED = 12  # A message that lists more names than this is not read.


class Question(ValueError):
    """Something that only the user can settle."""

    def _render_traceback_(self) -> list[str]:
        """What Jupyter shows: the question, and none of the code that led to it."""
        return [str(self)]


class File:
    """A file's `table`, with its rows numbered from 0, and the line that each row is on."""

    def __init__(self, path: str | Path, options: dict[str, Any], setting: str) -> None:
        self.path, self.options = Path(path).expanduser(), dict(options)
        if not self.path.is_file():
            raise Question(no_such_file(self.path))
        if unknown := set(options).difference(Options._fields):
            raise Question(f"{setting} has {listed(unknown)}, but takes {listed(Options._fields)}.")
        try:
            table, self._layout, notes = read_with_layout(self.path, Options(**options))
        except ValueError as error:
            example = "gaps=['tbc'] is written {'gaps': ['tbc']}"
            raise Question(f"{error}\nKeywords go in {setting}, where {example}.") from None
        self.notes, self.units, self.decimal = notes.all, notes.units, notes.decimal
        self.sep = table.attrs["sep"]
        table.attrs = {}  # pandas would copy them at every step.
        self.table = table.reset_index(drop=True)
        self.lines = np.asarray(self._layout.rows.lines)[self._layout.body]

    def as_written(self) -> pd.DataFrame:
        """Every cell as the file has it, even its padding, so that it can be looked up there."""
        layout = self._layout
        cells = layout.rows.written[layout.grid]
        if layout.rows.padded is not None:
            padded = layout.rows.padded[self.lines - 1, : cells.shape[1]]
            cells[padded] = [cell[:-1] for cell in cells[padded]]
        table = pd.DataFrame(cells, columns=layout.labels, dtype=object)
        table = table.mask(table == "")
        return table.drop(columns=[name for name in layout.nameless if table[name].isna().all()])

    def find(self, wanted: object) -> str | None:
        """The file's own name for a column, whatever the capitals and spaces."""
        if str(wanted) in self.table.columns:
            return str(wanted)
        matches = [name for name in self.table.columns if plain(name) == plain(wanted)]
        return matches[0] if len(matches) == 1 else None

    def column(self, wanted: object, why: str) -> str:
        """Likewise, for a column that must be there. `why` says who wants it."""
        if found := self.find(wanted):
            return found
        names = {plain(name): name for name in self.table.columns}
        nearest = [names[name] for name in get_close_matches(plain(wanted), names, cutoff=0)]
        raise Question(
            f"{why} {wanted!r}, but {self.path.name} has no such column. "
            f"The nearest names are {listed(nearest)}."
        )


def no_such_file(path: Path) -> str:
    message = f"There is no file {path.name!r} in {path.parent.resolve()}."
    if nearest := get_close_matches(path.name, [file.name for file in path.parent.glob("*")]):
        message += f" Did you mean {nearest[0]!r}?"
    return (
        f"{message} Put your file in that folder, or give its whole path. "
        "Put r before a Windows path, as in r'C:\\data\\houses.csv'."
    )


def plain(name: object) -> str:
    return "".join(str(name).casefold().split())


def listed(names: Iterable[object]) -> str:
    quoted = [repr(name) for name in names]
    if len(quoted) > MOST_NAMED:
        return f"{', '.join(quoted[:MOST_NAMED])} and {len(quoted) - MOST_NAMED:,} more"
    return ", ".join(quoted)


def as_list(given: Any) -> list:
    """One value alone counts as a list of one."""
    if given is None:
        return []
    return [given] if isinstance(given, str | int | float) else list(given)
