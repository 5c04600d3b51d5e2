"""Which character stands between the cells of a text file."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from statistics import mode

from table_reader.cells import kind

NO_SEPARATOR = "\x1f"  # For a single column: a control character, which splits nothing.
SAMPLE_LINES, SAMPLE_WORDS = 300, 50  # Enough to see what is usual.
QUOTED = re.compile(r'(?<![^,;|\s])"(?:[^"]|"")*+"')
MASKED = "'"  # Stands in for a quoted cell, which may hold any separator.
PHRASE = re.compile(r"[^ \t\n]+(?: [^ \t\n]+)*")  # Single spaces stay inside it.
PADDED_NUMBERS = re.compile(r"\d  +[-\d]")


def find_separator(all_lines: list[str]) -> str:
    """The separator on which most lines agree. " " stands for any run of spaces."""
    lines = _sample(all_lines)
    half = len(lines) / 2
    scores = {sep: agreement(line.count(sep) + 1 for line in lines) for sep in "\t;,|"}
    best = max(scores, key=scores.__getitem__)
    if _spaces_separate(lines, rival=scores[best]):
        return " "
    return best if scores[best] >= min(half, 2) and scores[best] > half / 2 else NO_SEPARATOR


def agreement(widths: Iterable[int]) -> int:
    """How many lines split into the same number of cells, other than one."""
    return max(Counter(width for width in widths if width > 1).values(), default=0)


def _sample(lines: list[str]) -> list[str]:
    """The first lines, less comments and a title."""
    start = _first_that_counts(lines)
    text = QUOTED.sub(MASKED, "".join(lines[start : start + SAMPLE_LINES]))
    text = max(text.split("\n\n", 1), key=lambda part: part.count("\n"))
    return [line for line in text.split("\n") if line.strip()] or [""]


def _first_that_counts(lines: list[str]) -> int:
    """The last comment may be a header. But among spaces, its # would count as one cell more."""
    n = len(list(takewhile(lambda line: line.startswith(("# ", "##", "#\n")), lines)))
    words = lines[n].split() if n < len(lines) else []
    spaced = len(words) > 1 and _share_of_numbers(words) == 1
    return n if spaced else max(n - 1, 0)


def _spaces_separate(lines: list[str], rival: int) -> bool:
    """Do spaces split the lines better than the separator on which `rival` of them agree?"""
    words = [line.split() for line in lines]
    numeric = _most([len(line) > 1 and _share_of_numbers(line) > 0.5 for line in words])
    if numeric and _most([bool(PADDED_NUMBERS.search(line)) for line in lines]):
        return True
    score = agreement(len(PHRASE.findall(line)) for line in lines)
    if numeric or _words_are_cells(words):
        score = max(score, agreement(map(len, words)))
    return score > rival and (score > len(lines) / 2 or numeric)


def _words_are_cells(words: list[list[str]]) -> bool:
    """Sentences have spaces too, so single spaces separate cells only with more evidence."""
    has_values = _most([_share_of_numbers(line) > 0 for line in words]) or MASKED in words[0]
    return has_values and len(words[0]) == mode(map(len, words))


def _share_of_numbers(words: list[str]) -> float:
    kinds = [kind(word) for word in words[:SAMPLE_WORDS]]
    return kinds.count("number") / max(len(kinds), 1)


def _most(answers: list[bool]) -> bool:
    return sum(answers) > len(answers) / 2
