import pickle

import numba
import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from helpers import ForestClassifier, ForestRegressor, TreeClassifier, TreeRegressor, loops
from helpers.preparing import prepare
from tree_engine.sorting import MANY_ROWS
from tree_engine.sorting import sort_rows as compiled_sort
from tree_engine.tables import table_for_forest, table_for_one_tree


@numba.njit
def sort_rows(rows, ranks, out, room, places):
    compiled_sort(rows, ranks, out, room, places)  # From Python it would run uncompiled.


def impurity(targets, counts):
    """Size times variance, which is size times Gini impurity if the targets are one-hot."""
    return counts @ ((targets - counts @ targets / counts.sum()) ** 2).sum(axis=1)


def cost(goes_left, targets, counts):
    return sum(impurity(targets[side], counts[side]) for side in (goes_left, ~goes_left))


def lowest_cost(X, targets, counts, min_leaf):
    splits = [x <= value for x in X.T for value in np.unique(x)]
    allowed = [left for left in splits if min_leaf <= left.sum() <= len(X) - min_leaf]
    return min((cost(left, targets, counts) for left in allowed), default=np.inf)


def nodes_with_rows(tree, X, rows):
    to_do = [(0, rows)]
    while to_do:
        number, rows = to_do.pop()
        node = tree.nodes_[number]
        goes_left = X[rows, node["feature"]] <= node["threshold"]
        yield number, rows, goes_left
        if node["threshold"] < np.inf:
            to_do += [(node["left"], rows[goes_left]), (node["left"] + 1, rows[~goes_left])]


def make_columns(kind, shape, rng):
    X = rng.normal(size=shape)
    kinds = {"distinct": X, "repeated": X.round(), "mostly 0": (X - 1).clip(0).round(1)}
    return (kinds | {"0/1": np.float64(X > [-1, 0, 1])})[kind]


WAYS = ["kept lists", "sorted on demand", "buckets"]


def force(way, monkeypatch):
    """Force one of the three ways to search a node. The search itself is the real one."""
    monkeypatch.setattr("tree_engine.tables.keeping_is_cheaper", lambda *_: way == "kept lists")
    large = 2 if way == "buckets" else 10**9
    monkeypatch.setattr("tree_engine.tables.large_node", lambda *_: large)


@pytest.fixture(params=WAYS)
def sorting(request, monkeypatch):
    force(request.param, monkeypatch)


@pytest.mark.parametrize("kind", ["distinct", "repeated", "mostly 0", "0/1"])
def test_every_way_grows_one_tree(kind, monkeypatch):
    rng = np.random.default_rng(0)
    X, y, leaves = make_columns(kind, (2 * MANY_ROWS, 3), rng), rng.normal(size=3000), []
    for way in WAYS:
        force(way, monkeypatch)
        tree = TreeRegressor(min_samples_leaf=5, max_depth=4, random_state=0).fit(X, y)
        leaves.append(list(tree.apply(X)))
        table = table_for_one_tree(*prepare(TreeRegressor(), X, y)[:4])
        assert (table.large_node < len(X)) == (way == "buckets")
        if way == "kept lists":
            np.testing.assert_array_equal(table.sorted_rows, np.argsort(X.T, kind="stable"))
    assert leaves[0] == leaves[1] == leaves[2]


@pytest.mark.parametrize("target", ["noise", "heavy tails", "outliers", 2, 3, 10, "rare"])
@pytest.mark.parametrize("seed", range(12))
def test_no_split_hides_inside_a_bucket(target, seed, monkeypatch):
    """Buckets here hold many values, and in noise the best split is seldom at an edge."""
    force("buckets", monkeypatch)
    rng, n = np.random.default_rng(seed), 700
    X, min_leaf = rng.normal(size=(n, 2)).round([9, 2, 1][seed % 3]), [1, 1, 4, 37][seed % 4]
    amounts = {"noise": rng.normal(size=n), "heavy tails": rng.standard_cauchy(n)}
    amounts["outliers"] = rng.normal(size=n) - 1e3 * (X[:, 0] == np.sort(X[:, 0])[-2])
    if target in amounts:
        y, kind = amounts[target], ForestRegressor
        targets = y[:, None]
    else:
        y = (rng.random(n) < 0.03) * 1 if target == "rare" else rng.integers(target, size=n)
        targets, kind = np.eye(y.max() + 1)[y], ForestClassifier
    forest = kind(1, max_depth=2, max_features=None, min_samples_leaf=min_leaf, random_state=seed)
    [tree] = forest.fit(X, y).estimators_
    counts = loops.bootstrap_counts(n, tree.random_state)[0]
    assert tree.get_n_leaves() > 1
    for number, rows, goes_left in nodes_with_rows(tree, X, np.flatnonzero(counts)):
        assert len(rows) >= min_leaf
        if tree.nodes_[number]["threshold"] < np.inf:
            here = targets[rows], counts[rows]
            best = lowest_cost(X[rows], *here, min_leaf)
            assert cost(goes_left, *here) == pytest.approx(best, rel=1e-10, abs=1e-9)


def test_ranking_features_as_they_are_drawn_changes_nothing(monkeypatch):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(60, 400)).round(1), rng.normal(size=60)
    tree = TreeRegressor(max_features="sqrt", random_state=0)
    prepared = prepare(tree, X, y)[:4]
    assert not table_for_one_tree(*prepared).ranked.any()
    assert table_for_forest(*prepared, slice(None)).ranked.all(), "a shared table is never changed"
    late = tree.fit(X, y).nodes_
    monkeypatch.setattr("tree_engine.tables.SHORT", 0)
    np.testing.assert_array_equal(tree.fit(X, y).nodes_, late)


@pytest.mark.parametrize("n_classes", [0, 2, 5])
@pytest.mark.parametrize("kind", ["distinct", "repeated", "mostly 0", "0/1"])
@pytest.mark.parametrize("seed", range(4))
def test_no_split_beats_the_chosen_one(sorting, n_classes, kind, seed):
    rng = np.random.default_rng(seed)
    X, min_leaf, bootstrap = make_columns(kind, (70, 3), rng), 1 + seed // 2 * 2, seed % 2 == 0
    y = rng.permutation(70) % n_classes if n_classes else rng.normal(size=70)
    targets = np.eye(n_classes)[y] if n_classes else y[:, None]
    forest = (ForestClassifier if n_classes else ForestRegressor)(
        1, max_features=None, min_samples_leaf=min_leaf, bootstrap=bootstrap, random_state=seed
    )
    [tree] = forest.fit(X, y).estimators_
    counts = loops.bootstrap_counts(70, tree.random_state)[0] if bootstrap else np.ones(70)
    gains = np.zeros(3)
    for number, rows, goes_left in nodes_with_rows(tree, X, np.flatnonzero(counts)):
        node, here = tree.nodes_[number], (targets[rows], counts[rows])
        mean = np.average(targets[rows], axis=0, weights=counts[rows])
        assert node["size"] == counts[rows].sum()
        assert len(rows) >= min_leaf
        assert node["answer"] == pytest.approx(mean.argmax() if n_classes else mean[0])
        best = lowest_cost(X[rows], *here, min_leaf)
        if node["threshold"] == np.inf:
            assert best == np.inf or impurity(*here) < 1e-20
            if n_classes:
                assert tree.predict_proba(X[rows[:1]])[0] == pytest.approx(mean)
        else:
            assert cost(goes_left, *here) == pytest.approx(best, abs=1e-9)
            gains[node["feature"]] += impurity(*here) - best
    assert tree.feature_importances_ == pytest.approx(gains / gains.sum())


@pytest.mark.parametrize("n", [1, 5, 16, 17, 100, 1500, 1501, 6000])
@pytest.mark.parametrize("n_ranks", [1, 2, 50, 5000, 2**31])
def test_sorting_on_demand_is_stable(n, n_ranks):
    rng = np.random.default_rng(n)
    ranks = (7 + rng.integers(n_ranks, size=6000)).astype(np.uint32)
    rows, out = np.sort(rng.permutation(6000)[:n]).astype(np.uint32), np.empty(n, np.uint32)
    sort_rows(rows, ranks, out, np.empty((2, n), np.int64), np.empty(2**11, np.uint32))
    np.testing.assert_array_equal(out, rows[np.argsort(ranks[rows], kind="stable")])


@pytest.mark.parametrize("n_classes", [0, 2, 4])
@pytest.mark.parametrize("seed", range(4))
def test_trees_equal_scikit_learns_node_by_node(n_classes, seed):
    rng = np.random.default_rng(seed)
    X = np.column_stack([rng.permutation(3000) for _ in range(4)]) / 1024  # Exact in float32.
    y = np.sin(2 * X).sum(axis=1) + 2 * rng.normal(size=3000)
    types = TreeRegressor, DecisionTreeRegressor
    if n_classes:
        y, types = (
            y.argsort().argsort() * n_classes // 3000,
            (TreeClassifier, DecisionTreeClassifier),
        )
    ours, theirs = (tree(min_samples_leaf=100, max_depth=4).fit(X, y) for tree in types)
    to_do, other = [(0, 0)], theirs.tree_
    while to_do:
        i, j = to_do.pop()
        node = ours.nodes_[i]
        assert node["size"] == other.n_node_samples[j]
        if other.children_left[j] >= 0:
            assert (node["feature"], node["threshold"]) == (other.feature[j], other.threshold[j])
            to_do.append((node["left"], other.children_left[j]))
            to_do.append((node["left"] + 1, other.children_right[j]))
    assert (ours.get_depth(), ours.get_n_leaves()) == (theirs.get_depth(), theirs.get_n_leaves())
    np.testing.assert_allclose(ours.predict(X + 0.001), theirs.predict(X + 0.001))


@pytest.mark.parametrize("seed", range(8))
def test_a_constant_feature_is_passed_over(seed):
    X = [[5, 1], [5, 2], [5, 3], [5, 4]]
    root = TreeClassifier(max_features=1, random_state=seed).fit(X, [0, 0, 1, 1]).nodes_[0]
    assert (root["feature"], root["threshold"]) == (1, 2.5)


def test_equal_rows_make_one_leaf_and_a_tie_goes_to_the_first_class():
    tree = TreeClassifier().fit([[1], [1], [1]], ["a", "a", "b"])
    assert (tree.get_n_leaves(), tree.predict([[1]])[0]) == (1, "a")
    assert TreeClassifier().fit([[1], [1]], ["b", "a"]).predict([[1]]) == ["a"]


def test_xor_is_fitted_though_no_first_split_gains():
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    assert list(TreeClassifier(max_depth=2).fit(X, y).predict(X)) == y


@pytest.mark.parametrize(
    ("low", "high"),
    [(1, 1 + 2**-52), (1 + 2**-52, 1 + 2**-51), (1e308, 1.7e308), (-1.7e308, 1.7e308), (0, 5e-324)],
)
def test_neighbouring_and_huge_floats_are_separated(low, high):
    tree = TreeClassifier().fit([[low], [high]], [0, 1])
    assert low <= tree.nodes_[0]["threshold"] < high
    assert list(tree.predict([[low], [high]])) == [0, 1]


@pytest.mark.parametrize(
    ("offset", "unit"), [(0, 1e-9), (0, 1e-250), (0, 1e140), (1e9, 1), (1e15, 1)]
)
def test_tiny_and_offset_targets(offset, unit):
    X, y = [[1], [2], [3], [4]], offset + unit * np.array([0, 0, 1, 1])
    np.testing.assert_array_equal(TreeRegressor(max_depth=1).fit(X, y).predict(X), y)


def test_min_samples_split():
    X, y = np.arange(10)[:, None], np.arange(10)
    sizes = [TreeRegressor(min_samples_split=m).fit(X, y).get_n_leaves() for m in (10, 11, 1.0)]
    assert sizes == [2, 1, 2]


def test_a_very_deep_tree_fits_and_pickles():
    X, y = np.arange(1500)[:, None], np.arange(1500) % 2
    tree = pickle.loads(pickle.dumps(TreeClassifier().fit(X, y)))
    np.testing.assert_array_equal(tree.predict(X), y)


@pytest.mark.parametrize(("share", "smallest"), [(0.1, 3), (0.11, 4), (0.5, 15)])
def test_a_fractional_min_samples_leaf_is_rounded_up(share, smallest):
    X, y = np.arange(30)[:, None], 2.0 ** np.arange(30)
    sizes = np.bincount(TreeRegressor(min_samples_leaf=share).fit(X, y).apply(X))
    assert sizes[sizes > 0].min() == smallest


@pytest.mark.parametrize(("setting", "n_drawn"), [("sqrt", 6), ("log2", 5), (0.1, 4), (7, 7)])
def test_how_many_features_are_drawn(setting, n_drawn):
    """The root takes the one perfect feature whenever it is drawn: n_drawn times in 40."""
    X = np.random.default_rng(0).normal(size=(40, 40))
    assert prepare(TreeRegressor(max_features=setting), X, X[:, 0])[3].max_features == n_drawn
    forest = ForestClassifier(6000, max_depth=1, max_features=setting, random_state=0)
    roots = [tree.nodes_[0]["feature"] for tree in forest.fit(X, X[:, 0] > 0).estimators_]
    assert 40 * np.mean(np.equal(roots, 0)) == pytest.approx(n_drawn, abs=0.5)
