"""The checker that answers back. Each `lesson_` module makes one for its own exercises."""

import dis
import importlib.util
import inspect
from collections.abc import Callable, Iterator
from types import CodeType, ModuleType
from typing import Any

from helpers.teaching.source import as_markdown, show_markdown
from lesson_checks.cases import Exercise
from lesson_checks.verdicts import complaint, run_case, unfit_to_build_on, what_it_printed

CORRECT = "Correct."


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
        if not callable(attempt):
            return "Give check your function itself: its name, with no brackets after it."
        if is_the_courses(attempt, self.exercises[name].solution):
            return "Not yet: that is the course's own version."
        unfinished = [code for code in codes(attempt) if ... in code.co_consts]
        if unfinished and all(map(is_blank, unfinished)):
            places = " and ".join(f"`{code.co_name}`" for code in unfinished)
            where = f" in {places}" if inspect.isclass(attempt) else ""
            return f"Not attempted yet: put your answer in place of the three dots{where}."
        if name in self.steps and name in names_used(attempt):
            return (
                f"Not yet: your code uses `{name}`, which is the course's version. "
                f"A function that calls itself must use its own name, `{attempt.__name__}`."
            )
        trials = [run_case(case, attempt) for case in self.exercises[name].cases(seed)]
        if problem := complaint(trials, {code.co_filename for code in codes(attempt)}):
            return self._slip(name, attempt, unfinished) or problem
        for trial in trials if name in self.steps else []:
            if problem := unfit_to_build_on(trial):
                return f"Nearly: the result is right, but {problem}"
        return "\n".join([CORRECT, *what_it_printed(trials[0])])

    def _slip(self, name: str, attempt: Callable, unfinished: list[CodeType]) -> str | None:
        """A cause of failure that shows in the code itself."""
        if unfinished:
            return "Not finished yet: the three dots are still there, where your result should be."
        if inspect.isclass(attempt):
            own = {*dir(attempt), *names_used(attempt, "STORE_ATTR")}
            if forgotten := sorted(names_used(attempt) & own):
                return f"Not yet: inside a method, write `self.{forgotten[0]}`, with the `self.`."
        for step in set(self.steps) - self.passed - {name}:
            if f"my_{step}" in names_used(attempt):
                return (
                    f"Not yet: your code calls `my_{step}`, which has not passed. Call an earlier "
                    f"step by its plain name, `{step}`, which always works."
                )
        return None


def fresh_copy(module_name: str) -> ModuleType:
    spec: Any = importlib.util.find_spec(module_name)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def is_the_courses(attempt: Callable, solution: Callable) -> bool:
    course_files = {code.co_filename for code in codes(solution)}
    return any(code.co_filename in course_files for code in codes(attempt))


def codes(function: Any) -> Iterator[CodeType]:
    """The code of a function and of those inside it, or of a class's own methods."""
    parts = vars(function).values() if inspect.isclass(function) else [function]
    to_do = [part.__code__ for part in parts if inspect.isfunction(part)]
    for code in to_do:
        yield code
        to_do += [inner for inner in code.co_consts if isinstance(inner, CodeType)]


def names_used(function: Callable, how: str = "LOAD_GLOBAL") -> set[str]:
    """The names from outside that a function's code looks up, or those that it uses another way."""
    steps = (step for code in codes(function) for step in dis.get_instructions(code))
    return {step.argval for step in steps if step.opname == how}


def is_blank(code: CodeType) -> bool:
    """Does a function do nothing but return?"""
    steps = {step.opname for step in dis.get_instructions(code)}
    return steps <= {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}
