"""Reaching a verdict on an answer, from its code and from its results."""

import dis
import inspect
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

from lesson_checks.cases import Exercise
from lesson_checks.verdicts import complaint, run_case, unfit_to_build_on, what_it_printed

CORRECT = "Correct."


def judge(
    exercise: Exercise, attempt: Callable, seed: int, is_step: bool, unpassed: set[str]
) -> str:
    """What to tell a learner. `unpassed` are the lesson's build steps that are not theirs yet."""
    name = exercise.solution.__name__
    if not callable(attempt):
        return "Give check your function itself: its name, with no brackets after it."
    if is_the_courses(attempt, exercise.solution):
        return "Not yet: that is the course's own version."
    unfinished = [code for code in codes(attempt) if ... in code.co_consts]
    if unfinished and all(map(is_blank, unfinished)):
        places = " and ".join(f"`{code.co_name}`" for code in unfinished)
        where = f" in {places}" if inspect.isclass(attempt) else ""
        return f"Not attempted yet: put your answer in place of the three dots{where}."
    if is_step and name in names_used(attempt) and attempt.__name__ != name:
        return (
            f"Not yet: your code uses `{name}`, which is the course's version. "
            f"A function that calls itself must use its own name, `{attempt.__name__}`."
        )
    trials = [run_case(case, attempt) for case in exercise.cases(seed)]
    if problem := complaint(trials, {code.co_filename for code in codes(attempt)}):
        return slip(name, attempt, unfinished, unpassed) or problem
    for trial in trials if is_step else []:
        if problem := unfit_to_build_on(trial):
            return f"Nearly: the result is right, but {problem}"
    return "\n".join([CORRECT, *what_it_printed(trials[0])])


def slip(
    name: str, attempt: Callable, unfinished: list[CodeType], unpassed: set[str]
) -> str | None:
    """A cause of failure that shows in the code itself."""
    if unfinished:
        return "Not finished yet: the three dots are still there, where your result should be."
    if inspect.isclass(attempt):
        own = {*dir(attempt), *names_used(attempt, "STORE_ATTR")}
        if forgotten := sorted(names_used(attempt) & own):
            return f"Not yet: inside a method, write `self.{forgotten[0]}`, with the `self.`."
    for step in unpassed - {name}:
        if f"my_{step}" in names_used(attempt):
            return (
                f"Not yet: your code calls `my_{step}`, which has not passed. Call an earlier "
                f"step by its plain name, `{step}`, which always works."
            )
    return None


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
