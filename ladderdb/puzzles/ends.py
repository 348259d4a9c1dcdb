"""The words that make good puzzle ends."""

from collections.abc import Iterator
from itertools import chain

from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import COMMONEST_LEVEL, Scope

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


def end_words(reader: Reader, length: int, scope: Scope) -> list[list[int]]:
    """Pools of word numbers to draw ends from, the better pool first.

    Ends are the commonest words, less plurals, past tenses and the like. A list that does not
    say which words are common falls back on all of them.
    """
    lexicon = reader.lexicon(length)
    usable = [n for n, inside in enumerate(lexicon.graded.inside(scope)) if inside]
    common = [n for n in usable if lexicon.graded.levels[n] <= COMMONEST_LEVEL] or usable
    stems = {n: set(_stems(lexicon.words[n])) for n in common}
    entries = reader.entries(set(chain.from_iterable(stems.values())))
    real = {stem for stem, entry in entries.items() if entry.is_in(scope)}
    dull = set(_DULL.split())
    plain = [n for n in common if not stems[n] & real and lexicon.words[n] not in dull]
    return [plain] if "everyday" in reader.vocabularies else [plain, usable]


def _stems(word: str) -> Iterator[str]:
    for ending, restored in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1 and not word.endswith(("ss", "eed")):
            yield stem + restored
            if stem[-1] == stem[-2]:  # batted, running
                yield stem[:-1]
