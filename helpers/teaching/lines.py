"""The pieces of a linear model that lesson 3 builds and lesson 4 experiments with."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from helpers.descent import LossAndGradient


def scale_like(training: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
    """Standardise `rows` with the mean and the deviation of the `training` rows."""
    return (rows - training.mean()) / training.std(ddof=0)


def with_ones(rows: ArrayLike) -> np.ndarray:
    """Put a column of ones in front, so that the intercept is just another weight."""
    table = np.asarray(rows, dtype=float)
    return np.column_stack([np.ones(len(table)), table])


def half_mse(X: np.ndarray, y: ArrayLike) -> LossAndGradient:
    """For these rows, make the function that takes weights and returns the loss and gradient."""
    targets = np.ravel(y)

    def loss_and_gradient(w: np.ndarray) -> tuple[float, np.ndarray]:
        residuals = targets - X @ w
        return residuals @ residuals / (2 * len(X)), -X.T @ residuals / len(X)

    return loss_and_gradient
