"""Follow an index through rebuilds."""

import os
import threading
from contextlib import suppress

from ladderdb.errors import IndexFileError
from ladderdb.index import Index


class LiveIndex:
    """Hands each request the newest index, which that request then keeps to itself.

    An old index closes when the last request that holds it lets go.
    """

    def __init__(self, index: Index) -> None:
        self._index = index
        self._path = os.path.abspath(index.path)
        self._stamp: tuple[int, ...] = ()
        self._lock = threading.Lock()

    def current(self) -> Index:
        # While the file is missing or broken, the last good index goes on answering.
        with self._lock, suppress(OSError, IndexFileError):
            status = os.stat(self._path)
            stamp = (status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size)
            if stamp != self._stamp:
                self._index, self._stamp = Index.open(self._path), stamp
        return self._index
