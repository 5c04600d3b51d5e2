"""What the loops take, keep and return."""

from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

NODE = np.dtype(
    [
        ("feature", "u4"),  # A node asks: is X[row, feature] <= threshold?
        ("left", "u4"),  # Yes leads to node `left`, and no to `left + 1`. A leaf names itself.
        ("threshold", "f8"),  # Infinite in a leaf, so a row that reaches one stays there.
        ("answer", "f8"),  # The mean target, or the number of the commonest class.
        ("size", "u4"),  # How many rows it holds, counting each as often as it was drawn.
        ("mix", "i4"),  # In a leaf of several classes: where they start in `mixes`. Else NO_MIX.
    ]
)
MIX = np.dtype([("label", "u4"), ("count", "u4")])  # A leaf's entries add up to its size.
NO_MIX = -1
NO_FEATURE = np.int64(-1)
# What a sweep needs to know of one row, side by side in memory.
TALLY = np.dtype([("residual", "f8"), ("count", "f4"), ("label", "u4")])
# What a bucket adds up. ROWS counts each row once if there is a limit on a leaf's rows. Otherwise
# it repeats SIZE, which counts a row as often as it was drawn. From SUMS on come the sums of the
# negative and of the positive residuals or, with three or more classes, each class's count.
ROWS, SIZE, SUMS = 0, 1, 2
BUCKETS = 64  # The most that a feature has.

ROW_BITS = 32  # A sorting key holds the row number in so many low bits, and the rank above them.
ROW_MASK = 2**ROW_BITS - 1
DIGIT_BITS = 11  # The widest digit of the radix sort. Its 2,048 counters fit the fastest cache.


class Rules(NamedTuple):
    """When a node may split, and how many features it may look at."""

    max_depth: int
    min_samples_split: int
    min_samples_leaf: int
    max_features: int


class Table(NamedTuple):
    """Training data, ranked once for all the trees of a forest. See `tables`."""

    X: Array  # rows × features
    y: Array  # the targets, or the numbers of the classes
    n_classes: int  # 0 for regression
    row_numbers: Array  # where each row stood in the user's X
    ranks: Array  # features × rows: whole numbers that are in the same order as the values
    ranked: Array  # for each feature: are its ranks there yet?
    keep_sorted: bool  # Does a tree keep every feature's rows sorted, or sort them on demand?
    sorted_rows: Array  # if so, a list of the rows for each feature; if not, one list of them
    buckets: Array  # rows × features: each feature's ranks, in a few groups of neighbours
    n_buckets: Array  # for each feature
    one_value: Array  # features × BUCKETS: are all the values in a bucket equal?
    large_node: int  # A node with at least so many rows is searched through the buckets.


class Work(NamedTuple):
    """The arrays that one tree works in, made once so that no node has to make any."""

    sorted_rows: Array  # `Table.sorted_rows`, less the rows not drawn. A node owns a slice of each.
    tallies: Array  # a TALLY for each row
    features: Array  # every feature's number, in the order of the latest draws
    shares: Array  # each class's share of the current node
    on_right: Array  # each class's count on the right of a sweep
    goes_left: Array  # for each row: which way does the current split send it?
    spare: Array  # room for a list of rows
    keys: Array  # room for two lists of sorting keys
    places: Array  # the radix sort's counters
    values: Array  # room for one column of X
    totals: Array  # drawn features × buckets × ROWS, SIZE, SUMS: for a bucket and all above it
    nothing: Array  # the totals of no rows
    promising: Array  # for each bucket: could the best split lie inside it?


class Split(NamedTuple):
    """The best split so far. Its threshold lies between the values in rows `low` and `high`."""

    gain: float
    feature: np.int64
    low: np.uint32
    high: np.uint32


# Its gain is below 0, since a split that gains nothing may still let the next one gain.
NO_SPLIT = Split(-1.0, NO_FEATURE, np.uint32(0), np.uint32(0))
