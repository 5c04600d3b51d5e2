"""How release 0.2.0 read the same file, for the sake of the models that it saved.

Such a model knows `5kg` and `5.0kg` as two categories, and a column as "# a". What differs is kept
in `attrs["former"]` as one JSON string, which costs nothing when pandas copies it.
"""

import json
from typing import Any

import numpy as np
import pandas as pd


def remember(table: pd.DataFrame, names: dict[str, str], cells: dict[str, np.ndarray]) -> None:
    """Keep the former `names` and `cells` of the columns that differ, by their present names."""
    names = {now: was for now, was in names.items() if now != was}
    records = {name: _record(table[name], was) for name, was in cells.items() if name in table}
    if names or records:
        table.attrs["former"] = json.dumps({"names": names, "cells": records})


def as_formerly_read(table: pd.DataFrame) -> tuple[pd.DataFrame, dict[str, str]]:
    """The table, or any choice of its rows, with the former names and cells. And its units."""
    former = json.loads(table.attrs.get("former", '{"names": {}, "cells": {}}'))
    units = table.attrs.get("units", {})
    table = table.copy(deep=False)
    table.attrs = {}  # pandas would copy them for every column.
    for name, record in former["cells"].items():
        if name in table:
            table[name] = _restored(table[name], record)
    names = former["names"]
    return table.rename(columns=names), {names.get(name, name): units[name] for name in units}


def _record(column: pd.Series, was: np.ndarray) -> dict[str, Any]:
    """What each distinct value was, and the rows in which the same value was something else."""
    codes, distinct = pd.factorize(column, use_na_sentinel=False)
    spellings, _ = pd.factorize(was)
    _, firsts = np.unique(codes, return_index=True)
    odd = np.flatnonzero(spellings != spellings[firsts][codes])
    exceptions = zip(
        column.index[odd].tolist(), codes[odd].tolist(), was[odd].tolist(), strict=True
    )
    return {"now": distinct.tolist(), "was": was[firsts].tolist(), "exceptions": list(exceptions)}


def _restored(column: pd.Series, record: dict[str, Any]) -> pd.Series:
    """An exception holds only while its row still has the same value."""
    exceptions = {(row, code): was for row, code, was in record["exceptions"]}
    codes = pd.Index(record["now"]).get_indexer(column)
    values = []
    for row, code, now in zip(column.index, codes.tolist(), column, strict=True):
        usual = record["was"][code] if code >= 0 else now
        values.append(exceptions.get((row, code), usual))
    return pd.Series(values, index=column.index)
