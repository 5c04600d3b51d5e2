"""Predicting: taking rows down a tree to their leaves."""

import numpy as np
from numpy import ndarray as Array
from numpy import uint64 as index

from tree_engine.compiling import compiled, inner
from tree_engine.records import NO_MIX

TEAM = 8  # How many rows walk down a tree together.


@inner
def walk(nodes: Array, X: Array, first: int, at: Array) -> None:
    """Take the TEAM of rows from `first` on down the tree, and leave their leaves' numbers in `at`.

    They take a step each in turn, so that the processor can work on several at once.
    """
    for i in range(TEAM):
        at[i] = 0
    moved = True
    while moved:
        moved = False
        for i in range(TEAM):
            here = at[i]
            node = nodes[here]
            value = X[index(min(first + i, len(X) - 1)), node["feature"]]
            at[i] = node["left"] + np.uint32(value > node["threshold"])
            moved |= node["left"] != here


@compiled
def find_leaves(nodes: Array, X: Array, leaves: Array) -> None:
    """Fill `leaves` with the number of the leaf that each row of X ends in."""
    at = np.empty(TEAM, np.uint32)
    for first in range(0, len(X), TEAM):
        walk(nodes, X, first, at)
        for i in range(min(TEAM, len(X) - first)):
            leaves[index(first + i)] = at[i]


@compiled
def add_means(nodes: Array, X: Array, totals: Array) -> None:
    """Add the mean target of each row's leaf to that row's total."""
    at = np.empty(TEAM, np.uint32)
    for first in range(0, len(X), TEAM):
        walk(nodes, X, first, at)
        for i in range(min(TEAM, len(X) - first)):
            totals[index(first + i)] += nodes[at[i]]["answer"]


@compiled
def add_shares(nodes: Array, mixes: Array, X: Array, totals: Array) -> None:
    """Add the class shares of each row's leaf to `totals`, which is rows × classes."""
    at = np.empty(TEAM, np.uint32)
    for first in range(0, len(X), TEAM):
        walk(nodes, X, first, at)
        for i in range(min(TEAM, len(X) - first)):
            row, leaf = index(first + i), nodes[at[i]]
            if leaf["mix"] == NO_MIX:
                totals[row, index(leaf["answer"])] += 1
                continue
            place, counted = np.int64(leaf["mix"]), np.int64(0)
            while counted < leaf["size"]:
                totals[row, mixes[place]["label"]] += mixes[place]["count"] / leaf["size"]
                counted += np.int64(mixes[place]["count"])
                place += 1
