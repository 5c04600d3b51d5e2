"""The build steps of lesson 9, in plain code. See `lines`.

The checks edit this source, so run `tests/test_exercises.py` after any change.
"""

from typing import Any

import numpy as np
from numpy import ndarray as Array

# ---- Lesson 9a: from a raw file to a pipeline ----------------------------------------------------


def fill_gaps_like(training: Array, new: Array) -> Array:
    known = training[~np.isnan(training)]
    filled = new.copy()
    filled[np.isnan(new)] = np.median(known)
    return filled


def encode_like(training: Array, new: Array) -> Array:
    categories = np.unique(training)
    table = np.zeros((len(new), len(categories)))
    for k in range(len(categories)):
        table[:, k] = new == categories[k]
    return table


def make_model(numbers: list, words: list, model: Any) -> Any:
    from sklearn.compose import make_column_transformer
    from sklearn.impute import SimpleImputer
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, StandardScaler

    fill = SimpleImputer(strategy="median")
    for_numbers = make_pipeline(fill, StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    preparation = make_column_transformer(
        (for_numbers, numbers),
        (for_words, words),
    )
    return make_pipeline(preparation, model)


# ---- Lesson 9b: a score that you can quote -------------------------------------------------------


def splits_by_group(groups: Array, n_splits: int) -> list:
    different = np.unique(groups)
    splits = []
    for k in range(n_splits):
        held = np.isin(groups, different[k::n_splits])
        splits.append((~held, held))
    return splits


def splits_by_time(times: Array, n_splits: int) -> list:
    periods = np.array_split(np.unique(times), n_splits + 1)
    splits = []
    for period in periods[1:]:
        train = times < period[0]
        held = np.isin(times, period)
        splits.append((train, held))
    return splits
