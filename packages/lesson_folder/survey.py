"""Decide, from the files alone, which of those in a learner's folder must make way."""

from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from lesson_folder.notebooks import has_tag, parse
from lesson_folder.releases import Edition, cells_of, closest, digest, released


@dataclass
class Survey:
    """Every file that is not named here stays as it is."""

    untouched: set[str] = field(default_factory=set)  # Out of date, with nothing of theirs in it.
    earlier: set[str] = field(default_factory=set)  # Out of date, and to be kept.
    damaged: set[str] = field(default_factory=set)  # Not a notebook any more, and to be kept.


def survey(folder: Path, lessons: dict[str, bytes], pages: dict[str, bytes]) -> Survey:
    files, editions, found = lessons | pages, released(), Survey()
    is_students = not any(has_tag(parse(content), "solution") for content in lessons.values())
    for name in {*files, *(edition.name for edition in editions)}:
        path, new = folder / name, files.get(name, b"")
        if not path.is_file() or (content := path.read_bytes()) == new:
            continue
        notebook = parse(content)
        if notebook is None and (folder / f".~{name}").exists():
            continue  # JupyterLab was stopped as it saved, and will restore the file from that.
        if is_students and has_tag(notebook, "solution"):
            continue  # It is no handout, so no handout takes its place.
        former = [edition for edition in editions if edition.name == name]
        is_cut_off = new.startswith(content)
        if is_cut_off or digest(content) in {edition.digest for edition in former}:
            found.untouched.add(name)
        elif name.endswith(".ipynb"):
            if notebook is None:
                found.damaged.add(name)
            elif gives_way(notebook, Edition.of("", name, new), former, is_page=name in pages):
                found.earlier.add(name)
    return found


def gives_way(notebook: NotebookNode, new: Edition, former: list[Edition], is_page: bool) -> bool:
    """Is it an earlier release's? One that is nearer to today's has only been edited."""
    if any("nbgrader" in cell.metadata for cell in notebook.cells):
        return False  # It will be handed in, and marked against the teacher's copy.
    origin = closest(notebook, [new, *former])
    if origin is None or origin is new:
        return False
    # The work in a project or a template has no exercise's name to be carried over by.
    return not is_page or cells_of(notebook) <= set(origin.cells.split())
