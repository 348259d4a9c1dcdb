"""Write files so that a failure, at any moment, leaves what was there before."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from ladderdb.errors import OutputFileError
from ladderdb.reporting import printable, reason

Stamp = tuple[int, ...]


def stamp_of(path: str) -> Stamp | None:
    """Something that changes when a file is replaced or rewritten. None if there is no file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


@contextmanager
def replacing(path: str, only_if: Stamp | None = None) -> Iterator[str]:
    """Yield an empty sibling file that ends up in the place of ``path``, or of what it links to.

    ``only_if`` is the stamp that ``path`` must still have then.
    """
    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    temporary = os.path.join(folder, f".{name[:40]}.{os.urandom(6).hex()}.tmp")
    with _explained(path):
        if os.path.isdir(target) or path.endswith(os.sep):
            raise OutputFileError(f"Cannot write {printable(path)}: it names a folder.")
        if not os.path.isdir(folder):
            raise OutputFileError(f"Cannot write {printable(path)}: its folder does not exist.")
        if os.path.exists(target) and not os.access(target, os.W_OK):
            raise OutputFileError(f"Cannot write {printable(path)}: it is read-only.")
        try:
            # Not mkstemp(), whose mode of 0600 would hide the result from other users.
            os.close(os.open(temporary, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o666))
            with suppress(FileNotFoundError):
                os.chmod(temporary, stat.S_IMODE(os.stat(target).st_mode))
            yield temporary
            with open(temporary, "rb+") as file:
                os.fsync(file.fileno())
            if only_if and stamp_of(path) != only_if:
                raise OutputFileError(
                    f"{printable(path)} was replaced or removed in the meantime, so it was left as "
                    "it now is."
                )
            try:
                os.replace(temporary, target)
            except PermissionError:
                raise OutputFileError(
                    f"Cannot replace {printable(path)}: permission denied. On Windows, first close "
                    "any program that has it open, such as a spreadsheet or ladderdb serve."
                ) from None
        finally:
            with suppress(OSError):
                os.unlink(temporary)


@contextmanager
def writing(path: str) -> Iterator[BinaryIO]:
    """Yield a file that replaces ``path`` at the end.

    ``-``, pipes and devices are written directly.
    """
    with _explained("standard output" if path == "-" else path):
        if path == "-":
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif (descriptor := _descriptor(path)) is not None:
            with open(descriptor, "wb", closefd=False) as file:
                yield file
        elif os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path):
            with open(path, "wb") as file:
                yield file
        else:
            with replacing(path) as temporary, open(temporary, "wb") as file:
                yield file


def same_file(read: str, written: str) -> bool:
    """Return whether two paths, where ``-`` is stdin and stdout, lead to one regular file."""
    try:
        first = os.fstat(sys.stdin.fileno()) if read == "-" else os.stat(read)
        second = os.fstat(sys.stdout.fileno()) if written == "-" else os.stat(written)
    except (OSError, ValueError, AttributeError):
        return False
    return stat.S_ISREG(first.st_mode) and os.path.samestat(first, second)


def _descriptor(path: str) -> int | None:
    """Return the open descriptor that a path such as /dev/stdout stands for.

    Replacing the file behind it would cut off the shell's redirection, and lose what ``>>`` kept.
    """
    for _ in range(8):
        if match := re.fullmatch(r"/(?:dev|proc/self)/fd/(\d{1,6})", os.path.abspath(path)):
            return int(match[1])
        if not os.path.islink(path):
            break
        path = os.path.join(os.path.dirname(path), os.readlink(path))
    return None


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has seen enough, as with "| head"
    except OSError as error:
        raise OutputFileError(f"Cannot write {printable(name)}: {reason(error)}.") from None
