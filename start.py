"""Set the course up, and open your own copy of its lessons, in `my-lessons`.

Run `python3 start.py` or, on Windows, `py start.py`. Run it again whenever you want to carry on.
To work in another folder, such as a teacher's handouts, give its name.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

COURSE = Path(__file__).resolve().parent
VENV = COURSE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed"  # Holds the `edition` that is in the environment.
MADE_BY_MAKE = VENV / "ready"  # make looks after such an environment itself.
SOURCES = ["constraints.txt", "helpers/**/*.py", "packages/**/*.py", "notebooks/[01]*.ipynb"]


def edition() -> str:
    """A digest that changes when the course is updated."""
    digest = hashlib.sha256()
    for pattern in SOURCES:
        for path in sorted(COURSE.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def has(package: str) -> bool:
    """Is it in the environment? With -P, Python does not look in the current folder."""
    test = f"import importlib.util as u, sys; sys.exit(not u.find_spec({package!r}))"
    return PYTHON.exists() and subprocess.run([PYTHON, "-P", "-c", test]).returncode == 0


def install() -> None:
    print("Setting up. This needs the network, and takes a few minutes.", flush=True)
    is_new = not VENV.exists()
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    try:
        if not has("pip"):
            subprocess.run([sys.executable, "-m", "venv", str(VENV)], check=True)
        options = ["--only-binary", ":all:", "--constraint", "constraints.txt"]
        subprocess.run([*pip, *options, "."], cwd=COURSE, check=True)
    except (subprocess.CalledProcessError, OSError, KeyboardInterrupt):
        if is_new:  # So that the next try can use another Python.
            shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(f"\nSetting up did not finish. The usual causes are in {COURSE / 'docs/setup.md'}")
    MADE_BY_MAKE.unlink(missing_ok=True)
    INSTALLED.write_text(edition())


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The course needs Python 3.11 or newer, but this is {sys.version.split()[0]}.")
    if not (COURSE / "pyproject.toml").exists():
        sys.exit("Unpack the whole zip first, and run the start.py that is in its folder.")
    up_to_date = INSTALLED.exists() and INSTALLED.read_text() == edition()
    if not (up_to_date or MADE_BY_MAKE.exists()) or not has("helpers"):
        install()
    arguments = sys.argv[1:]
    if all(word.startswith("-") for word in arguments):
        arguments.append(str(COURSE / "my-lessons"))
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for JupyterLab, which asks first.
    return subprocess.run([PYTHON, "-P", "-m", "helpers", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main())
