"""What an exercise expects: single cases, and the exercises that make them from a solution."""

import copy
import inspect
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

NO_FAULT = "no fault"


def call(function: Callable, *inputs: Any) -> Any:
    return function(*inputs)


class Everywhere(NamedTuple):
    """An edit that is meant for every place where the old text stands."""

    old: str
    new: str


@dataclass
class Case:
    """One call of a learner's function, and what should come of it.

    Args:
        inputs: The arguments, in order. Their names are only for the message.
        expected: The right result. A list, a tuple, an array and a Series all count alike.
        tolerance: How far a number may be from the expected one.
        probe: Where one call will not do, as with a class: `probe(function, *inputs)` uses the
            function and returns the thing to compare. Its docstring says what that is. Or it
            looks for faults, and returns a sentence about the first, or else NO_FAULT.
    """

    inputs: dict[str, Any]
    expected: Any
    tolerance: float = 1e-6
    probe: Callable = call


@dataclass
class Exercise:
    """A task that is checked by comparing an answer with its solution.

    Args:
        solution: The worked function. The exercise takes its name.
        examples: Tuples of arguments, small enough for a learner to follow on paper.
        draw: Makes one more tuple of arguments from a random number generator.
        mistakes: For each likely mistake, what to say and the edit that puts it into the
            solution's source: the old text and the new. The old text stands there once, unless
            the edit is an `Everywhere`.
        probe: How to use the function, as in `Case`.
        n_drawn: How many drawn inputs follow the examples. A thorough probe needs few.
        further: Looks for a fault that no result would show: `further(function)` returns a
            sentence about it, or else NO_FAULT.
        not_to_use: For each function that a wrong answer may call, what to do instead.
        needs: What an answer needs beyond NumPy, if anything. Keep such exercises few.
    """

    solution: Callable
    examples: list[tuple]
    draw: Callable[[np.random.Generator], tuple]
    mistakes: dict[str, tuple[str, str]] = field(default_factory=dict)
    probe: Callable = call
    n_drawn: int = 6
    further: Callable | None = None
    not_to_use: dict[str, str] = field(default_factory=dict)
    needs: str = ""

    def cases(self, seed: int) -> Iterator[Case]:
        """The examples, and then inputs drawn from `seed`."""
        rng = np.random.default_rng(seed)
        names = inspect.signature(self.solution if self.probe is call else self.probe).parameters
        for inputs in [*self.examples, *(self.draw(rng) for _ in range(self.n_drawn))]:
            yield Case(
                inputs=dict(zip(list(names)[-len(inputs) :], inputs, strict=True)),
                expected=self.probe(self.solution, *copy.deepcopy(inputs)),
                probe=self.probe,
            )
        if self.further:
            yield Case({}, NO_FAULT, probe=self.further)

    def edited(self, old: str, new: str) -> Callable:
        """The solution, with a piece of its source replaced."""
        source = inspect.getsource(self.solution)
        if old not in source:
            raise ValueError(f"{old!r} is not in the source of {self.solution.__name__}.")
        names = dict(vars(sys.modules[self.solution.__module__]))
        exec(source.replace(old, new), names)
        return names[self.solution.__name__]
