"""Report a failure that damage caused as damage.

SQLite has no checksums, so a flipped bit can hand any code a value that cannot occur. Rather than
doubt every value, the index is checked when code does trip.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from types import GeneratorType
from typing import Any, TypeVar, cast

from ladderdb.storage.reader import Reader

F = TypeVar("F", bound=Callable[..., Any])

_SYMPTOMS = (ValueError, TypeError, LookupError, AttributeError, AssertionError, ArithmeticError)


def guarded(method: F) -> F:
    """Decorate a method of an object that has a ``_reader``."""

    @wraps(method)
    def call(self: Any, *arguments: Any, **options: Any) -> Any:
        try:
            result = method(self, *arguments, **options)
        except _SYMPTOMS:
            _examine(self._reader)
            raise
        return _watched(self._reader, result) if isinstance(result, GeneratorType) else result

    return cast(F, call)


def _watched(reader: Reader, results: Iterator[object]) -> Iterator[object]:
    try:
        yield from results
    except _SYMPTOMS:
        _examine(reader)
        raise


def _examine(reader: Reader) -> None:
    from ladderdb.storage.verify import verify

    reader.loaded.get("found whole", 0, lambda: verify(reader))
