"""Take a caller's numbers in any form that means one thing, and refuse the rest by name."""

from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any

from ladderdb.errors import QueryError


def number(name: str, value: object) -> float:
    if not isinstance(value, Real):
        raise QueryError(f"{name} must be a number, not {value!r}.")
    return float(value)


def whole_number(name: str, value: Any) -> int:
    """A plain int. SQLite would take NumPy's for a blob, and JSON not at all."""
    is_number = isinstance(value, Real)
    if not is_number or value % 1:
        raise QueryError(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def plain_seed(seed: int) -> int:
    """NumPy's integers as ints. Any other seed stays as it is, and so gives what it always has."""
    return seed if isinstance(seed, int) or not isinstance(seed, Integral) else int(seed)


def seed_or_any(seed: int | None) -> int:
    if seed is None:
        from secrets import randbelow

        return randbelow(10**6)
    return plain_seed(seed)


def word_lengths(lengths: object) -> list[int]:
    """One length or several, in order and each once."""
    several = (
        lengths if isinstance(lengths, Iterable) and not isinstance(lengths, str) else [lengths]
    )
    return sorted({whole_number("A word length", length) for length in several})
