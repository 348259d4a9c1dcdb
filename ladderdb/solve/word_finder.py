"""List words: those next to a word, and those that fit a pattern."""

import re

from ladderdb.errors import QueryError
from ladderdb.reporting import quoted
from ladderdb.solve.lookup import look_up, spelt
from ladderdb.solve.stored_graph import StoredGraph
from ladderdb.storage.reader import Reader
from ladderdb.words.alphabet import MAX_LETTERS, is_word, letters, require_text, trim
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import Scope, rarity

_WILDCARDS = "[?_.]"
# A wildcard passes through normalising as a letter that no language uses, so that a Greek sigma
# before it is not taken for the end of the word.
_ANY = "\N{MATHEMATICAL BOLD SMALL X}"


def neighbours(reader: Reader, word: str, rules: Rules) -> tuple[str, ...]:
    (word,) = look_up(reader, spelt(reader, word))
    entries = reader.entries(StoredGraph(reader, rules).expand([word]) - {word})
    return tuple(sorted(entries, key=lambda other: (entries[other].rarity, other)))


def find(reader: Reader, pattern: str, scope: Scope) -> tuple[str, ...]:
    if not (typed := trim(require_text(pattern))):
        raise QueryError("The pattern is empty. Write ? for each unknown letter, as in c?ld.")
    spelling = reader.alphabet.word(re.sub(_WILDCARDS, _ANY, typed))
    parts = [None if part == _ANY else part for part in letters(spelling)]
    if len(parts) > MAX_LETTERS:
        raise QueryError(f"{quoted(typed, 20)} is over the limit of {MAX_LETTERS} letters.")
    if not all(part is None or is_word(part) for part in parts):
        return ()  # no word has such a character, and it must not reach GLOB
    # The index's own letters, as it may have been built with a newer Unicode than this Python's.
    clusters = [letter for letter in reader.letters if len(letter) > 1]
    singles = "".join(letter for letter in reader.letters if len(letter) == 1)
    blank = f"(?:{'|'.join(map(re.escape, clusters))}|[{re.escape(singles)}_])" if clusters else "."
    fits = re.compile("".join(blank if part is None else part for part in parts)).fullmatch
    found = [
        (rarity(level, word_tier), word)
        for word, level, word_tier in reader.fitting(parts, scope)
        if fits(word)
    ]
    return tuple(word for _, word in sorted(found))
