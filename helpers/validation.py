"""Checks on what a caller hands to a model. They run once, at the public edge."""

from collections import Counter
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, is_classifier
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

LARGEST_TARGET = 1e150  # Errors get squared, and a float ends near 1e308.
# Whole numbers are taken for classes up to FEW_CLASSES different ones, and beyond that up to
# MOST_CLASSES, if each has three rows on average.
FEW_CLASSES, MOST_CLASSES = 100, 1000


@contextmanager
def all_or_nothing(model: BaseEstimator) -> Iterator[None]:
    """Start a `fit` afresh, but put back what the model knew if it fails or is interrupted."""
    before = vars(model)
    model.__dict__ = {name: value for name, value in before.items() if not name.endswith("_")}
    try:
        yield
    except BaseException:
        model.__dict__ = before
        raise


def check_count(name: str, value: Any, least: int = 1) -> int:
    """Return a setting that must be a whole number."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, but it is {value!r}.")
    return int(value)


def check_number(name: str, value: Any, low: float, high: float, ends: str = "[]") -> float:
    """Return a setting that must lie in a range. In `ends`, a round bracket leaves that end out."""
    if isinstance(value, Real) and not isinstance(value, bool):
        number = float(value)
        above = number >= low if ends[0] == "[" else number > low
        below = number <= high if ends[1] == "]" else number < high
        if above and below:
            return number
    limits = f"{'at least' if ends[0] == '[' else 'above'} {low}"
    if high < np.inf:
        limits += f" and {'at most' if ends[1] == ']' else 'below'} {high}"
    raise ValueError(f"{name} must be a number {limits}, but it is {value!r}.")


def check_switch(name: str, value: Any) -> bool:
    """Return a setting that must be True or False."""
    if not isinstance(value, bool | np.bool_):
        raise ValueError(f"{name} must be True or False, but it is {value!r}.")
    return bool(value)


def check_seed(random_state: Any) -> int:
    """Return the seed that a `random_state` stands for. None stands for a fresh one."""
    if random_state is None or isinstance(
        random_state, np.random.Generator | np.random.RandomState
    ):
        return int(np.random.default_rng(random_state).integers(2**32))
    return check_count("random_state", random_state, least=0) % 2**63


def check_column(name: str, values: ArrayLike, *, numbers: bool) -> np.ndarray:
    """Return one value per row, with no gaps: as floats if `numbers`, else as they came."""
    # Left alone, NumPy would turn the list ["a", nan] into two words.
    given = np.array(values, dtype=object) if isinstance(values, list | tuple) else values
    column = np.asarray(given)
    if column.ndim == 2 and column.shape[1] == 1:
        column = column[:, 0]
    if column.ndim == 0:
        raise ValueError(
            f"{name} is a single value, but it needs one for each row. "
            "To repeat a value, use np.full(number_of_rows, value)."
        )
    if column.ndim != 1:
        raise ValueError(f"{name} should be a 1d array, one value per row, not {column.shape}.")
    if len(column) == 0:
        raise ValueError(f"{name} has no rows.")
    if numbers and column.dtype.kind in "mM":
        raise ValueError(f"{name} holds dates or times. Make them numbers, such as days elapsed.")
    gaps = pd.isna(column)
    if np.ma.isMaskedArray(values):
        gaps |= np.ma.getmaskarray(values).ravel()
    if gaps.any():
        raise ValueError(
            f"{name} has a missing value (NaN) in row {gaps.argmax()}, counting from 0. "
            "Fill the gaps or drop those rows."
        )
    if not numbers:
        if column.dtype == object and len({isinstance(label, str) for label in column}) > 1:
            raise ValueError(f"{name} mixes text and numbers. Use one kind of label.")
        return column if given is values else np.ravel(values)
    if column.dtype.kind == "c":
        raise ValueError(f"Complex data not supported: {name} holds complex numbers.")
    try:
        column = column.astype(float, copy=False)
    except (TypeError, ValueError) as error:
        raise type(error)(
            f"{name} must hold numbers ({error}). Encode text as numbers, for example "
            "with pandas.get_dummies, or leave the column out."
        ) from None
    if np.isinf(column).any():
        row = np.isinf(column).argmax()
        raise ValueError(f"{name} has an infinite value (inf) in row {row}, counting from 0.")
    return column


def check_same_length(name: str, first: Sized, other_name: str, other: Sized) -> None:
    """Insist on one row of the second for each row of the first."""
    if len(first) != len(other):
        raise ValueError(
            f"{name} has {len(first)} rows but {other_name} has {len(other)}. "
            "Their lengths must match."
        )


def check_same_order(name: str, first: Any, other_name: str, other: Any) -> None:
    """Refuse two pandas objects that have the same row labels in different orders.

    Rows are paired by position, and labels that differ say nothing against that. The default index
    may be a table's own, or only what an array gets in a DataFrame, so the caller has to choose.
    """
    if not all(isinstance(part, pd.DataFrame | pd.Series) for part in (first, other)):
        return
    if first.index.equals(other.index):
        return
    labels, others = first.index.to_flat_index(), other.index.to_flat_index()
    # The first test only saves time: counting a million labels is slow.
    if not labels.isin(others).all() or Counter(labels) != Counter(others):
        return
    # With a repeated label, `loc` would repeat rows.
    by_label = f"pass {other_name}.loc[{name}.index]" if labels.is_unique else "sort both alike"
    raise ValueError(
        f"{name} and {other_name} have the same row labels in a different order, so rows could "
        f"be paired wrongly. If one was sorted or shuffled without the other, {by_label}. If the "
        "rows already match, and one got new labels from reset_index or by being made from an "
        f"array, pass {other_name}.to_numpy()."
    )


def check_features(model: BaseEstimator, X: Any, *, fitting: bool = False) -> np.ndarray:
    """Return X as a table of finite floats, or say which column is at fault."""
    if not fitting:
        check_is_fitted(model)
    is_frame = isinstance(X, pd.DataFrame)
    if is_frame and fitting:
        model.column_labels_ = X.columns.tolist()
    elif is_frame and hasattr(model, "column_labels_"):  # Models stored up to 0.2.0 lack it.
        _check_same_columns(model.column_labels_, X.columns.tolist())
    kinds = {dtype.kind for dtype in X.dtypes} if is_frame else {np.asarray(X).dtype.kind}
    # scikit-learn would let dates and masked values through, and names no column for the rest.
    if kinds - set("biuf") or np.ma.is_masked(X):
        _check_each_column(X)
    if is_frame and X.size:  # Its columns are numbers by now, and pandas converts them fastest.
        validate_data(model, X, reset=fitting, skip_check_array=True)
        table = X.to_numpy(dtype=float, na_value=np.nan)
    elif type(X) is np.ndarray and X.dtype == float and X.ndim == 2 and X.size:  # Ready as it is.
        table = validate_data(model, X, reset=fitting, skip_check_array=True)
    else:
        table = validate_data(model, X, reset=fitting, dtype=float, ensure_all_finite=False)
    if not np.isfinite(table).all():
        _check_each_column(X)
    return table


def _check_same_columns(fitted_names: list, given_names: list) -> None:
    """Refuse column names that have changed since `fit`. scikit-learn compares only strings."""
    if all(type(name) is str for name in fitted_names + given_names):
        return
    # In an Index, a name of NaN equals itself.
    fitted = pd.Index(fitted_names, dtype=object, tupleize_cols=False)
    given = pd.Index(given_names, dtype=object, tupleize_cols=False)
    if given.equals(fitted):
        return
    missing, new = fitted[~fitted.isin(given)], given[~given.isin(fitted)]
    # An array that is wrapped in a DataFrame gets the columns 0, 1, 2 and so on, which name
    # nothing, unless the other table shows that it uses those same numbers as names.
    numbered = pd.RangeIndex(len(fitted))
    if given.equals(numbered) and len(missing):
        return
    if fitted.equals(numbered) and len(missing) == len(fitted):
        return
    if len(missing):
        fault = f"X lacks column {missing[0]!r}"
    elif len(new):
        fault = f"X has a new column, {new[0]!r}"
    else:
        fault = "X has its columns in another order"
    raise ValueError(
        f"{fault}. It needs the columns that fit was given, in the same order: pass "
        "X[model.column_labels_]. If only their names have changed, pass X.to_numpy()."
    )


def _check_each_column(X: Any) -> None:
    if np.asarray(X).ndim == 2:
        for name, column in pd.DataFrame(X).items():
            check_column(f"Column {name!r} of X", column, numbers=True)


def check_training_data(model: BaseEstimator, X: Any, y: Any) -> tuple[np.ndarray, np.ndarray]:
    """Return X and y fit to learn from, and note X's columns on the model."""
    if y is None:
        raise ValueError("fit requires y to be passed, but the target y is None.")
    features = check_features(model, X, fitting=True)
    target = check_column("The target y", y, numbers=not is_classifier(model))
    if np.asarray(y).ndim == 2:
        column_or_1d(y, warn=True)
    check_same_length("X", features, "y", target)
    check_same_order("X", X, "y", y)
    if is_classifier(model):
        _check_classes(model, target)
    elif np.abs(target).max() > LARGEST_TARGET:
        raise ValueError(f"The target y goes beyond {LARGEST_TARGET}. Use a larger unit.")
    return features, target


def _check_classes(model: BaseEstimator, y: np.ndarray) -> None:
    """Refuse numbers that are amounts, such as prices, and not the names of classes."""
    if y.dtype.kind in "bU" or isinstance(y[0], str):
        return
    if y.dtype == object:
        if all(isinstance(label, Real | Decimal) for label in y):
            _check_classes(model, y.astype(float))  # Amounts need other advice.
        # scikit-learn's scores and stratified folds could not use these either.
        raise ValueError(
            f"Unknown label type: the target y holds Python objects, such as {y[0]!r}. To use them "
            "as classes, make them text before you split the rows: y = pd.Series(y).astype(str)."
        )
    if y.dtype.kind == "f":
        check_column("The target y", y, numbers=True)
    n_values = len(pd.unique(y))
    fractions = y.dtype.kind == "f" and (y % 1).any()
    if fractions or n_values > min(MOST_CLASSES, max(FEW_CLASSES, len(y) / 3)):
        regressor = "ForestRegressor" if hasattr(model, "n_estimators") else "TreeRegressor"
        raise ValueError(
            f"The target y looks continuous: it has {n_values:,} different numbers in {len(y):,} "
            f"rows. To predict an amount, use {regressor}. If each number really names a class, "
            "pass them as text, with y.astype(str)."
        )
    if y.dtype.kind not in "iuf":
        check_classification_targets(y)


def feature_names(model: BaseEstimator) -> list[str]:
    """The fitted columns' names: x0, x1 and so on if they had none."""
    if hasattr(model, "feature_names_in_"):
        return list(model.feature_names_in_)
    return [f"x{j}" for j in range(model.n_features_in_)]
