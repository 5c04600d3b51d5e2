"""Probes for the steps that draw at random, whose results cannot be compared with a solution's.

Each looks for faults, and returns a sentence about the first. They use so many draws that a right
answer is refused less than once in a million checks.
"""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import forests, lines
from lesson_checks.cases import NO_FAULT

OWN_SEED = "every call gives the same draw. Use the `rng` that you are given, and make no other."
NO_SEED = "one seed must give one result. Draw with the `rng` that you are given."


def is_a_sequence(value: Any) -> bool:
    """Could it pick rows? In square brackets, a tuple would mean something else."""
    return isinstance(value, list | np.ndarray) and np.ndim(value) == 1


def fault_in_folds(make_folds: Callable, n_rows: int, n_folds: int, rng: Generator) -> str:
    twin = copy.deepcopy(rng)
    folds = make_folds(n_rows, n_folds, rng)
    if not isinstance(folds, list) or len(folds) != n_folds or not all(map(is_a_sequence, folds)):
        return f"return a list of {n_folds} arrays of row numbers, one for each fold."
    sizes = [len(fold) for fold in folds]
    # The rows that are left over may all go into one fold.
    if min(sizes) == 0 or np.ptp(sizes) >= n_folds:
        return f"the folds must be of nearly equal size, but they have {sizes} rows."
    rows = np.concatenate(folds)
    if rows.dtype.kind not in "iu":
        return "row numbers are whole numbers."
    if sorted(rows) != list(range(n_rows)):
        return f"each row number from 0 to {n_rows - 1} must be in exactly one fold."
    fold_of_row = np.zeros((250, n_rows))
    for shuffle in fold_of_row:
        for k, fold in enumerate(make_folds(n_rows, n_folds, rng)):
            shuffle[fold] = k
    if (fold_of_row == fold_of_row[0]).all():
        return "the folds are the same every time. Shuffle the rows with `rng`, and then cut."
    ever_together = (fold_of_row[:, :, None] == fold_of_row[:, None, :]).any(axis=0)
    if not ever_together.all():
        return "some rows never share a fold. Shuffle all the rows first, and then cut."
    if list(np.concatenate(make_folds(n_rows, n_folds, twin))) != list(rows):
        return "one seed must give one shuffle. Use the `rng` that you are given."
    return NO_FAULT


def fault_in_bootstrap(bootstrap: Callable, n_rows: int, rng: Generator) -> str:
    twin, n_samples = copy.deepcopy(rng), 2400 // n_rows
    drawn = [bootstrap(n_rows, rng) for _ in range(n_samples)]
    if not all(is_a_sequence(sample) and len(sample) == n_rows for sample in drawn):
        return f"return an array of {n_rows} row numbers: as many as the table has rows."
    samples = np.array(drawn)
    if samples.dtype.kind not in "iu":
        return "row numbers are whole numbers."
    if (samples == samples[0]).all():
        return OWN_SEED
    rows, counts = np.unique(samples, return_counts=True)
    if list(rows) != list(range(n_rows)):
        return f"every row number from 0 to {n_rows - 1} must be possible, and no other."
    share = np.mean([len(set(sample)) for sample in samples.tolist()]) / n_rows
    if share == 1:
        return "no row ever comes up twice. Draw with replacement."
    # A fair count is n_samples, give or take its square root.
    uneven = np.abs(counts - n_samples).max() > 6.5 * np.sqrt(n_samples)
    if uneven or abs(share - (1 - (1 - 1 / n_rows) ** n_rows)) > 0.05:
        return "each draw must give every row the same chance, the first and the last row too."
    return NO_FAULT if list(bootstrap(n_rows, twin)) == list(samples[0]) else NO_SEED


def ranked_splits(X: Array, y: Array) -> list[tuple[float, tuple]]:
    """The gain and the best split of each feature alone, from the weakest to the strongest."""
    ranked = []
    for j in range(X.shape[1]):
        split: Any = forests.fast_best_split(X[:, [j]], y)
        ranked.append((forests.gain(y, X[:, j] <= split[1]), (j, split[1])))
    return sorted(ranked)


def fault_in_draw(split: Callable, X: Array, y: Array, max_features: int, rng: Generator) -> str:
    twin, own_best = copy.deepcopy(rng), [best for _, best in ranked_splits(X, y)]
    splits = [split(X, y, max_features, rng) for _ in range(100)]
    if not all(isinstance(found, tuple | list) and len(found) == 2 for found in splits):
        return "return a tuple of two things: (feature, threshold)."
    seen = {tuple(found) for found in splits}
    if not seen <= set(own_best) or any(isinstance(feature, float) for feature, _ in seen):
        return "return (feature, threshold), where feature is a column of X, not of X[:, drawn]."
    if split(np.ones_like(X), y, max_features, rng) is not None:
        return "when no split is found, return None."
    # The weakest max_features - 1 can never be the best of a draw that has no repeats.
    possible = set(own_best[max_features - 1 :])
    if len(seen) == 1 < len(possible):
        return "it always picks one feature. Draw max_features of them afresh, with `rng`."
    if max_features == 1 and seen != possible:
        feature, _ = min(possible - seen)
        return f"column {feature} is never picked. Draw max_features from all X.shape[1] columns."
    if seen != possible:
        return "draw max_features different features, with replace=False, and take their best."
    again = [split(X, y, max_features, twin) for _ in range(15)]
    return NO_FAULT if again == splits[:15] else NO_SEED


def fault_in_importance(rises: Callable, model: Any, X: Array, y: Array, rng: Generator) -> str:
    # The model notes the tables that it is shown, so any way of shuffling can be followed.
    before, twin = X.copy(), copy.deepcopy(rng)
    found = rises(model, X, y, rng)
    tables = list(model.shown)
    if not np.array_equal(X, before):
        return "the caller's X has been shuffled. Shuffle a fresh `X.copy()` for each column."
    if not isinstance(found, np.ndarray) or found.shape != (X.shape[1],):
        return "return a NumPy array with one number for each column."
    errors: list[list] = [[] for _ in X.T]
    for table in tables:
        if table.shape != X.shape or not np.array_equal(np.sort(table, 0), np.sort(X, 0)):
            return "a shuffled column keeps its own values, each once. Use `rng.permutation`."
        changed = np.flatnonzero((table != X).any(axis=0))
        if len(changed) > 1:
            return "shuffle one column at a time, in a fresh `X.copy()` for each column."
        for j in changed:
            errors[j].append(lines.rmse(y, model.predict(table)))
    if [] in errors:
        return f"the model never sees a table in which column {errors.index([])} is shuffled."
    expected = np.array([np.mean(each) for each in errors]) - lines.rmse(y, model.predict(X))
    if not np.allclose(found[model.weights == 0], 0):
        return "an unused column must get 0. Shuffle it alone, and subtract the first RMSE."
    if not np.allclose(found, expected):
        if np.allclose(found[expected > 0], expected[expected > 0]):
            return "keep the sign. If shuffling a column lowers the RMSE, its rise is negative."
        return "return the RMSE with the column shuffled, minus the RMSE without."
    if np.array_equal(rises(model, X, y, rng), found):
        return OWN_SEED
    return NO_FAULT if np.array_equal(rises(model, X, y, twin), found) else "shuffle with `rng`."
