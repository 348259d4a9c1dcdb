"""Tell the language of an index that does not name one."""

from ladderdb.storage.connection import Database
from ladderdb.words import builtin

_SAMPLE = """
    SELECT word FROM lengths CROSS JOIN words
    ON id BETWEEN first_word AND first_word + words - 1
    WHERE lengths.length = ? AND (id - first_word) % (words / 200 + 1) = 0"""


def guess_language(database: Database, length: int) -> str | None:
    """Return "en" if a sample of the words of one length looks English, and otherwise None."""
    sample = [word for (word,) in database.rows(_SAMPLE, (length,))]
    return "en" if builtin.looks_english(sample) else None
