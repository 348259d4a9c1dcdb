"""Parse a file that is JSON, and make a table of one that is a list."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ladderdb.errors import InputFileError
from ladderdb.inputs.cells import Cells, Row
from ladderdb.inputs.columns import EVERY_COLUMN, WORD_LABELS, unclear
from ladderdb.inputs.javascript import is_script, read_literals
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted
from ladderdb.words.alphabet import is_word

# Matches ["cold"] and {"cold": 1}, but not a title such as [Animals].
_JSON = re.compile(r"""\s*(\{\s*(["'}]|$)|\[\s*([\[\]{"']|null\b|-?\d+\s*,|$))""")
# What stands before JSON that was pasted: a code fence or a comment.
_BEFORE = re.compile(r"\A(\s*(```|//).*\n)*")
_NOT_SPACE = re.compile(r"\S")
_DEEPEST = 32
_MOST_SETTINGS = 10  # an object with more keys than this is keyed by its words
_GROUP_LABELS = {"words", "wordlist", "terms", "mots", "wörter", "spelling", "spellings", "list"}


def is_json(source: Source) -> bool:
    head = source.head[:10_000]
    return bool(_JSON.match(_BEFORE.sub("", head))) or is_script(head)


def parse_json(source: Source) -> Any:
    """Return one JSON document, or an array of the documents in a JSON Lines file."""
    if is_script(source.head[:10_000]):
        return read_literals(source)
    text = _BEFORE.sub("", source.text()).rstrip("`; \n")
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


def json_table(source: Source, wanted: Sequence[str]) -> tuple[Cells, list[Row], list[str]]:
    """Return (header, rows, the ``wanted`` names that the caller must still find in the header).

    JSON objects become rows, with their keys as the header. Any other JSON becomes rows with the
    word in the first column.
    """
    entered: set[str] = set()  # the keys on the way down

    def records(value: Any, depth: int, in_array: bool = False) -> Iterator[Any]:
        if depth > _DEEPEST:
            raise InputFileError(f"{source.name} is JSON nested too deeply to be a list.")
        if isinstance(value, list) and not _is_a_word_with_numbers(value):
            for item in value:
                yield from [[item]] if isinstance(item, str) else records(item, depth + 1, True)
        elif not isinstance(value, dict):
            yield value if isinstance(value, list) else [value]
        elif keys := _keys_of_lists(source, value, wanted, in_array):
            entered.update(keys)
            for key in keys:
                yield from records(value[key], depth + 1)
        elif not in_array:
            yield from map(list, value.items())
        else:
            yield {key.lower(): cell for key, cell in value.items()}

    found = list(records(parse_json(source), 0))
    objects = [record for record in found[:2000] if isinstance(record, dict)]
    header = list(dict.fromkeys(key for record in objects for key in record))[:100]
    rows = []
    for number, record in enumerate(found, 1):
        values = map(record.get, header) if isinstance(record, dict) else record
        rows.append(Row(number, list(map(_as_cell, values))))
    return header, rows, [name for name in wanted if name not in entered]


def _is_a_word_with_numbers(items: list[Any]) -> bool:
    """Return whether an array is like ["cold", 12]."""
    kinds = list(map(type, items[:9]))
    return kinds[:1] == [str] and set(kinds[1:]) == {float}


def _as_cell(value: object) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return value if isinstance(value, str) else ""


def _keys_of_lists(
    source: Source, value: dict[str, Any], wanted: Sequence[str], in_array: bool
) -> list[str]:
    """Return the keys under which an object holds words.

    With none, it is a record or is keyed by word.
    """
    containers = [key for key, item in value.items() if isinstance(item, list | dict)]
    if chosen := [key for key in containers if key in wanted]:
        return chosen
    named = [key for key in containers if key.lower() in _GROUP_LABELS]
    if in_array:
        is_a_record = any(isinstance(value.get(key), str) for key in WORD_LABELS - {"term"})
        return [] if is_a_record else named
    lists = [key for key in containers if _holds_words(value[key])]
    if "keys" in wanted or not lists:
        return []
    # {"4": [...], "5": [...]} groups its words by length, and {"a": [...]} by initial.
    if EVERY_COLUMN in wanted or all(len(key) == 1 or not is_word(key) for key in lists):
        return lists
    if len(value) <= _MOST_SETTINGS and 1 in (len(named), len(lists)):
        return named or lists
    keys = listed([quoted(key, 20) for key in lists[:5]])
    raise unclear(source, f'{source.name} has words under {keys}, and as its "keys".')


def _holds_words(value: list[Any] | dict[str, Any]) -> bool:
    """Return whether an array or object could be a word list, and not a word's meaning."""
    items = value if isinstance(value, list) else value.values()
    if len(value) > _MOST_SETTINGS or any(isinstance(item, dict | list) for item in items):
        return True
    return isinstance(value, list) and any(isinstance(x, str) and is_word(x) for x in value)
