"""Tell a student's folder, which must never gain a solution, from any other."""

import re
from difflib import get_close_matches
from pathlib import Path

from nbformat import NotebookNode

from lesson_folder.notebooks import has_tag, is_student_edition, notebooks_in
from lesson_folder.releases import released
from lesson_folder.upgrading import KEPT, UNFINISHED
from lesson_folder.writing import write_whole

GIVEN = ".given-lessons"  # In a student's folder: the labels of the parts that it has held.
USUAL_NAMES = {"lessons", "my-lessons"}
CHECKSUMS = ".checksums.json"  # The teacher's record of what was written there.


def label_of(notebook: NotebookNode) -> str | None:
    """The title says which part it is, such as "9a", even if the file has been renamed."""
    titles = (re.match(r"# (\d+[a-z]?)\. ", cell.source) for cell in notebook.cells)
    return next((title[1] for title in titles if title), None)


def lessons_given(folder: Path) -> set[str] | None:
    """The labels of what a teacher has handed out in this folder. None if it has no handouts."""
    record, notebooks = folder / GIVEN, notebooks_in(folder)
    is_marked = record.exists() or (folder / CHECKSUMS).exists()
    if not (is_marked or any(map(is_student_edition, notebooks.values()))):
        return None
    # A lesson with no exercises is the same in both editions, so it is known by its name.
    names = {edition.name for edition in released()}
    held = [
        notebook
        for path, notebook in notebooks.items()
        if (has_tag(notebook, "exercise") or path.name in names)
        and not has_tag(notebook, "solution")
    ]
    recorded = set(record.read_text(errors="replace").split()) if record.exists() else None
    given = {label for label in map(label_of, held) if label} | (recorded or set())
    given -= {label for label in given if label[-1].isalpha() and label[:-1] in given}  # 9 has 9a.
    if given != recorded:
        write_whole(record, " ".join(sorted(given)).encode())
    return given


def holds_lessons(folder: Path) -> bool:
    if (folder / GIVEN).exists() or (folder / UNFINISHED).exists():
        return True
    return any(has_tag(notebook, "exercise") for notebook in notebooks_in(folder).values())


def is_meant_for_handouts(folder: Path) -> bool:
    """Is it named like them, even with a slip? Or does it hold a zip, or stand beside handouts?"""
    name = folder.name.casefold()
    if name in USUAL_NAMES:
        return False
    named_so = "handout" in name or bool(get_close_matches(name, ["handouts"]))
    return named_so or any(folder.glob("*.zip")) or any(folder.parent.glob(f"*/{GIVEN}"))


def refuse_a_mistaken_folder(folder: Path) -> None:
    """A folder with no lessons would get every solution, so be sure that this was meant."""
    if holds_lessons(folder):
        return
    inside = sorted(path for path in folder.glob("[!.]*/") if not path.name.startswith(KEPT))
    if nested := next(filter(holds_lessons, inside), None):
        raise ValueError(
            f"{folder} holds no lessons, but a folder inside it does. "
            f'Run the command again with that one: "{nested}"'
        )
    if not is_meant_for_handouts(folder):
        return
    problem = f"{folder} holds no lessons" if folder.exists() else f"There is no folder {folder}"
    raise ValueError(
        f"{problem}. If you were given handouts, or have lessons already, unpack or move them "
        "there first. To start the whole course there, with its solutions, add --new."
    )
