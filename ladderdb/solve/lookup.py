"""Check what a user typed against the index, and raise a helpful error if it is wrong."""

from collections.abc import Iterable, Sequence

from ladderdb.arguments import several
from ladderdb.errors import DifferentLengthsError, QueryError, UnknownWordError
from ladderdb.reporting import counted, listed, quoted
from ladderdb.storage.connection import LOCAL_INDEX
from ladderdb.storage.reader import Entry, Reader
from ladderdb.words.alphabet import MAX_LETTERS, non_word_fault
from ladderdb.words.moves import CLASSIC, Allow, Moves, Rules, moves_of, size
from ladderdb.words.vocabulary import Scope, scope_of


def rules_of(reader: Reader, words: str, allow: Allow = (), plainest: bool = False) -> Rules:
    """Return the rules that a caller's options name, if the index has what they need."""
    rules = Rules(scope_of(words), moves_of(allow), bool(plainest))
    _require_vocabulary(reader, rules.scope.component_vocabulary)
    if plainest:
        _require_vocabulary(reader, "familiar")
    if rules.moves.extras and not reader.has_moves:
        lacks = "is in format 1, which has" if reader.database.version == 1 else "was built with"
        raise QueryError(
            f"{reader.name} {lacks} no moves to allow. Add them with: {_upgrade(reader)}"
        )
    return rules


def wider_than(reader: Reader, scope: Scope) -> list[Scope]:
    """Return the index's wider vocabularies, less their offensive words."""
    return [
        reader.clean(wider)
        for wider in scope.wider()
        if wider.component_vocabulary in reader.vocabularies
    ]


def _require_vocabulary(reader: Reader, words: str) -> None:
    if words in reader.vocabularies:
        return
    lack = f"does not know which words are {'for children' if words == 'children' else words}."
    # A build today would have made it from the same lists, so this index must be an old one.
    if reader.was_built_as_english or (words == "familiar" and "everyday" in reader.vocabularies):
        raise QueryError(
            f"{reader.name} is in format 1, which {lack} Add that with: {_upgrade(reader)}"
        )
    options = "--language en, if it is English"
    if words != "children":
        options = "--language CODE, --frequencies FILE or --everyday FILE"
    raise QueryError(f"{reader.name} {lack} Build it again with {options}.")


def _upgrade(reader: Reader) -> str:
    """Return the command, without the index's folder, which a web page's visitors need not know."""
    if reader.label == LOCAL_INDEX:
        return "ladderdb upgrade"
    return "ladderdb upgrade, and the same --db"


def spelt(reader: Reader, typed: str | Iterable[str]) -> list[str]:
    """Return words as the index spells them. A lone string is one word, not a row of letters."""
    return [reader.alphabet.word(word) for word in several(typed)]


def require_letters(words: Iterable[str]) -> None:
    if fault := non_word_fault(words):
        raise QueryError(fault)


def require_compatible_words(words: Sequence[str], moves: Moves = CLASSIC) -> None:
    """Check that these could be words of one ladder, without looking in any index."""
    require_letters(words)
    require_lengths_to_suit(words, moves)


def require_lengths_to_suit(words: Sequence[str], moves: Moves) -> None:
    for word in words:
        if size(word) > MAX_LETTERS:
            raise QueryError(f"{quoted(word, 20)} is over the limit of {MAX_LETTERS} letters.")
        if not moves.could_join(words[0], word):
            raise DifferentLengthsError(
                f"{quoted(words[0])} has {counted(size(words[0]), 'letter')} and {quoted(word)} "
                f"has {size(word)}. The words of a ladder are all the same length, unless you "
                "--allow add-remove."
            )


def look_up(
    reader: Reader, words: Sequence[str], rules: Rules, free: Sequence[str] = ()
) -> dict[str, Entry]:
    """Return the entries of the words of one ladder.

    Each must be in the index, unless it is ``free``.
    """
    require_compatible_words(words, rules.moves)
    entries = reader.entries(words)
    for word in words:
        if word not in entries and word not in free:
            raise unknown_word(reader, word, rules.scope)
    return entries


def unknown_word(reader: Reader, word: str, scope: Scope, suggest: bool = True) -> UnknownWordError:
    """Return the error for a word that is not in the index."""
    from ladderdb.solve.suggestions import suggestions

    message = f"{quoted(word)} is not in {reader.name}."
    if size(word) not in reader.lengths:
        message += f" It has no words of {counted(size(word), 'letter')}."
    close = suggestions(reader, word, scope) if suggest else []
    if close:
        message += f" Did you mean {listed(close, 'or')}?"
    return UnknownWordError(message, word, close)


def require_length(reader: Reader, length: int) -> None:
    if length not in reader.lengths:
        raise QueryError(f"There are no words of {counted(length, 'letter')} in {reader.name}.")
