"""Build an index from word lists."""

import json
import os
import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import groupby

from ladderdb._version import __version__
from ladderdb.arguments import StrPath, several, string, whole_number, word_lengths
from ladderdb.build.grades import Grades, levels_by_rank
from ladderdb.build.info import BuildSummary, describe_file, skipped_in
from ladderdb.build.languages import levels_in_language
from ladderdb.build.lists import Lists, Paths, each_path
from ladderdb.errors import InputFileError, OutputFileError, QueryError
from ladderdb.graph.lexicon import Graded
from ladderdb.reporting import Note, Progress, ignore, listed, printable, quoted, reason
from ladderdb.storage.connection import build_path, is_index
from ladderdb.storage.description import Description
from ladderdb.storage.reader import BUILTIN_SOURCE
from ladderdb.storage.writer import new_index, write_rows
from ladderdb.words import builtin
from ladderdb.words.alphabet import Alphabet
from ladderdb.words.moves import size

# How far the progress bar is when all rows are written. Creating SQLite's indexes takes the rest.
_SHARE_BEFORE_FINISHING = 0.85
_SHORT_CODES = {"tur": "tr", "aze": "az", "eng": "en", "deu": "de", "fra": "fr", "spa": "es"}


def build_index(
    wordlists: StrPath | Iterable[StrPath] = (),
    path: StrPath | None = None,
    *,
    words: Iterable[str] | None = None,
    everyday: Paths = None,
    block: Paths = None,
    frequencies: Paths = None,
    commonest: int | None = None,
    grades: bool = True,
    moves: bool = True,
    lengths: int | Iterable[int] | None = None,
    encoding: str | None = None,
    columns: str | int | Sequence[str | int] = (),
    score_column: str | int | None = None,
    skip_names: bool = False,
    fold_accents: bool = False,
    language: str | None = None,
    note: Note = ignore,
    progress: Progress = ignore,
) -> BuildSummary:
    """Build an index from word list files. ``"builtin"``, or no list, means the built-in words.

    ``words`` gives words directly, in place of files or as well as them.

    The index replaces ``path`` (else ``$LADDERDB_DB``, else ``ladder.db``) in one step, and only
    when it is whole. The options are those of ``ladderdb build``, and ``grades=False`` and
    ``moves=False`` are its ``--no-grades`` and ``--no-moves``.

    >>> build_index(path="short.db", lengths=range(2, 5)).info.lengths
    {2: 122, 3: 1193, 4: 5091}
    >>> build_index(words=["cat", "cot", "dot", "dog"], path="pets.db").info.words
    4
    """
    target = build_path(path)
    _refuse_to_overwrite(target)
    paths = each_path(wordlists)
    in_memory = None if words is None else [string("A word", word) for word in several(words)]
    if not paths and in_memory is None:
        paths = [BUILTIN_SOURCE]
    named_columns = list(map(str, [columns] if isinstance(columns, str | int) else columns))
    wanted_lengths = None if lengths is None else word_lengths(lengths)
    language = _language_code(language)
    alphabet = Alphabet(language, fold_accents, keeps_enye=language == "es")
    score_paths, everyday_paths = each_path(frequencies), each_path(everyday)
    has_builtin_words = BUILTIN_SOURCE in paths
    has_given_grades = bool(has_builtin_words or score_paths or everyday_paths)
    if has_given_grades and not grades:
        raise QueryError(
            "--no-grades cannot be combined with builtin, --everyday or --frequencies."
        )
    lists = Lists(alphabet, encoding, named_columns, note, progress)
    options: dict[str, object] = {
        "lengths": wanted_lengths,
        "encoding": encoding,
        "columns": named_columns,
        "skip_names": skip_names,
        "fold_accents": fold_accents,
        "language": alphabet.language,
    }
    if commonest is not None:
        options["commonest"] = commonest = whole_number("--commonest", commonest)
        if not score_paths or commonest < 1:
            raise QueryError(
                "--commonest takes a number of words, from 1, and needs --frequencies."
            )
    if score_column is not None:
        options["score_column"] = score_column = str(score_column)
        if not score_paths:
            raise QueryError("--score-column needs --frequencies.")

    with new_index(target) as connection:
        distinct = lists.read_words(paths, in_memory, skip_names)
        scores = lists.read_scores(score_paths, paths, score_column)
        ranked_levels = _ranked_levels(scores, distinct, commonest)
        if not scores:
            advice = "If they are counts, give it to --frequencies too."
            for name in lists.files_with_numbers:
                note(f"Ignored the numbers in {name}. {advice}")
        entries = sum(source.entries for source in lists.sources if source.role == "words")
        duplicates = entries - len(distinct)
        by_length = _by_length(distinct, wanted_lengths, lists)
        # The language is stored, so that queries need not guess it again.
        is_guessed_english = not language and (has_builtin_words or _looks_english(by_length))
        if is_guessed_english:
            language = "en"
        should_grade = grades and bool(language) and not has_given_grades
        if should_grade and language == "en":
            everyday_paths = [BUILTIN_SOURCE]  # English is graded as by --everyday builtin
        elif should_grade:
            progress("Grading the words", None)
            ranked_levels = levels_in_language(distinct, alphabet, note)
            lists.record_wordfreq(ranked_levels)
        if not language:
            # The language might capitalise nouns, as German does, so a capital proves nothing.
            lists.proper_names.clear()
        grader = Grades(lists, everyday_paths, each_path(block), has_builtin_words, ranked_levels)
        del distinct, scores, ranked_levels, lists.user_words  # to free memory

        build = {
            "built_with": __version__,
            "has_everyday": grader.has_everyday,
            "has_moves": bool(moves),
            "language": language,
            "fold_accents": fold_accents,
            "options": json.dumps(options),
            **grader.familiarity.description,
        }
        description = Description(build, [asdict(source) for source in lists.sources])
        write_rows(connection, _graded(by_length, grader, progress), description)

    info = describe_file(target)
    if should_grade and is_guessed_english:
        note(
            "The list is English, so its words are graded: common words win ties between ladders. "
            "See --no-grades."
        )
    elif info.everyday_words == 0:
        note("None of the words is an everyday word. Is --everyday the right list?")
    return BuildSummary(info, duplicates, skipped_in(lists.tally), tuple(lists.files))


def _looks_english(by_length: Mapping[int, list[str]]) -> bool:
    """Return whether the list seems English, judging by its words of about five letters."""
    length = min(by_length, key=lambda each: abs(each - builtin.LANGUAGE_SAMPLE_LENGTH))
    return builtin.looks_english(by_length[length])


def _ranked_levels(
    scores: Mapping[str, float], words: Sequence[str], commonest: int | None
) -> dict[str, int]:
    if not scores:
        return {}
    levels = levels_by_rank(scores, words, commonest)
    if not levels:
        raise InputFileError("None of the words has a number in the --frequencies list.")
    return levels


def _graded(
    by_length: dict[int, list[str]], grades: Grades, progress: Progress
) -> Iterator[tuple[int, Graded]]:
    """Yield (length, graded words), freeing each group after use."""
    total, done = sum(map(len, by_length.values())), 0
    for length in sorted(by_length):
        progress(f"Indexing {length}-letter words", _SHARE_BEFORE_FINISHING * done / total)
        group = sorted(by_length.pop(length))
        done += len(group)
        yield length, grades.of(group)
    progress("Finishing", _SHARE_BEFORE_FINISHING)


def _refuse_to_overwrite(path: str) -> None:
    if not os.path.exists(path):
        return
    try:
        # An empty file has nothing to lose, and is what mktemp leaves.
        harmless = os.path.isfile(path) and (not os.path.getsize(path) or is_index(path))
    except OSError as error:
        raise OutputFileError(f"Cannot replace {printable(path)}: {reason(error)}.") from None
    if not harmless:
        raise OutputFileError(
            f"{printable(path)} exists and is not a ladderdb index, so it was left alone. "
            "Choose another path with --db."
        )


def _language_code(language: str | None) -> str | None:
    if language is None:
        return None
    if not (match := re.fullmatch(r"([a-z]{2,3})([-_]\w+)?", language.lower(), re.ASCII)):
        raise QueryError(f"{quoted(language)} is not a language code such as de.")
    return _SHORT_CODES.get(match[1], match[1])


def _by_length(
    words: Sequence[str], wanted: Container[int] | None, lists: Lists
) -> dict[int, list[str]]:
    """Return the words grouped by their number of letters. Unwanted lengths count as skipped."""
    # size() counts a letter and its combining marks as one. Without marks, len() is far faster.
    size_of = len if all(map(str.isalpha, words)) else size
    groups = {}
    for length, group in groupby(sorted(words, key=size_of), size_of):
        if wanted is None or length in wanted:
            groups[length] = list(group)
        else:
            lists.tally.add("of other lengths (--length)", list(group))
    if not groups:
        names = listed([printable(s.name) for s in lists.sources if s.role == "words"])
        skipped = listed([f"{n:,} {why}" for why, n in lists.tally.counts.most_common()])
        detail = f" (skipped: {skipped})" if skipped else ""
        raise InputFileError(
            f"There are no usable words in {names}{detail}, so nothing was written."
        )
    return groups
