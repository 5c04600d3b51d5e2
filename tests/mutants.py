"""Mistakes made by a tool: every version of a function that one small slip would give."""

import ast
import copy

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add, ast.Pow],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.Is: [ast.IsNot],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
LOOKALIKES = [
    {"mean", "median", "sum"},
    {"std", "var"},
    {"max", "min"},
    {"argmax", "argmin"},
    {"all", "any"},
    {"zeros", "ones"},
    {"argsort", "sort"},
    {"unique", "sort"},
    {"permutation", "choice"},
    {"n_trees", "max_depth", "max_features"},
    {"left", "right"},
    {"feature", "threshold"},
    {"median", "most_frequent"},
]
TEMPLATES = ["abs({})", "float({})", "int({})", "np.round({}, 2)", "np.array({})", "list({})"]
TEMPLATES += ["sorted({})", "tuple({})", "np.maximum({}, 0)", "{}[::-1]", "{}[:-1]", "{}[1:]"]


def mutants(source):
    """The source of each mutant, with no repeats."""
    tree, seen = ast.parse(source), {ast.unparse(ast.parse(source))}
    for function in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
        for _ in slips(function):
            if (text := ast.unparse(ast.fix_missing_locations(tree))) not in seen:
                seen.add(text)
                yield text


def slips(function):
    """Make each slip in turn, pause, and undo it."""
    stored = [n for n in ast.walk(function) if isinstance(getattr(n, "ctx", None), ast.Store)]
    names = {arg.arg for arg in function.args.args} | {n.id for n in stored if hasattr(n, "id")}
    nodes = [function] + [node for part in function.body for node in ast.walk(part)]
    for node in nodes:
        for field, old in ast.iter_fields(node):
            if node is function and field != "body":
                continue
            for new in other_lists(old, names) if isinstance(old, list) else others(old, names):
                setattr(node, field, new)
                yield
            setattr(node, field, old)


def other_lists(items, names):
    for k, item in enumerate(items):
        before, after = items[:k], items[k + 1 :]
        for new in others(item, names):
            yield [*before, new, *after]
        if isinstance(item, ast.keyword):
            yield before + after
        if after and isinstance(item, ast.expr | ast.stmt):
            yield [*before, after[0], item, *after[1:]]
        if isinstance(item, ast.For | ast.While | ast.If):  # A line at the wrong indentation.
            yield [*before, with_body(item, [*item.body, ast.Break()]), *after]
            if after:
                yield [*before, with_body(item, [*item.body, after[0]]), *after[1:]]
                yield [*before, with_body(item, item.body[1:]), item.body[0], *after]
            if before:
                yield [*before[:-1], with_body(item, [before[-1], *item.body]), *after]
            yield [*before, with_body(item, item.body[:-1]), item.body[-1], *after]
            yield [*before, item.body[0], with_body(item, item.body[1:]), *after]


def with_body(node, body):
    changed = copy.copy(node)
    changed.body = body or [ast.Pass()]
    return changed


def filled(template, node):
    return ast.parse(template.format(f"({ast.unparse(node)})"), mode="eval").body


def others(node, names):
    """What a slip could put in the place of one node, or of one attribute's name or constant."""
    yield from (operator() for operator in OPERATORS.get(type(node), []))
    if isinstance(node, ast.stmt):
        yield ast.Pass()
    match node:
        case bool():
            yield not node
        case int() | float():
            yield from (node + 1, node - 1)
        case str():
            yield from (word for words in LOOKALIKES if node in words for word in sorted(words))
        case ast.Name(ctx=ast.Load()) if node.id in names:
            yield from (ast.Name(name, ast.Load()) for name in sorted(names))
        case ast.BinOp():
            yield from (node.left, node.right, ast.BinOp(node.right, node.op, node.left))
        case ast.BoolOp():
            yield from node.values
        case ast.UnaryOp():
            yield node.operand
        case ast.Subscript(ctx=ast.Load()) | ast.Attribute(attr="T"):
            yield node.value
        case ast.Call():
            yield from node.args[:1]
            if isinstance(node.func, ast.Attribute):
                yield node.func.value
        case ast.Return(value=ast.expr() as value):
            yield from (ast.Return(filled(template, value)) for template in TEMPLATES)
        case ast.For():
            for template in ("list({})[1:]", "list({})[:-1]", "list({})[-1:]"):
                yield ast.For(node.target, filled(template, node.iter), node.body, [])
        case ast.If():
            yield from (ast.If(ast.Constant(b), node.body, node.orelse) for b in (True, False))
        case ast.While():
            yield ast.If(node.test, node.body, [])
        case ast.Assign(targets=[ast.Name() as target], value=ast.BinOp() as value):
            yield ast.AugAssign(target, value.op, value.right)
    if isinstance(node, ast.Call | ast.Subscript) and is_a_count(ast.unparse(node)):
        yield from (filled(template, node) for template in ("{} - 1", "{} + 1"))


def is_a_count(text):
    return text.startswith("len(") or text.endswith((".shape[0]", ".shape[1]"))
