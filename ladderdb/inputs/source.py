"""Read a user's file as text: from a path or stdin, gzipped or not, with any line ends."""

import os
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain

from ladderdb.errors import InputFileError
from ladderdb.inputs.encodings import Decoder
from ladderdb.reporting import Note, ignore, printable, reason

StrPath = str | os.PathLike[str]

MEGABYTE = 2**20
MAX_LIST_BYTES = 256 * MEGABYTE
MAX_LINE_BYTES = MEGABYTE
BLOCK_BYTES = MEGABYTE


class Source:
    """One file to be read once. The path ``-`` is standard input."""

    def __init__(self, path: StrPath, encoding: str | None = None, note: Note = ignore) -> None:
        self.path = os.fspath(path)
        self.name = "standard input" if self.path == "-" else printable(self.path)
        self.encoding = encoding
        self.note = note
        self._size = 0
        self._done = 0

    def has_suffix(self, *suffixes: str) -> bool:
        """Whether the name ends in one of these, in any case and before any ``.gz``."""
        return self.path.lower().removesuffix(".gz").endswith(suffixes)

    @property
    def share_read(self) -> float | None:
        """How much has been read so far, or None for a pipe."""
        return self._done / self._size if self._size else None

    def read_bytes(self) -> bytes:
        """The whole file, decompressed, if it is within the limit for a word list."""
        blocks, size = [], 0
        for block in self._blocks():
            size += len(block)
            if max(size, self._size) > MAX_LIST_BYTES:
                raise InputFileError(
                    f"{self.name} is over the limit of {MAX_LIST_BYTES // MEGABYTE} MB for a "
                    "word list (after decompression)."
                )
            blocks.append(block)
        return b"".join(blocks)

    def decode(self, data: bytes, encoding: str | None) -> str:
        decoder = Decoder(self.name, data, encoding, self.note, lenient=False)
        return _unix_lines(decoder.decode(data, final=True))

    def chunks(self) -> Iterator[str]:
        """The text in pieces of whole lines, each line ending in LF, in bounded memory."""
        rest, lines = "", 0
        for text in self._texts():
            text = rest + text
            # A CR at the very end may be the first half of a CRLF.
            cut = max(text.rfind("\n"), text.rfind("\r", 0, -1)) + 1
            chunk, rest = _unix_lines(text[:cut]), text[cut:]
            self._refuse_long_lines(chunk + rest.rstrip("\r"), lines)
            lines += chunk.count("\n")
            if chunk:
                yield chunk
        if rest:
            yield rest.rstrip("\r") + "\n"

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line with its number, from 1."""
        return enumerate((line for c in self.chunks() for line in c[:-1].split("\n")), 1)

    def _refuse_long_lines(self, text: str, lines_before: int) -> None:
        # A line over the limit is long enough to cover one of these probes.
        for probe in range(0, len(text), MAX_LINE_BYTES // 8):
            start, end = text.rfind("\n", 0, probe) + 1, text.find("\n", probe)
            line = text[start:end] if end >= 0 else text[start:]
            if len(line.encode("utf-8", "replace")) > MAX_LINE_BYTES:
                number = lines_before + text.count("\n", 0, start) + 1
                raise InputFileError(
                    f"Line {number:,} of {self.name} is over the limit of "
                    f"{MAX_LINE_BYTES // MEGABYTE} MB for a line."
                )

    def _texts(self) -> Iterator[str]:
        blocks = self._blocks()
        head = next(blocks, b"")
        decoder = Decoder(self.name, head, self.encoding, self.note, lenient=True)
        for block in chain([head], blocks):
            yield decoder.decode(block, final=False)
        yield decoder.decode(b"", final=True)

    def _blocks(self) -> Iterator[bytes]:
        stored = self._stored_blocks()
        head = next(stored, b"")
        blocks = chain([head], stored)
        yield from self._gunzip(blocks) if head.startswith(b"\x1f\x8b") else blocks

    def _stored_blocks(self) -> Iterator[bytes]:
        if self.path == "-" and sys.stdin is None:
            raise InputFileError("Cannot read standard input: it is closed.")
        try:
            if self.path != "-" and stat.S_ISREG((status := os.stat(self.path)).st_mode):
                self._size = status.st_size
            with nullcontext(sys.stdin.buffer) if self.path == "-" else open(self.path, "rb") as f:
                while block := f.read(BLOCK_BYTES):
                    self._done += len(block)
                    yield block
        except OSError as error:
            raise InputFileError(f"Cannot read {self.name}: {reason(error)}.") from None

    def _gunzip(self, blocks: Iterator[bytes]) -> Iterator[bytes]:
        inflater = zlib.decompressobj(wbits=31)
        try:
            for block in blocks:
                while block:
                    if inflater.eof:  # files joined with cat are a series of gzip members
                        inflater = zlib.decompressobj(wbits=31)
                    if data := inflater.decompress(block, BLOCK_BYTES):
                        yield data
                    block = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
        except zlib.error:
            raise InputFileError(f"{self.name} is a damaged gzip file.") from None
        if not inflater.eof:
            raise InputFileError(f"{self.name} is a gzip file that has been cut short.")


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
