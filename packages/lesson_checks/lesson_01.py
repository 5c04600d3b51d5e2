"""The exercises of lesson 1."""

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import lines
from lesson_checks.cases import Everywhere, Exercise
from lesson_checks.checker import Checker
from lesson_checks.inputs import (
    array,
    size,
    some_folds,
    table_and_target,
    two_columns,
)
from lesson_checks.random_faults import fault_in_folds
from lesson_checks.stand_ins import LeastSquaresLine, MeanGuess


def mae(y: Array, predicted: Array) -> float:
    residuals = y - predicted
    return np.mean(np.abs(residuals))


def held_out_baseline(y_train: Array, y_held: Array) -> float:
    guess = y_train.mean()
    return np.sqrt(np.mean((y_held - guess) ** 2))


def r_squared(y: Array, predicted: Array) -> float:
    model_mse = np.mean((y - predicted) ** 2)
    baseline_mse = np.mean((y - y.mean()) ** 2)
    return 1 - model_mse / baseline_mse


def draw_trial(rng: Generator) -> tuple:
    X, y = table_and_target(rng)
    return LeastSquaresLine(), X, y, some_folds(rng, len(y)) + some_folds(rng, len(y))[:2]


PAIR = (array(4, 2, 9), array(3, 3, 4))

check = Checker(
    Exercise(
        mae,
        [PAIR],
        two_columns,
        {
            "misses in opposite directions have cancelled.": ("np.abs", ""),
            "you added the misses. Take their mean.": ("np.mean", "np.sum"),
        },
    ),
    Exercise(
        held_out_baseline,
        [(array(1, 2, 6), array(4, 10))],
        two_columns,
        {
            "the guess must come from the training rows.": ("y_train.mean", "y_held.mean"),
            "that is the MSE. Take its square root.": ("np.sqrt", ""),
        },
    ),
    Exercise(
        r_squared,
        [PAIR],
        two_columns,
        {
            "that is the share of the error that is left.": ("1 - ", ""),
            "the baseline predicts the mean of y.": ("y.mean()", "predicted.mean()"),
            "compare the MSEs, and not their roots.": (
                "/ baseline_mse",
                "**0.5 / baseline_mse**0.5",
            ),
        },
    ),
    steps=(
        Exercise(
            lines.rmse,
            [PAIR],
            two_columns,
            {
                "that is the MSE. Take its square root.": ("np.sqrt", ""),
                "you added the squares. Take their mean.": ("np.mean", "np.sum"),
                "square first, and then take the mean.": ("(residuals**2)", "(residuals)**2"),
            },
        ),
        Exercise(
            lines.make_folds,
            [(10, 3, np.random.default_rng(0)), (12, 5, np.random.default_rng(0))],
            lambda rng: (size(rng, 14, 30), size(rng, 2, 5), *rng.spawn(1)),
            probe=fault_in_folds,
        ),
        Exercise(
            lines.cross_validate,
            [
                (
                    MeanGuess(),
                    array([1], [2], [3], [4]),
                    array(1, 2, 6, 9),
                    [np.array([0, 3]), np.array([1, 2])],
                )
            ],
            draw_trial,
            {
                "the model was fitted to every row, the held-out ones too.": Everywhere(
                    "[train]", ""
                ),
                "the model was scored on the rows that it was fitted to.": Everywhere(
                    "[held]", "[train]"
                ),
                "the model was fitted to the held-out rows.": Everywhere("[train]", "[held]"),
                "these folds overlap. Train on every row that is not in this fold.": (
                    "np.delete(np.arange(len(y)), held)",
                    "np.concatenate([f for f in folds if f is not held])",
                ),
                "delete from the row numbers, np.arange(len(y)), and not from X.": (
                    "X[train]",
                    "np.delete(X, held)",
                ),
                "`~` is for masks. A fold holds row numbers, so use np.delete.": (
                    "np.delete(np.arange(len(y)), held)",
                    "~held",
                ),
                "return every fold's score, and not their mean.": ("np.array(", "np.mean("),
            },
        ),
    ),
)
