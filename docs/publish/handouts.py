"""Write the student edition of the chosen lessons."""

import hashlib
import json
import sys
from pathlib import Path

from docs.publish.lessons import chosen_lessons
from helpers.course import BUILD, PAGES
from helpers.editions import as_bytes, student_edition
from lesson_folder.handouts import CHECKSUMS, GIVEN
from lesson_folder.writing import write_whole


def write_handouts(lessons: list[Path], folder: Path) -> None:
    """Make the folder hold just these lessons, but keep any file that someone has changed."""
    files = {path.name: as_bytes(student_edition(path)) for path in lessons}
    files |= {path.name: path.read_bytes() for path in PAGES}
    folder.mkdir(parents=True, exist_ok=True)
    # Empty, since the teacher may yet take lessons out. It marks the folder as a student's.
    (folder / GIVEN).write_text("")
    record = folder / CHECKSUMS
    written = json.loads(record.read_bytes()) if record.exists() else {}
    for name in {**written, **files}:
        target = folder / name
        # A run that was stopped may have written the file, and not yet the record.
        unedited = {written.get(name), checksum(files.get(name, b""))}
        if target.exists() and checksum(target.read_bytes()) not in unedited:
            print(f"Kept {name}, which has been edited. Move it away before you share the folder.")
        elif name in files:
            write_whole(target, files[name])
            written[name] = checksum(files[name])
        else:
            target.unlink(missing_ok=True)
            del written[name]
    write_whole(record, json.dumps(written, indent=1).encode())
    print(f"The handouts are in {folder}")


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


if __name__ == "__main__":
    try:
        write_handouts(chosen_lessons(sys.argv[1:]), BUILD / "handouts")
    except ValueError as error:
        sys.exit(str(error))
