"""Random inputs that several lessons' checks share. They are rounded, to be easy to read."""

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator


def array(*values: object) -> Array:
    return np.array(values, dtype=float)


def numbers(rng: Generator, *shape: int) -> Array:
    """Lopsided, and of both signs, so that a mean differs from a median and from 0."""
    return (rng.gamma(2, 2, size=shape) - 2).round(3)


def size(rng: Generator, low: int = 6, high: int = 14) -> int:
    return int(rng.integers(low, high + 1))


def two_columns(rng: Generator) -> tuple[Array, Array]:
    n_rows = size(rng)
    return numbers(rng, n_rows), numbers(rng, n_rows)


def table_and_target(rng: Generator, n_rows: int = 20) -> tuple[Array, Array]:
    """Features that overlap, and a target that depends on all of them."""
    n_features = size(rng, 3, 5)
    X = numbers(rng, n_rows, n_features) + numbers(rng, n_rows, 1) * rng.normal(size=n_features)
    return X.round(3), (X @ rng.normal(size=n_features) + numbers(rng, n_rows)).round(3)


def table_target_and_weights(rng: Generator) -> tuple[Array, Array, Array]:
    X, y = table_and_target(rng, size(rng))
    X[:, 0] = 1
    return X, y, np.round(rng.normal(size=X.shape[1]), 2)


def row_numbers(rng: Generator) -> Array:
    """Three columns, each with the numbers 0 to 23 in its own order."""
    return np.column_stack([rng.permutation(24) for _ in range(3)]).astype(float)


def some_folds(rng: Generator, n_rows: int) -> list:
    return np.array_split(rng.permutation(n_rows), size(rng, 3, 4))
