"""Our forests beside scikit-learn's and, where it is installed, scikit-learn-intelex's."""

import importlib.util
import os
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.datasets import load_digits, make_classification, make_friedman1
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

import helpers
from benchmarks.timing import leads, race, show

Data = tuple[np.ndarray, np.ndarray]
Rows = Iterator[dict[str, str]]
SEEDS, SEEDS_IF_LARGE = 5, 2
LARGE = 10_000_000  # Rows times trees. There the seed hardly matters, and a peer takes a minute.


def real(load: Callable[[], pd.DataFrame]) -> Data:
    table = load()
    y = table.iloc[:, -1].to_numpy()
    return table.iloc[:, :-1].to_numpy(float), y if y.dtype == float else pd.factorize(y)[0]


def made_up(n_rows: int, n_features: int, n_informative: int, n_classes: int = 2) -> Data:
    return make_classification(
        n_rows * 5 // 4,
        n_features,
        n_informative=n_informative,
        n_classes=n_classes,
        random_state=1,
    )


def mostly_zeros() -> Data:
    rng = np.random.default_rng(1)
    X = (rng.random((25_000, 200)) < 0.05).astype(float)
    return X, (X @ rng.normal(size=200) + rng.normal(size=len(X)) > 0).astype(int)


TABLES: dict[str, Callable[[], Data]] = {
    "Boston": partial(real, helpers.load_boston),
    "breast cancer": partial(real, helpers.load_breast_cancer),
    "California": partial(real, helpers.load_california),
    "100,000 × 30": partial(made_up, 100_000, 30, 10),
    "2,000 × 1,000": partial(made_up, 2_000, 1_000, 20),
    "ten classes, 20,000 × 30": partial(made_up, 20_000, 30, 15, 10),
    "0/1 columns, 20,000 × 200": mostly_zeros,
    "digits": partial(load_digits, return_X_y=True),
}


def split(data: Data) -> list[np.ndarray]:
    return [np.ascontiguousarray(a) for a in train_test_split(*data, test_size=0.2, random_state=0)]


def rivals(X: np.ndarray, y: np.ndarray, n_trees: int = 100, **settings: Any) -> dict[str, Any]:
    """Warmed-up forests with the same settings."""
    task = "Regressor" if y.dtype == float else "Classifier"
    kinds = {"ours": getattr(helpers, f"Forest{task}")}
    for name, package in [("scikit-learn", "sklearn"), ("intelex", "sklearnex")]:
        if importlib.util.find_spec(package):
            kinds[name] = getattr(
                importlib.import_module(f"{package}.ensemble"), f"RandomForest{task}"
            )
    for kind in kinds.values():
        kind(n_estimators=2, n_jobs=1).fit(X[:200], y[:200]).predict(X[:9])
    return {
        name: kind(n_estimators=n_trees, n_jobs=1, random_state=0, **settings)
        for name, kind in kinds.items()
    }


def fit_row(label: str, data: Data, n_trees: int = 100, **settings: Any) -> dict[str, str]:
    X, X_held, y, y_held = split(data)
    models = rivals(X, y, n_trees, **settings)
    times = race({name: partial(model.fit, X, y) for name, model in models.items()})
    cells = {}
    for name, model in models.items():
        scores = [model.score(X_held, y_held)]
        for seed in range(1, SEEDS if len(X) * n_trees < LARGE else SEEDS_IF_LARGE):
            # These are not timed, so they may use every core.
            model.set_params(random_state=seed, n_jobs=os.cpu_count())
            scores.append(model.fit(X, y).score(X_held, y_held))
        cells[name] = f"{show(times[name])} ({np.mean(scores):.3f})"
    return {"Data": label, **cells, **leads(times)}


def fit() -> Rows:
    for label, make in TABLES.items():
        yield fit_row(label, make())


def rows() -> Rows:
    for n_rows in (10_000, 100_000, 1_000_000):
        yield fit_row(f"{n_rows:,} × 20", made_up(n_rows, 20, 10), n_trees=10)


def shapes() -> Rows:
    rng = np.random.default_rng(2)
    X, y = make_friedman1(125_000, 30, noise=1, random_state=2)
    yield fit_row("three classes, 60,000 × 50", made_up(60_000, 50, 15, 3), 10)
    yield fit_row("regression, a third of 30 features", (X, y), 10, max_features=10)
    yield fit_row("the same, heavy tails", (X, np.exp(y / 3)), 10, max_features=10)
    X = rng.lognormal(size=(250_000, 12)).round(1)
    rare = X[:, 0] * X[:, 1] * rng.random(len(X)) > 10
    yield fit_row("skewed and rounded, one rare class, 200,000 × 12", (X, rare.astype(int)), 10)
    X = rng.poisson(rng.uniform(0.1, 5, 80), (50_000, 80)).astype(float)
    yield fit_row("counts, five classes, 40,000 × 80", (X, (X[:, :5] + X[:, 5:10]).argmax(1)), 10)
    X = rng.normal(size=(62_500, 25))
    yield fit_row("pure noise, 50,000 × 25", (X, rng.integers(2, size=len(X))), 10)


def one_tree() -> Rows:
    def fit_and_predict(tree: Any, X: np.ndarray, y: np.ndarray) -> None:
        tree.fit(X, y).predict(X)

    wide = np.random.default_rng(1).normal(size=(100, 20_001))
    jobs: dict[str, tuple[Data, dict[str, Any]]] = {
        "Boston, depth 3": (TABLES["Boston"](), {"max_depth": 3}),
        "100 × 20,000, square root": ((wide[:, 1:].copy(), wide[:, 0]), {"max_features": "sqrt"}),
    }
    kinds = {"ours": helpers.TreeRegressor, "scikit-learn": DecisionTreeRegressor}
    for label, (data, settings) in jobs.items():
        trees = {name: kind(random_state=0, **settings) for name, kind in kinds.items()}
        times = race({name: partial(fit_and_predict, tree, *data) for name, tree in trees.items()})
        yield {"Data": label, **{name: show(t) for name, t in times.items()}, **leads(times)}


def predict() -> Rows:
    for label in (
        "Boston",
        "breast cancer",
        "California",
        "ten classes, 20,000 × 30",
        "0/1 columns, 20,000 × 200",
    ):
        X, X_held, y, _ = split(TABLES[label]())
        models = {name: model.fit(X, y) for name, model in rivals(X, y).items()}
        for n_rows in (1, 100, 100_000):
            new = X_held[np.random.default_rng(0).integers(len(X_held), size=n_rows)]
            times = race({name: partial(model.predict, new) for name, model in models.items()})
            cells = {name: show(seconds) for name, seconds in times.items()}
            yield {"Data": label, "Rows": f"{n_rows:,}", **cells, **leads(times)}


def cores() -> Rows:
    X, y = TABLES["California"]()
    times = race(
        {f"n_jobs={n}": partial(helpers.ForestRegressor(n_jobs=n).fit, X, y) for n in (1, 2)}
    )
    cells = {name: show(seconds) for name, seconds in times.items()}
    yield {"Data": "California", **cells, "×": f"{times['n_jobs=1'] / times['n_jobs=2']:.2f}"}


def memory() -> Rows:
    for label in list(TABLES)[2:]:
        X, _, y, _ = split(TABLES[label]())
        model = rivals(X, y, n_trees=10)["ours"]
        tracemalloc.start()  # It sees numba's arrays as well as NumPy's.
        model.fit(X, y)
        trees, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        yield {
            "Data": label,
            "Peak beyond the trees, in sizes of X": f"{(peak - trees) / X.nbytes:.1f}",
        }
