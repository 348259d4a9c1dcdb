"""The language of an index, which is guessed if the index does not name it."""

from functools import cached_property

from ladderdb.storage.connection import Database
from ladderdb.words import builtin

# About 200 words, of the length that is nearest to the one given.
_SAMPLE = """
    SELECT word FROM lengths CROSS JOIN words ON id BETWEEN first_word AND first_word + words - 1
    WHERE lengths.length = (SELECT length FROM lengths ORDER BY abs(length - ?), length LIMIT 1)
    AND (id - first_word) % (words / 200 + 1) = 0"""


class Language:
    def __init__(self, database: Database, named: str | None) -> None:
        self._database, self._named = database, named

    @cached_property
    def code(self) -> str | None:
        """The named language, or "en" if a sample of the words looks English, or else None."""
        if self._named:
            return self._named
        sample = [
            word for (word,) in self._database.rows(_SAMPLE, (builtin.LANGUAGE_SAMPLE_LENGTH,))
        ]
        return "en" if builtin.looks_english(sample) else None
