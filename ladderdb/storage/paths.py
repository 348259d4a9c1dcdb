"""The paths by which a user names an index, whether to build it or to open it."""

import os

from ladderdb.errors import IndexFileError

ENVIRONMENT_VARIABLE = "LADDERDB_DB"
LOCAL_INDEX = "ladder.db"


def named_path(path: str | os.PathLike[str] | None) -> str | None:
    """The given path, else the one in the environment, if there is either."""
    if path is not None and not os.fspath(path):
        raise IndexFileError("The path of the index is empty.")
    return os.environ.get(ENVIRONMENT_VARIABLE) if path is None else os.fspath(path)


def build_path(path: str | os.PathLike[str] | None) -> str:
    """Where a build writes."""
    return named_path(path) or LOCAL_INDEX
