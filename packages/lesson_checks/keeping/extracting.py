"""An answer as source code that stands without its notebook."""

import ast
import inspect
import linecache
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from lesson_checks.keeping.names import (
    as_lines,
    made_by,
    parse_one,
    renamed,
    span,
    used_by,
    with_last_comments,
)
from lesson_checks.keeping.plain import MODULES, PLAIN, definition, steps

ALWAYS_THERE = {"numpy", *sys.stdlib_module_names}
LONGEST_CONSTANT = 200  # Characters. A longer value is data, and not a setting.


class NotKept(Exception):
    """Why a right answer cannot be saved, in words for the learner."""


def extract(name: str, attempt: Callable, earlier: dict[Any, str]) -> dict[str, str]:
    """The source of the answer under its plain `name`, and of each thing that it needs, by name.

    `earlier` has the plain name of each of the learner's other steps, which are not copied.
    """
    notebook = first_function(attempt).__globals__
    new_names, inside, pieces = {attempt.__name__: name}, {}, {}

    def take(own_name: str, value: Any) -> None:
        pieces[own_name] = source = source_of(own_name, value)
        for used in used_by(parse_one(source)):
            if used in notebook and used not in {*pieces, *new_names}:
                sort(used, notebook[used])
        pieces[own_name] = pieces.pop(own_name)  # After everything that it needs.

    def sort(used: str, value: Any) -> None:
        if plain := plain_name(value, earlier):
            new_names[used] = plain
        elif callable(value) and getattr(value, "__module__", "") == attempt.__module__:
            if not is_supplied(used, value):
                take(used, value)
        elif line := import_line(used, value):
            if line.split()[1].partition(".")[0] in ALWAYS_THERE:
                pieces[used] = f"{line}\n"
            else:
                inside[used] = line
        else:
            pieces[used] = constant(used, value)

    take(attempt.__name__, attempt)
    # A helper of the learner's own may be called `impurity`. It must not pass for the course's.
    new_names |= {
        own: f"{own}_for_{name}" for own in pieces if own in PLAIN and own not in new_names
    }
    return {
        new_names.get(own, own): renamed(with_imports(source, inside), new_names)
        for own, source in pieces.items()
    }


def first_function(value: Any) -> Any:
    """A function itself, or the first method of a class."""
    parts = vars(value).values() if inspect.isclass(value) else [inspect.unwrap(value)]
    for part in parts:
        if inspect.isfunction(part):
            return part
    raise NotKept(f"`{getattr(value, '__name__', value)}` is not a plain function or class")


def source_of(name: str, value: Any) -> str:
    """The statement that made it, as it was when its cell ran."""
    code = first_function(value).__code__
    cell = "".join(linecache.getlines(code.co_filename))
    for statement in ast.parse(cell).body:
        lines = span(statement)
        if lines.start < code.co_firstlineno <= lines.stop and made_by(statement) == {name}:
            return "".join(as_lines(cell)[with_last_comments(as_lines(cell), lines)])
    raise NotKept(
        f"the code of `{name}` cannot be found. Write it with a plain `def` or `class`, at the "
        "start of a line, in a cell that does not begin with %%"
    )


def plain_name(value: Any, earlier: dict[Any, str]) -> str | None:
    """The name that `my_models.py` has for it, if it is a step or some other plain code."""
    if not inspect.isfunction(value) and not inspect.isclass(value):
        return None
    if value.__module__ in {"my_models", *(module.__name__ for module in MODULES)}:
        return value.__name__
    return earlier.get(value)


def is_supplied(name: str, value: Any) -> bool:
    """Is it one of the course's supplied functions, which a lesson has written out in a cell?"""
    if name not in PLAIN or name in steps():
        return False
    bodies = []
    for function in (parse_one(source_of(name, value)), definition(name)):
        body = getattr(function, "body", [])
        bodies.append([ast.dump(line) for line in body if not isinstance(line, ast.Expr)])
    return bodies[0] == bodies[1]


def import_line(name: str, value: Any) -> str | None:
    """The shortest import that gives this value this name, if one does."""
    own = getattr(value, "__name__", "")
    alias = "" if own == name else f" as {name}"
    if inspect.ismodule(value):
        return f"import {own}{alias}"
    parts = (getattr(value, "__module__", None) or "").split(".")
    for k in range(len(parts)):
        module = ".".join(parts[: k + 1])
        if getattr(sys.modules.get(module), own, None) is value and own:
            return f"from {module} import {own}{alias}"
    return None


def constant(name: str, value: Any) -> str:
    value = value.item() if isinstance(value, np.generic) else value
    text = repr(value)
    if text in ("inf", "-inf"):
        return f'{name} = float("{text}")\n'
    try:
        if len(text) <= LONGEST_CONSTANT and type(ast.literal_eval(text)) is type(value):
            return f"{name} = {text}\n"
    except (ValueError, SyntaxError):
        pass
    raise NotKept(f"it uses `{name}` from the notebook. Use only what the function is given")


def with_imports(source: str, imports: dict[str, str]) -> str:
    """Import other libraries inside the functions that use them, so that the file needs none."""
    statement = parse_one(source)
    if not imports.keys() & used_by(statement):
        return source
    parts = statement.body if isinstance(statement, ast.ClassDef) else [statement]
    functions = [part for part in parts if isinstance(part, ast.FunctionDef)]
    lines = as_lines(source)
    for function in reversed(functions):
        first = function.body[1 if ast.get_docstring(function) and function.body[1:] else 0]
        if first.lineno == function.lineno:  # It is written on one line, which leaves no room.
            return with_imports(f"{ast.unparse(statement)}\n", imports)
        needed = sorted(imports[name] for name in used_by(function) if name in imports)
        indent = lines[first.lineno - 1][: first.col_offset]
        added = [f"{indent}{line}\n" for line in needed]
        place = span(first).start
        while lines[place - 1].lstrip().startswith("#"):  # A comment stays with its own line.
            place -= 1
        lines[place:place] = [*added, "\n"] if added else []
    return "".join(lines)
