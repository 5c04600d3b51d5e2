from itertools import permutations

import numpy as np
import pandas as pd
import pytest

from helpers import CorrelationSelector, load_boston


def kept(X, y, *limits):
    return set(CorrelationSelector(*limits).fit(X, y).get_feature_names_out())


def test_boston():
    boston = load_boston()
    selector = CorrelationSelector().fit(boston.drop(columns="MEDV"), boston["MEDV"])
    assert list(selector.get_feature_names_out()) == ["PTRATIO", "LSTAT"]
    assert list(selector.explain()["verdict"][:4]) == [
        "kept",
        "redundant: |r| = 0.614 with LSTAT",
        "kept",
        "too weak",
    ]


@pytest.mark.parametrize("order", list(permutations("abc")))
def test_column_order_does_not_matter(order):
    a, c = np.array([1, 1, -1, -1]), np.array([1, -1, 1, -1])
    X = pd.DataFrame({"a": a, "b": a + c, "c": c})[list(order)]
    assert kept(X, 3 * a - 2 * c, 0, 0.7) == {"a", "c"}
    assert kept(X.assign(b=a * 0.1, c=a * 7), a + c) == {"a"}


@pytest.mark.parametrize("constant", [5, 0.1])
def test_a_constant_column_is_never_kept(constant):
    assert kept([[constant, 1], [constant, 2], [constant, 4]], [1, 2, 3], 0, 1) == {"x1"}


def test_keeping_nothing_warns_with_the_strongest():
    with pytest.warns(UserWarning, match="strongest is x1: r = 0.447"):
        assert kept([[1, 1], [-1, 2], [-1, 3], [1, 4]], [0, 1, 0, 1]) == set()


@pytest.mark.parametrize("seed", range(20))
def test_the_rule_holds_in_any_units(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(40, 3)) @ rng.normal(size=(3, 8)) + rng.normal(size=(40, 8))
    y = X[:, 0] + rng.normal(size=40)
    selector = CorrelationSelector(0.2, 0.5).fit(X * 10.0 ** rng.integers(-200, 200, 8), y)
    r, between = np.corrcoef(X.T, y)[-1, :-1], np.abs(np.corrcoef(X.T))
    np.testing.assert_allclose(selector.correlations_, r, atol=1e-11)
    for j in range(8):
        stronger = selector.get_support() & (abs(r) > abs(r[j]))
        assert selector.get_support()[j] == (abs(r[j]) > 0.2 and all(between[j, stronger] <= 0.5))


@pytest.mark.parametrize("unit", [1, 1e-200, 2.0**70])
def test_round_off_correlates_with_nothing(unit):
    noise = unit * np.array([0.3, 0.3, 0.1 + 0.2])
    assert kept(pd.DataFrame({"noise": noise, "x": [1, 2, 4]}), [0, 0, 1], 0, 1) == {"x"}
    with pytest.warns(UserWarning, match="r = 0.000"):
        assert kept([[1], [2], [4]], noise) == set()
