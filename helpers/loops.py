"""The loops that grow and walk a tree, compiled by numba. Lesson 5 builds up to them.

They share one file because numba's cache does not notice an edit in another. To step through
them in a debugger, set NUMBA_DISABLE_JIT=1 before starting Python.

`index(i)` means i. It promises that i is not negative, which spares the compiled code the test
for Python's counting from the end.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy import ndarray as Array
from numpy import uint64 as index

# A node asks "is X[row, feature] <= threshold?": yes leads to node `left`, no to `left + 1`.
# A leaf's threshold is infinite and its `left` is itself, so a row that reaches it stays there.
# `answer` is the mean target of its `size` rows, or the number of their commonest class.
NODE = np.dtype(
    [("feature", "u4"), ("left", "u4"), ("threshold", "f8"), ("answer", "f8"), ("size", "f8")]
)
# What the sweep needs to know of one row, side by side in memory.
TALLY = np.dtype([("residual", "f8"), ("count", "f4"), ("label", "u4")])
TEAM = 8  # How many rows walk down a tree together.

compiled = njit(cache=True, nogil=True, error_model="numpy")
inner = njit(error_model="numpy", forceinline=True)  # For what only compiled code calls.


class Rules(NamedTuple):
    """When a node may split, and how many features it may look at."""

    max_depth: int
    min_samples_split: int
    min_samples_leaf: int
    max_features: int


class Table(NamedTuple):
    """Training data, ranked once for all the trees of a forest. See `tree.prepare`."""

    X: Array  # rows × features
    y: Array  # the targets, or the numbers of the classes
    ranks: Array  # features × rows: 0 for the lowest value, and equal for equal values
    lists: Array  # each feature's rows in sorted order; or just one list of all the rows
    mostly_lowest: Array  # for each feature: do most rows have rank 0?
    two_valued: Array  # for each feature: is it like a 0/1 column?
    above_lowest: Array  # ranks > 0, packed eight rows to a byte so that it stays in the cache


@compiled
def rank(values: Array, order: Array, ranks: Array) -> None:
    """Fill `ranks` with how many different values lie below each. `order` sorts `values`."""
    below, previous = 0, values[order[0]]
    for row in order:
        below += values[row] != previous
        ranks[row], previous = below, values[row]


@inner
def draw(luck: int, n: int) -> tuple[int, int]:
    """Return the next state of a tree's random stream, and a whole number from 0 to n - 1.

    This is a linear congruential generator. Starting one of NumPy's for each tree would add half
    again to the time that a small tree takes to grow.
    """
    luck = (luck * 6364136223846793005 + 1442695040888963407) & (2**63 - 1)
    return luck, (luck >> 31) * n >> 32


@compiled
def bootstrap_counts(n_rows: int, luck: int) -> tuple[Array, int]:
    """Draw `n_rows` rows with replacement. Return how often each came up, and the next `luck`."""
    counts = np.zeros(n_rows, np.uint32)
    for _ in range(n_rows):
        luck, row = draw(luck, n_rows)
        counts[row] += 1
    return counts, luck


@inner
def next_feature(features: Array, drawn: int, luck: int) -> tuple[np.uint32, int]:
    """Draw one more feature for this split. Those `drawn` so far are at the front of `features`."""
    luck, ahead = draw(luck, len(features) - drawn)
    pick = index(drawn + ahead)
    features[drawn], features[pick] = features[pick], features[drawn]
    return features[drawn], luck


@inner
def sweep(
    rows: Array,
    ranks: Array,
    tallies: Array,
    size: float,
    shares: Array,
    right: Array,
    allowed: tuple[int, int],
    best: float,
) -> tuple[float, int]:
    """Try every split of one feature in a single pass over `rows`, which are sorted by `ranks`.

    All rows start on the left, and cross to the right one at a time, highest first. Then

        gain = (sum of the residuals on the right)² / (left size × right size).

    Return the highest gain and how many rows had crossed, or (best, 0) if none beats `best`.
    """
    right_size = right_sum = squares = overlap = purity = 0.0
    many_classes = len(shares) > 2  # Two classes are a 0/1 target, just like regression.
    if many_classes:
        for k in range(len(shares)):
            right[k] = 0.0
            purity += shares[k] * shares[k]
    fewest, most = allowed
    best_moved = 0
    for moved in range(1, min(most, len(rows) - 1) + 1):
        row = rows[index(len(rows) - moved)]
        count, label = tallies[row]["count"], tallies[row]["label"]
        right_size += count
        if many_classes:
            # The sum over k of (right[k] - right_size × shares[k])², multiplied out so that only
            # this row's class needs an update.
            squares += count * (2 * right[label] + count)
            overlap += count * shares[label]
            right[label] += count
            squared_sum = squares - right_size * (2 * overlap - right_size * purity)
        else:
            right_sum += tallies[row]["residual"]
            squared_sum = right_sum * right_sum
        sizes = (size - right_size) * right_size
        if squared_sum > best * sizes:  # gain > best, without a slow division
            below = rows[index(len(rows) - moved - 1)]
            if ranks[below] != ranks[row] and moved >= fewest:  # Equal values stay together.
                best, best_moved = squared_sum / sizes, moved
    return best, best_moved


@inner
def summarise(rows: Array, y: Array, tallies: Array, shares: Array) -> tuple[float, float, bool]:
    """Return a node's size, its answer, and whether it is pure. Set its residuals and `shares`."""
    # Measuring from one of the node's own targets keeps a large offset from swamping the sum.
    first, size, total, pure = y[rows[0]], 0.0, 0.0, True
    for row in rows:
        size += tallies[row]["count"]
        total += tallies[row]["count"] * (y[row] - first)
        pure &= y[row] == first
    if len(shares) > 2:
        for k in range(len(shares)):
            shares[k] = 0.0
        for row in rows:
            shares[tallies[row]["label"]] += tallies[row]["count"]
        commonest = 0
        for k in range(len(shares)):
            shares[k] /= size
            if shares[k] > shares[commonest]:
                commonest = k
        return size, float(commonest), pure
    shift = total / size
    for row in rows:
        tallies[row]["residual"] = tallies[row]["count"] * (y[row] - first - shift)
    mean = first + shift
    if len(shares) == 0:
        return size, mean, pure
    shares[-1], shares[0] = mean, 1 - mean
    return size, 1.0 if mean > 0.5 else 0.0, pure


@inner
def deal(keys: Array, out: Array, base: np.int64, shift: int, width: int, places: Array) -> None:
    """Copy `keys` to `out` in order of one digit of key - base: a pass of a radix sort."""
    mask = (1 << width) - 1
    for digit in range(mask + 1):
        places[digit] = 0
    for i in range(len(keys)):
        places[index(keys[i] - base >> shift & mask)] += 1
    place = 0
    for digit in range(mask + 1):
        place, places[digit] = place + places[digit], place
    for i in range(len(keys)):
        key = keys[i]
        slot = places[index(key - base >> shift & mask)]
        places[index(key - base >> shift & mask)] = slot + 1
        out[slot] = key


@inner
def sort_rows(rows: Array, ranks: Array, out: Array, scratch: Array, places: Array) -> None:
    """Write `rows` to `out` in order of rank, and equal ranks in order of row number."""
    n, lowest, highest = len(rows), np.int64(2**32), np.int64(0)
    keys, spare = scratch[0, :n], scratch[1, :n]
    for i in range(n):
        rank = np.int64(ranks[rows[i]])
        keys[i] = rank << 32 | rows[i]  # One integer sorts by rank first, and then by row.
        lowest, highest = min(lowest, rank), max(highest, rank)
    bits = 0  # How many bits of the rank are still unsorted.
    while (highest - lowest) >> bits:
        bits += 1
    if bits and n > 8:
        # Many rows are dealt by every digit. A few are dealt by the top digit alone, which
        # leaves little for the insertion sort below.
        passes, width = (bits + 10) // 11 if n > 1500 else 1, 4
        while width < 11 and 1 << width < 2 * n:
            width += 1
        width = min(width, (bits + passes - 1) // passes)
        bits = max(0, bits - passes * width)
        for digit in range(passes):
            deal(keys, spare, lowest << 32, 32 + bits + digit * width, width, places)
            keys, spare = spare, keys
    if bits:
        largest = keys[0]
        for i in range(1, n):
            key, largest, j = min(keys[i], largest), max(keys[i], largest), i - 1
            while j > 0 and keys[index(j - 1)] > key:
                keys[index(j)] = keys[index(j - 1)]
                j -= 1
            keys[index(j)] = key
        keys[n - 1] = largest
    for i in range(n):
        out[i] = keys[i] & 0xFFFFFFFF


@inner
def drop_lowest(rows: Array, above_lowest: Array, out: Array) -> Array:
    """Return `rows` with only one of those that have rank 0: the sweep never moves the others."""
    n = np.int64(1)
    for row in rows:
        out[index(n)] = row
        n += np.int64(above_lowest[row >> 3]) >> (row & 7) & 1
    for row in rows:
        if not above_lowest[row >> 3] >> (row & 7) & 1:
            out[0] = row
            return out[:n]
    return rows


@inner
def partition(rows: Array, goes_left: Array, spare: Array) -> None:
    """Move the rows that go left to the front, keeping the order on both sides."""
    left = np.int64(0)
    for i in range(len(rows)):
        row = rows[i]
        # Write to both sides and keep one: faster than an `if` that the processor cannot guess.
        rows[index(left)] = spare[index(i - left)] = row
        left += np.int64(goes_left[row])
    right = rows[left:]
    for i in range(len(right)):
        right[i] = spare[i]


@inner
def midpoint(low: float, high: float) -> float:
    """A threshold with low <= threshold < high, even for huge or neighbouring floats."""
    middle = low / 2 + high / 2
    return middle if low <= middle < high else low


@compiled
def grow(
    table: Table, counts: Array, rules: Rules, luck: int, nodes: Array, shares: Array, gains: Array
) -> int:
    """Grow a tree in which row i stands `counts[i]` times, and return how many nodes it has.

    Fills `nodes`, their class `shares` and each feature's total `gains`. `luck` seeds the draws.
    """
    n_rows, n_features = table.X.shape
    tallies, goes_left = np.empty(n_rows, TALLY), np.empty(n_rows, np.uint8)
    n_used = 0
    for row in range(n_rows):
        tallies[row]["count"], tallies[row]["label"] = counts[row], table.y[row]
        goes_left[row] = counts[row] > 0
        n_used += counts[row] > 0
    # A node owns the same slice of every list, and a split partitions that slice in each.
    lists = np.empty((len(table.lists), n_used + 1), np.uint32)
    for j in range(len(lists)):
        n = np.int64(0)
        for row in table.lists[j]:
            lists[j, index(n)] = row
            n += np.int64(goes_left[row])
    features = np.empty(n_features, np.uint32)
    for j in range(n_features):
        features[j] = j
    spare, places = np.empty(n_used + 1, np.uint32), np.empty(2**11, np.uint32)
    scratch, right = np.empty((2, n_used), np.int64), np.empty(shares.shape[1])

    n_nodes, to_do = 1, [(0, 0, n_used, 0)]
    while to_do:
        number, start, end, depth = to_do.pop()
        node, rows = nodes[number], lists[0, start:end]
        node["size"], node["answer"], pure = summarise(rows, table.y, tallies, shares[number])
        node["feature"], node["left"], node["threshold"] = 0, number, np.inf
        if pure or depth >= rules.max_depth or len(rows) < rules.min_samples_split:
            continue

        best, feature, low, high = -1.0, -1, rows[0], rows[0]
        allowed = rules.min_samples_leaf, len(rows) - rules.min_samples_leaf
        for drawn in range(n_features):
            # Keep drawing until some feature can split. Two rows can be split only one way.
            if feature >= 0 and (drawn >= rules.max_features or len(rows) == 2):
                break
            f, luck = next_feature(features, drawn, luck)
            if len(lists) == n_features:
                ordered = lists[f, start:end]
            elif table.two_valued[f]:  # One row of the lower value, then the rest: in order.
                ordered = drop_lowest(rows, table.above_lowest[f], spare)
            else:
                some = rows
                if table.mostly_lowest[f]:
                    some = drop_lowest(rows, table.above_lowest[f], spare)
                ordered = spare[: len(some)]
                sort_rows(some, table.ranks[f], ordered, scratch, places)
            best, moved = sweep(
                ordered, table.ranks[f], tallies, node["size"], shares[number], right, allowed, best
            )
            if moved:
                feature, middle = int(f), end - moved
                low, high = ordered[-moved - 1], ordered[-moved]
        if feature < 0:
            continue

        node["feature"], node["left"] = feature, n_nodes
        node["threshold"] = midpoint(table.X[low, feature], table.X[high, feature])
        gains[feature] += node["size"] * max(best, 0.0)
        ranks = table.ranks[feature]
        for row in rows:
            goes_left[row] = ranks[row] < ranks[high]
        for j in range(len(lists) if len(rows) > 2 else 1):  # Single rows need no sorted lists.
            partition(lists[j, start:end], goes_left, spare)
        to_do.append((n_nodes + 1, middle, end, depth + 1))
        to_do.append((n_nodes, start, middle, depth + 1))
        n_nodes += 2
    return n_nodes


@compiled
def walk(nodes: Array, X: Array, leaves: Array, totals: Array) -> None:
    """Walk each row of X down to its leaf, note it in `leaves`, and add its answer to `totals`.

    With one column of totals the answer is added to it; with more it is a vote for a column.
    Rows walk in teams, a step each in turn, so that the processor can work on several at once.
    """
    at, last = np.empty(TEAM, np.uint32), len(X) - 1
    for first in range(0, len(X), TEAM):
        for i in range(TEAM):
            at[i] = 0
        moved = True
        while moved:
            moved = False
            for i in range(TEAM):
                here = at[i]
                node = nodes[here]
                value = X[index(min(first + i, last)), node["feature"]]
                at[i] = node["left"] + np.uint32(value > node["threshold"])
                moved |= node["left"] != here
        for i in range(min(TEAM, len(X) - first)):
            row, answer = index(first + i), nodes[at[i]]["answer"]
            leaves[row] = at[i]
            if totals.shape[1] == 1:
                totals[row, 0] += answer
            else:
                totals[row, index(answer)] += 1
