"""The dictionary that ships in the package, made by the scripts in scripts/."""

import os
import zlib
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import compress

NAME = "the built-in dictionary"
LANGUAGE_SAMPLE_LENGTH = 5  # shorter words are too alike in all languages
_FOLDER = os.path.join(os.path.dirname(__file__), "data")
_WORDS, _OFFENSIVE, _FAMILIARITY = "words.tsv.gz", "offensive.tsv", "familiarity.tsv.gz"
_SAMPLE_SIZE = 60
_DIGIT_VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))


def read(name: str) -> bytes:
    with open(os.path.join(_FOLDER, name), "rb") as file:
        return file.read()


def unpacked(name: str) -> bytes:
    return zlib.decompress(read(name), wbits=31)


def stamp() -> str:
    """Return a short name for this edition of the data, cheap enough to compute on every query."""
    crc = zlib.crc32(read(_OFFENSIVE))
    for name in (_WORDS, _FAMILIARITY):
        # A gzip file ends with the checksum and size of its contents.
        with open(os.path.join(_FOLDER, name), "rb") as file:
            file.seek(-8, os.SEEK_END)
            crc = zlib.crc32(file.read(), crc)
    return f"{crc:08x}"


def content() -> bytes:
    """Return the words and their labels as shipped, for a fingerprint."""
    return read(_WORDS) + read(_OFFENSIVE)


def levels() -> dict[str, int]:
    """Return each word's commonness, on the scale of SCOWL's sizes."""
    data = unpacked(_WORDS)
    # A line is a word, a tab and two digits. Sieving the letters from the digits, over the whole
    # file at once, is much faster than splitting each line.
    words = data.translate(None, b"0123456789").decode().split()
    digits = data.translate(_DIGIT_VALUES, b"abcdefghijklmnopqrstuvwxyz\t\n")
    sizes = [10 * tens + units for tens, units in zip(digits[::2], digits[1::2], strict=True)]
    return dict(zip(words, sizes, strict=True))


def familiarity() -> dict[str, int]:
    """Return each word's familiarity * 4 + audience.

    A word that hardly anyone knows is left out.
    """
    cells = unpacked(_FAMILIARITY).decode().split()
    words, points, audiences = cells[::3], cells[1::3], cells[2::3]
    # There are few different grades, so each is worked out once.
    grades = list(zip(points, audiences, strict=True))
    codes = {grade: int(grade[0]) * 4 + int(grade[1]) for grade in set(grades)}
    return dict(zip(words, map(codes.__getitem__, grades), strict=True))


@cache
def offensive(strength: str) -> frozenset[str]:
    """Return the English words labelled ``strong`` or ``mild``."""
    _, body = read(_OFFENSIVE).decode().split("\n", 1)
    cells = body.split()  # which is much faster than ``rows``, and every solve needs this
    return frozenset(compress(cells[::2], map(strength.__eq__, cells[1::2])))


def looks_english(words: Sequence[str]) -> bool:
    """Return whether most of a list's words of one length are built-in ones, going by a sample."""
    sample = words[:: len(words) // _SAMPLE_SIZE + 1]
    data = unpacked(_WORDS)

    def line_at(place: int) -> tuple[int, bytes]:
        """Return the length and word of the line at a place in the file, which is in that order."""
        start = data.rfind(b"\n", 0, place) + 1
        word = data[start : data.index(b"\t", start)]
        return len(word), word

    known = 0
    for word in map(str.encode, sample):
        place = bisect_left(range(len(data) - 1), (len(word), word), key=line_at)
        known += line_at(place)[1] == word
    return known > len(sample) / 2


def rows(name: str) -> list[list[str]]:
    """Return a plain data file, which has tabs between its cells."""
    lines = read(name).decode().splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
