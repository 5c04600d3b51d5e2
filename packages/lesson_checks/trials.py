"""Running a function on one case, and noting all that came of it."""

import copy
import inspect
import io
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NamedTuple

from lesson_checks.cases import Case
from lesson_checks.comparing import same
from lesson_checks.limits import TookTooLong

MOST_KEPT = 10_000  # characters of printing


class Printing(io.StringIO):
    """Keeps the start of what is printed, and only counts the lines after that."""

    lines_dropped = 0

    def write(self, text: str) -> int:
        room = MOST_KEPT - self.tell()
        super().write(text[:room])
        self.lines_dropped += text.count("\n", room)
        return len(text)


class Trial(NamedTuple):
    """What came of one case. `result` is the probe's, and `returned` the function's own, if any."""

    case: Case
    result: Any
    returned: list
    error: BaseException | None
    printed: Printing
    inputs_after: list

    @property
    def is_right(self) -> bool:
        return self.error is None and same(self.result, self.case.expected, self.case.tolerance)


def run_case(case: Case, attempt: Callable) -> Trial:
    """Call the function on a copy of the inputs, holding back its printing and its warnings."""
    inputs, printed = copy.deepcopy(list(case.inputs.values())), Printing()
    result, error = None, None
    returned: list = []

    def noting(*arguments: Any) -> Any:
        returned.clear()
        returned.append(attempt(*arguments))
        return returned[0]

    with (
        redirect_stdout(printed),
        redirect_stderr(Printing()),
        warnings.catch_warnings(action="ignore"),
    ):
        try:
            result = case.probe(attempt if inspect.isclass(attempt) else noting, *inputs)
        except (Exception, SystemExit, TookTooLong) as raised:
            error = raised
    return Trial(case, result, returned, error, printed, inputs)
