"""Decision trees: the settings and the public face. The growing itself is in `tree_engine`."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils.validation import check_is_fitted

from helpers.base import Classifier, Model, Regressor
from helpers.preparing import prepare
from helpers.validation import all_or_nothing, check_features, check_seed
from tree_engine.growing import grow
from tree_engine.records import MIX, NO_MIX, NODE, Rules, Table
from tree_engine.tables import read_only, table_for_one_tree
from tree_engine.walking import add_means, add_shares, find_leaves


def as_shares(gains: np.ndarray) -> np.ndarray:
    """Scale gains to add up to 1. They stay 0 if nothing was gained."""
    return gains / (gains.sum() or 1)


@dataclass(eq=False, repr=False, kw_only=True)
class Tree(Model):
    """What the two kinds of tree share."""

    max_depth: int | None = None
    min_samples_split: float = 2
    min_samples_leaf: float = 1
    max_features: float | str | None = None
    random_state: int | None = None

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the tree on the rows of X and their targets y."""
        with all_or_nothing(self):
            X, y, n_classes, rules, unit = prepare(self, X, y)
            table = table_for_one_tree(X, y, n_classes, rules)
            counts = np.ones(len(table.y), np.uint32)
            return self._grow(table, rules, unit, counts, check_seed(self.random_state))

    def _grow(
        self, table: Table, rules: Rules, unit: float, counts: np.ndarray, state: int
    ) -> Self:
        n_rows = np.count_nonzero(counts)
        nodes, mixes = np.empty(2 * n_rows - 1, NODE), np.empty(n_rows, MIX)  # The most possible.
        self.gains_ = np.zeros(self.n_features_in_)
        n_nodes, n_mixes = grow(table, counts, rules, state, nodes, mixes, self.gains_)
        # Copies, since a slice would keep the unused space alive.
        self.nodes_ = nodes[:n_nodes].view(np.uint8).copy().view(NODE)  # Bytes copy fastest.
        self.mixes_ = mixes[:n_mixes].copy()
        if unit != 1:
            self.nodes_["answer"] *= unit
        return self

    def _upgrade(self, version: int) -> None:
        """Format 1 kept every class's share of every node, in `shares_`."""
        if version == 1 and hasattr(self, "nodes_"):
            old, shares = self.nodes_, self.__dict__.pop("shares_")
            self.nodes_ = np.empty(len(old), NODE)
            for field in ("feature", "left", "threshold", "answer", "size"):
                self.nodes_[field] = old[field]
            mixed = (old["threshold"] == np.inf) & (np.count_nonzero(shares, axis=1) > 1)
            leaves, labels = np.nonzero(shares * mixed[:, None])
            self.nodes_["mix"] = np.where(mixed, leaves.searchsorted(range(len(old))), NO_MIX)
            self.mixes_ = np.empty(len(leaves), MIX)
            self.mixes_["label"] = labels
            self.mixes_["count"] = np.rint(shares[leaves, labels] * old["size"][leaves])

    def _add_answers(self, X: np.ndarray, totals: np.ndarray) -> None:
        """Add what each row's leaf says to `totals`. X is checked, and `read_only`."""
        raise NotImplementedError

    def apply(self, X: ArrayLike) -> np.ndarray:
        """The leaf that each row ends in, as an index into `nodes_`."""
        X = read_only(check_features(self, X))
        leaves = np.empty(len(X), np.intp)
        find_leaves(self.nodes_, X, leaves)
        return leaves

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


class TreeClassifier(Classifier, Tree):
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
        X = read_only(check_features(self, X))
        shares = np.zeros((len(X), len(self.classes_)))
        self._add_answers(X, shares)
        return shares

    def _add_answers(self, X: np.ndarray, totals: np.ndarray) -> None:
        add_shares(self.nodes_, self.mixes_, X, totals)


class TreeRegressor(Regressor, Tree):
    """A decision tree whose splits lower the variance most. Settings as in `TreeClassifier`."""

    def predict(self, X: ArrayLike) -> np.ndarray:
        """The mean training target in each row's leaf."""
        leaves = self.apply(X)
        return self.nodes_["answer"][leaves]

    def _add_answers(self, X: np.ndarray, totals: np.ndarray) -> None:
        add_means(self.nodes_, X, totals)
