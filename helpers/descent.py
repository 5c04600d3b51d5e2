"""The one descent loop. Batch, mini-batch and momentum differ only in what is passed to it."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from helpers.validation import check_column, check_count, check_number

Outcome = Literal["converged", "out of steps", "diverged"]
LossAndGradient = Callable[[np.ndarray], tuple[float, np.ndarray]]
StoppingRule = Callable[[list[float], list[np.ndarray]], bool]


class Descent(NamedTuple):
    """The path of a descent. Row 0 of `weights` and `losses` is the start, row k follows step k."""

    weights: np.ndarray
    losses: np.ndarray
    outcome: Outcome

    @property
    def steps(self) -> int:
        """How many steps were taken."""
        return len(self.losses) - 1


def gradient_has_shrunk(losses: list[float], gradients: list[np.ndarray]) -> bool:
    """Stop when the gradient is a hundred-millionth as long as it was at the start."""
    return math.hypot(*gradients[-1]) <= 1e-8 * math.hypot(*gradients[0])


def gradient_descent(
    loss_and_gradient: LossAndGradient,
    start: ArrayLike,
    *,
    learning_rate: float,
    max_steps: int,
    momentum: float = 0,
    stop: StoppingRule | None = gradient_has_shrunk,
) -> Descent:
    """Step downhill from `start`, and return the whole path and how it ended.

    `loss_and_gradient(weights)` gives the loss and its slope along each weight. The descent has
    converged once `stop(losses, gradients)`, given all so far, is true; None never stops early.
    It has diverged once the loss is a million times its first value.
    """
    weights = _check_arguments(start, learning_rate, max_steps, momentum)
    step = np.zeros_like(weights)
    path, gradients = [], []
    losses: list[float] = []
    outcome: Outcome = "out of steps"
    for _ in range(max_steps + 1):
        loss, gradient = _evaluate(loss_and_gradient, weights, first=not losses)
        path.append(weights)
        losses.append(loss)
        gradients.append(gradient)
        if not math.isfinite(loss) or loss > 1e6 * (abs(losses[0]) or 1):
            outcome = "diverged"
            break
        if stop and stop(losses, gradients):
            outcome = "converged"
            break
        step = momentum * step - learning_rate * gradient
        weights = weights + step
    return Descent(np.array(path), np.array(losses), outcome)


def _check_arguments(
    start: ArrayLike, learning_rate: float, max_steps: int, momentum: float
) -> np.ndarray:
    check_number("learning_rate", learning_rate, 0, math.inf, "()")
    check_number("momentum", momentum, 0, 1, "[)")
    check_count("max_steps", max_steps, least=0)
    return check_column("start", np.atleast_1d(start), numbers=True)


def _evaluate(
    function: LossAndGradient, weights: np.ndarray, first: bool
) -> tuple[float, np.ndarray]:
    loss, slopes = function(weights)
    gradient = np.array(slopes, dtype=float, ndmin=1)
    if gradient.shape != weights.shape:
        raise ValueError(
            f"The gradient has shape {gradient.shape} but the weights have {weights.shape}. "
            "It needs one slope for each weight."
        )
    if not isinstance(loss, float):
        loss = np.asarray(loss).item()
    if first and not (math.isfinite(loss) and np.isfinite(gradient).all()):
        raise ValueError("The loss or gradient is NaN or inf at the start. Has the data a gap?")
    return loss, gradient
