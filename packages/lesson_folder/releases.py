"""Recognise what earlier releases gave out, however much a learner has written in it.

`releases.json` holds only digests, so that it gives no solution away.
"""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from lesson_folder.exercises import exercises_in
from lesson_folder.notebooks import parse

TABLE = Path(__file__).with_name("releases.json")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def cell_digest(cell: NotebookNode) -> str:
    """It ignores the outputs, so running a cell does not change it."""
    return digest(cell.source.strip().encode(errors="replace"))[:8]


def cells_of(notebook: NotebookNode) -> set[str]:
    return set(map(cell_digest, notebook.cells))


@dataclass
class Edition:
    """One file as it was given out, in full or as a handout."""

    release: str
    name: str
    digest: str
    cells: str  # Their digests, with spaces between.
    exercises: dict[str, str]  # By name: the `def` and `class` lines of the stub.

    @classmethod
    def of(cls, release: str, name: str, content: bytes) -> "Edition":
        notebook = parse(content) or NotebookNode(cells=[])
        cells = " ".join(sorted(cells_of(notebook)))
        exercises = {each.name: each.outline for each in exercises_in(notebook)}
        return cls(release, name, digest(content), cells, exercises)

    def gave(self, cell: NotebookNode) -> bool:
        return cell_digest(cell) in self.cells.split()


def released() -> list[Edition]:
    """The newest comes first."""
    return [Edition(**row) for row in json.loads(TABLE.read_bytes())]


def closest(notebook: NotebookNode, editions: list[Edition], share: float = 0) -> Edition | None:
    """The first that differs in the fewest cells, of those with over this `share` left in it."""
    cells = cells_of(notebook)
    fitting = []
    for edition in editions:
        given = set(edition.cells.split())
        if len(cells & given) > share * len(given):
            fitting.append((len(cells ^ given), edition))
    return min(fitting, key=lambda pair: pair[0])[1] if fitting else None
