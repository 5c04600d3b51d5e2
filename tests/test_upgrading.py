"""Carrying a learner's work into a new release, on a made-up course.

`check_released.py` does the same with the real releases.
"""

import itertools
import json
import os
import shutil
from dataclasses import asdict

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from lesson_folder import releases
from lesson_folder.notebooks import as_bytes, parse
from lesson_folder.upgrading import bring_up_to_date


def stub(name, arguments="x", is_step=False):
    check = f"{name} = check.use" if is_step else "check"
    source = f'def my_{name}({arguments}):\n    return ...\n\n\n{check}("{name}", my_{name})'
    return new_code_cell(source, metadata={"tags": ["exercise"]})


def lesson(title, code, *exercises):
    words = [new_markdown_cell(f"{title}, part {k}") for k in range(5)]
    return as_bytes(new_notebook(cells=[*words, new_code_cell(code), *exercises]))


# Lesson 1 is divided, and keeps its name. Lesson 2 is renamed, and lesson 3 stays as it was.
SETUP = "from somewhere import check\nLIMIT = 3"
OLD = {
    "1.ipynb": lesson("Old", f"from math import pi, tau\n{SETUP}\nDATA = 1", *map(stub, "abcd")),
    "2.ipynb": lesson("Second", SETUP, stub("e")),
    "3.ipynb": lesson("Third", SETUP, stub("f")),
}
NEW = {
    "1.ipynb": lesson("New", SETUP, stub("a", is_step=True), stub("c", "x, y")),
    "1b.ipynb": lesson("Newer", SETUP, stub("b")),
    "two.ipynb": OLD["2.ipynb"],
    "3.ipynb": OLD["3.ipynb"],
}
OLD_PAGES = {"project.ipynb": lesson("Project", "1"), "help.md": b"old help"}
PAGES = {"project.ipynb": lesson("Project", "2"), "help.md": b"new help"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    rows = [asdict(releases.Edition.of("0.0", *file)) for file in (OLD | OLD_PAGES).items()]
    monkeypatch.setattr(releases, "TABLE", tmp_path / "releases.json")
    releases.TABLE.write_text(json.dumps(rows))
    (tmp_path / "mine").mkdir()
    for name, content in (OLD | OLD_PAGES).items():
        (tmp_path / "mine" / name).write_bytes(content)
    return tmp_path / "mine"


def edit(path, *added, **answers):
    """Add cells above the exercises. An answer is a whole cell, or else what it returns."""
    notebook = parse(path.read_bytes())
    for name, answer in answers.items():
        [cell] = [cell for cell in notebook.cells if cell.source.startswith(f"def my_{name}(")]
        cell.source = answer if "\n" in answer else cell.source.replace("...", answer)
    notebook.cells[6:6] = [new_code_cell(each) if isinstance(each, str) else each for each in added]
    path.write_bytes(as_bytes(notebook))
    return path.read_bytes()


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and ".copying" not in str(path)]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def upgrade(folder):
    said = bring_up_to_date(folder, NEW, PAGES)
    after = contents(folder)
    assert bring_up_to_date(folder, NEW, PAGES) == f"Your lessons are in {folder}"
    assert contents(folder) == after
    return said


def code_for(name, path):
    return next(
        cell.source for cell in parse(path.read_bytes()).cells if f'("{name}"' in cell.source
    )


def result_of(name, path):
    """What the function that reaches the check returns for 4."""
    results = []
    exec(code_for(name, path), {"check": lambda _, f: results.append(f(4)), "LIMIT": 3})
    return results.pop()


def test_untouched_files_just_give_way(folder):
    assert "kept" not in upgrade(folder)
    assert contents(folder) == NEW | PAGES


def test_answers_go_by_name_and_the_rest_are_listed(folder):
    first = edit(folder / "1.ipynb", a="1", b="2", c="3", d="4")
    second = edit(folder / "2.ipynb", e="5")
    stay = {name: edit(folder / name, "mine") for name in ("3.ipynb", "project.ipynb")}
    (folder / "my_models.py").write_bytes(b"mine")
    said = upgrade(folder)
    assert code_for("a", folder / "1.ipynb").endswith('return 1\n\n\na = check.use("a", my_a)')
    assert "return ..." in code_for("c", folder / "1.ipynb")
    assert (result_of("b", folder / "1b.ipynb"), result_of("e", folder / "two.ipynb")) == (2, 5)
    assert "3 of your 5" in said
    assert "`c`, in 1.ipynb, was not carried over, since its arguments" in said
    assert "`d`, in 1.ipynb, was not carried over, since no lesson" in said
    assert str(folder / "earlier-lessons") in said
    kept = {"earlier-lessons/1.ipynb": first, "earlier-lessons/2.ipynb": second}
    assert contents(folder).items() >= (kept | stay | {"my_models.py": b"mine"}).items()
    assert (folder / "earlier-lessons" / "your-answers.md").read_text() in said
    assert not (folder / "2.ipynb").exists()


@pytest.mark.parametrize(
    ("added", "answer", "expected"),
    [
        (["import os, math as m", "def root(x):\n    return m.sqrt(x)"], "root(x)", 2),
        (["%time 1\nK = 2\nJ = K + 1\nprint(DATA)"], "x * J * LIMIT", 36),
        (["K = 1", "K = 2", "not Python at all"], "x * K", 8),
        (
            ["import functools\n@functools.cache\ndef f(n):\n    return n and n + f(n - 1)"],
            "f(x)",
            10,
        ),
        ([], "round(tau)", 6),
        ([], "my_a(x) + 1", 8),
        ([], "def mine(n):\n    return -n\ncheck(\n  'b',\n  mine,\n)  # Mine.", -4),
        ([], "def my_b(x):\n    return 9", 9),
        (["def my_b(x):\n    return 5"], "def my_b(x):\n    return ...", 5),
        (['def my_b(x):\n    return 0\ncheck("b", my_b)'], "6", 6),
    ],
)
def test_an_answer_brings_what_it_needs_and_no_more(folder, added, answer, expected):
    edit(folder / "1.ipynb", *added, a="7", b=answer)
    assert "lacks" not in upgrade(folder)
    assert result_of("b", folder / "1b.ipynb") == expected
    assert not any(word in code_for("b", folder / "1b.ipynb") for word in ("os", "DATA", "pi"))


def test_of_two_tries_the_one_that_passed_is_taken(folder):
    passed = new_code_cell('def my_b(x):\n    return 1\ncheck("b", my_b)')
    passed.outputs = [new_output("stream", text="Correct.")]
    edit(folder / "1.ipynb", passed, b="2")
    upgrade(folder)
    assert result_of("b", folder / "1b.ipynb") == 1


def test_unfinished_code_comes_as_it_is_and_a_missing_name_is_reported(folder):
    edit(folder / "1.ipynb", a="(x +", b="DATA")
    assert "it uses `DATA`, which the lesson lacks" in upgrade(folder)
    assert "return (x +" in code_for("a", folder / "1.ipynb")


def test_a_renamed_copy_stays_and_gives_its_answers(folder):
    shutil.copy(folder / "1.ipynb", folder / "1 (1).ipynb")
    copy = edit(folder / "1 (1).ipynb", b="2")
    upgrade(folder)
    assert result_of("b", folder / "1b.ipynb") == 2
    assert (folder / "1 (1).ipynb").read_bytes() == copy


@pytest.mark.parametrize(("answers", "expected"), [({}, 2), ({"b": "8"}, 8)])
def test_a_new_lesson_that_is_already_there_keeps_its_own_work(folder, answers, expected):
    edit(folder / "1.ipynb", b="2")
    (folder / "1b.ipynb").write_bytes(NEW["1b.ipynb"])
    before = edit(folder / "1b.ipynb", "# My notes", **answers)
    (folder / "earlier-lessons").mkdir()
    assert "earlier-lessons-2" in upgrade(folder)
    assert result_of("b", folder / "1b.ipynb") == expected
    assert b"My notes" in (folder / "1b.ipynb").read_bytes()
    assert before in contents(folder).values()


def test_an_assignment_for_marking_stays(folder):
    before = edit(folder / "1.ipynb", new_code_cell("test", metadata={"nbgrader": {}}))
    upgrade(folder)
    assert (folder / "1.ipynb").read_bytes() == before


def test_stopping_at_any_step_loses_nothing_and_the_next_run_finishes(folder, monkeypatch):
    work = {edit(folder / "1.ipynb", a="1", b="2", d="4"), edit(folder / "2.ipynb", e="5")}
    whole = shutil.copytree(folder, folder.with_name("whole"))
    upgrade(whole)

    def failing_from(last, steps, function):
        def step(*arguments, **options):
            if next(steps) >= last:  # So, as after a kill, nothing is tidied up either.
                raise KeyboardInterrupt
            return function(*arguments, **options)

        return step

    for last in itertools.count():
        stopped, steps = shutil.copytree(folder, folder.with_name(str(last))), itertools.count()
        with monkeypatch.context() as patch:
            for name in ("fsync", "mkdir", "rename", "replace", "rmdir", "unlink"):
                patch.setattr(os, name, failing_from(last, steps, getattr(os, name)))
            try:
                bring_up_to_date(stopped, NEW, PAGES)
                break
            except KeyboardInterrupt:
                pass
        assert work < set(contents(stopped).values())
        upgrade(stopped)
        assert contents(stopped) == contents(whole)
    assert last > 15
