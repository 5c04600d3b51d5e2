"""Ranking the training data once, and choosing how the trees will search it for their splits."""

import numpy as np

from tree_engine.ranking import bucket_each, rank, sort_each
from tree_engine.records import BUCKETS, Rules, Table

SHORT, WIDE = 128, 256  # Rows and features. See `table_for_one_tree`.
CELLS_IN_CACHE = 2**21
CELLS_AT_ONCE = 2**15  # Ranking so many at a time keeps the work in the cache.


def table_for_forest(
    X: np.ndarray, y: np.ndarray, n_classes: int, rules: Rules, order: np.ndarray | slice
) -> Table:
    """A table with its rows in that `order`. No tree changes it, so threads can share it."""
    X, y, row_numbers = X[order], y[order], np.arange(len(X))[order]
    return make_table(X, y, n_classes, rules, rank_features(X))._replace(row_numbers=row_numbers)


def table_for_one_tree(X: np.ndarray, y: np.ndarray, n_classes: int, rules: Rules) -> Table:
    """A table that its tree may write to, and so cannot share.

    On a short, wide table a tree draws few of the features, so it ranks them as it goes.
    """
    short_and_wide = len(X) <= SHORT and X.shape[1] > max(WIDE, rules.max_features)
    return make_table(X, y, n_classes, rules, None if short_and_wide else rank_features(X))


def make_table(
    X: np.ndarray, y: np.ndarray, n_classes: int, rules: Rules, ranks: np.ndarray | None
) -> Table:
    """With no `ranks`, the tree fills them in."""
    n_rows, n_features = X.shape
    late = ranks is None
    if ranks is None:
        ranks = np.empty((n_features, n_rows), np.uint32)
    keep_sorted = not late and keeping_is_cheaper(ranks, rules.max_features)
    sorted_rows = np.arange(n_rows, dtype=np.uint32)[None]
    if keep_sorted:
        sorted_rows = np.empty_like(ranks)
        sort_each(ranks, sorted_rows)
    buckets, n_buckets, one_value = make_buckets(ranks[:0] if late or keep_sorted else ranks)
    return Table(
        X=read_only(X),
        y=read_only(y),
        n_classes=n_classes,
        row_numbers=np.arange(n_rows),
        ranks=ranks,
        ranked=np.full(n_features, not late),
        keep_sorted=keep_sorted,
        sorted_rows=sorted_rows,
        buckets=buckets,
        n_buckets=n_buckets,
        one_value=one_value,
        large_node=large_node(n_buckets, one_value, n_classes) if buckets.size else n_rows + 1,
    )


def keeping_is_cheaper(ranks: np.ndarray, max_features: int) -> bool:
    """Does keeping a sorted list for every feature cost less than searching just those drawn?"""
    if np.count_nonzero(ranks.max(axis=1) <= 1) > 0.9 * len(ranks):  # Buckets suit 0/1 columns.
        return False
    # As measured. Lists that outgrow the processor's cache are slower to keep.
    return len(ranks) < (4.5 if ranks.size < CELLS_IN_CACHE else 2.5) * max_features


def make_buckets(ranks: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The `buckets`, `n_buckets` and `one_value` of a `Table`."""
    buckets, n_buckets = np.empty(ranks.shape, np.uint8), np.empty(len(ranks), np.int64)
    one_value = np.ones((len(ranks), BUCKETS), bool)
    if len(ranks):
        bucket_each(ranks, buckets, n_buckets, one_value)
    return np.ascontiguousarray(buckets.T), n_buckets, one_value


def large_node(n_buckets: np.ndarray, one_value: np.ndarray, n_classes: int) -> int:
    """How many rows a node needs before the buckets repay their fixed cost. As measured."""
    cost = (n_buckets.sum() + 2 * np.count_nonzero(~one_value)) / len(n_buckets)
    return round(cost * max(2, n_classes) / 2)


def rank_features(X: np.ndarray) -> np.ndarray:
    """Features × rows: how many different values of the feature lie below the row's."""
    ranks = np.empty(X.shape[::-1], np.uint32)
    at_once = CELLS_AT_ONCE // len(X) + 1
    for j in range(0, len(ranks), at_once):
        columns = X[:, j : j + at_once].T.copy()
        rank(columns, columns.argsort(), ranks[j : j + at_once])
    return ranks


def read_only(array: np.ndarray) -> np.ndarray:
    """The one kind of array that the loops take. Any other would be compiled for separately."""
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view
