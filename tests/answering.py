"""Answers as a notebook would hold them: defined from source, with a lesson's names at hand."""

import ast
import inspect
import linecache
from itertools import count
from pathlib import Path

from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from helpers import TreeRegressor
from helpers.teaching import forests, going_further, lines

CELLS = count(1)
TOOLS = [make_column_transformer, make_pipeline, SimpleImputer, OneHotEncoder, StandardScaler]
NAMES = vars(lines) | vars(forests) | vars(going_further) | {"__name__": "__main__"}
NAMES |= {tool.__name__: tool for tool in [*TOOLS, TreeRegressor]}


def define(source, **others):
    """The last function or class in a cell's source."""
    cell, names = f"<cell {next(CELLS)}>", NAMES | others
    linecache.cache[cell] = len(source), None, source.splitlines(keepends=True), cell
    exec(compile(source, cell, "exec"), names)
    return names[ast.parse(source).body[-1].name]


def courses_source(exercise):
    """The solution under a learner's name, which it also uses to call itself."""
    name = exercise.solution.__name__
    source = inspect.getsource(exercise.solution)
    return source.replace(f" {name}(", f" my_{name}(").replace(f"class {name}:", f"class My{name}:")


def independent_source(name):
    for path in Path(__file__).with_name("answers").glob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if getattr(node, "name", None) in (f"my_{name}", f"My{name}"):
                return ast.unparse(node)
    raise LookupError(name)
