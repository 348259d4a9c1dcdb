"""What a step is: the moves that turn one word into the next.

A move sorts words into buckets, and two words are one step apart when they share one. The searches
know nothing else about spelling. ``graph/buckets.py`` finds the same buckets for millions of words.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from ladderdb.arguments import several
from ladderdb.errors import QueryError
from ladderdb.reporting import counted, listed, quoted
from ladderdb.words.alphabet import letters
from ladderdb.words.vocabulary import Scope

WILDCARD = "_"
_EXTRAS = {"add-remove": "adds or removes one", "anagram": "rearranges the letters"}

Pair = tuple[str, str]
Ladder = tuple[str, ...]
Bucket = Sequence[str]
Allow = str | Iterable[str]
"""Names of moves besides changing a letter: several, or joined by commas."""


class Step(NamedTuple):
    """One step: a change, add or remove of a letter at a position, or a rearrange.

    ``position`` counts from 0, in the longer of the two words.
    """

    move: str
    position: int | None = None
    letter: str | None = None


class Moves:
    """The moves that a ladder may use: changing a letter, and any ``extras``. Each is one step."""

    def __init__(self, *extras: str) -> None:
        self.extras = extras
        self.spans_lengths = "add-remove" in extras
        self.rearranges = "anagram" in extras

    def buckets(self, words: Collection[str]) -> list[Bucket]:
        """Return the groups of two or more of these words in which any two are a step apart.

        No two words share more than one, or their step would count twice. So adding a letter makes
        a bucket of two: bet and beet share that, and not both b_et and be_t.
        """
        by_pattern: dict[str, list[str]] = {}
        for word in words:
            for pattern in _patterns(word):
                by_pattern.setdefault(pattern, []).append(word)
        found: list[Bucket] = list(by_pattern.values())
        if self.spans_lengths:
            known = set(words)
            found += [(shorter, word) for word in words for shorter in shortened(word) & known]
        if self.rearranges:
            by_letters: dict[tuple[str, ...], list[str]] = {}
            for word in words:
                by_letters.setdefault(tuple(sorted(letters(word))), []).append(word)
            found += by_letters.values()
        return [bucket for bucket in found if len(bucket) > 1]

    def step(self, before: str, after: str) -> Step | None:
        """Return how one word is turned into the other, if these moves can do it."""
        growth = size(after) - size(before)
        if growth == 0:
            changed = differences(before, after)
            if len(changed) == 1:
                return Step("change", changed[0], letters(after)[changed[0]])
            if self.rearranges and changed and sorted(letters(before)) == sorted(letters(after)):
                return Step("rearrange")
        elif self.spans_lengths and growth == 1 and before in shortened(after):
            return Step("add", *_extra_letter(before, after))
        elif self.spans_lengths and growth == -1 and after in shortened(before):
            return Step("remove", *_extra_letter(after, before))
        return None

    def could_join(self, start: str, end: str) -> bool:
        """Return whether there would be a ladder if every string were a word."""
        return self.spans_lengths or size(start) == size(end)

    def distance(self, start: str, end: str) -> int:
        """Return the steps that a ladder would take if every string were a word."""
        first, second = letters(start), letters(end)
        steps = (
            _edit_distance(first, second) if self.spans_lengths else len(differences(start, end))
        )
        if self.rearranges:
            # One step puts the shared letters in order, and each other letter takes a step.
            shared = sum(min(first.count(letter), second.count(letter)) for letter in set(first))
            steps = min(steps, 1 + max(len(first), len(second)) - shared)
        return steps

    def fault(self, before: str, after: str) -> str | None:
        """Return why one word cannot follow the other, if it cannot."""
        if self.step(before, after):
            return None
        rule = ""
        if self.extras:
            moves = ["changes one letter", *(_EXTRAS[name] for name in self.extras)]
            rule = f" A step {listed(moves, 'or')}."
        growth = size(after) - size(before)
        if growth == 0:
            changed = len(differences(before, after))
            amount = f"{changed} letters" if changed else "no letter"
            return f"{before} to {after} changes {amount}, not one.{rule}"
        if not self.spans_lengths:
            has = counted(size(after), "letter")
            return f"{quoted(after)} has {has}, not {size(before)}.{rule}"
        does = "adds" if growth > 0 else "removes"
        if abs(growth) == 1:
            return f"{before} to {after} {does} 1 letter and alters others.{rule}"
        return f"{before} to {after} {does} {abs(growth):,} letters, not one.{rule}"

    def steps(self, ladder: Sequence[str]) -> list[Step | None]:
        """Return the step that led to each word. The first has none."""
        return [None, *map(self.step, ladder, ladder[1:])]

    def spelt_out(self, ladder: Sequence[str]) -> Iterator[list[tuple[str, bool]]]:
        """Yield each word's letters, each with whether the step to that word brought it in."""
        for word, step in zip(ladder, self.steps(ladder), strict=True):
            new = step.position if step and step.move != "remove" else None
            yield [(letter, at == new) for at, letter in enumerate(letters(word))]


CLASSIC = Moves()
EVERY_MOVE = Moves(*_EXTRAS)
MOVE_SETS = {m.extras: m for m in (CLASSIC, Moves("add-remove"), Moves("anagram"), EVERY_MOVE)}


def moves_of(allow: Allow | None) -> Moves:
    names: set[str] = set()
    for item in several(allow or ()):
        names.update(str(item).lower().replace(",", " ").split())
    names.discard("none")
    if unknown := names.difference(EVERY_MOVE.extras):
        name = quoted(min(unknown), 30)
        raise QueryError(f"The moves to allow are add-remove and anagram, not {name}.")
    return MOVE_SETS[tuple(sorted(names))]


def size(word: str) -> int:
    return len(letters(word))


def differences(first: str, second: str) -> list[int]:
    """Return the positions, from 0, at which two words of one length differ."""
    pairs = zip(letters(first), letters(second), strict=True)
    return [position for position, (old, new) in enumerate(pairs) if old != new]


def patterns_at(words: Sequence[str], at: int) -> list[str]:
    """Return the name of each word's bucket for changing one letter: ``c_ld`` for cold and 1."""
    if "".join(words).isalpha():
        return [f"{word[:at]}{WILDCARD}{word[at + 1 :]}" for word in words]
    return ["".join([*parts[:at], WILDCARD, *parts[at + 1 :]]) for parts in map(letters, words)]


def _extra_letter(shorter: str, longer: str) -> tuple[int, str]:
    """Return the position and the letter that one word has and the other lacks."""
    parts = letters(longer)
    for position, letter in enumerate(letters(shorter)):
        if parts[position] != letter:
            return position, parts[position]
    return len(parts) - 1, parts[-1]


def _edit_distance(first: Sequence[str], second: Sequence[str]) -> int:
    """Return Levenshtein's distance.

    A row is how far a beginning of one is from each of the other.
    """
    row = list(range(len(second) + 1))
    for count, old in enumerate(first, 1):
        above, row = row, [count]
        for at, new in enumerate(second):
            changing = above[at] if old == new else above[at] + 1
            removing, adding = above[at + 1] + 1, row[at] + 1
            row.append(min(changing, removing, adding))
    return row[-1]


def _patterns(word: str) -> list[str]:
    if word.isalpha():
        return [f"{word[:i]}{WILDCARD}{word[i + 1 :]}" for i in range(len(word))]
    return [patterns_at([word], i)[0] for i in range(size(word))]


def substitutions(word: str, alphabet: Collection[str]) -> set[str]:
    """Return every string that has one of the word's letters replaced by one of these."""
    return _with_a_letter(word, alphabet, removed=1)


def insertions(word: str, alphabet: Collection[str]) -> set[str]:
    """Return every string that has one of these letters added to the word."""
    return _with_a_letter(word, alphabet, removed=0)


def _with_a_letter(word: str, alphabet: Collection[str], removed: int) -> set[str]:
    parts = letters(word)
    found: set[str] = set()
    for at in range(len(parts) + 1 - removed):
        before, after = "".join(parts[:at]), "".join(parts[at + removed :])
        found.update([before + letter + after for letter in alphabet])
    # A letter that ends in a virama can fuse with the next, which makes a shorter word.
    return {other for other in found if size(other) == len(parts) + 1 - removed}


def shortened(word: str) -> set[str]:
    """Return every string that lacks one of the word's letters."""
    if word.isalpha():
        return {word[:i] + word[i + 1 :] for i in range(len(word))}
    parts = letters(word)
    found = {"".join([*parts[:i], *parts[i + 1 :]]) for i in range(len(parts))}
    return {shorter for shorter in found if size(shorter) == len(parts) - 1}


class Rules(NamedTuple):
    """Which words may be rungs, which moves are steps, and whether plainest beats shortest."""

    scope: Scope
    moves: Moves = CLASSIC
    plain: bool = False

    def within(self, scope: Scope) -> "Rules":
        return Rules(scope, self.moves, self.plain)
