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
from ladderdb.inputs.read_stats import ReadStats
from ladderdb.reporting import Note, ignore, listed, printable, quoted, reason

MEGABYTE = 2**20
MAX_LIST = 256 * MEGABYTE
MAX_DOCUMENT = 32 * MEGABYTE
MAX_LINE = MEGABYTE
BLOCK = MEGABYTE
_BLOCKS_SAMPLED = 32  # to guess the encoding. chardet needs four times the sample's size in memory
_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
# The start of an HTML, XML, RTF, PDF or tar file.
_NOT_PLAIN = re.compile(r"(?is)\s*(<(!doctype|html|\?xml)|\{\\rtf|%PDF-)|.{257}ustar")
# A word with a non-ASCII letter in it.
_ACCENTED_WORD = r"\b[A-Za-z]{0,20}[^\0-\x7f][^\s!-@]{0,20}"
_MOST_SAMPLE_WORDS = 40
_DOS_END_OF_FILE = "\x1a"


class Source:
    """One file, to be read once and closed. The path ``-`` is standard input.

    Iterate over ``chunks`` for its text, or peek at ``head``. The first use of either opens the
    file, and detects its ``suffix``, ``encoding`` and so on. ``chunks`` and ``head`` are cached
    properties, which ``replace_text`` overwrites.

    ``limit`` is the most bytes that the file may have. A limit of None makes it ``is_streaming``,
    as a file of pairs is. If a streaming file is a pipe or a terminal, it is also ``live``: its
    lines are yielded as soon as they arrive.

    ``applicable_options`` are the command-line options that can apply to this kind of file, such
    as ``--column``. Messages about the file suggest only those.
    """

    def __init__(
        self,
        path: StrPath,
        encoding: str | None = None,
        note: Note = ignore,
        limit: int | None = MAX_DOCUMENT,
        applicable_options: Collection[str] = (),
    ) -> None:
        self.path = path_text(path)
        self.name = "standard input" if self.path == "-" else printable(self.path)
        self.suffix = os.path.splitext(self.path.lower().removesuffix(".gz"))[1]
        self.encoding = string("The encoding", encoding) if encoding else None
        self.note = note
        self.limit = limit
        self.applicable_options = applicable_options
        self.live = False
        self.file: Any = None  # the underlying binary file, once it is open
        self.delimiter: str | None = None  # known for a workbook, which is read as tabbed text
        self.stats = ReadStats()
        self._opened = ExitStack()
        self._damage: tuple[type[Exception], ...] = ()  # what a corrupt archive raises
        self._size = 0  # in bytes, or 0 if that is not known
        self._bytes_read = 0

    @classmethod
    def of_text(cls, name: str, text: str, note: Note) -> Self:
        """Return a source for text that was pasted, and is in no file."""
        source = cls(name, note=note)
        source.replace_text("".join(f"{line}\n" for line in text.splitlines()))
        return source

    def replace_text(self, text: str) -> None:
        """Replace the unread input with this text."""
        self.head, self.chunks, self.delimiter = text, iter([text]), None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    @property
    def is_streaming(self) -> bool:
        """Whether the caller handles each line by itself, so that the file may be any size."""
        return self.limit is None

    @cached_property
    def digest(self) -> Any:
        """The SHA-256 of what has been read, unless the file is streaming."""
        from hashlib import sha256

        return sha256()

    def see(self, option: str) -> str:
        """Return " (see --option)" for a note, or "" if that option does not apply to this file."""
        return f" (see {option})" if option in self.applicable_options else ""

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
        """The fraction of the file that has been read, or None if its size is not known."""
        return min(self._bytes_read / self._size, 1) if self._size else None

    @cached_property
    def head(self) -> str:
        """The first chunk. This only peeks, so ``chunks`` still yields it."""
        head = next(self.chunks, "")
        self.chunks = chain([head], self.chunks)
        return head

    def text(self) -> str:
        """Return the whole text. As that is held in memory, even a streaming file gets a limit."""
        self.limit = self.limit or MAX_LIST
        return "".join(self.chunks)

    @cached_property
    def chunks(self) -> Iterator[str]:
        """An iterator over the text, in chunks of whole lines. Each line ends in LF."""
        try:
            with self._opened:
                yield from self._whole_lines(self._decoded(self._blocks(self._unpacked())))
        except self._damage:
            fault = "is a damaged archive or spreadsheet, or is cut short"
            raise InputFileError(f"{self.name} {fault}. Save it as CSV.") from None
        except OSError as error:
            raise InputFileError(f"Cannot read {self.name}: {reason(error)}.") from None

    def _unpacked(self) -> Any:
        """Open the file, and return it as a stream of bytes with any gzip or zip unpacked."""
        if self.path == "-" and sys.stdin is None:
            raise InputFileError("Cannot read standard input: it is closed.")
        file: Any = sys.stdin.buffer if self.path == "-" else None
        self.file = file = file or self._opened.enter_context(open(self.path, "rb"))  # noqa: SIM115
        self.live = self.is_streaming and (file.isatty() or not file.seekable())
        if not hasattr(file, "peek"):
            file = io.BufferedReader(file)
        if file.peek(2).startswith(_GZIP):
            from ladderdb.inputs import archives

            self._damage = archives.DAMAGE
            file = self._opened.enter_context(archives.open_gzip(file))
        elif self.path != "-":
            self._size = os.fstat(file.fileno()).st_size
        if not self.is_streaming:
            self.require_within_limit(self._size)
        if file.peek(4).startswith(_ZIP):
            self.live, self._size = False, 0
            return self._unzipped(file)
        return file

    def _unzipped(self, file: Any) -> Any:
        """Return the one file in a zip archive or, if the archive is a workbook, its sheet."""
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
            if not self.is_streaming:
                self.require_within_limit(size)
                self.digest.update(block)
            yield block

    def _decoded(self, blocks: Iterator[bytes]) -> Iterator[str]:
        sample = list(islice(blocks, 1 if self.live else _BLOCKS_SAMPLED))
        detected = self.encoding or self._guessed(b"".join(sample))
        self.encoding = detected if detected not in (None, "ascii") else "utf-8"
        # When streaming, replace bad bytes, so that only their own line fails. But if no encoding
        # was detected, the file is probably not text, so fail at once.
        errors = "replace" if detected and self.is_streaming else "strict"
        try:
            io.TextIOWrapper(io.BytesIO(), self.encoding)  # refuses a codec that is not for text
            decoder = codecs.getincrementaldecoder(str(self.encoding))(errors)
        except (LookupError, ValueError):
            name = quoted(str(self.encoding))
            raise InputFileError(f"{name} is not a known text encoding. Try cp1252.") from None
        with_line_ends = io.IncrementalNewlineDecoder(decoder, translate=True)
        for block in chain(sample, blocks, [b""]):
            self._bytes_read += len(block)
            is_last = not block or (not self.live and len(block) < BLOCK)
            text = with_line_ends.decode(block, final=is_last)
            if text and is_last:
                text = text.rstrip(_DOS_END_OF_FILE).removesuffix("\n") + "\n"
            yield text

    def _guessed(self, sample: bytes) -> str | None:
        from chardet import detect

        # chardet is trained on prose, so it guesses better with spaces between the words.
        prose = sample.translate(bytes.maketrans(b"\r\n", b"  "))
        found = detect(prose, max_bytes=len(prose) or 1)
        encoding = found["encoding"]
        if encoding and not encoding.lower().startswith(("utf", "ascii")):
            words = listed(list(map(quoted, sample_words(sample.decode(encoding, "replace")))))
            self.note(f"Read {self.name} as {encoding}: {words}. If that is wrong, {self._advice}.")
        return encoding

    def _whole_lines(self, pieces: Iterator[str]) -> Iterator[str]:
        """Yield the same text, cut only at line ends. It refuses a line that is too long."""
        lines, unfinished = 0, ""
        try:
            for piece in pieces:
                text = (unfinished + piece).removeprefix("\ufeff")
                end = text.rfind("\n") + 1
                is_json = text[:1] in ("{", "[")  # JSON is often one long line
                longest = self.limit or (MAX_DOCUMENT if is_json else MAX_LINE)
                # Only the first line of this text can span blocks, so only it can be too long.
                first_line_length = text.find("\n") if "\n" in text else len(text)
                if first_line_length > longest:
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
                f"Save it as CSV, .xlsx or plain text. If it is text already, {self._advice}."
            ) from None
        if unfinished:
            yield unfinished + "\n"

    @property
    def _advice(self) -> str:
        if "--encoding" in self.applicable_options:
            return "name its --encoding, or save it as UTF-8"
        return "save it as UTF-8"


def sample_words(text: str) -> list[str]:
    """Return a sample word for each non-ASCII letter, so that a user can spot a wrong encoding."""
    first_with: dict[str, str] = {}
    for match in islice(re.finditer(_ACCENTED_WORD, text), 10_000):
        for letter in filterfalse(str.isascii, match[0]):
            first_with.setdefault(letter, match[0])
    return list(dict.fromkeys(first_with.values()))[:_MOST_SAMPLE_WORDS]
