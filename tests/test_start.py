"""When `start.py` installs, and with what. `tests/browser/check_zip.py` has it really do so."""

import importlib.util
import os
import shutil
import subprocess
from unittest.mock import Mock

import pytest

from helpers.course import COURSE


@pytest.fixture
def start(tmp_path):
    """The script, in a course's folder of its own."""
    for name in ("start.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(COURSE / name, tmp_path)
    spec = importlib.util.spec_from_file_location("start", tmp_path / "start.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.mark.parametrize(
    ("name", "is_installed"),
    [
        ("data/boston.csv", True),
        ("notebooks/help.md", True),
        ("notebooks/your_table.ipynb", True),
        ("helpers/lab/overrides.json", True),
        ("packages/lesson_folder/releases.json", True),
        ("data/mine.csv", False),
        ("notebooks/01_mine.ipynb", False),
    ],
)
def test_a_change_to_anything_that_is_installed_is_noticed(start, tmp_path, name, is_installed):
    before = start.edition()
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text("new")
    assert (start.edition() != before) == is_installed


def test_a_pip_that_was_cut_off_is_replaced_and_its_settings_reach_uv(start, tmp_path, monkeypatch):
    subprocess.run([start.sys.executable, "-m", "venv", start.VENV], check=True)
    [inside] = start.VENV.glob("**/site-packages/pip/_internal")
    shutil.rmtree(inside)
    (tmp_path / "random.py").write_text("raise SystemExit(1)")
    (tmp_path / "pip.conf").write_text(
        "[global]\nindex-url = file:///all\nfind-links =\n  a\n  b\n"
        "[install]\nindex-url = file:///ours?a=b\n"
    )
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.chdir(tmp_path)
    run, installs = subprocess.run, []

    def run_but_install_nothing(command, **options):
        if "install" not in command:
            return run(command, **options)
        installs.append((command, options.get("env")))
        return Mock(returncode="--python" in command)  # Only uv fails.

    monkeypatch.setattr(subprocess, "run", run_but_install_nothing)
    start.install()
    assert inside.exists()
    _, (uv, variables), (pip, _) = installs
    assert (variables["UV_INDEX_URL"], variables["UV_FIND_LINKS"]) == ("file:///ours?a=b", "a,b")
    assert uv[-1] == pip[-1] == "."
    assert "uv" not in pip
