"""Reaching a verdict on an answer, from its code and from its results."""

import inspect
from collections.abc import Callable

from lesson_checks.cases import Exercise
from lesson_checks.clues import codes, has_dots, is_blank, names_used
from lesson_checks.limits import time_limit
from lesson_checks.trials import run_case
from lesson_checks.verdicts import complaint, interrupted, unfit_to_build_on, what_it_printed

CORRECT = "Correct."


def judge(
    exercise: Exercise, attempt: Callable, seed: int, is_step: bool, unpassed: set[str]
) -> str:
    """What to tell a learner. `unpassed` are the lesson's build steps that are not theirs yet."""
    try:
        if problem := reason_not_to_run(exercise, attempt, is_step):
            return problem
        cases = list(exercise.cases(seed))  # The solution's time is not the learner's.
        with time_limit():
            trials = [run_case(case, attempt) for case in cases]
        if not all(trial.is_right for trial in trials):
            return slip(exercise, attempt, unpassed) or complaint(exercise, attempt, trials)
    except KeyboardInterrupt as interruption:
        return interrupted(interruption, attempt)
    for trial in trials if is_step else []:
        if problem := unfit_to_build_on(trial):
            return f"Nearly: the result is right, but {problem}"
    return "\n".join([CORRECT, *what_it_printed(trials[0])])


def reason_not_to_run(exercise: Exercise, attempt: Callable, is_step: bool) -> str | None:
    name = exercise.solution.__name__
    if not callable(attempt):
        return "Give check your function itself: its name, with no brackets after it."
    if is_the_courses(attempt, exercise.solution):
        return "Not yet: that is the course's own version."
    unfinished = list(filter(has_dots, codes(attempt)))
    if unfinished and all(map(is_blank, unfinished)):
        places = " and ".join(f"`{code.co_name}`" for code in unfinished)
        where = f" in {places}" if inspect.isclass(attempt) else ""
        return f"Not attempted yet: put your answer in place of the three dots{where}."
    if is_step and name in names_used(attempt) and attempt.__name__ != name:
        return (
            f"Not yet: your code uses `{name}`, which is the course's version. "
            f"A function that calls itself must use its own name, `{attempt.__name__}`."
        )
    return None


def slip(exercise: Exercise, attempt: Callable, unpassed: set[str]) -> str | None:
    """A cause of failure that shows in the code itself."""
    used = names_used(attempt)
    if any(map(has_dots, codes(attempt))):
        return "Not finished yet: the three dots are still there, where your result should be."
    if inspect.isclass(attempt):
        own = {*dir(attempt), *names_used(attempt, "STORE_ATTR")}
        if forgotten := sorted(used & own):
            return f"Not yet: inside a method, write `self.{forgotten[0]}`, with the `self.`."
    for name, advice in exercise.not_to_use.items():
        if found := used & {name, f"my_{name}"}:
            return f"Not yet: your code uses `{min(found)}`. Instead, {advice}"
    for step in unpassed - {exercise.solution.__name__}:
        if f"my_{step}" in used:
            return (
                f"Not yet: your code calls `my_{step}`, which has not passed. Call an earlier "
                f"step by its plain name, `{step}`, which always works."
            )
    return None


def is_the_courses(attempt: Callable, solution: Callable) -> bool:
    course_files = {code.co_filename for code in codes(solution)}
    return any(code.co_filename in course_files for code in codes(attempt))
