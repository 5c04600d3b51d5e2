"""The names that a piece of source code makes and uses, and changing them in its text."""

import ast
import re
from collections.abc import Iterator
from copy import copy
from symtable import SymbolTable, symtable
from typing import Any


def made_by(statement: ast.stmt) -> set[str]:
    """The names that a top-level statement gives a value."""
    symbols = next(scopes(statement)).get_symbols()
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}


def used_by(statement: ast.stmt) -> list[str]:
    """The names that it looks up at the top level, at once or whenever it is called."""
    top, *inner = scopes(statement)
    names = {symbol.get_name() for symbol in top.get_symbols() if symbol.is_referenced()}
    for scope in inner:
        names |= {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global()}
    return sorted(names)


def scopes(statement: ast.stmt) -> Iterator[SymbolTable]:
    to_do = [symtable(ast.unparse(statement), "a statement", "exec")]
    for scope in to_do:
        yield scope
        to_do += scope.get_children()


def parse_one(source: str) -> ast.stmt:
    return ast.parse(source).body[0]


def span(statement: ast.stmt) -> slice:
    """Its place in a list of lines, with its decorators."""
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
    return slice(first - 1, statement.end_lineno)


def with_last_comments(lines: list[str], place: slice) -> slice:
    """Indented comments after a function's last statement are still part of it."""
    stop = place.stop
    while stop < len(lines) and re.match(r"[ \t]+#", lines[stop]):
        stop += 1
    return slice(place.start, stop)


def is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def import_of(statement: Any, name: str, new_name: str) -> str:
    """A line that imports only what an import calls `name`, as `new_name`."""
    [*_, alias] = [a for a in statement.names if (a.asname or a.name.partition(".")[0]) == name]
    only = copy(statement)
    only.names = [ast.alias(alias.name, None if alias.name == new_name else new_name)]
    return f"{ast.unparse(only)}\n"


def as_lines(text: str) -> list[str]:
    """Lines as Python counts them: `str.splitlines` would also cut at a form feed."""
    return re.findall(r".*\n", text if text.endswith("\n") else f"{text}\n")


def renamed(source: str, new_names: dict[str, str]) -> str:
    """One statement with some names changed, and its comments and layout as they were.

    `gain = my_gain(y)` must not become `gain = gain(y)`, so a variable in the way changes too.
    """
    statement = parse_one(source)
    if is_import(statement):
        [name] = made_by(statement)
        return import_of(statement, name, new_names.get(name, name))
    needed = {new_names[name] for name in used_by(statement) if new_names.get(name, name) != name}
    inner = [symbol for scope in list(scopes(statement))[1:] for symbol in scope.get_symbols()]
    in_the_way = needed & {symbol.get_name() for symbol in inner if symbol.is_local()}
    new_names = new_names | {name: f"this_{name}" for name in in_the_way}

    lines = [line.encode() for line in as_lines(source)]  # Columns are counted in bytes.
    nodes = [node for node in ast.walk(statement) if isinstance(node, ast.Name | ast.arg)]
    for node in sorted(nodes, key=lambda node: node.col_offset, reverse=True):
        old = node.id if isinstance(node, ast.Name) else node.arg
        line, start = lines[node.lineno - 1], node.col_offset
        rest = line[start:].removeprefix(old.encode())
        if old in new_names and rest != line[start:]:
            lines[node.lineno - 1] = line[:start] + new_names[old].encode() + rest
    text = b"".join(lines).decode()
    if (own := getattr(statement, "name", "")) in new_names:
        text = re.sub(rf"(?m)^(def|class) +{own}\b", rf"\1 {new_names[own]}", text, count=1)
    return text
