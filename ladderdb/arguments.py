"""Check and convert the arguments that callers give the library."""

import os
from collections.abc import Iterable
from numbers import Real
from typing import Any

from ladderdb.errors import QueryError

StrPath = str | os.PathLike[str]


def number(name: str, value: object) -> float:
    if not isinstance(value, Real):
        raise QueryError(f"{name} must be a number, not {value!r}.")
    return float(value)


def whole_number(name: str, value: Any) -> int:
    """Return a plain int.

    SQLite would store a NumPy integer as a blob, and JSON would refuse it.
    """
    is_number = isinstance(value, Real)
    if not is_number or value % 1:
        raise QueryError(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def string(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise QueryError(f"{name} must be a string, not {value!r}.")
    return value


def word_lengths(lengths: object) -> list[int]:
    """Return one length or several, in order and each once."""
    if isinstance(lengths, str) or not isinstance(lengths, Iterable):
        lengths = [lengths]
    return sorted({whole_number("A word length", length) for length in lengths})


def several(given: Any) -> list[Any]:
    """Return the items of an iterable. A lone string or path is one item."""
    if isinstance(given, str | os.PathLike):
        return [given]
    return list(given)


def path_text(path: StrPath) -> str:
    name = os.fspath(path)
    if not isinstance(name, str):
        raise TypeError(f"A path must be a string or a Path, not {path!r}.")
    if "\0" in name:
        raise ValueError(f"A path cannot have a NUL in it, as {path!r} does.")
    return name
