"""Which names a piece of a notebook's code defines, and which it needs. Nothing is run."""

import ast
import builtins
import re
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Statement:
    code: str
    kind: type[ast.stmt]
    defines: frozenset[str]
    needs: frozenset[str]


def statements(source: str) -> list[Statement]:
    """Those at the top level, with one for each name imported. There are none if it is broken."""
    python = re.sub(r"(?m)^[%!].*", "", source)  # Such lines are Jupyter's own.
    with warnings.catch_warnings(action="ignore"):  # The learner sees those when they run it.
        try:
            return [describe(code, kind) for code, kind in pieces(python)]
        except (SyntaxError, ValueError):
            return []


def pieces(python: str) -> Iterator[tuple[str, type[ast.stmt]]]:
    for node in ast.parse(python).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in list(node.names):
                node.names = [alias]
                yield ast.unparse(node), ast.Import
        else:
            above = [f"@{ast.unparse(each)}\n" for each in getattr(node, "decorator_list", [])]
            yield "".join(above) + str(ast.get_source_segment(python, node)), type(node)


def describe(code: str, kind: type[ast.stmt]) -> Statement:
    table = symtable.symtable(code, "<cell>", "exec")
    symbols = table.get_symbols()
    defines = {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
    needs = set(globals_read(table)) - defines - set(dir(builtins))
    return Statement(code, kind, frozenset(defines), frozenset(needs))


def globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_global() and symbol.is_referenced():
            yield symbol.get_name()
    for inner in table.get_children():
        yield from globals_read(inner)


def defined_by(source: str) -> set[str]:
    return {name for each in statements(source) for name in each.defines}


def needed_by(source: str) -> set[str]:
    return {name for each in statements(source) for name in each.needs} - defined_by(source)
