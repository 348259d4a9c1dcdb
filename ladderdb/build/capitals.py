"""Bring a list's words to lower case, and say what its capitals may mean."""

from collections import Counter
from collections.abc import Iterable
from itertools import filterfalse

from ladderdb.inputs.source import Source
from ladderdb.reporting import counted, listed, quoted
from ladderdb.words.alphabet import Alphabet

_NAMES = "with capitals (--skip-names)"


def normalised(
    source: Source, counts: Counter[str], alphabet: Alphabet, skip_names: bool = False
) -> tuple[list[str], int]:
    """The words as the index spells them, and how many entries they came from."""
    if skip_names:
        _skip_names(source, counts)
    elif "--skip-names" in source.options and alphabet.language != "de":  # whose nouns have them
        _mention_names(source, counts)
    text, kept = "\n".join(counts), counts.total()
    counts.clear()  # a huge list needs the memory back
    if "--language" in source.options and not alphabet.dotless_i and _looks_turkish(text):
        source.note(f"{source.name} looks Turkish. --language tr pairs I with ı and İ with i.")
    return alphabet.normalise(text).split(), kept


def _looks_turkish(text: str) -> bool:
    return text.count("ı") + text.count("İ") > len(text) / 500


def _capitalised(entries: Iterable[str]) -> list[str]:
    return [entry for entry in filterfalse(str.islower, entries) if entry != entry.lower()]


def _skip_names(source: Source, counts: Counter[str]) -> None:
    names = _capitalised(counts)
    if names and len(names) == len(counts):
        source.note(f"Every entry in {source.name} has capitals, so none counts as a name.")
        return
    for name in names:
        source.account.skipped.add(_NAMES, [name] * counts.pop(name))


def _mention_names(source: Source, counts: Counter[str]) -> None:
    names = _capitalised(counts)
    if not names or len(names) == len(counts):
        return
    # Up to three examples that look like names, from the middle of each third of the list.
    likely = [name for name in names if name.istitle() and len(name) > 2] or names
    first, stride = len(likely) // 6, len(likely) // 3 + 1
    examples = [quoted(name) for name in likely[first::stride]]
    source.note(
        f"Kept {counted(len(names), 'capitalised entry', 'capitalised entries')} from "
        f"{source.name}, such as {listed(examples)}. If they are names, use --skip-names."
    )
