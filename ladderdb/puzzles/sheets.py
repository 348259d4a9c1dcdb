"""The classroom worksheet: ladders of easy words, with a clue for each rung."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ladderdb.errors import InputFileError, QueryError
from ladderdb.inputs.source import Source, StrPath
from ladderdb.inputs.wordlist import Tally, read_word_list
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.making import make_puzzles
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Puzzle
from ladderdb.puzzles.setter import Setter
from ladderdb.puzzles.walks import Ladder, Walker
from ladderdb.reporting import Note, counted, listed, quoted
from ladderdb.solve.lookup import rules_of, spelt
from ladderdb.solve.word_finder import Pattern
from ladderdb.storage.reader import Reader
from ladderdb.words import clues
from ladderdb.words.alphabet import is_word
from ladderdb.words.moves import EVERY_MOVE, Allow, size
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import BLOCKED, SCOPES, Vocabulary

LADDERS = 6
MOST_LADDERS = 200
_STEPS = range(4, 6)


@dataclass(frozen=True)
class Worksheet:
    """``spelling`` is the words that were to be worked in, and ``unplaced`` those that were not.

    ``shortfall`` says what is missing from the sheet, if anything is.
    """

    title: str
    puzzles: tuple[Puzzle, ...]
    seed: int
    words: Vocabulary
    spelling: tuple[str, ...] = ()
    unplaced: tuple[str, ...] = ()
    shortfall: str | None = None

    def to_json(self) -> dict[str, Any]:
        """The object that ``ladderdb worksheet --format json`` prints."""
        return {
            "title": self.title,
            "puzzles": [puzzle.to_json() for puzzle in self.puzzles],
            "seed": self.seed,
            "words": self.words,
            "spelling": list(self.spelling),
            "unplaced": list(self.unplaced),
            **({"message": self.shortfall} if self.shortfall else {}),
        }

    def to_html(self) -> str:
        """One self-contained page to print, with the key on a page of its own."""
        from ladderdb.puzzles.printing import with_clues

        return with_clues(self.title, self.puzzles, self.spelling, self.unplaced)


def read_spelling(reader: Reader, given: StrPath | Iterable[str], note: Note) -> list[str]:
    """A week's words, with any that cannot be in a ladder, such as "can't"."""
    if not isinstance(given, str | os.PathLike):
        return list(dict.fromkeys(spelt(reader, given)))
    source, tally = Source(given, note=note, is_list=True), Tally()
    words, _ = read_word_list(source, reader.alphabet, tally)
    if not words:
        raise InputFileError(f"There are no usable words in {source.name} (--spelling).")
    for why, count in tally.counts.items():
        examples = listed([quoted(entry, 30) for entry in tally.examples[why]])
        note(f"Could not place {counted(count, 'entry', 'entries')} {why}, such as {examples}.")
    return list(dict.fromkeys(words))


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
    easiest = order.words or next(name for name in SCOPES if name in reader.vocabularies)
    needs_moves = spelling or any(size(start) != size(end) for start, end in order.pairs or ())
    if allow is None:
        allow = EVERY_MOVE.extras if needs_moves and reader.has_moves else ()
    rules = rules_of(reader, easiest, allow)
    steps = (
        order.steps
        if order.steps or order.pairs is not None
        else range(3, 6)
        if order.related
        else _STEPS
    )
    count = LADDERS if count is None and spelling is None else count
    chosen, order = order.words, replace(order, words=easiest, allow=allow, steps=steps)
    order = replace(order, count=1 if count is None else count).checked()
    sheet = Worksheet(str(title), (), order.seed, rules.scope.name)
    if order.related or order.pairs is not None:
        made = make_puzzles(reader, order, cluebook)
        if made.shortfall and order.pairs and not chosen and easiest == "children":
            harder = make_puzzles(reader, replace(order, words="familiar"), cluebook)
            easy = {(puzzle.start, puzzle.end): puzzle for puzzle in made.puzzles}
            made = replace(
                harder, puzzles=tuple(easy.get((p.start, p.end), p) for p in harder.puzzles)
            )
        return replace(sheet, puzzles=made.puzzles, words=made.words, shortfall=made.shortfall)

    # A spelling word may need a harder word beside it, which is better than leaving it out.
    widen = spelling and not chosen and easiest == "children"
    setter = Setter(reader, rules.within(SCOPES["familiar"]) if widen else rules, cluebook)
    entries = reader.entries(list(filter(is_word, spelling or ())))
    usable = [
        w for w in spelling or () if is_word(w) and (w not in entries or entries[w].tier != BLOCKED)
    ]
    walker = Walker(reader, setter.rules, rules.scope, cluebook, order.seed, usable)
    ladders = _walk(
        walker, sorted(usable, key=lambda word: (len(walker.near(word)), word)), order, count
    )
    if count and len(ladders) < count:
        ladders += _walk(
            walker, _seeds(setter, rules, walker, order), order, count - len(ladders), True
        )
    ladders.sort(key=lambda ladder: (max(map(size, ladder)), len(ladder), ladder))
    known = reader.entries({word for ladder in ladders for word in (ladder[0], ladder[-1])})
    puzzles = tuple(
        setter.puzzle(x, setter.ladders(x[0], x[-1]) if {x[0], x[-1]} <= known.keys() else None)
        for x in ladders
    )
    unplaced = tuple(word for word in spelling or () if word not in walker.used)
    shortfall = (
        f"Could not place {listed([quoted(word, 30) for word in unplaced])}." if unplaced else None
    )
    if count and len(puzzles) < count:
        shortfall = (
            f"{shortfall or ''} Found only {len(puzzles)} of {counted(count, 'ladder')}.".strip()
        )
    return replace(
        sheet,
        puzzles=puzzles,
        spelling=tuple(spelling or ()),
        unplaced=unplaced,
        shortfall=shortfall,
    )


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


def _seeds(setter: Setter, rules: Rules, walker: Walker, order: Order) -> list[str]:
    """Words to grow ladders from, the best clued first."""
    reader, cluebook = setter.reader, setter.cluebook
    lengths = (
        [order.length]
        if order.length
        else [n for n in (3, 4) if n in reader.lengths] or list(reader.lengths)[:1]
    )
    words = [
        word
        for n in lengths
        for word in Pattern(reader, "?" * n).words(rules.scope.unblocked(), 2000)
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
