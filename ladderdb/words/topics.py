"""Children's clues for the words of school topics, in which "core" is not that of an apple."""

from collections.abc import Collection
from functools import cache

from ladderdb.words import builtin, clues, families

_GENERAL = "general"  # the words of spelling lists, in their usual sense
_FEWEST_WORDS, _LEAST_SHARE = 3, 0.25  # of a list, for a topic to be its topic


@cache
def _topics() -> dict[str, dict[str, str]]:
    topics: dict[str, dict[str, str]] = {}
    for topic, word, clue in builtin.rows("topics.tsv"):
        topics.setdefault(topic, {})[word] = clue
    return topics


@cache
def topic_words() -> frozenset[str]:
    """Return every word of every topic. A name has its capital."""
    return frozenset().union(*_topics().values())


def topic_clues(words: Collection[str]) -> dict[str, str]:
    """Return clues for a list's words and their base words, from the topics that it is about.

    A word with no ordinary clue gets one from the topic that fits the list best, however poorly.
    """
    forms = [families.family(word) | {word.capitalize()} for word in words]
    shared = {
        name: sum(not family.isdisjoint(topic) for family in forms)
        for name, topic in _topics().items()
    }
    wanted, needed = set().union(*forms), max(_FEWEST_WORDS, _LEAST_SHARE * len(words))
    found: dict[str, str] = {}
    for name in sorted(shared, key=shared.__getitem__, reverse=True):
        is_the_topic = name != _GENERAL and shared[name] >= needed
        for word in wanted.intersection(_topics()[name]):
            if is_the_topic or word not in clues.written():
                found.setdefault(word, _topics()[name][word])
    return found
