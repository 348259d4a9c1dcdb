"""Load the graph that further moves make: one lexicon, of one length or of many."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain

import numpy as np

from ladderdb.graph.lexicon import Graded, Groups, Lexicon
from ladderdb.graph.network import Ints, Network, run_starts
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Moves

_IDS_AT_ONCE = 200_000


def lexicon_with(reader: Reader, moves: Moves, lengths: Sequence[int]) -> Lexicon:
    """The words of these lengths, merged in code-point order, with the buckets of every move."""
    size = reader.word_count(lengths)
    return reader.loaded.get((moves, *lengths), size, lambda: _load(reader, moves, lengths))


def _load(reader: Reader, moves: Moves, lengths: Sequence[int]) -> Lexicon:
    parts = [reader.unpack(length) for length in lengths]
    words = list(chain.from_iterable(part.words for part in parts))
    places = sorted(range(len(words)), key=words.__getitem__)
    order = np.array(places)
    columns = zip(*(part.graded[1:] for part in parts), strict=True)
    grades = (np.frombuffer(b"".join(column), np.uint8)[order].tobytes() for column in columns)
    graded = Graded([words[place] for place in places], *grades)

    # Each word's new number, by its id; -1 for the words of other lengths.
    counts = [counts[0] for counts in reader.lengths.values()]
    firsts = dict(zip(reader.lengths, accumulate(counts, initial=1), strict=False))
    ids = np.concatenate([np.arange(reader.lengths[n][0]) + firsts[n] for n in lengths])
    numbers = np.full(sum(counts) + 1, -1, dtype=np.int32)
    numbers[ids[order]] = np.arange(len(order))

    sizes, members = [], []
    for length, part in zip(lengths, parts, strict=True):
        starts, items = map(np.array, part.bucket_words)
        sizes.append(np.diff(starts))
        members.append(numbers[items.astype(np.intp) + firsts[length]])
        span = range(firsts[length], firsts[length] + len(part.words))
        if moves.spans_lengths and length + 1 in lengths:
            for pairs in _pairs(reader, "additions", "shorter_id", "longer_id", span):
                sizes.append(np.full(len(pairs), 2))
                members.append(numbers[pairs.ravel()])
        if moves.rearranges:
            for pairs in _pairs(reader, "anagrams", "bucket_id", "word_id", span):
                pairs = pairs[np.argsort(pairs[:, 0], kind="stable")]
                sizes.append(np.diff(run_starts(pairs[:, 0]), append=len(pairs)))
                members.append(numbers[pairs[:, 1]])
    bucket_sizes = np.concatenate(sizes)
    buckets = np.repeat(np.arange(len(bucket_sizes)), bucket_sizes)
    network = Network(len(words), buckets, np.concatenate(members))
    packed = [array("i", column.astype(np.int32).tobytes()) for column in network.packed()]
    return Lexicon(graded, Groups(*packed[:2]), Groups(*packed[2:]))


def _pairs(reader: Reader, table: str, key: str, other: str, ids: range) -> Iterator[Ints]:
    """Rows of two numbers, fetched as text, which is several times faster than row by row."""
    sql = f"SELECT group_concat({key} << 32 | {other}) FROM {table} WHERE {key} BETWEEN ? AND ?"
    for first in ids[::_IDS_AT_ONCE]:
        ((text,),) = reader.database.rows(sql, (first, min(first + _IDS_AT_ONCE, ids.stop) - 1))
        both = np.fromstring(text or "", dtype=np.int64, sep=",")
        yield np.stack([both >> 32, both & 0xFFFFFFFF], axis=1)
