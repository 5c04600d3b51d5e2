from docs.publish.site import HTML
from helpers.course import LESSONS

PAGES = ["index.html", *(p.relative_to(HTML).as_posix() for p in sorted(HTML.glob("[dn]*/*.html")))]


def lesson(number):
    return (HTML / "notebooks" / f"{LESSONS[number].stem}.html").as_uri()
