"""What the exercises of lesson 6 expect."""

import numpy as np

from helpers.teaching.exercises import Case, Checker


def length(rows: np.ndarray) -> int:
    """how many rows were drawn"""
    return len(rows)


def share_drawn(rows: np.ndarray) -> float:
    """the share of the table's rows that were drawn at least once"""
    return len(np.unique(rows)) / len(rows)


def whole(rows: np.ndarray) -> bool:
    """whether all the row numbers are whole"""
    return bool(np.all(np.mod(rows, 1) == 0))


def ever_drawn(samples: list) -> np.ndarray:
    """the row numbers that ever come up in 100 samples"""
    return np.unique(samples)


check = Checker(
    bootstrap=[
        Case(
            {"n_rows": 50, "rng": np.random.default_rng(0)},
            expected=50,
            measure=length,
            mistakes={
                "a bootstrap sample has as many rows as the table.": 31,
            },
        ),
        Case(
            {"n_rows": 20000, "rng": np.random.default_rng(0)},
            expected=True,
            measure=whole,
            mistakes={
                "row numbers are whole numbers.": False,
            },
        ),
        Case(
            {"n_rows": 20000, "rng": np.random.default_rng(0)},
            measure=share_drawn,
            expected=0.632,
            tolerance=0.015,
            mistakes={
                "you sampled without replacement, which only shuffles the rows.": 1.0,
            },
        ),
        Case(
            {"n_rows": 3, "rng": np.random.default_rng(0)},
            expected=[0, 1, 2],
            measure=ever_drawn,
            repeats=100,
            mistakes={
                "row numbers run from 0 to n_rows - 1.": [1, 2, 3],
                "the last row is never drawn. The upper limit is already left out.": [0, 1],
                "row 0 is never drawn.": [1, 2],
            },
        ),
    ],
    vote=[
        Case(
            {"votes": np.array([["b", "c"], ["a", "c"], ["b", "a"]])},
            expected=["b", "c"],
            mistakes={
                "you counted along each tree. Count down each patient's column.": ["b", "a", "a"],
                "that is the rarest class.": ["a", "a"],
            },
        ),
        Case(
            {"votes": np.array([["c", "b"], ["b", "c"], ["b", "a"], ["c", "c"]])},
            expected=["b", "c"],
            mistakes={
                "a tie must go to the first name in alphabetical order.": ["c", "c"],
            },
        ),
    ],
    oob_error=[
        Case(
            {
                "votes": np.array([[0, 1, 1, 1, 0], [0, 0, 0, 0, 0]], dtype=bool),
                "in_bag": np.array([[0, 1, 0, 1, 0], [1, 0, 1, 1, 1]], dtype=bool),
                "y": np.array([1, 1, 0, 0, 0], dtype=bool),
            },
            expected=0.75,
            mistakes={
                "leave out the rows with no judge, both when you count and when you divide.": 0.6,
                "every tree is voting, even on rows that it trained on.": 0.4,
                "that is the accuracy. The error rate is 1 minus that.": 0.25,
                "the trees that trained on a row are voting. It should be the others.": 0.2,
            },
        ),
        Case(
            {
                "votes": np.array([[1, 0, 1], [0, 0, 1]], dtype=bool),
                "in_bag": np.zeros((2, 3), dtype=bool),
                "y": np.array([0, 1, 1], dtype=bool),
            },
            expected=0.3333,
            mistakes={
                "a tied vote means benign.": 0.6667,
            },
        ),
    ],
    recall=[
        Case(
            {
                "truth": np.array([1, 1, 1, 1, 0, 0], dtype=bool),
                "alarm": np.array([1, 1, 0, 0, 1, 0], dtype=bool),
            },
            expected=0.5,
            mistakes={
                "that is precision. Divide by the number of real cancers.": 0.6667,
                "you divided by all the patients.": 0.3333,
            },
        ),
        Case(
            {"truth": np.array([1, 0, 0], dtype=bool), "alarm": np.array([1, 1, 1], dtype=bool)},
            expected=1.0,
        ),
    ],
    crowd=[
        Case(
            {"n_voters": 5, "p": 0.6},
            expected=0.6826,
            mistakes={
                "a majority needs more than half of the voters.": 0.913,
                "you left out the case where everyone is right.": 0.6048,
            },
        ),
        Case(
            {"n_voters": 1, "p": 0.3},
            expected=0.3,
        ),
    ],
)
