"""ladderdb build, ladderdb info, and ladderdb upgrade"""

from typing import TYPE_CHECKING, Any

import click

from ladderdb.cli import options
from ladderdb.cli.options import PATH, span
from ladderdb.cli.terminal import note, progress_bar, say, say_json
from ladderdb.index import Index
from ladderdb.reporting import counted, listed, printable, quoted
from ladderdb.storage.connection import build_path
from ladderdb.words.alphabet import MAX_LETTERS

if TYPE_CHECKING:
    from ladderdb.build.info import FileSummary, IndexInfo, Skipped

_moves_option = click.option(
    "--no-moves",
    "moves",
    flag_value=False,
    default=True,
    help="Leave out what --allow needs, which makes a huge index smaller.",
)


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
    "--frequencies",
    type=PATH,
    multiple=True,
    help="Words with counts or scores, which may be the word list itself.",
)
@click.option(
    "--commonest",
    type=options.number(1),
    metavar="N",
    help="How many words of --frequencies count as common. "
    "[default: 15,000, or half the word list if that is fewer]",
)
@click.option(
    "--no-grades",
    "grades",
    flag_value=False,
    default=True,
    help="Do not grade words by how common they are. Ties then go alphabetically.",
)
@_moves_option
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
@click.option(
    "--score-column", metavar="COLUMN", help="The column of --frequencies with the counts."
)
@click.option("--skip-names", is_flag=True, help="Leave out entries with capitals.")
@click.option("--fold-accents", is_flag=True, help="Treat é as e, in the list and in queries.")
@click.option(
    "--language", metavar="CODE", help="The list's language, such as de. Used to grade its words."
)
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
      ladderdb build scrabble.txt --no-grades
      ladderdb build /usr/share/dict/ngerman --language de
      ladderdb build mots.csv --column mot --fold-accents --db french.db

    A list may be plain text, CSV, .xlsx, JSON, a JavaScript array or a Hunspell .dic, zipped or
    not; - is standard input. An old index stays in place until the new one is whole.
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
        say(f"Words in each vocabulary (--words): {_vocabularies(built)}.")
    if built.offensive_words:
        say(
            f"Offensive: {counted(built.offensive_words, 'word')}. They lose ties between "
            "ladders, and are never in a puzzle or hint."
        )
    if summary.duplicates:
        say(f"Merged {counted(summary.duplicates, 'duplicate')}.")
    for kind in summary.skipped:
        say(_skipped(kind))
    for file in summary.files:
        _say_how_read(file)


def _skipped(kind: "Skipped") -> str:
    examples = ", ".join(quoted(example, 30) for example in kind.examples)
    more = ", ..." if kind.count > len(kind.examples) else ""
    return f"Skipped {counted(kind.count, 'entry', 'entries')} {kind.reason}: {examples}{more}"


def _say_how_read(file: "FileSummary") -> None:
    """Print how a file was read. A plain list of words needs no such line."""
    from ladderdb.inputs.columns import shown

    facts = []
    if file.columns:
        facts.append(f"words from column {listed([shown(name) for name in file.columns])}")
    if file.score_column:
        facts.append(f"scores from column {shown(file.score_column)}")
    if file.titles:
        facts.append(counted(file.titles, "title or header row"))
    if file.comments:
        facts.append(counted(file.comments, "comment"))
    # build() has already printed what was skipped in the word lists.
    skipped = () if file.role == "words" else file.skipped
    if facts or skipped or file.commonest:
        name = file.name if file.role == "words" else f"{file.name} (--{file.role})"
        say(f"Read {name}: {'; '.join([counted(file.entries, 'word'), *facts])}.")
    if file.commonest:
        say(f"  Commonest: {', '.join(file.commonest)}")
    for kind in skipped:
        say(f"  {_skipped(kind)}")


@click.command()
@click.option("--verify", is_flag=True, help="Read the whole index, and fail if it is damaged.")
@options.db_option
@options.json_option
def info(verify: bool, db: str | None, as_json: bool) -> None:
    """Show which index is in use and how it was built.

    \b
      ladderdb info
      ladderdb info --db french.db --verify
    """
    index = options.open_index(db)
    if verify:
        with progress_bar() as progress:
            index.verify(progress=progress)
    about = index.info()
    if as_json:
        keys = about.to_json()
        if verify:
            keys["verified"] = True
        say_json(keys)
        return
    rows = [
        ("Index", f"{about.path} ({_size(about)})"),
        ("Contents", _contents(about)),
        ("Vocabularies", _vocabularies(about)),
    ]
    for source in about.sources:
        label = "Source" if source.role == "words" else source.role.title()
        words = counted(source.entries, "word")
        rows.append((label, f"{source.name} ({words}, SHA-256 {source.sha256[:16]})"))
    chosen = [_option(name, value) for name, value in about.options.items() if value]
    rows += [
        ("Moves", ", ".join(["change a letter", *about.moves])),
        ("Options", "; ".join(chosen) or "none"),
        ("Fingerprint", about.fingerprint),
        ("Format", f"{about.format_version}, built by ladderdb {about.built_with}"),
    ]
    if verify:
        rows.append(("Verified", "no damage found"))
    for label, value in rows:
        say(printable(f"{label:<14}{value}"))


@click.command()
@_moves_option
@click.option("--db", type=PATH, help="The index. Default: $LADDERDB_DB, else ./ladder.db.")
@options.json_option
def upgrade(moves: bool, db: str | None, as_json: bool) -> None:
    """Upgrade an older index, for --words familiar and --allow.

    \b
      ladderdb upgrade
      ladderdb upgrade --db french.db

    It needs no word lists, and keeps every word. The old index stays until the new one is whole.
    """
    from ladderdb.migrate.indexes import upgrade_index

    path = build_path(db)
    with Index(path) as index:
        before = index.info()
    with progress_bar() as progress:
        after = upgrade_index(path, moves=moves, progress=progress)
    if as_json:
        say_json({**after.to_json(), "upgraded": after != before})
    elif after == before:
        say(f"{printable(path)} is already up to date, in format {after.format_version}.")
    else:
        say(f"Upgraded {printable(path)} to format {after.format_version}, {_size(after)}.")
        say(f"Words in each vocabulary (--words): {_vocabularies(after)}.")


def _option(name: str, value: object) -> str:
    label = name.replace("_", " ")
    if value is True:
        return label
    if isinstance(value, list):
        return f"{label} {', '.join(map(str, value))}"
    return f"{label} {value}"


def _contents(about: "IndexInfo") -> str:
    shortest, longest = min(about.lengths), max(about.lengths)
    lengths = counted(longest, "letter")
    if shortest < longest:
        lengths = f"{shortest} to {lengths}"
    return f"{counted(about.words, 'word')} of {lengths}"


def _vocabularies(about: "IndexInfo") -> str:
    sizes = {
        "children": about.children_words,
        "familiar": about.familiar_words,
        "everyday": about.everyday_words,
        "standard": about.standard_words,
        "all": about.words,
    }
    return ", ".join(f"{name} {size:,}" for name, size in sizes.items() if size is not None)


def _size(about: "IndexInfo") -> str:
    return f"{about.bytes / 1e6:,.1f} MB" if about.bytes >= 1e6 else f"{about.bytes / 1e3:.0f} kB"
