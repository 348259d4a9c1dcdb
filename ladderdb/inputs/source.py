"""A user's file as text, or as a workbook's cells: from a path or a pipe, packed or not."""

import gzip
import hashlib
import io
import os
import re
import sys
import zlib
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import chain, islice
from typing import Any, Self

from ladderdb.arguments import StrPath, path_text, string
from ladderdb.errors import InputFileError
from ladderdb.inputs.account import Account
from ladderdb.inputs.decoding import guess_encoding, sample_words
from ladderdb.inputs.rows import Row
from ladderdb.reporting import Note, ignore, listed, printable, quoted, reason

MEGABYTE = 2**20
MAX_LIST_BYTES = 256 * MEGABYTE
MAX_LINE = MEGABYTE
BLOCK = MEGABYTE
SAMPLE_BYTES = 32 * MEGABYTE  # chardet needs four times as much again
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")  # as the "surrogateescape" handler leaves one
_GZIP, _ZIP = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06")
_TAR_HEADER = 512  # characters, most of them NULs


class Source(io.RawIOBase):
    """One file, to be read once and closed. The path ``-`` is standard input.

    A word list (``is_list``) is limited in size. Any other file may be endless. If such a file is
    a pipe or a terminal, it is ``live``: its lines are passed on as they arrive.

    ``options`` are the flags that reach this file. Advice about it names no others.
    """

    def __init__(
        self,
        path: StrPath,
        encoding: str | None = None,
        note: Note = ignore,
        is_list: bool = False,
        options: Collection[str] = (),
    ) -> None:
        self.path = path_text(path)
        self.name = "standard input" if self.path == "-" else printable(self.path)
        self.suffix = os.path.splitext(self.path.lower().removesuffix(".gz"))[1]
        self.encoding = string("The encoding", encoding) if encoding else None
        self.expected: str | None = None  # the only encoding to guess, besides Unicode
        self.note = note
        self.is_list = is_list
        self.options = options
        self.live = False  # known once it is opened
        self.account = Account()
        self.digest = hashlib.sha256()
        self._sheet: list[Row] | None = None
        self._opened = ExitStack()
        self._size = 0  # of a plain file, in bytes
        self._bytes = 0  # read so far, after unpacking
        self._line_ends = 0  # that have arrived so far, if it is live
        self._characters = 0  # handed on so far

    @classmethod
    def of_text(cls, name: str, text: str, note: Note) -> Self:
        """A list that was pasted, and not saved."""
        source = cls(name, note=note, is_list=True)
        source.chunks = iter(["".join(f"{line}\n" for line in text.splitlines())])
        return source

    def see(self, option: str) -> str:
        """The end of a note, pointing to the flag that would change things, if there is one."""
        return f" (see {option})" if option in self.options else ""

    @property
    def share_read(self) -> float | None:
        """About how much has been handed on so far, if the size is known."""
        return min(self._characters / self._size, 1) if self._size else None

    @property
    def sheet(self) -> list[Row] | None:
        """The rows of a workbook, which has no text."""
        return None if self.head else self._sheet

    @cached_property
    def head(self) -> str:
        """The first piece, which is still to come from ``chunks``."""
        head = next(self.chunks, "")
        self.chunks = chain([head], self.chunks)
        return head

    @cached_property
    def chunks(self) -> Iterator[str]:
        """The text in pieces of whole lines, each line ending in LF."""
        try:
            with self._opened:
                self._stream = self._unpacked()
                if self._sheet is None:
                    yield from self._whole_lines(self._decoded())
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise InputFileError(f"{self.name} is a damaged archive, or cut short.") from None
        except OSError as error:
            raise InputFileError(f"Cannot read {self.name}: {reason(error)}.") from None

    def close(self) -> None:
        self._opened.close()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        """The unpacked bytes pass through here, to be counted."""
        read = self._stream.read1 if self.live else self._stream.read  # read1 waits for no more
        data = read(len(buffer))
        buffer[: len(data)] = data
        self._bytes += len(data)
        if self.live:
            self._line_ends += data.count(b"\n")
        elif self.is_list:
            self.digest.update(data)
            self._limit(self._bytes)
        return len(data)

    def _limit(self, size: int) -> None:
        if size > MAX_LIST_BYTES:
            most = f"{MAX_LIST_BYTES // MEGABYTE} MB for a word list or spreadsheet"
            raise InputFileError(f"{self.name} is over the limit of {most} (after unpacking).")

    def _unpacked(self) -> Any:
        self.file = stream = self._open()
        self.live = not self.is_list and (stream.isatty() or not stream.seekable())
        if stream.peek(2).startswith(_GZIP):
            stream = self._opened.enter_context(gzip.open(stream))  # noqa: SIM115
        for _ in ("an archive", "a workbook inside it"):
            if self._sheet is None and stream.peek(4).startswith(_ZIP):
                stream = self._unzipped(stream)
        if stream is self.file and self.path != "-":
            self._size = os.fstat(stream.fileno()).st_size
        if self.is_list:
            self._limit(self._size)
        return stream

    def _open(self) -> Any:
        if self.path != "-":
            return self._opened.enter_context(open(self.path, "rb"))
        if sys.stdin is None:
            raise InputFileError("Cannot read standard input: it is closed.")
        file: Any = sys.stdin.buffer
        return file if hasattr(file, "peek") else io.BufferedReader(file)

    def _unzipped(self, stream: Any) -> Any:
        """The file inside. A workbook is a zip archive too, and is read whole."""
        from ladderdb.inputs.archives import is_workbook, only_file, opened_zip

        self.live = False
        if stream is not self.file or not stream.seekable():
            data = stream.read(MAX_LIST_BYTES + 1)
            self._limit(len(data))
            stream = io.BytesIO(data)
        archive = self._opened.enter_context(opened_zip(stream, self.name))
        if not is_workbook(archive):
            entry = only_file(archive, self.name)
            if self.is_list:
                self._limit(entry.file_size)
            self.suffix = os.path.splitext(entry.filename)[1].lower()
            return self._opened.enter_context(archive.open(entry))

        from ladderdb.inputs.workbooks import read_sheet

        self._limit(sum(entry.file_size for entry in archive.infolist()))
        self._sheet = read_sheet(stream, self.name, self._limit, self.note)
        self.suffix = ".xlsx"
        stream.seek(0)
        self.digest.update(stream.read())
        return None

    def _decoded(self) -> io.TextIOWrapper:
        data = io.BufferedReader(self, SAMPLE_BYTES)
        head = b"" if self.encoding else data.peek()
        try:
            known = self.encoding or self._guess(head)
            self.encoding = known or "utf-8"
            # A bad byte spoils only its own line, if the file is of lines that stand alone and
            # there is reason to think that it is text.
            errors = "replace" if known and not self.is_list else "surrogateescape"
            return io.TextIOWrapper(data, self.encoding, errors)
        except (LookupError, ValueError):
            name = quoted(self.encoding or self.expected or "")
            raise InputFileError(f"{name} is not a known text encoding. Try cp1252.") from None

    def _guess(self, head: bytes) -> str | None:
        encoding = guess_encoding(head, self.expected)
        if encoding == "ascii":  # what comes later in a pipe may not be
            return "utf-8"
        if encoding and not encoding.lower().startswith("utf"):
            words = listed(
                [quoted(word) for word in sample_words(head.decode(encoding, "replace"))]
            )
            self.note(f"Read {self.name} as {encoding}: {words}. If that is wrong, {self._cure()}.")
        return encoding

    def _whole_lines(self, text: io.TextIOWrapper) -> Iterator[str]:
        lines = 0  # handed on so far
        while chunk := self._next_chunk(text, lines):
            start = chunk[:_TAR_HEADER] if lines == 0 else ""
            if start.count("\0") > len(start) / 4:
                raise self._not_text("")
            if not chunk.isascii() and (bad := _UNDECODED_BYTE.search(chunk)):
                line = lines + chunk.count("\n", 0, bad.start()) + 1
                raise self._not_text(f" at line {line:,}")
            self._characters += len(chunk)
            # Drop a byte-order mark, and the mark with which DOS ends a file.
            chunk = chunk.removeprefix("\ufeff").rstrip("\x1a").removesuffix("\n") + "\n"
            lines += chunk.count("\n")
            yield chunk

    def _next_chunk(self, text: io.TextIOWrapper, lines: int) -> str:
        try:
            chunk = "" if self.live else text.read(BLOCK)
            chunk += text.readline() if self.is_list else text.readline(MAX_LINE + 1)
            last_line_start = chunk.rfind("\n", 0, -1) + 1
            if not self.is_list and len(chunk[last_line_start:].removesuffix("\n")) > MAX_LINE:
                line = lines + chunk.count("\n", 0, last_line_start) + 1
                raise InputFileError(f"Line {line:,} of {self.name} is over the limit of 1 MB.")
            if self.live and chunk:  # take the other lines that have arrived, without waiting
                chunk += "".join(islice(text, max(self._line_ends - lines - 1, 0)))
        except UnicodeError:
            raise self._not_text("") from None
        return chunk

    def _not_text(self, where: str) -> InputFileError:
        return InputFileError(
            f"{self.name} is not {printable(self.encoding or '')} text{where}. Save it as CSV, "
            f".xlsx or plain text. If it is text already, {self._cure()}."
        )

    def _cure(self) -> str:
        if "--encoding" in self.options:
            return "name its --encoding, or save it as UTF-8"
        return "save it as UTF-8"
