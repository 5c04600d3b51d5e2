"""What the exercises of lesson 1 expect."""

import numpy as np

from helpers.teaching.exercises import Case, Checker

check = Checker(
    mae=[
        Case(
            {"y": np.array([3.0, 5, 10]), "predicted": np.array([2.0, 7, 4])},
            expected=3.0,
            mistakes={
                "you summed instead of averaging.": 9.0,
                "those are the misses. Return their mean.": [1.0, 2.0, 6.0],
                "the residuals cancel. Drop their signs before you average.": 1.6667,
            },
        ),
        Case(
            {"y": np.array([1.0, 2]), "predicted": np.array([4.0, 6])},
            expected=3.5,
        ),
    ],
    rmse=[
        Case(
            {"y": np.array([3.0, 5, 10]), "predicted": np.array([2.0, 7, 4])},
            expected=3.6968,
            mistakes={
                "you summed instead of averaging.": 6.4031,
                "you averaged before squaring, so the residuals cancel.": 1.6667,
                "that is the MSE. Take its root.": 13.6667,
                "that is the buggy version. Square each residual, then average.": 5.0,
            },
        ),
        Case(
            {"y": np.array([1.0, 2]), "predicted": np.array([4.0, 6])},
            expected=3.5355,
        ),
    ],
    baseline=[
        Case(
            {"y_train": np.array([1.0, 2, 6]), "y_held": np.array([4.0, 8])},
            expected=3.6056,
            mistakes={
                "you used the held-out rows' own mean, which a model cannot know.": 2.0,
                "that is the guess itself. Return its RMSE.": 3.0,
                "you scored the training rows.": 2.1602,
            },
        ),
        Case(
            {"y_train": np.array([10.0, 20]), "y_held": np.array([9.0, 15, 18])},
            expected=3.873,
        ),
    ],
    unshuffled=[
        Case(
            {"y": np.array([1.0, 3, 5, 9, 20, 22]), "k": 3},
            expected=[12.0416, 4.9244, 16.5303],
            mistakes={
                "the mean includes the held-out fold.": [8.0623, 3.6056, 11.0454],
                "each fold is predicted by its own mean.": [1.0, 2.0, 1.0],
                "return one RMSE for each fold, not their mean.": 11.1654,
            },
        ),
        Case(
            {"y": np.array([4.0, 1, 7, 4, 8, 8, 2]), "k": 2},
            expected=[2.9155, 3.4641],
            mistakes={
                "setdiff1d drops repeated values. Use it on row numbers, not on y.": [
                    2.3452,
                    3.4641,
                ],
            },
        ),
    ],
)
