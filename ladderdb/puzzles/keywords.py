"""The names of the options in ``options.py``, for the library's signatures.

They are repeated here because building the types there would slow the start of every command.
A test holds the two equal.
"""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    pass


F = TypeVar("F", bound=Callable[..., Any])


_SET = "related pairs ladders length steps words allow avoid fair exclude clues seed note"
_PUZZLE, _PAGE = "difficulty unique start end first_day", "title wording"
PUZZLE_KEYWORDS = f"{_SET} {_PUZZLE}".split()
SHEET_KEYWORDS = f"{_SET} {_PAGE}".split()
SITE_KEYWORDS = f"{_SET} {_PUZZLE} {_PAGE} days description".split()


def takes(names: list[str]) -> Callable[[F], F]:
    """Make a function's ``**options`` behave as if each had been written in its signature.

    ``help()`` then lists them, and any other keyword is a ``TypeError``. The function is passed
    only those that are not None.
    """
    shared = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None) for name in names
    ]

    def decorate(function: F) -> F:
        written = inspect.signature(function)
        own = [p for p in written.parameters.values() if p.kind is not p.VAR_KEYWORD]
        whole = written.replace(parameters=[*own, *shared])

        @wraps(function)
        def call(*arguments: Any, **keywords: Any) -> Any:
            for name in list(keywords):
                if name not in whole.parameters:
                    called = function.__qualname__
                    raise TypeError(f"{called}() got an unexpected keyword argument {name!r}")
                if name in names and keywords[name] is None:
                    del keywords[name]
            return function(*arguments, **keywords)

        call.__signature__ = whole  # type: ignore[attr-defined]
        return cast(F, call)

    return decorate
