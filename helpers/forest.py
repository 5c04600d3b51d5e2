"""Random forests: many trees, each on its own bootstrap sample, and the mean of their answers."""

from dataclasses import KW_ONLY, dataclass
from numbers import Integral
from typing import ClassVar, Self

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import ArrayLike
from sklearn.metrics import r2_score
from sklearn.utils.validation import check_is_fitted

from helpers.base import Classifier, Model, Regressor
from helpers.preparing import prepare
from helpers.tree import Tree, TreeClassifier, TreeRegressor, as_shares
from helpers.validation import (
    all_or_nothing,
    check_count,
    check_features,
    check_seed,
    check_switch,
)
from tree_engine.drawing import bootstrap_counts
from tree_engine.records import Rules, Table
from tree_engine.tables import read_only, table_for_forest

ROWS_AT_ONCE = 4096  # So many rows stay in the processor's cache while every tree looks at them.
TALL = 200_000  # From so many rows, putting them in order repays its cost.


def similar_rows_together(X: np.ndarray, y: np.ndarray) -> np.ndarray | slice:
    """An order for the rows. Only for speed: a node's rows then lie close together in memory."""
    if len(X) < TALL:
        return slice(None)
    rough_tree = TreeRegressor(max_features="sqrt", random_state=0).fit(X[::20], y[::20])
    return np.argsort(rough_tree.apply(X), kind="stable")


def grow_tree(tree: Tree, table: Table, rules: Rules, unit: float, bootstrap: bool) -> Tree:
    """Grow one tree from its own seed, so that the order of the work cannot matter."""
    counts, state = np.ones(len(table.y), np.uint32), check_seed(tree.random_state)
    if bootstrap:
        counts, state = bootstrap_counts(len(table.y), state)
    return tree._grow(table, rules, unit, counts[table.row_numbers], state)


def add_answers(trees: list[Tree], X: np.ndarray, totals: np.ndarray) -> None:
    """Add the trees' answers to `totals`: their leaves' means, or their leaves' class shares."""
    X = read_only(X)
    for tree in trees:
        tree._add_answers(X, totals)


@dataclass(eq=False, repr=False)  # It writes `__init__`. scikit-learn supplies the rest.
class Forest(Model):
    """What the two kinds of forest share."""

    _tree_type: ClassVar[type[Tree]]

    n_estimators: int = 100
    _: KW_ONLY
    max_depth: int | None = None
    min_samples_split: float = 2
    min_samples_leaf: float = 1
    max_features: float | str | None = 1.0
    bootstrap: bool = True
    oob_score: bool = False
    n_jobs: int | None = None
    random_state: int | None = None

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the trees on the rows of X and their targets y."""
        self._check_settings()
        with all_or_nothing(self):
            X, y, n_classes, rules, unit = prepare(self, X, y)
            table = table_for_forest(X, y, n_classes, rules, similar_rows_together(X, y))
            rng = np.random.default_rng(check_seed(self.random_state))
            seeds = rng.integers(2**32, size=self.n_estimators)
            job = delayed(grow_tree)
            self.estimators_ = Parallel(self.n_jobs, prefer="threads")(
                job(self._new_tree(seed), table, rules, unit, self.bootstrap)
                for seed in seeds.tolist()
            )
            if self.oob_score:
                self._score_out_of_bag(self._out_of_bag(X), y * unit)
        return self

    def _check_settings(self) -> None:
        check_count("n_estimators", self.n_estimators)
        check_switch("bootstrap", self.bootstrap)
        if check_switch("oob_score", self.oob_score) and not self.bootstrap:
            raise ValueError("oob_score needs bootstrap=True: without it no row is left out.")
        if self.n_jobs is not None and (not isinstance(self.n_jobs, Integral) or self.n_jobs == 0):
            raise ValueError(f"n_jobs must be a number of cores, or -1 for all: {self.n_jobs!r}.")

    def _new_tree(self, seed: int) -> Tree:
        """A tree that has the forest's settings, and knows its columns and classes."""
        tree = self._tree_type(random_state=seed)
        learned = "n_features_in_", "feature_names_in_", "column_labels_", "classes_"
        for name in (*Rules._fields, *learned):
            if hasattr(self, name):
                setattr(tree, name, getattr(self, name))
        return tree

    def _no_answers(self, n_rows: int) -> np.ndarray:
        return np.zeros((n_rows, len(self.classes_)) if hasattr(self, "classes_") else n_rows)

    def _mean_answer(self, X: ArrayLike) -> np.ndarray:
        X = check_features(self, X)
        totals = self._no_answers(len(X))
        if len(X) <= ROWS_AT_ONCE:
            add_answers(self.estimators_, X, totals)
        else:
            parts = (slice(i, i + ROWS_AT_ONCE) for i in range(0, len(X), ROWS_AT_ONCE))
            Parallel(self.n_jobs, require="sharedmem")(
                delayed(add_answers)(self.estimators_, X[part], totals[part]) for part in parts
            )
        totals /= len(self.estimators_)
        return totals

    def _out_of_bag(self, X: np.ndarray) -> np.ndarray:
        """Each row's mean answer from the trees that never drew it; NaN if all of them did."""
        totals, n_judges = self._no_answers(len(X)), np.zeros(len(X))
        for tree in self.estimators_:
            unseen = bootstrap_counts(len(X), tree.random_state)[0] == 0
            answers = self._no_answers(unseen.sum())
            add_answers([tree], X[unseen], answers)
            totals[unseen] += answers
            n_judges[unseen] += 1
        if not n_judges.any():
            raise ValueError(
                f"Every tree drew all {len(X)} sample(s), so none is left to give an oob_score. "
                "Use more rows or more trees."
            )
        return (totals.T / np.where(n_judges > 0, n_judges, np.nan)).T

    @property
    def feature_importances_(self) -> np.ndarray:
        """Each feature's share of the impurity removed, averaged over the trees."""
        check_is_fitted(self)
        return as_shares(np.sum([as_shares(tree.gains_) for tree in self.estimators_], axis=0))


@dataclass(eq=False, repr=False, kw_only=True)
class ForestClassifier(Classifier, Forest):
    """A random forest that gives each class its mean share of the leaves that a row ends in.

    Where every leaf holds one class, as it does by default, that is a majority vote.

    Takes the settings of `TreeClassifier`, where the two `min_samples` limits count a row once
    however often the bootstrap drew it, and these.

    Args:
        n_estimators: How many trees to grow. They are kept in `estimators_`.
        bootstrap: Whether each tree gets a bootstrap sample, or all the rows.
        oob_score: Whether to judge each row by the trees that never drew it. Their class shares
            go in `oob_decision_function_`, and their accuracy in `oob_score_`. A row that
            every tree drew gets NaN, and is left out of the score.
        n_jobs: How many cores to use, or -1 for all. The forest is the same for any number.
    """

    _tree_type = TreeClassifier
    max_features: float | str | None = "sqrt"

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        """The mean of the trees' `predict_proba`, in the order of `classes_`."""
        return self._mean_answer(X)

    def predict(self, X: ArrayLike) -> np.ndarray:
        """The class with the highest probability. A tie goes to the first in sorted order."""
        winners = self.predict_proba(X).argmax(axis=1)
        return self.classes_[winners]

    def _score_out_of_bag(self, shares: np.ndarray, y: np.ndarray) -> None:
        self.oob_decision_function_ = shares
        judged = ~np.isnan(shares[:, 0])
        self.oob_score_ = float(np.mean(shares[judged].argmax(axis=1) == y[judged]))


class ForestRegressor(Regressor, Forest):
    """A random forest that predicts the mean of its trees.

    Settings as in `ForestClassifier`, but each split sees all features by default. With
    `oob_score`, the predictions go in `oob_prediction_` and their R² in `oob_score_`.
    """

    _tree_type = TreeRegressor

    def predict(self, X: ArrayLike) -> np.ndarray:
        """The mean of the trees' predictions."""
        return self._mean_answer(X)

    def _score_out_of_bag(self, means: np.ndarray, y: np.ndarray) -> None:
        self.oob_prediction_ = means
        judged = ~np.isnan(self.oob_prediction_)
        actual, predicted = y[judged], self.oob_prediction_[judged]
        if np.ptp(actual) == 0:  # R² has no spread to compare with, so a hit is 1 and a miss 0.
            self.oob_score_ = float(np.allclose(predicted, actual, rtol=1e-9, atol=0))
        else:
            self.oob_score_ = float(r2_score(actual, predicted))
