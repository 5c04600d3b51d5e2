"""What the exercises of lesson 8 expect."""

import numpy as np

from helpers.teaching.exercises import Case, Checker

check = Checker(
    wins=[
        Case(
            {"first": np.array([3.0, 5, 9, 2, 6]), "second": np.array([4.0, 6, 1, 3, 6])},
            expected=0.6,
            mistakes={
                "a lower RMSE is the better one.": 0.2,
                "that is a count. Return a share.": 3,
                "a tie is not a win.": 0.8,
            },
        ),
        Case(
            {"first": np.array([2.0, 8]), "second": np.array([1.0, 7])},
            expected=0.0,
        ),
    ],
    held_out=[
        Case(
            {"groups": np.array([0, 1, 1, 4, 2, 4, 3]), "n_folds": 3, "fold": 1},
            expected=[1, 2, 3, 5],
            mistakes={
                "you dealt out the rows, which splits districts. Deal out the districts.": [1, 4],
                "those are the training rows.": [0, 4, 6],
                "return row numbers, not True and False.": [
                    False,
                    True,
                    True,
                    True,
                    False,
                    True,
                    False,
                ],
            },
        ),
        Case(
            {"groups": np.array([5, 2, 2, 7]), "n_folds": 2, "fold": 0},
            expected=[1, 2],
        ),
    ],
    honest_score=[
        Case(
            {
                "validation_rmses": np.array([4.0, 3.1, 3.5]),
                "test_rmses": np.array([4.2, 3.6, 3.3]),
            },
            expected=3.6,
            mistakes={
                "the test rows made the choice. Choose on the validation rows.": 3.3,
                "that is the winner's validation score, which is partly luck.": 3.1,
                "you chose the highest RMSE.": 4.2,
            },
        ),
        Case(
            {"validation_rmses": np.array([1.0, 2]), "test_rmses": np.array([5.0, 6])},
            expected=5.0,
        ),
    ],
    clipped_line=[
        Case(
            {
                "X": np.array([[0.0, 10], [1, 10], [0, 20], [1, 20]]),
                "y": np.array([10.0, 12, 20, 22]),
                "X_new": np.array([[30.0, 15], [0.5, 5]]),
            },
            expected=[17.0, 11.0],
            mistakes={
                "the new rows are not clipped to the training range.": [75.0, 6.0],
                "you used one range for the whole table. Use axis=0.": [55.0, 6.0],
                "you clipped the predictions. Clip the features.": [22.0, 10.0],
            },
        ),
    ],
)
