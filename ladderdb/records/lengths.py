"""Go through a vocabulary one word length at a time."""

from collections.abc import Iterable

from ladderdb.arguments import word_lengths
from ladderdb.graph.lexicon import Lexicon
from ladderdb.graph.network import Flags, Network, within
from ladderdb.reporting import Progress
from ladderdb.solve.lookup import require_length
from ladderdb.storage.reader import Reader


def each_length(
    reader: Reader, lengths: int | Iterable[int] | None, tier: int, progress: Progress
) -> Iterable[tuple[int, Lexicon, Flags, Network]]:
    """The vocabulary's words at each length that has any."""
    asked = word_lengths(reader.lengths if lengths is None else lengths)
    chosen = [length for length in asked if length in reader.lengths]
    if asked and not chosen:
        require_length(reader, asked[0])
    for done, length in enumerate(chosen):
        progress(f"Measuring {length}-letter words", done / len(chosen))
        lexicon = reader.lexicon(length)
        inside = within(lexicon.tiers, tier)
        if inside.any():
            yield length, lexicon, inside, Network.of(lexicon).among(inside)
