"""Find the words in a word list that is JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ladderdb.errors import InputFileError, UnclearLayoutError
from ladderdb.inputs.layouts import EVERY_COLUMN, MOST_COLUMNS, WORD_LABELS, choose_layout
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted
from ladderdb.words.alphabet import is_word

_DEEPEST = 32
_SAMPLE_RECORDS = 1000
_MOST_SETTINGS = 10  # an object with more keys than this is keyed by its words
_NOT_SPACE = re.compile(r"\S")


def parse_json(source: Source, text: str) -> Any:
    """One JSON document, or an array of the documents in a JSON Lines file."""
    decoder = json.JSONDecoder(parse_int=float)  # as Python refuses to convert very long integers
    documents, position = [], 0
    try:
        while start := _NOT_SPACE.search(text, position):
            document, position = decoder.raw_decode(text, start.start())
            documents.append(document)
    except (json.JSONDecodeError, RecursionError) as error:
        fault = error if isinstance(error, ValueError) else "it is nested too deeply"
        raise InputFileError(f"{source.name} is not valid JSON: {fault}.") from None
    return documents[0] if len(documents) == 1 else documents


def words_of(source: Source, value: Any, wanted: Sequence[str], depth: int = 0) -> Iterator[str]:
    if depth > _DEEPEST:
        raise InputFileError(f"{source.name} is JSON nested too deeply to be a word list.")
    if isinstance(value, dict):
        keys = _keys_to_enter(source, value, wanted)
        if not keys:
            yield from value
        still_wanted = [name for name in wanted if name not in keys]
        for key in keys:
            yield from words_of(source, value[key], still_wanted, depth + 1)
    elif isinstance(value, list):
        yield from (item for item in value if isinstance(item, str))
        for inner in (item for item in value if isinstance(item, list)):
            yield from words_of(source, inner, wanted, depth + 1)
        yield from _words_in_objects(source, [x for x in value if isinstance(x, dict)], wanted)


def _words_in_objects(
    source: Source, objects: list[dict[str, Any]], wanted: Sequence[str]
) -> Iterator[str]:
    """An array of objects is a table, whose header is their keys."""
    records = [{key.lower(): value for key, value in item.items()} for item in objects]
    keys = dict.fromkeys(key for record in records[:_SAMPLE_RECORDS] for key in record)
    header = list(keys)[:MOST_COLUMNS]
    if not header:
        return
    rows = [[_as_cell(record.get(key)) for key in header] for record in records]
    # An extra empty column keeps objects of one key from being taken for lines of text.
    sample = [[*row, ""] for row in rows[:_SAMPLE_RECORDS]]
    entries_in = choose_layout(source, [*header, ""], sample, wanted)
    for row in rows:
        yield from entries_in(row)


def _as_cell(value: object) -> str:
    return value if isinstance(value, str) else ""


def _keys_to_enter(source: Source, document: dict[str, Any], wanted: Sequence[str]) -> list[str]:
    """The keys whose values hold the words. With none, the keys themselves are the words."""
    containers = [key for key, value in document.items() if isinstance(value, list | dict)]
    arrays = [key for key in containers if isinstance(document[key], list)]
    if chosen := [key for key in wanted if key in containers]:
        return chosen
    # {"4": [...], "5": [...]} groups its words by length, and {"a": [...]} by initial.
    grouped = len(arrays) == len(document) and all(len(k) == 1 or not is_word(k) for k in arrays)
    if grouped or EVERY_COLUMN in wanted:
        return arrays
    if len(document) > _MOST_SETTINGS or "keys" in wanted:
        return []
    named = [key for key in containers if key.lower() in WORD_LABELS - {"word", "term"}]
    if len(named) == 1:
        return named

    holders = [key for key in containers if _holds_words(document[key])]
    if not holders:
        return []
    is_the_only_array = len(holders) == 1 and holders == arrays
    if is_the_only_array and len(document[holders[0]]) >= len(document):
        source.note(f"Read the key {quoted(holders[0])} of {source.name} (see --column).")
        return holders
    raise UnclearLayoutError(
        f"It is unclear where the words are in {source.name}. Name their key with --column "
        f"({listed([quoted(key, 20) for key in holders], 'or')}), or give --column keys."
    )


def _holds_words(value: list[Any] | dict[str, Any]) -> bool:
    """Whether an array or object could be a word list, and not just the meaning of its key."""
    items = value if isinstance(value, list) else value.values()
    if len(value) > _MOST_SETTINGS or any(isinstance(item, dict | list) for item in items):
        return True
    return isinstance(value, list) and any(isinstance(x, str) and is_word(x) for x in value)
