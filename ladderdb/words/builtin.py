"""The dictionary that ships in the package, made by scripts/make_dictionary.py."""

import os
import zlib

NAME = "the built-in dictionary"
_FOLDER = os.path.join(os.path.dirname(__file__), "data")
_FILES = ("words.tsv.gz", "offensive.tsv")


def _read(name: str) -> bytes:
    with open(os.path.join(_FOLDER, name), "rb") as file:
        return file.read()


def stamp() -> str:
    """A short name for this edition of the data, cheap enough to compute on every query."""
    # A gzip file ends with the checksum and size of its contents.
    with open(os.path.join(_FOLDER, _FILES[0]), "rb") as file:
        file.seek(-8, os.SEEK_END)
        return f"{zlib.crc32(file.read() + _read(_FILES[1])):08x}"


def content() -> bytes:
    """The data as shipped, for a fingerprint."""
    return b"".join(map(_read, _FILES))


def levels() -> dict[str, int]:
    """Each word's commonness: the smallest SCOWL size that has it."""
    cells = zlib.decompress(_read(_FILES[0]), wbits=31).decode().split()
    return dict(zip(cells[0::2], map(int, cells[1::2]), strict=True))


def offensive(strength: str) -> set[str]:
    """The words labelled ``strong`` or ``mild``."""
    rows = (line.split() for line in _read(_FILES[1]).decode().splitlines())
    return {row[0] for row in rows if row[1:] == [strength]}
