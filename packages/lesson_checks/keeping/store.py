"""The file `my_models.py`, beside the lessons."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from lesson_checks.keeping.extracting import NotKept
from lesson_checks.keeping.merging import NEW_FILE, Module

NAME, HISTORY = "my_models.py", "my_models_history"
# Tests, the book and the marking set this, so that they neither read such a file nor leave one.
SWITCHED_OFF = "LINES_TO_FORESTS_KEEP_NOTHING"
PATIENCE = 2  # Seconds. Saving takes far less, so an older lock is from a kernel that was killed.


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / NAME
        self.is_on = not any(map(os.environ.get, [SWITCHED_OFF, "NBGRADER_EXECUTION"]))

    def read(self) -> Module:
        if not self.is_on or not self.path.exists():
            return Module(NEW_FILE)
        try:
            text = self.path.read_text(encoding="utf-8-sig")
            return Module(text if text.strip() else NEW_FILE)
        except SyntaxError as error:
            raise NotKept(f"{NAME} has a mistake in line {error.lineno}: {error.msg}") from None
        except (OSError, ValueError) as error:
            raise NotKept(f"{NAME} cannot be read as UTF-8 text ({error})") from None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Two lessons can be open, and neither may write over what the other has just saved."""
        lock, deadline = self.path.with_name(f".{NAME}.lock"), time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(FileExistsError):
                lock.touch(exist_ok=False)
                break
            time.sleep(0.02)
        try:
            yield
        finally:
            lock.unlink(missing_ok=True)

    def write(self, module: Module) -> None:
        write_whole(self.path, module.text.encode())

    def keep_a_copy(self) -> str:
        """Copy the file as it is, and return the copy's name."""
        folder = self.path.with_name(HISTORY)
        folder.mkdir(exist_ok=True)
        copies = (folder / f"my_models_{k}.py" for k in count(1))
        copy = next(path for path in copies if not path.exists())
        write_whole(copy, self.path.read_bytes())
        return f"{HISTORY}/{copy.name}"


def write_whole(path: Path, content: bytes) -> None:
    """A full disk or a killed kernel leaves the file as it was."""
    path = path.resolve()  # It may be a link to the learner's own repository.
    unfinished = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with unfinished.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
