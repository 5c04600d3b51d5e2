"""The exercises of lesson 9a."""

from collections.abc import Callable

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from helpers.teaching import pipelines
from lesson_checks.cases import Exercise
from lesson_checks.checker import Checker
from lesson_checks.inputs import array, numbers, size

WORDS = ["ant", "cat", "cats", "dog", "hen"]


def target_encode(towns: Array, y: Array, new_towns: Array) -> Array:
    encoded = []
    for town in new_towns:
        if town in towns:
            encoded.append(y[towns == town].mean())
        else:
            encoded.append(y.mean())
    return np.array(encoded)


def predictions(make_model: Callable, training: dict, y: Array, new: dict) -> Array:
    """what make_model(["size"], ["town"], Ridge()) predicts for `new`, once fitted to `training`"""
    import pandas as pd
    from sklearn.linear_model import Ridge

    model = make_model(["size"], ["town"], Ridge())
    try:
        return model.fit(pd.DataFrame(training), y).predict(pd.DataFrame(new))
    except ValueError as error:  # The rest of scikit-learn's message recommends other models.
        error.args = (str(error).partition("\n")[0],)
        raise


def draw_gaps(rng: Generator) -> tuple:
    training, new = numbers(rng, size(rng, 8, 11)), numbers(rng, 5)
    training[rng.permutation(8)[:2]] = new[rng.permutation(5)[:2]] = np.nan
    return training, new


def draw_towns(rng: Generator) -> tuple:
    return rng.choice(list("abc"), 9), numbers(rng, 9), rng.permutation(list("abcd"))


def draw_words(rng: Generator) -> tuple:
    training = rng.permutation(WORDS[1:] + WORDS[2:4]).astype(object)  # As pandas gives words.
    return training, rng.choice(WORDS, size(rng, 2, 5))


def draw_tables(rng: Generator) -> tuple:
    sizes, new_sizes = draw_gaps(rng)
    training = {"id": rng.permutation(len(sizes)), "size": sizes}
    training["town"] = rng.choice(list("abc"), len(sizes))
    new = {"id": np.arange(20, 25), "size": new_sizes, "town": rng.permutation(list("aabcd"))}
    return training, numbers(rng, len(sizes)), new


HOUSES = {"size": array(1, 2, 9), "town": ["a", "b", "b"]}
check = Checker(
    Exercise(
        target_encode,
        [(np.array(["a", "a", "b"]), array(2, 4, 9), np.array(["b", "a", "z"]))],
        draw_towns,
        {"an unknown town gets the mean of all the targets.": ("(y.mean())", "(0)")},
    ),
    steps=(
        Exercise(
            pipelines.fill_gaps_like,
            [(array(1, np.nan, 2, 9), array(np.nan, 50, 70))],
            draw_gaps,
            {
                "the median must come from the training rows.": ("median(known)", "nanmedian(new)"),
                "use the median, and not the mean.": ("median", "mean"),
                "a gap is left. Find gaps with np.isnan, and take the known values' median.": (
                    "(known)",
                    "(training)",
                ),
            },
        ),
        Exercise(
            pipelines.encode_like,
            [(np.array(["dog", "cat", "dog"]), np.array(["dog", "fox", "cat"]))],
            draw_words,
            {
                "the columns must come from the training rows.": ("(training)", "(new)"),
                "a word that training never had gets no column.": (
                    "(training)",
                    "(np.append(training, new))",
                ),
                "put the categories in sorted order, as np.unique does.": (
                    "np.unique(training)",
                    "list(dict.fromkeys(training))",
                ),
                "give each row a row, and each category a column.": (
                    "return table",
                    "return table.T",
                ),
            },
        ),
        Exercise(
            pipelines.make_model,
            [
                (HOUSES, array(3, 5, 20), {"size": array(np.nan, 4), "town": ["a", "b"]}),
                (HOUSES, array(3, 5, 20), {"size": array(4), "town": ["z"]}),
            ],
            draw_tables,
            {
                'the imputer needs strategy="median".': ('strategy="median"', ""),
                "the numbers are not standardised.": (", StandardScaler()", ""),
                "gaps reach the model. Send numbers through the imputer, and then the scaler.": (
                    "(fill, ",
                    "(",
                ),
                "fill the gaps first, and then standardise.": (
                    "fill, StandardScaler()",
                    "StandardScaler(), fill",
                ),
                'the encoder needs handle_unknown="ignore".': ('handle_unknown="ignore"', ""),
                "the words do not reach the model.": ("(for_words, words),", ""),
                "the model must be the pipeline's last step.": (
                    "make_pipeline(preparation, model)",
                    "preparation",
                ),
            },
            probe=predictions,
            needs="pandas and scikit-learn",
        ),
    ),
)
