"""Find a learner's answers in an earlier lesson, and the code that they could call on."""

import ast
import re
from dataclasses import dataclass

from nbformat import NotebookNode

from lesson_folder.exercises import CHECK
from lesson_folder.names import Statement, statements
from lesson_folder.notebooks import tags
from lesson_folder.releases import Edition

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


@dataclass
class Answer:
    file: str
    source: str  # The whole cell.
    function: str
    outline: str  # The stub's, since a learner is free to rename their arguments.
    around: dict[Statement, bool]  # What else the notebook defines, and whether they wrote it.


def answers_in(file: str, notebook: NotebookNode, edition: Edition) -> dict[str, Answer]:
    """By the exercise's name. `edition` is the lesson as it was before they wrote in it."""
    code = [c for c in notebook.cells if c.cell_type == "code" and "solution" not in tags(c)]
    own = [cell for cell in code if not edition.gave(cell)]
    checks = [check for cell in own for check in CHECK.finditer(cell.source)]
    answers = {}
    for name, outline in edition.exercises.items():
        functions = [check["function"] for check in checks if check["name"] == name]
        functions.append(re.findall(r"\w+", outline)[1])  # In case the check was deleted.
        tries = [(cell, each) for cell in own for each in functions if defines(cell, each)]
        if tries:
            cell, function = max(reversed(tries), key=lambda pair: standing(*pair))
            around = code_around(cell, code, edition)
            answers[name] = Answer(file, cell.source, function, outline, around)
    return answers


def defines(cell: NotebookNode, function: str) -> bool:
    return bool(re.search(rf"(?m)^((def|class) +{function}\b|{function} *=)", cell.source))


def standing(cell: NotebookNode, function: str) -> tuple[bool, ...]:
    """Which of several tries is the answer: one that passed, is finished, or is in its place."""
    said = "".join(output.get("text", "") for output in cell.get("outputs", []))
    is_checked = any(check["function"] == function for check in CHECK.finditer(cell.source))
    is_finished = "return ..." not in cell.source
    return "Correct." in said, is_finished, "exercise" in tags(cell), is_checked


def code_around(
    answer: NotebookNode, code: list[NotebookNode], edition: Edition
) -> dict[Statement, bool]:
    """The other cells' statements, in an order that puts the one in force for a name last.

    The lesson's own variables are left out, since they belong to the earlier lesson's data.
    """
    place = next(k for k, cell in enumerate(code) if cell is answer)
    found = {}
    for cell in code[place + 1 :] + code[:place]:
        is_own = not edition.gave(cell)
        for statement in statements(CHECK.sub("", cell.source)):
            if is_own or statement.kind in (ast.Import, *DEFINITIONS):
                found[statement] = is_own
    return found
