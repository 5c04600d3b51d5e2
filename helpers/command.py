"""The `lines-to-forests` command: copy the lessons to a folder, and open one."""

import argparse
import contextlib
import re
import subprocess
import sys
from pathlib import Path

from helpers.course import PAGES, PARTS, parts_of
from helpers.editions import as_bytes, is_student_edition, read, student_edition

GIVEN = ".given-lessons"  # In a student's folder: the labels of the parts that it has held.
# JupyterLab's defaults. It would save only every two minutes, and show the glossary as raw text.
LAB_SETTINGS = Path(__file__).with_name("lab")


def lessons_given(folder: Path) -> set[str] | None:
    """The labels of what a teacher has handed out in this folder. None if it has no handouts."""
    record = folder / GIVEN
    given = set(record.read_text().split()) if record.exists() else None
    for path in folder.glob("*.ipynb"):
        with contextlib.suppress(ValueError, AttributeError):  # It is not a readable notebook.
            notebook = read(path)
            if is_student_edition(notebook):
                # The title says which part it is, even if the file has been renamed.
                titles = (re.match(r"# (\d+[a-z]?)\. ", cell.source) for cell in notebook.cells)
                given = (given or set()) | {title[1] for title in titles if title}
    if given is not None:
        record.write_text(" ".join(sorted(given)))
    return given


def files_for(folder: Path) -> dict[str, bytes]:
    """What belongs in the folder, by name: the whole course, or a student's own handouts."""
    given = lessons_given(folder)
    if given is None:
        lessons = {path.name: path.read_bytes() for path in PARTS.values()}
    else:
        paths = sorted(path for label in given for path in parts_of(label))
        lessons = {path.name: as_bytes(student_edition(path)) for path in paths}
    return lessons | {path.name: path.read_bytes() for path in PAGES}


def copy_missing(files: dict[str, bytes], folder: Path) -> list[str]:
    """Write each file that `folder` lacks, and return the names of those that it already had."""
    kept = []
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        try:
            with (folder / name).open("xb") as file:  # "x" refuses to replace anything.
                file.write(content)
        except FileExistsError:
            kept.append(name)
    return kept


def lesson_to_open(files: dict[str, bytes], folder: Path) -> str:
    """The lesson that was last worked on, or else the first."""
    lessons = [name for name in files if name.endswith(".ipynb")]
    changed = [name for name in lessons if (folder / name).read_bytes() != files[name]]
    first = lessons[0] if lessons else "."
    return max(changed, key=lambda name: (folder / name).stat().st_mtime, default=first)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="lines-to-forests",
        description="Copy the lessons into a folder and open them. No file is ever overwritten. "
        "A folder of handouts gets no other lessons, and no solutions.",
    )
    parser.add_argument("folder", nargs="?", type=Path, default="lessons", help="default: lessons")
    parser.add_argument("--no-open", action="store_true", help="copy, but do not start JupyterLab")
    options = parser.parse_args(arguments)
    folder = options.folder.expanduser().resolve()
    try:
        files = files_for(folder)
        kept = copy_missing(files, folder)
    except OSError as error:
        parser.error(f"cannot write to {folder} ({error.strerror}). Choose another folder.")
    except ValueError as error:
        parser.error(str(error))
    for name in kept:
        if (folder / name).read_bytes() != files[name]:
            print(f"Kept your {name}")
    print(f"Copied {len(files) - len(kept)} file(s) to {folder}", flush=True)
    if options.no_open:
        return 0
    # Containers and classroom images often have no user but root.
    settings = ["--allow-root", f"--LabApp.app_settings_dir={LAB_SETTINGS}"]
    lab = [sys.executable, "-m", "jupyterlab", *settings, lesson_to_open(files, folder)]
    with subprocess.Popen(lab, cwd=folder) as server:
        while server.poll() is None:
            # Ctrl+C reaches JupyterLab too. Let it ask the learner before it quits.
            with contextlib.suppress(KeyboardInterrupt):
                server.wait()
    return server.returncode
