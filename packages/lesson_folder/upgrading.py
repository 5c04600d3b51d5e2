"""Bring a learner's folder up to date, so that stopping at any moment loses nothing.

All that is new is written aside first, and from then on files are only renamed. The notebooks
that make way gather in `UNFINISHED`, which gets its lasting name last. While it is there, the
next run takes answers from it, and finishes the job.
"""

from pathlib import Path

import nbformat

from lesson_folder.answers import Answer, answers_in
from lesson_folder.carrying import CARRIED, carry
from lesson_folder.notebooks import as_bytes, notebooks_in
from lesson_folder.releases import closest, released
from lesson_folder.survey import survey
from lesson_folder.writing import unused, written_aside

KEPT = "earlier-lessons"
UNFINISHED = f"{KEPT}-unfinished"
REPORT = "your-answers.md"


def bring_up_to_date(folder: Path, lessons: dict[str, bytes], pages: dict[str, bytes]) -> str:
    """Give the folder these files, with the learner's answers in the lessons. Say what was done."""
    found = survey(folder, lessons, pages)
    to_keep = found.earlier | found.damaged
    leaving = to_keep | found.untouched
    writes = {
        name: content
        for name, content in (lessons | pages).items()
        if name in leaving or not (folder / name).exists()
    }
    report = ""
    if leaving - found.damaged or (folder / UNFINISHED).exists():
        answered, report = with_answers(folder, lessons, found.earlier, fresh=set(writes))
        to_keep |= answered.keys() - writes.keys()
        writes |= answered
    if not (writes or leaving or (folder / UNFINISHED).exists()):
        return f"Your lessons are in {folder}"

    kept = rearrange(folder, writes, to_keep, found.untouched, report)
    said = [f"{name} could not be read as a notebook." for name in sorted(found.damaged)]
    said.append(f"Copied {len(writes)} file(s) to {folder}")
    if report:
        said.append(report)
    if kept:
        said.append(f"Your earlier notebooks are kept, unchanged, in {kept}")
    return "\n".join(said)


def with_answers(
    folder: Path, lessons: dict[str, bytes], earlier: set[str], fresh: set[str]
) -> tuple[dict[str, bytes], str]:
    """The lessons that gain an answer, and a report on every answer."""
    in_copies, in_lessons = earlier_answers(folder, earlier, lessons)
    present, answered = notebooks_in(folder), {}
    outcomes: dict[str, str] = {}
    for name, content in lessons.items():
        lesson = nbformat.v4.reads(content) if name in fresh else present.get(folder / name)
        if lesson:
            before = [cell.source for cell in lesson.cells]
            # Someone who took a fresh copy of today's lesson wanted it blank.
            answers = in_copies | in_lessons if name in fresh else in_lessons
            outcomes |= carry(answers, nbformat.v4.reads(content), lesson)
            if [cell.source for cell in lesson.cells] != before:
                answered[name] = as_bytes(lesson)
    for name in in_lessons:
        outcomes.setdefault(name, "not carried over, since no lesson here has that exercise")
    return answered, report_on(outcomes, in_copies | in_lessons)


def earlier_answers(
    folder: Path, earlier: set[str], lessons: dict[str, bytes]
) -> tuple[dict[str, Answer], dict[str, Answer]]:
    """Those in copies that the learner named, which stay, and those in lessons that make way."""
    in_copies: dict[str, Answer] = {}
    in_lessons: dict[str, Answer] = {}
    editions = released()
    for path, notebook in (notebooks_in(folder / UNFINISHED) | notebooks_in(folder)).items():
        if path.parent != folder or path.name in earlier:
            if edition := closest(notebook, editions):
                in_lessons |= answers_in(path.name, notebook, edition)
        elif path.name not in lessons and (edition := closest(notebook, editions, share=0.5)):
            in_copies |= answers_in(path.name, notebook, edition)
    return in_copies, in_lessons


def report_on(outcomes: dict[str, str], answers: dict[str, Answer]) -> str:
    if not outcomes:
        return ""
    n_carried = sum(outcome.startswith(CARRIED) for outcome in outcomes.values())
    lines = [
        f"- `{name}`, in {answers[name].file}, was {outcome}."
        for name, outcome in outcomes.items()
        if outcome != CARRIED
    ]
    summary = f"{n_carried} of your {len(outcomes)} answer(s) are in the new lessons."
    return "\n".join([f"{summary} Run a lesson to check them again.", *sorted(lines)])


def rearrange(
    folder: Path, writes: dict[str, bytes], to_keep: set[str], untouched: set[str], report: str
) -> Path | None:
    """Put the new files in place. Return the folder that the earlier ones went to, if any did."""
    unfinished = folder / UNFINISHED
    with written_aside(writes | {REPORT: f"{report}\n".encode()}, folder) as aside:
        if to_keep or untouched:
            unfinished.mkdir(exist_ok=True)
        for name in sorted(to_keep):
            (folder / name).rename(unused(unfinished / name))
        for name in sorted(untouched):
            (folder / name).unlink()
        for name in writes:
            (aside / name).replace(folder / name)
        if not unfinished.exists():
            return None
        if not any(unfinished.iterdir()):
            unfinished.rmdir()
            return None
        if report:  # JupyterLab's messages soon push it off the screen.
            (aside / REPORT).replace(unfinished / REPORT)
    return unfinished.rename(unused(folder / KEPT))
