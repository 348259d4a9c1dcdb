"""A small file of pairs, and a way to solve any such file."""

from pathlib import Path

from support import write

CLEAN = "head,tail\ncat,dog\nhead,ache\n"


def solve(index, content, **options):
    """The output, and the numbers of the bad lines."""
    bad = []
    index.solve_file(write("in", content), "out", bad_line=lambda n, _: bad.append(n), **options)
    return Path("out").read_bytes().decode(), bad
