"""Find the words in a word list that is JSON."""

import json
import re
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from ladderdb.errors import InputFileError, UnclearLayoutError
from ladderdb.inputs.source import Source
from ladderdb.inputs.tables import EVERY_COLUMN, WORD_LABELS, mostly_words
from ladderdb.reporting import listed, quoted
from ladderdb.words.alphabet import is_word

MAX_JSON_DEPTH = 32


def looks_like_json(text: str) -> bool:
    """True of ``["cold"]`` and ``{"cold": 1}``, but not of a title such as ``[Animals]``."""
    return bool(re.match(r"""\s*(\{\s*["'}]|\[\s*([\[\]{"']|null\b|-?\d+\s*,))""", text))


def parse_json(source: Source, text: str) -> Any:
    """One JSON document, or an array of the documents in a JSON Lines file."""
    # Strings go first, as they may hold brackets. An unclosed one runs to the end.
    structure = re.sub(r'(?s)"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in structure)
    if any(depth > MAX_JSON_DEPTH for depth in depths):
        raise InputFileError(
            f"{source.name} is JSON nested deeper than the limit of {MAX_JSON_DEPTH} levels."
        )
    # Numbers are never used, and Python refuses to convert very long ones.
    decoder = json.JSONDecoder(parse_int=float)
    spaces = re.compile(r"\s*")
    documents, position = [], 0
    try:
        while (gap := spaces.match(text, position)) and gap.end() < len(text):
            document, position = decoder.raw_decode(text, gap.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        raise InputFileError(
            f"{source.name} is not valid JSON: {error.msg.lower().removesuffix(' at')} "
            f"at line {error.lineno:,}, column {error.colno:,}."
        ) from None
    return documents[0] if len(documents) == 1 else documents


def read_json(source: Source, text: str, wanted: Sequence[str]) -> list[str]:
    return _from_any(source, parse_json(source, text), wanted)


def _holds_words(value: Any) -> bool:
    """Whether a value could be a word list, and not just the count or meaning of its key."""
    if isinstance(value, dict):
        return len(value) > 10 or any(map(_holds_words, value.values()))
    if not isinstance(value, list):
        return False
    return len(value) > 10 or any(
        is_word(item) if isinstance(item, str) else isinstance(item, dict | list) for item in value
    )


def _from_any(source: Source, document: Any, wanted: Sequence[str]) -> list[str]:
    if isinstance(document, dict):
        return _from_object(source, document, wanted)
    return _from_array(source, document, wanted)


def _from_object(source: Source, document: dict[str, Any], wanted: Sequence[str]) -> list[str]:
    arrays = {key: value for key, value in document.items() if isinstance(value, list)}
    if chosen := [key for key in wanted if isinstance(document.get(key), list | dict)]:
        inner = [name for name in wanted if name not in chosen]
        return [word for key in chosen for word in _from_any(source, document[key], inner)]
    # {"4": [...], "5": [...]} groups its words by length, and {"a": [...]} by initial.
    grouped = all(len(key) == 1 or not is_word(key) for key in arrays)
    if arrays and (EVERY_COLUMN in wanted or (grouped and len(arrays) == len(document))):
        return _from_array(source, list(arrays.values()), wanted)
    if len(document) <= 10 and "keys" not in wanted:
        labelled = [key for key in document if key.lower() in WORD_LABELS - {"word", "term"}]
        inside = document[labelled[0]] if len(labelled) == 1 else None
        if isinstance(inside, dict | list):
            return _from_any(source, inside, wanted)
        if holders := [key for key, value in document.items() if _holds_words(value)]:
            raise UnclearLayoutError(
                f"It is unclear where the words are in {source.name}. Name their key with "
                f"--column ({listed([quoted(key, 20) for key in holders], 'or')}), or use "
                "--column keys if the keys are the words."
            )
    return list(document)


def _from_array(source: Source, array: list[Any], wanted: Sequence[str]) -> list[str]:
    entries: list[str] = []
    records: list[dict[str, Any]] = []
    for item in array:
        if isinstance(item, str):
            entries.append(item)
        elif isinstance(item, list):
            entries += _from_array(source, item, wanted)
        elif isinstance(item, dict):
            records.append({key.lower(): value for key, value in item.items()})
    for key in _word_keys(source, records, wanted) if records else ():
        entries += _strings(records, key)
    return entries


def _strings(records: list[dict[str, Any]], key: str) -> list[str]:
    return [value for record in records if isinstance(value := record.get(key), str)]


def _word_keys(source: Source, records: list[dict[str, Any]], wanted: Sequence[str]) -> list[str]:
    first = records[:1000]
    keys = list(dict.fromkeys(key for record in first for key in record))[:1000]
    wordy = [key for key in keys if mostly_words(_strings(first, key))]
    if EVERY_COLUMN in wanted:
        return wordy
    chosen = [name.lower() for name in wanted] or [k for k in keys if k in WORD_LABELS] or wordy
    if chosen and set(chosen) <= set(keys) and (wanted or len(chosen) == 1):
        return chosen
    raise UnclearLayoutError(
        f"Choose the key that holds the words in {source.name} with --column. Its objects have "
        f"{listed([quoted(key, 20) for key in keys[:12]]) or 'no keys'}."
    )
