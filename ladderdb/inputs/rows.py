"""Split the lines of pairs files and ladder files into words."""

import csv
import re

from ladderdb.words.alphabet import trim

MOST_TITLE_LINES = 10

_SEPARATORS = re.compile(r"[,;\t|，；、]|-+>|=+>|[→⟶⇒➔➜>]|\s[-–—]\s")
_QUOTES = "\"'“”‘’„«»"
_NUMBERING = re.compile(r"\d{1,9}[.):]\s+")
_TITLE_WORDS = {"words", "list", "wordlist", "dictionary", "vocabulary", "spelling", "spellings"}
_TITLE_WORDS |= {"pairs", "ladders", "homework"}
_COMMENT = re.compile(r"(?:^|(?<=\s))#")


def uncommented(line: str) -> str:
    """A line without its number, ``#`` comment or outer spaces. Empty for Excel's ``sep=``."""
    line = trim(line)
    if numbering := _NUMBERING.match(line):
        line = line[numbering.end() :]
    if line.lstrip('"').startswith(("#", "sep=", "```")):
        return ""
    return _COMMENT.split(line, maxsplit=1)[0].rstrip() if "#" in line else line


def unquoted(cell: str) -> str:
    cell = trim(cell)
    return (
        trim(cell[1:-1]) if len(cell) > 1 and cell[0] in _QUOTES and cell[-1] in _QUOTES else cell
    )


def reads_as_title(line: str) -> bool:
    """Whether a few words name a list: "five letter words" does, "list last lost" does not."""
    words = line.lower().split()
    named = 1 < len(words) <= 6 and bool(_TITLE_WORDS.intersection(words))
    return named and (len(set(map(len, words))) > 1 or words == ["word", "list"])


def has_separator(line: str) -> bool:
    """Whether something other than spaces parts the words of a line."""
    return len(_parts(line)) > 1


def words_in(line: str) -> list[str]:
    """The words of an uncommented line, whatever stands between them."""
    found = [word for part in _parts(line) for word in map(unquoted, part.split()) if word]
    # A spreadsheet that holds "cold,warm" in one cell quotes the two together.
    if len(found) > 1 and found[0].startswith('"') and found[-1].endswith('"'):
        found[0], found[-1] = found[0][1:], found[-1][:-1]
    return found


def cells_in(line: str) -> list[str]:
    """The cells of one row of a table, with empty cells kept in their places."""
    delimiter = re.search(r"[,;\t|]", line)
    if not delimiter:
        return words_in(line)
    try:
        row = next(csv.reader([line], delimiter=delimiter[0], skipinitialspace=True))
    except csv.Error:
        row = line.split(delimiter[0])
    return [unquoted(cell) for cell in row]


def _parts(line: str) -> list[str]:
    return [part for part in map(unquoted, _SEPARATORS.split(line)) if part]
