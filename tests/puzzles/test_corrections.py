"""Words that were added or blocked after the first releases."""

import pytest
from support import write

from ladderdb import Index, build_index
from ladderdb.puzzles.corrections import added_words
from ladderdb.words import builtin as data


def test_an_added_word_is_an_end_and_is_accepted_but_is_no_default_rung(builtin):
    assert builtin.solve("tech", "mech").steps == 1
    assert builtin.check("ape app amp").valid
    assert builtin.puzzles(start="app", words="familiar", seed=1).puzzles[0].start == "app"
    assert "app" not in builtin.neighbours("ape")


def test_slurs_are_blocked(builtin):
    slurs = {"taig", "ginzo", "chinkie", "papist", "redneck", "rednecks", "greaser"}
    assert [word for word in slurs if builtin.find(word, words="unblocked")] == []
    assert "greaser" not in (builtin.solve("greased", "greater").ladder or ())


def test_a_puzzle_says_so_if_an_added_word_beats_it(builtin):
    puzzles = builtin.puzzles(100, length=3, seed=1).puzzles
    fewest = [builtin.solve(p.start, p.end, words="all").steps for p in puzzles]
    assert [p.fair for p in puzzles] == [p.steps == n for p, n in zip(puzzles, fewest, strict=True)]
    assert not all(p.fair for p in puzzles)


def test_a_users_own_words_are_not_corrections():
    build_index(["builtin", write("mine", "app")], lengths=3)
    with Index() as index:
        assert added_words(index._reader) == {w for w in data.added() if len(w) == 3} - {"app"}


@pytest.mark.parametrize("words", ["everyday", "familiar", "all"])
def test_a_seed_deals_as_it_did_before_them(builtin, monkeypatch, words):
    now = builtin.puzzles(60, length=3, seed=5, words=words).puzzles
    monkeypatch.setattr(data, "added", frozenset)
    monkeypatch.setattr(data, "later_slurs", frozenset)
    build_index(lengths=range(2, 4))
    with Index() as index:
        before = index.puzzles(60, length=3, seed=5, words=words).puzzles
    assert [(p.start, p.end) for p in now] == [(p.start, p.end) for p in before]


def test_a_correction_gives_the_cached_index_a_new_name(monkeypatch):
    stamps, read = {data.stamp()}, data.read
    for changed in ("added.tsv", "slurs.tsv"):
        monkeypatch.setattr(data, "read", lambda name, c=changed: read(name) + b"x" * (name == c))
        stamps.add(data.stamp())
    assert len(stamps) == 3
