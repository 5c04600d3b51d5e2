"""Write earlier answers into a new lesson's exercises, each with the code that it needs."""

from nbformat import NotebookNode

from lesson_folder.answers import DEFINITIONS, Answer
from lesson_folder.exercises import CHECK, Exercise, exercises_in
from lesson_folder.names import Statement, defined_by, needed_by

CARRIED = "carried over"


def carry(answers: dict[str, Answer], given: NotebookNode, lesson: NotebookNode) -> dict[str, str]:
    """Fill the blank exercises of `lesson`, which is a copy of `given`. Say how each one went."""
    outcomes = {}
    placed: set[str] = set()
    for exercise in exercises_in(given):
        if not (answer := answers.get(exercise.name)):
            continue
        if answer.outline != exercise.outline:
            outcomes[exercise.name] = "not carried over, since its arguments have changed"
            continue
        above = given.cells[: given.cells.index(exercise.cell)]
        provided = set().union(*(defined_by(c.source) for c in above if c.cell_type == "code"))
        source = rewritten(answer, exercise, provided, placed)
        placed.add(exercise.function)
        for cell in lesson.cells:
            if cell.source == exercise.cell.source:
                cell.update(source=source, outputs=[], execution_count=None)
        if all(cell.source != source for cell in lesson.cells):
            outcomes[exercise.name] = "not carried over, since the new lesson has your new answer"
        elif lacking := needed_by(source) - provided:
            names = ", ".join(f"`{name}`" for name in sorted(lacking))
            outcomes[exercise.name] = f"{CARRIED}, but it uses {names}, which the lesson lacks"
        else:
            outcomes[exercise.name] = CARRIED
    return outcomes


def rewritten(answer: Answer, exercise: Exercise, provided: set[str], placed: set[str]) -> str:
    """Their helpers, and then their cell with the new lesson's check in place of the old one."""
    check = exercise.last_line
    if answer.function != exercise.function:
        check = f"{exercise.function} = {answer.function}\n{check}"
    old = [each for each in CHECK.finditer(answer.source) if each["name"] == exercise.name]
    start, end = old[-1].span() if old else (len(answer.source), len(answer.source))
    before, after = CHECK.sub("", answer.source[:start]), CHECK.sub("", answer.source[end:])
    cell = f"{before.rstrip()}\n\n\n{check}{after.rstrip()}"

    usable = {
        name: statement
        for statement, is_own in answer.around.items()
        if may_come(statement, is_own, provided)
        for name in statement.defines - placed - defined_by(cell)
    }
    return "\n\n\n".join([*(each.code for each in gathered(needed_by(cell), usable)), cell])


def may_come(statement: Statement, is_own: bool, provided: set[str]) -> bool:
    """The new lesson's names stand, unless the learner wrote a function of the same name."""
    return (is_own and statement.kind in DEFINITIONS) or provided.isdisjoint(statement.defines)


def gathered(names: set[str] | frozenset[str], usable: dict[str, Statement]) -> list[Statement]:
    """What defines these names, each after what it needs. They are taken out of `usable`."""
    found = []
    for name in sorted(names):
        if statement := usable.pop(name, None):
            found += [*gathered(statement.needs, usable), statement]
    return list(dict.fromkeys(found))
