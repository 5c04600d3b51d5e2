"""Lead from the glossary, and from a search, to the place where each term is explained.

That place is the term's first appearance in bold, in each part that the glossary gives for it.
`docs/conf.py` loads this file as a Sphinx extension.
"""

import re
from typing import Any, NamedTuple

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.util import logging

from helpers.course import NOTEBOOKS, PARTS

GLOSSARY = NOTEBOOKS / "glossary.md"
TERMS = "## Terms\n"


class Term(NamedTuple):
    title: str  # One name or several, such as "MSE, RMSE".
    meaning: str
    parts: list[str]  # Their labels, such as "3" or "9a".

    @property
    def anchor(self) -> str:
        return "term-" + "_".join(nodes.make_id(name) for name in self.names)

    @property
    def names(self) -> list[str]:
        return self.title.lower().split(", ")

    def is_written_as(self, words: str) -> bool:
        """Allow for an ending, as in "leaks", "converged" or "standardising"."""
        stems = "|".join(re.escape(name.removesuffix("e")) for name in self.names)
        return bool(re.fullmatch(f"({stems})(e|s|es|ed|t?ing)?", words.lower()))

    def spellings(self) -> set[str]:
        """What someone might type to look for it."""
        names = set(self.names)
        names |= {name.replace("-", " ").replace("²", "2") for name in names}
        names |= {re.sub("^(over|under)", r"\1-", name) for name in names}
        names |= {re.sub("is(e|ation)$", r"iz\1", name) for name in names}
        return names | {re.sub("af$", "ave", name) + "s" for name in names}


def read_terms() -> list[Term]:
    table = GLOSSARY.read_text(encoding="utf-8").partition(TERMS)[2]
    rows = re.findall(r"(?m)^\| (.+?) \| (.+) \| (\d[\da-z, ]*) \|$", table)
    return [Term(title, text, parts.split(", ")) for title, text, parts in rows]


def glossary_page() -> str:
    """The glossary, with its table of terms set as a list of linked entries."""
    page = GLOSSARY.read_text(encoding="utf-8").partition(TERMS)[0] + TERMS
    for term in read_terms():
        links = ", ".join(
            f'<a href="{PARTS[label].stem}.html#{term.anchor}">lesson {label}</a>'
            for label in term.parts
        )
        title = f'<a class="term" id="{term.anchor}" href="#{term.anchor}">{term.title}</a>'
        page += f"\n{title}\n: {term.meaning} See {links}.\n"
    return page


class MarkTerms(SphinxTransform):
    """Give each explanation its anchor, and the index entries that Sphinx's search puts first."""

    default_priority = 500  # Before Sphinx gathers the index.

    def apply(self, **_: Any) -> None:
        labels = {f"notebooks/{path.stem}": label for label, path in PARTS.items()}
        label = labels.get(self.env.docname)
        bold = list(self.document.findall(nodes.strong))
        for term in read_terms():
            if label not in term.parts:
                continue
            place = next((words for words in bold if term.is_written_as(words.astext())), None)
            if place is None:
                logging.getLogger(__name__).warning(
                    f"The glossary gives lesson {label} for {term.title!r}. Set it in bold there."
                )
                continue
            place["ids"].append(term.anchor)
            entries = [("single", name, term.anchor, "main", None) for name in term.spellings()]
            place.parent.append(addnodes.index(entries=sorted(entries)))


def setup(app: Sphinx) -> None:
    app.add_transform(MarkTerms)
