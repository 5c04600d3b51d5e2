import importlib

import matplotlib as mpl
import matplotlib.pyplot as plt
import pytest

from helpers.course import PARTS

LARGEST_FIGURE = 14  # inches


@pytest.fixture
def run_cells(monkeypatch):
    """Run a lesson's code in this process, and return its variables.

    Each figure is laid out and must be of a sensible size. A slider draws only its last frame.
    """

    def show():
        box = plt.gcf().get_tightbbox()
        plt.close()
        assert max(box.width, box.height) < LARGEST_FIGURE

    def slider(draw, values, second=None, **_):
        draw(list(values)[-1], *(second.values[-1:] if second else []))
        show()

    mpl.use("agg")
    monkeypatch.setattr(plt, "show", show)
    monkeypatch.setattr("helpers.teaching.slider", slider)

    def run(cells, **variables):
        with mpl.rc_context():
            for cell in cells:
                if cell.cell_type == "code":
                    exec(cell.source, variables)
        return variables

    return run


@pytest.fixture
def checker():
    """A lesson's checker as a new kernel would find it."""

    def fresh(label):
        prefix = PARTS[str(label)].name.partition("_")[0]
        return importlib.reload(importlib.import_module(f"lesson_checks.lesson_{prefix}")).check

    return fresh
