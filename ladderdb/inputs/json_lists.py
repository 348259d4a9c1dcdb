"""Make a table of a list that is JSON."""

import json
import re
from collections.abc import Sequence
from typing import Any

from ladderdb.errors import InputFileError, UnclearLayoutError
from ladderdb.inputs.columns import EVERY_COLUMN, SAMPLE_ROWS, WORD_LABELS
from ladderdb.inputs.rows import JSON, MOST_COLUMNS, Cells
from ladderdb.inputs.source import Source
from ladderdb.inputs.table import ReadyTable, Table
from ladderdb.reporting import listed, quoted
from ladderdb.words.alphabet import is_word

_DEEPEST = 32
_MOST_SETTINGS = 10  # an object with more keys than this is keyed by its words
_NOT_SPACE = re.compile(r"\S")
_ASSIGNMENT = re.compile(r"^(?:\w+ ){1,3}= (?=\[)")  # of an array pasted from a program
_GROUP_LABELS = (WORD_LABELS | {"spelling", "spellings", "list", "items"}) - {"word", "term"}


def is_json(source: Source) -> bool:
    return bool(JSON.match(_ASSIGNMENT.sub("", source.head)))


def parse_json(source: Source) -> Any:
    """One JSON document, or an array of the documents in a JSON Lines file."""
    text = _ASSIGNMENT.sub("", "".join(source.chunks)).rstrip("; \n")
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


def json_table(source: Source, wanted: Sequence[str]) -> tuple[Table, list[str]]:
    """The table, and those of the ``wanted`` names that are left to choose its columns.

    Objects make a table whose header is their keys. Any other has no header, and words in its
    first column.
    """
    found = _Rows(source, wanted)
    found.gather(parse_json(source), depth=0)
    keys = dict.fromkeys(key for record in found.objects[:SAMPLE_ROWS] for key in record)
    header = list(keys)[:MOST_COLUMNS]
    rows = found.plain
    if header:
        word_key = next((key for key in header if key in WORD_LABELS), header[0])
        objects = [{word_key: word} for word, *_ in found.plain] + found.objects
        rows = [[_as_cell(record.get(key)) for key in header] for record in objects]
    return ReadyTable(header, rows, SAMPLE_ROWS), [n for n in wanted if n not in found.entered]


class _Rows:
    """Goes down through a document to whatever holds its words."""

    def __init__(self, source: Source, wanted: Sequence[str]) -> None:
        self.plain: list[Cells] = []  # a word, and perhaps its score or clue
        self.objects: list[dict[str, Any]] = []
        self.entered: set[str] = set()  # the keys on the way down
        self._source = source
        self._wanted = wanted

    def gather(self, value: Any, depth: int) -> None:
        if depth > _DEEPEST:
            raise InputFileError(f"{self._source.name} is JSON nested too deeply to be a list.")
        if isinstance(value, list):
            self._gather_items(value, depth)
        elif not isinstance(value, dict):
            self.plain.append([value] if isinstance(value, str) else ["", _as_cell(value)])
        elif keys := _keys_to_enter(self._source, value, self._wanted):
            self._enter(value, keys, depth)
        else:
            self.plain += [[word, _as_cell(about)] for word, about in value.items()]

    def _gather_items(self, items: list[Any], depth: int) -> None:
        strings = [item for item in items if isinstance(item, str)]
        numbers = [_as_cell(item) for item in items if isinstance(item, float)]
        if len(strings) == 1 and len(strings + numbers) == len(items):  # as in ["cold", 12]
            self.plain.append(strings + numbers)
            return
        for item in items:
            if not isinstance(item, dict):
                self.gather(item, depth + 1)
            elif keys := self._group_keys(item):
                self._enter(item, keys, depth + 1)
            else:
                self.objects.append({key.lower(): value for key, value in item.items()})

    def _group_keys(self, item: dict[str, Any]) -> list[str]:
        """Where an object has many words, as {"label": "Week 1", "words": [...]} has."""
        own_words = {key.lower() for key, value in item.items() if isinstance(value, str)}
        names = {name.lower() for name in self._wanted}
        if own_words & (names or WORD_LABELS - {"term"}):
            return []
        arrays = [key for key, value in item.items() if isinstance(value, list)]
        return [key for key in arrays if key.lower() in names | _GROUP_LABELS]

    def _enter(self, document: dict[str, Any], keys: list[str], depth: int) -> None:
        self.entered.update(keys)
        for key in keys:
            self.gather(document[key], depth + 1)


def _as_cell(value: object) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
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
        source.note(f"Read the key {quoted(holders[0])} of {source.name}{source.see('--column')}.")
        return holders
    advice = "Save it with one word a line."
    if "--column" in source.options:
        keys = listed([quoted(key, 20) for key in holders], "or")
        advice = f"Name their key with --column ({keys}), or give --column keys."
    raise UnclearLayoutError(f"It is unclear where the words are in {source.name}. {advice}")


def _holds_words(value: list[Any] | dict[str, Any]) -> bool:
    """Whether an array or object could be a word list, and not just the meaning of its key."""
    items = value if isinstance(value, list) else value.values()
    if len(value) > _MOST_SETTINGS or any(isinstance(item, dict | list) for item in items):
        return True
    return isinstance(value, list) and any(isinstance(x, str) and is_word(x) for x in value)
