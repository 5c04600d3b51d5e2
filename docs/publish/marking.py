"""Write the exercises as an nbgrader course, with hidden tests on fresh inputs."""

import re
import secrets
import shutil
import sys
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from docs.publish.lessons import chosen_lessons
from docs.publish.worked import worked_source
from helpers.course import COURSE, PAGES
from helpers.editions import as_bytes, read, student_edition, tags

CONFIG = """c = get_config()
c.CourseDirectory.course_id = "lines-to-forests"
c.ClearSolutions.code_stub = {"python": ""}  # Each exercise has a stub of its own.
c.ExecutePreprocessor.timeout = 120
"""
# The check is imported afresh, and is given the student's own name for the function.
TEST = """# This cell marks `{own_name}`.
### BEGIN HIDDEN TESTS
from {module} import check as marker

verdict = marker.verdict("{name}", {own_name}, seed={seed})
assert verdict.startswith("Correct"), verdict
### END HIDDEN TESTS"""


def assignment(path: Path) -> NotebookNode:
    """The student edition, with a worked answer in each exercise and a test after it."""
    source = read(path).cells
    worked = iter(c for c in source if c.cell_type == "code" and "solution" in tags(c))
    module = f"lesson_checks.lesson_{path.name.partition('_')[0]}"
    notebook, cells = student_edition(path), []
    for cell in notebook.cells:
        cells.append(cell)
        if "exercise" not in tags(cell):
            continue
        stub, _, checking = cell.source.rpartition("\n\n\n")
        [(name, own_name)] = re.findall(r'\("(\w+)", (\w+)\)', checking)
        answer = re.sub(rf"(?<!\.)\b{name}\b", own_name, worked_source(next(worked)))
        cell.source = f"{stub}\n\n### BEGIN SOLUTION\n{answer}### END SOLUTION\n{checking}"
        cell.metadata.nbgrader = for_nbgrader(name, solution=True)

        seed = secrets.randbits(48)
        test = new_code_cell(TEST.format(module=module, name=name, own_name=own_name, seed=seed))
        points = 2 if "build" in tags(cell) else 1
        test.metadata.nbgrader = for_nbgrader(
            f"{name}-test", grade=True, locked=True, points=points
        )
        cells.append(test)
    notebook.cells = cells
    return notebook


def for_nbgrader(cell_id: str, **settings: object) -> dict[str, object]:
    off = dict.fromkeys(["grade", "solution", "locked", "task"], False)
    return {"schema_version": 3, "grade_id": cell_id, **off, **settings}


def write_course(lessons: list[Path], folder: Path) -> None:
    """Add each lesson that the course lacks. Students may be working on those that it has."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (config := folder / "nbgrader_config.py").exists():
        config.write_text(CONFIG)
    for path in lessons:
        target = folder / "source" / path.stem
        if target.exists():
            print(f"Kept {target}. Delete it to have it written afresh.")
            continue
        content = as_bytes(assignment(path))
        target.mkdir(parents=True)
        (target / path.name).write_bytes(content)
        for page in PAGES:
            if page.suffix == ".md":  # A notebook would become part of the assignment.
                shutil.copy(page, target)
    print(f"The nbgrader course is in {folder}")


if __name__ == "__main__":
    try:
        write_course(chosen_lessons(sys.argv[1:]), COURSE / "marking")
    except ValueError as error:
        sys.exit(str(error))
