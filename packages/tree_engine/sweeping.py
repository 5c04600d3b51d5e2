"""Every split of one feature, in one pass along its sorted rows."""

import numpy as np
from numpy import ndarray as Array
from numpy import uint64 as index

from tree_engine.compiling import inner
from tree_engine.records import SIZE, SUMS, Split, Table, Work


@inner
def try_feature(
    table: Table,
    work: Work,
    feature: np.int64,
    rows: Array,
    size: float,
    allowed: tuple[int, int],
    best: Split,
    beyond: Array,
) -> Split:
    """Sweep sorted `rows`, and return the better of their best split and `best`."""
    ranks = table.ranks[feature]
    if table.n_classes > 2:
        gain, moved = sweep_classes(rows, ranks, work, size, allowed, best.gain, beyond)
    else:  # Two classes are a target of 0 or 1, whose variance is half its Gini impurity.
        gain, moved = sweep(rows, ranks, work.tallies, size, allowed, best.gain, beyond)
    return Split(gain, feature, rows[-moved - 1], rows[-moved]) if moved else best


@inner
def sweep(
    rows: Array,
    ranks: Array,
    tallies: Array,
    size: float,
    allowed: tuple[int, int],
    best: float,
    beyond: Array,
) -> tuple[float, int]:
    """Try every split of one feature in a single pass over `rows`, which are sorted by `ranks`.

    All rows start on the left, and cross to the right one at a time, highest first. Then

        gain = (sum of the residuals on the right)² / (left size × right size).

    Return the highest gain and how many rows had crossed, or (best, 0) if none beats `best`.
    `allowed` is the fewest and the most that may cross. `beyond` adds up any rows of the node
    that are on the right from the start. It is all zeros, unless `rows` are only one bucket.
    """
    right_size, right_sum = beyond[SIZE], beyond[SUMS] + beyond[SUMS + 1]
    best_moved = 0
    for moved in range(1, min(allowed[1], len(rows) - 1) + 1):
        tally = tallies[rows[index(len(rows) - moved)]]
        right_size += tally["count"]
        right_sum += tally["residual"]
        squared_sum, sizes = right_sum * right_sum, (size - right_size) * right_size
        # This is gain > best, without a slow division.
        if squared_sum > best * sizes and may_cut(rows, ranks, moved, allowed[0]):
            best, best_moved = squared_sum / sizes, moved
    return best, best_moved


@inner
def sweep_classes(
    rows: Array,
    ranks: Array,
    work: Work,
    size: float,
    allowed: tuple[int, int],
    best: float,
    beyond: Array,
) -> tuple[float, int]:
    """`sweep` for three or more classes: add up the gains of each class's own 0/1 target.

    The squared sum becomes the sum over k of (on_right[k] - right_size × shares[k])². Multiplied
    out, it has three terms, and a row that crosses changes only its own class's part of each.
    """
    shares, on_right = work.shares, work.on_right
    right_size, squares, overlap, purity = beyond[SIZE], 0.0, 0.0, 0.0
    for k in range(len(shares)):
        on_right[k] = beyond[SUMS + k]
        squares += on_right[k] * on_right[k]
        overlap += on_right[k] * shares[k]
        purity += shares[k] * shares[k]
    best_moved = 0
    for moved in range(1, min(allowed[1], len(rows) - 1) + 1):
        tally = work.tallies[rows[index(len(rows) - moved)]]
        count, label = tally["count"], tally["label"]
        right_size += count
        squares += count * (2 * on_right[label] + count)
        overlap += count * shares[label]
        on_right[label] += count
        squared_sum = squares - right_size * (2 * overlap - right_size * purity)
        sizes = (size - right_size) * right_size
        if squared_sum > best * sizes and may_cut(rows, ranks, moved, allowed[0]):
            best, best_moved = squared_sum / sizes, moved
    return best, best_moved


@inner
def may_cut(rows: Array, ranks: Array, moved: int, fewest: int) -> bool:
    """May the last `moved` rows be cut off? They must be enough, and equal values stay together."""
    first = len(rows) - moved
    return ranks[rows[index(first - 1)]] != ranks[rows[index(first)]] and moved >= fewest
