"""Turn an unexpected error into ``IndexFileError``, if a damaged index is what caused it.

SQLite has no checksums, so a flipped bit can hand any code a value that cannot occur. Rather than
doubt every value, we verify the index the first time that a call fails unexpectedly.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from types import GeneratorType
from typing import Any, TypeVar, cast

from ladderdb.storage.reader import Reader

F = TypeVar("F", bound=Callable[..., Any])

_UNEXPECTED = (ValueError, TypeError, LookupError, AttributeError, AssertionError, ArithmeticError)


def reports_damage(method: F) -> F:
    """Decorate a call on an ``Index``, so that a damaged file raises ``IndexFileError``."""

    @wraps(method)
    def call(index: Any, *arguments: Any, **options: Any) -> Any:
        try:
            result = method(index, *arguments, **options)
        except _UNEXPECTED as error:
            # Arguments that do not fit the signature fail here, before the method has begun.
            if error.__traceback__ and error.__traceback__.tb_next:
                _raise_if_damaged(index._reader)
            raise
        return _watched(index._reader, result) if isinstance(result, GeneratorType) else result

    return cast(F, call)


def _watched(reader: Reader, results: Iterator[object]) -> Iterator[object]:
    try:
        yield from results
    except _UNEXPECTED:
        _raise_if_damaged(reader)
        raise


def _raise_if_damaged(reader: Reader) -> None:
    if not reader.is_verified:
        from ladderdb.storage.verify import verify

        verify(reader)
        reader.is_verified = True
