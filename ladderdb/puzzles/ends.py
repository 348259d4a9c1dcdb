"""The words that make good puzzle ends."""

import json
from collections.abc import Container, Iterator
from itertools import chain, compress, count

from ladderdb.graph.lexicon import Lexicon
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
_ENDINGS = [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")]
_ENDINGS += [("ing", ""), ("ing", "e")]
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


def end_words(
    setter: Setter, lexicon: Lexicon, lengths: Container[int], choosy: bool
) -> list[list[int]]:
    """Pools of word numbers to draw ends from, the better pool first.

    Ends are the commonest words, less plurals, past tenses and the like. A list that does not
    say which words are common falls back on all of them. To be ``choosy`` is to go by the clues as
    well, which the seeds of the first release do not.
    """
    reader, scope, words = setter.reader, setter.rules.scope, lexicon.words
    inside = compress(count(), lexicon.graded.inside(scope))
    usable = [n for n in inside if size(words[n]) in lengths]
    common = [n for n in usable if lexicon.graded.levels[n] <= COMMONEST_LEVEL]
    common = usable if scope.name == "children" else common or usable
    stems = {n: set(_stems(words[n])) for n in common}
    wanted = set(chain.from_iterable(stems.values()))
    real = {stem for stem, entry in reader.entries(wanted).items() if entry.is_in(scope)}
    cut_short = json.loads(reader.provenance()[2])["lengths"]
    if (cut_short or choosy) and setter.cluebook.english:
        real |= _english([stem for stem in wanted if len(stem) not in reader.lengths], scope)
    dull = set(_DULL.split())
    plain = [n for n in common if not stems[n] & real and words[n] not in dull]
    if choosy and "children" in reader.vocabularies:
        plain = [
            n
            for n in plain
            if is_base(words[n]) or (size(words[n]) > 5 and words[n] not in written())
        ]
    well_stocked = (
        "children" in reader.vocabularies if choosy else "everyday" in reader.vocabularies
    )
    return [plain] if well_stocked else [plain, usable]


def _english(stems: list[str], scope: Scope) -> set[str]:
    """Those that an index of every length would have had."""
    levels = builtin.levels() if stems else {}
    top = EVERYDAY_LEVEL if scope.tier == EVERYDAY else STANDARD_LEVEL
    barred = builtin.offensive("strong") | (
        builtin.offensive("mild") if scope.tier == EVERYDAY else set()
    )
    return {stem for stem in stems if levels.get(stem, top + 1) <= top} - barred


def _stems(word: str) -> Iterator[str]:
    for ending, restored in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1 and not word.endswith(("ss", "eed")):
            yield stem + restored
            if stem[-1] == stem[-2]:  # batted, running
                yield stem[:-1]
