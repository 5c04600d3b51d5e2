"""What an exercise expects: single cases, and the exercises that make them from a solution."""

import copy
import inspect
import sys
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

N_DRAWN = 6  # How many further inputs follow an exercise's examples.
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
        mistakes: For each likely mistake, what to say and the result that betrays it.
        tolerance: How far a number may be from the expected one.
        probe: Where one call will not do, as with a class: `probe(function, *inputs)` uses the
            function and returns the thing to compare. Its docstring says what that is. Or it
            looks for faults, and returns a sentence about the first, or else NO_FAULT.
    """

    inputs: dict[str, Any]
    expected: Any
    mistakes: dict[str, Any] = field(default_factory=dict)
    tolerance: float = 1e-3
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
        needs: What an answer needs beyond NumPy, if anything. Keep such exercises few.
    """

    solution: Callable
    examples: list[tuple]
    draw: Callable[[np.random.Generator], tuple]
    mistakes: dict[str, tuple[str, str]] = field(default_factory=dict)
    probe: Callable = call
    needs: str = ""

    def cases(self, seed: int) -> Iterator[Case]:
        """The examples, and then inputs drawn from `seed`."""
        rng = np.random.default_rng(seed)
        wrong = {advice: self.edited(*edit) for advice, edit in self.mistakes.items()}
        names = inspect.signature(self.solution if self.probe is call else self.probe).parameters
        for inputs in [*self.examples, *(self.draw(rng) for _ in range(N_DRAWN))]:
            yield Case(
                inputs=dict(zip(list(names)[-len(inputs) :], inputs, strict=True)),
                expected=self.probe(self.solution, *copy.deepcopy(inputs)),
                mistakes={advice: self._symptom(f, inputs) for advice, f in wrong.items()},
                tolerance=1e-6,
                probe=self.probe,
            )

    def edited(self, old: str, new: str) -> Callable:
        """The solution, with a piece of its source replaced."""
        source = inspect.getsource(self.solution)
        if old not in source:
            raise ValueError(f"{old!r} is not in the source of {self.solution.__name__}.")
        names = dict(vars(sys.modules[self.solution.__module__]))
        exec(source.replace(old, new), names)
        return names[self.solution.__name__]

    def _symptom(self, wrong: Callable, inputs: tuple) -> Any:
        """What a mistaken function returns, or the kind of error that it raises."""
        try:
            with warnings.catch_warnings(action="ignore"):
                return self.probe(wrong, *copy.deepcopy(inputs))
        except Exception as error:
            return type(error)
