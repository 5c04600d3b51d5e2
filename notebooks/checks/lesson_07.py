"""What the exercises of lesson 7 expect."""

import numpy as np

from helpers.teaching.exercises import Case, Checker

ROWS = np.random.default_rng(7).choice([-1.0, 1.0], size=(40_000, 3))


def toy_model(X: np.ndarray) -> np.ndarray:
    """a function that returns 2 * X[:, 0] + X[:, 2]"""
    return np.asarray(X) @ [2, 0, 1]


check = Checker(
    enough_trees=[
        Case(
            {"rho": 0.3, "excess": 0.1},
            expected=24.0,
            mistakes={
                "you rounded down, which leaves the variance just too high.": 23.0,
                "the excess is a share of the floor, which is rho times the variance.": 7.0,
                "the second term has the factor 1 - rho.": 34.0,
            },
        ),
        Case(
            {"rho": 0.03, "excess": 0.05},
            expected=647.0,
        ),
        Case(
            {"rho": 0.5, "excess": 0.25},
            expected=4.0,
        ),
    ],
    permutation=[
        Case(
            {
                "predict": toy_model,
                "X": ROWS,
                "y": toy_model(ROWS) + 1,
                "rng": np.random.default_rng(0),
            },
            expected=[8, 0, 2],
            tolerance=0.3,
            mistakes={
                "an earlier column stays shuffled. Start each from a fresh copy.": [
                    8.0152,
                    8.0152,
                    10.0352,
                ],
                "subtract the error from before the shuffle.": [9.0152, 1.0, 3.0068],
                "the sign is flipped. Importance is the error after minus the error before.": [
                    -8.0152,
                    0.0,
                    -2.0068,
                ],
                "you used the RMSE. This exercise asks for the MSE.": [2.0025, 0.0, 0.734],
            },
        ),
    ],
    rho=[
        Case(
            {
                "first": np.array([[1.0, 11, 22], [2, 10, 20], [3, 12, 21], [1, 13, 20]]),
                "second": np.array([[2.0, 10, 21], [1, 11, 20], [3, 13, 20], [1, 11, 22]]),
            },
            expected=0.2844,
            mistakes={
                "you correlate across inputs. Fix the input, and go across training sets.": 0.9931,
                "that pools the inputs, as the lesson does. Average one r for each.": 0.2892,
                "you pooled all the inputs. Take one correlation for each.": 0.9898,
            },
        ),
    ],
    with_trend=[
        Case(
            {
                "X": np.repeat([[0.0], [1], [2]], 30, axis=0),
                "y": np.repeat([0.0, 5, 4], 30),
                "X_new": np.array([[1.0], [10]]),
            },
            expected=[5.0, 20.0],
            tolerance=0.1,
            mistakes={
                "the forest should learn the residuals, not y itself.": [8.0, 25.0],
                "add the line's prediction back.": [2.0, -1.0],
                "the residuals have the wrong sign. They are y minus the prediction.": [1.0, 22.0],
                "that is the line alone. Add the forest's correction.": [3.0, 21.0],
            },
        ),
    ],
)
