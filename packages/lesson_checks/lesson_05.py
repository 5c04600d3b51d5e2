"""The exercises of lesson 5."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import forests
from helpers.teaching.forests import gain, thresholds
from lesson_checks.cases import NO_FAULT, Everywhere, Exercise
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


def fault_in_searches(grow: Callable) -> str:
    searches = []

    def find_split(X: Array, y: Array) -> tuple | None:
        searches.append(y)
        return forests.best_split(X, y)

    grow(TABLE, PAPER, 1, find_split)
    grow(TABLE, np.ones(4), 1, find_split)
    if len(searches) > 1:
        return (
            "call `find_split` once, after step 1, and keep its result in a variable. "
            "In lesson 6 it gives another split each time."
        )
    return NO_FAULT


def fault_in_additions(sweep: Callable) -> str:
    # Counting additions, unlike timing, gives the same verdict on every machine.
    n_rows, n_additions = 100, 0

    class Counted(float):
        def __add__(self, other: float) -> "Counted":
            nonlocal n_additions
            n_additions += 1
            return Counted(float(self) + float(other))

        def __sub__(self, other: float) -> "Counted":
            return Counted(float(self) - float(other))

        __radd__ = __add__

    with suppress(Exception):  # A right answer need not work on such odd numbers.
        sweep(np.array([Counted(k % 7) for k in range(n_rows)], dtype=object))
    if n_additions > 20 * n_rows:
        return (
            "your code adds up the same rows again for every cut, which is too slow for a forest. "
            "Find the mean once, outside any loop, and keep S as a running sum, as np.cumsum does."
        )
    return NO_FAULT


def first_column_only(X: Array, y: Array) -> tuple | None:
    """a function that finds the best split of the first column alone"""
    return forests.fast_best_split(X[:, :1], y)


def cut_at_two(X: Array, y: Array) -> tuple:
    """a function that always returns (0, 2.0)"""
    return (0, 2.0)


def draw_table(rng: Generator) -> tuple[Array, Array]:
    """One split is clearly the best, so that no answer depends on how it breaks a tie."""
    X = rng.integers(20, size=(30, 3)).astype(float)
    return X, (numbers(rng, 30) + 15 * (X[:, rng.integers(3)] > size(rng, 7, 11))).round(3)


def draw_sides(rng: Generator) -> tuple:
    y = numbers(rng, 9) if rng.random() < 0.5 else np.eye(3)[rng.integers(3, size=9)]
    return y, rng.permutation(9) < size(rng, 1, 4)


def draw_growing(rng: Generator) -> tuple:
    find_split = forests.best_split if rng.random() < 0.5 else first_column_only
    return *draw_table(rng), size(rng, 2, 3), find_split


def draw_tree(rng: Generator) -> dict:
    return forests.grow(*draw_table(rng), size(rng, 1, 4), forests.fast_best_split)


PAPER = array(1, 3, 9, 11)
TABLE = array([1, 1], [3, 2], [2, 3], [4, 4])
CLASSES = array([1, 0], [1, 0], [0, 1], [0, 1])
SMALL_TREE = forests.grow(TABLE, PAPER, 1, forests.best_split)
CLASS_TREE = forests.grow(TABLE, CLASSES, 1, forests.best_split)
GIVEN_SEARCH = "call the `find_split` that you are given, and pass it on."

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
                "multiply each side's impurity by its share of the rows.": (
                    "(left_part + right_part)",
                    "impurity(y[goes_left]) - impurity(y[~goes_left])",
                ),
                "a `~` is missing. The right side is y[~goes_left].": ("~", ""),
                "a `~` is missing, so both sides hold the rows that go left.": (
                    "(1 - share_left) * impurity(y[~goes_left])",
                    "left_part",
                ),
                "the opposite of a mask is ~goes_left, and not 1 - goes_left.": ("~", "1 - "),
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
                (array([5, 1], [5, 2], [5, 3]), array(0, 0, 0.001)),
                (array([1], [1], [2], [2]), array(0, 1, 0, 1)),
            ],
            draw_table,
            {
                "a gain of 0 still counts as a split. Start best_gain at -1.": ("-1.0", "0"),
                "best_gain is never updated.": ("best_gain = this_gain", "pass"),
                "a `return` is inside the loop. Try every threshold before you return.": (
                    "best = (feature, threshold)",
                    "return (feature, threshold)",
                ),
                "return the feature and the threshold, and not the gain.": (
                    "return best",
                    "return best_gain",
                ),
                "the last column is left out.": ("shape[1]", "shape[1] - 1"),
                "try the middles of the gaps, from `thresholds`.": (
                    "thresholds(x)",
                    "np.unique(x)[:-1]",
                ),
            },
        ),
        Exercise(
            forests.grow,
            [
                (TABLE, PAPER, 0, forests.best_split),
                (TABLE, PAPER, 1, forests.best_split),
                (TABLE, CLASSES, 3, forests.best_split),
                (array([5], [5]), array(1, 2), 2, forests.best_split),
                (TABLE, PAPER, 2, first_column_only),
                (array([1], [2], [3]), array(1, 2, 9), 1, cut_at_two),
            ],
            draw_growing,
            {
                "give each side max_depth - 1.": Everywhere("max_depth - 1", "max_depth"),
                "the answer needs axis=0, for when y has a column for each class.": (
                    ", axis=0",
                    "",
                ),
                "a node whose targets are all equal is a leaf.": (" or np.all(y == y[0])", ""),
                "when `find_split` returns None, return a leaf.": ("split is None", "False"),
                GIVEN_SEARCH: ("= find_split(", "= best_split("),
                "a `~` is missing. The right tree grows on the rows that do not go left.": (
                    Everywhere("~", "")
                ),
                "the right tree needs a `~` for X, as well as for y.": ("X[~", "X["),
                "the right tree needs a `~` for y, as well as for X.": ("y[~", "y["),
                "the rows with x <= threshold go left.": ("<= threshold", "> threshold"),
            },
            further=fault_in_searches,
            not_to_use={"best_split": GIVEN_SEARCH, "fast_best_split": GIVEN_SEARCH},
        ),
        Exercise(
            forests.predict_one,
            [
                (SMALL_TREE, array(4, 1)),
                (SMALL_TREE, array(1, 2.5)),
                ({"answer": 3.0}, array(1, 1)),
                (CLASS_TREE, array(4, 1)),
                (CLASS_TREE, array(1, 4)),
            ],
            lambda rng: (draw_tree(rng), rng.integers(20, size=3) + 0.25),
            {
                "a value equal to the threshold goes left.": ("<=", "<"),
                "left and right are the wrong way round.": ("<=", ">"),
                "return the answer as it is. Later it holds a share for each class.": (
                    'node["answer"]',
                    'float(node["answer"])',
                ),
                "keep asking until you reach a leaf.": ("while", "if"),
            },
        ),
        Exercise(
            forests.sweep,
            [(PAPER,), (array(1, 3),)],
            lambda rng: (numbers(rng, size(rng)),),
            {
                "add up the residuals, and not the targets.": (" - y.mean()", ""),
                "square the sum.": ("**2", ""),
                "put brackets round n_left * n_right.": ("(n_left * n_right)", "n_left * n_right"),
                "S is a running sum of the residuals. Use np.cumsum.": ("np.cumsum", ""),
            },
            further=fault_in_additions,
        ),
    ),
)
