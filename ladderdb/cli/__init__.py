"""The command line: it parses, calls the library, and renders."""

import gc
import os


def main(command: str | None = None) -> None:
    """Run ladderdb, or one of its commands as a program of its own."""
    # Nothing here multiplies matrices, and OpenBLAS's idle threads double NumPy's start-up.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Commands make millions of objects but few cycles, so the collector need not look so often.
    gc.set_threshold(200_000, 20, 20)
    from ladderdb.cli.app import run

    try:
        run(command)
    finally:
        gc.freeze()  # skips the collection at exit
