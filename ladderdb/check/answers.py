"""Tie what a student's file holds to the pairs that were set.

A list answers the pair whose ends it has. A statement that there is no ladder answers the pair that
it names, or else the one whose heading is above it, or else the one that is next.
"""

from collections import defaultdict, deque
from collections.abc import Sequence

from ladderdb.check.lines import Item, is_a_ladder, is_step
from ladderdb.check.sentences import names_a_ladder, names_two_ends, says_no_ladder
from ladderdb.words.moves import Moves, Pair

_WORDS_APART = 8  # the most that a heading puts between a pair's start and its end


class Answers:
    """One file's items, sorted by pair.

    ``given`` has each pair's lists, and its claims of no ladder, whose kind is "none". ``unread``
    has the other lines that stand where its answer should be. ``extra`` is ladders for no pair.
    """

    def __init__(self, items: list[Item], pairs: Sequence[Pair], moves: Moves) -> None:
        self.given: dict[Pair, list[Item]] = defaultdict(list)
        self.unread: dict[Pair, list[Item]] = defaultdict(list)
        self.extra: list[Item] = []
        self._pairs, self._moves = pairs, moves
        self._places = {pair: place for place, pair in reversed(list(enumerate(pairs)))}
        self._pairs_by_end = {word: pair for pair in reversed(pairs) for word in pair}
        self._turn = 0  # the place of the pair that is next
        self._headed: Pair | None = None  # named, and not yet answered
        self._last: Pair | None = None  # answered most recently
        self._last_was_headed = False
        self._has_crashed = False  # since a pair was last named, so that the turn is unknown
        self._recent: deque[str] = deque(maxlen=_WORDS_APART)

        items = [part for item in items for part in self._apart(item)]
        self._ladder_forms = {_form(i) for i in items if i.kind == "list" and len(i.words) > 2}
        self._heading_forms = self._find_heading_forms(items)
        for item, after in zip(items, [*items[1:], None], strict=False):
            if item.kind in ("prose", "crash"):
                self._take_sentence(item, after)
            else:
                self._take_list(item, after)

    @property
    def _due(self) -> Pair | None:
        return self._pairs[self._turn] if self._turn < len(self._pairs) else None

    def _apart(self, item: Item) -> list[Item]:
        """Part a column of answers that are one word each, which equal ends have."""
        if " / " in item.text and all((word, word) in self._places for word in item.words):
            return [item._replace(line=item.line + n, words=[w]) for n, w in enumerate(item.words)]
        return [item]

    def _find_heading_forms(self, items: list[Item]) -> set[tuple[str, str]]:
        """Return the forms in which this file writes two ends that can only be a heading."""
        forms, answered_later = set(), set()
        for item in reversed(items):
            if item.kind == "list" and len(item.words) > 2:
                answered_later.add(item.ends)
            elif item.kind in ("list", "heading") and item.ends in self._places:
                may_answer = item.is_pair_alone or _form(item) in self._ladder_forms
                if item.ends in answered_later or not (may_answer or self._has_a_step(item)):
                    forms.add(_form(item))
        return forms

    def _take_list(self, item: Item, after: Item | None) -> None:
        pair = self._pair_of(item)
        if pair and len(item.words) == 2 and self._is_heading(item, pair, after):
            self._head(pair, item)
        elif pair:
            self._answer(pair, item)
        elif is_a_ladder(item, self._moves):
            self.extra.append(item)
        else:
            self._take_sentence(item._replace(kind="prose"), after)

    def _pair_of(self, item: Item) -> Pair | None:
        """Return the pair that a list is most like an answer to, if it has either of its ends."""
        first, last = item.ends
        if (first, last) in self._places:
            return first, last
        if len(item.words) < 3 and not self._has_a_step(item):
            return (last, first) if (last, first) in self._places else None
        words = set(item.words)
        candidates = [self._headed, self._due, (last, first)]
        candidates += [(first, word) for word in item.words] + [(word, last) for word in item.words]
        candidates += [self._pairs_by_end.get(word) for word in item.words]

        def likeness(pair: Pair) -> int:
            return len(words.intersection(pair)) + (first == pair[0]) + (last == pair[1])

        fitting = [pair for pair in candidates if pair in self._places and pair and likeness(pair)]
        return max(fitting, key=likeness, default=None)

    def _is_heading(self, item: Item, pair: Pair, after: Item | None) -> bool:
        """Return whether two ends only name their pair. In doubt they do, and so get no mark."""
        if item.kind in ("none", "mixed") or item.ends != pair:
            return item.kind == "heading"
        if _form(item) in self._heading_forms and self._headed != pair:
            return True
        if item.is_pair_alone and item.kind == "list":
            return False
        if not self._has_a_step(item):
            return True
        if _form(item) in self._ladder_forms:
            return False
        label = item.label.split()
        is_labelled_well = not label or names_a_ladder(item.label) or set(pair) <= set(label)
        is_cut_short = after is not None and after.kind == "crash" and self._headed != pair
        return item.kind == "heading" or not is_labelled_well or is_cut_short

    def _take_sentence(self, item: Item, after: Item | None) -> None:
        named = self._pair_named_in(item) if item.kind == "prose" else None
        self._has_crashed |= item.kind == "crash"
        if item.kind == "prose" and says_no_ladder(item.text, names_its_pair=True):
            pair = named or self._pair_named_in(item._replace(words=item.words[::-1]))
            if not pair and says_no_ladder(item.text, names_its_pair=False):
                pair = self._pair_of_statement(item, after)
            if pair:
                self._answer(pair, item._replace(kind="none", words=list(pair)))
                return
        if named:
            self._head(named, item)
        elif pair := self._headed or self._due:
            self.unread[pair].append(item)

    def _pair_named_in(self, item: Item) -> Pair | None:
        """Return the pair whose end is on this line, with its start there or just above."""
        for word in item.words:
            for start in reversed(self._recent):
                if (start, word) in self._places:
                    self._recent.clear()
                    return start, word
            self._recent.append(word)
        return None

    def _pair_of_statement(self, item: Item, after: Item | None) -> Pair | None:
        """Return the pair of a "no ladder" that names none of those that were set."""
        if names_two_ends(item.text):
            return None
        if self._headed and not self._has_crashed:
            return self._headed
        last_answer = self.given[self._last][-1] if self._last else None
        if last_answer and (last_answer.line == item.line or self._last_was_headed):
            return self._last
        if self._has_crashed:
            return None
        # If the next pair has an answer of its own, or there is no next, this is about the last.
        is_next_answered = after is not None and set(self._due or ()) <= set(after.words)
        if after and (after.is_pair_alone or says_no_ladder(after.text, names_its_pair=True)):
            is_next_answered = is_next_answered and self._has_a_step(after)
        return self._last if is_next_answered or not self._due else self._due

    def _head(self, pair: Pair, item: Item) -> None:
        if pair != self._headed:
            self.unread[pair] = []
            self._move_past(pair)
        self.unread[pair].append(item)
        self._headed, self._has_crashed = pair, False

    def _answer(self, pair: Pair, item: Item) -> None:
        if pair != self._headed:
            self._move_past(pair)
        self.given[pair].append(item)
        self._last_was_headed = pair == self._headed
        self._headed, self._last, self._has_crashed = None, pair, False
        self._recent.clear()

    def _move_past(self, pair: Pair) -> None:
        if pair == self._due:  # which may be the second time that it was set
            self._turn += 1
        elif pair != self._last:
            self._turn = self._places[pair] + 1

    def _has_a_step(self, item: Item) -> bool:
        return len(item.words) == 2 and is_step(item.words[0], item.words[1], self._moves)


def _form(item: Item) -> tuple[str, str]:
    """Return how a list is written, apart from its own words: its label and its separator."""
    label = " ".join("_" if word in item.ends else word for word in item.label.split())
    return label, item.separator
