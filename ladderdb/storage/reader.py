"""Read an index. It uses sqlite3 directly, as importing SQLAlchemy would slow ``solve`` down."""

import os
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ladderdb import cpu_limit
from ladderdb.reporting import listed, printable
from ladderdb.storage import format_1
from ladderdb.storage.cache import Cache
from ladderdb.storage.connection import Database, checksum
from ladderdb.storage.language import Language
from ladderdb.storage.offensive import OffensiveWords
from ladderdb.words import builtin
from ladderdb.words.alphabet import Alphabet
from ladderdb.words.moves import Moves
from ladderdb.words.vocabulary import (
    BLOCKED,
    BLOCKED_PENALTY,
    RUDE,
    RUDE_PENALTY,
    SCOPES,
    UNFAMILIAR,
    UNFAMILIAR_PENALTY,
    Scope,
    cost,
)

if TYPE_CHECKING:
    from ladderdb.graph.lexicon import Lexicon

BUILTIN_SOURCE = "builtin"
WORDFREQ_SOURCE = ("language", "wordfreq")  # a role and a name
_RECENT_ENTRIES = 30_000
_WORDS_EXPANDED_PER_SECOND = 200_000
_LARGEST_INTEGER = 2**63 - 1  # in SQLite

_ENTRIES = """
    SELECT word, level, tier, familiarity, audience, component_children, component_familiar,
        component_everyday, component_standard, component_all
    FROM words WHERE word IN ({})"""
# The position of each vocabulary's column among the component columns above.
_COMPONENT_PLACES = {name: place for place, name in enumerate(SCOPES)}

# For each kind of step, a FROM clause in which ``found`` is the neighbours of some given words.
# The subqueries visit each bucket once, however many of the given words are in it.
# CROSS JOIN stops SQLite from reordering the joins.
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
# These make one result column for each penalty, holding its words joined by spaces. GROUP BY would
# be slower, as it sorts.
_CONDITION_BY_PENALTY = {
    0: f"found.audience < {UNFAMILIAR}",
    UNFAMILIAR_PENALTY: f"found.audience = {UNFAMILIAR} AND found.tier < {BLOCKED}",
    RUDE_PENALTY: f"found.audience = {RUDE} AND found.tier < {BLOCKED}",
    BLOCKED_PENALTY: f"found.tier = {BLOCKED}",
}
_BY_PENALTY = ", ".join(
    f"group_concat(CASE WHEN {test} THEN found.word END, ' ')"
    for test in _CONDITION_BY_PENALTY.values()
)
_JOINED_COLUMNS: dict[tuple[str, ...], str] = {
    ("add-remove",): "with_add_remove",
    ("anagram",): "with_anagram",
    ("add-remove", "anagram"): "with_both",
}


class LengthCounts(NamedTuple):
    """How much the index holds for one word length."""

    words: int
    memberships: int  # (word, wildcard bucket) pairs
    additions: int  # (shorter word, word) pairs that differ by one added letter


class Entry:
    """What the index knows about one word."""

    __slots__ = ("_components", "audience", "familiarity", "level", "tier", "word")

    def __init__(
        self,
        word: str,
        level: int,
        tier: int,
        familiarity: int,
        audience: int,
        *components: int | None,
    ) -> None:
        self.word = word
        self.level = level
        self.tier = tier
        self.familiarity = familiarity
        self.audience = audience
        self._components = components

    def is_in(self, scope: Scope) -> bool:
        return scope.admits(self.tier, self.audience) and self.word not in scope.barred

    def component(self, scope: Scope) -> int | None:
        """Return its component id in a vocabulary (without --allow), or None if it is not in it."""
        return self._components[_COMPONENT_PLACES[scope.component_vocabulary]]


class Reader:
    """An open index. ``vocabularies`` names those that it has, narrowest first."""

    def __init__(self, path: str) -> None:
        self.database = Database(path)
        if self.database.version == 1:
            format_1.add_missing_columns(self.database)
        self.label = printable(os.path.basename(path))
        self.cache = Cache()
        self.is_verified = False
        self._recent: dict[str, Entry] = {}

        sql = """
            SELECT language, fold_accents, has_moves, has_children, has_familiar, has_everyday
            FROM build"""
        rows = self._metadata(sql, str | None, int, int, int, int, int)
        if len(rows) != 1:
            raise self.database.damaged("its description is missing")
        language, fold_accents, has_moves, has_children, has_familiar, has_everyday = rows[0]
        # Some stored Spanish indexes have ñ folded to n, and no column says so. So queries keep ñ
        # only if the index has that letter.
        keeps_enye = bool(fold_accents) and language == "es" and "ñ" in self.letters
        self.alphabet = Alphabet(language, bool(fold_accents), keeps_enye)
        self.has_moves = bool(has_moves)
        has = {"children": has_children, "familiar": has_familiar, "everyday": has_everyday}
        self.vocabularies = [name for name in SCOPES if has.get(name, True)]

    def close(self) -> None:
        self.database.close()
        self.cache, self._recent = Cache(), {}

    def _metadata(self, sql: str, *types: Any) -> list[Any]:
        """Return the rows of a query on the metadata tables. A cell of another type is damage."""
        rows = self.database.rows(sql)
        for row in rows:
            if not all(map(isinstance, row, types)):
                raise self.database.damaged("its description is garbled")
        return rows

    def _build_text(self, column: str) -> str:
        """Return a text column of the one row in the ``build`` table."""
        rows = self._metadata(f"SELECT {column} FROM build", str)
        return str(rows[0][0])

    @cached_property
    def name(self) -> str:
        """The index as messages name it: ``ladder.db (built from dictall.txt)``."""
        lists = [name for role, name, *_ in self.sources() if role == "words"]
        if lists == [BUILTIN_SOURCE]:
            is_the_cached_one = self.label.startswith(f"{BUILTIN_SOURCE}-")
            if is_the_cached_one:
                return builtin.NAME
            return f"{self.label} (built from {builtin.NAME})"
        names = [printable(os.path.basename(name)) for name in lists]
        if len(names) > 3:
            names = [*names[:2], f"{len(names) - 2} more lists"]
        return f"{self.label} (built from {listed(names)})"

    @cached_property
    def letters(self) -> list[str]:
        """Every letter that the index's words use."""
        return self._build_text("letters").split()

    @cached_property
    def lengths(self) -> dict[int, LengthCounts]:
        """The word lengths, in order."""
        sql = "SELECT length, words, memberships, additions FROM lengths ORDER BY length"
        rows = self._metadata(sql, int, int, int, int)
        if not rows:
            raise self.database.damaged("it has no words")
        return {length: LengthCounts(*counts) for length, *counts in rows}

    def nearest_length(self, length: int) -> int:
        return min(self.lengths, key=lambda other: abs(other - length))

    def word_count(self, lengths: Iterable[int]) -> int:
        return sum(self.lengths[length].words for length in lengths)

    @cached_property
    def vocabulary_sizes(self) -> dict[str, int]:
        """The number of words in each vocabulary that the index has."""
        sql = """
            SELECT sum(children_words), sum(familiar_words), sum(everyday_words),
                sum(standard_words), sum(words) FROM lengths"""
        totals = self._metadata(sql, int, int, int, int, int)[0]
        sizes = dict(zip(SCOPES, totals, strict=True))
        return {name: sizes[name] for name in self.vocabularies}

    def sources(self) -> list[tuple[str, str, str, int]]:
        sql = "SELECT role, name, sha256, entries FROM sources ORDER BY id"
        return self._metadata(sql, str, str, str, int)

    def provenance(self) -> tuple[str, str]:
        """Return the version of ladderdb that built it, and its fingerprint."""
        sql = "SELECT built_with, fingerprint FROM build"
        built_with, fingerprint = self._metadata(sql, str, str)[0]
        return built_with, fingerprint

    @property
    def options(self) -> dict[str, Any]:
        """The options that it was built with."""
        import json

        return dict(json.loads(self._build_text("options")))

    @property
    def has_builtin_grades(self) -> bool:
        """Whether it has the built-in English grades. Only those give a ``children`` vocabulary."""
        return "children" in self.vocabularies

    @property
    def is_graded_by_language(self) -> bool:
        """Whether its levels came from wordfreq."""
        return any((role, name) == WORDFREQ_SOURCE for role, name, *_ in self.sources())

    @property
    def was_built_as_english(self) -> bool:
        """Whether it has the built-in words or levels. ``--block builtin`` does not count."""
        return any(name == BUILTIN_SOURCE and role != "block" for role, name, *_ in self.sources())

    def entries(self, words: Collection[str]) -> dict[str, Entry]:
        """Return the entries of those words that are in the index, in the same order."""
        # When the cache is full, start a new dict: another thread may be reading the old one.
        recent = self._recent if len(self._recent) < _RECENT_ENTRIES else {}
        if missing := [word for word in words if word not in recent]:
            rows = self.database.rows_for_each(_ENTRIES, missing)
            recent.update({row[0]: Entry(*row) for row in rows})
        self._recent = recent
        return {word: recent[word] for word in words if word in recent}

    @property
    def is_english(self) -> bool:
        """Whether the built-in meanings, clues and related pairs apply to its words."""
        return self.language == "en"

    @property
    def language(self) -> str | None:
        """Its language code. If none was stored, "en" if its words look English, or else None."""
        return self._language.code

    @cached_property
    def _language(self) -> Language:
        named = self.alphabet.language or ("en" if self.has_builtin_grades else None)
        return Language(self.database, named)

    @cached_property
    def offensive(self) -> OffensiveWords:
        return OffensiveWords(self.database, self.alphabet, self._language)

    def clean(self, scope: Scope) -> Scope:
        """Return a vocabulary without the words that puzzles and hints must never show."""
        return scope.without_blocked()._replace(barred=self.offensive.to_withhold)

    def costs(self, words: Collection[str]) -> dict[str, int]:
        """Return each word's cost as a rung: its level plus any penalty.

        An offensive word gets the penalty of a blocked one, even if the index does not block it.
        """
        entries = self.entries(words)
        costs = {w: cost(e.level, e.tier, e.audience) for w, e in entries.items()}
        for word in self.offensive.among(entries):
            costs[word] = entries[word].level + BLOCKED_PENALTY
        return costs

    def merged_component_ids(
        self, components: set[int], scope: Scope, moves: Moves
    ) -> dict[int, int]:
        """Return each component's id under ``--allow``, whose extra moves merge components."""
        unchanged = {component: component for component in components}
        if not moves.extras:
            return unchanged
        sql = f"""
            SELECT component, {_JOINED_COLUMNS[moves.extras]} FROM joined_components
            WHERE component IN ({{}}) AND vocabulary = ?"""
        return unchanged | dict(
            self.database.rows_for_each(sql, components, scope.component_vocabulary)
        )

    def neighbours(self, frontier: Collection[str], scope: Scope, moves: Moves) -> set[str]:
        """Return the words of a vocabulary that are one step from any word of the frontier."""
        found: set[str] = set()
        for (words,) in self._near("group_concat(found.word, ' ')", frontier, scope, moves):
            found.update(words.split() if words else ())
        return found - scope.barred if scope.barred else found

    def neighbours_by_penalty(
        self, frontier: Collection[str], scope: Scope, moves: Moves
    ) -> dict[int, set[str]]:
        """Return the same words as ``neighbours``, grouped by their penalty."""
        found: dict[int, set[str]] = {each: set() for each in _CONDITION_BY_PENALTY}
        for row in self._near(_BY_PENALTY, frontier, scope, moves):
            for each, text in zip(_CONDITION_BY_PENALTY, row, strict=True):
                words = set(text.split() if text else ()) - scope.barred
                # An offensive word gets the blocked penalty, even if the index does not block it.
                offensive = self.offensive.among(words)
                found[each] |= words - offensive
                found[BLOCKED_PENALTY] |= offensive
        return found

    def _near(
        self, columns: str, frontier: Collection[str], scope: Scope, moves: Moves
    ) -> Iterator[Any]:
        """Select ``columns`` from the frontier's neighbours, for each kind of step.

        Callers use group_concat, as fetching one long row is much faster than a row for each word.
        """
        steps = ["change"]
        if moves.spans_lengths:
            steps += ["add", "remove"]
        if moves.rearranges:
            steps.append("rearrange")
        for step in steps:
            cpu_limit.check(seconds_needed=len(frontier) / _WORDS_EXPANDED_PER_SECOND)
            sql = f"SELECT {columns} FROM {_NEAR[step]} AND found.tier <= ? AND found.audience <= ?"
            yield from self.database.rows_for_each(sql, frontier, scope.tier, scope.audience)

    def fitting(
        self, parts: Sequence[str | None], scope: Scope, limit: int | None = None
    ) -> list[str]:
        """Return the words that match a pattern, commonest first. None in ``parts`` is any letter.

        A part may also be a class of letters in SQLite's GLOB syntax, such as ``[abc]``.
        If the index has letters of several code points, the result may include words that do not
        match, and the caller must check them.
        """
        order = f"ORDER BY tier = {BLOCKED}, audience = {RUDE}, audience = {UNFAMILIAR}, level, id"
        if limit is not None:
            order += f" LIMIT {min(limit + len(scope.barred), _LARGEST_INTEGER):d}"
        rows = self._fitting("word", order, parts, scope)
        return [word for (word,) in rows if word not in scope.barred][:limit]

    def count_fitting(self, parts: Sequence[str | None], scope: Scope) -> int:
        if scope.barred:
            return len(self.fitting(parts, scope))
        return int(self._fitting("count(*)", "", parts, scope)[0][0])

    def _fitting(
        self, what: str, order: str, parts: Sequence[str | None], scope: Scope
    ) -> list[Any]:
        blank = "?" if all(len(letter) == 1 for letter in self.letters) else "?*"
        glob = "".join(blank if part is None else part for part in parts)
        # The + stops SQLite from using the index on word. Scanning one length's ids is faster.
        sql = f"""
            SELECT {what} FROM lengths CROSS JOIN words
            ON id BETWEEN first_word AND first_word + words - 1
            WHERE lengths.length = ? AND +word GLOB ? AND tier <= ? AND audience <= ? {order}"""
        return self.database.rows(sql, (len(parts), glob, scope.tier, scope.audience))

    def around(self, word: str, scope: Scope, most: int) -> list[str]:
        """Return up to ``most`` words before a string in alphabetical order, and as many after."""
        inside = "SELECT word FROM words WHERE tier <= ? AND audience <= ?"
        before = f"{inside} AND word < ? ORDER BY word DESC LIMIT ?"
        after = f"{inside} AND word > ? ORDER BY word LIMIT ?"
        values = (scope.tier, scope.audience, word, most)
        rows = self.database.rows(before, values) + self.database.rows(after, values)
        return [other for (other,) in rows if other not in scope.barred]

    def lexicon(self, length: int) -> "Lexicon":
        """Return all the words of one length, with their wildcard buckets."""
        return self.cache.get(length, self.lengths[length].words, lambda: self.unpack(length))

    def unpack(self, length: int) -> "Lexicon":
        """Return the same as ``lexicon``, without using the cache."""
        from ladderdb.graph.lexicon import Graded, Groups, Lexicon

        sql = """
            SELECT words, levels, tiers, bucket_starts, bucket_words, word_starts, word_buckets,
                checksum, familiarities, audiences, familiarity_checksum
            FROM lexicons WHERE length = ?"""
        rows = self.database.rows(sql, (length,))
        if not rows:
            raise self.database.damaged(f"its {length}-letter words are missing")
        text, levels, tiers, *buckets, crc, familiarities, audiences, familiarity_crc = rows[0]
        is_intact = crc == checksum(text, levels, tiers, *buckets)
        if self.database.version > 1:
            is_intact = is_intact and familiarity_crc == checksum(familiarities, audiences)
        if not is_intact:
            raise self.database.damaged(f"its {length}-letter words fail their checksum")
        bucket_starts, bucket_words, word_starts, word_buckets = map(_unpacked, buckets)
        return Lexicon(
            Graded(text.split("\n"), levels, tiers, familiarities, audiences),
            Groups(bucket_starts, bucket_words),
            Groups(word_starts, word_buckets),
            self.offensive.among,
        )


def _unpacked(blob: bytes) -> Sequence[int]:
    from array import array

    numbers = array("i", blob)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
