"""The dictionary that ships in the package, made by the scripts in scripts/."""

import os
import zlib

NAME = "the built-in dictionary"
_FOLDER = os.path.join(os.path.dirname(__file__), "data")
_WORDS, _OFFENSIVE, _FAMILIARITY = "words.tsv.gz", "offensive.tsv", "familiarity.tsv.gz"
# Corrections to the dictionary as it was first released. Seeded puzzles are dealt without them.
_ADDED, _SLURS = "added.tsv", "slurs.tsv"
_ADDED_LEVEL = 80  # so that they join "all", and change no ladder in a narrower vocabulary
_DIGIT_VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))


def read(name: str) -> bytes:
    with open(os.path.join(_FOLDER, name), "rb") as file:
        return file.read()


def unpacked(name: str) -> bytes:
    return zlib.decompress(read(name), wbits=31)


def stamp() -> str:
    """A short name for this edition of the data, cheap enough to compute on every query."""
    crc = zlib.crc32(_labels())
    for name in (_WORDS, _FAMILIARITY):
        # A gzip file ends with the checksum and size of its contents.
        with open(os.path.join(_FOLDER, name), "rb") as file:
            file.seek(-8, os.SEEK_END)
            crc = zlib.crc32(file.read(), crc)
    return f"{crc:08x}"


def notices() -> bytes:
    """The terms of the data, which ask that they go wherever it does."""
    return b"\n\n".join(
        map(read, ("SCOWL-COPYRIGHT", "WORDNET-COPYRIGHT", "SPACY-LOOKUPS-LICENSE"))
    )


def content() -> bytes:
    """The words and their labels as shipped, for a fingerprint."""
    return read(_WORDS) + _labels()


def _labels() -> bytes:
    return read(_OFFENSIVE) + read(_SLURS) + read(_ADDED)


def levels() -> dict[str, int]:
    """Each word's commonness: the smallest SCOWL size that has it."""
    found = scowl_levels()
    found.update(dict.fromkeys(sorted(added()), _ADDED_LEVEL))
    return found


def scowl_levels() -> dict[str, int]:
    data = unpacked(_WORDS)
    # A line is a word, a tab and two digits. Sieving the letters from the digits, over the whole
    # file at once, is much faster than splitting each line.
    words = data.translate(None, b"0123456789").decode().split()
    digits = data.translate(_DIGIT_VALUES, b"abcdefghijklmnopqrstuvwxyz\t\n")
    sizes = [10 * tens + units for tens, units in zip(digits[::2], digits[1::2], strict=True)]
    return dict(zip(words, sizes, strict=True))


def familiarity() -> dict[str, int]:
    """Each word's familiarity * 4 + audience. A word that hardly anyone knows is left out."""
    cells = unpacked(_FAMILIARITY).decode().split()
    words, points, audiences = cells[::3], cells[1::3], cells[2::3]
    # There are few different grades, so each is worked out once.
    grades = list(zip(points, audiences, strict=True))
    codes = {grade: int(grade[0]) * 4 + int(grade[1]) for grade in set(grades)}
    return dict(zip(words, map(codes.__getitem__, grades), strict=True))


def offensive(strength: str) -> set[str]:
    """The words labelled ``strong`` or ``mild``."""
    words = {word for word, label in rows(_OFFENSIVE) if label == strength}
    return words | later_slurs() if strength == "strong" else words - later_slurs()


def added() -> frozenset[str]:
    """The words that the first releases lacked."""
    return frozenset(word for (word,) in rows(_ADDED))


def later_slurs() -> frozenset[str]:
    """The blocked words that the first releases did not block."""
    return frozenset(word for (word,) in rows(_SLURS))


def rows(name: str) -> list[list[str]]:
    """A plain data file, which has tabs between its cells."""
    lines = read(name).decode().splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
