"""A forest's two random draws: rows for a tree, and features for a split."""

import numpy as np
from numpy import ndarray as Array
from numpy import uint64 as index

from tree_engine.compiling import compiled, inner, wrapping


@compiled
def bootstrap_counts(n_rows: int, state: int) -> tuple[Array, int]:
    """Draw `n_rows` rows with replacement. Return how often each came up, and the next `state`."""
    counts = np.zeros(n_rows, np.uint32)
    for _ in range(n_rows):
        row, state = draw(n_rows, state)
        counts[row] += 1
    return counts, state


@inner
def next_feature(features: Array, drawn: int, state: int) -> tuple[np.int64, int]:
    """Draw one more feature for this split. Those `drawn` so far are at the front of `features`."""
    ahead, state = draw(len(features) - drawn, state)
    pick = index(drawn + ahead)
    features[drawn], features[pick] = features[pick], features[drawn]
    return np.int64(features[drawn]), state


@inner
def draw(n: int, state: int) -> tuple[int, int]:
    """Return a whole number from 0 to n - 1, and the next state of a tree's random stream.

    This is a linear congruential generator, with Knuth's constants. Starting one of NumPy's for
    each tree would add half again to the time that a small tree takes to grow.
    """
    mixed = wrapping(state) * wrapping(6364136223846793005) + wrapping(1442695040888963407)
    state = int(np.int64(mixed & wrapping(2**63 - 1)))
    return (state >> 31) * n >> 32, state  # The high bits are the most random.
