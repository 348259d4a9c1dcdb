"""Turn what a user typed into words and a vocabulary of the index, or into a helpful error."""

from collections.abc import Iterable, Sequence

from ladderdb.errors import DifferentLengthsError, QueryError, UnknownWordError
from ladderdb.reporting import counted, listed, quoted
from ladderdb.storage.reader import Entry, Reader
from ladderdb.words.alphabet import MAX_LETTERS, letters, non_word_fault
from ladderdb.words.vocabulary import EVERYDAY, top_tier


def tier_of(reader: Reader, words: str) -> int:
    tier = top_tier(words)
    if tier == EVERYDAY and not reader.has_everyday:
        raise QueryError(
            f"{reader.name} does not know which words are everyday. Build it again with "
            "--everyday FILE, or --everyday builtin for English."
        )
    return tier


def spelt(reader: Reader, typed: str | Iterable[str]) -> list[str]:
    """Words as the index spells them. A lone string is one word, not a row of letters."""
    return [reader.alphabet.word(word) for word in ([typed] if isinstance(typed, str) else typed)]


def require_letters(words: Iterable[str]) -> None:
    if fault := non_word_fault(words):
        raise QueryError(fault)


def require_same_length(words: Sequence[str]) -> None:
    """Check that these could be words of one ladder, without looking in any index."""
    require_letters(words)
    sizes = [len(letters(word)) for word in words]
    for word, size in zip(words, sizes, strict=True):
        if size > MAX_LETTERS:
            raise QueryError(f"{quoted(word, 20)} is over the limit of {MAX_LETTERS} letters.")
        if size != sizes[0]:
            raise DifferentLengthsError(
                f"{quoted(words[0])} has {counted(sizes[0], 'letter')} and {quoted(word)} has "
                f"{size}. The words of a ladder are all the same length."
            )


def look_up(reader: Reader, words: Sequence[str], free: Sequence[str] = ()) -> dict[str, Entry]:
    """The entries of words of one length, all but the ``free`` of which must be in the index."""
    require_same_length(words)
    entries = reader.entries(words)
    for word in words:
        if word not in entries and word not in free:
            raise unknown_word(reader, word)
    return entries


def unknown_word(reader: Reader, word: str, suggest: bool = True) -> UnknownWordError:
    from ladderdb.solve.suggestions import suggestions

    message = f"{quoted(word)} is not in {reader.name}."
    if len(letters(word)) not in reader.lengths:
        message += f" It has no words of {counted(len(letters(word)), 'letter')}."
    close = suggestions(reader, word) if suggest else []
    if close:
        message += f" Did you mean {listed(close, 'or')}?"
    return UnknownWordError(message, word, close)


def require_length(reader: Reader, length: int) -> None:
    if length not in reader.lengths:
        raise QueryError(f"There are no words of {counted(length, 'letter')} in {reader.name}.")
