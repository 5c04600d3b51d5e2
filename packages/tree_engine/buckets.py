"""Only for speed: finding the best split of a large node without sorting most of it."""

import numpy as np
from numpy import ndarray as Array
from numpy import uint64 as index

from tree_engine.compiling import inner
from tree_engine.records import (
    NO_FEATURE,
    NO_SPLIT,
    ROW_BITS,
    ROW_MASK,
    ROWS,
    SIZE,
    SUMS,
    Split,
    Table,
    Work,
)
from tree_engine.sorting import sort_rows
from tree_engine.sweeping import try_feature

NO_KEY, LAST_KEY = np.int64(-1), np.int64(2**63 - 1)  # Below and above every sorting key.


@inner
def search_buckets(table: Table, work: Work, rows: Array, size: float, fewest: int) -> Split:
    """The best split of the features drawn, with at least `fewest` rows on each side.

    Totals for each bucket give the exact gain at the edges between buckets, and a limit on the gain
    inside each. Only a bucket whose limit reaches the best gain so far has to be sorted and swept.
    """
    allowed = fewest, (len(rows) if fewest > 1 else np.int64(size)) - fewest  # See ROWS.
    reach = fill_buckets(table, work, rows, fewest > 1)
    gain, feature, edge = best_edge(table, work, size, allowed)
    best = Split(gain, NO_FEATURE, np.uint32(0), np.uint32(0))
    for j in range(len(work.totals)):
        if mark_promising(table, work, j, reach, best.gain):
            best = search_inside(table, work, j, rows, allowed, best)
    if best.feature == NO_FEATURE and feature != NO_FEATURE:
        best = split_at_edge(table, rows, feature, edge, gain)
    return best


@inner
def fill_buckets(table: Table, work: Work, rows: Array, count_rows: bool) -> float:
    """Fill `work.totals` in one pass over `rows`. Return how far from 0 a residual can be."""
    totals, reach = work.totals, 1.0 if table.n_classes else 0.0
    for j in range(len(totals)):
        for bucket in range(table.n_buckets[work.features[j]] + 1):
            for part in range(totals.shape[2]):
                totals[j, bucket, part] = 0.0
    for row in rows:
        tally = work.tallies[row]
        count = np.float64(tally["count"])
        if table.n_classes:
            add_to_buckets(table, work, row, SUMS + tally["label"], count)
        else:
            add_to_buckets(table, work, row, SUMS + (tally["residual"] > 0), tally["residual"])
            add_to_buckets(table, work, row, np.int64(SIZE), count)
            reach = max(reach, abs(tally["residual"]) / count)
        if count_rows:
            add_to_buckets(table, work, row, np.int64(ROWS), 1.0)
    for j in range(len(totals)):
        for bucket in range(table.n_buckets[work.features[j]] - 1, -1, -1):
            finish_bucket(totals[j, bucket], totals[j, bucket + 1], work.shares, count_rows)
    return reach


@inner
def add_to_buckets(table: Table, work: Work, row: np.uint32, part: np.int64, amount: float) -> None:
    """Add to one part of the row's bucket, for each feature drawn."""
    for j in range(len(work.totals)):
        work.totals[j, table.buckets[row, work.features[j]], index(part)] += amount


@inner
def finish_bucket(own: Array, above: Array, shares: Array, count_rows: bool) -> None:
    """Work out the parts that were too slow to add row by row, and add the buckets above."""
    for k in range(len(shares)):
        own[SIZE] += own[SUMS + k]
    if len(shares) == 2:  # From the classes' counts to their residuals.
        own[SUMS] *= -shares[1]
        own[SUMS + 1] *= shares[0]
    if not count_rows:
        own[ROWS] = own[SIZE]
    for part in range(len(own)):
        own[part] += above[part]


@inner
def best_edge(
    table: Table, work: Work, size: float, allowed: tuple[int, int]
) -> tuple[float, np.int64, int]:
    """The best split between buckets: its gain, its feature, and the first bucket on its right."""
    gain, feature, edge = NO_SPLIT.gain, NO_FEATURE, 0
    for j in range(len(work.totals)):
        for bucket in range(table.n_buckets[work.features[j]] - 1, 0, -1):
            right = work.totals[j, bucket]
            if len(work.shares) <= 2:
                squared_sum = (right[SUMS] + right[SUMS + 1]) ** 2
            else:
                squared_sum = 0.0
                for k in range(len(work.shares)):
                    squared_sum += (right[SUMS + k] - right[SIZE] * work.shares[k]) ** 2
            sizes = (size - right[SIZE]) * right[SIZE]
            if squared_sum > gain * sizes and allowed[0] <= right[ROWS] <= allowed[1]:
                gain, feature, edge = squared_sum / sizes, np.int64(work.features[j]), bucket
    return gain, feature, edge


@inner
def mark_promising(table: Table, work: Work, j: int, reach: float, best: float) -> bool:
    """Mark the buckets of the j-th feature drawn that might hold a gain of `best`. Are there any?

    While a bucket's rows cross to the right, the sum of the residuals there gets furthest from 0
    if all those of one sign go first. That limits the top of `sweep`'s formula, and the sizes at
    the bucket's edges limit the bottom. The outermost buckets have an edge with nothing beyond it,
    so they need a second limit: the sum is at most `reach` for each row on the smaller side.
    """
    feature, shares, size, found = work.features[j], work.shares, work.totals[j, 0, SIZE], False
    for bucket in range(table.n_buckets[feature]):
        before, after = work.totals[j, bucket + 1], work.totals[j, bucket]
        start, end = before[SIZE], after[SIZE]
        work.promising[bucket] = False
        if table.one_value[feature, bucket] or end - start < 2:
            continue
        if len(shares) <= 2:
            furthest = max(before[SUMS] + after[SUMS + 1], -after[SUMS] - before[SUMS + 1])
            squared_sum = furthest * furthest
        else:  # Each class has limits of its own, and they add up.
            furthest = squared_sum = 0.0
            for k in range(len(shares)):
                own = after[SUMS + k] - before[SUMS + k]
                total = before[SUMS + k] - start * shares[k]
                far = max(total + own * (1 - shares[k]), (end - start - own) * shares[k] - total)
                furthest, squared_sum = furthest + far, squared_sum + far * far
        sizes, larger_side = min(start * (size - start), end * (size - end)), max(start, size - end)
        if squared_sum >= best * sizes and furthest * reach >= best * larger_side:
            work.promising[bucket] = found = True
    return found


@inner
def search_inside(
    table: Table, work: Work, j: int, rows: Array, allowed: tuple[int, int], best: Split
) -> Split:
    """Sort and sweep the promising buckets of the j-th feature drawn."""
    feature, chosen, end = np.int64(work.features[j]), work.spare, np.int64(0)
    for row in rows:
        chosen[index(end)] = row
        end += np.int64(work.promising[table.buckets[row, feature]])
    sort_rows(chosen[:end], table.ranks[feature], chosen, work.keys, work.places)
    while end:
        bucket, start = table.buckets[chosen[end - 1], feature], end - 1
        while start and table.buckets[chosen[start - 1], feature] == bucket:
            start -= 1
        beyond, size = work.totals[j, bucket + 1], work.totals[j, 0, SIZE]
        remaining = allowed[0] - np.int64(beyond[ROWS]), allowed[1] - np.int64(beyond[ROWS])
        best = try_feature(table, work, feature, chosen[start:end], size, remaining, best, beyond)
        end = start
    return best


@inner
def split_at_edge(table: Table, rows: Array, feature: np.int64, edge: int, gain: float) -> Split:
    """Find the highest row that is below bucket `edge`, and the lowest that is not."""
    low, high = NO_KEY, LAST_KEY
    for row in rows:
        key = np.int64(table.ranks[feature, row]) << ROW_BITS | row
        right = table.buckets[row, feature] >= edge
        low, high = max(low, NO_KEY if right else key), min(high, key if right else LAST_KEY)
        if (high >> ROW_BITS) - (low >> ROW_BITS) == 1:  # No value lies between them.
            break
    return Split(gain, feature, np.uint32(low & ROW_MASK), np.uint32(high & ROW_MASK))
