"""The exercises of lesson 9b."""

from collections.abc import Callable

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import pipelines
from lesson_checks.cases import Everywhere, Exercise
from lesson_checks.checker import Checker
from lesson_checks.inputs import array, numbers, size

LETTERS = np.array(["n", "T", "H", "B"])


def share_in_top(probabilities: Array, truth: Array, how_many: int) -> float:
    order = np.argsort(-probabilities)
    return np.mean(truth[order[:how_many]])


def outside_training(training: Array, new: Array) -> Array:
    too_low = new < training.min(axis=0)
    too_high = new > training.max(axis=0)
    return (too_low | too_high).any(axis=1)


def pictured(splits: list, n_rows: int) -> str:
    if not isinstance(splits, list):
        return "something that is not a list"
    words = []
    for train, held in splits:
        for mask in (train, held):
            if not isinstance(mask, np.ndarray) or (mask.shape, mask.dtype) != ((n_rows,), bool):
                return "a pair that is not two masks: NumPy arrays with True or False for each row"
        words.append("".join(LETTERS[train + 2 * held]))
    return " ".join(words)


def by_group(splits_by_group: Callable, groups: Array, n_splits: int) -> str:
    """each split, with a letter for each row: Training, Held out, Both or neither (n)"""
    return pictured(splits_by_group(groups, n_splits), len(groups))


def by_time(splits_by_time: Callable, times: Array, n_splits: int) -> str:
    """each split, with a letter for each row: Training, Held out, Both or neither (n)"""
    return pictured(splits_by_time(times, n_splits), len(times))


def draw_days(rng: Generator) -> tuple:
    """In no order, with repeats, and with uneven steps between them."""
    days = rng.choice(40, size(rng, 6, 9), replace=False)
    return rng.permutation(np.append(days, rng.choice(days, 5))), size(rng, 2, 4)


check = Checker(
    Exercise(
        outside_training,
        [(array([1, 10], [3, 30]), array([2, 20], [2, 99], [0, 20], [1, 30]))],
        lambda rng: (numbers(rng, 6, 2), numbers(rng, 8, 2)),
        {
            "each column has its own range. Use axis=0.": Everywhere("axis=0", ""),
            "one column outside its range is enough.": (".any(", ".all("),
            "a value can also be too low.": ("(too_low | too_high)", "too_high"),
            "the lowest and highest training values are inside the range.": ("new > ", "new >= "),
        },
    ),
    Exercise(
        share_in_top,
        [(array(0.1, 0.4, 0.3, 0.2), np.array([False, True, False, False]), 2)],
        lambda rng: (rng.permutation(15) / 20, rng.random(15) < 0.4, size(rng, 3, 9)),
        {
            "those are the least likely rows.": ("-probabilities", "probabilities"),
            "that is a count. Return a share.": ("np.mean", "np.sum"),
        },
    ),
    steps=(
        Exercise(
            pipelines.splits_by_group,
            [(np.array([1, 1, 2, 2, 3, 3]), 2)],
            draw_days,
            {
                "the training mask comes first in each pair.": ("(~held, held)", "(held, ~held)"),
                "deal out the different groups, and not the rows.": ("np.unique(groups)", "groups"),
                "deal the groups in turn, like cards, and not in blocks.": (
                    "different[k::n_splits]",
                    "np.array_split(different, n_splits)[k]",
                ),
            },
            probe=by_group,
        ),
        Exercise(
            pipelines.splits_by_time,
            [(np.array([1, 1, 2, 3, 4, 5, 6, 6]), 2)],
            draw_days,
            {
                "the model must not train on later rows.": (
                    "times < period[0]",
                    "~np.isin(times, period)",
                ),
                "a period's own first time is held out, so use <.": ("times < ", "times <= "),
                "cut one more period than there are splits.": ("n_splits + 1", "n_splits"),
                "nothing comes before the first period, so do not hold it out.": ("[1:]", ""),
                "cut the different times, and not the rows.": ("np.unique", "np.sort"),
                "hold out one period, and not all the later ones.": (
                    "held = np.isin(times, period)",
                    "held = ~train",
                ),
            },
            probe=by_time,
        ),
    ),
)
