"""A file of pairs in, and a file of ladders out."""

import json
import tracemalloc

import pytest
from pair_files import CLEAN, solve
from support import write

from ladderdb import BatchSummary, QueryError
from ladderdb.inputs import source

MIXED = "cold,cold\nREAD,head\n\ncat,cold\ncold,zzzz\ncold\nc0ld,warm\na b c\n=1+1,x\ncat,dog\n"


def test_bad_lines_keep_their_places(small):
    expected = "cold\nread,head\ncat,cold\ncold,zzzz\n\n\n\n\ncat,cot,cog,dog\n"
    assert solve(small, MIXED) == (expected, [4, 5, 6, 7, 8, 9])


def test_each_bad_line_is_explained_and_each_kind_of_line_counted(small):
    faults = {}
    summary = small.solve_file(write("in", MIXED + CLEAN), "out", bad_line=faults.__setitem__)
    assert (summary, summary.pairs) == (BatchSummary(solved=5, no_ladder=1, bad=6), 12)
    assert faults[4].startswith('"cat" has 3 letters and "cold" has 4')
    assert faults[5].startswith('"zzzz" is not in')
    assert faults[6] == 'Expected two words, but "cold" has 1.'
    assert faults[7].startswith('"c0ld" is not a word')


def test_progress_is_told_of_the_start_and_of_each_run(small, monkeypatch):
    monkeypatch.setattr(source, "BLOCK", 16)
    monkeypatch.setattr("ladderdb.batch.strategies.PAIRS_AT_A_TIME", 2)
    told = []
    small.solve_file(write("in", "cat,dog\n" * 4), "out", progress=lambda *news: told.append(news))
    assert told == [("Solving", None), ("Solved 2 pairs", 0.5), ("Solved 4 pairs", 1)]


def test_an_unknown_format_is_refused(small):
    with pytest.raises(QueryError, match="ladder or jsonl, not 'csv'"):
        solve(small, CLEAN, format="csv")


def test_jsonl_rows(small):
    rows = [
        json.loads(line) for line in solve(small, MIXED + CLEAN, format="jsonl")[0].splitlines()
    ]
    assert [row["status"] for row in rows] == [
        *("ok", "ok", "different_lengths", "unknown_word", *["invalid"] * 4),
        *("ok", "ok", "ok", "no_ladder"),
    ]
    assert rows[1] == {
        "line": 2,
        "start": "read",
        "end": "head",
        "status": "ok",
        "steps": 1,
        "ladder": ["read", "head"],
    }
    assert all(("message" in row) == (row["ladder"] is None) for row in rows)
    assert [(row["start"], row["end"]) for row in rows[3:5]] == [("cold", "zzzz"), (None, None)]


def test_jsonl_keeps_letters_as_they_are(make_index):
    assert '["кот", "кит"]' in solve(make_index("кот кит"), "кот,кит", format="jsonl")[0]


@pytest.mark.parametrize("content", ["", "\n\n", "start,end\n", "# nothing\n"])
def test_no_pairs_give_an_empty_file(small, content):
    assert solve(small, content) == ("", [])


@pytest.mark.slow
def test_memory_does_not_grow_with_the_file(small, monkeypatch):
    monkeypatch.setattr(source, "BLOCK", 2**13)
    monkeypatch.setattr(source, "_BLOCKS_SAMPLED", 1)
    monkeypatch.setattr("ladderdb.batch.strategies.PAIRS_AT_A_TIME", 500)
    peaks = []
    for copies in (1_000, 1_000, 6_000):  # the first run imports what it needs
        write("in", CLEAN * copies)
        tracemalloc.start()
        assert small.solve_file("in", "out").pairs == 3 * copies
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] * 1.5
