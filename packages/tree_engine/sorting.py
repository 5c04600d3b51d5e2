"""Only for speed: getting a node's rows in order."""

import numpy as np
from numpy import ndarray as Array
from numpy import uint64 as index

from tree_engine.compiling import inner, pasted
from tree_engine.ranking import count_below, rank_late
from tree_engine.records import DIGIT_BITS, ROW_BITS, ROW_MASK, Table, Work

FEW_ROWS, MANY_ROWS = 16, 1500  # Where `sort_rows` changes its method, as measured.


@pasted
def rows_in_order(table: Table, work: Work, feature: np.int64, start: int, end: int) -> Array:
    """A node's rows, sorted by one feature. Equal values are in order of row number."""
    if table.keep_sorted:
        return work.sorted_rows[feature, start:end]
    if not table.ranked[feature]:
        rank_late(table, feature, work.values)
    ordered = work.spare[: end - start]
    sort_rows(work.sorted_rows[0, start:end], table.ranks[feature], ordered, work.keys, work.places)
    return ordered


@inner
def sort_rows(rows: Array, ranks: Array, out: Array, room: Array, places: Array) -> None:
    """Write `rows` to `out` in order of rank, and equal ranks in order of row number."""
    n, lowest, highest = len(rows), np.int64(2**32), np.int64(0)
    keys, spare = room[0, :n], room[1, :n]
    for i in range(n):
        rank = np.int64(ranks[rows[i]])
        keys[i] = rank << ROW_BITS | rows[i]
        lowest, highest = min(lowest, rank), max(highest, rank)
    if n <= FEW_ROWS:  # No two keys are equal, so each one's place is the count below it.
        for key in keys:
            out[index(count_below(keys, key))] = key & ROW_MASK
        return
    unsorted_bits = 0
    while (highest - lowest) >> unsorted_bits:
        unsorted_bits += 1
    if unsorted_bits:
        passes, width = plan_digits(n, unsorted_bits)
        unsorted_bits = max(0, unsorted_bits - passes * width)
        for digit in range(passes):
            shift = ROW_BITS + unsorted_bits + digit * width
            radix_pass(keys, spare, lowest << ROW_BITS, shift, width, places)
            keys, spare = spare, keys
    if unsorted_bits:
        insertion_sort(keys)
    for i in range(n):
        out[i] = keys[i] & ROW_MASK


@inner
def plan_digits(n: int, bits: int) -> tuple[int, int]:
    """How many radix passes `n` ranks of so many bits should get, and how wide a digit is.

    Many rows are sorted by every digit. Fewer are sorted by the top digit alone, with about two
    counters for each row, which leaves little for the insertion sort.
    """
    passes = (bits + DIGIT_BITS - 1) // DIGIT_BITS if n > MANY_ROWS else 1
    width = 4
    while width < DIGIT_BITS and 1 << width < 2 * n:
        width += 1
    return passes, min(width, (bits + passes - 1) // passes)


@inner
def radix_pass(keys: Array, out: Array, base: int, shift: int, width: int, places: Array) -> None:
    """Copy `keys` to `out` in order of one digit of key - base, keeping ties as they were."""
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
        digit_of_key = index(key - base >> shift & mask)
        slot = places[digit_of_key]
        places[digit_of_key] = slot + 1
        out[slot] = key


@inner
def insertion_sort(keys: Array) -> None:
    """Sort keys that are nearly in order. The largest so far is held back, to spare a branch."""
    largest = keys[0]
    for i in range(1, len(keys)):
        key, largest = min(keys[i], largest), max(keys[i], largest)
        j = i - 1
        while j > 0 and keys[index(j - 1)] > key:
            keys[index(j)] = keys[index(j - 1)]
            j -= 1
        keys[index(j)] = key
    keys[len(keys) - 1] = largest
