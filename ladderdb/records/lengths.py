"""Go through a vocabulary one graph at a time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ladderdb.arguments import word_lengths
from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Flags, Network, within
from ladderdb.reporting import Progress
from ladderdb.solve.loading import lexicon_for
from ladderdb.solve.lookup import require_length
from ladderdb.storage.reader import Reader
from ladderdb.words.rules import Rules


class Part(NamedTuple):
    """The words of one length; or if a move joins the lengths, of all, and ``length`` is None."""

    length: int | None
    lengths: Sequence[int]
    lexicon: Lexicon
    inside: Flags
    network: Network


def each_graph(
    reader: Reader, lengths: int | Iterable[int] | None, rules: Rules, progress: Progress
) -> Iterator[Part]:
    """The parts that have any of the vocabulary's words. The lengths are checked at once."""
    asked = word_lengths(reader.lengths if lengths is None else lengths)
    chosen = [length for length in asked if length in reader.lengths]
    if asked and not chosen:
        require_length(reader, asked[0])
    return _parts(reader, chosen, rules, progress)


def _parts(reader: Reader, chosen: list[int], rules: Rules, progress: Progress) -> Iterator[Part]:
    groups: dict[int | None, list[int]] = {length: [length] for length in chosen}
    if chosen and rules.moves.spans_lengths:
        groups = {None: chosen}
    for done, (length, group) in enumerate(groups.items()):
        progress(f"Measuring {length}-letter words" if length else "Measuring", done / len(groups))
        lexicon = lexicon_for(reader, rules.moves, group)
        inside = within(lexicon.graded, rules.scope)
        if inside.any():
            yield Part(length, group, lexicon, inside, Network.of(lexicon).among(inside))
