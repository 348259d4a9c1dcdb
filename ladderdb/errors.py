"""Everything that ladderdb raises on purpose. Each message is fit to show to a user."""

from collections.abc import Sequence


class LadderError(Exception):
    """The root of ladderdb's exceptions."""


class InputFileError(LadderError):
    """A word list, pairs file or ladder file is unreadable, ambiguous or over a limit."""


class UnclearLayoutError(InputFileError):
    """It is unclear where a list's words are. The message says how ``--column`` would settle it."""


class OutputFileError(LadderError):
    """An index or an output was not written. Whatever was there before is unchanged."""


class IndexFileError(LadderError):
    """An index is missing, damaged, not an index, or in a newer format."""


class QueryError(LadderError):
    """A request cannot be answered as it was put."""

    status = "invalid"


class UnknownWordError(QueryError):
    """``word`` is not in the index. ``suggestions`` are close words that are."""

    status = "unknown_word"

    # The defaults let pickle rebuild the exception from its message, as process pools do.
    def __init__(self, message: str, word: str = "", suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.word = word
        self.suggestions = tuple(suggestions)


class DifferentLengthsError(QueryError):
    """The words of one ladder do not have the same number of letters."""

    status = "different_lengths"


class SearchLimitError(QueryError):
    """A search through ``via`` words, or to fill in a ladder, ran into its bound."""
