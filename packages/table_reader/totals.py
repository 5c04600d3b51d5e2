"""Rows of totals, which are known by their label or by adding up."""

import re

import numpy as np
import pandas as pd

from table_reader.header import SAMPLE_COLUMNS, has_number
from table_reader.joined import unit_of
from table_reader.layout import Layout
from table_reader.rows import Notes, Row, advice_to_skip

TOTAL = re.compile(
    r"(?i)\s*((grand |sub-?)?totals?|sum|summe|gesamt|totale|totaal|average|mean)\b|.* total:?$"
)
LABEL_COLUMNS = 3  # In "North, 2024, Total", the third cell is still a label.
MOST_TRIED = 1000  # If so many suspects give no proof, the rest are not worth the time.
ROUNDING = 2e-3  # Rounded shares can add up to 99.8, beside a total of 100.
PROOF = 2  # One cell can be a sum by chance. Two are proof.
MANY_TERMS = 5  # So is a row's only number, if it is the sum of this many.


def refuse_labelled_totals(layout: Layout, notes: Notes) -> None:
    """Last rows that are called totals need no arithmetic: they may be averages."""
    rows, body, grid = layout.rows, layout.body, layout.grid
    labels = grid[np.arange(len(grid)), (rows.written != "")[grid].argmax(axis=1)]
    suspects = [code for code in np.unique(labels) if TOTAL.match(rows.written[code])]
    totals = np.flatnonzero(np.isin(labels, suspects)).tolist()
    if not totals or not _has_amount(first := rows[body[totals[0]]]):
        return
    if 0 < totals[0] == len(body) - len(totals):
        raise _totals_error(layout, totals)
    if "total" in str(first).lower():  # In mid-table, "average" is only a category.
        _note_kept(first, notes)


def refuse_sums(table: pd.DataFrame, layout: Layout, notes: Notes) -> None:
    """Refuse rows that have no label, or that of a total, if they are the sums of other rows."""
    table = table.iloc[:, :SAMPLE_COLUMNS].dropna(axis=1, how="all")
    named, blank = _called_totals(table), _without_label(table)
    if not blank[-1] and not named.any():
        return
    numbers = table.iloc[:, 1:].select_dtypes("number").to_numpy(float)
    numbers = np.where(np.isfinite(numbers), numbers, np.nan)
    if totals := _ending_in_a_blank(numbers, named, blank) or _named_totals(numbers, named):
        raise _totals_error(layout, totals)
    if blank[-1] and _weight(numbers[-1], numbers[:-1]):
        _note_kept(layout.rows[layout.body[-1]], notes)


def _ending_in_a_blank(numbers: np.ndarray, named: np.ndarray, blank: np.ndarray) -> list[int]:
    """Many a row of data lacks its label. Such rows are totals only if the last row is one."""
    sums = _sums(numbers, named, named | blank) if blank[-1] else {}
    return list(sums) if sums.get(len(numbers) - 1, 0) >= PROOF else []


def _named_totals(numbers: np.ndarray, named: np.ndarray) -> list[int]:
    """Totals stand below their parts, or else above. If most do not add up, it is a category."""
    for order in (np.arange(len(named)), np.arange(len(named))[::-1]):
        sums = _sums(numbers[order], named[order], named[order])
        if sum(sums.values()) >= PROOF and len(sums) >= named.sum() / 2:
            return sorted(order[list(sums)].tolist())
    return []


def _has_amount(row: Row) -> bool:
    return has_number(row) or any(unit_of(cell.strip()) for cell in row.cells[:SAMPLE_COLUMNS])


def _called_totals(table: pd.DataFrame) -> np.ndarray:
    named = np.zeros(len(table), bool)
    for _, column in table.iloc[:, :LABEL_COLUMNS].items():
        if column.dtype.kind == "O":
            labels = [label for label in column.dropna().unique().tolist() if TOTAL.match(label)]
            named |= column.isin(labels).to_numpy()
    return named


def _without_label(table: pd.DataFrame) -> np.ndarray:
    """The label is in the first column of text, or else in the first column."""
    firsts = table.iloc[:, :LABEL_COLUMNS]
    words = firsts.select_dtypes(exclude=["number", "bool", "datetime"])
    labels = firsts if words.empty else words
    return labels.iloc[:, :1].isna().any(axis=1).to_numpy()


def _sums(numbers: np.ndarray, named: np.ndarray, suspects: np.ndarray) -> dict[int, int]:
    """The suspects that are sums, since the last sum or of all rows, each with its evidence."""
    values = np.nan_to_num(numbers)
    parts = np.stack([values, values != 0], axis=1)  # Adding these gives sums, and their terms.
    above = parts.cumsum(axis=0) - parts
    before_block, in_totals = np.zeros_like(parts[0]), np.zeros_like(parts[0])
    sums: dict[int, int] = {}
    for tried, k in enumerate(np.flatnonzero(suspects).tolist()):
        if tried >= MOST_TRIED and not sums and k < len(numbers) - 1:
            continue
        block, everything = above[k] - before_block, above[k] - in_totals
        weight = max(_evidence(numbers[k], *block), _evidence(numbers[k], *everything))
        # The total of a group of one row proves nothing, but is a total all the same.
        adds_up = weight > 0 or _matches(numbers[k], block[0]).any()
        if weight >= PROOF or (named[k] and adds_up):
            sums[k] = weight
            before_block, in_totals = above[k] + parts[k], in_totals + parts[k]
    return sums


def _weight(row: np.ndarray, others: np.ndarray) -> int:
    others = np.nan_to_num(others)
    return _evidence(row, others.sum(axis=0), np.count_nonzero(others, axis=0))


def _matches(row: np.ndarray, sums: np.ndarray) -> np.ndarray:
    """Which cells equal their sums. None does unless half do: the rest may be years or means."""
    equal = abs(row - sums) < ROUNDING * abs(row)
    enough = equal.sum() >= np.count_nonzero(np.nan_to_num(row)) / 2
    return equal & enough


def _evidence(row: np.ndarray, sums: np.ndarray, terms: np.ndarray) -> int:
    """How many of a row's cells are sums of at least two numbers."""
    equal = _matches(row, sums)
    if np.isfinite(row).sum() == 1 and (terms[equal] >= MANY_TERMS).any():
        return PROOF
    return int((terms[equal] >= 2).sum())


def _note_kept(row: Row, notes: Notes) -> None:
    notes.add(f"{row} was kept as data. If it is a total, skip it.", doubt=True)


def _totals_error(layout: Layout, totals: list[int]) -> ValueError:
    lines = [layout.rows.lines[layout.body[k]] for k in totals]
    return ValueError(
        f"{layout.rows[layout.body[totals[0]]]} looks like a row of totals. To leave totals out, "
        f"{advice_to_skip(lines)}. To keep them, pass text={layout.labels[:1]}."
    )
