"""What all six estimators promise: scikit-learn's conventions, and errors that name the cause."""

import datetime
import enum
import pickle
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.inspection import permutation_importance
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from helpers import (
    CorrelationSelector,
    ForestClassifier,
    ForestRegressor,
    GradientDescentRegressor,
    TreeClassifier,
    TreeRegressor,
)

MODELS = [
    CorrelationSelector(),
    GradientDescentRegressor(),
    TreeClassifier(random_state=0),
    TreeRegressor(random_state=0),
    ForestClassifier(5, random_state=0),
    ForestRegressor(5, random_state=0),
]
X = pd.DataFrame({"age": [1.0, 2, 3, 4], "size": [3.0, 1, 4, 1]})
Y = [0, 0, 1, 1]


@pytest.fixture(params=MODELS, ids=lambda model: type(model).__name__)
def model(request):
    return clone(request.param)


def use(model, X):
    return model.predict(X) if hasattr(model, "predict") else model.transform(X)


@pytest.mark.filterwarnings("ignore:No feature")
@parametrize_with_checks(MODELS)
def test_scikit_learn_conventions(estimator, check):
    check(estimator)


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        ([1, 2, np.nan, 4], "NaN.*row 2"),
        ([1, 2, None, "4"], "NaN"),
        (pd.array([1, 2, None, 4], dtype="Int64"), "NaN"),
        ([1, np.inf, 3, 4], "inf"),
        (["s", "m", "l", "xl"], "must hold numbers"),
        (pd.Categorical(["s", "m", "s", "m"]), "must hold numbers"),
        (pd.to_datetime(["2020-01-01", None, "2020-01-03", "2020-01-04"]), "dates"),
    ],
)
def test_a_bad_column_is_named(model, column, cause):
    bad = X.assign(size=column)
    with pytest.raises(ValueError, match=f"'size'.*{cause}"):
        model.fit(bad, Y)
    with pytest.raises(ValueError, match=f"'size'.*{cause}"):
        use(model.fit(X, Y), bad)


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        (X[:0], [], "0 sample"),
        (X, [0, 1], "4 rows but y has 2"),
        (X, [0, 1, None, 1], "target y.*NaN"),
        (X, ["a", "b", np.nan, "a"], "target y.*NaN"),
        (X, ["a", 1, 2, "a"], "target y.*text"),
        (X, [0, 1, np.inf, 1], "target y.*inf"),
        (X, np.eye(4), "one value per row"),
        (X, None, "y is None"),
        ([1, 2, 3, 4], Y, "2D"),
        (np.ma.masked_equal(X.to_numpy(), 2), Y, "Column 0.*NaN"),
    ],
)
def test_bad_training_data(model, X, y, cause):
    with pytest.raises(ValueError, match=cause):
        model.fit(X, y)
    with pytest.raises(NotFittedError):
        use(model, [[1, 2]])


def test_every_setting_is_checked(model):
    for name in model.get_params():
        for nonsense in ["many", -2.5, np.nan, [1]]:
            with pytest.raises(ValueError, match=name):
                clone(model).set_params(**{name: nonsense}).fit(X, Y)


@pytest.mark.parametrize(
    "settings",
    [
        {"n_estimators": 0},
        {"max_depth": 0},
        {"max_features": 3},
        {"max_features": True},
        {"min_samples_split": 1},
        {"min_samples_leaf": 0},
        {"oob_score": True, "bootstrap": False},
    ],
)
def test_senseless_forest_settings(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        ForestRegressor(**settings).fit(X, Y)


def test_reordered_columns_are_refused(model):
    with pytest.raises(ValueError, match="same order"):
        use(model.fit(X, Y), X[["size", "age"]])


NAMES = {
    "years": [2020, 2021],
    "floats": [0.5, np.nan],
    "dates": pd.to_datetime(["2020-01-01", "2021-01-01"]),
    "tuples": pd.MultiIndex.from_tuples([("a", 1), ("a", 2)]),
    "mixed": [7, datetime.date(2020, 1, 1)],
    "NumPy's strings": pd.Index([np.str_("a"), np.str_("b")], dtype=object),
    "default": pd.RangeIndex(2),
    "from 1": [1, 2],
}


@pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)
def test_names_that_are_not_strings_are_checked_too(model, names):
    table = X.set_axis(names, axis=1)
    model = pickle.loads(pickle.dumps(model.fit(table, Y)))
    for fitted in [model, *getattr(model, "estimators_", [])]:
        for changed, cause in [
            (table.iloc[:, ::-1], "another order"),
            (table.iloc[:, :1], "lacks column"),
            (X.set_axis([names[0], 99], axis=1), "lacks column"),
            (X.assign(more=0).set_axis([*names, 99], axis=1), "new column, 99"),
        ]:
            with pytest.raises(ValueError, match=cause):
                use(fitted, changed)
    expected = use(model, table)
    for same in (table.to_numpy(), pd.DataFrame(table.to_numpy()), table[model.column_labels_]):
        np.testing.assert_array_equal(use(model, same), expected)


@pytest.mark.parametrize("names", [(["2020", "2021"], [2021, 2020]), ([1, 0], [0, 1])])
def test_a_swap_is_not_hidden_by_the_kind_of_name(model, names):
    for before, after in (names, names[::-1]):
        with pytest.raises(ValueError, match="same order"):
            use(model.fit(X.set_axis(before, axis=1), Y), X.set_axis(after, axis=1))


@pytest.mark.parametrize("wrap", [np.asarray, pd.DataFrame])
def test_a_fit_without_names_forgets_the_old_ones_and_takes_any(model, wrap):
    expected = use(model.fit(X.set_axis([1, 2], axis=1), Y), X.to_numpy())
    model.fit(wrap(X.to_numpy()), Y)
    np.testing.assert_array_equal(use(model, X.set_axis([2020, 2021], axis=1)), expected)


@pytest.mark.parametrize("kind", [TreeClassifier, ForestClassifier])
@pytest.mark.parametrize(
    "labels",
    [
        pd.cut(np.arange(6), 3),
        pd.cut(pd.Series(range(6)), 3),
        pd.Series(pd.period_range("2020", periods=3, freq="M").repeat(2)),
        [datetime.date(2020, 1, day) for day in (1, 2, 3)] * 2,
        pd.Series([(0, 0), (0, 1), (1, 1)] * 2),
        [Decimal(1), Decimal(2), Decimal(3)] * 2,
        list(enum.Enum("Size", "S M L")) * 2,
        np.array([1, 2, 3] * 2, dtype=object),
    ],
)
def test_labels_that_are_objects_get_advice_that_works(kind, labels):
    rows = np.arange(6)[:, None]
    with pytest.raises(ValueError, match=r"y = pd\.Series\(y\)\.astype\(str\)"):
        kind().fit(rows, labels)
    text = pd.Series(labels).astype(str)
    model = kind(random_state=0).fit(rows, text)
    assert (len(model.classes_), model.score(rows, text)) == (3, 1)


@pytest.mark.parametrize("number", [Decimal, float])
def test_fractions_held_as_objects_are_still_amounts(number):
    with pytest.raises(ValueError, match="TreeRegressor"):
        TreeClassifier().fit(X, pd.Series([number("1.5"), number("2")] * 2, dtype=object))


def test_a_failed_fit_loses_nothing(model):
    before = use(model.fit(X, Y), X)
    with pytest.raises(ValueError, match="NaN"):
        model.fit([[1], [np.nan]], [0, 1])
    np.testing.assert_array_equal(use(model, X), before)


@pytest.mark.parametrize("order", "CF")
def test_the_callers_arrays_are_left_alone(model, order):
    features, y = np.array(X, order=order), np.array(Y, dtype=float)
    use(model.fit(features, y), features)
    np.testing.assert_array_equal(features, X)
    assert list(y) == Y
    assert features.flags.writeable
    assert y.flags.writeable


def test_pickling(model):
    model.fit(X, Y)
    np.testing.assert_array_equal(use(pickle.loads(pickle.dumps(model)), X), use(model, X))


@pytest.mark.parametrize("last", MODELS[1:], ids=lambda model: type(model).__name__)
def test_pipeline_grid_search_and_permutation_importance(last):
    X = pd.DataFrame(np.random.default_rng(0).normal(size=(90, 3)), columns=["a", "b", "c"])
    y = (X["b"] > 0).astype(int)
    pipeline = make_pipeline(CorrelationSelector(), clone(last)).set_output(transform="pandas")
    search = GridSearchCV(pipeline, {"correlationselector__min_relevance": [0, 0.5]}, cv=3).fit(
        X, y
    )
    assert search.best_score_ > 0.5
    assert permutation_importance(search, X, y, random_state=0).importances_mean.argmax() == 1
