"""The classroom worksheet: ladders of easy words, with a clue for each rung."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from ladderdb.errors import InputFileError, QueryError
from ladderdb.inputs.source import Source, StrPath
from ladderdb.inputs.wordlist import Tally, read_word_list
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.making import make_puzzles
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.setter import Setter
from ladderdb.reporting import Note, counted, listed, quoted
from ladderdb.solve.lookup import rules_of, spelt
from ladderdb.solve.word_finder import Pattern
from ladderdb.storage.reader import Reader
from ladderdb.words import clues
from ladderdb.words.alphabet import is_word
from ladderdb.words.moves import EVERY_MOVE, Allow, size
from ladderdb.words.vocabulary import BLOCKED, Scope, Vocabulary
from ladderdb.worksheets.walks import Ladder, Walker

LADDERS = 6
MOST_LADDERS = 200
_STEPS, _RELATED_STEPS = range(4, 6), range(3, 6)


@dataclass(frozen=True)
class Worksheet:
    """``spelling`` is the words that were to be worked in, and ``unplaced`` those that were not.

    ``shortfall`` says what is missing from the sheet, if anything is. ``harder`` is the words from
    outside its vocabulary that it took to place a spelling word or to join a pair.
    """

    title: str
    puzzles: tuple[Puzzle, ...]
    seed: int
    words: Vocabulary
    spelling: tuple[str, ...] = ()
    unplaced: tuple[str, ...] = ()
    shortfall: str | None = None
    harder: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb worksheet --format json`` prints."""
        return {
            "title": self.title,
            "puzzles": [puzzle.to_json() for puzzle in self.puzzles],
            "seed": self.seed,
            "words": self.words,
            "spelling": list(self.spelling),
            "unplaced": list(self.unplaced),
            "harder": list(self.harder),
            **({"message": self.shortfall} if self.shortfall else {}),
        }

    def to_html(self) -> str:
        """One self-contained page to print, with the key on a page of its own."""
        from ladderdb.worksheets.printing import with_clues

        return with_clues(self.title, self.puzzles, self.spelling, self.unplaced, self.harder)


def read_spelling(reader: Reader, given: StrPath | Iterable[str], note: Note) -> list[str]:
    """A week's words, with any that cannot be in a ladder, such as "can't"."""
    if not isinstance(given, str | os.PathLike):
        return list(dict.fromkeys(spelt(reader, given)))
    # Names are spelling words like any other, so the advice on leaving them out is not passed on.
    source = Source(given, note=lambda said: None if "--skip" in said else note(said), is_list=True)
    words, _ = read_word_list(source, reader.alphabet, tally := Tally(examples_kept=MOST_LADDERS))
    if not words:
        raise InputFileError(f"There are no usable words in {source.name} (--spelling).")
    return list(dict.fromkeys(chain(words, *tally.examples.values())))


def make_worksheet(
    reader: Reader,
    order: Order,
    count: int | None,
    allow: Allow | None,
    spelling: Sequence[str] | None,
    cluebook: Cluebook,
    title: str,
) -> Worksheet:
    """``count`` and ``allow`` are None where they were left to the sheet."""
    if sum([order.related, order.pairs is not None, spelling is not None]) > 1:
        raise QueryError("Give only one of --spelling, --related and --pairs.")
    if max(count or 0, len(spelling or ()), len(order.pairs or ())) > MOST_LADDERS:
        raise QueryError(f"A worksheet holds at most {MOST_LADDERS} ladders or spelling words.")
    needs_moves = spelling or any(size(start) != size(end) for start, end in order.pairs or ())
    if allow is None:
        allow = EVERY_MOVE.extras if needs_moves and reader.has_moves else ()
    easiest = order.words or reader.vocabularies[0]
    # A harder word is better than leaving out what the teacher asked for.
    widen = not order.words and easiest == "children" and bool(spelling or order.pairs)
    usual = None if order.pairs is not None else _RELATED_STEPS if order.related else _STEPS
    count = LADDERS if count is None and spelling is None else count
    order = replace(order, words=easiest, allow=allow, steps=order.steps or usual)
    order = replace(order, count=1 if count is None else count).checked()
    scope, week = order.rules(reader).scope, tuple(spelling or ())

    if order.related or order.pairs is not None:
        puzzles, shortfall = _from_pairs(reader, order, cluebook, widen)
    else:
        setter = Setter(reader, rules_of(reader, "familiar" if widen else easiest, allow), cluebook)
        puzzles = _walked(setter, scope, order, week, count)
        shortfall = None
        if count and len(puzzles) < count:
            shortfall = f"Found only {len(puzzles)} of {counted(count, 'ladder')}."
    used = dict.fromkeys(word for puzzle in puzzles for word in puzzle.ladder)
    if unplaced := tuple(word for word in week if word not in used):
        within = f" in {counted(count, 'ladder')}" if count else ""
        names = listed([quoted(word, 30) for word in unplaced])
        shortfall = f"Could not place {names}{within}. {shortfall or ''}".strip()
    entries, own = reader.entries(used), {*week, *chain(*order.pairs or ())}
    harder = tuple(word for word in used if word not in own and not entries[word].is_in(scope))
    return Worksheet(str(title), puzzles, order.seed, scope.name, week, unplaced, shortfall, harder)


def _from_pairs(
    reader: Reader, order: Order, cluebook: Cluebook, widen: bool
) -> tuple[tuple[Puzzle, ...], str | None]:
    made = make_puzzles(reader, order, cluebook)
    if not (made.shortfall and widen):
        return made.puzzles, made.shortfall
    easy = {(puzzle.start, puzzle.end): puzzle for puzzle in made.puzzles}
    wider = make_puzzles(reader, replace(order, words="familiar"), cluebook)
    return tuple(easy.get((p.start, p.end), p) for p in wider.puzzles), wider.shortfall


def _walked(
    setter: Setter, easy: Scope, order: Order, week: Sequence[str], count: int | None
) -> tuple[Puzzle, ...]:
    """Ladders through the week's words, and then through others to make up the count."""
    reader = setter.reader
    entries = reader.entries(usable := list(filter(is_word, week)))
    usable = [word for word in usable if word not in entries or entries[word].tier != BLOCKED]
    walker = Walker(reader, setter.rules, easy, setter.cluebook, order.seed, usable)
    # The hardest to place go first, unless there is room for only some: then the best connected.
    usable.sort(
        key=lambda w: (
            -len(walker.near(w).intersection(week)) if count else 0,
            len(walker.near(w)),
            w,
        )
    )
    ladders = _walk(walker, usable, order, count)
    if count and len(ladders) < count:
        ladders += _walk(
            walker, _seeds(setter, easy, walker, order), order, count - len(ladders), True
        )
    ladders.sort(key=lambda ladder: (max(map(size, ladder)), len(ladder), ladder))
    free = set(usable) - entries.keys()
    shortest = (None if free & {x[0], x[-1]} else setter.ladders(x[0], x[-1]) for x in ladders)
    return tuple(map(setter.puzzle, ladders, shortest))


def _walk(
    walker: Walker, words: Iterable[str], order: Order, most: int | None, whole: bool = False
) -> list[Ladder]:
    """A ladder through each word that has none yet. A ``whole`` one has the steps asked for."""
    ladders: list[Ladder] = []
    for word in words:
        if len(ladders) == most:
            break
        ladder = None if word in walker.used else walker.ladder_through(word, order.allowed_steps)
        if ladder and (not whole or len(ladder) - 1 in order.allowed_steps):
            ladders.append(ladder)
            walker.used.update(ladder)
    return ladders


def _seeds(setter: Setter, easy: Scope, walker: Walker, order: Order) -> list[str]:
    """Words to grow ladders from, the best clued first."""
    reader, cluebook = setter.reader, setter.cluebook
    lengths = (
        [order.length]
        if order.length
        else [n for n in (3, 4) if n in reader.lengths] or list(reader.lengths)[:1]
    )
    words = [
        word for n in lengths for word in Pattern(reader, "?" * n).words(easy.unblocked(), 2000)
    ]
    words = list(filter(clues.suits_a_class, words)) if cluebook.english else words
    return sorted(
        words,
        key=lambda w: (
            w not in cluebook.own,
            not (cluebook.english and clues.is_base(w)),
            walker.luck(f"seed {w}"),
        ),
    )
