"""Which index to use, and where the built-in one is kept."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress

from ladderdb.errors import IndexFileError, OutputFileError
from ladderdb.reporting import Note, Progress, printable
from ladderdb.storage.connection import FORMAT_VERSION, LOCAL_INDEX, is_index, named_path
from ladderdb.storage.reader import BUILTIN_SOURCE, Reader
from ladderdb.words import builtin


def open_reader(path: str | os.PathLike[str] | None, note: Note, progress: Progress) -> Reader:
    """Return the named index, else the one in this folder, else the built-in one."""
    if named := named_path(path):
        return Reader(named)
    if os.path.lexists(LOCAL_INDEX):
        return Reader(LOCAL_INDEX)
    return open_builtin(note, progress)


def open_builtin(note: Note, progress: Progress) -> Reader:
    # New data or a new format gives a new name, so two installed versions never fight.
    name = f"{BUILTIN_SOURCE}-{FORMAT_VERSION}-{builtin.stamp()}.db"
    failure = OutputFileError("Cannot write the built-in index: no cache folder is writable.")
    for folder in _cache_folders():
        path = os.path.join(folder, name)
        with suppress(IndexFileError):
            return Reader(path)
        with suppress(OSError):
            os.makedirs(folder, exist_ok=True)
        if not os.path.isdir(folder) or not os.access(folder, os.W_OK):
            continue
        note(f"Building the index of the built-in dictionary, once, in {printable(folder)}")
        from ladderdb.build.builder import build_index

        with suppress(OSError):
            if not is_index(path):  # damaged past recognition, so a build would not replace it
                os.unlink(path)
        try:
            build_index((), path, progress=progress)
        except OutputFileError as error:
            failure = error
        # Try even after a failure. On Windows, it may mean that another process has just built it.
        with suppress(IndexFileError):
            return Reader(path)
    raise OutputFileError(f"{failure} Set XDG_CACHE_HOME, or make an index with: ladderdb build")


def _user_cache() -> str:
    chosen = os.environ.get("XDG_CACHE_HOME", "")
    if os.path.isabs(chosen):
        return chosen
    if sys.platform == "win32" and "LOCALAPPDATA" in os.environ:
        return os.environ["LOCALAPPDATA"]
    return os.path.expanduser("~/Library/Caches" if sys.platform == "darwin" else "~/.cache")


def _cache_folders() -> Iterator[str]:
    """Yield the user's cache, then a private temporary folder for when that cannot be written."""
    base = _user_cache()
    if os.path.isabs(base):
        yield os.path.join(base, "ladderdb")

    import tempfile

    user = os.getuid() if hasattr(os, "getuid") else 0
    try:
        folder = os.path.join(tempfile.gettempdir(), f"ladderdb-{user}")
        os.makedirs(folder, mode=0o700, exist_ok=True)
        status = os.lstat(folder)
    except OSError:
        return
    # Anyone can make a folder of this name, and put an index of their own in it.
    if stat.S_ISDIR(status.st_mode) and status.st_uid == user:
        yield folder
