"""Read a request's parameters, each within its cap."""

import re
from datetime import date
from typing import TypeVar

from flask import request

from ladderdb.errors import QueryError
from ladderdb.reporting import listed, quoted
from ladderdb.words.vocabulary import Vocabulary, scope_of

MAX_TEXT = 256
MAX_LIST = 200
MOST_BODY_BYTES = 128 * 1024  # only the teacher's form is posted

Default = TypeVar("Default", bound=Vocabulary | None)


def accept(*names: str) -> None:
    """Refuse other parameters, as ignoring one would answer a different question."""
    for name in request.args:
        if name not in names and not name.startswith("_"):
            known = f" The parameters are {listed(names)}." if names else ""
            raise QueryError(f"There is no parameter {quoted(name, 30)} here.{known}")


def optional(name: str) -> str | None:
    values = request.values.getlist(name)
    if len(values) > 1:
        raise QueryError(f"Give {name} only once.")
    return _capped(name, values[0]) if values and values[0].strip() else None


def required(name: str) -> str:
    if (value := optional(name)) is None:
        raise QueryError(f"The parameter {name} is missing.")
    return value


def word_list(name: str) -> list[str]:
    """Return words parted by commas or spaces, in one parameter or several."""
    words = " ".join(request.args.getlist(name)).replace(",", " ").split()
    if len(words) > MAX_LIST:
        raise QueryError(f"{name} may have at most {MAX_LIST} words.")
    return [_capped(name, word) for word in words]


def vocabulary(default: Default) -> Vocabulary | Default:
    words = optional("words")
    return scope_of(words).name if words else default


def number(name: str, lowest: int, highest: int) -> int | None:
    value = optional(name)
    return None if value is None else _number(name, value, lowest, highest)


def span(name: str, highest: int) -> tuple[int, int] | None:
    if (value := optional(name)) is None:
        return None
    low, dash, high = value.partition("-")
    return _number(name, low, 1, highest), _number(name, high if dash else low, 1, highest)


def flag(name: str) -> bool:
    value = (optional(name) or "false").lower()
    if value not in ("true", "1", "false", "0"):
        raise QueryError(f"{name} must be true or false.")
    return value in ("true", "1")


def day(name: str) -> date | None:
    value = optional(name)
    try:
        return None if value is None else date.fromisoformat(value)
    except ValueError:
        raise QueryError(f"{name} must be a date such as 2027-01-01.") from None


def _number(name: str, value: str, lowest: int, highest: int) -> int:
    if not re.fullmatch("[0-9]+", value) or not lowest <= int(value) <= highest:
        raise QueryError(f"{name} must be a whole number from {lowest:,} to {highest:,}.")
    return int(value)


def _capped(name: str, value: str) -> str:
    if len(value) > MAX_TEXT:
        raise QueryError(f"{name} may be at most {MAX_TEXT} characters long.")
    return value
