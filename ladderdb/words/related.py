"""The built-in pairs of related words, each with a title such as "Drive PIG into STY"."""

from functools import cache

from ladderdb.words import builtin


@cache
def titles() -> dict[tuple[str, str], str]:
    """Return the title of each pair."""
    return {(start, end): title for start, end, title in builtin.rows("related.tsv")}


def title_of(start: str, end: str) -> str | None:
    """Return the title of two words, whichever way round, if they are a related pair."""
    return titles().get((start, end)) or titles().get((end, start))
