"""What the exercises of lesson 5 expect."""

import numpy as np

from helpers.teaching.exercises import Case, Checker

SMALL_TREE = {
    "feature": 1,
    "threshold": 5,
    "yes": {"feature": 0, "threshold": 2, "yes": {"answer": 0}, "no": {"answer": 1}},
    "no": {"answer": 1},
}

check = Checker(
    gini=[
        Case(
            {"labels": np.array(["a", "a", "a", "b"])},
            expected=0.375,
            mistakes={
                "that is the chance of the same class. Take it from 1.": 0.625,
                "you squared the counts. Divide them by the number of rows first.": -9,
                "the shares are not squared.": 0.0,
            },
        ),
        Case(
            {"labels": np.array(["c", "a", "b", "a", "a", "c"])},
            expected=0.6111,
            mistakes={
                "that formula holds for two classes only.": 0.5,
            },
        ),
        Case(
            {"labels": np.array(["b", "b"])},
            expected=0.0,
        ),
    ],
    path=[
        Case(
            {"node": SMALL_TREE, "row": np.array([9.0, 1])},
            expected=["yes", "no"],
            mistakes={
                "the branches are swapped. At most the threshold means yes.": ["no"],
                "you stop after the first question.": ["yes"],
            },
        ),
        Case(
            {"node": SMALL_TREE, "row": np.array([2.0, 5])},
            expected=["yes", "yes"],
            mistakes={
                "a value equal to the threshold goes to yes. Use <=.": ["no"],
            },
        ),
        Case(
            {"node": SMALL_TREE, "row": np.array([0.0, 6])},
            expected=["no"],
        ),
    ],
    best_threshold=[
        Case(
            {
                "x": np.array([4.0, 1, 7, 2, 6, 3, 5]),
                "y": np.array([4.0, 0, 12, 1, 6, 0, 5]),
                "min_leaf": 1,
            },
            expected=6.5,
            mistakes={
                "you chose the worst split, not the best.": 1.5,
                "put the threshold in the middle of the gap.": 6.0,
                "exactly min_leaf rows is allowed; and use var, not std.": 3.5,
            },
        ),
        Case(
            {
                "x": np.array([1.0, 2, 3, 4, 5, 6]),
                "y": np.array([20.0, 3, 2, 1, 1, 0]),
                "min_leaf": 2,
            },
            expected=2.5,
            mistakes={
                "weight each side's variance by its number of rows.": 4.5,
                "min_leaf is ignored.": 1.5,
            },
        ),
        Case(
            {
                "x": np.array([1.0, 2, 3, 4, 5, 6]),
                "y": np.array([0.0, 1, 1, 2, 3, 20]),
                "min_leaf": 2,
            },
            expected=4.5,
            mistakes={
                "min_leaf applies to the right side too.": 5.5,
            },
        ),
        Case(
            {
                "x": np.array([1.0, 1, 2, 2, 4, 4]),
                "y": np.array([0.0, 0, 0, 9, 9, 8]),
                "min_leaf": 1,
            },
            expected=1.5,
        ),
    ],
    staircase=[
        Case(
            {"X": np.array([[1.0, 0], [1, 2], [3, 2], [3, 4], [6, 5]])},
            expected=[5, 2],
            mistakes={
                "the second tree needs the difference of the columns, not their sum.": [5, 5],
                "the two counts are the wrong way round.": [2, 5],
            },
        ),
        Case(
            {"X": np.array([[k, k + (-1) ** k / 4] for k in range(12)])},
            expected=[12, 2],
        ),
    ],
)
