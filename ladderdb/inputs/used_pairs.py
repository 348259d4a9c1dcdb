"""Read the pairs that a setter has already used."""

from collections.abc import Iterator
from itertools import chain

from ladderdb.errors import InputFileError
from ladderdb.inputs.json_lists import looks_like_json, parse_json
from ladderdb.inputs.pairs import read_pairs
from ladderdb.inputs.source import Source, StrPath
from ladderdb.words.alphabet import Alphabet


def read_used_pairs(path: StrPath, alphabet: Alphabet) -> Iterator[tuple[str, str]]:
    """The pairs in a pairs file, or in earlier puzzles saved as CSV or JSON."""
    source = Source(path)
    chunks = source.chunks()
    head = next(chunks, "")
    if looks_like_json(head):
        document = parse_json(source, head + "".join(chunks))
        try:
            for part in document if isinstance(document, list) else [document]:
                for puzzle in part.get("puzzles", [part]):
                    yield str(puzzle["start"]), str(puzzle["end"])
        except (AttributeError, KeyError, TypeError):
            raise InputFileError(f"{source.name} is JSON, but not a list of puzzles.") from None
        return
    for pairs in read_pairs(source, alphabet, chain([head], chunks)):
        for position, fault in pairs.faults.items():
            raise InputFileError(f"Line {pairs.lines[position]:,} of {source.name}: {fault}")
        yield from zip(pairs.starts, pairs.ends, strict=True)
