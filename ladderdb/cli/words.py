"""ladderdb neighbours, and ladderdb find"""

import sys
from collections.abc import Sequence

import click

from ladderdb.cli.options import db_option, json_option, open_index, words_option
from ladderdb.cli.terminal import ANSWER_IS_NO, note, say_json, say_words
from ladderdb.reporting import quoted
from ladderdb.words.vocabulary import Vocabulary


@click.command()
@click.argument("word")
@words_option()
@db_option
@json_option
def neighbours(word: str, words: Vocabulary, db: str | None, as_json: bool) -> None:
    """List the words one step from WORD, commonest first.

    \b
      ladderdb neighbours cold
      ladderdb neighbors cold --words everyday
    """
    found = open_index(db).neighbours(word, words=words)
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


def _among(words: Vocabulary) -> str:
    return "" if words == "all" else f" among {words} words"


def _report(found: Sequence[str], as_json: bool, if_none: str) -> None:
    if as_json:
        say_json({"words": found})
    elif found:
        say_words(found)
    else:
        note(if_none)
    if not found:
        sys.exit(ANSWER_IS_NO)
