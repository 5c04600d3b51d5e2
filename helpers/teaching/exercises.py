"""The checker that answers back. What each exercise expects is in `notebooks/checks`."""

import copy
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np


@dataclass
class Case:
    """One call of a learner's function, and what should come of it.

    Args:
        inputs: The arguments, in order. Their names are only for the message.
        expected: The right result. A list, a tuple, an array and a Series all count alike.
        mistakes: For each likely mistake, what to say and the result that betrays it.
        measure: Where many results are right, as with random draws: a function that turns the
            result into the thing to compare. Its docstring tells the learner what that is.
        repeats: Call the function so many times, and give `measure` the list of results.
        tolerance: How far a number may be from the expected one.
    """

    inputs: dict[str, Any]
    expected: Any
    mistakes: dict[str, Any] = field(default_factory=dict)
    measure: Callable[[Any], Any] | None = None
    repeats: int = 1
    tolerance: float = 1e-3


class Checker:
    """Holds a lesson's exercises by name. `check("name", function)` prints a verdict."""

    def __init__(self, **exercises: list[Case]) -> None:
        self.exercises = exercises

    def __call__(self, name: str, attempt: Callable) -> None:
        print(self.verdict(name, attempt))

    def verdict(self, name: str, attempt: Callable) -> str:
        """What to tell a learner about their function."""
        if name not in self.exercises:
            raise ValueError(f"There is no exercise {name!r}. There are: {list(self.exercises)}.")
        if not callable(attempt):
            return "Give check your function itself: its name, with no brackets after it."
        for case in self.exercises[name]:
            if complaint := _complaint(case, attempt):
                return complaint
        return "Correct."


def _complaint(case: Case, attempt: Callable) -> str | None:
    given = [f"  {name} = {_show(value)}" for name, value in case.inputs.items()]
    try:
        with np.errstate(all="ignore"):
            inputs = copy.deepcopy(list(case.inputs.values()))
            results = [attempt(*inputs) for _ in range(case.repeats)]
    except Exception as error:
        return "\n".join([*_crash_report(error, attempt), "It was given", *given])
    result = results[0]
    if result is ...:
        return "Not attempted yet: put your answer in place of the three dots."
    if result is None:
        return "Not yet: your function returned nothing. Is a `return` missing?"
    if case.measure:
        given.append(f"  looking at {case.measure.__doc__}")
        try:
            result = case.measure(results if case.repeats > 1 else result)
        except (TypeError, ValueError, IndexError):
            return f"Not yet: {_show(result)} is not the kind of result that was asked for."
    if _same(result, case.expected, case.tolerance):
        return None
    lines = ["Not yet. With", *given]
    lines += [f"expected  {_show(case.expected)}", f"but got   {_show(result)}"]
    for advice, symptom in case.mistakes.items():
        if _same(result, symptom, case.tolerance):
            return "\n".join([*lines, f"Likely mistake: {advice}"])
    return "\n".join(lines)


def _crash_report(error: Exception, attempt: Callable) -> list[str]:
    report = [f"Not yet: your code stopped with {type(error).__name__}: {error}"]
    their_file = getattr(getattr(attempt, "__code__", None), "co_filename", None)
    theirs = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == their_file]
    if theirs:
        report.append(f"  at line {theirs[-1].lineno} of your cell: {theirs[-1].line}")
    return report


def _same(result: Any, expected: Any, tolerance: float) -> bool:
    goal = np.squeeze(expected)
    try:
        theirs = np.squeeze(np.asarray(result, dtype=str if goal.dtype.kind == "U" else float))
    except (TypeError, ValueError):
        return False
    if theirs.shape != goal.shape:
        return False
    if goal.dtype.kind == "U":
        return bool((theirs == goal).all())
    return np.allclose(theirs, goal, rtol=0, atol=tolerance, equal_nan=True)


def _show(value: Any) -> str:
    if isinstance(value, np.random.Generator):
        return "a random number generator"
    if callable(value):
        return value.__doc__ or "a function"
    if isinstance(value, tuple):
        return f"({', '.join(map(_show, value))})"
    if isinstance(value, list) and value and isinstance(value[0], tuple | np.ndarray):
        return f"[{', '.join(map(_show, value))}]"
    try:
        array = np.asarray(value)
    except ValueError:  # Lists of unequal lengths.
        return str(value)
    text = np.array2string(
        array, separator=", ", threshold=40, formatter={"float": "{:.5g}".format}
    )
    return " ".join(text.split())
