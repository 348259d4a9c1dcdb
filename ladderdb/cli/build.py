"""ladderdb build, and ladderdb info"""

from typing import TYPE_CHECKING, Any

import click

from ladderdb.cli import options
from ladderdb.cli.options import PATH, span
from ladderdb.cli.terminal import note, progress_bar, say, say_json
from ladderdb.reporting import counted, printable, quoted
from ladderdb.storage.paths import build_path
from ladderdb.words.alphabet import MAX_LETTERS

if TYPE_CHECKING:
    from ladderdb.build.info import IndexInfo


@click.command()
@click.argument(
    "wordlists", metavar="[WORDLIST]...", nargs=-1, type=PATH, callback=options.expanded
)
@click.option(
    "--everyday",
    type=PATH,
    multiple=True,
    help='The common words: a file, or "builtin". Repeatable.',
)
@click.option(
    "--block",
    type=PATH,
    multiple=True,
    help='Words never to offer: a file, or "builtin". Repeatable.',
)
@click.option(
    "--length", type=span(MAX_LETTERS), multiple=True, help="Keep only these lengths, such as 3-8."
)
@options.encoding_option
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="COLUMN",
    help='Where the words are in a table or JSON: a name, a number from 1, or "all".',
)
@click.option("--skip-names", is_flag=True, help="Leave out entries with capitals.")
@click.option("--fold-accents", is_flag=True, help="Treat é as e, in the list and in queries.")
@click.option("--language", metavar="CODE", help="tr or az pairs I with ı and İ with i.")
@click.option(
    "--db", type=PATH, help="Where to write the index. Default: $LADDERDB_DB, else ./ladder.db."
)
@options.json_option
def build(
    wordlists: tuple[str, ...],
    length: tuple[tuple[int, int], ...],
    db: str | None,
    as_json: bool,
    **settings: Any,
) -> None:
    """Index word lists, or the built-in words.

    \b
      ladderdb build words.txt
      ladderdb build builtin my-words.txt --block my-blocked.txt
      ladderdb build scrabble.txt --everyday builtin --block builtin
      ladderdb build mots.csv --column mot --fold-accents --db french.db

    A list may be plain text, CSV, .xlsx, JSON or a Hunspell .dic, zipped or not; - is standard
    input. An old index stays in place until the new one is whole.
    """
    from ladderdb.build.builder import build_index

    lengths = options.lengths_in(length)
    with progress_bar() as progress:
        summary = build_index(
            wordlists, db, lengths=lengths, note=note, progress=progress, **settings
        )
    if as_json:
        say_json(summary.to_json())
        return
    built = summary.info
    say(f"Built {printable(build_path(db))}: {_contents(built)}, {_size(built)}.")
    if built.standard_words != built.words or built.everyday_words is not None:
        say(f"Vocabularies: {_vocabularies(built)}.")
    if summary.duplicates:
        say(f"Merged {counted(summary.duplicates, 'duplicate')}.")
    for kind in summary.skipped:
        examples = ", ".join(quoted(example, 30) for example in kind.examples)
        more = ", ..." if kind.count > len(kind.examples) else ""
        say(f"Skipped {counted(kind.count, 'entry', 'entries')} {kind.reason}: {examples}{more}")


@click.command()
@options.db_option
@options.json_option
def info(db: str | None, as_json: bool) -> None:
    """Show which index is in use and how it was built.

    \b
      ladderdb info
      ladderdb info --db french.db --json
    """
    about = options.open_index(db).info()
    if as_json:
        say_json(about.to_json())
        return
    chosen = [
        name.replace("_", " ") + ("" if value is True else f" {_plain(value)}")
        for name, value in about.options.items()
        if value
    ]
    rows = [
        ("Index", f"{about.path} ({_size(about)})"),
        ("Contents", _contents(about)),
        ("Vocabularies", _vocabularies(about)),
        *(
            (
                {"words": "Source"}.get(source.role, source.role.title()),
                f"{source.name} ({counted(source.entries, 'word')}, SHA-256 {source.sha256[:16]})",
            )
            for source in about.sources
        ),
        ("Options", "; ".join(chosen) or "none"),
        ("Fingerprint", about.fingerprint),
        ("Format", f"{about.format_version}, built by ladderdb {about.built_with}"),
    ]
    for label, value in rows:
        say(printable(f"{label:<14}{value}"))


def _plain(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _contents(about: "IndexInfo") -> str:
    shortest, longest = min(about.lengths), max(about.lengths)
    span = f"{shortest} to " * (shortest < longest) + counted(longest, "letter")
    return f"{counted(about.words, 'word')} of {span}"


def _vocabularies(about: "IndexInfo") -> str:
    everyday = "" if about.everyday_words is None else f"{about.everyday_words:,} everyday, "
    return f"{everyday}{about.standard_words:,} standard, {about.words:,} in all"


def _size(about: "IndexInfo") -> str:
    return f"{about.bytes / 1e6:,.1f} MB" if about.bytes >= 1e6 else f"{about.bytes / 1e3:.0f} kB"
