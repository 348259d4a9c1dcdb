"""Load the graph that further moves make: one lexicon, of one length or of many."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np

from ladderdb.graph.lexicon import Graded, Groups, Lexicon
from ladderdb.graph.network import Ints, Network, halves, run_starts
from ladderdb.storage.reader import Reader
from ladderdb.words.moves import Moves

_IDS_AT_ONCE = 200_000


def lexicon_with(reader: Reader, moves: Moves, lengths: Sequence[int]) -> Lexicon:
    """Return the words of these lengths, merged in code-point order, with the buckets of every
    move.
    """
    size = reader.word_count(lengths)
    return reader.cache.get((moves, *lengths), size, lambda: _load(reader, moves, lengths))


def _load(reader: Reader, moves: Moves, lengths: Sequence[int]) -> Lexicon:
    parts = [reader.unpack(length) for length in lengths]
    graded, order = _merged([part.graded for part in parts])

    # Each word's number in the merged lexicon, by its id. Words of other lengths get -1.
    ids = _ids_by_length(reader)
    loaded_ids = np.concatenate([np.arange(ids[n].start, ids[n].stop) for n in lengths])
    numbers = np.full(reader.word_count(reader.lengths) + 1, -1, dtype=np.int32)
    numbers[loaded_ids[order]] = np.arange(len(order))

    sizes, members = [], []
    for length, part in zip(lengths, parts, strict=True):
        starts, items = map(np.array, part.bucket_words)
        sizes.append(np.diff(starts))
        members.append(numbers[items.astype(np.intp) + ids[length].start])
        if moves.spans_lengths and length + 1 in lengths:
            for pairs in _pairs(reader, "additions", "shorter_id", "longer_id", ids[length]):
                sizes.append(np.full(len(pairs), 2))  # each pair is a bucket of two
                members.append(numbers[pairs.ravel()])
        if moves.rearranges:
            for pairs in _pairs(reader, "anagrams", "bucket_id", "word_id", ids[length]):
                bucket_ids, word_ids = pairs[np.argsort(pairs[:, 0], kind="stable")].T
                sizes.append(np.diff(run_starts(bucket_ids), append=len(pairs)))
                members.append(numbers[word_ids])
    bucket_sizes = np.concatenate(sizes)
    buckets = np.repeat(np.arange(len(bucket_sizes)), bucket_sizes)
    network = Network(len(order), buckets, np.concatenate(members))
    bucket_starts, bucket_words, word_starts, word_buckets = (
        array("i", column.astype(np.int32).tobytes()) for column in network.packed()
    )
    groups = Groups(bucket_starts, bucket_words), Groups(word_starts, word_buckets)
    return Lexicon(graded, *groups, reader.offensive.among)


def _merged(parts: Sequence[Graded]) -> tuple[Graded, Ints]:
    """Return all the words in code-point order, and where each stood when the parts were end to
    end.
    """
    words = list(chain.from_iterable(part.words for part in parts))
    places = sorted(range(len(words)), key=words.__getitem__)
    order = np.array(places)

    def in_order(grades: Iterable[bytes]) -> bytes:
        return np.frombuffer(b"".join(grades), np.uint8).take(order).tobytes()

    graded = Graded(
        words=[words[place] for place in places],
        levels=in_order(part.levels for part in parts),
        tiers=in_order(part.tiers for part in parts),
        familiarities=in_order(part.familiarities for part in parts),
        audiences=in_order(part.audiences for part in parts),
    )
    return graded, order


def _ids_by_length(reader: Reader) -> dict[int, range]:
    ids, first = {}, 1
    for length, counts in reader.lengths.items():
        ids[length] = range(first, first + counts.words)
        first += counts.words
    return ids


def _pairs(reader: Reader, table: str, key: str, other: str, ids: range) -> Iterator[Ints]:
    """Two columns of the rows whose key is one of these ids.

    Each row is packed into one number, and the numbers are fetched as one text. That is several
    times faster than fetching rows.
    """
    sql = f"SELECT group_concat({key} << 32 | {other}) FROM {table} WHERE {key} BETWEEN ? AND ?"
    for first in ids[::_IDS_AT_ONCE]:
        last = min(first + _IDS_AT_ONCE, ids.stop) - 1
        text = reader.database.rows(sql, (first, last))[0][0] or ""
        yield np.stack(halves(np.fromstring(text, dtype=np.int64, sep=",")), axis=1)
