"""Choose and run the lessons. As a program, rewrite them with fresh outputs."""

import base64
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from helpers.course import DOCS, LESSONS
from helpers.editions import read, tags


def chosen_lessons(words: list[str]) -> list[Path]:
    """The lessons that words such as "3", "03" or a file's name stand for. None means all."""
    by_word = {
        word: path
        for number, path in LESSONS.items()
        for word in (str(number), f"{number:02}", path.stem, path.name)
    }
    words = " ".join(words).replace(",", " ").split()
    if unknown := [word for word in words if word not in by_word]:
        sys.exit(f"There is no lesson {unknown[0]!r}. Choose from 0 to {max(LESSONS)}.")
    return [by_word[word] for word in words] or list(LESSONS.values())


def run(path: Path, figures: str = "png", **hooks: Any) -> NotebookNode:
    """Run a lesson in a fresh kernel, and return it with its outputs. The file is not touched.

    `figures="retina"` draws them with twice as many pixels each way.
    """
    print(f"Running {path.name}", flush=True)
    client = NotebookClient(
        read(path),
        record_timing=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
        extra_arguments=[
            "--IPKernelApp.log_level=ERROR",
            f"--InlineBackend.figure_format={figures}",
        ],
        **hooks,
    )
    return client.execute()


def run_all(paths: list[Path], figures: str = "png") -> dict[Path, NotebookNode]:
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(paths, pool.map(partial(run, figures=figures), paths), strict=True))


def title_and_question(notebook: NotebookNode) -> tuple[str, str]:
    title, question, _ = notebook.cells[0].source.split("\n\n", 2)
    return title.strip("# "), question.strip("*")


def cover(notebook: NotebookNode) -> bytes:
    """The PNG of the figure whose cell is tagged `cover`."""
    [cell] = [cell for cell in notebook.cells if "cover" in tags(cell)]
    [picture] = [o.data["image/png"] for o in cell.outputs if "image/png" in o.get("data", {})]
    return base64.b64decode(picture)


if __name__ == "__main__":
    for path, notebook in run_all(chosen_lessons(sys.argv[1:])).items():
        nbformat.write(notebook, path)
        if path == LESSONS[7]:  # The README's figure.
            (DOCS / "_static" / "forest.png").write_bytes(cover(notebook))
