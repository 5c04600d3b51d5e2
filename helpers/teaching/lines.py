"""Lessons 1 to 4 in plain code: what a learner builds on the way to a line.

Each function is a worked solution, the stand-in until a learner's own passes, and what both the
checker and the tests compare with. So it is written to be read, and checks no input.
A check makes each likely mistake by editing this source, so even a new name can break one: run
`tests/test_exercises.py` after any change.

X is a table with a row for each example, x one of its columns, y the targets and w the weights.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

# ---- Lesson 1: scoring ---------------------------------------------------------------------------


def rmse(y: Array, predicted: Array) -> float:
    residuals = y - predicted
    mse = np.mean(residuals**2)
    return np.sqrt(mse)


def make_folds(n_rows: int, n_folds: int, rng: Generator) -> list:
    shuffled = rng.permutation(n_rows)
    return np.array_split(shuffled, n_folds)


def cross_validate(model: Any, X: Array, y: Array, folds: list) -> Array:
    scores = []
    for held in folds:
        train = np.delete(np.arange(len(y)), held)
        model.fit(X[train], y[train])
        predicted = model.predict(X[held])
        scores.append(rmse(y[held], predicted))
    return np.array(scores)


# ---- Lesson 2: choosing features -----------------------------------------------------------------


def correlation(x: Array, y: Array) -> float:
    z_x = (x - x.mean()) / x.std()
    z_y = (y - y.mean()) / y.std()
    return np.mean(z_x * z_y)


def apply_rule(X: Array, y: Array, min_relevance: float, max_redundancy: float) -> list:
    strengths = np.zeros(X.shape[1])
    for j in range(X.shape[1]):
        strengths[j] = abs(correlation(X[:, j], y))
    kept: list = []
    for j in np.argsort(-strengths):
        if strengths[j] > min_relevance:
            redundant = False
            for k in kept:
                if abs(correlation(X[:, j], X[:, k])) > max_redundancy:
                    redundant = True
            if not redundant:
                kept.append(j)
    return kept


def honest_rmses(choose: Callable, model: Any, X: Array, y: Array, folds: list) -> Array:
    scores = []
    for held in folds:
        train = np.delete(np.arange(len(y)), held)
        columns = choose(X[train], y[train])
        X_chosen = X[:, columns]
        model.fit(X_chosen[train], y[train])
        scores.append(rmse(y[held], model.predict(X_chosen[held])))
    return np.array(scores)


def training_rmse(X: Array, y: Array) -> float:
    """Fit the least-squares line to these rows, and return its RMSE on the same rows."""
    table = with_ones(X)
    w = np.linalg.lstsq(table, y)[0]
    return rmse(y, table @ w)


def forward_selection(X: Array, y: Array, n_features: int) -> list:
    chosen: list = []
    for _ in range(n_features):
        best_error = np.inf
        for j in range(X.shape[1]):
            if j not in chosen:
                error = training_rmse(X[:, chosen + [j]], y)
                if error < best_error:
                    best_error = error
                    best_feature = j
        chosen.append(best_feature)
    return chosen


# ---- Lesson 3: gradient descent ------------------------------------------------------------------


def scale_like(training: Array, rows: Array) -> Array:
    means = np.mean(training, axis=0)
    standard_deviations = np.std(training, axis=0)
    return (rows - means) / standard_deviations


def with_ones(rows: Any) -> Array:
    """Put a column of ones in front, so that the intercept is just another weight."""
    return np.column_stack([np.ones(len(rows)), rows])


def loss(X: Array, y: Array, w: Array) -> float:
    residuals = y - X @ w
    return np.mean(residuals**2) / 2


def gradient(X: Array, y: Array, w: Array) -> Array:
    residuals = y - X @ w
    return -X.T @ residuals / len(y)


def descend(gradient_at: Callable, start: Array, rate: float, n_steps: int) -> Array:
    w = start
    path = [w]
    for _ in range(n_steps):
        w = w - rate * gradient_at(w)
        path.append(w)
    return np.array(path)


def half_mse(X: Array, y: Any) -> Callable:
    """For these rows, make the one function that the package's `gradient_descent` takes."""
    targets = np.ravel(y)

    def loss_and_gradient(w: Array) -> tuple:
        return loss(X, targets, w), gradient(X, targets, w)

    return loss_and_gradient


# ---- Lesson 4: convergence -----------------------------------------------------------------------


def stable_limit(X: Array) -> float:
    H = X.T @ X / len(X)
    eigenvalues = np.linalg.eigvalsh(H)
    return 2 / eigenvalues.max()


def steps_needed(eigenvalues: Array, rate: float, share: float) -> int:
    factors = 1 - rate * eigenvalues
    slowest = np.abs(factors).max()
    distance = 1.0
    n_steps = 0
    while distance > share:
        distance = distance * slowest
        n_steps = n_steps + 1
    return n_steps
