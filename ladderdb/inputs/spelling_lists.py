"""Read a week's spelling words, as the teacher wrote them and in their order."""

import re

from ladderdb.errors import InputFileError
from ladderdb.inputs.entries import reason_to_skip, spellings
from ladderdb.inputs.headings import names_a_list
from ladderdb.inputs.listing import Listing
from ladderdb.inputs.source import Source
from ladderdb.reporting import listed, quoted
from ladderdb.words.alphabet import is_word, trim


def read_spelling_list(source: Source) -> list[str]:
    """Entries such as "can't" and "ice cream" are kept, as they too have to be learnt."""
    words: list[str] = []
    skipped = source.account.skipped
    with source:
        for _, entries in Listing(source).records():
            for entry in map(trim, entries):
                reason = reason_to_skip(entry)
                if not reason:
                    words += spellings(entry)
                elif _can_be_learnt(entry):
                    words.append(entry)
                else:
                    skipped.add(reason, [entry])
    if not words:
        raise InputFileError(
            f"There are no usable words in {source.name}. Write one word on each line."
        )
    if skipped.counts:
        examples = [quoted(entry, 30) for entries in skipped.examples.values() for entry in entries]
        others = skipped.counts.total() - len(examples)
        if others:
            examples.append(f"{others:,} more")
        source.note(f"Left out what is not a word in {source.name}: {listed(examples)}.")
    return words


def _can_be_learnt(entry: str) -> bool:
    """Not a heading, such as "Week 2" or "Challenge words", and not a sentence."""
    parts = entry.lower().split()
    letters_alone = re.sub(r"[ '’.‐–-]", "", entry)
    return is_word(letters_alone) and len(parts) <= 3 and not names_a_list(parts)
