from docs.publish.site import FORMER_NAMES, HTML
from helpers.course import PARTS

FILES = [path for path in sorted(HTML.glob("[dn]*/*.html")) if path.stem not in FORMER_NAMES]
PAGES = ["index.html", *(path.relative_to(HTML).as_posix() for path in FILES)]


def lesson(number):
    return (HTML / "notebooks" / f"{PARTS[str(number)].stem}.html").as_uri()
