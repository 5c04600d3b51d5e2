"""Sending a node's rows to its two sides."""

import numpy as np
from numpy import ndarray as Array
from numpy import uint64 as index

from tree_engine.compiling import inner
from tree_engine.records import Split, Table, Work


@inner
def divide_rows(table: Table, work: Work, start: int, end: int, split: Split) -> int:
    """In a node's slice of each list, move the rows that go left to the front, and count them."""
    ranks, n_left = table.ranks[split.feature], 0
    lowest_right = ranks[split.high]
    for row in work.sorted_rows[0, start:end]:
        work.goes_left[row] = goes_left = ranks[row] < lowest_right
        n_left += goes_left
    # Two rows become two leaves, which look only at the first list.
    for j in range(len(work.sorted_rows) if end - start > 2 else 1):
        partition(work.sorted_rows[j, start:end], work.goes_left, work.spare)
    return n_left


@inner
def partition(rows: Array, goes_left: Array, spare: Array) -> None:
    """Move the rows that go left to the front, keeping the order on both sides."""
    left = np.int64(0)
    for i in range(len(rows)):
        row = rows[i]
        # Write to both sides and keep one: faster than an `if` that the processor cannot guess.
        rows[index(left)] = spare[index(i - left)] = row
        left += np.int64(goes_left[row])
    right = rows[left:]
    for i in range(len(right)):
        right[i] = spare[i]
