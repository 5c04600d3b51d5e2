import tracemalloc

import numpy as np
import pandas as pd
import pytest
from sklearn.exceptions import ConvergenceWarning

import helpers
from helpers import GradientDescentRegressor, gradient_descent
from helpers.teaching.lines import half_mse, scale_like, with_ones


def bowl(w):
    return w @ w / 2, w


def least_squares(X, y):
    centred = (X - X.mean(axis=0)) / np.maximum(X.std(axis=0), 1e-9)
    return centred @ np.linalg.lstsq(centred, y - y.mean(), rcond=1e-12)[0] + y.mean()


@pytest.mark.parametrize("seed", range(10))
def test_the_gradient_matches_finite_differences(seed):
    rng = np.random.default_rng(seed)
    function, w = half_mse(rng.normal(size=(17, 4)), rng.normal(size=17)), rng.normal(size=4)
    slopes = [(function(w + h)[0] - function(w - h)[0]) / 2e-5 for h in 1e-5 * np.eye(4)]
    np.testing.assert_allclose(function(w)[1], slopes, atol=1e-8)


def test_the_path_does_not_depend_on_the_row_count():
    once, often = (
        gradient_descent(
            half_mse(with_ones([-1, 0, 1] * k), [1, 3, 5] * k),
            [0, 0],
            learning_rate=0.5,
            max_steps=9,
        )
        for k in (1, 100)
    )
    np.testing.assert_allclose(once.weights, often.weights)
    np.testing.assert_allclose(once.weights[1], [1.5, 2 / 3])


def test_integer_starting_weights():
    function = half_mse(with_ones([-1, 0, 1]), [0, 0.5, 1])
    descent = gradient_descent(function, [0, 0], learning_rate=0.5, max_steps=500)
    np.testing.assert_allclose(descent.weights[-1], [0.5, 0.5], atol=1e-7)


def test_new_rows_are_scaled_with_the_training_statistics():
    scaled = scale_like(pd.DataFrame({"a": [1, 3]}), pd.DataFrame({"a": [10, 20]}))
    assert list(scaled["a"]) == [8, 18]


@pytest.mark.parametrize(
    ("rate", "outcome", "steps"),
    [(1, "converged", 1), (0.01, "out of steps", 50), (3, "diverged", 10)],
)
def test_outcomes(rate, outcome, steps):
    descent = gradient_descent(bowl, [1], learning_rate=rate, max_steps=50)
    assert (descent.outcome, descent.steps) == (outcome, steps)
    np.testing.assert_allclose(descent.weights[:, 0], (1.0 - rate) ** np.arange(steps + 1))
    np.testing.assert_allclose(descent.losses, descent.weights[:, 0] ** 2 / 2)


def test_momentum_keeps_part_of_the_last_step():
    descent = gradient_descent(bowl, [8], learning_rate=0.25, momentum=0.5, max_steps=2)
    assert list(descent.weights[:, 0]) == [8, 6, 3.5]


@pytest.mark.parametrize(
    ("function", "settings", "cause"),
    [
        (bowl, {"learning_rate": 0}, "learning_rate"),
        (bowl, {"momentum": 1}, "momentum"),
        (bowl, {"max_steps": 2.5}, "max_steps"),
        (lambda w: (0, [1]), {}, "one slope for each weight"),
        (lambda w: (np.nan, w), {}, "NaN"),
    ],
)
def test_the_loop_refuses(function, settings, cause):
    with pytest.raises(ValueError, match=cause):
        gradient_descent(function, [1, 1], **{"learning_rate": 0.1, "max_steps": 5} | settings)


@pytest.mark.parametrize("shape", [(200, 5), (30, 30), (8, 60), (2, 1)])
@pytest.mark.parametrize("seed", range(8))
def test_least_squares_in_any_units_with_duplicate_columns(shape, seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=shape) + seed * rng.normal(size=(shape[0], 1))
    y = X @ rng.normal(size=shape[1]) + rng.normal(size=shape[0])
    given = np.column_stack([X, X[:, 0], X.sum(axis=1)]) + 1000 * rng.normal(size=shape[1] + 2)
    given *= 10.0 ** rng.integers(-25 * seed - 3, 25 * seed + 3, given.shape[1])
    unit = 10.0 ** rng.integers(-20, 20)
    predicted = GradientDescentRegressor().fit(given, y * unit).predict(given) / unit
    np.testing.assert_allclose(predicted, least_squares(X, y), rtol=0, atol=1e-6 * y.std())


@pytest.mark.parametrize("name", ["boston", "breast_cancer", "california"])
def test_least_squares_on_the_real_tables(name):
    table = getattr(helpers, f"load_{name}")().select_dtypes("number").to_numpy()
    X, y = table[:, :-1], table[:, -1]
    model = GradientDescentRegressor().fit(X, y)
    np.testing.assert_allclose(model.predict(X), least_squares(X, y), rtol=0, atol=1e-6 * y.std())
    assert model.loss_curve_[-1] == pytest.approx(helpers.mse(y, model.predict(X)) / 2)


@pytest.mark.parametrize("constant", [5, 0.1])
@pytest.mark.parametrize("copies", [1, 5])
def test_weights_are_in_the_datas_units_and_a_constant_gets_none(constant, copies):
    X = [[constant] * copies + [x] for x in (1000, 2000, 3000)]
    model = GradientDescentRegressor().fit(X, [3, 5, 7])
    assert not model.coef_[:-1].any()
    assert (model.coef_[-1], model.intercept_) == pytest.approx((0.002, 1))
    assert model.predict([[constant] * copies + [9000]]) == pytest.approx([19])


def test_nothing_to_learn_gives_the_mean():
    assert GradientDescentRegressor().fit([[1], [1]], [2, 4]).predict([[7]]) == [3]
    assert GradientDescentRegressor().fit([[1], [2]], [4, 4]).predict([[7]]) == [4]


def test_a_full_set_of_dummies_is_fine():
    X = np.eye(3)[[0, 0, 1, 2, 2]]
    predicted = GradientDescentRegressor().fit(X, [1, 3, 5, 6, 8]).predict(X)
    np.testing.assert_allclose(predicted, [2, 2, 5, 7, 7], atol=1e-6)


@pytest.mark.parametrize("last_year", [1995, 2019])
def test_nearly_dependent_columns_are_named(last_year):
    year = np.arange(1990.0, last_year + 1)
    X = pd.DataFrame({"rain": np.sin(year), "year": year, "square": year**2, "cube": year**3})
    with pytest.raises(ValueError, match="Columns 'year', 'square', 'cube' are nearly dependent"):
        GradientDescentRegressor().fit(X, np.cos(year))


def test_a_rate_too_high_names_the_limit():
    with pytest.raises(ValueError, match=r"largest stable rate is 1\."):
        GradientDescentRegressor(learning_rate=1.1).fit([[1, 2], [2, 4], [3, 6]], [1, 2, 4])


def test_running_out_of_steps_warns():
    with pytest.warns(ConvergenceWarning, match="after 3 steps"):
        GradientDescentRegressor(learning_rate=0.01, max_steps=3).fit([[1], [2]], [1, 2])


@pytest.mark.parametrize("momentum", [0, 0.5, 0.95])
def test_momentum_with_no_rate_takes_half_the_stable_limit(momentum):
    X, y = np.array([[1.0, 2], [2, 1], [3, 5], [4, 4]]), np.array([1.0, 0, 4, 2])
    model = GradientDescentRegressor(momentum=momentum).fit(X, y)
    steepest = 1 + np.corrcoef(X.T)[0, 1]
    assert (model.learning_rate_, model.momentum_) == pytest.approx(
        ((1 + momentum) / steepest, momentum)
    )
    np.testing.assert_allclose(model.predict(X), least_squares(X, y), atol=1e-6)


def test_a_long_descent_takes_only_a_few_times_the_tables_memory():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(240, 200)) + 2 * rng.normal(size=(240, 1))
    tracemalloc.start()
    model = GradientDescentRegressor().fit(X, rng.normal(size=240))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert model.n_iter_ > 2000
    # Keeping the path would add 8 tables. From NumPy 2.5 on, LAPACK's own space is counted too.
    assert peak < 6 * X.nbytes


@pytest.mark.parametrize("unit", [1, -1, 1e-295, 1e-200, 1e16, 2.0**70, 1e300])
def test_a_column_that_differs_only_by_round_off_gets_no_weight(unit):
    x, column = np.arange(6.0), unit * np.array([0.3, 0.3, 0.1 + 0.2] * 2)
    assert np.ptp(column) > 0
    model = GradientDescentRegressor().fit(np.column_stack([column, x]), x**2)
    assert list(model.coef_) == [0, pytest.approx(5)]


def test_the_total_of_shares_is_a_constant_as_a_column_and_as_a_target():
    amounts = np.random.default_rng(0).random((5000, 30))
    total = sum((amounts / amounts.sum(axis=1, keepdims=True)).T)
    assert not GradientDescentRegressor().fit(total[:, None], amounts[:, 0]).coef_.any()
    assert not GradientDescentRegressor().fit(amounts, total).coef_.any()


@pytest.mark.parametrize(
    ("offset", "step"),
    [(1e9, 1e-3), (1.7e9, 1e-5), (1e15, 1), (-9e15, 1), (1.7e18, 1e6), (0, 1e-200)],
)
def test_small_real_steps_on_a_large_offset_are_kept(offset, step):
    x = offset + step * np.array([0, 1, 1, 0])
    model = GradientDescentRegressor().fit(x[:, None], [0, 1, 1, 0])
    assert model.coef_ == pytest.approx([1 / np.ptp(x)], rel=1e-6, abs=0)
