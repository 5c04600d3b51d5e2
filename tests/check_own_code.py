"""A learner works through the course, a new kernel for each lesson, and keeps what they build."""

import os
import subprocess
import sys

from nbclient import NotebookClient
from test_exercises import answered

from helpers.course import PARTS
from helpers.editions import read, tags
from lesson_checks.keeping.plain import steps
from lesson_checks.keeping.store import SWITCHED_OFF

UV = (sys.executable, "-m", "uv")
USE_IT = """
import numpy as np
from my_models import AveragingForest, Forest, descend, gradient

X = np.random.default_rng(0).random((200, 3))
classes, amounts = np.where(X[:, 0] > X[:, 1], "oak", "elm"), X @ [1, 2, 3]
forest = Forest(9, 6, 2, 0).fit(X[:150], classes[:150])
assert np.mean(forest.predict(X[150:]) == classes[150:]) > 0.8
assert np.std(AveragingForest(9, 6, 2, 0).fit(X, amounts).predict(X) - amounts) < 0.3
assert np.allclose(descend(lambda w: gradient(X, amounts, w), np.zeros(3), 1.0, 500)[-1], [1, 2, 3])
"""


def work_through(label, folder):
    """Run a lesson with the independent answers, and return what each of its cells printed."""
    notebook = read(PARTS[label])
    notebook.cells = answered(label)
    client = NotebookClient(notebook, resources={"metadata": {"path": folder}})
    client.execute(env={name: value for name, value in os.environ.items() if name != SWITCHED_OFF})
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    return [(tags(cell), "".join(o.get("text", "") for o in cell.outputs)) for cell in code]


def test_every_lesson_runs_on_the_earlier_ones_and_the_file_needs_only_numpy(tmp_path):
    for label in list(PARTS)[1:]:
        cells = work_through(label, tmp_path)
        for kinds, printed in cells:
            assert "build" not in kinds or "It is saved in my_models.py" in printed, printed
            assert "earlier" not in kinds or printed.count("Yours") == printed.count("\n"), printed
    assert f"has {len(steps())} of the course's {len(steps())}" in cells[-1][1]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["my_models.py"]

    python = tmp_path / "env" / "bin" / "python"
    subprocess.run([*UV, "venv", "--quiet", "--python", sys.executable, "env"], cwd=tmp_path)
    subprocess.run([*UV, "pip", "install", "--quiet", "--python", python, "numpy"], check=True)
    subprocess.run([python, "-E", "-c", USE_IT], cwd=tmp_path, check=True)
