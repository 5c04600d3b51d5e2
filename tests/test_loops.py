"""The loops can be called from Python, and numba's cache never stops a fit.

Whatever could crash runs in a process of its own.
"""

import os
import subprocess
import sys

import numba
import pytest

only_compiled = pytest.mark.skipif(numba.config.DISABLE_JIT, reason="nothing is compiled")

SET_UP = """
import numpy as np
import pytest
from helpers import TreeRegressor, loops
from tree_engine.records import MIX, NODE, TALLY
from helpers.preparing import prepare
from tree_engine import growing, ranking, sorting
from tree_engine.tables import table_for_one_tree

X, y = np.random.default_rng(0).normal(size=(40, 3)), np.arange(40.0)
tree = TreeRegressor(max_features=2, random_state=7)
*prepared, rules, unit = prepare(tree, X, y)
table = table_for_one_tree(*prepared, rules)
counts, nodes, mixes = np.ones(40, np.uint32), np.empty(79, NODE), np.empty(40, MIX)
rows, gains = np.arange(4), np.zeros(3)
tallies = np.array([(-1, 1, 0), (-1, 1, 0), (1, 1, 0), (1, 1, 0)], TALLY)
"""

GOOD_CALLS = """
features = np.arange(5)
feature, state = loops.next_feature(features, 0, 3)
assert state == (3 * 6364136223846793005 + 1442695040888963407) % 2**63
assert feature == features[0] == 5 * state // 2**63
assert sorted(features) == [0, 1, 2, 3, 4]
assert loops.bootstrap_counts(9, 3)[0].sum() == 9
assert len(loops.bootstrap_counts(0, 3)[0]) == 0
assert loops.sweep(rows, rows, tallies, 4.0, (1, 3), -1.0, np.zeros(4)) == (1, 2)
assert loops.grow(table, counts, rules, 7, nodes, mixes, gains) == (79, 0)
assert list(nodes["threshold"]) == list(tree.fit(X, y).nodes_["threshold"])
"""

BAD_CALLS = """
for function, *arguments in [
    (loops.next_feature, np.arange(5), 5, 3),
    (loops.next_feature, np.arange(5), 10**9, 3),
    (loops.next_feature, np.arange(0), 0, 3),
    (loops.bootstrap_counts, -1, 3),
    (loops.sweep, rows + 10**9, rows, tallies, 4.0, (1, 3), -1.0, np.zeros(4)),
    (loops.grow, table, counts, rules, 7, nodes[:3], mixes, gains),
    (loops.grow, table, counts[:3], rules, 7, nodes, mixes, gains),
    (loops.grow, table, 0 * counts, rules, 7, nodes, mixes, gains),
]:
    with pytest.raises((IndexError, ValueError)):
        function(*arguments)
"""

UNEXPORTED_CALLS = """
assert growing.midpoint(1.0, 2.0) == 1.5
assert growing.start_work(table, counts, 2)[1] == 40
assert ranking.count_below(rows, 2) == 2
with pytest.raises(IndexError):
    sorting.rows_in_order(table, growing.start_work(table, counts, 2)[0], 10**9, 0, 40)
"""

# A small loop, which is cached in the same way as the rest but compiles sooner.
DRAW = """
from helpers.loops import bootstrap_counts
assert bootstrap_counts(9, 3)[0].sum() == 9
print(len(bootstrap_counts.stats.cache_hits))
"""

FULL_DISK = """
import errno
from numba.core.caching import IndexDataCacheFile

def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")

IndexDataCacheFile.{} = refuse
"""


def run(code, **environment):
    command = [sys.executable, "-W", "error::RuntimeWarning", "-c", code]
    return subprocess.check_output(command, env=os.environ | environment, text=True).strip()


@pytest.mark.parametrize(
    "calls", [GOOD_CALLS, BAD_CALLS, UNEXPORTED_CALLS], ids=["good", "bad", "unexported"]
)
def test_calls_from_python(calls):
    run(SET_UP + calls)


@only_compiled
def test_the_first_fit_on_a_full_disk(tmp_path):
    fit = "import helpers; print(helpers.TreeRegressor().fit([[0], [1]], [3, 4]).predict([[1]]))"
    assert run(FULL_DISK.format("_open_for_write") + fit, NUMBA_CACHE_DIR=str(tmp_path)) == "[4.]"


@only_compiled
@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"], ids=["index", "code"])
def test_a_cut_off_cache_is_replaced(files, tmp_path):
    run(DRAW, NUMBA_CACHE_DIR=str(tmp_path))
    (path,) = tmp_path.rglob(files)
    os.truncate(path, path.stat().st_size // 2)
    hits = [run(DRAW, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2)]
    assert hits == ["0", "1"]


@only_compiled
def test_old_code_is_not_loaded_in_place_of_code_that_could_not_be_saved(tmp_path):
    run(DRAW, NUMBA_CACHE_DIR=str(tmp_path))
    (index,) = tmp_path.rglob("*.nbi")
    index.unlink()  # As after an upgrade of numba, the next save reuses the old code's name.
    run(FULL_DISK.format("_save_data") + DRAW, NUMBA_CACHE_DIR=str(tmp_path))
    assert run(DRAW, NUMBA_CACHE_DIR=str(tmp_path)) == "0"
