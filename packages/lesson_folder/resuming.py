"""Which lesson to open: the one that the learner had in front of them when they stopped."""

import json
from contextlib import suppress
from pathlib import Path

from lesson_folder.notebooks import notebooks_in, parse
from lesson_folder.releases import cells_of

# JupyterLab's record of the open tabs. By default all folders would share one.
WORKSPACES = ".open-tabs"


def lesson_to_open(folder: Path, lessons: dict[str, bytes]) -> str:
    """With no record, it is the furthest lesson that they have written in, or else the first.

    The files' dates cannot tell, since Save All saves every open lesson.
    """
    for record in (folder / WORKSPACES).glob("default-*"):
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            tab = json.loads(record.read_bytes())["data"]["layout-restorer:data"]["main"]["current"]
            name = tab.removeprefix("notebook:")
            if (folder / name).is_file():
                return name
    present = notebooks_in(folder)
    for name in reversed(lessons):
        theirs, given = present.get(folder / name), parse(lessons[name])
        if theirs and given and cells_of(theirs) - cells_of(given):
            return name
    return next(iter(lessons), "")
