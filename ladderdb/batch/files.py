"""Solve a file of pairs into a file of ladders."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ladderdb.batch.ways import BatchSolver, Outcomes
from ladderdb.errors import OutputFileError, QueryError
from ladderdb.inputs.pairs import Pairs, read_pairs
from ladderdb.inputs.source import Source
from ladderdb.outputs import same_file, writing
from ladderdb.reporting import Progress, counted, json_text, printable
from ladderdb.solve.solution import brief_json
from ladderdb.storage.connection import is_index
from ladderdb.storage.reader import Reader
from ladderdb.words.rules import Rules

BatchFormat = Literal["ladder", "jsonl"]
BadLine = Callable[[int, str], None]
"""Told the number of a line that could not be solved, and why."""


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
    if style not in _FORMATTERS:
        raise QueryError(f"The format must be ladder or jsonl, not {style!r}.")
    _refuse_precious(reader, source, output)
    solver = BatchSolver(reader, rules)
    total = solved = bad = 0
    with source, writing(output) as file:
        progress("Solving", None)
        for pairs in read_pairs(source, reader.alphabet, rules.moves):
            outcomes = solver.solve(pairs.starts, pairs.ends)
            outcomes.errors.update({at: QueryError(fault) for at, fault in pairs.faults.items()})
            for position, error in outcomes.errors.items():
                bad_line(pairs.lines[position], str(error))
            if pairs.lines:
                file.write(_FORMATTERS[style](pairs, outcomes).encode())
                file.write(b"\n")
                file.flush()  # a program at the other end of a pipe may be waiting for it
            total += len(pairs.lines)
            solved += len(pairs.lines) - outcomes.ladders.count("")
            bad += len(outcomes.errors)
            progress(f"Solved {counted(total, 'pair')}", source.share_read)
    return BatchSummary(solved, total - solved - bad, bad)


def _refuse_precious(reader: Reader, source: Source, output: str) -> None:
    name = "standard output" if output == "-" else printable(output)
    if same_file(source.path, output):
        raise OutputFileError(f"{name} is also the input. Choose another name for the output.")
    indexed = output != "-" and os.path.isfile(output) and os.access(output, os.R_OK)
    if same_file(reader.database.path, output) or (indexed and is_index(output)):
        raise OutputFileError(f"{name} is an index. Choose another name for the output.")


def _as_ladders(pairs: Pairs, outcomes: Outcomes) -> str:
    rows = zip(outcomes.ladders, pairs.starts, pairs.ends, strict=True)
    return "\n".join([ladder or (start and f"{start},{end}") for ladder, start, end in rows])


def _as_jsonl(pairs: Pairs, outcomes: Outcomes) -> str:
    lines = []
    for line, solution in zip(
        pairs.lines, outcomes.solutions(pairs.starts, pairs.ends), strict=True
    ):
        keys = {"line": line, **brief_json(solution)}
        lines.append(json_text(keys if solution.start else {**keys, "start": None, "end": None}))
    return "\n".join(lines)


_FORMATTERS = {"ladder": _as_ladders, "jsonl": _as_jsonl}
