"""The exercises of lesson 5."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import forests
from helpers.teaching.forests import gain, thresholds
from lesson_checks.cases import Everywhere, Exercise
from lesson_checks.checker import Checker
from lesson_checks.inputs import (
    array,
    numbers,
    size,
)


def gini(labels: Array) -> float:
    _, counts = np.unique(labels, return_counts=True)
    shares = counts / len(labels)
    return 1 - np.sum(shares**2)


def count_leaves(tree: dict) -> int:
    if "answer" in tree:
        return 1
    return count_leaves(tree["left"]) + count_leaves(tree["right"])


def best_threshold(x: Array, y: Array, min_leaf: int) -> float:
    best_gain = -1.0
    for threshold in thresholds(x):
        goes_left = x <= threshold
        if goes_left.sum() >= min_leaf and (~goes_left).sum() >= min_leaf:
            this_gain = gain(y, goes_left)
            if this_gain > best_gain:
                best_gain = this_gain
                best = threshold
    return best


def staircase(X: Array) -> list:
    from helpers import TreeClassifier

    labels = X[:, 0] > X[:, 1]
    difference = X[:, [0]] - X[:, [1]]
    first = TreeClassifier(random_state=0).fit(X, labels)
    second = TreeClassifier(random_state=0).fit(difference, labels)
    return [first.get_n_leaves(), second.get_n_leaves()]


def as_text(tree: Any) -> str:
    if not isinstance(tree, dict):
        return f"not a dictionary: {tree}"
    if "answer" in tree:
        return f"leaf {np.round(np.asarray(tree['answer'], dtype=float), 4).tolist()}"
    question = f"column {operator.index(tree['feature'])} <= {tree['threshold']:g}"
    return f"({question}? left: {as_text(tree['left'])}, right: {as_text(tree['right'])})"


def grown(grow: Callable, X: Array, y: Array, max_depth: int, find_split: Callable) -> str:
    """the tree, written on one line"""
    return as_text(grow(X, y, max_depth, find_split))


def found(best_split: Callable, X: Array, y: Array) -> str:
    split = best_split(X, y)
    if split is None:
        return "None"
    feature, threshold = split
    return f"feature {feature}, threshold {threshold:g}"


def first_column_only(X: Array, y: Array) -> tuple | None:
    """a function that finds the best split of the first column alone"""
    return forests.fast_best_split(X[:, :1], y)


def draw_table(rng: Generator) -> tuple[Array, Array]:
    """One split is clearly the best, so that no answer depends on how it breaks a tie."""
    X = rng.integers(20, size=(30, 3)).astype(float)
    return X, (numbers(rng, 30) + 15 * (X[:, rng.integers(3)] > size(rng, 7, 11))).round(3)


def draw_sides(rng: Generator) -> tuple:
    y = numbers(rng, 9) if rng.random() < 0.5 else np.eye(3)[rng.integers(3, size=9)]
    return y, rng.permutation(9) < size(rng, 1, 4)


def draw_tree(rng: Generator) -> dict:
    return forests.grow(*draw_table(rng), size(rng, 1, 4), forests.fast_best_split)


PAPER = array(1, 3, 9, 11)
TABLE = array([1, 1], [3, 2], [2, 3], [4, 4])
CLASSES = array([1, 0], [1, 0], [0, 1], [0, 1])
SMALL_TREE = forests.grow(TABLE, PAPER, 1, forests.best_split)

check = Checker(
    Exercise(
        gini,
        [(np.array(["a", "b", "a", "a"]),)],
        lambda rng: (rng.choice(list("abcd"), size(rng)),),
        {
            "that is the chance that the two rows are alike.": ("1 - ", ""),
            "square each share before you add.": ("**2", ""),
        },
    ),
    Exercise(
        count_leaves,
        [(SMALL_TREE,), ({"answer": 3.0},)],
        lambda rng: (draw_tree(rng),),
        {"you are counting the questions too.": ("return count_leaves", "return 1 + count_leaves")},
    ),
    Exercise(
        best_threshold,
        [
            (array(1, 2, 3, 4, 5, 6), array(20, 3, 2, 1, 1, 0), 2),
            (array(1, 2, 3, 4, 5, 6), array(0, 1, 1, 2, 3, 20), 2),
        ],
        lambda rng: (rng.permutation(30)[:12] * 1.0, numbers(rng, 12), size(rng, 1, 4)),
        {
            "a side may have exactly min_leaf rows.": Everywhere(">= min_leaf", "> min_leaf"),
            "min_leaf applies to the right side too.": (" and (~goes_left).sum() >= min_leaf", ""),
            "min_leaf is ignored.": Everywhere(">= min_leaf", ">= 1"),
            "the gain is about the targets y, and not about x.": ("gain(y,", "gain(x,"),
        },
    ),
    Exercise(
        staircase,
        [(array([1, 0], [1, 2], [3, 2], [3, 4], [6, 5]),)],
        lambda rng: (array(*[[k, k + (-1) ** k / 4] for k in range(size(rng, 4, 30))]),),
        {"the second tree needs the difference of the columns.": ("]] - X", "]] + X")},
        needs="the package's models",
    ),
    steps=(
        Exercise(
            forests.gain,
            [
                (PAPER, np.array([True, False, False, False])),
                (CLASSES, np.array([True, True, False, False])),
            ],
            draw_sides,
            {
                "weight each side by its share of the rows.": ("np.mean(goes_left)", "0.5"),
                "the two shares are the wrong way round.": (
                    "np.mean(goes_left)",
                    "np.mean(~goes_left)",
                ),
                "that is what is left. Subtract it from impurity(y).": ("impurity(y) - ", ""),
                "call `impurity`, and not var. Later y has a column for each class.": Everywhere(
                    "impurity(",
                    "np.var(",
                ),
            },
        ),
        Exercise(
            forests.best_split,
            [
                (TABLE, PAPER),
                (TABLE[:, ::-1], CLASSES),
                (array([5], [5]), array(1, 2)),
                (array([1], [1], [2], [2]), array(0, 1, 0, 1)),
            ],
            draw_table,
            {
                "a gain of 0 still counts as a split. Start best_gain at -1.": ("-1.0", "0"),
                "best_gain is never updated.": ("best_gain = this_gain", "pass"),
                "the last column is left out.": ("shape[1]", "shape[1] - 1"),
                "try the middles of the gaps, from `thresholds`.": (
                    "thresholds(x)",
                    "np.unique(x)[:-1]",
                ),
            },
            probe=found,
        ),
        Exercise(
            forests.grow,
            [
                (TABLE, PAPER, 0, forests.best_split),
                (TABLE, PAPER, 1, forests.best_split),
                (TABLE, CLASSES, 3, forests.best_split),
                (array([5], [5]), array(1, 2), 2, forests.best_split),
                (TABLE, PAPER, 2, first_column_only),
            ],
            lambda rng: (*draw_table(rng), size(rng, 2, 3), forests.best_split),
            {
                "give each side max_depth - 1.": Everywhere("max_depth - 1", "max_depth"),
                "the answer needs axis=0, for when y has a column for each class.": (
                    ", axis=0",
                    "",
                ),
                "a node whose targets are all equal is a leaf.": (" or np.all(y == y[0])", ""),
                "when `find_split` returns None, return a leaf.": ("split is None", "False"),
                "call the `find_split` that you are given, and pass it on.": (
                    "= find_split(",
                    "= best_split(",
                ),
                "the rows with x <= threshold go left.": ("<= threshold", "> threshold"),
            },
            probe=grown,
        ),
        Exercise(
            forests.predict_one,
            [
                (SMALL_TREE, array(4, 1)),
                (SMALL_TREE, array(1, 2.5)),
                ({"answer": 3.0}, array(1, 1)),
            ],
            lambda rng: (draw_tree(rng), rng.integers(20, size=3) + 0.25),
            {
                "a value equal to the threshold goes left.": ("<=", "<"),
                "left and right are the wrong way round.": ("<=", ">"),
                "keep asking until you reach a leaf.": ("while", "if"),
            },
        ),
        Exercise(
            forests.sweep,
            [(PAPER,)],
            lambda rng: (numbers(rng, size(rng)),),
            {
                "add up the residuals, and not the targets.": (" - y.mean()", ""),
                "square the sum.": ("**2", ""),
                "put brackets round n_left * n_right.": ("(n_left * n_right)", "n_left * n_right"),
            },
        ),
    ),
)
