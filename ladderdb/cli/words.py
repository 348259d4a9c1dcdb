"""ladderdb neighbours, ladderdb find, and ladderdb define"""

import sys
from collections.abc import Sequence

import click

from ladderdb.cli.options import allow_option, db_option, json_option, open_index, words_option
from ladderdb.cli.terminal import ANSWER_IS_NO, note, say, say_json, say_words, wrapped
from ladderdb.reporting import quoted
from ladderdb.words.vocabulary import CHOICES, Vocabulary


@click.command()
@click.argument("word")
@words_option()
@allow_option
@db_option
@json_option
def neighbours(
    word: str, words: Vocabulary, allow: tuple[str, ...], db: str | None, as_json: bool
) -> None:
    """List the words one step from WORD, commonest first.

    \b
      ladderdb neighbours cold
      ladderdb neighbors cold --words everyday
    """
    found = open_index(db).neighbours(word, words=words, allow=allow)
    _report(found, as_json, f"{quoted(word)} has no neighbours{_among(words)}.")


@click.command()
@click.argument("pattern")
@words_option()
@db_option
@json_option
def find(pattern: str, words: Vocabulary, db: str | None, as_json: bool) -> None:
    """List the words that fit PATTERN, commonest first.

    \b
      ladderdb find 'c?ld'
      ladderdb find c..d --words all

    Each ?, _ or . stands for one letter. Nothing else is a wildcard.
    """
    found = open_index(db).find(pattern, words=words)
    advice = f"No word fits {quoted(pattern)}{_among(words)}. Each ?, _ or . is one letter."
    _report(found, as_json, advice)


@click.command()
@click.argument("word")
@db_option
@json_option
def define(word: str, db: str | None, as_json: bool) -> None:
    """Say what an English word means, commonest sense first.

    \b
      ladderdb define shirr
      ladderdb define geese --json
    """
    found = open_index(db).define(word)
    if as_json:
        say_json(found.to_json())
    elif len(found.definitions) == 1:
        say(wrapped(found.definitions[0], "  ", f"{found.word}: "))
    elif found.definitions:
        say(f"{found.word}:")
        for number, definition in enumerate(found.definitions, 1):
            say(wrapped(definition, " " * 5, f"  {number}. "))
    else:
        say(f"There is no definition of {quoted(found.word)}.")
    if not found.definitions:
        sys.exit(ANSWER_IS_NO)


def _among(words: Vocabulary) -> str:
    return "" if words == "all" else f" among {CHOICES[words].phrase}"


def _report(found: Sequence[str], as_json: bool, if_none: str) -> None:
    if as_json:
        say_json({"words": found})
    elif found:
        say_words(found)
    else:
        note(if_none)
    if not found:
        sys.exit(ANSWER_IS_NO)
