"""What a user of `your_table.ipynb` waits for, on a large table."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.timing import show
from helpers.course import TEMPLATE
from helpers.editions import read

ROWS, COLUMNS = 100_000, 30


def made_up(n_categories: list[int], n_classes: int) -> pd.DataFrame:
    """A table with a column of words for each of `n_categories`. The rest are numbers."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(ROWS, COLUMNS)).round(3)).add_prefix("x")
    y = table.iloc[:, :5].sum(axis=1) + table["x0"] * table["x1"] + rng.normal(size=ROWS)
    for name, n in zip(table.columns[::-1], n_categories, strict=False):
        codes = rng.integers(n, size=ROWS)
        y += rng.normal(0, 0.3, n)[codes]
        table[name] = [f"kind {code}" for code in codes]
    return table.assign(y=pd.qcut(y, n_classes, labels=False) if n_classes else y.round(3))


def moments(table: pd.DataFrame, task: str) -> dict[str, str]:
    """Run the template's cells, and note when each stage is reached."""
    settings, *cells = [cell.source for cell in read(TEMPLATE).cells if cell.cell_type == "code"]
    stages = {"Scores": "scored = ", "Result": "described = ", "Saved": "save_job("}
    names: dict[str, Any] = {}
    exec(settings, names)
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
        table.to_csv(file := Path(folder, "table.csv"), index=False)
        names.update(FILE=file, TARGET="y", TASK=task, NEW_ROWS="more of the same", SAVE_TO=folder)
        start, reached = perf_counter(), {}
        for cell in cells:
            exec(cell, names)
            for stage, words in stages.items():
                if words in cell:
                    reached[stage] = show(perf_counter() - start)
    return reached


def whole_jobs() -> Iterator[dict[str, str]]:
    jobs = {
        "numbers, regression": ([], 0),
        "numbers, two classes": ([], 2),
        "20 columns of 3 to 50,000 words, regression": ([3, 8, 12, 100, 50_000] * 4, 0),
        "20 columns of 12 words, regression": ([12] * 20, 0),
        "10 columns of 5 or 200 words, ten classes": ([5, 200] * 5, 10),
    }
    for label, (n_categories, n_classes) in jobs.items():
        task = "classification" if n_classes else "regression"
        yield {"100,000 × 30": label, **moments(made_up(n_categories, n_classes), task)}
