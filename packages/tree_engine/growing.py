"""Growing a tree: `grow` asks `best_split` for a question, and divides the rows by it."""

import numpy as np
from numpy import ndarray as Array
from numpy import uint64 as index

from tree_engine.buckets import search_buckets
from tree_engine.compiling import allocating, compiled, inner
from tree_engine.dividing import divide_rows
from tree_engine.drawing import next_feature
from tree_engine.records import (
    BUCKETS,
    DIGIT_BITS,
    NO_FEATURE,
    NO_MIX,
    NO_SPLIT,
    SUMS,
    TALLY,
    Rules,
    Split,
    Table,
    Work,
)
from tree_engine.sorting import rows_in_order
from tree_engine.sweeping import try_feature


@compiled
def grow(
    table: Table, counts: Array, rules: Rules, state: int, nodes: Array, mixes: Array, gains: Array
) -> tuple[int, np.int64]:
    """Grow a tree in which row i stands `counts[i]` times. `state` seeds the draws of features.

    Fill `nodes`, `mixes` and each feature's total `gains`. Return how many nodes and mixes it has.
    The plain tree calls itself for each side. This one keeps a list, so no tree is too deep.
    """
    work, n_rows = start_work(table, counts, rules.max_features)
    n_nodes, n_mixes = 1, np.int64(0)
    to_do = [(0, 0, n_rows, 0)]
    while to_do:
        number, start, end, depth = to_do.pop()
        node, rows = nodes[number], work.sorted_rows[0, start:end]
        pure = make_leaf(node, number, rows, table, work)
        if pure:
            continue

        split = NO_SPLIT
        if depth < rules.max_depth and len(rows) >= rules.min_samples_split:
            split, state = best_split(table, work, rules, start, end, float(node["size"]), state)
        if split.feature == NO_FEATURE:
            if table.n_classes:
                n_mixes = note_mix(node, work.shares, mixes, n_mixes)
            continue

        values = table.X[:, split.feature]
        node["feature"], node["left"] = split.feature, n_nodes
        node["threshold"] = midpoint(values[split.low], values[split.high])
        gains[split.feature] += node["size"] * max(split.gain, 0.0)
        middle = start + divide_rows(table, work, start, end, split)
        to_do.append((n_nodes + 1, middle, end, depth + 1))
        to_do.append((n_nodes, start, middle, depth + 1))
        n_nodes += 2
    return n_nodes, n_mixes


@inner
def best_split(
    table: Table, work: Work, rules: Rules, start: int, end: int, size: float, state: int
) -> tuple[Split, int]:
    """Draw features, and return the split of one of them that gains most, with the next `state`."""
    best, searched = NO_SPLIT, np.int64(0)
    n_rows = end - start
    allowed = rules.min_samples_leaf, n_rows - rules.min_samples_leaf
    if n_rows >= table.large_node:  # A quicker way to the same answer.
        searched = np.int64(rules.max_features)
        for drawn in range(searched):
            _, state = next_feature(work.features, drawn, state)
        best = search_buckets(table, work, work.sorted_rows[0, start:end], size, allowed[0])
    for drawn in range(searched, len(work.features)):
        # Keep drawing until some feature can split. Two rows can be split only one way.
        if best.feature != NO_FEATURE and (drawn >= rules.max_features or n_rows == 2):
            break
        feature, state = next_feature(work.features, drawn, state)
        rows = rows_in_order(table, work, feature, start, end)
        best = try_feature(table, work, feature, rows, size, allowed, best, work.nothing)
    return best, state


@inner
def midpoint(low: float, high: float) -> float:
    """A threshold with low <= threshold < high, even for huge or neighbouring floats."""
    middle = low / 2 + high / 2
    return middle if low <= middle < high else low


@inner
def make_leaf(node: np.void, number: int, rows: Array, table: Table, work: Work) -> bool:
    """Make `node` the leaf for `rows`, note what a sweep will need, and say whether it is pure."""
    y, tallies = table.y, work.tallies
    # Measuring from one of the node's own targets keeps a large offset from swamping the sum.
    first, size, total, pure = y[rows[0]], 0.0, 0.0, True
    for row in rows:
        size += tallies[row]["count"]
        total += tallies[row]["count"] * (y[row] - first)
        pure &= y[row] == first
    node["feature"], node["left"], node["threshold"] = 0, number, np.inf
    node["size"], node["mix"] = size, NO_MIX
    if pure:
        node["answer"] = first
    elif table.n_classes > 2:
        node["answer"] = commonest_class(rows, tallies, size, work.shares)
    else:
        shift = total / size
        for row in rows:
            tallies[row]["residual"] = tallies[row]["count"] * (y[row] - first - shift)
        node["answer"] = mean = first + shift
        if table.n_classes == 2:
            work.shares[0], work.shares[1] = 1 - mean, mean
            node["answer"] = 1.0 if mean > 0.5 else 0.0
    return pure


@inner
def commonest_class(rows: Array, tallies: Array, size: float, shares: Array) -> int:
    """Fill `shares` with each class's share of `rows`, and return the first of the largest."""
    for k in range(len(shares)):
        shares[k] = 0.0
    for row in rows:
        shares[tallies[row]["label"]] += tallies[row]["count"]
    commonest = 0
    for k in range(len(shares)):
        shares[k] /= size
        if shares[k] > shares[commonest]:
            commonest = k
    return commonest


@inner
def note_mix(leaf: np.void, shares: Array, mixes: Array, n_mixes: np.int64) -> np.int64:
    """Add the classes that a leaf holds to the end of `mixes`, and return its new length."""
    leaf["mix"] = n_mixes
    for k in range(len(shares)):
        if shares[k] > 0:
            mixes[n_mixes]["label"] = k
            mixes[n_mixes]["count"] = np.rint(shares[k] * leaf["size"])
            n_mixes += 1
    return n_mixes


@allocating
def start_work(table: Table, counts: Array, max_features: int) -> tuple[Work, int]:
    """Make a tree's working arrays. Also return how many different rows it has."""
    n_rows, n_features = table.X.shape
    tallies, drawn = np.empty(n_rows, TALLY), np.empty(n_rows, np.uint8)
    n_used = 0
    for row in range(n_rows):
        tallies[row]["count"], tallies[row]["label"] = counts[row], table.y[row]
        drawn[row] = counts[row] > 0
        n_used += counts[row] > 0
    # Here and in `spare` there is one place too many, for a write that is not kept.
    sorted_rows = np.empty((len(table.sorted_rows), n_used + 1), np.uint32)
    for j in range(len(sorted_rows)):
        n = np.int64(0)
        for row in table.sorted_rows[j]:
            sorted_rows[j, index(n)] = row
            n += np.int64(drawn[row])
    features = np.empty(n_features, np.uint32)
    for j in range(n_features):
        features[j] = j
    n_searched = max_features if n_used >= table.large_node else 1
    nothing = np.empty(SUMS + max(2, table.n_classes))
    for part in range(len(nothing)):  # np.zeros would take longer to compile.
        nothing[part] = 0.0
    work = Work(
        sorted_rows=sorted_rows,
        tallies=tallies,
        features=features,
        shares=np.empty(table.n_classes),
        on_right=np.empty(table.n_classes),
        goes_left=drawn,  # Its first job is done.
        spare=np.empty(n_used + 1, np.uint32),
        keys=np.empty((2, n_used), np.int64),
        places=np.empty(2**DIGIT_BITS, np.uint32),
        values=np.empty(n_rows),
        totals=np.empty((n_searched, BUCKETS + 1, len(nothing))),
        nothing=nothing,
        promising=np.empty(BUCKETS, np.bool_),
    )
    return work, n_used
