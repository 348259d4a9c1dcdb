"""What a route is given: its parameters, each within its cap, and the newest good index."""

import logging
import os
import re
import threading
import time
from copy import copy
from datetime import date
from typing import TypeVar

from flask import current_app, request

from ladderdb.errors import IndexFileError, QueryError
from ladderdb.game.files import ServedGame
from ladderdb.index import Index
from ladderdb.outputs import stamp_of
from ladderdb.puzzles.wording import Wording, read_wording
from ladderdb.reporting import listed, quoted
from ladderdb.words.moves import Allow, Rules
from ladderdb.words.vocabulary import Vocabulary, scope_of

MAX_TEXT = 256
MAX_LIST = 200
MOST_BODY_BYTES = 128 * 1024  # only the teacher's form is posted

Default = TypeVar("Default", bound=Vocabulary | None)
_WAIT_SECONDS = 10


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
    """Words parted by commas or spaces, in one parameter or several."""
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


class ServedIndex(Index):
    """An index, with what only the server asks of one."""

    _is_clean = False

    @property
    def game(self) -> ServedGame:
        return ServedGame(self._reader)

    def without_offensive_words(self) -> "ServedIndex":
        """The same open index, which never brings in an offensive word."""
        clean = copy(self)
        clean._is_clean = True
        return clean

    def _rules(self, words: str, allow: Allow = (), plainest: bool = False) -> Rules:
        rules = super()._rules(words, allow, plainest)
        return rules.within(self._reader.clean(rules.scope)) if self._is_clean else rules


class LiveIndex:
    """Hands each request the newest good index, which that request then keeps to itself.

    A new file is verified first. Requests wait a while for that, and then go on with the old one,
    which closes when the last request that holds it lets go.
    """

    def __init__(self, index: ServedIndex) -> None:
        self._index = index
        self._path = os.path.abspath(index.path)
        self._stamp = stamp_of(self._path)
        self._lock = threading.Lock()
        self._adopter: threading.Thread | None = None
        self._deadline = 0.0

    def current(self) -> ServedIndex:
        with self._lock:
            stamp = stamp_of(self._path)
            if stamp != self._stamp and not self._adopter:
                self._stamp, self._deadline = stamp, time.monotonic() + _WAIT_SECONDS
                self._adopter = threading.Thread(target=self._adopt, daemon=True)
                self._adopter.start()
            adopter = self._adopter
        if adopter:
            adopter.join(max(self._deadline - time.monotonic(), 0))
        return self._index

    def _adopt(self) -> None:
        try:
            index = ServedIndex.open(self._path)
            index.verify()
            self._index = index
        except IndexFileError as error:
            logging.getLogger(__name__).warning("Keeping the last good index. %s", error)
        finally:
            with self._lock:
                self._adopter = None


def current_index() -> ServedIndex:
    live: LiveIndex = current_app.extensions["ladderdb"]
    return live.current()


def current_wording() -> Wording:
    chosen: Wording | None = current_app.extensions["ladderdb wording"]
    return chosen or read_wording(None, current_index().language)
