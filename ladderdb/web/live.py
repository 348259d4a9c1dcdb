"""Follow an index through rebuilds."""

import logging
import os
import threading
import time
from contextlib import suppress

from flask import current_app

from ladderdb.errors import IndexFileError
from ladderdb.index import Index
from ladderdb.puzzles.wording import Wording, read_wording

_WAIT_SECONDS = 10


class LiveIndex:
    """Hands each request the newest good index, which that request then keeps to itself.

    A new file is verified first. Requests wait a while for that, and then go on with the old one,
    which closes when the last request that holds it lets go.
    """

    def __init__(self, index: Index) -> None:
        self._index = index
        self._path = os.path.abspath(index.path)
        self._stamp = self._look()
        self._lock = threading.Lock()
        self._adopter: threading.Thread | None = None
        self._deadline = 0.0

    def current(self) -> Index:
        with self._lock:
            stamp = self._look()
            if stamp != self._stamp and not self._adopter:
                self._stamp, self._deadline = stamp, time.monotonic() + _WAIT_SECONDS
                self._adopter = threading.Thread(target=self._adopt, daemon=True)
                self._adopter.start()
            adopter = self._adopter
        if adopter:
            adopter.join(max(self._deadline - time.monotonic(), 0))
        return self._index

    def _look(self) -> tuple[int, ...]:
        with suppress(OSError):
            status = os.stat(self._path)
            return status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size
        return ()

    def _adopt(self) -> None:
        try:
            index = Index.open(self._path)
            index.verify()
            self._index = index
        except IndexFileError as error:
            logging.getLogger(__name__).warning("Keeping the last good index. %s", error)
        finally:
            with self._lock:
                self._adopter = None


def current_index() -> Index:
    live: LiveIndex = current_app.extensions["ladderdb"]
    return live.current()


def current_wording() -> Wording:
    chosen: Wording | None = current_app.extensions["ladderdb wording"]
    return chosen or read_wording(None, current_index().language)
