"""Standardising, which both the selector and the linear model start with."""

import numpy as np


def standardise(X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return Z = (X - mean) / deviation, with each column's mean and deviation.

    A constant column becomes exactly 0, and its deviation is given as 1.
    """
    with np.errstate(over="ignore", invalid="ignore"):
        # Measuring from the first row makes a constant column 0 with no round-off left over.
        Z = np.subtract(X, X[0], order="F")
        shift = Z.mean(axis=0)
        Z -= shift
        deviation = np.sqrt(np.einsum("ij,ij->j", Z, Z) / len(Z))
        for j in np.flatnonzero(~((deviation > 1e-140) & (deviation < 1e140))):
            # In such units the squares overflow or vanish. hypot is slower, but never squares.
            deviation[j] = abs(np.hypot.reduce(Z[:, j])) / np.sqrt(len(Z)) or 1
            if not 1e-300 < deviation[j] < np.inf:
                raise ValueError(f"Column {j} is too large or too small for floats. Rescale it.")
    Z *= 1 / deviation  # Quicker than dividing every entry.
    return Z, X[0] + shift, deviation
