"""ladderdb neighbours, ladderdb find, and ladderdb define"""

import sys
from collections.abc import Sequence

import click

from ladderdb.cli import options
from ladderdb.cli.ladders import note_if_not_english
from ladderdb.cli.terminal import ANSWER_IS_NO, note, say, say_json, say_words, wrapped
from ladderdb.reporting import quoted
from ladderdb.words.vocabulary import CHOICES, Vocabulary

_words_option = options.words_option(description="Which words to list.")
_limit_option = click.option(
    "--limit",
    type=options.number(0, sys.maxsize),
    default=0,
    help="List at most N words; 0 for no limit.",
)


@click.command()
@click.argument("word")
@_limit_option
@_words_option
@options.allow_option
@options.db_option
@options.json_option
def neighbours(
    word: str, limit: int, words: Vocabulary, allow: tuple[str, ...], db: str | None, as_json: bool
) -> None:
    """List the words one step from WORD, commonest first.

    \b
      ladderdb neighbours cold
      ladderdb neighbors cold --words everyday
    """
    found = options.open_index(db).neighbours(word, words=words, allow=allow)
    _report(found, limit, as_json, f"{quoted(word)} has no neighbours{_among(words)}.")


@click.command()
@click.argument("pattern")
@_limit_option
@_words_option
@options.db_option
@options.json_option
def find(pattern: str, limit: int, words: Vocabulary, db: str | None, as_json: bool) -> None:
    """List the words that fit PATTERN, commonest first.

    \b
      ladderdb find 'c?ld'
      ladderdb find c..d --words all

    Each ?, _ or . stands for one letter. Nothing else is a wildcard.
    """
    found = options.open_index(db).find(pattern, words=words)
    advice = f"No word fits {quoted(pattern)}{_among(words)}. Each ?, _ or . is one letter."
    _report(found, limit, as_json, advice)


@click.command()
@click.argument("word")
@options.db_option
@options.json_option
def define(word: str, db: str | None, as_json: bool) -> None:
    """Say what an English word means, commonest sense first.

    \b
      ladderdb define shirr
      ladderdb define geese --json
    """
    index = options.open_index(db)
    found = index.define(word)
    heading = f"{found.word} ({found.label})" if found.label else found.word
    if as_json:
        say_json(found.to_json())
    elif len(found.definitions) == 1:
        say(wrapped(found.definitions[0], "  ", f"{heading}: "))
    elif found.definitions:
        say(f"{heading}:")
        for place, definition in enumerate(found.definitions, 1):
            say(wrapped(definition, " " * 5, f"  {place}. "))
    else:
        label = f" ({found.label})" if found.label else ""
        say(f"There is no definition of {quoted(found.word)}{label}.")
        note_if_not_english(index)
    if not found.definitions:
        sys.exit(ANSWER_IS_NO)


def _among(words: Vocabulary) -> str:
    return "" if words == "all" else f" among {CHOICES[words].phrase}"


def _report(found: Sequence[str], limit: int, as_json: bool, if_none: str) -> None:
    shown = found[:limit] if limit else found
    if as_json:
        say_json({"words": shown, "total": len(found)})
    elif found:
        say_words(shown)
        if len(shown) < len(found):
            note(f"These are the first {len(shown):,} of {len(found):,}.")
    else:
        note(if_none)
    if not found:
        sys.exit(ANSWER_IS_NO)
