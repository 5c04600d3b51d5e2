"""The exercises of lesson 7."""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import forests, lines
from lesson_checks.cases import NO_FAULT, Exercise
from lesson_checks.checker import Checker
from lesson_checks.inputs import (
    array,
    numbers,
    size,
)
from lesson_checks.lesson_06 import fault_in_trees


def enough_trees(rho: float, excess: float) -> float:
    return np.ceil((1 - rho) / (excess * rho))


def rho(first: Array, second: Array) -> float:
    correlations = []
    for i in range(first.shape[1]):
        correlations.append(np.corrcoef(first[:, i], second[:, i])[0, 1])
    return np.mean(correlations)


def with_trend(X: Array, y: Array, X_new: Array) -> Array:
    from helpers import ForestRegressor, GradientDescentRegressor

    line = GradientDescentRegressor().fit(X, y)
    residuals = y - line.predict(X)
    forest = ForestRegressor(20, random_state=0).fit(X, residuals)
    return line.predict(X_new) + forest.predict(X_new)


def fault_in_forest(Forest: Any, X: Array, y: Array) -> str:
    if (fault := fault_in_trees(Forest, X, y)) != NO_FAULT:
        return fault
    forest = Forest(5, 2, 1, 0).fit(X, y)
    if np.ndim(forests.predict_one(forest.trees[0], X[0])) > 0:
        return "grow the trees on y itself. Numbers need no `one_hot`."
    predicted = forest.predict(X + 0.3)
    if not isinstance(predicted, np.ndarray) or predicted.shape != y.shape:
        return "`predict` must return a NumPy array with one number for each row."
    if not np.allclose(predicted, forests.AveragingForest.predict(forest, X + 0.3)):
        return "give each row the mean of all the trees' answers, from a fresh list for that row."
    if lines.rmse(y, Forest(7, 3, 3, 0).fit(X, y).predict(X)) > y.std() / 3:
        return "it gets easy rows wrong. Grow the trees on X and y as they are."
    return NO_FAULT


class Doubler:
    """A model that uses only its first column."""

    def predict(self, X: Array) -> Array:
        return 2 * X[:, 0]


def fault_in_importance(rises: Callable, model: Any, X: Array, y: Array, rng: Generator) -> str:
    before, twin = X.copy(), copy.deepcopy(rng)
    found = rises(model, X, y, rng)
    if not np.array_equal(X, before):
        return "the caller's X has been shuffled. Shuffle a fresh `X.copy()` for each column."
    if not isinstance(found, np.ndarray) or found.shape != (X.shape[1],):
        return "return a NumPy array with one number for each column."
    if not np.allclose(found[1:], 0):
        return "an unused column must get 0. Shuffle it alone, and subtract the first RMSE."
    # A shuffle pairs each target with the prediction for an unrelated row.
    predicted = model.predict(X)
    shuffled = np.sqrt(y.var() + predicted.var() + (y.mean() - predicted.mean()) ** 2)
    if abs(found[0] - (shuffled - lines.rmse(y, predicted))) > 0.1 * shuffled:
        return "return the RMSE with the column shuffled, minus the RMSE without."
    return NO_FAULT if np.array_equal(rises(model, X, y, twin), found) else "shuffle with `rng`."


def draw_importance(rng: Generator) -> tuple:
    X = numbers(rng, 1000, size(rng, 2, 4))
    return Doubler(), X, (2 * X[:, 0] + rng.normal(size=1000)).round(3), rng


def draw_numbers(rng: Generator) -> tuple:
    X = np.column_stack([rng.permutation(24) for _ in range(3)]).astype(float)
    return X, (X[:, 0] + rng.random(24)).round(2)


def draw_trend(rng: Generator) -> tuple:
    x = np.arange(10.0)
    return x[:, None], 2 * x + numbers(rng, 10), array([4], [20])


check = Checker(
    Exercise(
        enough_trees,
        [(0.3, 0.1), (0.5, 0.25)],
        lambda rng: (round(rng.uniform(0.03, 0.6), 4), rng.choice([0.03, 0.07, 0.13])),
        {
            "round up, to a whole number of trees.": ("np.ceil", ""),
            "when it comes out whole, no further tree is needed.": ("np.ceil(", "1 + np.floor("),
            "round up: one tree fewer is not enough.": ("ceil", "floor"),
        },
    ),
    Exercise(
        rho,
        [
            (
                array([1, 10, 20], [2, 12, 21], [3, 11, 25]),
                array([2, 11, 22], [1, 10, 21], [3, 12, 24]),
            )
        ],
        lambda rng: (numbers(rng, 6, 4), numbers(rng, 6, 4)),
        {
            "that correlates across inputs. Hold the input still: take columns.": (
                "    correlations = []",
                "    correlations, first, second = [], first.T, second.T",
            ),
        },
    ),
    Exercise(
        with_trend,
        [],
        draw_trend,
        {
            "the forest must learn the residuals, and not y.": ("(X, residuals)", "(X, y)"),
            "a residual is y minus the prediction.": ("y - line.predict(X)", "line.predict(X) - y"),
        },
        needs="the package's models",
    ),
    steps=(
        Exercise(forests.AveragingForest, [], draw_numbers, probe=fault_in_forest),
        Exercise(forests.permutation_importance, [], draw_importance, probe=fault_in_importance),
    ),
)
