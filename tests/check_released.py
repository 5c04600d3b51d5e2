"""Learners keep their copies of the lessons. `make release-test` runs those on today's code.

They come from git's history, so a shallow clone will not do.
"""

import io
import subprocess
import zipfile

import pytest

from docs.publish.lessons import run
from helpers.course import COURSE

RELEASES = {"0.1.0": "be514c7", "0.2.0": "6b68e85"}
# Lesson 9 of 0.2.0 no longer runs. The changelog says what replaces it.
LESSONS = {"0.1.0": range(1, 10), "0.2.0": [*range(9), 10, 11, "project"]}


@pytest.mark.parametrize(("release", "lesson"), [(r, n) for r in RELEASES for n in LESSONS[r]])
def test_a_released_lesson_runs(release, lesson, tmp_path):
    command = ["git", "archive", "--format=zip", f"{RELEASES[release]}:notebooks"]
    zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=COURSE))).extractall(tmp_path)
    [path] = tmp_path.glob(f"{lesson:0>2}*.ipynb")
    outputs = [output for cell in run(path).cells for output in cell.get("outputs", [])]
    assert outputs
    assert [output for output in outputs if output.get("name") == "stderr"] == []
