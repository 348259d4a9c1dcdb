"""Run the integer program in a process of its own.

HiGHS cannot be relied on to stop on time or on Ctrl-C, but a process can be killed. It also
leaves the local search a core to itself.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue


class Bounder:
    """Collects the program's findings, as (bound, cycles), while other work goes on."""

    def __init__(self, neighbours: list[list[int]]) -> None:
        self._findings: SimpleQueue[tuple[int, list[list[int]]]] = SimpleQueue()
        paths = os.pathsep.join(map(os.path.abspath, sys.path))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # Ctrl-C is for the parent
        )
        self._thread = threading.Thread(target=self._converse, args=(neighbours,), daemon=True)
        self._thread.start()

    def news(self) -> Iterator[tuple[int, list[list[int]]]]:
        while not self._findings.empty():
            yield self._findings.get()

    def close(self) -> None:
        self._process.kill()
        self._thread.join()
        with suppress(OSError), self._process:  # closes the pipes, and waits
            pass

    def _converse(self, neighbours: list[list[int]]) -> None:
        assert self._process.stdin
        assert self._process.stdout
        # A solver that dies or is killed mid-line just leaves the bound as it was.
        with suppress(OSError, ValueError):
            self._process.stdin.write(json.dumps(neighbours).encode() + b"\n")
            self._process.stdin.flush()
            for line in self._process.stdout:
                bound, cycles = json.loads(line)
                self._findings.put((bound, cycles))


def _serve() -> None:
    from ladderdb.records.longest.program import findings

    def follow_parent() -> None:
        os.read(sys.stdin.fileno(), 1)  # returns when the parent is gone, however it went
        os._exit(0)

    neighbours = json.loads(sys.stdin.buffer.readline())
    threading.Thread(target=follow_parent, daemon=True).start()
    for finding in findings(neighbours):
        print(json.dumps(finding), flush=True)


if __name__ == "__main__":
    _serve()
