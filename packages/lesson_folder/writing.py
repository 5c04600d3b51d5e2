"""Writing that leaves whole files or none, if the disk fills or the program is killed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def written_aside(files: dict[str, bytes], folder: Path) -> Iterator[Path]:
    """Write them all in a hidden folder, from which a rename puts each one in its place."""
    with TemporaryDirectory(prefix=".copying-", dir=folder) as aside:
        for name, content in files.items():
            with Path(aside, name).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        yield Path(aside)


def write_whole(path: Path, content: bytes) -> None:
    with written_aside({path.name: content}, path.parent) as aside:
        (aside / path.name).replace(path)


def unused(path: Path) -> Path:
    """The path or, if that is taken, the first free one with a number added."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in numbered if not each.exists()) if path.exists() else path
