"""Comparing a learner's result with the expected one."""

from typing import Any

import numpy as np


def same(result: Any, expected: Any, tolerance: float) -> bool:
    """Do they hold the same values? A list, a tuple, an array and a Series all count alike."""
    if result is None or expected is None:
        return result is expected
    if isinstance(expected, dict):
        if not isinstance(result, dict) or result.keys() != expected.keys():
            return False
        return all(same(result[key], expected[key], tolerance) for key in expected)
    try:
        goal, theirs = np.squeeze(expected), np.squeeze(np.asarray(result))
        if theirs.shape != goal.shape:
            return False
        if goal.dtype.kind == "U":
            return bool((theirs.astype(str) == goal).all())
        if theirs.dtype.kind in "Uc":  # Text and complex numbers would be converted.
            return False
        return np.allclose(theirs.astype(float), goal, rtol=0, atol=tolerance, equal_nan=True)
    except (TypeError, ValueError, OverflowError):
        return False


def wrong_keys(result: Any, expected: Any) -> str | None:
    """Name a key that is misspelt, missing or extra, in a tree that has the right shape there."""
    if not isinstance(result, dict) or not isinstance(expected, dict):
        return None
    if result.keys() == expected.keys():
        return next(filter(None, (wrong_keys(result[key], expected[key]) for key in result)), None)
    if len(result) > 1 and len(expected) > 1:  # Otherwise one is a leaf, and the other is not.
        return f"a dictionary has the keys {list(result)}, but it needs exactly {list(expected)}."
    return None


def wrong_form(result: Any, expected: Any) -> str | None:
    """Why later cells could not use a result that holds the right values, if they could not."""
    if isinstance(expected, dict):
        return first_wrong_form([result[key] for key in expected], expected.values())
    if isinstance(expected, list) and not isinstance(result, list):
        return "the lesson needs a list. Put list(...) round what you return."
    if isinstance(expected, np.ndarray):
        if not isinstance(result, np.ndarray):
            return "the lesson needs a NumPy array. Put np.array(...) round what you return."
        if expected.dtype != object and result.dtype == object:
            return (
                "the lesson needs plain numbers. Add .astype(float) to the array that you return."
            )
    if np.shape(result) != np.shape(expected):
        return f"the lesson needs the shape {np.shape(expected)}, and not {np.shape(result)}."
    if isinstance(expected, list | tuple):
        return first_wrong_form(result, expected)
    if isinstance(result, np.ndarray) and result.ndim == 0:
        return "the lesson needs a single value, and not an array. Add .item() to what you return."
    if np.asarray(expected).dtype.kind == "i" and np.asarray(result).dtype.kind == "f":
        return "the lesson needs whole numbers, such as 3 and not 3.0. int(...) converts one."
    return None


def first_wrong_form(results: Any, expected: Any) -> str | None:
    return next(filter(None, map(wrong_form, results, expected)), None)


def unchanged(before: Any, after: Any) -> bool:
    """Is an input as it was? Only arrays, dictionaries and the lengths of lists are compared."""
    if isinstance(before, np.ndarray):
        return np.array_equal(before, after, equal_nan=before.dtype.kind == "f")  # Gaps are equal.
    if isinstance(before, dict):
        return same(after, before, tolerance=0)
    if isinstance(before, list):
        return len(before) == len(after) and all(map(unchanged, before, after))
    return True
