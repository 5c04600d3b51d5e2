"""Set the course up, and open your own copy of its lessons, in `my-lessons`.

Run `python3 start.py` or, on Windows, `py start.py`. Run it again whenever you want to carry on.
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
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
INSTALLED = VENV / "installed"  # Holds the `edition` that is in the environment.
MADE_BY_MAKE = VENV / "ready"  # make looks after such an environment itself.
SOURCES = ["constraints.txt", "helpers/**/*.py", "lesson_checks/*.py", "notebooks/[01]*.ipynb"]


def edition() -> str:
    """A digest that changes when the course is updated, or its folder is moved."""
    digest = hashlib.sha256(os.fsencode(COURSE))
    for pattern in SOURCES:
        for path in sorted(COURSE.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def install() -> None:
    print("Setting up. This needs the network, and takes a few minutes.", flush=True)
    is_new = not VENV.exists()
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "--disable-pip-version-check"]
    try:
        if is_new:
            subprocess.run([sys.executable, "-m", "venv", str(VENV)], check=True)
        options = ["--only-binary", ":all:", "--constraint", "constraints.txt"]
        subprocess.run([*pip, *options, "."], cwd=COURSE, check=True)
    except (subprocess.CalledProcessError, OSError, KeyboardInterrupt):
        if is_new:  # So that the next try can use another Python.
            shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(f"\nSetting up did not finish. The usual causes are in {COURSE / 'docs/setup.md'}")
    INSTALLED.write_text(edition())


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The course needs Python 3.11 or newer, but this is {sys.version.split()[0]}.")
    if not (COURSE / "pyproject.toml").exists():
        sys.exit("Unpack the whole zip first, and run the start.py that is in its folder.")
    up_to_date = INSTALLED.exists() and INSTALLED.read_text() == edition()
    if not up_to_date and not MADE_BY_MAKE.exists():
        install()
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for JupyterLab, which asks first.
    command = [str(SCRIPTS / "lines-to-forests"), str(COURSE / "my-lessons"), *sys.argv[1:]]
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main())
