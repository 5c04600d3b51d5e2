"""The exercises of lesson 1."""

import copy
from collections.abc import Callable

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import lines
from lesson_checks.cases import NO_FAULT, Everywhere, Exercise
from lesson_checks.checker import Checker
from lesson_checks.inputs import (
    array,
    size,
    some_folds,
    table_and_target,
    two_columns,
)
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


def fault_in_folds(make_folds: Callable, n_rows: int, n_folds: int, rng: Generator) -> str:
    twin = copy.deepcopy(rng)
    folds = make_folds(n_rows, n_folds, rng)
    if not isinstance(folds, list) or len(folds) != n_folds or np.ndim(folds[0]) != 1:
        return f"return a list of {n_folds} arrays of row numbers, one for each fold."
    rows = np.concatenate(folds)
    if rows.dtype.kind != "i" or sorted(rows) != list(range(n_rows)):
        return f"each row number from 0 to {n_rows - 1} must be in exactly one fold."
    if np.ptp([len(fold) for fold in folds]) > 1:
        return "the sizes of the folds must differ by at most one row."
    others = [make_folds(n_rows, n_folds, rng) for _ in range(10)]
    if all(set(other[0]) == set(folds[0]) for other in others):
        return "the folds are the same every time. Shuffle the rows with `rng`, and then cut."
    if list(np.concatenate(make_folds(n_rows, n_folds, twin))) != list(rows):
        return "one seed must give one shuffle. Use the `rng` that you are given."
    return NO_FAULT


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
            [(10, 3, np.random.default_rng(0))],
            lambda rng: (size(rng, 12, 40), size(rng, 2, 6), rng),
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
