"""A user's file as text, from a path or a pipe."""

import codecs
import io
import os
import re
import sys
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import chain, filterfalse, islice
from typing import Any, Self

from ladderdb.arguments import StrPath, path_text, string
from ladderdb.errors import InputFileError
from ladderdb.inputs.account import Account
from ladderdb.reporting import Note, ignore, listed, printable, quoted, reason

MEGABYTE = 2**20
MAX_LIST = 256 * MEGABYTE
MAX_DOCUMENT = 32 * MEGABYTE
MAX_LINE = MEGABYTE
BLOCK = MEGABYTE
_BLOCKS_SAMPLED = 32  # chardet needs four times as much memory again
_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
_NOT_PLAIN = re.compile(r"(?is)\s*(<(!doctype|html|\?xml)|\{\\rtf|%PDF-)|.{257}ustar")
_ACCENTED_WORD = r"\b[A-Za-z]{0,20}[^\0-\x7f][^\s!-@]{0,20}"
_MOST_SAMPLE_WORDS = 40


class Source:
    """One file, to be read once and closed. The path ``-`` is standard input.

    ``limit`` is the most bytes that it may have. With None it may be endless, and if it is then a
    pipe or a terminal it is ``live``: its lines are passed on as they arrive.

    ``options`` are the flags that reach this file. Advice about it names no others.
    """

    def __init__(
        self,
        path: StrPath,
        encoding: str | None = None,
        note: Note = ignore,
        limit: int | None = MAX_DOCUMENT,
        options: Collection[str] = (),
    ) -> None:
        self.path = path_text(path)
        self.name = "standard input" if self.path == "-" else printable(self.path)
        self.suffix = os.path.splitext(self.path.lower().removesuffix(".gz"))[1]
        self.encoding = string("The encoding", encoding) if encoding else None
        self.note = note
        self.limit = limit
        self.options = options
        self.live = False
        self.delimiter: str | None = None  # known for a workbook, which is read as tabbed text
        self.account = Account()
        self._opened = ExitStack()
        self._damage: tuple[type[Exception], ...] = ()  # the errors of an archive, if it is one
        self._size = 0  # of a plain file
        self._handed_on = 0

    @classmethod
    def of_text(cls, name: str, text: str, note: Note) -> Self:
        """Return a source for text that was pasted, and is in no file."""
        source = cls(name, note=note)
        source.replace_text("".join(f"{line}\n" for line in text.splitlines()))
        return source

    def replace_text(self, text: str) -> None:
        """Hand on these lines, in place of whatever was still to come."""
        self.head, self.chunks, self.delimiter = text, iter([text]), None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    @cached_property
    def digest(self) -> Any:
        """The SHA-256 of what has been read, which is kept only for a file with a ``limit``."""
        from hashlib import sha256

        return sha256()

    def see(self, option: str) -> str:
        """Return " (see --option)" for a note, or "" if that flag does not apply to this file."""
        return f" (see {option})" if option in self.options else ""

    def where(self, line: int) -> str:
        return f"Line {line:,} of {self.name}"

    def require_plain_text(self) -> None:
        if _NOT_PLAIN.match(self.head):
            fault = "is a web page, a document or a tar archive"
            raise InputFileError(f"{self.name} {fault}. Save it as CSV or plain text.")

    def require_within_limit(self, size: int) -> None:
        limit = self.limit or MAX_LIST
        if size > limit:
            most = f"{limit // MEGABYTE} MB for this kind of file"
            raise InputFileError(f"{self.name} is over the limit of {most}, once unpacked.")

    @property
    def share_read(self) -> float | None:
        """About how much has been handed on so far, if the size is known."""
        return min(self._handed_on / self._size, 1) if self._size else None

    @cached_property
    def head(self) -> str:
        """The first piece, which is still to come from ``chunks``."""
        head = next(self.chunks, "")
        self.chunks = chain([head], self.chunks)
        return head

    def text(self) -> str:
        self.limit = self.limit or MAX_LIST
        return "".join(self.chunks)

    @cached_property
    def chunks(self) -> Iterator[str]:
        """The text in pieces of whole lines, each line ending in LF."""
        try:
            with self._opened:
                yield from self._whole_lines(self._decoded(self._blocks(self._unpacked())))
        except self._damage:
            fault = "is a damaged archive or spreadsheet, or is cut short"
            raise InputFileError(f"{self.name} {fault}. Save it as CSV.") from None
        except OSError as error:
            raise InputFileError(f"Cannot read {self.name}: {reason(error)}.") from None

    def _unpacked(self) -> Any:
        if self.path == "-" and sys.stdin is None:
            raise InputFileError("Cannot read standard input: it is closed.")
        file: Any = sys.stdin.buffer if self.path == "-" else None
        self.file = file = file or self._opened.enter_context(open(self.path, "rb"))  # noqa: SIM115
        self.live = not self.limit and (file.isatty() or not file.seekable())
        if not hasattr(file, "peek"):
            file = io.BufferedReader(file)
        if file.peek(2).startswith(_GZIP):
            from ladderdb.inputs import archives

            self._damage = archives.DAMAGE
            file = self._opened.enter_context(archives.open_gzip(file))
        elif self.path != "-":
            self._size = os.fstat(file.fileno()).st_size
        if self.limit:
            self.require_within_limit(self._size)
        if file.peek(4).startswith(_ZIP):
            self.live, self._size = False, 0
            return self._unzipped(file)
        return file

    def _unzipped(self, file: Any) -> Any:
        """Return the one file in a zip archive. A workbook is such an archive too."""
        from ladderdb.inputs import archives, workbooks

        self._damage = archives.DAMAGE
        data = file.read((self.limit or MAX_LIST) + 1)
        self.require_within_limit(len(data))
        archive = archives.open_zip(data)
        self.require_within_limit(sum(entry.file_size for entry in archive.infolist()))
        if "xl/workbook.xml" not in archive.namelist():
            entry = archives.only_file(archive, self.name)
            self.suffix = os.path.splitext(entry.name)[1].lower()
            return self._opened.enter_context(entry)
        self.suffix, self.encoding = ".xlsx", "utf-8"
        text, self.delimiter = workbooks.sheet_as_text(
            data, self.name, self.note, self.require_within_limit
        )
        return io.BytesIO(text.encode(errors="replace"))

    def _blocks(self, file: Any) -> Iterator[bytes]:
        size = 0
        while block := file.read1(BLOCK) if self.live else file.read(BLOCK):
            size += len(block)
            if self.limit:
                self.require_within_limit(size)
                self.digest.update(block)
            yield block

    def _decoded(self, blocks: Iterator[bytes]) -> Iterator[str]:
        sample = list(islice(blocks, 1 if self.live else _BLOCKS_SAMPLED))
        known = self.encoding or self._guessed(b"".join(sample))
        self.encoding = known if known not in (None, "ascii") else "utf-8"
        # Where each line stands alone, a bad byte spoils only its own.
        errors = "replace" if known and not self.limit else "strict"
        try:
            io.TextIOWrapper(io.BytesIO(), self.encoding)  # refuses a codec that is not for text
            decoder = codecs.getincrementaldecoder(str(self.encoding))(errors)
        except (LookupError, ValueError):
            name = quoted(str(self.encoding))
            raise InputFileError(f"{name} is not a known text encoding. Try cp1252.") from None
        with_line_ends = io.IncrementalNewlineDecoder(decoder, translate=True)
        for block in chain(sample, blocks, [b""]):
            self._handed_on += len(block)
            is_last = not block or (not self.live and len(block) < BLOCK)
            text = with_line_ends.decode(block, final=is_last)
            if text and is_last:
                text = text.rstrip("\x1a").removesuffix("\n") + "\n"  # DOS ends a file with that
            yield text

    def _guessed(self, sample: bytes) -> str | None:
        from chardet import detect

        # Its models are of prose, in which a space comes between words and a line end does not.
        prose = sample.translate(bytes.maketrans(b"\r\n", b"  "))
        found = detect(prose, max_bytes=len(prose) or 1)
        encoding = found["encoding"]
        if encoding and not encoding.lower().startswith(("utf", "ascii")):
            words = listed(list(map(quoted, sample_words(sample.decode(encoding, "replace")))))
            self.note(f"Read {self.name} as {encoding}: {words}. If that is wrong, {self._cure}.")
        return encoding

    def _whole_lines(self, pieces: Iterator[str]) -> Iterator[str]:
        lines, unfinished = 0, ""
        try:
            for piece in pieces:
                text = (unfinished + piece).removeprefix("\ufeff")
                end = text.rfind("\n") + 1
                is_json = text[:1] in ("{", "[")  # which may well be all on one line
                longest = self.limit or (MAX_DOCUMENT if is_json else MAX_LINE)
                if (text.find("\n") if end else len(text)) > longest:
                    most = f"{longest // MEGABYTE} MB"
                    raise InputFileError(f"{self.where(lines + 1)} is over the limit of {most}.")
                unfinished = text[end:]
                lines += text.count("\n")
                if end:
                    yield text[:end]
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                lines += error.object.count(b"\n", 0, error.start)
            raise InputFileError(
                f"{self.name} is not {printable(str(self.encoding))} text at line {lines + 1:,}. "
                f"Save it as CSV, .xlsx or plain text. If it is text already, {self._cure}."
            ) from None
        if unfinished:
            yield unfinished + "\n"

    @property
    def _cure(self) -> str:
        if "--encoding" in self.options:
            return "name its --encoding, or save it as UTF-8"
        return "save it as UTF-8"


def sample_words(text: str) -> list[str]:
    """Return a sample word for each non-ASCII letter, so that a user can spot a wrong encoding."""
    first_with: dict[str, str] = {}
    for match in islice(re.finditer(_ACCENTED_WORD, text), 10_000):
        for letter in filterfalse(str.isascii, match[0]):
            first_with.setdefault(letter, match[0])
    return list(dict.fromkeys(first_with.values()))[:_MOST_SAMPLE_WORDS]
