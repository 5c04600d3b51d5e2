"""What the exercises of lesson 2 expect."""

import numpy as np

from helpers.teaching.exercises import Case, Checker

check = Checker(
    pearson=[
        Case(
            {"x": np.array([1.0, 2, 4, 9]), "y": np.array([30.0, 10, 40, 50])},
            expected=0.7678,
            mistakes={
                "you summed instead of averaging.": 3.0711,
                "you did not divide by the deviations, so the units remain.": 35.0,
                "you did not subtract the means.": 3.6195,
                "your deviations divide by n - 1, but your mean divides by n.": 0.5758,
            },
        ),
        Case(
            {"x": np.array([1.0, 2, 6]), "y": np.array([9.0, 7, 1])},
            expected=-0.9986,
            mistakes={
                "you dropped the sign.": 0.9986,
            },
        ),
    ],
    relevant=[
        Case(
            {"r": np.array([0.6, -0.2, -0.9, 0.7]), "limit": 0.5},
            expected=[2, 3, 0],
            mistakes={
                "a strong negative r is relevant too. Test its size.": [3, 0],
                "you sort by the signed r. Sort by its size.": [3, 0, 2],
                "return the positions, not the values of r.": [-0.9, 0.7, 0.6],
                "the weakest comes first.": [0, 3, 2],
            },
        ),
        Case(
            {"r": np.array([-0.4, 0.3, 0.1, 0.8]), "limit": 0.3},
            expected=[3, 0],
        ),
    ],
    rank_correlation=[
        Case(
            {"x": np.array([3.0, 1, 4, 2, 100, 0]), "y": np.array([2.0, 5, 1, 7, 90, 3])},
            expected=0.0857,
            mistakes={
                "you correlated the values, not their ranks.": 0.9965,
                "that is the whole matrix. Pick out [0, 1].": [[1.0, 0.0857], [0.0857, 1.0]],
                "one argsort gives the sorting order, not the ranks.": 0.5429,
            },
        ),
        Case(
            {"x": np.array([1.0, 2, 3, 4]), "y": np.array([1000.0, 100, 10, 1])},
            expected=-1.0,
        ),
    ],
    luckiest=[
        Case(
            {
                "X": np.array([[1.0, 9, 2], [3, 6, 1], [2, 7, 4], [4, 1, 3]]),
                "y": np.array([1.0, 2, 4, 7]),
            },
            expected=0.9069,
            mistakes={
                "that is the mean |r|. Return the largest.": 0.7577,
                "a strong negative r counts too. Drop the signs first.": 0.7807,
            },
        ),
        Case(
            {"X": np.array([[1.0, 5], [2, 1], [4, 4]]), "y": np.array([1.0, 3, 4])},
            expected=0.9286,
        ),
    ],
)
