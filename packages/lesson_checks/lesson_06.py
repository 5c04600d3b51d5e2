"""The exercises of lesson 6."""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import forests
from lesson_checks.cases import NO_FAULT, Exercise
from lesson_checks.checker import Checker
from lesson_checks.inputs import (
    size,
)


def recall(truth: Array, alarm: Array) -> float:
    caught = np.sum(truth & alarm)
    return caught / np.sum(truth)


def oob_error(votes: Array, in_bag: Array, y: Array) -> float:
    wrong = []
    for i in range(len(y)):
        judges = votes[~in_bag[:, i], i]
        if len(judges) > 0:
            says_malignant = judges.mean() > 0.5
            wrong.append(says_malignant != y[i])
    return np.mean(wrong)


def crowd(n_voters: int, p: float) -> float:
    from math import comb

    chance = 0.0
    for k in range(n_voters // 2 + 1, n_voters + 1):
        chance = chance + comb(n_voters, k) * p**k * (1 - p) ** (n_voters - k)
    return chance


OWN_SEED = "every call gives the same draw. Use the `rng` that you are given, and make no other."
NO_SEED = "one seed must give one result. Draw with the `rng` that you are given."


def fault_in_bootstrap(bootstrap: Callable, n_rows: int, rng: Generator) -> str:
    twin = copy.deepcopy(rng)
    samples = np.array([bootstrap(n_rows, rng) for _ in range(200)])
    if samples.shape != (200, n_rows):
        return f"return {n_rows} row numbers: as many as the table has rows."
    if samples.dtype.kind not in "iu":
        return "row numbers are whole numbers."
    if (samples == samples[0]).all():
        return OWN_SEED
    if set(samples.flat) != set(range(n_rows)):
        return f"every row number from 0 to {n_rows - 1} must be possible, and no other."
    share = np.mean([len(set(sample)) for sample in samples]) / n_rows
    if share == 1:
        return "no row ever comes up twice. Draw with replacement."
    if abs(share - (1 - (1 - 1 / n_rows) ** n_rows)) > 0.05:
        return "each draw must give every row the same chance."
    return NO_FAULT if list(bootstrap(n_rows, twin)) == list(samples[0]) else NO_SEED


def fault_in_draw(split: Callable, X: Array, y: Array, max_features: int, rng: Generator) -> str:
    twin, n_features = copy.deepcopy(rng), X.shape[1]
    own_best = [(j, forests.fast_best_split(X[:, [j]], y)[1]) for j in range(n_features)]  # type: ignore[index]
    splits = [tuple(split(X, y, max_features, rng)) for _ in range(60)]
    if any(found not in own_best for found in splits):
        return "return (feature, threshold), where feature is a column of X, not of X[:, drawn]."
    if split(np.ones_like(X), y, max_features, rng) is not None:
        return "when no split is found, return None."
    if len(set(splits)) == 1:
        return "it always picks one feature. Draw max_features of them afresh, with `rng`."
    # The weakest max_features - 1 can never be the best of a draw that has no repeats.
    own_best.sort(key=lambda best: forests.gain(y, X[:, best[0]] <= best[1]))
    everything = {tuple(split(X, y, n_features, rng)) for _ in range(20)}
    if set(splits) & set(own_best[: max_features - 1]) or everything != {own_best[-1]}:
        return "draw max_features different features, with replace=False, and take their best."
    again = [tuple(split(X, y, max_features, twin)) for _ in range(15)]
    return NO_FAULT if again == splits[:15] else NO_SEED


def depth(tree: dict) -> int:
    return 0 if "answer" in tree else 1 + max(depth(tree["left"]), depth(tree["right"]))


def fault_in_trees(Forest: Any, X: Array, y: Array) -> str:
    """Faults in `fit` that a forest of either kind can have. Column 0 of X decides y."""
    forest = Forest(9, 1, 1, 0)
    if forest.fit(X, y) is not forest:
        return "`fit` must end with `return self`."
    if len(forest.fit(X, y).trees) != 9:
        return "after every `fit`, `self.trees` must be a list of n_trees trees."
    if (
        max(map(depth, forest.trees)) != 1
        or max(map(depth, Forest(5, 2, 1, 0).fit(X, y).trees)) != 2
    ):
        return "give `grow` the forest's own `self.max_depth`."
    if len({tree.get("feature") for tree in Forest(20, 1, 1, 0).fit(X, y).trees}) == 1:
        return "every tree starts with the same feature. Give `grow` `self.find_split`."
    if len({str(tree) for tree in Forest(9, 0, 1, 0).fit(X, y).trees}) == 1:
        return "every tree has the same rows. Draw a bag for each, and use it for the targets too."
    if str(Forest(3, 1, 1, 0).fit(X, y).trees) != str(Forest(3, 1, 1, 0).fit(X, y).trees):
        return "one seed must give one forest. Draw the bags with `self.rng`."
    return NO_FAULT


def fault_in_forest(Forest: Any, X: Array, y: Array) -> str:
    if (fault := fault_in_trees(Forest, X, y)) != NO_FAULT:
        return fault
    forest = Forest(5, 2, 1, 0).fit(X, y)
    predicted = forest.predict(X + 0.3)
    if list(forest.classes) != sorted(set(y)):
        return "`self.classes` must be np.unique(y)."
    if not isinstance(predicted, np.ndarray) or predicted.shape != y.shape:
        return "`predict` must return a NumPy array with one class for each row."
    if list(predicted) != list(forests.Forest.predict(forest, X + 0.3)):
        return "give each row the class that most of the trees name, from a fresh list of answers."
    if np.mean(Forest(7, 3, 3, 0).fit(X, y).predict(X) == y) < 0.85:
        return "it gets easy rows wrong. Draw len(X) rows, and use the same bag for the targets."
    return NO_FAULT


def draw_classes(rng: Generator) -> tuple:
    X = np.column_stack([rng.permutation(24) for _ in range(3)]).astype(float)
    return X, rng.permutation(["ant", "bee", "cat"])[(X[:, 0] // 8).astype(int)]


def draw_split(rng: Generator) -> tuple:
    """Each feature follows the target less closely than the one before, so that none tie."""
    y = rng.normal(size=60)
    X = y[:, None] + rng.normal(size=(60, 4)) * [0.3, 0.8, 1.5, 3]
    return rng.permutation(X, axis=1).round(3), y.round(3), size(rng, 1, 3), rng


def draw_ballots(rng: Generator) -> tuple:
    in_bag = rng.random((4, 9)) < 0.65
    in_bag[0, 0] = False
    return rng.random((4, 9)) < 0.5, in_bag, rng.random(9) < 0.5


def mask(*values: object) -> Array:
    return np.array(values, dtype=bool)


check = Checker(
    Exercise(
        recall,
        [(mask(1, 1, 1, 1, 0, 0), mask(1, 1, 0, 0, 1, 0))],
        lambda rng: (rng.permutation(13) < size(rng, 3, 9), rng.permutation(13) < size(rng, 3, 9)),
        {
            "that is precision. Divide by the number of real cancers.": (
                "sum(truth)",
                "sum(alarm)",
            ),
            "you divided by all the patients.": ("np.sum(truth)", "len(truth)"),
        },
    ),
    Exercise(
        oob_error,
        [
            (
                mask([0, 1, 1, 1, 0], [0, 0, 0, 0, 0]),
                mask([0, 1, 0, 1, 0], [1, 0, 1, 1, 1]),
                mask(1, 1, 0, 0, 0),
            ),
            (mask([1, 0], [0, 0]), mask([0, 0], [0, 0]), mask(0, 0)),
        ],
        draw_ballots,
        {
            "leave out the rows that have no judge.": ("len(judges) > 0", "True"),
            "count only the rows that have a judge when you divide.": (
                "np.mean(wrong)",
                "np.sum(wrong) / len(y)",
            ),
            "every tree is voting, even on rows that it trained on.": ("~in_bag[:, i]", ":"),
            "the trees that trained on a row are voting. It should be the others.": ("~", ""),
            "that is the accuracy. The error rate is 1 minus that.": ("!=", "=="),
            "a tied vote means benign.": ("> 0.5", ">= 0.5"),
        },
    ),
    Exercise(
        crowd,
        [(3, 0.7)],
        lambda rng: (2 * size(rng, 0, 7) + 1, size(rng, 30, 80) / 100),
        {
            "a majority needs more than half of the voters.": ("// 2 + 1", "// 2"),
            "you left out the case where everyone is right.": ("n_voters + 1", "n_voters"),
        },
    ),
    steps=(
        Exercise(
            forests.bootstrap,
            [(10, np.random.default_rng(0))],
            lambda rng: (size(rng, 11, 50), rng),
            probe=fault_in_bootstrap,
        ),
        Exercise(
            forests.vote,
            [(["cat", "bee", "cat"],), (["cat", "bee", "bee", "cat"],), ([True, False, True],)],
            lambda rng: (rng.choice(["ant", "bee", "cat", "dog"], size(rng)).tolist(),),
            {
                "that is the rarest class.": ("argmax", "argmin"),
                "return the class itself, and not its position.": (
                    "classes[np.argmax(counts)]",
                    "np.argmax(counts)",
                ),
                "a tie goes to the class that is first in sorted order.": (
                    "classes[np.argmax(counts)]",
                    "max(answers, key=answers.count)",
                ),
            },
        ),
        Exercise(forests.random_split, [], draw_split, probe=fault_in_draw),
        Exercise(forests.Forest, [], draw_classes, probe=fault_in_forest),
    ),
)
