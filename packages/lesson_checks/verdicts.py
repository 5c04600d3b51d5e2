"""Trying a learner's function on cases, and putting what went wrong into words."""

import contextlib
import copy
import io
import re
import traceback
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from lesson_checks.cases import NO_FAULT, Case

MOST_PRINTED = 8  # How many lines of a learner's own printing are passed on.
LONGEST_VALUE = 300  # in characters


class Trial(NamedTuple):
    """What came of one case."""

    case: Case
    result: Any
    error: Exception | None
    printed: str
    inputs_after: list

    def gives(self, expected: Any) -> bool:
        if isinstance(expected, type):
            return isinstance(self.error, expected)
        return self.error is None and same(self.result, expected, self.case.tolerance)


def run_case(case: Case, attempt: Callable) -> Trial:
    """Call the function on a copy of the inputs, holding back its printing and its warnings."""
    inputs, printed = copy.deepcopy(list(case.inputs.values())), io.StringIO()
    result, error = None, None
    with contextlib.redirect_stdout(printed), warnings.catch_warnings(action="ignore"):
        try:
            result = case.probe(attempt, *inputs)
        except Exception as raised:
            error = raised
    return Trial(case, result, error, printed.getvalue(), inputs)


def complaint(trials: list[Trial], their_files: set[str]) -> str | None:
    """Describe the first case that went wrong, if one did."""
    wrong = next((trial for trial in trials if not trial.gives(trial.case.expected)), None)
    if wrong is None:
        return None
    case = wrong.case
    given = [f"  {name} = {show(value)}" for name, value in case.inputs.items()]
    if looking_at := case.probe.__doc__:
        given.append(f"  looking at {looking_at}")
    if wrong.error:
        lines = [*crash_report(wrong.error, their_files), "It was given", *given]
    elif wrong.result is None:
        lines = ["Not yet: your function returned nothing. Is a `return` missing?"]
    elif case.expected is NO_FAULT:
        lines = [f"Not yet: {wrong.result}", "It was given", *given]
    else:
        lines = ["Not yet. With", *given]
        lines += [f"expected  {show(case.expected)}", f"but got   {show(wrong.result)}"]
    lines += [f"Likely mistake: {advice}" for advice in fitting_advice(trials, wrong)[:1]]
    return "\n".join(lines + what_it_printed(wrong))


def fitting_advice(trials: list[Trial], wrong: Trial) -> list[str]:
    """The mistakes that explain every result. One match alone could be chance."""
    return [
        advice
        for advice in wrong.case.mistakes
        if all(t.gives(t.case.mistakes[advice]) for t in trials if advice in t.case.mistakes)
    ]


def unfit_to_build_on(trial: Trial) -> str | None:
    """Why a function with the right result would still spoil the rest of a lesson, if it would."""
    result, expected = trial.result, trial.case.expected
    for (name, before), after in zip(trial.case.inputs.items(), trial.inputs_after, strict=True):
        if isinstance(before, np.ndarray) and not unchanged(before, after):
            return f"it changes the array `{name}` that it was given. Make a new array instead."
    if isinstance(expected, np.ndarray) and not isinstance(result, np.ndarray):
        return "the lesson needs a NumPy array. Put np.array(...) round what you return."
    if isinstance(expected, np.ndarray) and expected.dtype != object and result.dtype == object:
        return "the lesson needs an array of plain numbers. Add .astype(float) to what you return."
    if np.shape(result) != np.shape(expected):
        return f"the lesson needs the shape {np.shape(expected)}, and not {np.shape(result)}."
    if np.asarray(expected).dtype.kind == "i" and np.asarray(result).dtype.kind == "f":
        return "the lesson needs whole numbers, such as 3 and not 3.0. int(...) converts one."
    if trial.printed:
        return "\n".join(
            ["the lesson will call it many times, so take out its print.", *what_it_printed(trial)]
        )
    return None


def unchanged(before: np.ndarray, after: np.ndarray) -> bool:
    return np.array_equal(before, after, equal_nan=before.dtype.kind == "f")  # A gap is no change.


def what_it_printed(trial: Trial) -> list[str]:
    lines = [f"  {line[:LONGEST_VALUE]}" for line in trial.printed.splitlines()]
    if len(lines) > MOST_PRINTED:
        lines[MOST_PRINTED:] = [f"  and {len(lines) - MOST_PRINTED:,} more lines"]
    return ["Your function printed", *lines] if lines else []


def crash_report(error: Exception, their_files: set[str]) -> list[str]:
    report = [f"Not yet: your code stopped with {type(error).__name__}: {error}"]
    theirs = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in their_files]
    if theirs:
        report.append(f"  at line {theirs[-1].lineno} of your cell: {theirs[-1].line}")
    if isinstance(error, UnboundLocalError):
        report.append("  Have you given a variable the name of a function that you call?")
    if isinstance(error, TypeError) and re.search(r"\w\.\w+\(\) takes \d", str(error)):
        report.append("  When you call a method, `self` goes before the dot, not in the brackets.")
    if isinstance(error, RecursionError):
        report.append("  It never stops calling itself. Does each call get a smaller job?")
    return report


def same(result: Any, expected: Any, tolerance: float) -> bool:
    goal = np.squeeze(expected)
    try:
        theirs = np.squeeze(np.asarray(result, dtype=str if goal.dtype.kind == "U" else float))
    except (TypeError, ValueError, OverflowError):
        return False
    if result is None or theirs.shape != goal.shape:
        return False
    if goal.dtype.kind == "U":
        return bool((theirs == goal).all())
    return np.allclose(theirs, goal, rtol=0, atol=tolerance, equal_nan=True)


def show(value: Any) -> str:
    """A value as a learner would write it, on one short line."""
    if isinstance(value, np.random.Generator):
        return "a random number generator"
    if hasattr(value, "predict"):
        return f"a {type(value).__name__}"
    if callable(value):
        return value.__doc__ or value.__name__
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge whole number"
    if isinstance(value, dict):
        text = "{" + ", ".join(f"{key!r}: {show(part)}" for key, part in value.items()) + "}"
    elif isinstance(value, tuple):
        text = f"({', '.join(map(show, value))})"
    elif isinstance(value, list):
        text = f"[{', '.join(map(show, value))}]"
    else:
        array = np.asarray(value, dtype=None if hasattr(value, "__array__") else object)
        digits: Any = {"float": "{:.7g}".format, "object": repr}
        text = np.array2string(array, separator=", ", threshold=40, formatter=digits)
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]} ..."
