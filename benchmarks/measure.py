"""Whole-process CPU time and peak memory, for commands that take turns."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

LADDERDB = str(Path(sys.executable).with_name("ladderdb"))
_SLOW_SECONDS = 3
_SLOW_RUNS = 3

# A child's peak memory starts from its parent's, so each command gets a parent that is tiny.
_LAUNCHER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""

Command = Sequence[object]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    runs: tuple[float, ...] = ()

    def times(self, other: "Cost") -> float:
        """The median ratio within rounds, which a machine that changes speed disturbs least."""
        return median(mine / theirs for mine, theirs in zip(self.runs, other.runs, strict=False))

    def __str__(self) -> str:
        decimals = 2 if self.seconds >= 1 else 3
        return f"{self.seconds:.{decimals}f} s, {self.megabytes:,.0f} MB"


def once(command: Command, **environment: str) -> Cost:
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
    # ladderdb sets this for itself, so the peers get it too.
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1", **environment}
    done = subprocess.run(launch, capture_output=True, text=True, env=environment, check=True)
    output, _, last = done.stdout.rstrip("\n").rpartition("\n")
    code, seconds, peak = last.split()
    if code != "0":
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    peak_bytes = int(peak) if sys.platform == "darwin" else int(peak) * 1024
    return Cost(float(seconds), peak_bytes / 1e6, output)


def middle(costs: Sequence[Cost]) -> Cost:
    seconds, megabytes, outputs, _ = zip(*costs, strict=True)
    return Cost(median(seconds), median(megabytes), outputs[0], seconds)


def race(commands: Mapping[str, Command], runs: int) -> dict[str, Cost]:
    """Medians. Each round runs the commands in a new order, so that noise hits all alike."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for run in range(runs):
        for name, command in Random(run).sample(list(commands.items()), len(commands)):
            if run < _SLOW_RUNS or costs[name][0].seconds < _SLOW_SECONDS:
                costs[name].append(once(command))
    return {name: middle(found) for name, found in costs.items()}


def table(title: str, rows: Sequence[Sequence[object]]) -> None:
    """Print Markdown, with the first row as the header."""
    header, *body = ([str(cell) for cell in row] for row in rows)
    lines = [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body)]
    print(f"\n{title}\n", *lines, sep="\n", flush=True)
