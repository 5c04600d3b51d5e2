"""The checker that answers back. Each `lesson_` module makes one for its own exercises."""

import importlib.util
from collections.abc import Callable
from types import ModuleType
from typing import Any

from helpers.teaching.source import as_markdown, show_markdown
from lesson_checks.cases import Exercise
from lesson_checks.judging import CORRECT, judge, names_used


class Checker:
    """Holds a lesson's exercises by name. `check("name", function)` prints a verdict.

    Args:
        exercises: Those that are checked against a solution.
        steps: The build steps: exercises whose answers the lesson goes on to use.
    """

    def __init__(self, *exercises: Exercise, steps: tuple[Exercise, ...] = ()) -> None:
        self.exercises = {each.solution.__name__: each for each in (*steps, *exercises)}
        self.steps = [step.solution.__name__ for step in steps]
        self.passed: set[str] = set()
        # The stand-ins come from a private copy of their module. A learner's step is put into
        # the copy, so that the stand-ins for later steps call it.
        self.workshop = fresh_copy(steps[0].solution.__module__) if steps else None
        self.stand_ins = {name: getattr(self.workshop, name) for name in self.steps}

    def __call__(self, name: str, attempt: Callable) -> None:
        verdict = self.verdict(name, attempt)
        self.passed.discard(name)
        if verdict.startswith(CORRECT):
            self.passed.add(name)
        print(verdict)

    def use(self, name: str, attempt: Callable) -> Any:
        """Check a build step. Return the learner's version if it passes, or else the course's."""
        self(name, attempt)
        chosen = attempt if name in self.passed else self.stand_ins[name]
        setattr(self.workshop, name, chosen)
        if name in self.passed:
            print(f"From here on, `{name}` is yours.")
        else:
            yours = ", ".join(f"`{n}`" for n in sorted(names_used(chosen) & self.passed))
            calls = f" It calls your {yours}." if yours else ""
            print(f"For now, `{name}` is the course's.{calls}")
        return chosen

    def course_function(self, name: str) -> Callable:
        """One of the course's plain functions, which calls whichever build steps are in use."""
        return getattr(self.workshop, name)

    def show_solution(self, name: str) -> None:
        """Display the course's version, folded."""
        code = as_markdown(self.exercises[name].solution)
        summary = f"<summary>The course's <code>{name}</code></summary>"
        show_markdown(f"<details>\n{summary}\n\n{code}\n\n</details>")

    def progress(self) -> None:
        """List what is done and what is left."""
        for name in self.exercises:
            kind = "build step" if name in self.steps else "exercise"
            print(f"{'done ' if name in self.passed else 'to do'}  {kind:10}  {name}")

    def verdict(self, name: str, attempt: Callable, seed: int = 0) -> str:
        """What to tell a learner about their function. Another `seed` tries other inputs."""
        if name not in self.exercises:
            raise ValueError(f"There is no exercise {name!r}. There are: {list(self.exercises)}.")
        unpassed = set(self.steps) - self.passed
        return judge(self.exercises[name], attempt, seed, name in self.steps, unpassed)


def fresh_copy(module_name: str) -> ModuleType:
    spec: Any = importlib.util.find_spec(module_name)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
