"""For each build step, a use of it on inputs that are larger and more varied than its check's.

Two versions that give the same on these, with the same seed, are taken to be equivalent.
"""

import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

from helpers.teaching import forests, lines
from lesson_checks.stand_ins import LeastSquaresLine, MeanGuess, Stump


class FewColumns(LeastSquaresLine):
    def __init__(self, n_used):
        self.n_used = n_used

    def _learn(self, X, y):
        super()._learn(X[:, : self.n_used], y)

    def _answer(self, X):
        return super()._answer(X[:, : self.n_used])


def result_on_larger_inputs(name, step, seed):
    rng = np.random.default_rng(seed)
    n, p, k = rng.integers(30, 90), rng.integers(2, 12), rng.integers(2, 8)
    if seed % 4 == 3:
        n, p = 30, 35
    X = rng.normal(size=(n, 3)) @ rng.normal(size=(3, p)) + rng.normal(size=(n, p))
    X = X.round(rng.choice([0, 3]))  # Whole numbers repeat, and can fall on a threshold.
    w, scale = rng.normal(size=p), rng.choice([0.01, 1, 1000])
    y = (X @ w + 3 * rng.normal(size=n) + rng.choice([-20, 20])) * scale
    groups, new = rng.integers(2 * k + 3, size=n), rng.normal(size=(k, p)).round()
    words, ill = np.array(list("ecabd"))[groups % 5], (y > np.median(y)) * 1.0
    targets = y if seed % 2 else forests.one_hot(words, np.unique(words))
    folds = lines.make_folds(n, k, rng) + lines.make_folds(n, 3, rng)
    models = [MeanGuess(), FewColumns(1), LeastSquaresLine(), Stump()]
    gaps = np.where(rng.random(n) < 0.2, np.nan, y)
    table = pd.DataFrame({"a": gaps, "b": X[:, 0], "c": words, "d": words[::-1]})

    def answers():
        tree = forests.grow(X, targets, k, forests.fast_best_split)
        return [step(tree, row) for row in X + rng.choice([0, 0.5])]

    uses = {
        "rmse": lambda: step(y, X[:, 0]),
        "make_folds": lambda: step(n, k, rng),
        "cross_validate": lambda: step(LeastSquaresLine(), X, y, folds),
        "correlation": lambda: step(X[:, 0], y),
        "apply_rule": lambda: step(X, y, rng.uniform(0, 0.5), rng.uniform(0.2, 0.9)),
        "honest_rmses": lambda: step(
            lambda X, y: list(np.argsort(X.T @ y)[:2]), LeastSquaresLine(), X, y, folds
        ),
        "forward_selection": lambda: step(X, y, min(k, p, 4)),
        "scale_like": lambda: step(X * scale, new),
        "loss": lambda: step(X, y, w),
        "gradient": lambda: step(X, y, w),
        "descend": lambda: step(lambda w: lines.gradient(X, y, w), w, 0.01, n),
        "stable_limit": lambda: step(X * scale),
        "steps_needed": lambda: step(rng.uniform(0.05, 1.95, p), 1.0, 10.0**-k),
        "gain": lambda: step(targets, groups < k),
        "best_split": lambda: step(X[:, :3], y),
        "grow": lambda: step(X, targets, k, forests.fast_best_split),
        "predict_one": answers,
        "sweep": lambda: step(y),
        "bootstrap": lambda: step(n, rng),
        "vote": lambda: [step(list(words[:size])) for size in range(1, n)],
        "random_split": lambda: step(X, targets, min(k, p), rng),
        "Forest": lambda: step(k, 4, 2, seed).fit(X, words).predict(new),
        "AveragingForest": lambda: step(k, 4, 2, seed).fit(X, y).predict(new),
        "permutation_importance": lambda: step(FewColumns(3).fit(X, y), X, y, rng),
        "search": lambda: step(models, X, y),
        "nested_rmses": lambda: step(models, X, y, folds),
        "fill_gaps_like": lambda: step(gaps[:20], gaps[20:]),
        "encode_like": lambda: step(words[:k], words),
        "make_model": lambda: step(["a", "b"], ["c", "d"], Ridge()).fit(table, y).predict(table),
        "splits_by_group": lambda: step(groups, k),
        "splits_by_time": lambda: step(groups, k),
        "powers": lambda: step(X[:, 0], k),
        "ridge_gradient": lambda: step(X, y, w, scale),
        "logistic_loss": lambda: step(X, ill, w / 5),
        "logistic_gradient": lambda: step(X, ill, w / 5),
        "boost": lambda: [each.predict(new) for each in step(X, y, k, 0.3, 3)],
        "replay": lambda: step(y.mean(), [Stump().fit(X, x) for x in X.T], 0.3, new),
    }
    return uses[name]()
