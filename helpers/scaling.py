"""Standardising, which both the selector and the linear model start with."""

import numpy as np

# Values that agree to this share of their size differ only by round-off. One step of arithmetic
# can be off by 1e-16, and this allows for a short chain of steps, such as adding up shares.
ROUND_OFF = 2e-15
LARGEST_EXACT = 2**53  # Up to here a float holds every whole number, so those have no round-off.


def standardise(X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return Z = (X - mean) / deviation, with each column's mean and deviation.

    A column that is constant, round-off apart, becomes exactly 0, and its deviation is given as 1.
    """
    with np.errstate(over="ignore", invalid="ignore"):
        # Measuring from the first row makes a constant column 0 with no round-off left over.
        Z = np.subtract(X, X[0], order="F")
        spread, size = np.ptp(Z, axis=0), np.abs(X[0])
        for j in np.flatnonzero((spread > 0) & (spread <= ROUND_OFF * size)):
            if size[j] > LARGEST_EXACT or (X[:, j] % 1).any():
                Z[:, j] = 0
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
