"""Show a lesson the package's real code, so that there is only one copy of it."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable

# The plain code imports a model only inside the function that uses it. A lesson already has.
MODEL_IMPORTS = re.compile(r"(?m)(^ +from (helpers|sklearn)\b.* import .*\n)+\n")


def show_source(*functions: Callable) -> None:
    """Display the source of each function, as it stands in the package."""
    show_markdown(as_markdown(*functions))


def show_markdown(text: str) -> None:
    from IPython.display import Markdown, display

    display(Markdown(text))


def as_markdown(*functions: Callable) -> str:
    code = "\n\n".join(textwrap.dedent(inspect.getsource(function)) for function in functions)
    code = MODEL_IMPORTS.sub("", without_annotations(code))
    return f"```python\n{code}```"


def without_annotations(code: str) -> str:
    """They name types that a lesson has not imported, so a copy with them would not run."""
    plain = re.sub(r"(?m)\) -> .*:$", "):", code)
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            name = node.arg if isinstance(node, ast.arg) else ast.unparse(node.target)
            plain = plain.replace(f"{name}: {ast.get_source_segment(code, node.annotation)}", name)
    return plain
