"""Solve a file of pairs into a file of ladders."""

import os
import re
from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Literal, get_args

from ladderdb.batch import strategies
from ladderdb.batch.strategies import BatchSolver, Outcomes
from ladderdb.errors import OutputFileError, QueryError
from ladderdb.inputs.pairs import Pairs, read_pairs
from ladderdb.inputs.source import Source
from ladderdb.outputs import same_file, writing
from ladderdb.reporting import Progress, counted, json_text, printable
from ladderdb.storage.connection import is_index
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Rules

BatchFormat = Literal["ladder", "jsonl"]
BadLine = Callable[[int, str], None]
"""A callback for a line that could not be solved. It gets the line number and a message."""

_IN_BULK = 100  # a program that sends more pairs than this at once is not waiting for each answer


@dataclass(frozen=True)
class BatchSummary:
    """How many lines of each kind there were."""

    solved: int
    no_ladder: int
    bad: int

    @property
    def pairs(self) -> int:
        return self.solved + self.no_ladder + self.bad


def solve_file(
    reader: Reader,
    source: Source,
    output: str,
    rules: Rules,
    style: BatchFormat,
    bad_line: BadLine,
    progress: Progress,
) -> BatchSummary:
    if style not in get_args(BatchFormat):
        raise QueryError(f"The format must be ladder or jsonl, not {style!r}.")
    _refuse_to_overwrite_input_or_index(reader, source, output)
    solver = BatchSolver(reader, rules)
    total = solved = bad = 0
    with source, writing(output) as file:
        progress("Solving", None)
        chunks = read_pairs(source, reader.alphabet, rules.moves)
        for pairs in map(_concatenated, _grouped(source, chunks)):
            outcomes = solver.solve(pairs.text)
            outcomes.errors.update({at: QueryError(fault) for at, fault in pairs.faults.items()})
            for position, error in outcomes.errors.items():
                bad_line(pairs.lines[position], str(error))
            file.writelines(map(str.encode, _FORMATTERS[style](pairs, outcomes)))
            file.flush()  # a program at the other end of a pipe may be waiting for it
            total += len(outcomes.found)
            solved += outcomes.found.count(1)
            bad += len(outcomes.errors)
            progress(f"Solved {counted(total, 'pair')}", source.share_read)
    return BatchSummary(solved, total - solved - bad, bad)


def _refuse_to_overwrite_input_or_index(reader: Reader, source: Source, output: str) -> None:
    name = "standard output" if output == "-" else printable(output)
    if same_file(source.path, output):
        raise OutputFileError(f"{name} is also the input. Choose another name for the output.")
    readable = output != "-" and os.path.isfile(output) and os.access(output, os.R_OK)
    if same_file(reader.database.path, output) or (readable and is_index(output)):
        raise OutputFileError(f"{name} is an index. Choose another name for the output.")


def _grouped(source: Source, chunks: Iterator[Pairs]) -> Iterator[list[Pairs]]:
    """Yield groups of chunks to solve together, as large groups are solved faster.

    A program at the other end of a pipe may be waiting for its answers. So a chunk from a pipe is
    yielded at once, unless it is large and more input is ready.
    """
    group: list[Pairs] = []
    for chunk in chunks:
        if chunk.lines:
            group.append(chunk)
        more_is_coming = source.live and len(chunk.lines) > _IN_BULK and _has_more(source)
        must_answer_now = source.live and not more_is_coming
        is_full = sum(len(each.lines) for each in group) >= strategies.PAIRS_AT_A_TIME
        if group and (must_answer_now or is_full):
            yield group
            group = []
    if group:
        yield group


def _has_more(source: Source) -> bool:
    """Return whether a pipe has more input ready."""
    from select import select

    with suppress(OSError, ValueError):  # on Windows, select() fails on anything but a socket
        return bool(select([source.file], [], [], 0.01)[0])
    return False


def _concatenated(chunks: list[Pairs]) -> Pairs:
    """Return several chunks as one."""
    count = 0
    faults: dict[int, str] = {}
    for chunk in chunks:
        faults |= {count + at: fault for at, fault in chunk.faults.items()}
        count += len(chunk.lines)
    lines: Sequence[int] = range(chunks[0].lines[0], chunks[-1].lines[-1] + 1)
    if len(lines) != count:  # blank lines or comments have left gaps in the line numbers
        lines = array("q", chain.from_iterable(chunk.lines for chunk in chunks))
    return Pairs(lines, "".join(chunk.text for chunk in chunks), faults)


def _as_ladders(pairs: Pairs, outcomes: Outcomes) -> Iterator[str]:
    # A line that was not a pair has come through as a lone comma, and is written as an empty one.
    yield re.sub("(?m)^,$", "", outcomes.text) if pairs.faults else outcomes.text


def _as_jsonl(pairs: Pairs, outcomes: Outcomes) -> Iterator[str]:
    from ladderdb.solve.solution import brief_json

    for line, solution in zip(pairs.lines, outcomes.solutions(), strict=True):
        keys = {"line": line, **brief_json(solution)}
        if not solution.start:  # the line was not a pair
            keys["start"] = keys["end"] = None
        yield json_text(keys) + "\n"


_FORMATTERS = {"ladder": _as_ladders, "jsonl": _as_jsonl}
