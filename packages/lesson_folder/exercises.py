"""Find the exercises in a notebook. Patterns do it, since a learner's code may not even parse."""

import re
from dataclasses import dataclass

from nbformat import NotebookNode

from lesson_folder.notebooks import tags

# `check("mae", my_mae)`, or `rmse = check.use("rmse", my_rmse)`.
CHECK = re.compile(
    r"""(?mx) ^(\w+\s*=\s*)? check(\.use)?
    \(\s* ["'](?P<name>\w+)["'] \s*,\s* (?P<function>\w+) [\s,]* \) .*"""
)


@dataclass
class Exercise:
    """An exercise's cell, as the course gives it."""

    cell: NotebookNode
    name: str
    function: str  # What the learner's function or class is called.
    last_line: str
    outline: str  # The `def` and `class` lines, which say what the arguments are.


def exercises_in(notebook: NotebookNode) -> list[Exercise]:
    found = []
    for cell in notebook.cells:
        if "exercise" in tags(cell) and (check := CHECK.search(cell.source)):
            outline = " ".join(re.findall(r"(?m)^ *((?:def|class) .*)", cell.source))
            found.append(Exercise(cell, check["name"], check["function"], check[0], outline))
    return found
