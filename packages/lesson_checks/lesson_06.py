"""The exercises of lesson 6."""

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import forests
from lesson_checks.cases import Exercise
from lesson_checks.checker import Checker
from lesson_checks.forest_faults import fault_in_voting
from lesson_checks.inputs import row_numbers, size
from lesson_checks.random_faults import fault_in_bootstrap, fault_in_draw, ranked_splits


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


def draw_classes(rng: Generator) -> tuple:
    X = row_numbers(rng)
    return X, rng.permutation(["ant", "bee", "cat"])[(X[:, 0] // 8).astype(int)]


def draw_split(rng: Generator, max_features: int) -> tuple:
    """No two features tie, so that a draw has one best feature."""
    while True:
        X, y = rng.normal(size=(12, 4)).round(2), rng.normal(size=12).round(3)
        gains = [gain for gain, _ in ranked_splits(X, y)]
        if np.diff(gains).min() > 0.001:
            return X, y, max_features, *rng.spawn(1)


def draw_ballots(rng: Generator) -> tuple:
    in_bag = rng.random((4, 9)) < 0.65
    in_bag[0, 0] = False
    return rng.random((4, 9)) < 0.5, in_bag, rng.random(9) < 0.5


def mask(*values: object) -> Array:
    return np.array(values, dtype=bool)


ROWS = row_numbers(np.random.default_rng(0))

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
            [(10, np.random.default_rng(0)), (4, np.random.default_rng(0))],
            lambda rng: (size(rng, 11, 40), *rng.spawn(1)),
            probe=fault_in_bootstrap,
        ),
        Exercise(
            forests.vote,
            [
                (["cat", "bee", "cat"],),
                (["cat", "bee", "bee", "cat"],),
                (["ant", "dog", "cat", "bee", "cat", "bee", "dog"],),
                ([True, False, True],),
                ([8, 1, 1, 8],),  # A set of these has the 8 first.
                (["cat"],),
            ],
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
        Exercise(
            forests.random_split,
            [draw_split(np.random.default_rng(k), k) for k in (1, 2, 3, 4)],
            lambda rng: draw_split(rng, size(rng, 1, 3)),
            probe=fault_in_draw,
            n_drawn=1,
        ),
        Exercise(
            forests.Forest,
            [(ROWS, ROWS[:, 0] % 12 < 6)],
            draw_classes,
            probe=fault_in_voting,
            n_drawn=3,
        ),
    ),
)
