"""The index that a request is answered from: the newest good one at the server's path."""

import logging
import os
import threading
import time
from copy import copy
from typing import Unpack

from flask import current_app

from ladderdb.errors import IndexFileError
from ladderdb.game.files import ServedGame
from ladderdb.index import Index
from ladderdb.outputs import stamp_of
from ladderdb.puzzles.keywords import SHEET_KEYWORDS, takes
from ladderdb.puzzles.options import SheetOptions
from ladderdb.puzzles.wording import Wording, read_wording
from ladderdb.storage.damage import reports_damage
from ladderdb.words.moves import Allow, Rules
from ladderdb.worksheets.sheets import Worksheet, make_worksheet
from ladderdb.worksheets.spelling import ExactWords

_WAIT_SECONDS = 10


class ServedIndex(Index):
    """An index, with what only the server asks of one."""

    _is_clean = False

    @property
    def game(self) -> ServedGame:
        return ServedGame(self._reader)

    @takes(SHEET_KEYWORDS)
    @reports_damage
    def teachers_sheet(
        self,
        spelling: ExactWords | None,
        swap: int | None,
        adds_ladders: bool,
        **options: Unpack[SheetOptions],
    ) -> Worksheet:
        """Return ``worksheet``'s sheet, if it ``adds_ladders`` with more for any new words."""
        return make_worksheet(self._reader, None, spelling, swap, options, adds_ladders)

    def without_offensive_words(self) -> "ServedIndex":
        """Return the same open index, which never brings in an offensive word."""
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
