"""Set the course up, and open your own copy of its lessons, in `my-lessons`.

Run `python3 start.py` or, on Windows, `py start.py`. Run it again whenever you want to carry on.
To work in another folder, such as a teacher's handouts, give its name.
"""

import ast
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
# With -P, a learner's own random.py is not taken for Python's.
PIP = [str(PYTHON), "-P", "-m", "pip", "--disable-pip-version-check"]
UV = [str(PYTHON), "-P", "-m", "uv"]
WANTED = ["--only-binary", ":all:", "--constraint", "constraints.txt", "."]
INSTALLED_FOLDERS = ("/data/", "/helpers/", "/notebooks/", "/packages/")
# uv does not read pip's settings. For each one: uv's variable, and what separates its values.
UV_VARIABLES = {
    "index-url": ("UV_INDEX_URL", " "),
    "extra-index-url": ("UV_EXTRA_INDEX_URL", " "),
    "find-links": ("UV_FIND_LINKS", ","),
    "trusted-host": ("UV_INSECURE_HOST", " "),
    "proxy": ("ALL_PROXY", " "),
    "cert": ("SSL_CERT_FILE", " "),
}
COMMAND = """import sys
from helpers.command import main
sys.exit(main(sys.argv[2:], usual=sys.argv[1]))"""


def edition() -> str:
    """A digest of all that is installed. A learner's own files among those are not listed."""
    import tomllib  # An older Python lacks it, and must get as far as being told so.

    project = tomllib.loads((COURSE / "pyproject.toml").read_text(encoding="utf-8"))
    shipped = project["tool"]["hatch"]["build"]["include"]
    patterns = [each[1:] for each in shipped if each.startswith(INSTALLED_FOLDERS)]
    digest = hashlib.sha256()
    for pattern in ["pyproject.toml", "constraints.txt", *patterns]:
        for path in sorted(COURSE.glob(pattern)):
            if path.is_file():
                digest.update(path.relative_to(COURSE).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def has(package: str) -> bool:
    """Is it in the environment?"""
    test = f"import importlib.util as u, sys; sys.exit(not u.find_spec({package!r}))"
    return PYTHON.exists() and subprocess.run([PYTHON, "-P", "-c", test]).returncode == 0


def make_environment() -> None:
    """With a fresh pip, since one that was cut off would pass for whole, and never work."""
    for name in ("pip", "pip-*.dist-info"):
        for path in list(VENV.glob(f"[Ll]ib/**/site-packages/{name}")):
            shutil.rmtree(path)
    subprocess.run([sys.executable, "-P", "-m", "venv", str(VENV)], check=True)


def pip_settings() -> "dict[str, str]":
    listed = subprocess.check_output([*PIP, "config", "list"], text=True)
    pairs = [line.split("=", 1) for line in listed.splitlines()]
    return {
        key[len(section) :]: ast.literal_eval(value)
        for section in ("global.", "install.", ":env:.")  # A later one overrules.
        for key, value in pairs
        if key.startswith(section)
    }


def install_with_uv(is_sound: bool) -> bool:
    """Much quicker than pip, from the same places. Return whether it worked."""
    settings = pip_settings()
    if "no-index" in settings:
        return False
    variables = {
        "PYTHONSAFEPATH": "1",  # -P, for the Python that builds the course.
        "UV_INDEX_STRATEGY": "unsafe-best-match",  # That is how pip chooses among indexes.
    }
    for setting, (variable, separator) in UV_VARIABLES.items():
        if settings.get(setting):
            variables[variable] = separator.join(settings[setting].split())
    get_uv = [*PIP, "install", "--quiet", "--ignore-installed", "--only-binary", ":all:", "uv"]
    afresh = "--reinstall-package=lines-to-forests" if is_sound else "--reinstall"
    build_only_ours = "--no-binary=lines-to-forests"
    command = [*UV, "pip", "install", "--python", str(PYTHON), afresh, build_only_ours, *WANTED]
    return (
        subprocess.run(get_uv).returncode == 0
        and subprocess.run(command, cwd=COURSE, env=variables | os.environ).returncode == 0
    )


def install() -> None:
    print("Setting up. This needs the network, and can take a minute or two.", flush=True)
    is_new = not VENV.exists()
    is_sound = INSTALLED.exists() and has("pip")  # Otherwise anything in it may be cut off.
    try:
        INSTALLED.unlink(missing_ok=True)
        MADE_BY_MAKE.unlink(missing_ok=True)
        if not is_sound:
            make_environment()
        if not install_with_uv(is_sound):
            print("Setting up with pip, which is slower.", flush=True)
            afresh = [] if is_sound else ["--ignore-installed"]
            subprocess.run([*PIP, "install", *afresh, *WANTED], cwd=COURSE, check=True)
        INSTALLED.write_text(edition())
    except (subprocess.CalledProcessError, OSError, KeyboardInterrupt):
        if is_new:  # So that the next try can use another Python.
            shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(f"\nSetting up did not finish. The usual causes are in {COURSE / 'docs/setup.md'}")


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The course needs Python 3.11 or newer, but this is {sys.version.split()[0]}.")
    if not (COURSE / "pyproject.toml").exists():
        sys.exit("Unpack the whole zip first, and run the start.py that is in its folder.")
    up_to_date = INSTALLED.exists() and INSTALLED.read_text() == edition()
    if not (up_to_date or MADE_BY_MAKE.exists()) or not has("helpers"):
        install()
    # uv compiles no bytecode, so each library must be free to keep its own when first imported.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for JupyterLab, which asks first.
    command = [str(PYTHON), "-P", "-c", COMMAND, str(COURSE / "my-lessons"), *sys.argv[1:]]
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main())
