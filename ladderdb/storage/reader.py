"""Every query that reads an index. They run on sqlite3 alone, so that solve starts at once."""

import os
import sys
import zlib
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ladderdb.reporting import listed, printable
from ladderdb.storage.connection import Database
from ladderdb.storage.loaded import Loaded
from ladderdb.words import builtin
from ladderdb.words.alphabet import Alphabet
from ladderdb.words.moves import Moves
from ladderdb.words.vocabulary import BLOCKED, CRUDE, FEW, SCOPES, Scope, rarity

if TYPE_CHECKING:
    from ladderdb.graph.lexicon import Lexicon

BUILTIN_SOURCE = "builtin"
_RECENT_ENTRIES = 30_000

# What stands in for the columns that format 1 lacks.
_FORMAT_1 = {"audience": f"{FEW}+0", "component_familiar": "NULL", "component_children": "NULL"}

_ENTRIES = """
    SELECT word, level, tier, [familiarity], [audience], [component_children],
        [component_familiar], component_everyday, component_standard, component_all
    FROM words WHERE word IN ({})"""

# Each inner query names a bucket once, however many of the frontier's words are in it.
# CROSS JOIN pins the order of the loops.
_NEAR = {
    "change": """
        bucket_words member CROSS JOIN words found ON found.id = member.word_id
        WHERE member.bucket_id IN (
            SELECT bucket_id FROM words CROSS JOIN bucket_words ON word_id = id WHERE word IN ({})
        )""",
    "add": """
        words mine CROSS JOIN additions ON shorter_id = mine.id
        CROSS JOIN words found ON found.id = longer_id WHERE mine.word IN ({})""",
    "remove": """
        words mine CROSS JOIN additions ON longer_id = mine.id
        CROSS JOIN words found ON found.id = shorter_id WHERE mine.word IN ({})""",
    "rearrange": """
        anagrams member CROSS JOIN words found ON found.id = member.word_id
        WHERE member.bucket_id IN (
            SELECT bucket_id FROM words CROSS JOIN anagrams ON word_id = id WHERE word IN ({})
        )""",
}
# A column for each, as GROUP BY would sort the words.
_BY_AUDIENCE = ", ".join(
    f"group_concat(CASE [found.audience] WHEN {audience} THEN found.word END, ' ')"
    for audience in range(CRUDE + 1)
)
_COMPONENT_PLACES = {name: place for place, name in enumerate(SCOPES)}
_JOINED: dict[tuple[str, ...], str] = {
    ("add-remove",): "with_add_remove",
    ("anagram",): "with_anagram",
}


class Entry:
    """What the index knows about one word."""

    __slots__ = ("_components", "audience", "familiarity", "level", "tier")

    def __init__(
        self, level: int, tier: int, familiarity: int, audience: int, *components: int | None
    ) -> None:
        self.level = level
        self.tier = tier
        self.familiarity = familiarity
        self.audience = audience
        self._components = components

    @property
    def rarity(self) -> int:
        return rarity(self.level, self.tier)

    def is_in(self, scope: Scope) -> bool:
        return scope.admits(self.tier, self.audience)

    def component(self, scope: Scope) -> int | None:
        """Its component id in a vocabulary, by changing letters; None if outside it."""
        return self._components[_COMPONENT_PLACES[scope.name]]


class Reader:
    def __init__(self, path: str) -> None:
        self.database = Database(path)
        self.loaded = Loaded()
        self._recent: dict[str, Entry] = {}
        sql = "SELECT language, fold_accents, [has_moves], [has_children], [has_familiar]"
        rows = self.rows(f"{sql}, has_everyday FROM build", (str, type(None)), *[int] * 5)
        if len(rows) != 1:
            raise self.database.damaged("its description is missing")
        language, fold_accents, has_moves, *graded = rows[0]
        self.alphabet = Alphabet(language, bool(fold_accents))
        self.has_moves = bool(has_moves)
        self.vocabularies = [n for n, has in zip(SCOPES, [*graded, 1, 1], strict=True) if has]
        self.label = printable(os.path.basename(path))

    def close(self) -> None:
        self.database.close()
        self.loaded, self._recent = Loaded(), {}

    def rows(self, sql: str, *types: Any) -> list[Any]:
        """The rows of a query on the description, whose cells must be of these types."""
        rows = self.database.rows(self.for_format(sql))
        if not all(all(map(isinstance, row, types)) for row in rows):
            raise self.database.damaged("its description is garbled")
        return rows

    def for_format(self, sql: str) -> str:
        """SQL that reads this index. The columns that format 2 added are given in [brackets]."""
        first, *parts = sql.split("[")
        for column, rest in (part.split("]") for part in parts):
            new = self.database.version > 1
            first += (column if new else _FORMAT_1.get(column.rpartition(".")[2], "0")) + rest
        return first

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
        return list(self.rows("SELECT letters FROM build", str)[0][0].split())

    @cached_property
    def lengths(self) -> dict[int, tuple[int, int, int]]:
        """For each word length, how many words, bucket memberships and additions it has."""
        sql = "SELECT length, words, memberships, [additions] FROM lengths ORDER BY length"
        if not (rows := self.rows(sql, *[int] * 4)):
            raise self.database.damaged("it has no words")
        return {row[0]: row[1:] for row in rows}

    def word_count(self, lengths: Iterable[int]) -> int:
        return sum(self.lengths[length][0] for length in lengths)

    @cached_property
    def vocabulary_sizes(self) -> dict[str, int]:
        """The number of words in each vocabulary that the index has."""
        sql = """
            SELECT sum([children_words]), sum([familiar_words]), sum(everyday_words),
                sum(standard_words), sum(words) FROM lengths"""
        sizes = dict(zip(SCOPES, self.rows(sql, *[int] * 5)[0], strict=True))
        return {name: sizes[name] for name in self.vocabularies}

    def sources(self) -> list[tuple[str, str, str, int]]:
        sql = "SELECT role, name, sha256, entries FROM sources ORDER BY id"
        return self.rows(sql, str, str, str, int)

    def provenance(self) -> tuple[str, str, str]:
        """ladderdb's version, the fingerprint, and the options as JSON."""
        sql = "SELECT built_with, fingerprint, options FROM build"
        built_with, fingerprint, options = self.rows(sql, str, str, str)[0]
        return built_with, fingerprint, options

    def entries(self, words: Collection[str]) -> dict[str, Entry]:
        """The entries of those words that are in the index."""
        recent = self._recent if len(self._recent) < _RECENT_ENTRIES else {}
        if missing := [word for word in words if word not in recent]:
            rows = self.database.rows_for_each(self.for_format(_ENTRIES), missing)
            recent.update({row[0]: Entry(*row[1:]) for row in rows})
        self._recent = recent  # when full it is replaced, not emptied, as threads share it
        return {word: recent[word] for word in words if word in recent}

    def joined(self, components: set[int], scope: Scope, moves: Moves) -> dict[int, int]:
        """The id that each of these components has once further moves have joined it to others."""
        joined = {component: component for component in components}
        if not moves.extras:
            return joined
        sql = f"""
            SELECT component, {_JOINED.get(moves.extras, "with_both")} FROM joined_components
            WHERE component IN ({{}}) AND vocabulary = ?"""
        return joined | dict(self.database.rows_for_each(sql, components, scope.name))

    def neighbours(
        self, frontier: Collection[str], scope: Scope, moves: Moves, by_audience: bool = False
    ) -> Iterable[tuple[int, list[str]]]:
        """The words of a vocabulary that share a bucket with any of the frontier's, in groups.

        One long row is far cheaper than many short ones, above all with threads, as sqlite3 gives
        up the interpreter lock for each row.
        """
        names = [
            "change",
            *["add", "remove"] * moves.spans_lengths,
            *["rearrange"] * moves.rearranges,
        ]
        columns = _BY_AUDIENCE if by_audience else "group_concat(found.word, ' ')"
        for name in names:
            sql = (
                f"SELECT {columns} FROM {_NEAR[name]} AND found.tier <= ? AND [found.audience] <= ?"
            )
            for row in self.database.rows_for_each(self.for_format(sql), frontier, *scope[1:]):
                yield from (
                    (audience, words.split()) for audience, words in enumerate(row) if words
                )

    def fitting(
        self, parts: Sequence[str | None], scope: Scope, limit: int | None = None
    ) -> list[str]:
        """The words that may fit a row of letters, None being any, in the order of the tie rule.

        Where letters can be several code points long, some of these will not fit.
        """
        order = f"ORDER BY tier = {BLOCKED}, level, id LIMIT {-1 if limit is None else limit:d}"
        return [word for (word,) in self._fitting("word", order, parts, scope)]

    def count_fitting(self, parts: Sequence[str | None], scope: Scope) -> int:
        return int(self._fitting("count(*)", "", parts, scope)[0][0])

    def _fitting(
        self, what: str, order: str, parts: Sequence[str | None], scope: Scope
    ) -> list[Any]:
        blank = "?" if all(len(letter) == 1 for letter in self.letters) else "?*"
        glob = "".join(blank if part is None else part for part in parts)
        sql = f"""
            SELECT {what} FROM lengths CROSS JOIN words
            ON id BETWEEN first_word AND first_word + words - 1
            WHERE lengths.length = ? AND +word GLOB ? AND tier <= ? AND [audience] <= ? {order}"""
        return self.database.rows(self.for_format(sql), (len(parts), glob, *scope[1:]))

    def around(self, word: str, tier: int, most: int) -> list[str]:
        """The words on either side of where a word would stand in code-point order."""
        sql = "SELECT word FROM words WHERE word {} ? AND tier <= ? ORDER BY word {} LIMIT ?"
        sides = (sql.format("<", "DESC"), sql.format(">", "ASC"))
        return [row[0] for side in sides for row in self.database.rows(side, (word, tier, most))]

    def lexicon(self, length: int) -> "Lexicon":
        """All the words of one length, with their wildcard buckets."""
        return self.loaded.get(length, self.lengths[length][0], lambda: self.unpack(length))

    def unpack(self, length: int) -> "Lexicon":
        """The same, read afresh."""
        from ladderdb.graph.lexicon import Graded, Groups, Lexicon

        sql = """
            SELECT checksum, words, levels, tiers, bucket_starts, bucket_words, word_starts,
                word_buckets, [familiarities], [audiences], [familiarity_checksum]
            FROM lexicons WHERE length = ?"""
        crc, *first, points, audiences, second_crc = (
            self.database.rows(self.for_format(sql), (length,)) or [[None] * 4]
        )[0]
        new = self.database.version > 1
        if crc != checksum(*first) or (new and second_crc != checksum(points, audiences)):
            raise self.database.damaged(f"its {length}-letter words fail their checksum")
        text, levels, tiers, *packed = first
        if not new:
            points, audiences = bytes(len(tiers)), bytes([FEW]) * len(tiers)
        graded = Graded(text.split("\n"), levels, tiers, points, audiences)
        numbers = list(map(_unpacked, packed))
        return Lexicon(graded, Groups(*numbers[:2]), Groups(*numbers[2:]))


def description_checksum(rows: Callable[[str], Iterable[Sequence[object]]]) -> int:
    """The CRC-32 of what an index says about itself, given a way to query it."""
    build = "built_with, language, fold_accents, options, has_everyday, has_familiar, has_children"
    sources = "role, name, sha256, entries FROM sources ORDER BY id"
    queries = (f"SELECT {build}, has_moves FROM build", f"SELECT {sources}")
    return checksum(*(f"{cell}\n" for sql in queries for row in rows(sql) for cell in row))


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
