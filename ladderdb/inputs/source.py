"""A user's file as text: from a path or a pipe, plain, gzipped, zipped or a spreadsheet."""

import gzip
import hashlib
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import chain, islice
from typing import Any

from ladderdb.arguments import StrPath, path_text, string
from ladderdb.errors import InputFileError
from ladderdb.reporting import Note, ignore, listed, printable, quoted, reason

MEGABYTE = 2**20
MAX_LIST_BYTES = 256 * MEGABYTE
MAX_LINE = MEGABYTE
BLOCK = MEGABYTE
SAMPLE_BYTES = 32 * MEGABYTE  # chardet needs four times as much again
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")  # as the "surrogateescape" handler leaves one


class Source(io.RawIOBase):
    """One file, to be read once and closed. The path ``-`` is standard input.

    A word list (``is_list``) is limited in size, and must decode whole. Any other file may be
    endless, and loses only a line to a bad byte. If such a file is a pipe or a terminal, it is
    ``live``: its lines are passed on as they arrive.
    """

    def __init__(
        self, path: StrPath, encoding: str | None = None, note: Note = ignore, is_list: bool = False
    ) -> None:
        self.path = path_text(path)
        self.name = "standard input" if self.path == "-" else printable(self.path)
        self.suffix = os.path.splitext(self.path.lower().removesuffix(".gz"))[1]
        self.encoding = string("The encoding", encoding) if encoding else None
        self.expected: str | None = None  # the only encoding to guess, besides Unicode
        self.note = note
        self.digest = hashlib.sha256()
        self._is_list = is_list
        self._opened = ExitStack()
        self._size = 0  # of a plain file, in bytes
        self._bytes = 0  # read so far, after unpacking
        self._line_ends = 0  # that have arrived so far, if it is live
        self._characters = 0  # handed on so far

    @property
    def share_read(self) -> float | None:
        """About how much has been handed on so far, if the size is known."""
        return min(self._characters / self._size, 1) if self._size else None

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
            with self._opened as stack:
                self._stream = self._unpacked(stack)
                yield from self._whole_lines(self._decoded())
        except UnicodeError:
            raise self._undecodable("") from None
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
        elif self._is_list:
            self.digest.update(data)
            self.limit(self._bytes)
        return len(data)

    def limit(self, size: int) -> None:
        if size > MAX_LIST_BYTES:
            most = f"{MAX_LIST_BYTES // MEGABYTE} MB for a word list or spreadsheet"
            raise InputFileError(f"{self.name} is over the limit of {most} (after unpacking).")

    def _unpacked(self, stack: ExitStack) -> Any:
        self.file = file = self._open(stack)
        self.live = not self._is_list and (file.isatty() or not file.seekable())
        if file.peek(2).startswith(b"\x1f\x8b"):
            return stack.enter_context(gzip.open(file))
        if file.peek(4).startswith((b"PK\x03\x04", b"PK\x05\x06")):
            from ladderdb.inputs.archives import unzipped

            self.live = False
            archive = file if file.seekable() else io.BytesIO(file.read(MAX_LIST_BYTES))
            stream, name = stack.enter_context(unzipped(archive, self.name, self.limit, self.note))
            if name:
                self.suffix = os.path.splitext(name)[1].lower()
            else:  # a spreadsheet, which has been turned into text
                self.suffix, self.encoding = ".tsv", "utf-8"
            return stream
        if self.path != "-":
            self._size = os.fstat(file.fileno()).st_size
        if self._is_list:
            self.limit(self._size)
        return file

    def _open(self, stack: ExitStack) -> Any:
        if self.path != "-":
            return stack.enter_context(open(self.path, "rb"))
        if sys.stdin is None:
            raise InputFileError("Cannot read standard input: it is closed.")
        file: Any = sys.stdin.buffer
        return file if hasattr(file, "peek") else io.BufferedReader(file)

    def _decoded(self) -> io.TextIOWrapper:
        data = io.BufferedReader(self, SAMPLE_BYTES)
        errors = "surrogateescape" if self._is_list else "replace"
        try:
            self.encoding = self.encoding or self._guess(data.peek())
            return io.TextIOWrapper(data, self.encoding, errors)
        except (LookupError, ValueError):
            name = quoted(self.encoding or self.expected or "")
            raise InputFileError(f"{name} is not a known text encoding. Try cp1252.") from None

    def _guess(self, head: bytes) -> str:
        from chardet import EncodingEra, detect

        era = EncodingEra.ALL if self.expected else EncodingEra.MODERN_WEB
        among = [self.expected, "ascii", "utf-8", "utf-8-sig", "utf-16"] if self.expected else None
        guess = detect(head, encoding_era=era, max_bytes=len(head) or 1, include_encodings=among)
        encoding = guess["encoding"]
        if not encoding and not head.isascii():
            raise InputFileError(
                f"{self.name} is a binary file ({guess['mime_type']}). Save it as CSV, .xlsx or "
                "plain text. If it is text already, name its --encoding."
            )
        if not encoding or encoding == "ascii":  # what comes later in a pipe may not be
            return "utf-8"
        if not encoding.lower().startswith("utf"):
            words = re.finditer(r"\w{0,20}[^\0-\x7f]\w{0,20}", head.decode(encoding, "replace"))
            shown = listed([quoted(word[0]) for word in islice(words, 4)])
            self.note(f"Read {self.name} as {encoding}: {shown}. If that is wrong, use --encoding.")
        return encoding

    def _whole_lines(self, text: io.TextIOWrapper) -> Iterator[str]:
        lines = 0  # handed on so far
        while True:
            chunk = "" if self.live else text.read(BLOCK)
            chunk += text.readline() if self._is_list else text.readline(MAX_LINE + 1)
            if not chunk:
                return
            last_line_start = chunk.rfind("\n", 0, -1) + 1
            if not self._is_list and len(chunk[last_line_start:].removesuffix("\n")) > MAX_LINE:
                line = lines + chunk.count("\n", 0, last_line_start) + 1
                raise InputFileError(f"Line {line:,} of {self.name} is over the limit of 1 MB.")
            if self.live:  # take the other lines that have arrived, without waiting for more
                chunk += "".join(islice(text, max(self._line_ends - lines - 1, 0)))
            if not chunk.isascii() and (bad := _UNDECODED_BYTE.search(chunk)):
                line = lines + chunk.count("\n", 0, bad.start()) + 1
                raise self._undecodable(f" at line {line:,}")
            self._characters += len(chunk)
            # Drop a byte-order mark, and the mark with which DOS ends a file.
            chunk = chunk.removeprefix("\ufeff").rstrip("\x1a").removesuffix("\n") + "\n"
            lines += chunk.count("\n")
            yield chunk

    def _undecodable(self, where: str) -> InputFileError:
        fault = f"{self.name} is not valid {printable(self.encoding or '')}{where}."
        return InputFileError(f"{fault} Name its encoding with --encoding, or save it as UTF-8.")
