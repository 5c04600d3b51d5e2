"""The exercises of lesson 7."""

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import forests
from lesson_checks.cases import Exercise
from lesson_checks.checker import Checker
from lesson_checks.forest_faults import fault_in_averaging
from lesson_checks.inputs import array, numbers, row_numbers, size
from lesson_checks.random_faults import fault_in_importance
from lesson_checks.stand_ins import WeightedSum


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


def draw_importance(rng: Generator) -> tuple:
    """The model uses column 0 rightly, column 1 with the wrong sign, and no other."""
    X = numbers(rng, 20, size(rng, 3, 4))
    weights = array(3, -1, 0, 0)[: X.shape[1]]
    X[:, 1] /= 10
    return WeightedSum(weights), X, X @ np.abs(weights), *rng.spawn(1)


def draw_numbers(rng: Generator) -> tuple:
    X = row_numbers(rng)
    return X, (X[:, 0] - 12 + rng.random(24)).round(2)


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
        Exercise(forests.AveragingForest, [], draw_numbers, probe=fault_in_averaging, n_drawn=3),
        Exercise(forests.permutation_importance, [], draw_importance, probe=fault_in_importance),
    ),
)
