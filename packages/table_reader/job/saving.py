"""Saving a job's results: a new folder for each run, with every file whole or no folder at all."""

import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any
from uuid import uuid4

import joblib
import pandas as pd
from sklearn.pipeline import Pipeline

from table_reader.cells import GAPS, NUMBER_GAPS
from table_reader.job.new_file import NewFile
from table_reader.job.opening import File, Question, as_list
from table_reader.job.stating import Job
from table_reader.job.writing import SEPARATORS, WRITERS

HOW_TO_LOAD = """
To use model.joblib, you need only scikit-learn {sklearn} and pandas {pandas}:

    import joblib
    import pandas as pd

    rows = pd.read_csv(
        "new.csv",
{keywords}    )
    predictions = joblib.load("model.joblib").predict(rows)

Those keywords suit a file that is written like {name}, with the names in the table above.
Without them, pandas takes a category such as "None" for a gap.
Give it numbers without units, and dates written as {dates}.
Unlike the notebook, it does not check units or mark unusual rows.
Load only model files that you trust, because loading one can run code.
"""


def save_job(
    folder: str | Path,
    file_type: str,
    job: Job,
    model: Any,
    summary: list[str],
    held_out: dict[str, pd.DataFrame],
    new: NewFile | None = None,
) -> Path:
    """Make the next of `run-1`, `run-2` and so on inside `folder`, and return it.

    It holds `model.joblib`, `summary.txt`, `held_out` and, with a new file, `predictions`.

    Args:
        file_type: "xlsx" or "csv".
        model: Fitted to `job.X` and `job.y`.
        held_out: For each fold's name, the answers for its rows, under their labels in `job.X`.
            Answers are one column of amounts, or a column of probabilities for each class.
        new: A new file, with its `answers` filled in.
    """
    if file_type not in WRITERS:
        raise Question(f'SAVE_AS must be "xlsx" or "csv", and not {file_type!r}.')
    tables = {"held_out": (job.file, held_out_results(job, held_out))}
    if new is not None:
        tables["predictions"] = (new.file, results(job, new.answers, new.marks))

    advice = how_to_load(job, new.file if new else job.file)
    folder = Path(folder).expanduser()
    unfinished = folder / f".unfinished-{uuid4().hex}"
    try:
        unfinished.mkdir(parents=True)
        whole = Pipeline([("features", job.features.steps()), ("model", model)])
        joblib.dump(whole, unfinished / "model.joblib", compress=3)
        text = "\n".join([*summary, "", job.roles.to_string(), advice])
        (unfinished / "summary.txt").write_text(text, encoding="utf-8")
        for name, (source, added) in tables.items():
            added["line in source"] = source.lines
            WRITERS[file_type](unfinished / f"{name}.{file_type}", source, added)
        return unfinished.rename(next_run(folder))
    except OSError as error:
        raise Question(f"Nothing was saved in {folder}: {error.strerror or error}.") from None
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def held_out_results(job: Job, held_out: dict[str, pd.DataFrame]) -> pd.DataFrame:
    answers = pd.concat(held_out.values())
    folds = pd.concat(pd.Series(fold, rows.index) for fold, rows in held_out.items())
    why_blank = job.why_unused.replace("", "it is in no fold that was scored")
    marks = ("no prediction: " + why_blank).mask(why_blank.index.isin(answers.index), "")
    return results(job, answers, marks).assign(**{"held out in": folds})


def results(job: Job, answers: pd.DataFrame, marks: pd.Series) -> pd.DataFrame:
    """The columns that go beside a file's own: one row for each of the `marks`."""
    if job.task == "classification":
        predicted = answers.idxmax(axis=1).astype(object)  # So that a blank leaves 1 as 1.
        table = answers.add_prefix("probability of ")
    else:
        predicted, table = answers.iloc[:, 0], answers.iloc[:, :0].copy()
    table.insert(0, f"predicted {job.target}", predicted)
    return table.reindex(marks.index).assign(caution=marks)


def next_run(folder: Path) -> Path:
    numbers = [path.name.removeprefix("run-") for path in folder.glob("run-*")]
    latest = max((int(number) for number in numbers if number.isdecimal()), default=0)
    return folder / f"run-{latest + 1}"


def how_to_load(job: Job, file: File) -> str:
    """Code that reads a file which is written like this one."""
    keywords = {
        "sep": file.sep if file.sep in SEPARATORS else ",",
        "decimal": file.decimal or ".",
        "thousands": {".": ",", ",": "."}.get(file.decimal or ""),
        "skipinitialspace": True,
        "keep_default_na": False,
    }
    lines = [f"{key}={value!r}" for key, value in keywords.items()]
    gaps = sorted(GAPS | NUMBER_GAPS | {*map(str, as_list(file.options.get("gaps")))})
    numbers = [name for name in job.numbers if name in job.table]
    lines.append(f"dtype=dict.fromkeys({job.features.texts}, str)")
    lines.append(f"na_values=dict.fromkeys({numbers}, {gaps})")
    formats = [f"{form} in {name!r}" for name, form in job.date_formats.items()]
    return HOW_TO_LOAD.format(
        sklearn=version("scikit-learn"),
        pandas=version("pandas"),
        name=file.path.name,
        keywords="".join(f"        {line},\n" for line in lines),
        dates=", or ".join(["2024-01-31", *formats]),
    )
