"""The checks of release 0.1.0 are lists of cases with no solution. This fits them to today's."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from lesson_checks import cases, checker


def Case(
    *arguments: Any, measure: Callable | None = None, repeats: int = 1, **keywords: Any
) -> cases.Case:
    """A case that compares `measure` of the result or, with `repeats`, of a list of results."""
    if measure is None:
        return cases.Case(*arguments, **keywords)

    def probe(attempt: Callable, *inputs: Any) -> Any:
        results = [attempt(*inputs) for _ in range(repeats)]
        if results[0] is None:
            return None
        return measure(results if repeats > 1 else results[0])

    probe.__doc__ = measure.__doc__
    keywords["probe"] = probe
    return cases.Case(*arguments, **keywords)


class Checker(checker.Checker):
    def __init__(self, **exercises: list[cases.Case]) -> None:
        super().__init__()
        for name, listed in exercises.items():
            exercise: Any = SimpleNamespace(solution=None, cases=lambda _, listed=listed: listed)
            self.exercises[name] = exercise
