"""Grading words by their counts."""

import json

import pytest
from support import write

from ladderdb import Index, InputFileError, QueryError, build_index

COUNTS = {"cat": 1200, "cot": 950, "cog": 5, "dot": 30_000, "dog": 4000, "cut": 2}
RANKED = sorted(COUNTS, key=COUNTS.get, reverse=True)


def each(template):
    return "".join(
        template.format(w, COUNTS[w], n, w.upper()) + "\n" for n, w in enumerate(RANKED, 1)
    )


@pytest.mark.parametrize(
    "content",
    [
        each("{0} {1}"),
        each("{3};{1}"),
        each("{1}\t{0}"),
        each("{0} {1:,}"),
        each("{0};{1:,}").replace(",", "."),
        each("{0};{1},5"),
        each("{0} -{2}.5"),
        each("{2} {0} {1}"),
        "rank,word\n" + each("{2},{0}"),
        "id,word,length,count\n" + each("{2},{0},3,{1}"),
        json.dumps(COUNTS),
        json.dumps([{"word": word, "frequency": count} for word, count in COUNTS.items()]),
    ],
)
def test_frequencies_order_the_words(content):
    notes = []
    info = build_index(write("in", content), frequencies="in", note=notes.append).info
    assert (info.everyday_words, info.familiar_words, info.children_words) == (3, 3, None)
    assert not any("Ignored" in note for note in notes)
    with Index() as index:
        assert index.find("???") == tuple(RANKED)
        assert index.solve("cat", "dog").ladder == ("cat", "cot", "dot", "dog")
        assert index.solve("cat", "dog").unfamiliar == ("cot",)


def test_how_many_words_are_the_commonest():
    write("words", "cat cot cog dot dog cut cub"), write("in", each("{0} {1}") + "zebra 99999\n")
    assert build_index("words", frequencies="in").info.everyday_words == 4
    assert build_index("words", frequencies="in", commonest=2).info.everyday_words == 2
    ties = write("ties", "cat;50\ncot;50\ncog;5\ndot;50\ndog;50\n")
    assert build_index(ties, frequencies=ties).info.everyday_words == 4
    few = write("few", "cat;50\ncot;5\ncog;5\ndot;5\n")
    assert build_index(few, frequencies=few).info.everyday_words == 1


def test_numbers_are_used_or_mentioned():
    notes = []
    build_index(write("in", each("{0} {1}")), note=notes.append)
    assert notes == ["Ignored the numbers in in. If they are counts, give it to --frequencies too."]
    for content in ("cat\ncot\n", "zebra 12\n"):
        with pytest.raises(InputFileError, match="--frequencies"):
            build_index("in", frequencies=write("other", content))
    with pytest.raises(QueryError, match="needs --frequencies"):
        build_index("in", commonest=3)
