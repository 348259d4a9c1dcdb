"""Grading words by their counts."""

import json

import pytest
from support import workbook, write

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
        "rank,word,length\n" + each("{2},{0},3"),
        each("{2}0,{0},3,{1}"),
        each("{0} {1} 0.{2}"),
        each("{2}. {0}"),
        json.dumps(RANKED),
        json.dumps(list(COUNTS.items())),
        workbook([[word, count] for word, count in COUNTS.items()]),
        workbook([[None, f"{word},{count}"] for word, count in COUNTS.items()]),
        json.dumps(COUNTS),
        json.dumps([{"word": word, "frequency": count} for word, count in COUNTS.items()]),
    ],
    ids=lambda content: "xlsx" if isinstance(content, bytes) else None,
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
    build_index(write("in", each("{0} {1}")), grades=False, note=notes.append)
    assert notes == ["Ignored the numbers in in. If they are counts, give it to --frequencies too."]
    for content in ("cat\ncot\n", "zebra 12\n"):
        with pytest.raises(InputFileError, match="--frequencies"):
            build_index("in", frequencies=write("other", content))
    with pytest.raises(QueryError, match="needs --frequencies"):
        build_index("in", commonest=3)


@pytest.mark.parametrize(
    ("words", "counts", "column"),
    [
        (each("{0}"), each("{0}\tnoun\t{1}"), 1),
        (each("{0}"), each("noun\t{0}\t{1}"), 2),
        (each("{0}"), "ortho,lemme,freq\n" + each("{0},x,{1}"), "ortho"),
    ],
)
def test_the_column_option_passes_over_a_plain_list(words, counts, column):
    write("words", words), write("counts", counts)
    summary = build_index("words", frequencies="counts", columns=column)
    assert (summary.info.words, summary.files[1].commonest) == (6, tuple(RANKED))
    with pytest.raises(InputFileError, match="--column"):
        build_index("words", frequencies="counts", columns="nowhere")


def test_the_score_column_must_be_one():
    write("in", "word,a,b\n" + each("{0},{2},{1}"))
    assert build_index("in", frequencies="in", score_column=2).files[1].commonest[0] == "dot"
    with pytest.raises(InputFileError, match=r'no column "c"\. Give --score-column 1 to 3'):
        build_index("in", frequencies="in", score_column="c")
    with pytest.raises(InputFileError, match='Column "word" of in has no numbers'):
        build_index("in", frequencies="in", score_column="word")
    with pytest.raises(QueryError, match="needs --frequencies"):
        build_index("in", score_column=2)


def test_ranks_with_a_gap_are_still_ranks():
    words = [a + b for a in "zyxw" for b in "abc"]
    write("in", "".join(f"{n + (n > 4)}\t{word}\n" for n, word in enumerate(words, 1)))
    assert build_index("in", frequencies="in").files[1].commonest[:2] == ("za", "zb")


def test_the_summary_shows_what_was_understood(run):
    write("words", "# mine\nword,kind\n" + each("{0},noun"))
    write("counts", each("{2}\t{0}\t{1}") + "7\t's\t1\n8\tcub\t\n")
    assert run("build", "words", "--frequencies", "counts").stdout.splitlines()[2:] == [
        'Read words: 6 words; words from column "word"; 1 title or header row; 1 comment.',
        "Read counts (--frequencies): 6 words; words from column 2; scores from column 3.",
        "  Commonest: dot, dog, cat, cot, cog, cut",
        """  Skipped 1 entry with an apostrophe: "'s\"""",
        '  Skipped 1 entry with no number: "cub"',
    ]
