"""An answer that would never end is stopped, and a slow or delayed one is not."""

import sys
import tracemalloc

import pytest
from answering import define

from lesson_checks import limits
from lesson_checks.trials import MOST_KEPT, Printing

RIGHT = "    return np.sqrt(np.mean((y - predicted) ** 2))"


@pytest.fixture
def seconds(monkeypatch):
    """A clock that moves 0.01 s whenever it is read, or as a test moves it."""
    now = [0.0]

    def clock():
        now[0] += 0.01
        return now[0]

    monkeypatch.setattr(limits, "clock", clock)
    monkeypatch.setattr(limits, "LOOK_EVERY", -1)
    return now


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True:\n        y = y + 0",
        "while True:\n        try:\n            while True: pass\n        except: pass",
        "while True:\n        try:\n            y = y + 0\n        except:\n            continue",
        "for row in (rows := [0]):\n        rows.append(row)",
    ],
)
def test_an_endless_loop_is_stopped_and_named(checker, seconds, body):
    verdict = checker(1).verdict("rmse", define(f"def my_rmse(y, predicted):\n    {body}"))
    assert verdict.startswith("Not yet: your code was still running after 5 seconds")
    assert " of your cell: " + body[:8] in verdict
    assert seconds[0] < limits.MOST_SECONDS + 1, "the limit is for all the cases together"


def test_a_flood_of_printing_is_cut_short_by_the_real_clock(checker, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SECONDS", 0.3)
    source = """def my_predict_one(tree, row):
    node = tree
    while "answer" not in node:
        print("at", node)
        node = tree
    return node["answer"]"""
    verdict = checker(5).verdict("predict_one", define(source))
    assert 'at line 3 of your cell: while "answer" not in node:' in verdict
    assert "more lines" in verdict
    assert len(verdict.splitlines()) < 20


def test_only_the_start_of_the_printing_is_kept():
    printing = Printing()
    for _ in range(MOST_KEPT):
        print("abc", file=printing)
    assert len(printing.getvalue()) == MOST_KEPT
    assert printing.lines_dropped == MOST_KEPT * 3 // 4


def test_a_growing_list_is_stopped(checker, seconds):
    source = "def f(y, predicted):\n    kept = []\n    while True: kept.append(np.zeros(10**6))"
    assert "more and more memory" in checker(1).verdict("rmse", define(source))
    assert not tracemalloc.is_tracing()


def test_compiling_is_neither_counted_nor_stopped(checker, seconds):
    source = "def compile():\n    for _ in range(2000):\n        seconds[0] += 1"
    compiling = define(source, __name__="numba.core", seconds=seconds)
    answer = define(f"def f(y, predicted):\n    compiling()\n{RIGHT}", compiling=compiling)
    assert checker(1).verdict("rmse", answer) == "Correct."


def test_importing_is_not_counted(checker, seconds, tmp_path, monkeypatch):
    (tmp_path / "slow_to_load.py").write_text("for _ in range(2000):\n    pass")
    monkeypatch.syspath_prepend(tmp_path)
    answer = define(f"def f(y, predicted):\n    import slow_to_load\n{RIGHT}")
    assert checker(1).verdict("rmse", answer) == "Correct."
    del sys.modules["slow_to_load"]


def test_waiting_for_a_busy_machine_counts_for_little(monkeypatch):
    monkeypatch.setattr(limits.time, "process_time", lambda: 1.0)
    monkeypatch.setattr(limits.time, "perf_counter", lambda: 60.0)
    assert limits.clock() < limits.MOST_SECONDS


def test_an_earlier_tracer_is_put_back(checker, seconds):
    def tracer(*_):
        return None

    check, earlier = checker(1), sys.gettrace()
    sys.settrace(tracer)
    try:
        check.verdict("rmse", define("def f(y, predicted):\n    while True: pass"))
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(earlier)


def test_an_interruption_gets_a_short_message(checker):
    source = "def f(y, predicted):\n    while True:\n        raise KeyboardInterrupt"
    assert checker(1).verdict("rmse", define(source)).splitlines() == [
        "Stopped: you interrupted the check. Run the cell again when you are ready.",
        "  at line 2 of your cell: while True:",
    ]
