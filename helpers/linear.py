"""Linear regression by gradient descent, with the settings worked out as lesson 4 does."""

import math
import warnings
from array import array
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.exceptions import ConvergenceWarning

from helpers.base import Model, Regressor
from helpers.descent import step_downhill
from helpers.scaling import standardise
from helpers.validation import (
    all_or_nothing,
    check_count,
    check_features,
    check_number,
    check_training_data,
    feature_names,
)

WORST_CONDITION = 1e8  # Even with momentum, a narrower bowl takes over 100,000 steps.
TOLERANCE = 1e-8  # How far predictions may be from least squares, in the target's deviations.
EIGEN_ROUND_OFF = 1e-14  # A float holds 16 digits, and finding eigenvectors loses about two.
VALUE_ROUND_OFF = 1e-15  # Subtracting a column's mean loses about one.
MOST_NAMED = 8  # How many nearly dependent columns an error names.


def best_settings(flattest: float, steepest: float) -> tuple[float, float]:
    """The learning rate and momentum that descend fastest, given the extreme eigenvalues."""
    low, high = math.sqrt(flattest), math.sqrt(1.05 * steepest)  # 5% keeps clear of the edge.
    return (2 / (high + low)) ** 2, ((high - low) / (high + low)) ** 2


@dataclass(eq=False, repr=False, kw_only=True)
class GradientDescentRegressor(Regressor, Model):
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

    learning_rate: float | None = None
    momentum: float | None = None
    max_steps: int = 300_000

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the weights for the rows of X and their targets y."""
        check_count("max_steps", self.max_steps, least=0)
        with all_or_nothing(self):
            X, y = check_training_data(self, X, y)
            Z, mean, deviation = standardise(X)
            z, y_mean, y_deviation = (part[..., 0] for part in standardise(y[:, None]))

            bowl = Bowl(Z, z)
            tangled = bowl.nearly_dependent(offsets=np.abs(mean) / deviation)
            if tangled:
                names = ", ".join(repr(feature_names(self)[j]) for j in tangled)
                raise ValueError(
                    f"Columns {names} are nearly dependent: one is almost a weighted sum of the "
                    "others, so gradient descent would never settle. Drop one of them, or, if "
                    "they are powers of a column, subtract its mean before taking the powers."
                )
            self.learning_rate_, self.momentum_ = self._settings(bowl.flattest, bowl.steepest)
            weights, losses = self._descend(bowl)

            self.coef_ = bowl.for_columns(weights) * y_deviation / deviation
            self.intercept_ = float(y_mean - self.coef_ @ mean)
            self.loss_curve_ = np.maximum(losses, 0) * y_deviation**2
            self.n_iter_ = len(losses) - 1
        return self

    def predict(self, X: ArrayLike) -> np.ndarray:
        """X · `coef_` + `intercept_`."""
        return check_features(self, X) @ self.coef_ + self.intercept_

    def _descend(self, bowl: "Bowl") -> tuple[np.ndarray, array]:
        """Return the last weights and every loss. The whole path could take gigabytes."""
        start, losses = np.zeros(len(bowl.H)), array("d")
        places = step_downhill(bowl.loss_and_gradient, start, self.learning_rate_, self.momentum_)
        while len(losses) <= self.max_steps:
            weights, loss, gradient = next(places)
            losses.append(loss)
            # The predictions are at most |gradient| / √flattest from those of least squares.
            if gradient.dot(gradient) <= TOLERANCE**2 * bowl.flattest:
                return weights, losses
        warnings.warn(
            f"The descent had not converged after {self.max_steps} steps. Raise max_steps, or "
            "leave learning_rate and momentum at None.",
            ConvergenceWarning,
            stacklevel=3,
        )
        return weights, losses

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


class Bowl:
    """Half the MSE of the standardised table Z and target z, as a function of the weights.

    `flattest` and `steepest` are the extreme eigenvalues of H = ZᵀZ/n, flat directions apart.
    """

    def __init__(self, Z: np.ndarray, z: np.ndarray) -> None:
        # The weights never leave the space that the rows span. With more columns than rows,
        # turn the axes to lie in it: the descent is the same, and H stays small.
        self.axes = None
        if Z.shape[1] > len(Z):
            self.axes = np.linalg.qr(Z.T)[0]
            self.axes[~Z.any(axis=0)] = 0  # A constant column's weight stays exactly 0.
            Z = Z @ self.axes
        self.Z = Z
        self.H = Z.T @ Z / len(Z)
        self.correlations = Z.T @ z / len(Z)
        self.variance = float(z.any())  # 1, unless the target is constant.

        eigenvalues, directions = np.linalg.eigh(self.H)
        self.steepest = float(max(eigenvalues[-1], 1))  # Below 1 only if every column is constant.
        flat = eigenvalues < self.steepest / WORST_CONDITION
        self.flattest = float(eigenvalues[~flat].min(initial=self.steepest))
        self.flat_directions = directions[:, flat]

    def loss_and_gradient(self, weights: np.ndarray) -> tuple[float, np.ndarray]:
        """The gradient equals Zᵀ(Z·weights - z)/n, but is found without visiting the rows."""
        gradient = self.H.dot(weights) - self.correlations
        return (self.variance + weights.dot(gradient - self.correlations)) / 2, gradient

    def for_columns(self, weights: np.ndarray) -> np.ndarray:
        """Turn weights along the bowl's axes into weights for the table's own columns."""
        return weights if self.axes is None else self.axes @ weights

    def nearly_dependent(self, offsets: np.ndarray) -> list[int]:
        """The columns behind any direction that is nearly flat. Exactly flat does no harm.

        H is too coarse to tell the two apart, so see if Z moves by more than round-off. That is
        larger in a column with a large offset: its mean, in standard deviations.
        """
        if not self.flat_directions.size:
            return []
        movement = np.linalg.norm(self.Z @ self.flat_directions, axis=0) / math.sqrt(len(self.Z))
        loads = np.abs(self.for_columns(self.flat_directions))
        round_off = EIGEN_ROUND_OFF * self.steepest / math.sqrt(self.flattest)
        nearly_flat = movement > round_off + VALUE_ROUND_OFF * offsets @ loads
        blame = loads[:, nearly_flat].max(axis=1, initial=0)
        worst = np.argsort(-blame)[:MOST_NAMED]
        return sorted(j for j in worst if blame[j] > blame.max() / 20)  # Not the bystanders.
