"""From a page of the book to a running lesson. This one needs the network."""

import os
import subprocess
import sys
import zipfile

import nbformat
from addresses import lesson

from helpers.course import LESSONS


def test_the_zip_gives_a_running_course(browser, tmp_path):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(lesson(1))
        page.get_by_text("Run it on your computer").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the course").click()
        zipfile.ZipFile(download.value.path()).extractall(tmp_path / "mes leçons")
    course = tmp_path / "mes leçons" / "lines-to-forests"

    def start():
        command = [sys.executable, "start.py", "--no-open"]
        return subprocess.check_output(command, cwd=course, text=True)

    assert "Setting up" in start()
    assert (course / "my-lessons" / "help.md").exists()
    again = start()
    assert "Setting up" not in again
    assert "Copied 0 file(s)" in again

    # The kernel starts far from the course, and inherits a backend that shows nothing.
    (tmp_path / "elsewhere").mkdir()
    name = LESSONS[5].name
    notebook = (course / "my-lessons" / name).rename(tmp_path / "elsewhere" / name)
    command = [course / ".venv" / "bin" / "jupyter-execute", "--inplace", notebook]
    subprocess.run(command, cwd=notebook.parent, env=os.environ | {"MPLBACKEND": "Agg"}, check=True)
    assert kinds_of_output(notebook) == kinds_of_output(LESSONS[5])


def kinds_of_output(path):
    cells = nbformat.read(path, as_version=4).cells
    outputs = [cell.outputs for cell in cells if cell.cell_type == "code"]
    return [{kind for o in each for kind in o.get("data") or [o.name]} for each in outputs]
