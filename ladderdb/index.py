"""The public API: ``Index``, with a method for each kind of query.

Each method imports its feature when first called, so that solving loads nothing else. The options
``words``, ``allow`` and ``plainest`` are passed on to the rest of the package as one ``Rules``.
``@reports_damage`` turns an error that a corrupt index causes into an ``IndexFileError``.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Self, Unpack

from ladderdb.arguments import StrPath, number, path_text, several, whole_number
from ladderdb.location import open_builtin, open_reader
from ladderdb.puzzles.keywords import PUZZLE_KEYWORDS, SHEET_KEYWORDS, SITE_KEYWORDS, takes
from ladderdb.reporting import Note, Progress, ignore
from ladderdb.solve.lookup import rules_of, spelt
from ladderdb.storage.damage import reports_damage
from ladderdb.words.alphabet import is_word

if TYPE_CHECKING:
    from ladderdb.batch.files import BadLine, BatchFormat, BatchSummary
    from ladderdb.build.info import IndexInfo
    from ladderdb.check.marking import MarkedFile
    from ladderdb.check.verdicts import Verdict
    from ladderdb.game.site import SiteSummary
    from ladderdb.inputs.source import Source
    from ladderdb.puzzles.options import PuzzleOptions, SetOptions, SheetOptions, SiteOptions
    from ladderdb.puzzles.results import PuzzleSet, Vetting
    from ladderdb.records.hardest import HardestPair
    from ladderdb.records.longest import LongestLadder
    from ladderdb.records.tables import Edge, LengthStats, WordRow
    from ladderdb.solve.definitions import Definition
    from ladderdb.solve.hints import Hint
    from ladderdb.solve.solution import Solution
    from ladderdb.words.moves import Allow, Rules
    from ladderdb.words.vocabulary import Vocabulary
    from ladderdb.worksheets.sheets import Worksheet
    from ladderdb.worksheets.spelling import SpellingGiven


class Index:
    """An index, open for reading. One can serve any number of threads.

    It keeps answering from the file that it opened, even after a rebuild replaces that file.
    Words may be given in any letter case. ``words`` names the vocabulary that rungs come from;
    the ends may be any words of the index. ``allow`` names moves besides changing a letter:
    ``"add-remove"``, ``"anagram"`` or both.

    >>> with Index() as index:
    ...     index.solve("cat", "dog").steps
    3

    The examples below are on ``index = Index.builtin()``.
    """

    def __init__(
        self, path: StrPath | None = None, *, note: Note = ignore, progress: Progress = ignore
    ) -> None:
        """Open ``path``, else ``$LADDERDB_DB``, else ``./ladder.db``, else the built-in index."""
        self._reader = open_reader(path, note, progress)

    @classmethod
    def open(
        cls, path: StrPath | None = None, *, note: Note = ignore, progress: Progress = ignore
    ) -> Self:
        """The same as ``Index(path)``."""
        return cls(path, note=note, progress=progress)

    @classmethod
    def builtin(cls, *, note: Note = ignore, progress: Progress = ignore) -> Self:
        """Open the built-in index, building it in the user's cache on first use."""
        # open_builtin() builds the index if need be. Only its path is wanted here.
        with closing(open_builtin(note, progress).database) as database:
            return cls(database.path)

    @property
    def path(self) -> str:
        return self._reader.database.path

    def close(self) -> None:
        self._reader.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Index.open({self.path!r})"

    def __contains__(self, word: str) -> bool:
        word = self.normalise(word)
        return is_word(word) and bool(self._reader.entries([word]))

    @reports_damage
    def __iter__(self) -> Iterator[str]:
        """Yield every word, even a blocked one: by length, and then in code-point order.

        >>> [word for word in index if word.startswith("ladderl")]
        ['ladderlike']
        """
        for length in self._reader.lengths:
            yield from self._reader.unpack(length).words

    def __len__(self) -> int:
        return self._reader.word_count(self._reader.lengths)

    def _rules(self, words: str, allow: Allow = (), plainest: bool = False) -> Rules:
        return rules_of(self._reader, words, allow, plainest)

    @property
    @reports_damage
    def language(self) -> str | None:
        """The index's language code, such as "de", or None if that is not known."""
        return self._reader.language

    def normalise(self, word: str) -> str:
        """Return a word as this index would spell it."""
        return self._reader.alphabet.word(word)

    @reports_damage
    def info(self) -> IndexInfo:
        """Return what the index holds, and how it was built.

        >>> index.info().lengths[4]
        5091
        """
        from ladderdb.build.info import describe

        return describe(self._reader)

    def verify(self, *, progress: Progress = ignore) -> None:
        """Read the whole index, and raise ``IndexFileError`` if it is damaged."""
        from ladderdb.storage.verify import verify

        verify(self._reader, progress)

    @reports_damage
    def solve(
        self,
        start: str,
        end: str,
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
        plainest: bool = False,
        avoid: Iterable[str] = (),
        via: Iterable[str] = (),
        free_ends: bool = False,
        explain: bool = False,
    ) -> Solution:
        """Return a ``Solution`` with the best shortest ladder, and how many are equally short.

        Its ``ladder`` is None if there is no ladder. ``plainest`` avoids rude and unfamiliar rungs,
        even at the cost of more steps. With ``explain``, the result also has a ``plainer`` ladder,
        or an ``explanation`` of why there is no ladder.

        Raises ``UnknownWordError`` if a word is not in the index, and ``DifferentLengthsError`` if
        the words' lengths differ and ``allow`` lacks add-remove.

        >>> index.solve("cold", "warm", avoid=["card"]).ladder
        ('cold', 'cord', 'word', 'ward', 'warm')
        >>> index.solve("cat", "coast", allow="add-remove").steps
        2
        """
        from ladderdb.solve.query import Query

        rules = self._rules(words, allow, plainest)
        query = Query(self._reader, start, end, rules, avoid, via, free_ends)
        solution = query.solve(with_plainer=explain)
        if explain and not solution.ladder:
            from ladderdb.solve.no_ladder import why_not

            return replace(solution, explanation=why_not(query))
        return solution

    @reports_damage
    def ladders(
        self,
        start: str,
        end: str,
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
        plainest: bool = False,
        avoid: Iterable[str] = (),
        via: Iterable[str] = (),
        free_ends: bool = False,
    ) -> Iterator[tuple[str, ...]]:
        """Return every shortest ladder, lazily, best first.

        >>> [ladder[2] for ladder in index.ladders("cold", "warm", words="everyday")]
        ['card', 'word', 'word']
        """
        from ladderdb.solve.query import Query

        rules = self._rules(words, allow, plainest)
        return iter(Query(self._reader, start, end, rules, avoid, via, free_ends).search() or ())

    def fill(
        self,
        slots: str | Iterable[str],
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
        avoid: Iterable[str] = (),
    ) -> Solution:
        """Return the best ladder that fits slots, each a word, a pattern, or ``_`` for any word.

        It need not be a shortest one. ``count`` is None if too many fit to count. Raises
        ``SearchLimitError`` if the search runs into its bound.

        >>> index.fill("cold _ w??d _ _ warm", words="familiar").ladder
        ('cold', 'cord', 'word', 'worn', 'warn', 'warm')
        """
        solution, _ = self.fill_and_list(slots, words=words, allow=allow, avoid=avoid)
        return solution

    @reports_damage
    def fill_and_list(
        self,
        slots: str | Iterable[str],
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
        avoid: Iterable[str] = (),
    ) -> tuple[Solution, Iterator[tuple[str, ...]]]:
        """Return the best ladder that fits, and an iterator over all of them."""
        from ladderdb.solve.fill import Fill

        return Fill(self._reader, slots, self._rules(words, allow), avoid).solve()

    @reports_damage
    def fillings(
        self,
        slots: str | Iterable[str],
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
        avoid: Iterable[str] = (),
    ) -> Iterator[tuple[str, ...]]:
        """Return every ladder that fits, lazily, best first.

        >>> [ladder[1] for ladder in index.fillings(["cat", "_", "cog"], words="familiar")]
        ['cot']
        """
        from ladderdb.solve.fill import Fill

        return iter(Fill(self._reader, slots, self._rules(words, allow), avoid))

    @reports_damage
    def solve_many(
        self,
        pairs: Iterable[tuple[str, str]],
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
        plainest: bool = False,
    ) -> Iterator[Solution]:
        """Return a solution for each pair, in order, lazily.

        A bad pair gets a status, not an exception.

        It finds the same ladders as ``solve``, much faster, but does not count ties.

        >>> [found.status for found in index.solve_many([("cat", "dog"), ("cat", "mouse")])]
        ['ok', 'different_lengths']
        """
        from ladderdb.batch.strategies import solve_many

        return solve_many(self._reader, pairs, self._rules(words, allow, plainest))

    @reports_damage
    def solve_file(
        self,
        pairs: StrPath,
        output: StrPath,
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
        plainest: bool = False,
        format: BatchFormat = "ladder",
        encoding: str | None = None,
        bad_line: BadLine = ignore,
        note: Note = ignore,
        progress: Progress = ignore,
    ) -> BatchSummary:
        """Write a ladder for each pair in a file, as ``ladderdb batch`` does.

        ``bad_line(number, message)`` is called for each bad line.

        >>> with open("pairs.txt", "w") as file:
        ...     print("head,tail", file=file)
        >>> index.solve_file("pairs.txt", "ladders.txt")
        BatchSummary(solved=1, no_ladder=0, bad=0)
        """
        from ladderdb.batch.files import solve_file

        source = _streaming_source(pairs, encoding, note)
        rules = self._rules(words, allow, plainest)
        target = path_text(output)
        return solve_file(self._reader, source, target, rules, format, bad_line, progress)

    @reports_damage
    def check(
        self, ladder: str | Iterable[str], *, words: Vocabulary | None = None, allow: Allow = ()
    ) -> Verdict:
        """Judge a ladder, given as words or as one line of text.

        Any word is accepted, and par is that of ``solve``, unless ``words`` sets both.

        >>> index.check("cat cot dog").problem.message
        'cot to dog changes 2 letters, not one.'
        """
        from ladderdb.check.verdicts import check

        return check(
            self._reader, ladder, self._rules(words or "standard", allow), any_word=not words
        )

    @reports_damage
    def check_file(
        self,
        path: StrPath,
        *,
        words: Vocabulary | None = None,
        allow: Allow = (),
        encoding: str | None = None,
        note: Note = ignore,
    ) -> Iterator[Verdict]:
        """Judge each ladder in a file, lazily, as ``check`` does. Each verdict has its ``line``."""
        from ladderdb.check.verdicts import check_file

        source = _streaming_source(path, encoding, note)
        return check_file(
            self._reader, source, self._rules(words or "standard", allow), any_word=not words
        )

    @reports_damage
    def mark(
        self,
        pairs: StrPath,
        files: StrPath | Iterable[StrPath],
        *,
        words: Vocabulary | None = None,
        allow: Allow = (),
        exact: bool = False,
        encoding: str | None = None,
        note: Note = ignore,
    ) -> tuple[MarkedFile, ...]:
        """Mark files of answers against a file of pairs. One that cannot be read has an ``error``.

        With ``exact``, a file must be in the format of ``batch``, line for line.

        >>> for name, text in (("pairs.txt", "cat,dog\\nread,head"), ("ann.txt", "read,head")):
        ...     with open(name, "w") as file:
        ...         print(text, file=file)
        >>> [mark.verdict for mark in index.mark("pairs.txt", "ann.txt")[0].lines]
        ['missing', 'correct']
        """
        from ladderdb.check.marking import Marker

        rules = self._rules(words or "standard", allow)
        marker = Marker(
            self._reader, rules, not words, _streaming_source(pairs, encoding, note), note
        )
        paths: list[StrPath] = several(files)
        return tuple(marker.mark(_streaming_source(path, encoding, note), exact) for path in paths)

    @reports_damage
    def hint(
        self,
        current: str,
        end: str,
        *,
        earlier: Iterable[str] = (),
        used: Iterable[str] = (),
        words: Vocabulary = "standard",
        allow: Allow = (),
        plainest: bool = False,
    ) -> Hint:
        """Return the steps left and the best next words, by ladders without used or offensive
        words.

        ``earlier`` is the player's ladder before ``current``, and ``used`` is more words to avoid.

        >>> index.hint("cord", "warm", used=["cold", "card"])
        Hint(steps=3, words=('word', 'corm'))
        """
        from ladderdb.solve.hints import hint

        rules = self._rules(words, allow, plainest)
        return hint(self._reader, earlier, current, end, rules, used)

    @reports_damage
    def neighbours(
        self, word: str, *, words: Vocabulary = "standard", allow: Allow = ()
    ) -> tuple[str, ...]:
        """Return the words one step from a word, commonest first.

        >>> index.neighbours("acre")
        ('ache', 'acne', 'acme')
        """
        from ladderdb.solve.word_finder import neighbours

        return neighbours(self._reader, word, self._rules(words, allow))

    @reports_damage
    def find(
        self, pattern: str, *, words: Vocabulary = "standard", limit: int | None = None
    ) -> tuple[str, ...]:
        """Return the words that fit a pattern, commonest first.

        ``?``, ``_`` or ``.`` is any letter.

        >>> index.find("w?rm")
        ('warm', 'worm')
        """
        from ladderdb.solve.word_finder import Pattern

        scope = self._rules(words).scope
        if limit is not None:
            limit = max(whole_number("The limit", limit), 0)
        return Pattern(self._reader, pattern).words(scope, limit)

    @reports_damage
    def count(self, pattern: str, *, words: Vocabulary = "standard") -> int:
        """Return how many words fit a pattern.

        >>> index.count("w?rm")
        2
        """
        from ladderdb.solve.word_finder import Pattern

        return Pattern(self._reader, pattern).count(self._rules(words).scope)

    @reports_damage
    def unfamiliar(self, ladder: str | Iterable[str]) -> tuple[str, ...]:
        """Return the rungs of any ladder that few people know, if the index knows.

        >>> index.unfamiliar(["shyer", "shier", "shirr", "shire", "shore"])
        ('shier', 'shirr', 'shire')
        """
        from ladderdb.solve.query import unfamiliar_rungs

        words = ladder.replace(",", " ").split() if isinstance(ladder, str) else ladder
        return unfamiliar_rungs(self._reader, spelt(self._reader, words))

    @reports_damage
    def suggest(
        self, word: str, *, length: int | None = None, words: Vocabulary = "unblocked"
    ) -> tuple[str, ...]:
        """Return the words that a slip was likeliest meant to be, of one length if given.

        >>> index.suggest("blak", length=5)[0]
        'black'
        """
        from ladderdb.solve.lookup import require_compatible_words
        from ladderdb.solve.suggestions import suggestions

        word = self.normalise(word)
        require_compatible_words([word])
        return tuple(suggestions(self._reader, word, self._rules(words).scope, length))

    def define(self, word: str) -> Definition:
        """Return what a word means, whether or not it is in the index, if that is an English one.

        >>> index.define("geese").definitions[0][:15]
        'plural of goose'
        """
        from ladderdb.solve.definitions import define

        return define(self._reader, self.normalise(word))

    @reports_damage
    def stats(
        self,
        lengths: int | Iterable[int] | None = None,
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
        progress: Progress = ignore,
    ) -> tuple[LengthStats, ...]:
        """Return the counts for one word length, for several, or for all.

        >>> [(row.words, row.largest) for row in index.stats(3, words="everyday")]
        [(493, 482)]
        """
        from ladderdb.records.tables import stats

        return stats(self._reader, lengths, self._rules(words, allow), progress)

    @reports_damage
    def edges(
        self,
        lengths: int | Iterable[int] | None = None,
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
    ) -> Iterator[Edge]:
        """Return each pair of neighbours once, lazily: the rows of ``ladderdb export edges``.

        >>> next(index.edges(4, words="everyday"))
        Edge(source='able', target='ably', move='change')
        """
        from ladderdb.records.tables import edges

        return edges(self._reader, lengths, self._rules(words, allow))

    @reports_damage
    def word_rows(
        self,
        lengths: int | Iterable[int] | None = None,
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
    ) -> Iterator[WordRow]:
        """Return each word with its number of neighbours, lazily: the rows of ``ladderdb export
        words``.

        >>> [row.neighbours for row in index.word_rows(4) if row.word == "acre"]
        [3]
        """
        from ladderdb.records.tables import word_rows

        return word_rows(self._reader, lengths, self._rules(words, allow))

    @reports_damage
    def hardest(
        self,
        lengths: int | Iterable[int] | None = None,
        *,
        words: Vocabulary = "standard",
        allow: Allow = (),
        progress: Progress = ignore,
    ) -> tuple[HardestPair, ...]:
        """For each word length, two words of the vocabulary with the highest par of any.

        >>> [pair.steps for pair in index.hardest([3, 4])]
        [10, 18]
        """
        from ladderdb.records.hardest import hardest

        return hardest(self._reader, lengths, self._rules(words, allow), progress)

    @reports_damage
    def longest(
        self,
        start: str,
        end: str,
        *,
        words: Vocabulary = "standard",
        seconds: float = 10,
        seed: int = 0,
        progress: Progress = ignore,
    ) -> LongestLadder:
        """Return the longest ladder found in the time, with a bound.

        Ctrl-C returns the best so far.

        >>> found = index.longest("ache", "acne")
        >>> found.steps, found.proven
        (3, True)
        """
        from ladderdb.records.longest import longest
        from ladderdb.solve.query import Query

        query = Query(self._reader, start, end, self._rules(words))
        return longest(query, seconds, seed, progress)

    @takes(PUZZLE_KEYWORDS)
    @reports_damage
    def puzzles(
        self,
        count: int = 1,
        *,
        seconds: float | None = None,
        vet: bool = False,
        **options: Unpack[PuzzleOptions],
    ) -> PuzzleSet:
        """Return puzzles, or as many as there are. The options are those of ``ladderdb puzzle``.

        ``exclude`` and ``pairs`` are pairs, or files of them, and ``clues`` is a mapping or a file.
        ``ladders`` is a file, a site's folder, a set of puzzles, or ladders as words. ``steps`` is
        a number, a range, or (fewest, most). A limit of ``seconds`` may cut the set short, but
        never alters it. With ``vet``, two fixed ends also get their ``vetting``.

        >>> [(p.steps, len(p.clues)) for p in index.puzzles(2, steps=5).puzzles]
        [(5, 4), (5, 4)]
        >>> index.puzzles(pairs=[("cat", "dog")]).puzzles[0].ladder
        ('cat', 'cot', 'dot', 'dog')
        """
        from ladderdb.puzzles.orders import note_unused_count, read_order
        from ladderdb.puzzles.sets import make_puzzles
        from ladderdb.puzzles.vetting import vet_ends

        _read_any_site(options)
        order = read_order(self._reader, count, options)
        if count != 1:
            note_unused_count(order, count)
        limit = None if seconds is None else number("The time limit", seconds)
        made = make_puzzles(self._reader, order, limit)
        if vet and len(order.fixed) == 2:
            return replace(made, vetting=vet_ends(self._reader, order))
        return made

    @reports_damage
    def vet(self, start: str, end: str) -> Vetting:
        """Return whether a setter's own pair makes a fair puzzle.

        >>> index.vet("black", "white").message
        'Not fair: familiar words need 8 steps, but rarer words need only 7.'
        """
        from ladderdb.puzzles.orders import read_order
        from ladderdb.puzzles.vetting import vet_ends

        start, end = spelt(self._reader, (start, end))
        return vet_ends(self._reader, read_order(self._reader, 1, {"start": start, "end": end}))

    @takes(SHEET_KEYWORDS)
    @reports_damage
    def worksheet(
        self,
        count: int | None = None,
        *,
        spelling: SpellingGiven | None = None,
        swap: int | None = None,
        **options: Unpack[SheetOptions],
    ) -> Worksheet:
        """Return what ``ladderdb worksheet`` makes. ``spelling`` is words, or a file of them.

        Unless ``allow`` is given, the sheet uses whatever moves the teacher's words need. ``swap``
        is the number of a ladder, from 1, to be replaced by another. ``wording`` is the language of
        its instructions. The other options are those of ``puzzles``.

        >>> sheet = index.worksheet(spelling=["night", "light", "sight"], seed=1)
        >>> len(sheet.puzzles), sheet.unplaced, sheet.to_html()[:15]
        (1, (), '<!doctype html>')
        """
        from ladderdb.worksheets.sheets import make_worksheet

        _read_any_site(options)
        return make_worksheet(self._reader, count, spelling, swap, options)


def _read_any_site(options: SetOptions) -> None:
    """If ``ladders`` names a site's folder, put the site's days in its place."""
    ladders = options.get("ladders")
    if isinstance(ladders, str | os.PathLike) and os.path.isdir(ladders):
        from ladderdb.game.record import ladders_of_site

        options["ladders"] = ladders_of_site(path_text(ladders))


def _streaming_source(path: StrPath, encoding: str | None, note: Note) -> Source:
    """Return a file of pairs or ladders. As plain text it is streamed, with no size limit."""
    from ladderdb.inputs.source import Source

    return Source(path, encoding, note, limit=None, applicable_options=["--encoding"])


@takes(SITE_KEYWORDS)
@reports_damage
def export_site(
    index: Index, folder: StrPath, *, fresh: bool = False, **options: Unpack[SiteOptions]
) -> SiteSummary:
    """Write the daily game, as ``ladderdb site`` does. It takes the options of ``Index.puzzles``.

    A site that is there already keeps its days, and any option that is not given, unless the
    export is ``fresh``. An index that cannot play those days is refused.

    >>> export_site(index, "site", days=7, length=3, seed=1).puzzles
    7
    >>> export_site(index, "site", days=14).changed
    0
    """
    from ladderdb.game.site import export

    _read_any_site(options)
    return export(index._reader, folder, fresh, options)
