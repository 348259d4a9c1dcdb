"""Find the words in a word list that is JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ladderdb.errors import InputFileError, UnclearLayoutError
from ladderdb.inputs.layouts import EVERY_COLUMN, WORD_LABELS, choose_layout
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted
from ladderdb.words.alphabet import is_word


def parse_json(source: Source, text: str) -> Any:
    """One JSON document, or an array of the documents in a JSON Lines file."""
    # Python refuses to convert very long integers.
    decoder, spaces = json.JSONDecoder(parse_int=float), re.compile(r"\s*")
    documents, position = [], 0
    try:
        while (gap := spaces.match(text, position)) and gap.end() < len(text):
            document, position = decoder.raw_decode(text, gap.end())
            documents.append(document)
    except (json.JSONDecodeError, RecursionError) as error:
        fault = error if isinstance(error, ValueError) else "it is nested too deeply"
        raise InputFileError(f"{source.name} is not valid JSON: {fault}.") from None
    return documents[0] if len(documents) == 1 else documents


def words_of(source: Source, value: Any, wanted: Sequence[str], depth: int = 0) -> Iterator[str]:
    if depth > 32:
        raise InputFileError(f"{source.name} is JSON nested too deeply to be a word list.")
    if isinstance(value, dict):
        if not (keys := _keys_to_enter(source, value, wanted)):
            yield from value
        for key in keys:
            yield from words_of(source, value[key], [n for n in wanted if n not in keys], depth + 1)
    elif isinstance(value, list):
        yield from (item for item in value if isinstance(item, str))
        for inner in (item for item in value if isinstance(item, list)):
            yield from words_of(source, inner, wanted, depth + 1)
        # An array of objects is a table.
        records = [{k.lower(): v for k, v in x.items()} for x in value if isinstance(x, dict)]
        if header := list(dict.fromkeys(key for record in records[:1000] for key in record))[:1000]:
            rows = [[v if isinstance(v := r.get(k), str) else "" for k in header] for r in records]
            pick = choose_layout(source, [*header, ""], [[*r, ""] for r in rows[:1000]], wanted)
            yield from (word for row in rows for word in pick(row))


def _keys_to_enter(source: Source, document: dict[str, Any], wanted: Sequence[str]) -> list[str]:
    """The keys whose values hold the words. With none, the keys themselves are the words."""
    inner = [key for key, value in document.items() if isinstance(value, list | dict)]
    arrays = [key for key in inner if isinstance(document[key], list)]
    if chosen := [key for key in wanted if key in inner]:
        return chosen
    # {"4": [...], "5": [...]} groups its words by length, and {"a": [...]} by initial.
    grouped = len(arrays) == len(document) and all(len(k) == 1 or not is_word(k) for k in arrays)
    if grouped or EVERY_COLUMN in wanted:
        return arrays
    if len(document) > 10 or "keys" in wanted:
        return []
    if len(named := [k for k in inner if k.lower() in WORD_LABELS - {"word", "term"}]) == 1:
        return named
    holders = [key for key in inner if _holds_words(document[key])]
    if len(holders) == 1 and holders == arrays and len(document[arrays[0]]) >= len(document):
        source.note(f"Read the key {quoted(holders[0])} of {source.name} (see --column).")
    elif holders:
        raise UnclearLayoutError(
            f"It is unclear where the words are in {source.name}. Name their key with --column "
            f"({listed([quoted(k, 20) for k in holders], 'or')}), or give --column keys."
        )
    return holders


def _holds_words(value: Any) -> bool:
    """Whether an array or object could be a word list, and not just the meaning of its key."""
    items = value if isinstance(value, list) else value.values()
    listing = items is value and any(isinstance(item, str) and is_word(item) for item in items)
    return len(value) > 10 or listing or any(isinstance(item, dict | list) for item in items)
