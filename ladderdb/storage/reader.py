"""Every query that reads an index. They run on sqlite3 alone, so that solve starts at once."""

import os
import sys
import zlib
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ladderdb.reporting import listed, printable
from ladderdb.storage.connection import Database
from ladderdb.words import builtin
from ladderdb.words.alphabet import Alphabet
from ladderdb.words.vocabulary import RARE, rarity

if TYPE_CHECKING:
    from ladderdb.graph.lexicon import Lexicon

BUILTIN_SOURCE = "builtin"
_CACHED_WORDS = 1_000_000

_ENTRIES = """
    SELECT word, level, tier, component_everyday, component_standard, component_all
    FROM words WHERE word IN ({})"""

# The inner query names each bucket once, however many of the frontier's words are in it.
# CROSS JOIN pins the order of the loops. One long row is far cheaper than many short ones, above
# all with threads, as sqlite3 gives up the interpreter lock for each row.
_NEIGHBOURS = """
    SELECT group_concat(found.word, ' ')
    FROM bucket_words member CROSS JOIN words found ON found.id = member.word_id
    WHERE member.bucket_id IN (
        SELECT bucket_id FROM words CROSS JOIN bucket_words ON word_id = id WHERE word IN ({})
    ) AND found.tier <= ?"""


class Entry:
    """What the index knows about one word."""

    __slots__ = ("_components", "level", "tier")

    def __init__(self, level: int, tier: int, *components: int | None) -> None:
        self.level = level
        self.tier = tier
        self._components = components

    @property
    def rarity(self) -> int:
        return rarity(self.level, self.tier)

    def component(self, tier: int) -> int | None:
        """Its component id in the smallest vocabulary that holds a tier; None if outside it."""
        return self._components[min(tier, RARE)]


class Reader:
    def __init__(self, path: str) -> None:
        self.database = Database(path)
        self._lexicons: dict[int, Lexicon] = {}
        rows = self.database.rows("SELECT language, fold_accents, has_everyday FROM build")
        if len(rows) != 1:
            raise self.database.damaged("its description is missing")
        language, fold_accents, has_everyday = rows[0]
        self.alphabet = Alphabet(language, bool(fold_accents))
        self.has_everyday = bool(has_everyday)
        self.label = printable(os.path.basename(path))

    @cached_property
    def name(self) -> str:
        """The index as messages name it: ``ladder.db (built from dictall.txt)``."""
        lists = [name for role, name, *_ in self.sources() if role == "words"]
        if lists == [BUILTIN_SOURCE]:
            cached = self.label.startswith(BUILTIN_SOURCE + "-")
            return builtin.NAME if cached else f"{self.label} (built from {builtin.NAME})"
        names = [printable(os.path.basename(name)) for name in lists]
        names = names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more lists"]
        return f"{self.label} (built from {listed(names)})"

    @cached_property
    def letters(self) -> list[str]:
        """Every letter that the index's words use."""
        return list(self.database.rows("SELECT letters FROM build")[0][0].split())

    @cached_property
    def lengths(self) -> dict[int, tuple[int, int]]:
        """For each word length, how many words and how many bucket memberships it has."""
        rows = self.database.rows("SELECT length, words, memberships FROM lengths ORDER BY length")
        return {length: (words, memberships) for length, words, memberships in rows}

    def vocabulary_sizes(self) -> tuple[int, int, int]:
        """The number of everyday, standard and all words."""
        sql = "SELECT sum(everyday_words), sum(standard_words), sum(words) FROM lengths"
        everyday, standard, total = self.database.rows(sql)[0]
        return everyday, standard, total

    def sources(self) -> list[tuple[str, str, str, int]]:
        return self.database.rows("SELECT role, name, sha256, entries FROM sources ORDER BY id")

    def provenance(self) -> tuple[int, str, str, str]:
        """The format version, ladderdb's version, the fingerprint, and the options as JSON."""
        (version,) = self.database.rows("PRAGMA user_version")[0]
        sql = "SELECT built_with, fingerprint, options FROM build"
        built_with, fingerprint, options = self.database.rows(sql)[0]
        return version, built_with, fingerprint, options

    def entries(self, words: Collection[str]) -> dict[str, Entry]:
        """The entries of those words that are in the index."""
        return {row[0]: Entry(*row[1:]) for row in self.database.rows_for_each(_ENTRIES, words)}

    def neighbours(self, frontier: Collection[str], tier: int) -> set[str]:
        """The words up to a tier that share a bucket with any of the frontier's."""
        rows = self.database.rows_for_each(_NEIGHBOURS, frontier, tier)
        return set(" ".join(words for (words,) in rows if words).split())

    def fitting(self, parts: Sequence[str | None], tier: int) -> list[tuple[str, int, int]]:
        """Word, level and tier of the words that may fit a row of letters, None being any.

        Where letters can be several code points long, some of these will not fit.
        """
        blank = "?" if all(len(letter) == 1 for letter in self.letters) else "?*"
        glob = "".join(blank if part is None else part for part in parts)
        sql = """
            SELECT word, level, tier FROM lengths CROSS JOIN words
            ON id BETWEEN first_word AND first_word + words - 1
            WHERE lengths.length = ? AND +word GLOB ? AND tier <= ?"""
        return self.database.rows(sql, (len(parts), glob, tier))

    def around(self, word: str, tier: int, most: int) -> list[str]:
        """The words on either side of where a word would stand in code-point order."""
        sql = "SELECT word FROM words WHERE word {} ? AND tier <= ? ORDER BY word {} LIMIT ?"
        sides = (sql.format("<", "DESC"), sql.format(">", "ASC"))
        return [row[0] for side in sides for row in self.database.rows(side, (word, tier, most))]

    def lexicon(self, length: int) -> "Lexicon":
        """All the words of one length, with their buckets. Recent ones are kept."""
        from ladderdb.graph.lexicon import Groups, Lexicon

        if (lexicon := self._lexicons.get(length)) is None:
            sql = """
                SELECT checksum, words, levels, tiers,
                    bucket_starts, bucket_words, word_starts, word_buckets
                FROM lexicons WHERE length = ?"""
            rows = self.database.rows(sql, (length,))
            if len(rows) != 1 or rows[0][0] != checksum(*rows[0][1:]):
                raise self.database.damaged(f"its {length}-letter words fail their checksum")
            _, text, levels, tiers, *packed = rows[0]
            words, numbers = text.split("\n"), list(map(_unpacked, packed))
            lexicon = Lexicon(words, levels, tiers, Groups(*numbers[:2]), Groups(*numbers[2:]))
            kept = self._lexicons  # replaced, never changed, so that other threads can read it
            full = sum(len(other.words) for other in kept.values()) + len(words) > _CACHED_WORDS
            self._lexicons = {**({} if full else kept), length: lexicon}
        return lexicon


def checksum(*columns: object) -> int:
    """The CRC-32 of a packed row, inside which SQLite itself would notice no damage."""
    crc = 0
    for column in columns:
        crc = zlib.crc32(column if isinstance(column, bytes) else str(column).encode(), crc)
    return crc


def _unpacked(blob: bytes) -> Sequence[int]:
    from array import array

    numbers = array("i", blob)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
