"""Only for speed: putting each feature's values in order, once for a whole forest."""

import numpy as np
from numpy import ndarray as Array
from numpy import uint64 as index

from tree_engine.compiling import compiled, inner
from tree_engine.records import BUCKETS, Table


@compiled
def rank(columns: Array, orders: Array, ranks: Array) -> None:
    """Fill `ranks` with how many different values lie below each. `orders` sorts `columns`."""
    for j in range(len(columns)):
        below, previous = 0, columns[j, orders[j, 0]]
        for row in orders[j]:
            value = columns[j, index(row)]
            below += value != previous
            ranks[j, index(row)], previous = below, value


@compiled
def sort_each(ranks: Array, sorted_rows: Array) -> None:
    """Fill `sorted_rows` with each feature's rows in order. Equal values go by row number."""
    places = np.empty(ranks.shape[1] + 1, np.uint32)
    for j in range(len(ranks)):
        find_places(ranks[j], places)
        for row in range(ranks.shape[1]):
            sorted_rows[j, places[ranks[j, row]]] = row
            places[ranks[j, row]] += 1


@compiled
def bucket_each(ranks: Array, buckets: Array, n_buckets: Array, one_value: Array) -> None:
    """Cut each feature's sorted rows into equal parts, but keep equal values in one bucket."""
    n_rows = ranks.shape[1]
    places, bucket_of = np.empty(n_rows + 1, np.uint32), np.empty(n_rows, np.uint8)
    for j in range(len(ranks)):
        n_values = find_places(ranks[j], places)
        bucket = latest = -1
        for value in range(n_values):
            middle = (np.int64(places[value]) + places[value + 1]) * BUCKETS // (2 * n_rows)
            part = value if n_values <= BUCKETS else middle
            bucket += part != latest
            bucket_of[value], one_value[j, bucket], latest = bucket, part != latest, part
        n_buckets[j] = bucket + 1
        for row in range(n_rows):
            buckets[j, row] = bucket_of[ranks[j, row]]


@inner
def find_places(ranks: Array, places: Array) -> int:
    """Fill `places` with how many rows lie below each rank. Return how many ranks there are."""
    for value in range(len(places)):
        places[value] = 0
    for own_rank in ranks:
        places[own_rank + 1] += 1
    n_values = 0
    while places[n_values] < len(ranks):
        places[n_values + 1] += places[n_values]
        n_values += 1
    return n_values


@inner
def rank_late(table: Table, feature: np.int64, values: Array) -> None:
    """Rank a feature of a very short table when it is first drawn, which most never are."""
    for row in range(len(values)):
        values[row] = table.X[row, feature]
    for row in range(len(values)):
        table.ranks[feature, row] = count_below(values, values[row])
    table.ranked[feature] = True


@inner
def count_below(values: Array, limit: float) -> int:
    """With no branch to guess, this is the quickest way to put a few values in order."""
    count = 0
    for i in range(len(values)):
        count += values[i] < limit
    return count
