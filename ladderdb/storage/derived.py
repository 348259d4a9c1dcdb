"""Every row that follows from the words and their grades. A build writes them; a check compares."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import ascii_letters

import numpy as np
from sqlalchemy import Table

from ladderdb.graph.buckets import find_additions, find_anagrams, find_buckets, letter_grid
from ladderdb.graph.lexicon import Graded
from ladderdb.graph.network import Ints, Network, connected_components, within
from ladderdb.storage import schema
from ladderdb.storage.connection import checksum
from ladderdb.words.alphabet import letters
from ladderdb.words.vocabulary import SCOPES

Column = Sequence[object] | Ints
Columns = Mapping[str, Column]
"""Some rows of a table, a column at a time. Where NULL is allowed, 0 stands for it."""

_ROWS_AT_ONCE = 50_000


class Derived:
    """Yields each table's rows in the order of its key. After that it knows its ``fingerprint``."""

    def __init__(self, groups: Iterable[tuple[int, Graded]], moves: bool) -> None:
        """``groups`` is the words of each length, shortest first."""
        self._groups = groups
        self._further_moves = _FurtherMoves() if moves else None
        self._digest = hashlib.sha256()
        self._letters: set[str] = set()

    @property
    def fingerprint(self) -> str:
        return self._digest.hexdigest()

    @property
    def letters(self) -> str:
        return " ".join(sorted(self._letters))

    def __iter__(self) -> Iterator[tuple[Table, Columns]]:
        first_word = first_bucket = 1  # the next ids
        clusters: dict[str, int] = {}
        for length, graded in self._groups:
            words, text = graded.words, "".join(graded.words)
            self._letters |= _letters_in(text, words)
            self._digest.update(bytes([length]) + text.encode() + graded.levels + graded.tiers)
            grid = letter_grid(words, length, clusters)
            network, patterns = find_buckets(words, grid)
            components = _component_ids(graded, network, first_word)

            addition_count = 0
            if self._further_moves:
                additions, anagrams = self._further_moves.add_length(grid, first_word, components)
                addition_count = len(additions["shorter_id"])
                yield schema.additions, additions
                yield schema.anagrams, anagrams
            yield schema.words, _word_rows(length, graded, first_word, components)
            bucket_ids = range(first_bucket, first_bucket + len(patterns))
            yield schema.buckets, {"id": bucket_ids, "pattern": patterns}
            memberships = {
                "bucket_id": network.buckets + first_bucket,
                "word_id": network.members + first_word,
            }
            yield schema.bucket_words, memberships
            counts = {
                "length": length,
                "words": len(words),
                "first_word": first_word,
                "memberships": len(network.members),
                "additions": addition_count,
            }
            for name in ("children", "familiar", "everyday", "standard"):
                counts[f"{name}_words"] = int(np.count_nonzero(components[name]))
            yield schema.lengths, _one_row(counts)
            yield schema.lexicons, _one_row(_lexicon(length, graded, network))
            first_word += len(words)
            first_bucket += len(patterns)

        if self._further_moves:
            for rows in self._further_moves.joined_components():
                yield schema.joined_components, rows


def in_parts(columns: Columns) -> Iterator[dict[str, list[object]]]:
    """Yield the same rows as lists of plain values, some thousands at a time."""
    for first in range(0, max(map(len, columns.values())), _ROWS_AT_ONCE):
        parts = {name: column[first : first + _ROWS_AT_ONCE] for name, column in columns.items()}
        yield {
            name: part.tolist() if isinstance(part, np.ndarray) else list(part)
            for name, part in parts.items()
        }


class _FurtherMoves:
    """Finds the steps that add a letter or rearrange, and the components that they join."""

    def __init__(self) -> None:
        self._previous_grid: Ints = np.zeros((0, 0), dtype=np.int8)
        # Each list has an array for each length. Component ids are by word id, and no word has 0.
        self._components = {name: [np.zeros(1, dtype=np.int32)] for name in SCOPES}
        self._additions: list[tuple[Ints, Ints]] = []
        self._anagrams: list[tuple[Ints, Ints]] = []

    def add_length(
        self, grid: Ints, first_word: int, components: Mapping[str, Ints]
    ) -> tuple[Columns, Columns]:
        """Take in the next length, and give its rows of ``additions`` and of ``anagrams``."""
        for name, ids in components.items():
            self._components[name].append(ids.astype(np.int32))
        previous, self._previous_grid = self._previous_grid, grid

        shorter = longer = np.zeros(0, dtype=np.int64)
        if len(previous) and previous.shape[1] == grid.shape[1] - 1:
            shorter, longer = find_additions(previous, grid)
        shorter, longer = shorter + first_word - len(previous), longer + first_word
        self._additions.append((shorter.astype(np.int32), longer.astype(np.int32)))

        members, buckets = (rows + first_word for rows in find_anagrams(grid))
        self._anagrams.append((members, buckets))
        additions = {"shorter_id": shorter, "longer_id": longer}
        return additions, {"word_id": members, "bucket_id": buckets}

    def joined_components(self) -> Iterator[Columns]:
        """For each vocabulary, the components whose ids change when further moves are allowed."""
        shorter, longer = map(np.concatenate, zip(*self._additions, strict=True))
        members, buckets = map(np.concatenate, zip(*self._anagrams, strict=True))
        by_bucket = np.argsort(buckets, kind="stable")
        members, buckets = members[by_bucket], buckets[by_bucket]
        for name in sorted(SCOPES):
            # Each component becomes a node of a small graph. Node 0 is outside the vocabulary.
            components = np.concatenate(self._components.pop(name))
            names_a_component = components == np.arange(len(components))
            ids = np.flatnonzero(names_a_component)  # by node
            nodes = (np.cumsum(names_a_component) - 1)[components]  # by word id

            inside = (nodes[shorter] > 0) & (nodes[longer] > 0)
            by_adding = connected_components(
                len(ids), nodes[shorter[inside]], nodes[longer[inside]]
            )

            # To connect a bucket of anagrams, it is enough to link each word to the next.
            inside = nodes[members] > 0
            anagrams, same_bucket = nodes[members[inside]], np.diff(buckets[inside]) == 0
            lefts, rights = anagrams[:-1][same_bucket], anagrams[1:][same_bucket]
            by_anagram = connected_components(len(ids), lefts, rights)

            # For both moves, anagrams join up the components that adding and removing have made.
            joined = connected_components(len(ids), by_adding[lefts], by_adding[rights])
            by_both = joined[by_adding]

            changed = np.flatnonzero(by_both != np.arange(len(ids)))
            yield {
                "vocabulary": [name] * len(changed),
                "component": ids[changed],
                "with_add_remove": ids[by_adding[changed]],
                "with_anagram": ids[by_anagram[changed]],
                "with_both": ids[by_both[changed]],
            }


def _one_row(values: Mapping[str, object]) -> Columns:
    return {name: [value] for name, value in values.items()}


def _word_rows(
    length: int, graded: Graded, first_word: int, components: Mapping[str, Ints]
) -> Columns:
    return {
        "id": range(first_word, first_word + len(graded.words)),
        "word": graded.words,
        "length": [length] * len(graded.words),
        "level": graded.levels,
        "tier": graded.tiers,
        "familiarity": graded.familiarities,
        "audience": graded.audiences,
        **{f"component_{name}": ids for name, ids in components.items()},
    }


def _letters_in(text: str, words: Sequence[str]) -> set[str]:
    """Return the letters that some words use. ``text`` is the words run together."""
    if text.isascii():
        return {letter for letter in ascii_letters if letter in text}
    if text.isalpha():  # so each letter is one code point
        return set(text)
    return {letter for word in words for letter in letters(word)}


def _component_ids(graded: Graded, network: Network, first_word: int) -> dict[str, Ints]:
    """Return each word's component id in each vocabulary, or 0 if the word is not in it."""
    by_members: dict[bytes, Ints] = {}  # vocabularies often have the same words
    ids = {}
    for name, scope in SCOPES.items():
        members = graded.inside(scope)
        if members not in by_members:
            inside = within(graded, scope)
            first_words = network.among(inside).components() + first_word
            by_members[members] = np.where(inside, first_words, 0)
        ids[name] = by_members[members]
    return ids


def _lexicon(length: int, graded: Graded, network: Network) -> dict[str, object]:
    text = "\n".join(graded.words)
    blobs = [numbers.astype("<i4").tobytes() for numbers in network.packed()]
    bucket_starts, bucket_words, word_starts, word_buckets = blobs
    return {
        "length": length,
        "words": text,
        "levels": graded.levels,
        "tiers": graded.tiers,
        "bucket_starts": bucket_starts,
        "bucket_words": bucket_words,
        "word_starts": word_starts,
        "word_buckets": word_buckets,
        "checksum": checksum(text, graded.levels, graded.tiers, *blobs),
        "familiarities": graded.familiarities,
        "audiences": graded.audiences,
        "familiarity_checksum": checksum(graded.familiarities, graded.audiences),
    }
