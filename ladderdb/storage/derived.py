"""Every row that follows from the words and their grades. A build writes them; a check compares."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import ascii_letters

import numpy as np

from ladderdb.graph.buckets import find_additions, find_anagrams, find_buckets, letter_grid
from ladderdb.graph.lexicon import Graded
from ladderdb.graph.network import Ints, Network, connected_components, within
from ladderdb.storage.reader import checksum
from ladderdb.words.alphabet import letters
from ladderdb.words.vocabulary import SCOPES

Column = Sequence[object] | Ints
Rows = tuple[str, Mapping[str, Column]]
"""A table's name and some of its rows, as columns. Where NULL is allowed, 0 stands for it."""

Links = tuple[Ints, Ints]


class Derived:
    """Yields each table's rows in the order of its key. Then it has a ``description``."""

    def __init__(self, groups: Iterable[tuple[int, Graded]], moves: bool) -> None:
        """``groups`` is the words of each length, shortest first."""
        self._groups = groups
        self._moves = moves
        self._digest = hashlib.sha256()
        self._letters: set[str] = set()
        # By word id, which starts at 1.
        self._components = {name: [np.zeros(1, dtype=np.int32)] for name in SCOPES}
        self._additions: list[Links] = []
        self._anagrams: list[Links] = []

    @property
    def description(self) -> dict[str, object]:
        letters = " ".join(sorted(self._letters))
        return {"fingerprint": self._digest.hexdigest(), "letters": letters}

    def __iter__(self) -> Iterator[Rows]:
        first_word = first_bucket = 1
        clusters: dict[str, int] = {}
        shorter = np.zeros((0, 0), dtype=np.int8)
        for length, graded in self._groups:
            words, text = graded.words, "".join(graded.words)
            self._letters |= _letters_in(text, words)
            self._digest.update(bytes([length]) + text.encode() + graded.levels + graded.tiers)
            grid = letter_grid(words, length, clusters)
            network, patterns = find_buckets(words, grid)
            components = _component_ids(graded, network, first_word)
            additions = 0
            if self._moves:
                for name, ids in components.items():
                    self._components[name].append(ids.astype(np.int32))
                yield from self._links(shorter, grid, first_word)
                additions = len(self._additions[-1][0])
            yield (
                "words",
                {
                    "id": range(first_word, first_word + len(words)),
                    "word": words,
                    "length": [length] * len(words),
                    "level": graded.levels,
                    "tier": graded.tiers,
                    "familiarity": graded.familiarities,
                    "audience": graded.audiences,
                    **{f"component_{name}": ids for name, ids in components.items()},
                },
            )
            bucket_ids = range(first_bucket, first_bucket + len(patterns))
            yield "buckets", {"id": bucket_ids, "pattern": patterns}
            yield (
                "bucket_words",
                {
                    "bucket_id": network.buckets + first_bucket,
                    "word_id": network.members + first_word,
                },
            )
            sizes = {f"{name}_words": int(np.count_nonzero(components[name])) for name in SCOPES}
            sizes |= {"length": length, "words": sizes.pop("all_words"), "first_word": first_word}
            sizes |= {"memberships": len(network.members), "additions": additions}
            yield "lengths", {name: [value] for name, value in sizes.items()}
            yield "lexicons", {name: [v] for name, v in _lexicon(length, graded, network).items()}
            first_word, first_bucket, shorter = first_word + len(words), bucket_ids.stop, grid
        if self._moves:
            yield from self._joined_components()

    def _links(self, shorter: Ints, grid: Ints, first_word: int) -> Iterator[Rows]:
        lefts = rights = np.zeros(0, dtype=np.int64)
        if len(shorter) and shorter.shape[1] == grid.shape[1] - 1:
            lefts, rights = find_additions(shorter, grid)
        lefts, rights = lefts + first_word - len(shorter), rights + first_word
        yield "additions", {"shorter_id": lefts, "longer_id": rights}
        self._additions.append((lefts.astype(np.int32), rights.astype(np.int32)))
        members, firsts = (rows + first_word for rows in find_anagrams(grid))
        yield "anagrams", {"word_id": members, "bucket_id": firsts}
        self._anagrams.append((members, firsts))

    def _joined_components(self) -> Iterator[Rows]:
        shorter, longer = map(np.concatenate, zip(*self._additions, strict=True))
        members, buckets = map(np.concatenate, zip(*self._anagrams, strict=True))
        order = np.argsort(buckets, kind="stable")
        members, buckets = members[order], buckets[order]
        for name in sorted(SCOPES):
            # The graph whose nodes are this vocabulary's components, numbered in order from 1.
            components = np.concatenate(self._components.pop(name))
            is_first = components == np.arange(len(components))
            ids, nodes = np.flatnonzero(is_first), (np.cumsum(is_first) - 1)[components]
            inside = (nodes[shorter] > 0) & (nodes[longer] > 0)
            added = connected_components(len(ids), nodes[shorter[inside]], nodes[longer[inside]])
            inside = nodes[members] > 0
            kept, linked = nodes[members[inside]], np.diff(buckets[inside]) == 0
            lefts, rights = kept[:-1][linked], kept[1:][linked]
            both = connected_components(len(ids), added[lefts], added[rights])[added]
            moved = np.flatnonzero(both != np.arange(len(ids)))
            yield (
                "joined_components",
                {
                    "vocabulary": [name] * len(moved),
                    "component": ids[moved],
                    "with_add_remove": ids[added[moved]],
                    "with_anagram": ids[connected_components(len(ids), lefts, rights)[moved]],
                    "with_both": ids[both[moved]],
                },
            )


def _letters_in(text: str, words: Sequence[str]) -> set[str]:
    """``text`` is the words run together."""
    if text.isascii():
        return {letter for letter in ascii_letters if letter in text}
    return set(text) if text.isalpha() else {letter for word in words for letter in letters(word)}


def _component_ids(graded: Graded, network: Network, first_word: int) -> dict[str, Ints]:
    """Each word's component in each vocabulary, named by its first word's id; 0 outside it."""
    found: dict[bytes, Ints] = {}
    for scope in SCOPES.values():
        if (key := graded.inside(scope)) not in found:
            inside = within(graded, scope)
            found[key] = np.where(inside, network.among(inside).components() + first_word, 0)
    return {name: found[graded.inside(scope)] for name, scope in SCOPES.items()}


def _lexicon(length: int, graded: Graded, network: Network) -> dict[str, object]:
    names = ("bucket_starts", "bucket_words", "word_starts", "word_buckets")
    blobs = (numbers.astype("<i4").tobytes() for numbers in network.packed())
    first = {"words": "\n".join(graded.words), "levels": graded.levels, "tiers": graded.tiers}
    first |= dict(zip(names, blobs, strict=True))
    second = {"familiarities": graded.familiarities, "audiences": graded.audiences}
    sums = {
        "checksum": checksum(*first.values()),
        "familiarity_checksum": checksum(*second.values()),
    }
    return {"length": length, **first, **second, **sums}
