"""A limit on the CPU time of whatever a thread does next, such as answering one web request.

Every loop that can run long calls ``check``. With no limit, as on the command line, that does
nothing. The limit can stop a piece of work, but never changes its result.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class OutOfTime(Exception):
    """The time is up. It is no ``LadderError``, so no search can take it for a dead end."""


@contextmanager
def limited(seconds: float | None) -> Iterator[None]:
    """Limit the work in a block. None lifts any limit, for work that is done once and kept."""
    token = _deadline.set(None if seconds is None else time.thread_time() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def has_time(seconds: float = 0) -> bool:
    deadline = _deadline.get()
    return deadline is None or time.thread_time() + seconds <= deadline


def check(seconds_needed: float = 0) -> None:
    """Raise ``OutOfTime`` if the time is up, or if less than ``seconds_needed`` is left."""
    if not has_time(seconds_needed):
        raise OutOfTime
