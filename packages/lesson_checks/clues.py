"""What an answer's code shows, without running it."""

import ast
import dis
import inspect
import linecache
from collections.abc import Callable, Iterator
from itertools import pairwise
from types import CodeType
from typing import Any


def codes(function: Any) -> Iterator[CodeType]:
    """The code of a function and of those inside it, or of a class's own methods."""
    parts = vars(function).values() if inspect.isclass(function) else [function]
    to_do = [part.__code__ for part in parts if inspect.isfunction(part)]
    for code in to_do:
        yield code
        to_do += [inner for inner in code.co_consts if isinstance(inner, CodeType)]


def names_used(function: Callable, how: str = "LOAD_GLOBAL") -> set[str]:
    """The names from outside that a function's code looks up, or those that it uses another way."""
    steps = (step for code in codes(function) for step in dis.get_instructions(code))
    return {step.argval for step in steps if step.opname == how}


def has_dots(code: CodeType) -> bool:
    """Are the stub's three dots returned or stored? In `x[..., j]` they are NumPy's."""
    for step, following in pairwise([*dis.get_instructions(code), None]):
        if step is not None and step.argval is ...:
            names = (step.opname, following.opname if following else "")
            if any(name.startswith(("RETURN", "STORE_FAST")) for name in names):
                return True
    return False


def is_blank(code: CodeType) -> bool:
    """Does a function do nothing but return?"""
    steps = {step.opname for step in dis.get_instructions(code)}
    return steps <= {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


def loops_in(code: CodeType) -> list[ast.For | ast.While]:
    """A function's loops, outer ones first. There are none if its source cannot be read."""
    try:
        cell = ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:
        return []
    lines = {line for _, _, line in code.co_lines()}
    loops = [node for node in ast.walk(cell) if isinstance(node, ast.For | ast.While)]
    return [loop for loop in loops if loop.lineno in lines]


def early_return(function: Callable) -> int | None:
    """The line of a `return` that ends a loop in its first round."""
    for code in codes(function):
        for loop in loops_in(code):
            goes_on = any(isinstance(node, ast.Continue) for node in ast.walk(loop))
            if isinstance(loop.body[-1], ast.Return) and not goes_on:
                return loop.body[-1].lineno
    return None


def loop_round(code: CodeType, line: int | None) -> int | None:
    """The first line of the loop that this line is in. A `while` is the likeliest not to end."""
    loops = loops_in(code)
    if line is not None:  # A jump has no line, in some versions of Python.
        loops = [loop for loop in loops if loop.lineno <= line <= (loop.end_lineno or line)]
    whiles = [loop for loop in loops if isinstance(loop, ast.While)]
    return (whiles or loops)[-1].lineno if loops else None
