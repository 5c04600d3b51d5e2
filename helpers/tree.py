"""Decision trees: the settings and the public face. The growing itself is in `loops`."""

import math
from numbers import Integral
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, is_classifier
from sklearn.utils.validation import check_is_fitted

from helpers.loops import NODE, Rules, Table, grow, rank, walk
from helpers.validation import (
    all_or_nothing,
    check_count,
    check_features,
    check_number,
    check_seed,
    check_training_data,
)


def read_only(array: np.ndarray) -> np.ndarray:
    """The one kind of array that the loops take. Any other would be compiled for separately."""
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view


def read_rules(model: Any, n_rows: int, n_features: int) -> Rules:
    """Turn a tree's or a forest's settings into whole numbers."""

    def count_or_share(name: str, least: int, whole: int, rounding: Any) -> int:
        value = getattr(model, name)
        if isinstance(value, Integral):
            return check_count(name, value, least)
        share = check_number(f"{name}, unless it is a whole number,", value, 0, 1, "(]")
        return max(least, rounding(share * whole))

    named = {None: n_features, "sqrt": math.isqrt(n_features), "log2": int(math.log2(n_features))}
    if model.max_features is None or isinstance(model.max_features, str):
        if model.max_features not in named:
            raise ValueError(
                f"max_features must be 'sqrt', 'log2', None or a number: {model.max_features!r}."
            )
        max_features = max(1, named[model.max_features])
    else:
        max_features = count_or_share("max_features", 1, n_features, math.floor)
    if max_features > n_features:
        raise ValueError(f"max_features is {max_features}, but X has {n_features} feature(s).")
    max_depth = n_rows if model.max_depth is None else check_count("max_depth", model.max_depth)
    min_split = count_or_share("min_samples_split", 2, n_rows, math.ceil)
    min_leaf = count_or_share("min_samples_leaf", 1, n_rows, math.ceil)
    enough = n_rows + 1  # Larger limits mean the same, and might not fit in 64 bits.
    return Rules(
        min(max_depth, enough), min(min_split, enough), min(min_leaf, enough), max_features
    )


def prepare(model: Any, X: ArrayLike, y: ArrayLike) -> tuple[Table, Rules, float]:
    """Check a tree's or forest's input and rank each feature. Also return the unit of `Table.y`."""
    X, y = check_training_data(model, X, y)
    n_rows, n_features = X.shape
    rules = read_rules(model, n_rows, n_features)
    if is_classifier(model):
        model.classes_, y = number_classes(y)
        unit = 1.0
    else:
        # Dividing by a power of two loses nothing, and keeps tiny targets from squaring to 0.
        unit = 2.0 ** np.frexp(np.abs(y).max())[1]

    ranks = np.empty((n_features, n_rows), np.uint32)
    for j in range(n_features):
        column = X[:, j].copy()
        rank(column, column.argsort(), ranks[j])
    above = ranks > 0
    share_above = above.mean(axis=1)
    mostly_lowest, two_valued = share_above < 0.5, ranks.max(axis=1) <= 1
    # A node needs its rows sorted by each feature that it draws. As measured, keeping every
    # feature's list sorted costs 1 per feature, and sorting on demand costs this per feature drawn.
    effort = math.log2(n_rows) / 2 * np.where(mostly_lowest, share_above + 0.1, 1)
    sorting_cost = np.where(two_valued, 1, effort).mean() * rules.max_features
    lists = np.arange(n_rows, dtype=np.uint32)[None]
    if n_features < sorting_cost or n_features == 1:
        lists = np.empty_like(ranks)
        for j in range(n_features):
            # The row number in the low bits orders equal values the same way on every CPU.
            lists[j] = np.sort(ranks[j].astype(np.int64) << 32 | np.arange(n_rows)) & 0xFFFFFFFF
    packed = np.packbits(above, axis=1, bitorder="little")
    parts = X, y / unit, ranks, lists, mostly_lowest, two_valued, packed
    return Table(*map(read_only, parts)), rules, unit


def number_classes(y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the classes in sorted order, and each row's place among them."""
    classes = np.unique(y)
    return classes, np.searchsorted(classes, y)


def as_shares(gains: np.ndarray) -> np.ndarray:
    """Scale gains to add up to 1. They stay 0 if nothing was gained."""
    return gains / (gains.sum() or 1)


class Tree(BaseEstimator):
    """What the two kinds of tree share."""

    def __init__(
        self,
        *,
        max_depth: int | None = None,
        min_samples_split: float = 2,
        min_samples_leaf: float = 1,
        max_features: float | str | None = None,
        random_state: int | None = None,
    ) -> None:
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split
        self.min_samples_leaf = min_samples_leaf
        self.max_features = max_features
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the tree on the rows of X and their targets y."""
        with all_or_nothing(self):
            table, rules, unit = prepare(self, X, y)
            counts = np.ones(len(table.y), np.uint32)
            return self._grow(table, rules, unit, counts, check_seed(self.random_state))

    def _grow(self, table: Table, rules: Rules, unit: float, counts: np.ndarray, luck: int) -> Self:
        most_nodes = 2 * np.count_nonzero(counts) - 1
        nodes = np.empty(most_nodes, NODE)
        shares = np.empty((most_nodes, len(getattr(self, "classes_", ()))))
        self.gains_ = np.zeros(self.n_features_in_)
        n_nodes = grow(table, counts, rules, luck, nodes, shares, self.gains_)
        # Copies, since a slice would keep the unused space alive.
        self.nodes_ = nodes[:n_nodes].view(np.uint8).copy().view(NODE)  # Bytes copy fastest.
        self.shares_ = shares[:n_nodes].copy()
        if unit != 1:
            self.nodes_["answer"] *= unit
        return self

    def apply(self, X: ArrayLike) -> np.ndarray:
        """The leaf that each row ends in, as an index into `nodes_`."""
        X = read_only(check_features(self, X))
        leaves = np.empty(len(X), np.uint32)
        walk(self.nodes_, X, leaves, np.zeros((len(X), 1)))
        return leaves.astype(np.intp)

    def get_n_leaves(self) -> int:
        """How many leaves the tree has."""
        check_is_fitted(self)
        return (len(self.nodes_) + 1) // 2

    def get_depth(self) -> int:
        """The most questions that the tree asks of any row."""
        check_is_fitted(self)
        depth, level = 0, self.nodes_[:1]
        while len(lefts := level["left"][level["threshold"] < np.inf]):
            depth, level = depth + 1, self.nodes_[np.concatenate([lefts, lefts + 1])]
        return depth

    @property
    def feature_importances_(self) -> np.ndarray:
        """Each feature's share of the impurity that the tree's splits removed."""
        check_is_fitted(self)
        return as_shares(self.gains_)


class TreeClassifier(ClassifierMixin, Tree):
    """A decision tree whose splits lower the Gini impurity most.

    Args:
        max_depth: The most questions on the way to a leaf. None sets no limit.
        min_samples_split: A node with fewer rows is a leaf. A float is a share of all rows.
        min_samples_leaf: No split may leave fewer rows on a side. A float is a share of all rows.
        max_features: How many features to draw at each split: a count, a share, "sqrt", "log2",
            or None for all. If none of those drawn can split, the drawing goes on.
        random_state: Seeds the draws, which also break ties between features.
    """

    def predict(self, X: ArrayLike) -> np.ndarray:
        """The commonest class in each row's leaf. A tie goes to the first in sorted order."""
        leaves = self.apply(X)
        return self.classes_[self.nodes_["answer"][leaves].astype(int)]

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        """The share of each class in each row's leaf, in the order of `classes_`."""
        leaves = self.apply(X)
        return self.shares_[leaves]


class TreeRegressor(RegressorMixin, Tree):
    """A decision tree whose splits lower the variance most. Settings as in `TreeClassifier`."""

    def predict(self, X: ArrayLike) -> np.ndarray:
        """The mean training target in each row's leaf."""
        leaves = self.apply(X)
        return self.nodes_["answer"][leaves]
