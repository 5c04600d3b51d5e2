"""The student edition of a lesson: no solutions and no answers, with checks that still work."""

import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from lesson_folder.notebooks import as_bytes, is_student_edition, tags

__all__ = ["OPTION", "as_bytes", "is_student_edition", "read", "student_edition", "tags"]

# One choice of a question, and what is said to someone who opens it.
OPTION = re.compile(r"(?s)<details>\s*<summary>(.*?)</summary>\s*(.*?)\s*</details>")


def read(path: Path) -> NotebookNode:
    return nbformat.read(path, as_version=4)


def student_edition(path: Path) -> NotebookNode:
    """The lesson without its solutions. Refuse one that someone has written answers in."""
    notebook = read(path)
    notebook.cells = [cell for cell in notebook.cells if "solution" not in tags(cell)]
    for cell in notebook.cells:
        if "question" in tags(cell):
            cell.source = OPTION.sub(r"\1", cell.source)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for count, cell in enumerate(code, 1):
        own_name = re.search(r"\b(my_|My[A-Z])\w*", cell.source)
        if own_name and not ("exercise" in tags(cell) and "return ..." in cell.source):
            raise ValueError(
                f"{path.name} holds an answer, in the cell with `{own_name[0]}`. Copy the file to "
                "keep your work, and then undo that edit: `git restore` undoes them all."
            )
        for counted in (cell, *cell.outputs):
            if "execution_count" in counted:
                counted["execution_count"] = count
    return notebook
