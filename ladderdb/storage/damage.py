"""When code fails unexpectedly, check whether the index is damaged, and if so say that instead.

SQLite has no checksums, so a flipped bit can hand any code a value that cannot occur. Rather than
doubt every value, the index is checked when code does trip. That takes seconds, so it is not done
for a caller's own mistake.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from types import GeneratorType
from typing import Any, TypeVar, cast

from ladderdb.arguments import is_callers_mistake, relayed
from ladderdb.storage.reader import Reader

F = TypeVar("F", bound=Callable[..., Any])

_SYMPTOMS = (ValueError, TypeError, LookupError, AttributeError, AssertionError, ArithmeticError)
_CALLBACKS = {"note", "progress", "bad_line"}


def guarded(method: F) -> F:
    """Make a method, or a function of an ``index``, check for damage if it fails."""

    @wraps(method)
    def call(index: Any, *arguments: Any, **options: Any) -> Any:
        for name in _CALLBACKS.intersection(options):
            options[name] = relayed(options[name])
        try:
            result = method(index, *arguments, **options)
        except _SYMPTOMS as error:
            _raise_if_damaged(index._reader, error)
            raise
        return _watched(index._reader, result) if isinstance(result, GeneratorType) else result

    return cast(F, call)


def _watched(reader: Reader, results: Iterator[object]) -> Iterator[object]:
    try:
        yield from results
    except _SYMPTOMS as error:
        _raise_if_damaged(reader, error)
        raise


def _raise_if_damaged(reader: Reader, error: Exception) -> None:
    # If the traceback stops at the decorator, the arguments did not fit the method's signature.
    method_began = error.__traceback__ and error.__traceback__.tb_next
    if method_began and not is_callers_mistake(error):
        from ladderdb.storage.verify import verify

        reader.loaded.get("found whole", 0, lambda: verify(reader))  # so that it is done only once
