"""Linear regression by gradient descent, with the settings worked out as lesson 4 does."""

import math
import warnings
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.exceptions import ConvergenceWarning

from helpers.descent import Descent, gradient_descent
from helpers.scaling import standardise
from helpers.validation import (
    all_or_nothing,
    check_features,
    check_number,
    check_training_data,
    feature_names,
)

WORST_CONDITION = 1e8  # Even with momentum, a narrower bowl takes over 100,000 steps.
TOLERANCE = 1e-8  # How far predictions may be from least squares, in deviations of the target.


def best_settings(flattest: float, steepest: float) -> tuple[float, float]:
    """The learning rate and momentum that descend fastest, given the extreme eigenvalues."""
    low, high = math.sqrt(flattest), math.sqrt(1.05 * steepest)  # 5% keeps clear of the edge.
    return (2 / (high + low)) ** 2, ((high - low) / (high + low)) ** 2


class GradientDescentRegressor(RegressorMixin, BaseEstimator):
    """Least squares by gradient descent on standardised features.

    After `fit`, `coef_` and `intercept_` are in the data's own units, and `loss_curve_` holds
    half the MSE at the start and after each of the `n_iter_` steps. Columns that are nearly, but
    not exactly, combinations of each other raise a `ValueError` that names them.

    Args:
        learning_rate: None takes it from the eigenvalues of the correlation matrix. A rate that
            would diverge raises a `ValueError` that gives the largest stable one.
        momentum: None takes it from the eigenvalues too, or means 0 if you set the rate.
        max_steps: Running out of steps gives a `ConvergenceWarning`.
    """

    def __init__(
        self,
        *,
        learning_rate: float | None = None,
        momentum: float | None = None,
        max_steps: int = 300_000,
    ) -> None:
        self.learning_rate = learning_rate
        self.momentum = momentum
        self.max_steps = max_steps

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the weights for the rows of X and their targets y."""
        with all_or_nothing(self):
            X, y = check_training_data(self, X, y)
            Z, mean, deviation = standardise(X)
            z, y_mean, y_deviation = (part[..., 0] for part in standardise(y[:, None]))
            # The weights never leave the space that the rows span. With more columns than rows,
            # turn the axes to lie in it: the descent is the same, and H stays small.
            axes = None
            if Z.shape[1] > len(Z):
                axes = np.linalg.qr(Z.T)[0]
                axes[~Z.any(axis=0)] = 0  # A constant column's weight stays exactly 0.
                Z = Z @ axes
            H, b = Z.T @ Z / len(Z), Z.T @ z / len(Z)
            flattest, steepest = self._curvatures(H, Z, axes, np.abs(mean) / deviation)
            descent = self._descend(H, b, float(z.any()), flattest, steepest)

            weights = descent.weights[-1] if axes is None else axes @ descent.weights[-1]
            self.coef_ = weights * y_deviation / deviation
            self.intercept_ = float(y_mean - self.coef_ @ mean)
            self.loss_curve_ = np.maximum(descent.losses, 0) * y_deviation**2
            self.n_iter_ = descent.steps
        return self

    def predict(self, X: ArrayLike) -> np.ndarray:
        """X · `coef_` + `intercept_`."""
        return check_features(self, X) @ self.coef_ + self.intercept_

    def _descend(
        self, H: np.ndarray, b: np.ndarray, variance: float, flattest: float, steepest: float
    ) -> Descent:
        def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
            gradient = H.dot(weights) - b  # Equals Zᵀ(Z·weights - z)/n, without visiting the rows.
            return (variance + weights.dot(gradient - b)) / 2, gradient

        def close_enough(losses: list[float], gradients: list[np.ndarray]) -> bool:
            # The predictions are at most |gradient| / √flattest from those of least squares.
            return gradients[-1].dot(gradients[-1]) <= TOLERANCE**2 * flattest

        self.learning_rate_, self.momentum_ = self._settings(flattest, steepest)
        descent = gradient_descent(
            loss_and_gradient,
            np.zeros(len(b)),
            learning_rate=self.learning_rate_,
            momentum=self.momentum_,
            max_steps=self.max_steps,
            stop=close_enough,
        )
        if descent.outcome != "converged":
            warnings.warn(
                f"The descent had not converged after {descent.steps} steps. Raise max_steps, or "
                "leave learning_rate and momentum at None.",
                ConvergenceWarning,
                stacklevel=3,
            )
        return descent

    def _settings(self, flattest: float, steepest: float) -> tuple[float, float]:
        if self.learning_rate is None and self.momentum is None:
            return best_settings(flattest, steepest)
        given = 0 if self.momentum is None else self.momentum
        momentum = check_number("momentum", given, 0, 1, "[)")
        limit = 2 * (1 + momentum) / steepest
        if self.learning_rate is None:
            return limit / 2, momentum
        if check_number("learning_rate", self.learning_rate, 0, math.inf, "()") >= limit:
            raise ValueError(
                f"learning_rate={self.learning_rate} would diverge: on this data the largest "
                f"stable rate is {limit:.4g}. Use less, or None to have it chosen for you."
            )
        return self.learning_rate, momentum

    def _curvatures(
        self, H: np.ndarray, Z: np.ndarray, axes: np.ndarray | None, offsets: np.ndarray
    ) -> tuple[float, float]:
        """H's smallest and largest eigenvalues, leaving out directions that are exactly flat."""
        eigenvalues, directions = np.linalg.eigh(H)
        steepest = max(eigenvalues[-1], 1)  # It is below 1 only if every column is constant.
        flat = eigenvalues < steepest / WORST_CONDITION
        flattest = eigenvalues[~flat].min(initial=steepest)
        if flat.any():
            # H is too coarse to tell flat from nearly flat, so see if Z moves beyond round-off.
            directions = directions[:, flat]
            movement = np.linalg.norm(Z @ directions, axis=0) / math.sqrt(len(Z))
            loads = np.abs(directions if axes is None else axes @ directions)
            round_off = 1e-14 * steepest / math.sqrt(flattest) + 1e-15 * offsets @ loads
            if (nearly := movement > round_off).any():
                blame = loads[:, nearly].max(axis=1)
                worst = sorted(j for j in np.argsort(-blame)[:8] if blame[j] > blame.max() / 20)
                names = ", ".join(repr(feature_names(self)[j]) for j in worst)
                raise ValueError(
                    f"Columns {names} are nearly dependent: one is almost a weighted sum of the "
                    "others, so gradient descent would never settle. Drop one of them, or, if "
                    "they are powers of a column, subtract its mean before taking the powers."
                )
        return float(flattest), float(steepest)
