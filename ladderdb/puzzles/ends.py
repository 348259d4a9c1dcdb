"""The words that make good puzzle ends."""

from collections.abc import Container, Iterator

from ladderdb.graph.lexicon import Lexicon
from ladderdb.puzzles.policies import Policy
from ladderdb.puzzles.setter import Setter
from ladderdb.words import builtin
from ladderdb.words.clues import is_base, written
from ladderdb.words.moves import size
from ladderdb.words.vocabulary import (
    COMMONEST_LEVEL,
    EVERYDAY,
    EVERYDAY_LEVEL,
    STANDARD_LEVEL,
    Scope,
)

# English endings, each with what to put back to get the plain word.
_ENDINGS = [
    ("s", ""), ("es", ""), ("ies", "y"),
    ("ed", ""), ("ed", "e"), ("ied", "y"),
    ("ing", ""), ("ing", "e"),
]  # fmt: skip
_LONGEST_CLUED = 5  # up to this many letters, every good end has a clue
# Common words that are inflected without an ending, or too slight to stand at the top of a puzzle.
_DULL = """
    ate did fed got had has led met ran sat was won are been bent blew bore bred came done drew dug
    felt fled flew gave gone grew held hid hung kept knew laid lent made paid rang rode said sang
    sank seen sent shed sold sung sunk swam told took tore torn went wept were woke wore worn men
    feet mice arose began begun blown borne bound broke built burnt chose dealt drank drawn drove
    eaten flown fought found froze given grown heard known meant risen shone shook shown slept
    spelt spent spoke stole stood stuck swept swore sworn taken threw woken wrote teeth women the
    and but nor than that them then they thus unto upon whom with from into onto its his her him
    hers ours yours their these those whose which shall could would should this what when
"""


def end_pools(
    setter: Setter, lexicon: Lexicon, lengths: Container[int], policy: Policy
) -> list[list[int]]:
    """Pools of word numbers to draw ends from, the better pool first.

    The better pool is the commonest words, less plurals, past tenses and the like. On an index
    whose grades are too rough to rely on, every word of the vocabulary follows as a second pool.
    """
    reader, scope, words = setter.reader, setter.rules.scope, lexicon.words
    inside = lexicon.graded.inside(scope)
    usable = [n for n, word in enumerate(words) if inside[n] and size(word) in lengths]
    common = [n for n in usable if lexicon.graded.levels[n] <= COMMONEST_LEVEL]
    if not common or scope.name == "children":  # all of which are common enough
        common = usable

    unfit = _inflected(setter, [words[n] for n in common], policy) | set(_DULL.split())
    best = [n for n in common if words[n] not in unfit]
    if policy.picks_ends_by_clue and reader.has_builtin_grades:
        return [[n for n in best if _is_base_by_its_clue(words[n])]]
    # The first release trusted any index that has everyday words, and its sets must not change.
    if not policy.picks_ends_by_clue and "everyday" in reader.vocabularies:
        return [best]
    return [best, usable]


def _is_base_by_its_clue(word: str) -> bool:
    """A long word with no clue gets the benefit of the doubt."""
    return is_base(word) or (size(word) > _LONGEST_CLUED and word not in written())


def _inflected(setter: Setter, words: list[str], policy: Policy) -> set[str]:
    """Those that are another word of the vocabulary with an English ending."""
    reader, scope = setter.reader, setter.rules.scope
    stems = {word: set(_stems(word)) for word in words}
    possible = set().union(*stems.values())
    real = {stem for stem, entry in reader.entries(possible).items() if entry.is_in(scope)}
    real -= setter.added
    # An index of four-letter words has "cats" and not "cat", so the built-in dictionary is asked.
    # The first release asked it only for an index that was built with --length.
    built_with_lengths = reader.options["lengths"]
    if (built_with_lengths or policy.picks_ends_by_clue) and setter.cluebook.english:
        real |= _in_builtin([stem for stem in possible if len(stem) not in reader.lengths], scope)
    return {word for word in words if stems[word] & real}


def _in_builtin(words: list[str], scope: Scope) -> set[str]:
    """Those that are everyday words in the built-in dictionary; for a wider scope, standard."""
    if not words:
        return set()
    highest_level, barred = STANDARD_LEVEL, builtin.offensive("strong")
    if scope.tier == EVERYDAY:
        highest_level, barred = EVERYDAY_LEVEL, barred | builtin.offensive("mild")
    levels = builtin.levels()
    return {word for word in words if word in levels and levels[word] <= highest_level} - barred


def _stems(word: str) -> Iterator[str]:
    """The words that this one would be an inflection of, if they are words."""
    if word.endswith(("ss", "eed")):  # as in boss and seed
        return
    for ending, restored in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            yield stem + restored
            if stem[-1] == stem[-2]:  # batted, running
                yield stem[:-1]
