import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import joblib
import numba
import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_classification
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

import helpers
from helpers import ForestClassifier, ForestRegressor, TreeClassifier, forest, loops
from tree_engine import growing

X, Y = make_classification(150, 12, n_informative=5, n_classes=3, random_state=0)
X = X.round(1)


def fingerprint(model):
    return b"".join(tree.nodes_.tobytes() for tree in model.estimators_)


def test_each_tree_sees_a_sample_with_replacement():
    rows = np.arange(2000)
    model = ForestRegressor(20, random_state=0).fit(rows[:, None], rows)
    assert all(tree.nodes_[0]["size"] == 2000 for tree in model.estimators_)
    seen = np.array([tree.predict(rows[:, None]) == rows for tree in model.estimators_])
    assert seen.mean() == pytest.approx(1 - 1 / np.e, abs=0.01)
    assert np.abs(np.corrcoef(seen) - np.eye(20)).max() < 0.1


def test_the_bootstrap_is_fair_to_every_row():
    counts = np.array([loops.bootstrap_counts(7, seed)[0] for seed in range(5000)])
    np.testing.assert_allclose(counts.mean(axis=0), 1, atol=0.05)
    np.testing.assert_allclose(counts.var(axis=0), 6 / 7, atol=0.07)


def test_features_are_drawn_evenly_and_at_every_split():
    trees = ForestClassifier(600, max_features=1, random_state=0).fit(X, Y).estimators_
    roots = np.bincount([tree.nodes_[0]["feature"] for tree in trees], minlength=12)
    assert 25 < roots.min() <= roots.max() < 75
    assert min(np.count_nonzero(tree.feature_importances_) for tree in trees) > 6


@pytest.mark.parametrize("n_rows", [1, 7, 150, 9000])
def test_the_forest_is_the_mean_of_ordinary_trees(n_rows):
    new = np.random.default_rng(0).normal(size=(n_rows, 12))
    model = ForestClassifier(6, max_depth=3, n_jobs=2, random_state=0).fit(X, Y)
    assert all(isinstance(tree, TreeClassifier) for tree in model.estimators_)
    shares = sum(tree.predict_proba(new) for tree in model.estimators_) / 6
    np.testing.assert_array_equal(model.predict_proba(new), shares)
    np.testing.assert_array_equal(model.predict(new), shares.argmax(axis=1))
    model = ForestRegressor(6, random_state=0).fit(X, Y)
    np.testing.assert_allclose(
        model.predict(new), sum(t.predict(new) for t in model.estimators_) / 6
    )


@pytest.mark.parametrize("labels", [("B", "M"), (-1, 1), (2, 4), (False, True), ("one", "one")])
@pytest.mark.parametrize("box", [list, np.array, pd.Series, pd.Categorical])
def test_the_same_labels_come_back(labels, box):
    y = [labels[0]] * 9 + [labels[1]] * 9
    model = ForestClassifier(random_state=0).fit(np.arange(18)[:, None], box(y))
    assert list(model.predict([[0], [17]])) == list(labels)
    assert model.predict_proba([[0]]).shape == (1, len(set(labels)))


def test_a_second_fit_forgets_the_first():
    model = ForestRegressor(3).fit([[0], [1]], [0, 0]).fit([[0], [1]], [10, 10])
    assert (len(model.estimators_), model.predict([[0]])[0]) == (3, 10)
    model.set_params(oob_score=True).fit(X, Y).set_params(oob_score=False).fit(X, Y)
    assert not hasattr(model, "oob_score_")


def test_out_of_bag_uses_only_trees_that_never_saw_the_row():
    model = ForestClassifier(4, max_depth=3, oob_score=True, random_state=0).fit(X, Y)
    votes = np.zeros((150, 3))
    for tree in model.estimators_:
        unseen = loops.bootstrap_counts(150, tree.random_state)[0] == 0
        votes[unseen] += tree.predict_proba(X[unseen])
    judged = votes.any(axis=1)
    assert np.isnan(model.oob_decision_function_[~judged]).all()
    assert model.oob_score_ == np.mean(votes[judged].argmax(axis=1) == Y[judged])
    noise = np.random.default_rng(0).normal(size=150)
    assert ForestRegressor(oob_score=True, random_state=0).fit(X, noise).oob_score_ < 0.1


@pytest.mark.parametrize("seed", range(10))
def test_rows_never_out_of_bag_are_left_out(seed):
    model = ForestRegressor(1, oob_score=True, random_state=seed).fit(
        np.arange(6)[:, None], [100] * 6
    )
    unseen = loops.bootstrap_counts(6, model.estimators_[0].random_state)[0] == 0
    np.testing.assert_array_equal(model.oob_prediction_, np.where(unseen, 100, np.nan))
    assert model.oob_score_ == 1


def test_no_row_out_of_bag_is_an_error():
    with pytest.raises(ValueError, match="none is left"):
        ForestRegressor(oob_score=True).fit([[1]], [1])


@pytest.mark.parametrize("backend", ["threading", "loky"])
def test_one_seed_gives_one_forest_for_any_n_jobs(backend):
    alone = ForestClassifier(8, random_state=1).fit(X, Y)
    with joblib.parallel_config(backend):
        together = ForestClassifier(8, n_jobs=2, random_state=1).fit(X, Y)
    assert fingerprint(alone) == fingerprint(together)
    assert fingerprint(alone) != fingerprint(ForestClassifier(8, random_state=2).fit(X, Y))


def test_one_seed_gives_one_forest_without_the_compiler():
    code = """
import hashlib, numpy as np, helpers
X = np.random.default_rng(0).normal(size=(120, 9)).round(2)
X[:, 3:6] = X[:, 3:6] > 1
for kind, y in [("Regressor", X.sum(1)), ("Classifier", X.argmax(1)), ("Classifier", X.sum(1) > 0)]:
    for max_features in (1, None):
        model = getattr(helpers, "Forest" + kind)(2, max_features=max_features, random_state=0)
        parts = [tree.nodes_.tobytes() for tree in model.fit(X, y).estimators_]
        print(hashlib.sha256(b"".join(parts) + model.predict(X + 0.1).tobytes()).hexdigest())
"""
    command = [sys.executable, "-W", "error::RuntimeWarning", "-c", code]
    compiled, plain = (
        subprocess.check_output(command, env=os.environ | {"NUMBA_DISABLE_JIT": off})
        for off in "01"
    )
    assert compiled == plain
    assert len(set(plain.split())) == 6


@pytest.mark.skipif(numba.config.DISABLE_JIT, reason="nothing is compiled")
def test_every_kind_of_array_shares_one_compilation():
    for given in (X, np.asfortranarray(X), X.astype(np.float32), pd.DataFrame(X), X[:, :1], X[:1]):
        ForestRegressor(1).fit(given, Y[: len(given)]).predict(given)
    assert len(growing.grow.signatures) == 1


def test_an_interrupt_stops_after_the_current_tree_and_keeps_the_old_forest(monkeypatch):
    model, grown, grow_tree = ForestRegressor(50, random_state=0).fit(X, Y), [], forest.grow_tree
    before = fingerprint(model)

    def interrupted(*arguments):
        grown.append(grow_tree(*arguments))
        if len(grown) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(forest, "grow_tree", interrupted)
    with pytest.raises(KeyboardInterrupt):
        model.fit(X[:, :2], Y)
    assert (len(grown), fingerprint(model), model.n_features_in_) == (3, before, 12)


@pytest.mark.parametrize(
    ("load", "ours", "theirs"),
    [
        (helpers.load_breast_cancer, ForestClassifier, RandomForestClassifier),
        (helpers.load_boston, ForestRegressor, RandomForestRegressor),
    ],
)
def test_the_tutorial_recipes_score_within_scikit_learns_spread(load, ours, theirs):
    table = load()
    X_train, X_test, y_train, y_test = train_test_split(
        table.iloc[:, :-1], table.iloc[:, -1], test_size=0.2, random_state=42
    )

    def scores(kind):
        models = (kind(10, max_depth=10, max_features=None, random_state=s) for s in range(50))
        return np.array([model.fit(X_train, y_train).score(X_test, y_test) for model in models])

    reference = scores(theirs)
    assert abs(scores(ours).mean() - reference.mean()) < reference.std()


def test_with_pure_leaves_the_probabilities_are_shares_of_the_vote():
    model = ForestClassifier(7, random_state=0).fit(X, Y)
    votes = sum(np.eye(3)[tree.predict(X + 0.3)] for tree in model.estimators_)
    np.testing.assert_array_equal(model.predict_proba(X + 0.3), votes / 7)


def test_a_rare_class_keeps_its_probability_when_leaves_are_large():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(6000, 5))
    y = rng.random(6000) < 1 / (1 + np.exp(3.6 - X[:, 0]))
    ours, theirs = (
        kind(30, min_samples_leaf=20, random_state=0)
        .fit(X[:3000], y[:3000])
        .predict_proba(X[3000:])
        for kind in (ForestClassifier, RandomForestClassifier)
    )
    assert ours[:, 1].mean() == pytest.approx(y.mean(), abs=0.005)
    assert roc_auc_score(y[3000:], ours[:, 1]) == pytest.approx(
        roc_auc_score(y[3000:], theirs[:, 1]), abs=0.03
    )


@pytest.mark.parametrize("min_samples_leaf", [1, 2])
def test_memory_follows_the_nodes_and_not_the_classes(min_samples_leaf):
    X, y = np.random.default_rng(0).normal(size=(1500, 2)), np.arange(1500) % 300
    model = ForestClassifier(1, min_samples_leaf=min_samples_leaf, random_state=0).fit(X, y)
    assert len(pickle.dumps(model)) < 1.5 * model.estimators_[0].nodes_.nbytes


@pytest.mark.parametrize("kind", [TreeClassifier, ForestClassifier])
@pytest.mark.parametrize("box", [np.int64, np.float64, lambda y: np.int64(y).astype(object)])
@pytest.mark.parametrize("n_rows", [300, 20_640])
def test_prices_are_not_taken_for_classes(kind, box, n_rows):
    table = helpers.load_california()[:n_rows]
    dollars = box((100_000 * table.pop("MedHouseVal")).round().to_numpy())
    with pytest.raises(ValueError, match=kind.__name__.replace("Classifier", "Regressor")):
        kind().fit(table, dollars)


def test_many_classes_can_be_given_as_text():
    labels = np.arange(150).astype(str)
    assert list(TreeClassifier().fit(X, labels).predict(X)) == list(labels)


def test_importances_are_the_mean_of_the_trees_and_near_scikit_learns():
    y = 3 * X[:, 0] + X[:, 1]
    model = ForestRegressor(30, random_state=0).fit(X, y)
    each = [tree.feature_importances_ for tree in model.estimators_]
    theirs = RandomForestRegressor(30, random_state=0).fit(X, y).feature_importances_
    np.testing.assert_allclose(model.feature_importances_, np.mean(each, axis=0))
    np.testing.assert_allclose(model.feature_importances_, theirs, atol=0.03)
    assert not ForestRegressor(2).fit(X, np.ones(150)).feature_importances_.any()


def test_the_package_works_where_nothing_can_be_written(tmp_path):
    # A file in the place of each cache folder stops even root.
    ignore = shutil.ignore_patterns("__pycache__")
    package = shutil.copytree(Path(helpers.__file__).parent, tmp_path / "helpers", ignore=ignore)
    (blocked := package / "__pycache__").touch()
    code = """
import helpers, pathlib
assert pathlib.Path(helpers.__file__).parents[1] == pathlib.Path.cwd()
print(helpers.TreeRegressor().fit([[0], [1]], [3, 4]).predict([[1]]))"""
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked))
    said = subprocess.check_output(
        [sys.executable, "-c", code], cwd=tmp_path, env=os.environ | homes
    )
    assert said.strip() == b"[4.]"


def test_putting_similar_rows_together_changes_no_answer(monkeypatch):
    rng = np.random.default_rng(0)
    X, y, answers = rng.normal(size=(2000, 6)), rng.normal(size=2000), []
    for tall in (10**9, 0):
        monkeypatch.setattr(forest, "TALL", tall)
        model = ForestRegressor(
            30, max_features=1, min_samples_leaf=20, oob_score=True, random_state=0
        ).fit(X, y)
        answers.append([*model.predict(X), *model.oob_prediction_, model.oob_score_])
    assert list(forest.similar_rows_together(X, y)) != list(range(2000))
    np.testing.assert_allclose(*answers, atol=1e-12)
