"""The `lines-to-forests` command: copy the lessons to a folder, and open one."""

import argparse
import contextlib
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

from helpers.course import PAGES, PARTS, parts_of
from helpers.editions import as_bytes, student_edition
from lesson_folder.handouts import lessons_given, refuse_a_mistaken_folder
from lesson_folder.resuming import WORKSPACES, lesson_to_open
from lesson_folder.upgrading import bring_up_to_date

LAB = Path(__file__).with_name("lab")  # It saves every few seconds, and shows the pages as pages.
# With -P, a learner's own random.py is not taken for Python's.
PYTHON = [sys.executable, "-P"]
# The imports leave their bytecode on disk, and the fits leave the compiled loops there.
WARM_UP = """
import numpy, pandas, matplotlib.pyplot, seaborn
from helpers import ForestClassifier, ForestRegressor
X = numpy.random.default_rng(0).random((200, 4))
for model in ForestClassifier(oob_score=True), ForestRegressor(oob_score=True):
    model.fit(X, numpy.arange(200) % 2).predict(X)
    model.estimators_[0].apply(X)
"""


def lessons_for(folder: Path) -> dict[str, bytes]:
    """The lessons that belong in the folder, by name: all, or a student's own handouts."""
    given = lessons_given(folder)
    if given is None:
        return {path.name: path.read_bytes() for path in PARTS.values()}
    paths = sorted(path for label in given for path in parts_of(label))
    return {path.name: as_bytes(student_edition(path)) for path in paths}


def open_lab(folder: Path, lesson: str, options: list[str]) -> int:
    settings = [
        "--allow-root",  # Containers and classroom images often have no user but root.
        f"--LabApp.app_settings_dir={LAB}",
        f"--LabApp.extra_labextensions_path={LAB / 'extensions'}",
        f"--LabApp.workspaces_dir={folder / WORKSPACES}",
        f"--LabApp.default_url=/lab/tree/{quote(lesson)}",
        # The learner's own Jupyter settings may name another folder, in any of these ways.
        f"--ServerApp.root_dir={folder}",
        f"--FileContentsManager.root_dir={folder}",
        f"--FileContentsManager.preferred_dir={folder}",
    ]
    with (
        subprocess.Popen([*PYTHON, "-m", "jupyterlab", *settings, *options], cwd=folder) as server,
        subprocess.Popen([*PYTHON, "-c", WARM_UP], stderr=subprocess.DEVNULL) as warming,
    ):
        while server.poll() is None:
            # Ctrl+C reaches JupyterLab too. Let it ask the learner before it quits.
            with contextlib.suppress(KeyboardInterrupt):
                server.wait()
        warming.terminate()
    return server.returncode


def main(arguments: list[str] | None = None, usual: str = "lessons") -> int:
    parser = argparse.ArgumentParser(
        prog="lines-to-forests",
        description="Copy the lessons into a folder, or bring them up to date, and open them. "
        "Your work is never lost. A folder of handouts gets no other lessons, and no solutions.",
        epilog="Any other option goes to JupyterLab. Write it as --name=value.",
    )
    parser.add_argument("folder", nargs="?", type=Path, default=usual, help="default: %(default)s")
    parser.add_argument(
        "--new", action="store_true", help="start the whole course, with no question"
    )
    parser.add_argument("--no-open", action="store_true", help="copy, but do not start JupyterLab")
    parser.add_argument("--port", type=int, help="the port for JupyterLab")
    options, for_lab = parser.parse_known_args(arguments)
    folder = options.folder.expanduser().resolve()
    try:
        if not options.new:
            refuse_a_mistaken_folder(folder)
        folder.mkdir(parents=True, exist_ok=True)
        lessons = lessons_for(folder)
        pages = {path.name: path.read_bytes() for path in PAGES}
        print(bring_up_to_date(folder, lessons, pages), flush=True)
    except OSError as error:
        sys.exit(
            f"Cannot write to {folder} ({error.strerror}). None of your work is lost. "
            "Mend that and run the command again, or choose another folder."
        )
    except ValueError as error:
        sys.exit(str(error))
    if options.no_open:
        return 0
    if options.port is not None:
        for_lab.append(f"--port={options.port}")
    return open_lab(folder, lesson_to_open(folder, lessons), for_lab)
