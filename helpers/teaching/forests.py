"""Lessons 5 to 7 in plain code: what a learner builds on the way to a forest. See `lines`.

The checks edit this source, so run `tests/test_exercises.py` after any change.

y is a number for each row or, for classes, a row of 0s with a 1 in the column of its class.
A tree is a dictionary: a leaf has an "answer", and any other node a question and two trees.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching.lines import rmse

# ---- Lesson 5: a tree ----------------------------------------------------------------------------


def impurity(y: Array) -> float:
    """The variance of y. If y has several columns, the sum of their variances."""
    return np.sum(np.var(y, axis=0))


def thresholds(x: Array) -> Array:
    """The middle of every gap between neighbouring values of x, in rising order."""
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def one_hot(labels: Array, classes: Array) -> Array:
    """A table with a column for each class: 1 in the rows of that class, and 0 in the others."""
    table = np.zeros((len(labels), len(classes)))
    for k in range(len(classes)):
        table[:, k] = labels == classes[k]
    return table


def gain(y: Array, goes_left: Array) -> float:
    share_left = np.mean(goes_left)
    left_part = share_left * impurity(y[goes_left])
    right_part = (1 - share_left) * impurity(y[~goes_left])
    return impurity(y) - (left_part + right_part)


def best_split(X: Array, y: Array) -> tuple | None:
    best_gain = -1.0
    best = None
    for feature in range(X.shape[1]):
        x = X[:, feature]
        for threshold in thresholds(x):
            this_gain = gain(y, x <= threshold)
            if this_gain > best_gain:
                best_gain = this_gain
                best = (feature, threshold)
    return best


def grow(X: Array, y: Array, max_depth: int, find_split: Callable) -> dict:
    leaf = {"answer": np.mean(y, axis=0)}
    if max_depth == 0 or np.all(y == y[0]):
        return leaf
    split = find_split(X, y)
    if split is None:
        return leaf
    feature, threshold = split
    goes_left = X[:, feature] <= threshold
    left = grow(X[goes_left], y[goes_left], max_depth - 1, find_split)
    right = grow(X[~goes_left], y[~goes_left], max_depth - 1, find_split)
    return {"feature": feature, "threshold": threshold, "left": left, "right": right}


def predict_one(tree: dict, row: Array) -> Any:
    node = tree
    while "answer" not in node:
        if row[node["feature"]] <= node["threshold"]:
            node = node["left"]
        else:
            node = node["right"]
    return node["answer"]


def sweep(y: Array) -> Array:
    residuals = y - y.mean()
    left_sums = np.cumsum(residuals)[:-1]
    n_left = np.arange(1, len(y))
    n_right = len(y) - n_left
    return left_sums**2 / (n_left * n_right)


def fast_best_split(X: Array, y: Array) -> tuple | None:
    columns = y.reshape(len(y), -1).T  # One for numbers, or one for each class.
    best_gain = -1.0
    best = None
    for feature in range(X.shape[1]):
        order = np.argsort(X[:, feature], kind="stable")
        x = X[order, feature]
        gains = np.zeros(len(y) - 1)
        for column in columns:
            gains = gains + sweep(column[order])
        gains[x[:-1] == x[1:]] = -1  # No cut can part equal values.
        cut = np.argmax(gains)
        if gains[cut] > best_gain:
            best_gain = gains[cut]
            best = (feature, (x[cut] + x[cut + 1]) / 2)
    return best


# ---- Lesson 6: a forest that votes ---------------------------------------------------------------


def bootstrap(n_rows: int, rng: Generator) -> Array:
    return rng.integers(n_rows, size=n_rows)


def vote(answers: list) -> Any:
    classes, counts = np.unique(answers, return_counts=True)
    return classes[np.argmax(counts)]


def random_split(X: Array, y: Array, max_features: int, rng: Generator) -> tuple | None:
    drawn = rng.choice(X.shape[1], size=max_features, replace=False)
    split = fast_best_split(X[:, drawn], y)
    if split is None:
        return None
    position, threshold = split
    return (drawn[position], threshold)


class Forest:
    def __init__(self, n_trees: int, max_depth: int, max_features: int, seed: int) -> None:
        self.n_trees = n_trees
        self.max_depth = max_depth
        self.max_features = max_features
        self.rng = np.random.default_rng(seed)

    def find_split(self, X: Array, y: Array) -> tuple | None:
        return random_split(X, y, self.max_features, self.rng)

    def grow_trees(self, X: Array, targets: Array) -> list:
        trees = []
        for _ in range(self.n_trees):
            bag = bootstrap(len(X), self.rng)
            trees.append(grow(X[bag], targets[bag], self.max_depth, self.find_split))
        return trees

    def fit(self, X: Array, y: Array) -> "Forest":
        self.classes = np.unique(y)
        self.trees = self.grow_trees(X, one_hot(y, self.classes))
        return self

    def predict(self, X: Array) -> Array:
        predictions = []
        for row in X:
            answers = []
            for tree in self.trees:
                shares = predict_one(tree, row)
                answers.append(self.classes[np.argmax(shares)])
            predictions.append(vote(answers))
        return np.array(predictions)


# ---- Lesson 7: a forest that averages ------------------------------------------------------------


class AveragingForest(Forest):
    def fit(self, X: Array, y: Array) -> "Forest":
        self.trees = self.grow_trees(X, y)
        return self

    def predict(self, X: Array) -> Array:
        predictions = []
        for row in X:
            answers = []
            for tree in self.trees:
                answers.append(predict_one(tree, row))
            predictions.append(np.mean(answers))
        return np.array(predictions)


def permutation_importance(model: Any, X: Array, y: Array, rng: Generator) -> Array:
    before = rmse(y, model.predict(X))
    rises = []
    for j in range(X.shape[1]):
        shuffled = X.copy()
        shuffled[:, j] = rng.permutation(X[:, j])
        rises.append(rmse(y, model.predict(shuffled)) - before)
    return np.array(rises)
