"""The text of `my_models.py`. Adding a step to it leaves every other line as it was."""

import ast
import inspect

from helpers.teaching.source import without_annotations
from lesson_checks.keeping.extracting import Answer
from lesson_checks.keeping.names import as_lines, made_by, renamed, span, used_by
from lesson_checks.keeping.plain import PLAIN, steps

NEW_FILE = '''"""My models, built step by step in the course *From Lines to Forests*."""

import numpy as np
'''
BORROWED_FUNCTION = '''def {name}(*arguments, **keywords):
    """Not built yet, so this borrows the course's."""
    from {module} import {name}

    return {name}(*arguments, **keywords)
'''
BORROWED_CLASS = """try:  # `{name}` is not built yet, so this borrows the course's.
    from {module} import {name}
except ImportError:
    {name} = object
"""
SUPPLIED = "# Supplied by the course.\n"


class Module:
    """Some text, and its top-level statements. Text that is not Python is a `SyntaxError`."""

    def __init__(self, text: str) -> None:
        self.text, self.statements = text, ast.parse(text, "my_models.py").body
        self.makers: dict[str, list[ast.stmt]] = {}
        for statement in self.statements:
            for name in made_by(statement):
                self.makers.setdefault(name, []).append(statement)

    def source(self, name: str) -> str | None:
        if name not in self.makers:
            return None
        return "".join(as_lines(self.text)[span(self.makers[name][-1])])

    def has_own(self, step: str) -> bool:
        """Is the step there, and not just borrowed from the course?"""
        if step not in self.makers:
            return False
        nodes = ast.walk(self.makers[step][-1])
        imports = (node for node in nodes if isinstance(node, ast.ImportFrom))
        return not any(
            (each.module, alias.name) == (PLAIN[step].__module__, step)
            for each in imports
            for alias in each.names
        )

    def needed_by(self, step: str) -> list[ast.stmt]:
        """The statements that make the step and its helpers, but no other step."""
        names = [step]
        for name in names:
            for statement in self.makers[name]:
                found = [used for used in used_by(statement) if used in self.makers]
                names += [used for used in found if used not in names and used not in steps()]
        return [each for each in self.statements if made_by(each) & set(names)]

    def only_for(self, step: str, name: str) -> bool:
        """Is this a helper of that step, and of nothing else?"""
        own = self.needed_by(step) if step in self.makers else []
        others = [each for each in self.statements if each not in own]
        return self.makers[name][-1] in own and not any(name in used_by(each) for each in others)

    def with_lines(self, place: slice, text: str) -> "Module":
        lines = as_lines(self.text)
        lines[place] = [text]
        return Module("".join(lines))


def merged(module: Module, step: str, answer: Answer) -> Module:
    """The module with this answer as its step."""
    for line in answer.imports:
        module = with_import(module, line)
    pieces = without_clashes(module, step, answer.pieces)
    module = with_piece(module, step, pieces[step], step)
    for name, source in pieces.items():
        module = with_piece(module, name, source, step)
    while missing := missing_plain_code(module, step):
        module = with_piece(module, missing, plain_source(missing), step)
    return module


def with_import(module: Module, line: str) -> Module:
    if any(ast.unparse(statement) == line for statement in module.statements):
        return module
    end = end_of_imports(module)
    return module.with_lines(slice(end, end), f"{line}\n")


def end_of_imports(module: Module) -> int:
    end = 0
    for k, statement in enumerate(module.statements):
        is_docstring = k == 0 and ast.get_docstring(ast.Module([statement], [])) is not None
        if not is_docstring and not isinstance(statement, ast.Import | ast.ImportFrom):
            break
        end = span(statement).stop
    return end


def without_clashes(module: Module, step: str, pieces: dict[str, str]) -> dict[str, str]:
    """Rename each helper whose name already means something else in the file."""
    for name, source in pieces.items():
        taken = name != step and module.source(name) not in (None, source)
        if taken and not module.only_for(step, name):
            change = {name: f"{name}_for_{step}"}
            pieces = {change.get(own, own): renamed(text, change) for own, text in pieces.items()}
            return without_clashes(module, step, pieces)
    return pieces


def with_piece(module: Module, name: str, source: str, step: str) -> Module:
    """Replace what has that name. Or put a step in the course's order, and a helper above it."""
    if name in module.makers:
        return module.with_lines(span(module.makers[name][-1]), source)
    if name in steps():
        earlier = [
            each for each in list(steps())[: list(steps()).index(name)] if each in module.makers
        ]
        ends = [span(module.makers[each][-1]).stop for each in earlier]
    else:
        above = module.statements[: module.statements.index(module.makers[step][-1])]
        ends = [span(statement).stop for statement in above]
    end = max([end_of_imports(module), *ends])
    return module.with_lines(slice(end, end), f"\n\n{source}")


def missing_plain_code(module: Module, step: str) -> str | None:
    used = (name for statement in module.needed_by(step) for name in used_by(statement))
    return next((name for name in used if name in PLAIN and name not in module.makers), None)


def plain_source(name: str) -> str:
    """A step is only ever borrowed: to write it out would give its solution away."""
    if name not in steps():
        return SUPPLIED + without_annotations(inspect.getsource(PLAIN[name]))
    form = BORROWED_CLASS if inspect.isclass(PLAIN[name]) else BORROWED_FUNCTION
    return form.format(name=name, module=PLAIN[name].__module__)
