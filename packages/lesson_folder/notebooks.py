"""Reading and writing the notebooks in a learner's folder, any of which may be damaged."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode


def tags(cell: NotebookNode) -> set[str]:
    return set(cell.metadata.get("tags", []))


def has_tag(notebook: NotebookNode | None, tag: str) -> bool:
    return notebook is not None and any(tag in tags(cell) for cell in notebook.cells)


def is_student_edition(notebook: NotebookNode) -> bool:
    return has_tag(notebook, "exercise") and not has_tag(notebook, "solution")


def as_bytes(notebook: NotebookNode) -> bytes:
    return (nbformat.writes(notebook) + "\n").encode()


def parse(content: bytes) -> NotebookNode | None:
    """The notebook, or None if it is not one. A slip that JupyterLab would forgive is forgiven."""
    try:
        notebook = nbformat.v4.reads(content)
        is_whole = all(cell.cell_type and isinstance(cell.source, str) for cell in notebook.cells)
    except (ValueError, AttributeError, TypeError):
        return None
    return notebook if is_whole else None


def notebooks_in(folder: Path) -> dict[Path, NotebookNode]:
    """Those that can be read, with the last saved at the end. Hidden ones are not the learner's."""
    found = []
    for path in folder.glob("[!.]*.ipynb"):
        try:
            found.append((path.stat().st_mtime, path, parse(path.read_bytes())))
        except OSError:  # A folder, a broken link, or someone else's file.
            continue
    return {path: notebook for _, path, notebook in sorted(found) if notebook}
