"""A notebook as a page for someone who reads it, and runs nothing."""

import re
from collections.abc import Iterator

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from docs.publish.worked import worked_markdown, worked_source
from helpers.editions import tags

LAST_IMPORT = "use_course_style()\n"


def as_page(notebook: NotebookNode, links: str) -> NotebookNode:
    """Put `links` under the title and its question, and leave out what only a learner can use."""
    title, question, rest = notebook.cells[0].source.split("\n\n", 2)
    notebook.cells[0].source = "\n\n".join([title, question, links, rest])
    notebook.cells = [shown for cell in notebook.cells for shown in as_cells(cell)]
    return notebook


def as_cells(cell: NotebookNode) -> Iterator[NotebookNode]:
    if cell.cell_type != "code":
        yield cell
    elif "solution" in tags(cell):
        # A build step's solution is part of the text. An exercise's stays folded.
        shown = f"The course's version:\n\n```python\n{worked_source(cell)}```"
        yield new_markdown_cell(shown if "build" in tags(cell) else worked_markdown(cell))
    elif "exercise" in tags(cell):
        stub = re.sub(r"\n+(\w+ = )?check[.(].*", "", cell.source)
        yield new_code_cell(stub, metadata=cell.metadata)
    elif LAST_IMPORT in cell.source + "\n":
        imports, last, rest = (cell.source + "\n").partition(LAST_IMPORT)
        yield folded(new_code_cell(imports + last, metadata={"tags": ["imports"]}), "The imports")
        if rest.strip():
            yield new_code_cell(rest.strip(), outputs=cell.outputs)
    elif "hide-input" in tags(cell):
        draws = any("image/png" in output.get("data", {}) for output in cell.outputs)
        yield folded(cell, "The code that draws this" if draws else "The code for this step")
    elif cell.source != "check.progress()" and "earlier" not in tags(cell):
        yield cell


def folded(cell: NotebookNode, label: str) -> NotebookNode:
    cell.metadata["tags"] = sorted(tags(cell) | {"hide-input"})
    prompts = {"code_prompt_show": label, "code_prompt_hide": label}
    cell.metadata["mystnb"] = cell.metadata.get("mystnb", {}) | prompts
    return cell
