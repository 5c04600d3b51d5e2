"""Rows are paired by position, so pandas labels in another order are refused."""

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import helpers
from helpers.evaluation import fold_rmses

X = pd.DataFrame({"x": np.random.default_rng(0).permutation(20)})
Y = 2 * X["x"] + 1
USES = {
    "selector": lambda X, y: helpers.CorrelationSelector().fit(X, y),
    "line": lambda X, y: helpers.GradientDescentRegressor().fit(X, y),
    "tree": lambda X, y: helpers.TreeClassifier().fit(X, y),
    "forest": lambda X, y: helpers.ForestRegressor(2).fit(X, y),
    "R²": lambda X, y: helpers.TreeRegressor().fit(X, np.array(y)).score(X, y),
    "accuracy": lambda X, y: helpers.ForestClassifier(2).fit(X, np.array(y)).score(X, y),
    "split_data": lambda X, y: helpers.split_data(X, y, 0.5, seed=0),
    "fold_rmses": lambda X, y: fold_rmses(helpers.TreeRegressor(), X, y),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_the_same_labels_in_another_order(use):
    ordered = X.sort_values("x")
    with pytest.raises(ValueError, match=r"y\.loc\[X\.index\].*y\.to_numpy\(\)"):
        use(ordered, Y)
    use(ordered, Y.loc[ordered.index])


@pytest.mark.parametrize("score", [helpers.mse, helpers.rmse, helpers.accuracy])
def test_scores(score):
    with pytest.raises(ValueError, match=r"y_true\.loc\[y_pred\.index\]"):
        score(Y, Y.sort_values())
    with pytest.raises(ValueError, match=r"y_true\.loc\[y_pred\.index\].*y_true\.to_numpy"):
        score(Y.sort_values(), Y)
    assert score(Y.sort_values().to_numpy(), pd.Series(np.sort(Y))) == score(Y, Y)


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_the_default_index_is_no_exception(use):
    with pytest.raises(ValueError, match=r"y\.loc\[X\.index\].*array, pass y\.to_numpy\(\)"):
        use(X, Y.sort_values())
    use(X, Y.sort_values().loc[X.index])
    use(pd.DataFrame(np.sort(X, axis=0)), Y.sort_values().to_numpy())


@pytest.mark.parametrize("output", ["default", "pandas"])
def test_scikit_learn_can_pass_on_a_shuffled_table(output):
    shuffled, y = X.sort_values("x"), Y.sort_values()
    steps = StandardScaler(), helpers.CorrelationSelector(), helpers.GradientDescentRegressor()
    pipeline = make_pipeline(*steps).set_output(transform=output)
    search = GridSearchCV(pipeline, {"correlationselector__min_relevance": [0, 0.5]})
    assert search.fit(shuffled, y).score(shuffled, y) == pytest.approx(1)
    assert cross_val_score(pipeline, shuffled, y, error_score="raise") == pytest.approx(1)


@pytest.mark.parametrize(
    "labels",
    [
        range(1, 21),
        range(100, 120),
        list("abcdefghijklmnopqrst"),
        pd.MultiIndex.from_product([range(20)]),
    ],
)
def test_other_labels_pair_by_position(labels):
    ordered = pd.DataFrame(np.sort(X, axis=0), index=labels)
    line = helpers.GradientDescentRegressor().fit(ordered, Y.sort_values())
    assert line.coef_ == pytest.approx([2])


def test_repeated_labels_get_advice_that_keeps_the_rows():
    with pytest.raises(ValueError, match="sort both alike"):
        helpers.mse(pd.Series([1, 2, 3], list("aab")), pd.Series([3, 1, 2], list("baa")))
