"""Find a week's spelling words in whatever a teacher pasted.

A list is a run of like items. Each line is cut into items (see ``pasted_lines``), and lines of one
kind make a run. The run with most words is the list, and so is any other that is like it. All the
rest is left out, and named. Nothing here knows what a heading says.
"""

import io
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from ladderdb.arguments import StrPath
from ladderdb.errors import InputFileError
from ladderdb.inputs.cells import case_of, mostly
from ladderdb.inputs.columns import WORD_LABELS
from ladderdb.inputs.json_lists import is_json
from ladderdb.inputs.source import MEGABYTE, Source
from ladderdb.inputs.wordlist import Listing
from ladderdb.reporting import Note, ignore, listed, quoted
from ladderdb.words import names
from ladderdb.worksheets.pasted_lines import Line, read_lines

_MOST_NAMED = 12
Run = list[Line]


class Lesson(NamedTuple):
    """The ``items`` to learn, as written and in order, and the text that was ``left_out``."""

    items: list[str]
    left_out: list[str]


def read_lesson(given: StrPath | io.StringIO, note: Note = ignore) -> Lesson:
    """Return what a file or a pasted text holds."""
    if isinstance(given, io.StringIO):
        source = Source.of_text("your list", given.getvalue(), note)
    else:
        source = Source(given, note=note, limit=MEGABYTE)
    with source:
        source.require_plain_text()
        labels = source.head.partition("\n")[0].lower().replace('"', "").replace("\t", ",")
        has_header = source.suffix in (".csv", ".tsv", ".xlsx") and "word" in labels
        if is_json(source) or (has_header and WORD_LABELS.intersection(labels.split(","))):
            entries = [entry for _, found in Listing(source).records() for entry in found]
            lesson = find_lesson("".join(f"• {entry}\n" for entry in entries))
        else:
            lesson = find_lesson(source.text())
    if not lesson.items:
        advice = "Write one word on each line."
        raise InputFileError(f"There are no usable words in {source.name}. {advice}")
    if named := [quoted(text, 40) for text in lesson.left_out[:_MOST_NAMED]]:
        if more := len(lesson.left_out) - len(named):
            named.append(f"{more:,} more")
        source.note(f"Left out of {source.name}, as not words to learn: {listed(named)}.")
    return lesson


def find_lesson(text: str) -> Lesson:
    lines = read_lines(text)
    taken: set[tuple[int, str]] = set()
    if runs := _runs_in(lines):
        main = max(runs, key=_weight)
        case = Counter(map(case_of, _items_of(main))).most_common(1)[0][0]
        for run in runs:
            like = [line for line in run if line.items and _belongs(line, run, case)]
            is_introduced = run[0].is_introduced or run[0] not in like
            if like and (run is main or _is_like(like, is_introduced, main, case)):
                taken.update((line.number, line.text) for line in like)
    lesson = Lesson([], [])
    for line in lines:
        is_taken = (line.number, line.text) in taken
        lesson.items.extend(line.items if is_taken else [])
        lesson.left_out.extend(line.rest if is_taken else [line.text])
    return lesson


def _runs_in(lines: list[Line]) -> list[Run]:
    """Return each stretch of lines of one kind. A blank line ends one, unless that is usual."""
    gaps = [b.number - a.number for a, b in pairwise(lines) if a.items and a.kind == b.kind]
    usual_gap = 2 if len(gaps) > 1 and mostly(gap == 2 for gap in gaps) else 1
    runs: list[Run] = []
    for above, line in zip([None, *lines], lines, strict=False):
        is_next = above is not None and line.number - above.number == usual_gap
        if above and is_next and _is_a_header(above, line):
            runs[-1].pop()
        if above and is_next and above.kind == line.kind:
            runs[-1].append(line)
        else:
            runs.append([line._replace(is_introduced=line.is_introduced or is_next)])
    # Numbered instructions are no list, although one or two may be short.
    return [run for run in runs if sum(bool(line.items) for line in run) > len(run) / 2]


def _is_a_header(line: Line, below: Line) -> bool:
    """Return whether a line is a row of capitalised words above a table in lower case."""
    is_capitalised = line.kind == "across" and not any(item.islower() for item in line.items)
    return is_capitalised and "".join(below.items).islower() and not _are_names(line.items)


def _items_of(run: Run) -> list[str]:
    return [item for line in run for item in line.items]


def _weight(run: Run) -> float:
    """Return how much of a list a run is. Phrases, and what may be a sentence, count for less."""
    words = sum(0.3 if " " in item else 1 for item in _items_of(run))
    return words * {"wordy": 0.25, "defined": 0.5, "labelled": 0.5}.get(run[0].kind, 1)


def _is_like(run: Run, is_introduced: bool, main: Run, case: str) -> bool:
    """Return whether a further run is more of the list, such as its harder words."""
    kind, items = run[0].kind, _items_of(run)
    is_same_kind, is_below = kind == main[0].kind, run[0].number >= main[0].number
    is_in_case = sum(case_of(item) == case for item in items) > len(items) / 3
    is_of_phrases = sum(" " in item for item in items) > len(items) / 2
    if kind in ("wordy", "defined", "sentence") or is_of_phrases:
        is_large = len(items) >= len(_items_of(main)) / 3
        return is_same_kind and is_in_case and is_large and _weight(run) >= _weight(main) / 4
    if kind.startswith("marked"):
        return is_same_kind or len(items) > 2
    if len(items) > 2:
        return is_in_case or "".join(items).islower() or (is_below and _are_names(items))
    # So few words are a title or a signature, unless something introduces them.
    if "".join(items).islower():
        return (is_introduced and is_below) or (len(items) == 2 and is_same_kind)
    return is_introduced and is_below and is_same_kind and is_in_case and not _are_names(items)


def _are_names(items: list[str]) -> bool:
    return all(map(names.could_be_a_name, items))


def _belongs(line: Line, run: Run, case: str) -> bool:
    """Return whether a line is like the others of its run, as a heading is not."""
    if len(run) == 1 or line.kind != "down":
        return True
    word, is_first = line.items[0], line is run[0]
    if " " in word and not mostly(" " in other.items[0] for other in run):
        return not is_first and (word.islower() or names.is_name(word))
    if word.islower() or case_of(word) == case:
        return True
    if is_first:  # a word processor gives the first word a capital
        alike = [w[:2] == word[:2].lower() or w[-2:] == word[-2:] for w in _items_of(run[1:])]
        return sum(alike) >= len(alike) / 2 or case_of(run[1].items[0]) != case
    return _are_names(line.items)
