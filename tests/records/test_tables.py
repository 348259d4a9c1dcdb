"""The graph as tables."""

import csv
import io
from itertools import combinations, islice, permutations
from random import Random

import naive
import pytest
from naive import ALLOWS, Dictionary
from support import SMALL

from ladderdb import Edge, Index, InputFileError, QueryError, WordRow, build_index
from ladderdb.graph.flood import Flood


def move_between(a, b):
    if len(a) != len(b):
        return "add-remove"
    return "change" if naive.adjacent(a, b, ()) else "anagram"


@pytest.mark.parametrize("seed", range(20))
def test_the_rows_match_brute_force(make_index, seed):
    random = Random(seed)
    dictionary = Dictionary.mixed(random, 40)
    index, allow = dictionary.build(make_index), random.choice(ALLOWS)
    vocabulary = random.choice(dictionary.vocabularies)
    lengths = random.choice([None, sorted(index.info().lengths)[:2]])
    words = sorted(w for w in dictionary.rungs(vocabulary) if not lengths or len(w) in lengths)
    pairs = [(a, b) for a, b in combinations(words, 2) if naive.adjacent(a, b, allow)]
    edges = index.edges(lengths, words=vocabulary, allow=allow)
    assert sorted(edges) == [(a, b, move_between(a, b)) for a, b in pairs]

    groups = {word: {word} for word in words}
    for a, b in pairs:
        joined = groups[a] | groups[b]
        groups.update(dict.fromkeys(joined, joined))
    rows = list(index.word_rows(lengths, words=vocabulary, allow=allow))
    assert sorted(row.word for row in rows) == words
    for row in rows:
        assert (row.length, row.level) == (len(row.word), dictionary.levels[row.word])
        assert row.neighbours == sum(row.word in pair for pair in pairs)
        assert {other.word for other in rows if other.component == row.component} == groups[
            row.word
        ]


def test_the_stanford_graphbase(public_index):
    index = public_index("sgb-words.txt")
    assert sum(1 for _ in index.edges()) == 14_135
    assert sum(row.neighbours == 0 for row in index.word_rows()) == 671


def test_the_command_prints_the_librarys_rows(small, run):
    for table, kind, rows in (("edges", Edge, small.edges), ("words", WordRow, small.word_rows)):
        done = run("export", table, "--length", "3-4", "--allow", "add-remove")
        expected = [kind._fields, *rows([3, 4], allow="add-remove")]
        assert list(csv.reader(io.StringIO(done.stdout))) == [list(map(str, r)) for r in expected]
    refused = run("export", "edges", "--length", 9)
    assert (refused.returncode, refused.stdout) == (1, "")


def test_the_edges_of_a_huge_bucket_are_streamed_and_its_diameter_takes_one_round(
    make_index, monkeypatch
):
    index = make_index(list(map("".join, permutations("abcdefg"))))
    assert len(list(islice(index.edges(allow="anagram"), 10))) == 10
    floods, levels = [], Flood.levels
    monkeypatch.setattr(Flood, "levels", lambda *given: floods.append(1) or levels(*given))
    assert (index.hardest(allow="anagram")[0].steps, len(floods)) == (1, 1)


def test_an_index_is_built_from_words_in_memory_and_gives_them_back(small):
    words = (word for word in ["word", "Cat", " cot ", "cat", "ice cream", "a,b"])
    summary = build_index(words=words, path="memory.db")
    with Index("memory.db") as index:
        assert (list(index), len(index)) == (["cat", "cot", "word"], 3)
    assert (summary.duplicates, sum(skipped.count for skipped in summary.skipped)) == (1, 2)
    assert set(small) == set(SMALL.split())
    with pytest.raises(InputFileError, match="no usable words in words in memory"):
        build_index(words=[], path="memory.db")
    with pytest.raises(QueryError, match="must be a string"):
        build_index(words=["cat", 1], path="memory.db")
