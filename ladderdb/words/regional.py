"""Which English words and spellings are only British, or only American."""

from functools import cache

from ladderdb.words import builtin


def is_regional(word: str) -> bool:
    """Return whether a word is mainly British or mainly American."""
    return word in _regional()


def nation_of(word: str) -> str | None:
    """Return UK or US, if a word or its spelling belongs mainly to one of them."""
    return only_in(word) or _regional().get(word)


@cache
def _regional() -> dict[str, str]:
    return dict(builtin.rows("regional.tsv"))


def only_in(word: str) -> str | None:
    """UK or US, if a spelling is right in only one of them."""
    return _national_spellings().get(word)


@cache
def _national_spellings() -> dict[str, str]:
    cells = builtin.unpacked("national-spellings.tsv.gz").decode().split()
    return dict(zip(cells[::2], cells[1::2], strict=True))
