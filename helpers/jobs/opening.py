"""Opening a learner's files, and showing what was read."""

import warnings
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.jobs.names import kind_of, plain
from helpers.tables import read_table

CARRIED_OVER = ("gaps", "text", "decimal", "dayfirst")  # They describe values, and not one file.


def open_table(path: str | Path, options: dict[str, Any]) -> pd.DataFrame:
    """`read_table`, with its notes printed, and help for a wrong path."""
    return _with_notes_printed(_read(path, options))


def _with_notes_printed(table: pd.DataFrame) -> pd.DataFrame:
    print(*table.attrs["notes"], f"{len(table)} rows and {table.shape[1]} columns", sep="\n")
    return table


def _read(path: str | Path, options: dict[str, Any]) -> pd.DataFrame:
    path = Path(path).expanduser()
    if not path.is_file():
        folder = path.parent if path.parent.is_dir() else Path()
        nearest = get_close_matches(path.name, [file.name for file in folder.iterdir()])
        raise FileNotFoundError(
            f"There is no file {path.name!r} in {path.parent.resolve()}."
            + f" Did you mean {nearest}?" * bool(nearest)
            + " Put your file in that folder, or give its whole path. Put r before a Windows "
            "path, as in r'C:\\data\\new.csv'."
        )
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # The notes repeat them.
        table = read_table(path, **options)
    table.attrs["source"] = path, options
    return table


def open_new_table(path: str | Path, options: dict[str, Any], old: pd.DataFrame) -> pd.DataFrame:
    """Open a second file, whose values are written as the first one's were."""
    _, old_options = old.attrs["source"]
    carried = {key: old_options[key] for key in CARRIED_OVER if key in old_options}
    if "text" in carried:
        # The new file may lack some of those columns, or spell them differently.
        text = carried["text"]
        wanted = {*map(plain, [text] if isinstance(text, str) else text)}
        carried["text"] = lambda name: plain(name) in wanted
    table = _read(path, carried | options)
    if "decimal" in carried and table.attrs["sep"] != old.attrs["sep"]:
        # Another program saved this file, so its 1.234 need not mean what the first one's did.
        table = _read(path, carried | {"decimal": None} | options)
    return _with_notes_printed(table)


def overview(table: pd.DataFrame) -> pd.DataFrame:
    """One line about each column."""
    kinds = pd.Series({name: kind_of(column) for name, column in table.items()})
    numbers = table.loc[:, kinds == "number"]
    ends = {"lowest": numbers.min(), "highest": numbers.max()}
    summary = pd.DataFrame({"kind": kinds, "gaps": table.isna().sum(), "values": table.nunique()})
    for end, values in ends.items():
        summary[end] = values.map("{:.6g}".format).reindex(summary.index, fill_value="")
    return summary
