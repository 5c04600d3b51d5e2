"""From a tree's or a forest's settings and data to what the engine takes."""

import math
from collections.abc import Callable
from numbers import Integral
from typing import Any

import numpy as np
from numpy import ndarray as Array
from numpy.typing import ArrayLike
from sklearn.base import is_classifier

from helpers.validation import check_count, check_number, check_training_data
from tree_engine.records import Rules


def prepare(model: Any, X: ArrayLike, y: ArrayLike) -> tuple[Array, Array, int, Rules, float]:
    """Check a model's input and settings. Return X, y, n_classes, the rules and y's unit."""
    X, y = check_training_data(model, X, y)
    rules = read_rules(model, *X.shape)
    if is_classifier(model):
        model.classes_ = np.unique(y)
        y, n_classes, unit = np.searchsorted(model.classes_, y), len(model.classes_), 1.0
    else:
        # Dividing by a power of two loses nothing, and keeps tiny targets from squaring to 0.
        n_classes, unit = 0, 2.0 ** np.frexp(np.abs(y).max())[1]
    return X, y / unit, n_classes, rules, unit


def read_rules(model: Any, n_rows: int, n_features: int) -> Rules:
    """Turn the settings into whole numbers."""
    max_depth = n_rows if model.max_depth is None else check_count("max_depth", model.max_depth)
    min_split = count_or_share("min_samples_split", model.min_samples_split, 2, n_rows, math.ceil)
    min_leaf = count_or_share("min_samples_leaf", model.min_samples_leaf, 1, n_rows, math.ceil)
    enough = n_rows + 1  # Larger limits mean the same, and might not fit in 64 bits.
    return Rules(
        max_depth=min(max_depth, enough),
        min_samples_split=min(min_split, enough),
        min_samples_leaf=min(min_leaf, enough),
        max_features=features_to_draw(model.max_features, n_features),
    )


def features_to_draw(setting: Any, n_features: int) -> int:
    """How many features a value of `max_features` stands for."""
    if setting is None:
        return n_features
    if isinstance(setting, str):
        named = {"sqrt": math.isqrt(n_features), "log2": max(1, int(math.log2(n_features)))}
        if setting not in named:
            raise ValueError(f"max_features must be 'sqrt', 'log2', None or a number: {setting!r}.")
        return named[setting]
    count = count_or_share("max_features", setting, 1, n_features, math.floor)
    if count > n_features:
        raise ValueError(f"max_features is {count}, but X has {n_features} feature(s).")
    return count


def count_or_share(name: str, value: Any, least: int, whole: int, rounding: Callable) -> int:
    """Read a setting that is either a whole number, or a share of `whole`."""
    if isinstance(value, Integral):
        return check_count(name, value, least)
    share = check_number(f"{name}, unless it is a whole number,", value, 0, 1, "(]")
    return max(least, rounding(share * whole))
